//! Gives a finding its tool, pointer, line and words.

use std::ops::Range;

use super::Audit;
use crate::{
    Input,
    catalog::Tool,
    checks::{Group, Rule},
    finding::{Finding, Part, Place},
    json::{LineColumn, Node, Pointer},
    messages::{Arg, Message},
};

/// A place, resolved in its audit.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub place: &'a Place,
    pub node: Node<'a>,
    pub tool: Option<Tool<'a>>,
    /// The name of the prompt, the resource or the left-out tool that the place is in.
    pub label: Option<&'a str>,
    /// The place is in instructions that were given apart from the tool list.
    pub apart: bool,
    /// The node as it stands in its input. None for instructions that were given apart as plain text.
    pub pasted: Option<Node<'a>>,
    /// The input that holds the server's list.
    home: Input,
}

impl<'a> Site<'a> {
    /// The key or string that the place is in, with its credentials masked. Empty for any other value.
    pub fn text(&self) -> &'a str {
        if self.place.part == Part::Key { self.node.key() } else { self.node.masked_str() }.unwrap_or_default()
    }

    /// The marked bytes of [`text`](Self::text), on whole characters. Without a mark, all of them.
    pub fn marked(&self) -> Range<usize> {
        let text = self.text();
        let Some(marked) = &self.place.marked else { return 0..text.len() };
        let start = text.floor_char_boundary(marked.start);
        start..text.ceil_char_boundary(marked.end).max(start)
    }

    pub fn passage(&self) -> &'a str {
        &self.text()[self.marked()]
    }

    pub fn input(&self) -> Input {
        match self.place.input {
            _ if self.apart => Input::Instructions,
            Input::Tools => self.home,
            other => other,
        }
    }

    pub fn pointer(&self) -> Pointer {
        match self.place.part {
            Part::Missing(key) => self.node.pointer().child(key),
            _ => self.node.pointer(),
        }
    }

    pub fn line_column(&self) -> LineColumn {
        let Some(node) = self.pasted else { return LineColumn::at(self.text(), self.marked().start) };
        node.document().line_column(if self.place.part == Part::Key { node.key_offset() } else { node.span().start })
    }
}

#[derive(Clone, Copy)]
pub struct Located<'a> {
    pub rule: &'a Rule,
    pub finding: &'a Finding,
    pub site: Site<'a>,
}

impl Located<'_> {
    pub fn fact(&self) -> Message {
        self.with_args("")
    }

    pub fn remedy(&self) -> Message {
        self.with_args("remedy")
    }

    fn with_args(&self, attribute: &str) -> Message {
        let mut message = self.rule.message(attribute).arg("tool", self.tool_label());
        message.args.extend(self.finding.args.iter().cloned());
        message
    }

    pub fn tool_label(&self) -> Arg {
        match self.site.tool {
            Some(tool) if tool.name().is_empty() => format!("tools[{}]", tool.index).into(),
            Some(tool) => tool.name().into(),
            None => self.site.label.unwrap_or("instructions").into(),
        }
    }
}

impl Audit {
    pub(crate) fn site<'a>(&'a self, place: &'a Place) -> Site<'a> {
        let node = self.document(place.input).expect("places come from this audit's documents").node(place.node);
        let catalog = self.catalog(place.input);
        let apart = catalog.is_some_and(|c| c.origin.instructions_apart && c.root().get("instructions") == Some(node));
        let tool = catalog.and_then(|catalog| catalog.tool_at(place.node));
        let label = catalog.filter(|_| tool.is_none()).and_then(|catalog| catalog.label_at(place.node));
        let in_handshake = || catalog?.origin.place_apart.as_deref().map(|(document, id)| document.node(*id));
        let pasted = if apart { in_handshake() } else { Some(node) };
        Site { place, node, tool, label, apart, pasted, home: self.home }
    }

    pub(crate) fn located<'a>(&'a self, group: &'a Group, finding: &'a Finding) -> Located<'a> {
        Located { rule: &group.rule, finding, site: self.site(&finding.place) }
    }
}
