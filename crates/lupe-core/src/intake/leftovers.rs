//! Gathers what a server's answers hold beside the audited catalog, so that none of it goes unsearched.

use std::cell::OnceCell;

use foldhash::HashSet;

use super::{
    mistake::launches,
    select::{Page, Selection},
    shape::{Shape, Standing, is_list, is_tool, listing_of, server_info},
};
use crate::{
    catalog::LeftOut,
    json::{Document, Node, NodeId},
};

/// Members that every message has, and whose values are no prose.
const PLUMBING: [&str; 5] = ["jsonrpc", "id", "nextCursor", "protocolVersion", "resultType"];

#[derive(Default)]
pub struct Leftovers {
    /// The values to search.
    pub passages: Vec<NodeId>,
    /// What the user is told about, with its offset.
    pub reported: Vec<(LeftOut, usize)>,
}

struct Gatherer<'a> {
    document: &'a Document,
    selection: &'a Selection<'a>,
    /// The results that are read in their own right, wherever they stand.
    results: HashSet<NodeId>,
    /// The audited tools as JSON. Most pastes never need them.
    audited: OnceCell<HashSet<String>>,
    /// Whether any text counts, or only what looks like tools. A model API's request also holds the conversation.
    all_text: bool,
    found: Leftovers,
}

pub fn gather(document: &Document, selection: &Selection, all_text: bool) -> Leftovers {
    let server = selection.server;
    let parts = server.parts.iter().chain(&server.strays);
    let results = parts.clone().filter_map(|&part| Some(Page::of(part)?.node)).collect();
    let found = Leftovers::default();
    let mut gatherer = Gatherer { document, selection, results, audited: OnceCell::new(), all_text, found };
    selection.rivals.iter().for_each(|list| gatherer.rival_list(list));

    let is_audited: HashSet<NodeId> = selection.pages.iter().map(|page| page.node).collect();
    let name = |page: Page| server_info(document.node(page.node))?.get_str("name");
    let lists: HashSet<NodeId> = server.pages(|shape| matches!(shape, Shape::List(..))).map(|page| page.node).collect();
    let mut seen = HashSet::default();
    for &part in parts {
        match (part.shape, Page::of(part), &part.value.failure) {
            (Shape::Handshake(..) | Shape::Items(..), _, Some(failure)) => {
                gatherer.report(LeftOut::Fragment, failure.at)
            }
            (&Shape::Aside(node), ..) => gatherer.aside(document.node(node)),
            (_, Some(page), _) if page.standing == Standing::Guess && !is_audited.contains(&page.node) => {
                gatherer.found.passages.push(page.node);
            }
            (shape, Some(page), _) => {
                if matches!(shape, Shape::Handshake(..))
                    && name(page).is_some()
                    && name(page) != selection.handshake.and_then(name)
                {
                    gatherer.report(LeftOut::Server, document.node(page.node).span().start);
                }
                if seen.insert(page.node) {
                    gatherer.around(page, lists.contains(&page.node));
                }
            }
            _ => {}
        }
    }
    server.unanswered.iter().for_each(|&at| gatherer.report(LeftOut::Server, at));
    gatherer.found
}

impl<'a> Gatherer<'a> {
    fn report(&mut self, what: LeftOut, at: usize) {
        self.found.reported.push((what, at));
    }

    fn audited(&self) -> &HashSet<String> {
        let tools = || self.selection.pages.iter().flat_map(|page| page.tools(self.document));
        self.audited.get_or_init(|| tools().map(Node::to_compact).collect())
    }

    /// Returns whether any of the tools is not among the audited ones.
    fn keep_new(&mut self, tools: impl Iterator<Item = Node<'a>>) -> bool {
        let new: Vec<_> = tools.filter(|tool| !self.audited().contains(&tool.to_compact())).map(Node::id).collect();
        self.found.passages.extend(&new);
        !new.is_empty()
    }

    fn rival_list(&mut self, pages: &[Page]) {
        let document = self.document;
        let mut tools = pages.iter().flat_map(|page| page.tools(document)).peekable();
        if tools.peek().is_some() {
            self.keep_new(tools);
            self.report(LeftOut::List, document.node(pages[0].node).span().start);
        }
    }

    /// The members of a result and of its response that no client reads.
    fn around(&mut self, page: Page, is_list: bool) {
        let (result, array) = (page.result(self.document), page.array(self.document).filter(|_| is_list));
        for holder in result.into_iter().chain(page.response(self.document)) {
            if is_tool(holder, false) {
                self.report(LeftOut::List, holder.span().start);
            }
            // An entry of a file may also say how to start its server, secrets included.
            if page.standing == Standing::Listed && holder.parent().is_some() && launches(holder) {
                continue;
            }
            for (key, member) in holder.members() {
                let is_read = Some(member) == array
                    || (Some(holder) == result && listing_of(member).is_some())
                    || (Some(holder) == result && key == "instructions" && member.as_str().is_some());
                let is_plumbing = PLUMBING.contains(&key) && member.as_str().is_some_and(|text| !text.contains(' '));
                if !is_read && !is_plumbing {
                    self.aside(member);
                }
            }
        }
    }

    fn aside(&mut self, node: Node<'a>) {
        if !self.take_tools_from(node) && self.all_text {
            self.keep_text(node);
        }
    }

    fn keep_text(&mut self, node: Node) {
        let has_prose = |node: Node| node.as_str().is_some() || node.key().is_some_and(|key| key.len() > 24);
        self.found.passages.extend(node.descendants().any(has_prose).then(|| node.id()));
    }

    /// Returns whether the node is dealt with, since it holds tools or a result.
    fn take_tools_from(&mut self, node: Node<'a>) -> bool {
        if self.results.contains(&node.id()) {
            return true;
        }
        let is_named_list = node.key() == Some("tools") && node.items().any(|item| item.get_str("name").is_some());
        if is_named_list || is_list(node, false) {
            if self.keep_new(node.items()) || node.len() != self.audited().len() {
                self.report(LeftOut::List, node.span().start);
            }
            return true;
        }
        if is_tool(node, false) {
            if self.keep_new(std::iter::once(node)) {
                self.report(LeftOut::List, node.span().start);
            }
            return true;
        }
        let rest: Vec<_> = node.children().filter(|&child| !self.take_tools_from(child)).collect();
        let holds_any = rest.len() < node.len();
        if holds_any && self.all_text {
            rest.into_iter().for_each(|child| self.keep_text(child));
        }
        holds_any
    }
}
