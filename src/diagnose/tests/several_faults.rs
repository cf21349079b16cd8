//! Over pairs and triples of faults in different parts, no faulty part is cleared, no sound one is
//! blamed first, and the input that is shown is one for the first finding.

use super::{answering, checked, mazes};
use crate::diagnose::judge::{Answer, Choice};
use crate::diagnose::{blame, clearing};
use crate::rules::{Mistake, Part};
use crate::suite::search::Random;
use crate::suite::{DEFAULT_SEED, whole_suite};
use crate::{Chase, Rules, Test};

/// `FAULT_SEED=7 cargo test several_faults` tries others.
fn random() -> Random {
    Random::new(std::env::var("FAULT_SEED").map_or(1, |seed| seed.parse().unwrap()), 0)
}

/// Each kind of mistake is as likely as the next, however many values it has.
fn faults(random: &mut Random, suite: &Test) -> Rules {
    let mut parts = [Part::Moves, Part::Catch, Part::Loop, Part::Limit];
    random.shuffle(&mut parts);
    let mut rules = Rules::default();
    for &part in &parts[..2 + random.below(2)] {
        let mistakes = Vec::from_iter(
            Mistake::all().filter(|mistake| mistake.part == part && !mistake.is_published()),
        );
        let mut codes = Vec::from_iter(mistakes.iter().map(|mistake| mistake.code));
        codes.dedup();
        rules = loop {
            let code = codes[random.below(codes.len())];
            let alike = Vec::from_iter(mistakes.iter().filter(|mistake| mistake.code == code));
            let mistake = alike[random.below(alike.len())];
            let alone = Rules::default().and(mistake).unwrap();
            if let Ok(more) = rules.clone().and(mistake)
                && suite.mazes().iter().any(|maze| alone.is_wrong_on(maze))
            {
                break more;
            }
        };
    }
    rules
}

#[test]
fn the_answers_alone_clear_no_faulty_part_and_blame_no_sound_one() {
    let (mut random, suite, mut cleared) = (random(), whole_suite(DEFAULT_SEED).unwrap(), 0);
    for _ in 0..30 {
        let rules = faults(&mut random, &suite);
        let is_faulty = |part| rules.mistakes().iter().any(|mistake| mistake.part == part);
        let answer = |(maze, &right)| {
            let said = rules.outcome(maze).as_printed();
            Answer { maze, right, said, choice: Choice::Blind }
        };
        let answers = Vec::from_iter(suite.mazes().iter().zip(suite.outcomes()).map(answer));
        let findings = Vec::from_iter(blame::faults(&answers).into_iter().map(|(fault, _)| fault));
        assert!(is_faulty(findings[0].part()), "{rules}: {findings:?}");
        if clearing::cleared(&answers, &findings).is_some() {
            assert!(!is_faulty(Part::Moves), "{rules}");
            cleared += 1;
        }
    }
    assert!(cleared > 0);
}

#[test]
fn a_whole_check_does_so_too_and_shows_its_first_finding() {
    let (mut random, suite) = (random(), whole_suite(DEFAULT_SEED).unwrap());
    for _ in 0..4 {
        let rules = faults(&mut random, &suite);
        let report = checked(|input| answering(input, |maze| rules.outcome(maze)));
        let (findings, text) = (&report["findings"], &report["text"]);
        let is_first = |mistake: &&&Mistake| serde_json::json!(mistake.part) == findings[0]["part"];
        let first =
            rules.mistakes().iter().find(is_first).unwrap_or_else(|| panic!("{rules}: {text}"));
        let has_wrong_moves = rules.mistakes().iter().any(|mistake| mistake.part == Part::Moves);
        assert!(!(has_wrong_moves && findings.to_string().contains("moves-are-right")), "{rules}");

        let others = rules.without(first);
        let shown = &mazes(report["input"].as_str().unwrap())[0];
        let said = rules.outcome(shown).as_printed();
        assert!(
            said != Chase::new(shown).outcome().as_printed()
                && said != others.outcome(shown).as_printed(),
            "{rules}: {text}"
        );
    }
}

#[test]
fn a_treasure_that_never_moves_is_not_put_down_to_an_odd_turn_or_edge() {
    let rules: Rules = "frozen-marks,drift=not-treasure".parse().unwrap();
    let report = checked(|input| answering(input, |maze| rules.outcome(maze)));
    assert_eq!(report["rules"], "frozen-marks,drift=not-treasure");
}
