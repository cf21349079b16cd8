//! Takes code out, and with it all that only it needed. What was dead before is left alone.

use std::ops::Range;

use itertools::Itertools;

use super::live::{Live, Wanted, is_unit};
use super::writes::{Flow, Store};
use crate::source::code::between;
use crate::source::{Branch, Edit, Exit, Node, Role, pattern, words};

/// Stands where something was, until the lines that it leaves empty are gone.
const GAP: &str = "\u{1}";

#[derive(Default)]
pub(crate) struct Removal<'a> {
    /// Statements, and the bodies of branches, whose tests go with them.
    pub gone: Vec<Node<'a>>,
    /// Bodies of branches that are now always taken.
    pub always: Vec<Node<'a>>,
    /// New code, each with the statement that it stands at, or the expression that it replaces.
    pub new: Vec<(Node<'a>, Edit)>,
    /// New definitions. They use nothing of the source's, whatever their names.
    pub definitions: Vec<Edit>,
}

pub(crate) struct Swept<'a> {
    pub edits: Vec<Edit>,
    /// The statements, tests and definitions that are no more.
    pub dead: Vec<Node<'a>>,
}

struct Sweeper<'a> {
    flow: &'a Flow<'a>,
    removal: &'a Removal<'a>,
    lives: [Live<'a>; 2],
    edits: Vec<Edit>,
    dead: Vec<Node<'a>>,
}

impl<'a> Flow<'a> {
    pub fn swept<'b>(&'b self, removal: &'b Removal<'a>) -> Swept<'b> {
        let code = self.code;
        let is_decided = |branch: &Branch| {
            removal.gone.contains(&branch.body) || removal.always.contains(&branch.body)
        };
        let tests = code
            .all(Role::If)
            .flat_map(Node::branches)
            .filter(is_decided)
            .filter_map(|branch| branch.test);
        let replaced = removal
            .new
            .iter()
            .filter(|(node, edit)| node.span() == edit.span)
            .map(|(node, _)| *node);
        let tests = Vec::from_iter(tests.chain(replaced));
        let wanted = Wanted {
            output: true,
            statements: Vec::new(),
            texts: removal.new.iter().map(|(node, edit)| (*node, &*edit.text)).collect(),
            gone: [&removal.gone[..], &tests].concat(),
        };
        let lives = [self.live(&Wanted { output: true, ..Wanted::default() }), self.live(&wanted)];
        let edits = removal.definitions.iter().chain(removal.new.iter().map(|own| &own.1));
        let edits = edits.cloned().collect();
        let mut sweeper = Sweeper { flow: self, removal, lives, edits, dead: tests };
        sweeper.sweep(code.root());
        sweeper.drop_results();
        while sweeper.drop_definitions() {}
        Swept {
            edits: between(&code.text, &tidied(&code.text_with(&sweeper.edits))),
            dead: sweeper.dead,
        }
    }
}

impl<'a> Sweeper<'a> {
    fn is_dead(&self, node: Node<'a>) -> bool {
        let [before, after] = &self.lives;
        let units = || node.nodes().filter(|&at| is_unit(at));
        let is_running =
            node.within(Role::Function).is_none_or(|own| after.functions.contains(&own));
        let has_new = self.removal.new.iter().any(|(at, _)| node.holds(*at) && *at != node);
        self.removal.gone.contains(&node)
            || (is_running
                && !has_new
                && units().any(|unit| before.units.contains(&unit))
                && !units().any(|unit| after.units.contains(&unit)))
    }

    fn cut(&mut self, span: Range<usize>) {
        self.edits.push(Edit { span, text: GAP.into() });
    }

    fn sweep(&mut self, node: Node<'a>) {
        let declarators =
            Vec::from_iter(node.children().filter(|&at| node.is(Role::Declaration) && is_unit(at)));
        let is_whole = node.stands_free() && !node.is(Role::Function) && !node.is(Role::Class)
            || node.is(Role::Declaration)
                && node.all(Role::Class).all(|class| class.field("body").is_none())
                && !node.parent().is_some_and(Node::is_loop)
            || node.kind() == "else_clause" && node.parent().is_some_and(Node::is_loop);
        if node.is_named()
            && is_whole
            && self.is_dead(node)
            && declarators.iter().all(|&at| self.is_dead(at))
        {
            return self.remove(node);
        }
        if node.is(Role::Class)
            && !node.nodes().any(|at| {
                self.lives[1].units.contains(&at)
                    && at
                        .within(Role::Function)
                        .is_some_and(|own| !own.is_called_unseen() || own.name() == "main")
            })
        {
            // Its fields stay or go with it.
            return;
        }
        for (at, &own) in
            declarators.iter().enumerate().filter(|(_, own)| self.is_dead(**own)).collect_vec()
        {
            let is_first = declarators[..at].iter().all(|&earlier| self.is_dead(earlier));
            self.dead.push(own);
            self.cut(match declarators.get(at + 1).filter(|_| is_first) {
                Some(next) => own.span().start..next.span().start,
                None => {
                    at.checked_sub(1).map_or(own.span().start, |at| declarators[at].span().end)
                        ..own.span().end
                }
            });
        }
        match node.branches() {
            branches if branches.is_empty() => node.children().for_each(|child| self.sweep(child)),
            branches => self.sweep_chain(&branches),
        }
    }

    /// With the comments that can only be about it.
    fn remove(&mut self, node: Node<'a>) {
        let all = Vec::from_iter(
            node.parent().into_iter().flat_map(Node::pieces).filter(|at| at.text() != ";"),
        );
        let at = all.iter().position(|other| *other == node).unwrap_or(0);
        let (code, mut span) = (node.code, node.span());
        span.end +=
            usize::from(code.text[span.end..].starts_with(';') && !node.text().ends_with(';'));
        let is_comment = |other: &&Node| other.is(Role::Comment);
        let lines_to = |from: usize, to: usize| code.text[from..to.max(from)].matches('\n').count();
        if let Some(last) = all
            .get(at + 1)
            .filter(is_comment)
            .filter(|next| lines_to(span.end, next.span().start) == 0 && node.starts_line())
        {
            span.end = last.span().start + last.text().trim_end().len();
        }
        let next = all[at + 1..]
            .iter()
            .find(|next| next.span().start >= span.end)
            .filter(|next| next.is_named());
        let is_alone = next.is_none_or(|next| {
            next.is(Role::Comment)
                || next.is(Role::Function)
                || self.is_dead(*next)
                || lines_to(span.end, next.span().start) > 1
        });
        let is_replaced = self.removal.new.iter().any(|(place, _)| *place == node);
        for above in
            all[..at].iter().rev().take_while(is_comment).filter(|_| is_alone && !is_replaced)
        {
            if above.starts_line() && lines_to(above.span().end, span.start) <= 1 {
                span.start = above.span().start;
            }
        }
        self.dead.push(node);
        self.cut(span);
    }

    fn sweep_chain(&mut self, branches: &[Branch<'a>]) {
        let mut kept = Vec::from_iter(
            branches.iter().filter(|branch| !self.removal.gone.contains(&branch.body)),
        );
        if let Some(at) = kept.iter().position(|branch| self.removal.always.contains(&branch.body))
        {
            kept.truncate(at + 1);
        }
        while kept.len() > 1 && self.is_dead(kept[kept.len() - 1].body) {
            kept.pop();
        }
        let start = branches[0].start;
        for (at, branch) in branches.iter().enumerate() {
            let is_first = kept.first().is_some_and(|first| first.body == branch.body);
            if !kept.iter().any(|own| own.body == branch.body) {
                self.dead.push(branch.body);
                if at > 0 && kept.first().is_none_or(|first| first.start < branch.start) {
                    self.cut(branches[at - 1].body.span().end..branch.body.span().end);
                }
                continue;
            }
            if is_first && (branch.test.is_none() || self.removal.always.contains(&branch.body)) {
                self.unwrap(start, branch.body);
            } else if is_first && at > 0 {
                self.cut(start..branch.start);
            }
            self.sweep(branch.body);
        }
        if kept.is_empty() {
            self.cut(start..branches[0].body.span().end);
        }
    }

    /// Puts the statements of a body in the place of all from `start` on.
    fn unwrap(&mut self, start: usize, body: Node<'a>) {
        let inner =
            Vec::from_iter(body.pieces().filter(|at| at.is_named() && body.is(Role::Block)));
        let (first, last) = (*inner.first().unwrap_or(&body), *inner.last().unwrap_or(&body));
        let text = &body.code.text;
        let outer = start - text[..start].rfind('\n').map_or(0, |end| end + 1);
        let more = if first.starts_line() { first.indent().len().saturating_sub(outer) } else { 0 };
        self.cut(start..first.span().start);
        self.cut(last.span().end..body.span().end);
        for (at, _) in text[first.span().start..last.span().end].match_indices('\n') {
            let line = first.span().start + at + 1;
            if text.as_bytes()[line..].iter().take(more).all(|byte| b" \t".contains(byte)) {
                self.edits.push(Edit::deletion(line..line + more));
            }
        }
        // New code in there was indented as the old.
        for edit in self.edits.iter_mut().filter(|edit| body.span().contains(&edit.span.start)) {
            edit.text = edit.text.replace(&format!("\n{}", &first.indent()[..more]), "\n");
        }
    }

    /// A call whose result is no longer read stands alone, and its function gives none.
    fn drop_results(&mut self) {
        let flow = self.flow;
        for &(target, call) in flow.definitions.iter().filter(|(_, value)| value.is(Role::Call)) {
            let store = self.flow.store(target).filter(|store| matches!(store, Store::Variable(_)));
            let is_read = |live: &Live| live.reads.iter().any(|read| Some(read.0) == store);
            let statement = call.statement().filter(|at| {
                at.span().end <= call.span().end + 1
                    && at.text().matches('=').count() == call.text().matches('=').count() + 1
            });
            let Some(statement) =
                statement.filter(|at| !self.dead.iter().any(|dead| dead.holds(*at)))
            else {
                continue;
            };
            if target.is(Role::Name) && is_read(&self.lives[0]) && !is_read(&self.lives[1]) {
                self.cut(statement.span().start..call.span().start);
                let is_only = |function: &Node<'a>| flow.callers(*function).count() == 1;
                flow.callees(call).filter(is_only).for_each(|function| self.give_nothing(function));
            }
        }
    }

    fn give_nothing(&mut self, function: Node<'a>) {
        let last = function.body().and_then(|body| body.children().last());
        let own = |jump: &Node| {
            jump.exit() == Some(Exit::Return) && jump.within(Role::Function) == Some(function)
        };
        for jump in function
            .all(Role::Jump)
            .filter(own)
            .filter(|&at| !self.dead.iter().any(|dead| dead.holds(at)))
            .collect_vec()
        {
            match jump.result() {
                Some(result) if result.all(Role::Call).next().is_some() => {
                    self.cut(jump.span().start..result.span().start)
                }
                _ if Some(jump) == last => self.remove(jump),
                Some(result) => self
                    .edits
                    .push(Edit::deletion(jump.span().start + "return".len()..result.span().end)),
                None => {}
            }
        }
        let is_there = |edit: &&mut Edit| {
            function.span().contains(&edit.span.start) && edit.text.contains("return ")
        };
        for edit in self.edits.iter_mut().filter(is_there) {
            edit.text = pattern(r"return [^;\n]*").replace_all(&edit.text, "return").into();
        }
        self.edits.extend(function.field("type").map(|kind| kind.to("void")));
    }

    /// Functions, types and macros that are no longer named. Tells whether there were any.
    fn drop_definitions(&mut self) -> bool {
        let code = self.flow.code;
        let named = code.root().nodes().filter_map(|node| Some((node.defined_name()?, node)));
        let comments = Vec::from_iter(code.all(Role::Comment).map(|comment| comment.to("")));
        let mut unnamed = Vec::new();
        for (name, mut own) in named.into_group_map().into_iter().sorted_by_key(|(name, _)| *name) {
            let is_its_operator = |function: &Node| {
                function.is_called_unseen()
                    && function.name() != "main"
                    && function.within(Role::Class).is_none()
                    && function
                        .field("declarator")
                        .is_some_and(|head| words(head.text()).any(|word| word == name))
            };
            own.extend(code.all(Role::Function).filter(is_its_operator));
            let is_named = |edits: &[Edit]| {
                let hidden = own.iter().map(|at| at.to(""));
                let text = code.text_with(&Vec::from_iter(
                    hidden.chain(comments.clone()).chain(edits.iter().cloned()),
                ));
                words(&text).any(|word| word == name)
            };
            let is_new = !self.dead.iter().any(|dead| dead.holds(own[0]));
            if is_new && !is_named(&self.edits) && is_named(&[]) {
                unnamed.extend(own);
            }
        }
        // What compares states goes with the last container of them.
        let rest = code.text_with(&self.edits);
        for class in code
            .all(Role::Class)
            .filter(|class| !unnamed.contains(class) && class.field("body").is_some())
            .collect_vec()
        {
            let container =
                pattern(&format!(r"([sS]et|[mM]ap|List)\s*<\s*{}\b", regex::escape(class.name())));
            let compares = |own: &Node| {
                pattern(r"^[^(]*\b(operator\s*<|hashCode|compareTo)\s*\(").is_match(own.text())
                    && !self.dead.contains(own)
            };
            unnamed.extend(
                class
                    .all(Role::Function)
                    .filter(compares)
                    .filter(|_| container.is_match(&code.text) && !container.is_match(&rest)),
            );
        }
        for &node in &unnamed {
            let whole = node.parent().filter(|at| {
                ["template_declaration", "decorated_definition", "declaration"].contains(&at.kind())
            });
            self.edits.retain(|edit| {
                !(node.span().start < edit.span.start && edit.span.end <= node.span().end)
            });
            self.remove(whole.unwrap_or(node));
            self.dead.push(node);
        }
        !unnamed.is_empty()
    }
}

/// Without its gaps, the lines that hold nothing else, and a second blank line that they leave.
fn tidied(text: &str) -> String {
    let (mut result, mut is_after_a_gap) = (String::new(), false);
    for line in text.split_inclusive('\n') {
        let rest = line.replace(&format!("{GAP} "), GAP).replace(GAP, "");
        let is_doubled = is_after_a_gap && (result.ends_with("\n\n") || result.ends_with("{\n"));
        match (line.contains(GAP), rest.trim().is_empty()) {
            (true, true) => is_after_a_gap = true,
            (false, true) if is_doubled => {}
            (has_gap, _) => {
                result += &if has_gap && line.trim_end().ends_with(GAP) {
                    format!("{}\n", rest.trim_end())
                } else {
                    rest
                };
                is_after_a_gap = false;
            }
        }
    }
    result
}
