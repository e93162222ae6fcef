//! A forgiving view of a tool list. A malformed tool is still a tool, and never loses the others.

mod hints;
mod listing;
mod origin;
mod schema;
mod texts;
mod tool;

use std::{cell::OnceCell, rc::Rc};

pub use hints::Hint;
pub use listing::{Listing, Passage, PassageKind};
pub use origin::{Dump, Format, LeftOut, Origin, PageFacts};
pub use schema::{Position, Subschema};
pub use texts::{Text, names_in, texts};
pub use tool::Tool;

use crate::{
    json::{Document, Node, NodeId},
    sort::Sort,
};

/// What a paste shows of the server's `instructions`.
#[derive(Debug, Clone, Copy)]
pub enum Instructions<'a> {
    /// The paste cannot tell.
    Unknown,
    /// The server has none.
    Unset,
    Set(Node<'a>, &'a str),
}

/// The roots that a catalog has in its document.
#[derive(Debug, Clone, Copy)]
pub struct Trees {
    /// `{"tools": […], "instructions": …, "prompts": […], …}`, beside the other members of the pasted result.
    pub root: NodeId,
    pub handshake: Option<NodeId>,
    /// `{"instructions": …, "leftOut": […]}`
    pub left_out: Option<NodeId>,
    /// An object with one array, of strings.
    pub rejoined: Option<NodeId>,
}

impl Trees {
    pub const LEFT_OUT: &str = "leftOut";

    pub fn map(self, to: impl Fn(NodeId) -> NodeId) -> Self {
        let [handshake, left_out, rejoined] = [self.handshake, self.left_out, self.rejoined].map(|tree| tree.map(&to));
        Self { root: to(self.root), handshake, left_out, rejoined }
    }
}

#[derive(Debug)]
pub struct Catalog {
    /// Shared by the servers of one paste.
    document: Rc<Document>,
    trees: Trees,
    tools: Vec<tool::Entry>,
    by_name: OnceCell<Vec<u32>>,
    pub origin: Origin,
}

impl Catalog {
    pub fn new(document: Rc<Document>, trees: Trees, origin: Origin) -> Self {
        let list = document.node(trees.root).get("tools");
        let tools = list.iter().flat_map(|list| list.items()).map(tool::Entry::new).collect();
        Self { document, trees, tools, by_name: OnceCell::new(), origin }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn node(&self, id: NodeId) -> Node<'_> {
        self.document.node(id)
    }

    pub fn root(&self) -> Node<'_> {
        self.node(self.trees.root)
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
            indexes.order_by_key(name_of);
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

    /// The result of `initialize` or `server/discover`, where it came in a JSON-RPC response.
    pub fn handshake(&self) -> Option<Node<'_>> {
        self.trees.handshake.map(|id| self.node(id))
    }

    /// The array of prompts, resources or resource templates, where it was pasted.
    pub fn listing(&self, listing: Listing) -> Option<Node<'_>> {
        self.root().get(listing.key())
    }

    pub fn items(&self, listing: Listing) -> impl Iterator<Item = Node<'_>> + Clone {
        self.listing(listing).into_iter().flat_map(Node::items)
    }

    /// The lists that the handshake announces and the paste lacks, or has only a part of.
    pub fn unseen_listings(&self) -> impl Iterator<Item = Listing> {
        let is_missing = |listing| self.origin.announced.contains(&listing) && self.listing(listing).is_none();
        Listing::ALL
            .into_iter()
            .filter(move |&listing| is_missing(listing) || self.origin.unfinished.contains(&listing))
    }

    /// All that is searched for hidden instructions beside the tools and the audited instructions.
    pub fn passages(&self) -> impl Iterator<Item = Passage<'_>> {
        let items = Listing::ALL.into_iter().flat_map(|listing| {
            self.items(listing).map(move |node| Passage { kind: PassageKind::Item(listing), node })
        });
        let trees = [(self.trees.left_out, PassageKind::LeftOut), (self.trees.rejoined, PassageKind::Rejoined)];
        items.chain(trees.into_iter().flat_map(|(tree, kind)| {
            let members = tree.into_iter().flat_map(|id| self.node(id).children());
            let nodes = members.flat_map(|member| member.items().chain((!member.is_array()).then_some(member)));
            nodes.map(move |node| Passage { kind, node })
        }))
    }

    /// Whether the node belongs to a part of the paste that was only searched, not audited.
    pub fn is_left_out(&self, id: NodeId) -> bool {
        self.trees.left_out.is_some_and(|tree| self.node(tree).contains(id))
    }

    /// The name of the prompt, resource or left-out tool that the node is part of.
    pub fn label_at(&self, id: NodeId) -> Option<&str> {
        let node = self.node(id);
        if self.trees.rejoined.is_some_and(|tree| self.node(tree).contains(id)) {
            let mut tools = self.tools();
            return tools.find(|tool| tool.node().span().contains(&node.span().start)).map(Tool::name);
        }
        let is_item = |node: &Node| node.parent().and_then(Node::parent).is_some_and(|top| top.parent().is_none());
        let item = std::iter::successors(Some(node), |node| node.parent()).find(is_item)?;
        let key = item.parent()?.key()?;
        item.get_str("name").filter(|_| key == Trees::LEFT_OUT || Listing::ALL.map(Listing::key).contains(&key))
    }

    pub fn instructions(&self) -> Instructions<'_> {
        match self.root().get("instructions") {
            None => Instructions::Unknown,
            Some(node) => node.as_str().map_or(Instructions::Unset, |text| Instructions::Set(node, text)),
        }
    }
}
