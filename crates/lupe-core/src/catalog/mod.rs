//! A forgiving view of a tool list. A malformed tool is still a tool, and never loses the others.

mod hints;
mod origin;
mod schema;
mod texts;
mod tool;

use std::cell::OnceCell;

pub use hints::Hint;
pub use origin::{Dump, LeftOut, Origin};
pub use schema::{Position, Subschema};
pub use texts::{Text, texts};
pub use tool::Tool;

use crate::json::{Document, Node, NodeId};

/// What a paste shows of the server's `instructions`.
#[derive(Debug, Clone, Copy)]
pub enum Instructions<'a> {
    /// The paste cannot tell.
    Unknown,
    /// The server has none.
    Unset,
    Set(Node<'a>, &'a str),
}

#[derive(Debug)]
pub struct Catalog {
    document: Document,
    root: NodeId,
    tools: Vec<tool::Entry>,
    by_name: OnceCell<Vec<u32>>,
    pub origin: Origin,
}

impl Catalog {
    /// `root` has the shape `{"tools": […], "instructions": …}`, beside the other members of the pasted result.
    pub fn new(document: Document, root: NodeId, origin: Origin) -> Self {
        let list = document.node(root).get("tools");
        let tools = list.iter().flat_map(|list| list.items()).map(tool::Entry::new).collect();
        Self { document, root, tools, by_name: OnceCell::new(), origin }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn node(&self, id: NodeId) -> Node<'_> {
        self.document.node(id)
    }

    pub fn root(&self) -> Node<'_> {
        self.node(self.root)
    }

    /// The array of tools: the place for findings about the catalog as a whole.
    pub fn list(&self) -> Node<'_> {
        self.root().get("tools").unwrap_or(self.root())
    }

    pub fn len(&self) -> usize {
        self.tools.len()
    }

    pub fn tool(&self, index: usize) -> Tool<'_> {
        Tool { catalog: self, index }
    }

    pub fn tools(&self) -> impl ExactSizeIterator<Item = Tool<'_>> + Clone {
        (0..self.len()).map(|index| self.tool(index))
    }

    /// The first tool of exactly this name.
    pub fn tool_named(&self, name: &str) -> Option<Tool<'_>> {
        let name_of = |&index: &u32| self.tool(index as usize).name();
        let sorted = self.by_name.get_or_init(|| {
            let mut indexes: Vec<u32> = (0..self.len() as u32).collect();
            indexes.sort_by_key(name_of);
            indexes
        });
        let found = sorted.get(sorted.partition_point(|index| name_of(index) < name))?;
        (name_of(found) == name).then(|| self.tool(*found as usize))
    }

    /// The tool that the node is part of.
    pub fn tool_at(&self, id: NodeId) -> Option<Tool<'_>> {
        let index = self.tools.partition_point(|tool| tool.node <= id).checked_sub(1)?;
        Some(self.tool(index)).filter(|tool| tool.node().contains(id))
    }

    /// Instructions that the paste holds too, such as those of another handshake. They are no part of the catalog.
    pub fn other_instructions(&self) -> impl Iterator<Item = Node<'_>> {
        self.document.tree_after(self.root).into_iter().flat_map(Node::children)
    }

    pub fn instructions(&self) -> Instructions<'_> {
        match self.root().get("instructions") {
            None => Instructions::Unknown,
            Some(node) => node.as_str().map_or(Instructions::Unset, |text| Instructions::Set(node, text)),
        }
    }
}
