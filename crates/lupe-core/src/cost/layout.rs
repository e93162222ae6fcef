//! Where each node of a tool stands in the text that is counted.

use std::ops::Range;

use super::COUNTED;
use crate::{
    catalog::Tool,
    json::{Kind, Movable, Node, NodeId, Shift},
    sort::Sort,
};

#[derive(Clone, Copy)]
pub struct Extent {
    node: NodeId,
    key: u32,
    start: u32,
    end: u32,
}

impl Extent {
    pub fn value(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn with_key(self) -> Range<usize> {
        self.key as usize..self.end as usize
    }
}

/// Sorted by node.
pub struct Layout(Vec<Extent>);

impl Layout {
    pub fn new(tool: Tool, text: &str) -> Self {
        let mut reader = Reader { text: text.as_bytes(), at: 0, extents: Vec::new() };
        reader.children(COUNTED.iter().filter_map(|(_, field)| tool.field(field)), true);
        reader.extents.order_by_key(|extent| extent.node);
        Self(reader.extents)
    }

    pub fn of(&self, node: NodeId) -> Option<Extent> {
        self.0.binary_search_by_key(&node, |extent| extent.node).ok().map(|index| self.0[index])
    }
}

impl Movable for Layout {
    fn shift(&mut self, by: Shift) {
        self.0.iter_mut().for_each(|extent| extent.node.shift(by));
    }
}

/// Steps through compact JSON and its tree together.
struct Reader<'a> {
    text: &'a [u8],
    at: usize,
    extents: Vec<Extent>,
}

impl Reader<'_> {
    fn children<'n>(&mut self, children: impl Iterator<Item = Node<'n>>, keyed: bool) {
        let open = self.at;
        for child in children {
            self.at += 1;
            self.child(child, keyed);
        }
        self.at += if self.at == open { 2 } else { 1 };
    }

    fn child(&mut self, node: Node, keyed: bool) {
        let (index, key) = (self.extents.len(), self.at as u32);
        if keyed {
            self.string();
            self.at += 1;
        }
        self.extents.push(Extent { node: node.id(), key, start: self.at as u32, end: 0 });
        match node.kind() {
            Kind::Object | Kind::Array => self.children(node.children(), node.is_object()),
            Kind::String => self.string(),
            _ => self.at += self.text[self.at..].iter().take_while(|byte| !b",]}".contains(byte)).count(),
        }
        self.extents[index].end = self.at as u32;
    }

    fn string(&mut self) {
        self.at += 1;
        while let Some(step) = memchr::memchr2(b'"', b'\\', &self.text[self.at..]) {
            self.at += step + 1;
            if self.text[self.at - 1] == b'"' {
                return;
            }
            self.at += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::{checks::testing::catalog, cost::Cost, subject::Subject};

    #[test]
    fn finds_every_node_of_the_counted_fields() {
        let schema = json!({"a\"\\": [[], {}, -1.5, null, true, "\\\"\u{1}é"], "b": {"c": [{"d": false}]}});
        let tool = json!({"inputSchema": schema, "name": "a", "description": "x\ny", "title": "A"});
        let subject = Subject::new(catalog(tool), Default::default());
        let (tool, cost) = (subject.catalog.tool(0), subject.analysis::<Cost>());
        for node in tool.node().descendants().skip(1) {
            let expected = (node.key() != Some("title")).then(|| node.to_compact());
            assert_eq!(cost.text_of(tool, node), expected.as_deref());
        }
    }
}
