use fairytale::{Chase, Maze, Misreading, Rules, RulesError, StepLimit};

use crate::support::cases;

fn is_wrong(rules: &Rules, maze: &Maze) -> bool {
    rules.outcome(maze).to_string() != Chase::new(maze).outcome().to_string()
}

#[test]
fn each_witness_exposes_its_misreading() {
    assert_eq!(Misreading::all().len(), 19);
    for entry in Misreading::all() {
        assert!(is_wrong(&entry.into(), &entry.witness()), "{}", entry.name);
    }
}

#[test]
fn the_known_misreadings_pass_the_sample() {
    let sample = &cases("sample")[0];
    let passing = Misreading::all().iter().filter(|&entry| !is_wrong(&entry.into(), sample));
    assert_eq!(
        passing.map(|entry| entry.name).collect::<Vec<_>>().join(" "),
        "published manhattan no-catch-at-start loop-ignores-time loop-ignores-treasure \
         loop-one-early no-loop-check stops-at-99 runs-to-101"
    );
}

#[test]
fn contradictions_are_refused_in_either_order() {
    for (a, b) in [
        ("clockwise-marks", "marks-turn-backwards"),
        ("clockwise-marks", "frozen-marks"),
        ("marks-turn-backwards", "frozen-marks"),
        ("frozen-marks", "marks-turn-first"),
        ("stops-at-99", "runs-to-101"),
    ] {
        assert_eq!(format!("{a},{b}").parse::<Rules>(), Err(RulesError::Contradiction(a, b)));
        assert_eq!(format!("{b},{a}").parse::<Rules>(), Err(RulesError::Contradiction(b, a)));
    }
    for alone in ["published", "statement"] {
        assert_eq!(
            format!("manhattan,{alone}").parse::<Rules>(),
            Err(RulesError::StandsAlone(alone))
        );
    }
    assert_eq!("manhattan,".parse::<Rules>(), Err(RulesError::Unknown(String::new())));
}

#[test]
fn rules_are_equal_in_any_order_and_spelling() {
    let rules = |text: &str| text.parse::<Rules>().unwrap();
    assert_eq!(rules("manhattan,must-move"), rules("must-move,manhattan"));
    assert_eq!(rules("limit=99,ties=NSEW"), rules("vertical-first,stops-at-99"));
    assert_ne!(rules("limit=98"), Rules::default());
    assert_eq!(rules("must-move,limit=7,manhattan").to_string(), "must-move,limit=7,manhattan");
}

#[test]
fn a_setting_is_played_and_a_bad_one_is_refused() {
    // This chase is in one state at times 1 and 5, and so again at time 9.
    let maze = "EW/WN".parse().unwrap();
    for (setting, answer) in [
        ("loop-step=first", "Impossible. At step 1."),
        ("loop-step=length", "Impossible. At step 4."),
        ("loop-step=third-visit", "Impossible. At step 9."),
        ("loop-time=3", "Impossible. At step 13."),
        ("loop-memory=from:3", "Impossible. At step 7."),
        ("loop-says=caught", "Get the treasure! At step 5."),
        ("catch=neighbours", "Get the treasure! At step 1."),
        ("limit=4", "Not sure."),
    ] {
        assert_eq!(
            setting.parse::<Rules>().unwrap().outcome(&maze).to_string(),
            answer,
            "{setting}"
        );
    }
    for (text, error) in [
        ("limit=soon", RulesError::UnknownValue("limit", "soon".into())),
        ("limit=5,stops-at-99", RulesError::Contradiction("limit=5", "stops-at-99")),
        ("limit=none,loop-memory=last:4", RulesError::NeedsLimit("loop-memory=last:4")),
    ] {
        assert_eq!(text.parse::<Rules>(), Err(error));
    }
}

#[test]
fn some_misreadings_refuse_a_step_limit() {
    let limited = |name: &str, limit| name.parse::<Rules>().unwrap().with_limit(limit);
    for name in ["published", "stops-at-99", "runs-to-101"] {
        assert_eq!(limited(name, StepLimit::CONTEST), Err(RulesError::OwnLimit(name)));
    }
    assert_eq!(
        limited("no-loop-check", StepLimit::Unlimited),
        Err(RulesError::NeedsLimit("no-loop-check"))
    );
    let outcome =
        limited("no-loop-check", StepLimit::At(7)).unwrap().outcome(&"EW/WN".parse().unwrap());
    assert_eq!((outcome.verdict.name(), outcome.step), ("not-sure", 7));
}
