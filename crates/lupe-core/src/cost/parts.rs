//! Where one tool's tokens go.

use super::Cost;
use crate::{
    catalog::Tool,
    json::{Node, edit::Edit},
    messages::Message,
    sort::Sort,
    tokens,
};

/// The description, a parameter or a definition of a tool.
pub struct Piece<'a> {
    pub node: Node<'a>,
    pub label: Message,
    /// What the tool would take less without it.
    pub tokens: u32,
}

impl Cost {
    /// The tokens before the input schema: those of the name and the description.
    pub fn of_heading(&self, tool: Tool) -> u32 {
        let definition = &self.tools[tool.index];
        match tool.input_schema().and_then(|schema| self.layout(tool).of(schema.id())) {
            Some(schema) => tokens::count(&definition.text[..schema.with_key().start]).min(definition.tokens),
            None => definition.tokens,
        }
    }

    /// The `most` longest pieces of the tool, the costliest first.
    pub fn pieces<'a>(&self, tool: Tool<'a>, most: usize) -> Vec<Piece<'a>> {
        let definitions = ["$defs", "definitions"].into_iter().filter_map(|key| tool.input_schema()?.get(key));
        let mut nodes: Vec<_> = (tool.field("description").into_iter().map(|node| (node, "description")))
            .chain(tool.parameters().map(|(_, node)| (node, "parameter")))
            .chain(definitions.flat_map(Node::members).map(|(_, node)| (node, "definition")))
            .collect();
        nodes.order_by_key(|&(node, _)| std::cmp::Reverse(self.text_of(tool, node).map_or(0, str::len)));
        let piece = |(node, kind): (Node<'a>, &str)| Piece {
            node,
            label: Message::new("cost-piece").arg("kind", kind).arg("name", node.key().unwrap_or_default()),
            tokens: self.saving(tool, [&Edit::drop(node)]).max(0) as u32,
        };
        let mut pieces: Vec<_> = nodes.into_iter().take(most).map(piece).collect();
        pieces.order_by_key(|piece| std::cmp::Reverse(piece.tokens));
        pieces
    }
}
