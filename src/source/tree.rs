//! Parses a source into a flat list of nodes.

use std::ops::{ControlFlow, Range};
use std::time::{Duration, Instant};

use tree_sitter::{ParseOptions, Parser};

use super::{Language, Role};

/// Text that is no program can take a parser very long. It then has no tree.
const PARSE_TIME: Duration = Duration::from_secs(2);

/// The nodes in the order of the text, each before its descendants.
pub(super) struct Tree {
    pub grammar: tree_sitter::Language,
    pub slots: Vec<Slot>,
    pub has_errors: bool,
    /// How many levels it has below its root.
    pub depth: usize,
}

#[derive(Clone)]
pub(super) struct Slot {
    pub kind: u16,
    pub field: u16,
    pub role: Role,
    pub is_named: bool,
    pub span: Range<usize>,
    pub parent: usize,
    /// The place of the first node that is no descendant.
    pub end: usize,
}

impl Tree {
    pub fn new(language: &Language, text: &str) -> Self {
        let grammar = tree_sitter::Language::new(language.grammar);
        let role = |kind: u16| {
            let name = grammar.node_kind_for_id(kind).filter(|_| grammar.node_kind_is_named(kind));
            let has_it =
                |(_, kinds): &&(Role, &str)| kinds.split(' ').any(|kind| Some(kind) == name);
            language.roles.iter().find(has_it).map_or(Role::Other, |&(role, _)| role)
        };
        let roles = Vec::from_iter((0..grammar.node_kind_count() as u16).map(role));
        let root = Slot {
            kind: 0,
            field: 0,
            role: Role::Other,
            is_named: true,
            span: 0..text.len(),
            parent: 0,
            end: 1,
        };
        let Some(tree) = parsed(&grammar, &(language.for_parser)(text)) else {
            return Self { grammar, slots: vec![root], has_errors: true, depth: 0 };
        };
        let (mut slots, mut cursor, mut parent) = (Vec::<Slot>::new(), tree.walk(), 0);
        let (mut level, mut depth) = (0, 0);
        'nodes: loop {
            let node = cursor.node();
            slots.push(Slot {
                kind: node.kind_id(),
                field: cursor.field_id().map_or(0, u16::from),
                role: roles.get(usize::from(node.kind_id())).copied().unwrap_or(Role::Other),
                is_named: node.is_named(),
                span: text.floor_char_boundary(node.start_byte())
                    ..text.floor_char_boundary(node.end_byte()),
                parent,
                end: slots.len() + 1,
            });
            if cursor.goto_first_child() {
                parent = slots.len() - 1;
                level += 1;
                depth = depth.max(level);
                continue;
            }
            while !cursor.goto_next_sibling() {
                if !cursor.goto_parent() {
                    break 'nodes;
                }
                slots[parent].end = slots.len();
                parent = slots[parent].parent;
                level -= 1;
            }
        }
        Self { grammar, slots, has_errors: tree.root_node().has_error(), depth }
    }
}

fn parsed(grammar: &tree_sitter::Language, text: &str) -> Option<tree_sitter::Tree> {
    let (mut parser, started) = (Parser::new(), Instant::now());
    parser.set_language(grammar).expect("the grammars fit the parser");
    let mut in_time = |_: &_| match started.elapsed() < PARSE_TIME {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    };
    let bytes = text.trim_end_matches('\x1a').as_bytes();
    let options = ParseOptions::new().progress_callback(&mut in_time);
    parser.parse_with_options(&mut |at, _| bytes.get(at..).unwrap_or_default(), None, Some(options))
}
