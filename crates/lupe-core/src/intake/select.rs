//! Joins pages into lists, and picks the list and the handshake to audit.

use foldhash::{HashMap, HashSet};

use super::{
    scan::Scan,
    shape::{Shape, Standing, field, list_in, lists_built_ins},
    spelling::declarations,
    value::Value,
};
use crate::{
    catalog::LeftOut,
    json::{Document, Node, NodeId},
};

#[derive(Clone, Copy)]
pub struct Page<'a> {
    /// An object with `tools`, an array of tools, or one tool.
    pub node: NodeId,
    pub is_tool: bool,
    pub standing: Standing,
    pub value: &'a Value,
}

impl Page<'_> {
    /// A repeated `tools` gives several arrays, and the tools of all are audited.
    pub fn arrays(self, document: &Document) -> Vec<Node<'_>> {
        let node = document.node(self.node);
        let wanted = list_in(node).and_then(Node::key).filter(|_| !self.is_tool);
        let named = node.members().filter(|&(key, list)| Some(key) == wanted && list.is_array());
        named.map(|(_, list)| list).chain(node.is_array().then_some(node)).collect()
    }

    pub fn tools(self, document: &Document) -> impl Iterator<Item = Node<'_>> {
        let tools = self.arrays(document).into_iter().flat_map(Node::items).flat_map(move |entry| {
            let group = declarations(entry).filter(|_| self.standing < Standing::Sent);
            group.into_iter().flat_map(Node::items).chain(group.is_none().then_some(entry))
        });
        tools.chain(self.is_tool.then(|| document.node(self.node)))
    }

    /// The object that holds `tools`.
    pub fn result(self, document: &Document) -> Option<Node<'_>> {
        Some(document.node(self.node)).filter(|node| node.is_object() && !self.is_tool)
    }

    pub fn cursor(self, document: &Document) -> Option<Node<'_>> {
        field(self.result(document)?, &["nextCursor", "next_cursor", "NextCursor"])
    }

    /// As the second `result` of one response does. The tools of both are audited.
    fn repeats_key_of(self, other: Page, document: &Document) -> bool {
        let [own, other] = [self.node, other.node].map(|id| document.node(id));
        own.key().is_some() && own.key() == other.key() && own.parent() == other.parent()
    }

    fn content(self, document: &Document) -> String {
        let instructions = self.result(document).and_then(|result| field(result, &["instructions"]));
        self.tools(document).chain(instructions).map(Node::to_compact).collect()
    }
}

pub struct Selection<'a> {
    /// Never empty.
    pub pages: Vec<Page<'a>>,
    pub handshake: Option<NodeId>,
    /// Every whole one in the paste.
    pub handshakes: Vec<NodeId>,
    pub incomplete: bool,
    pub left_out: Vec<(LeftOut, usize)>,
}

/// `best` is the surest standing in `scan`.
pub fn select<'a>(scan: &'a Scan, document: &Document, best: Standing) -> Option<Selection<'a>> {
    let mut lists = lists(scan, document, best);
    let has_tools = |list: &[(Page, usize)]| list.iter().any(|(page, _)| page.tools(document).next().is_some());
    let mut longest_with = HashMap::default();
    for list in &lists {
        for &(_, content) in list {
            let length = longest_with.entry(content).or_insert(0);
            *length = list.len().max(*length);
        }
    }
    let is_excerpt = |list: &[(Page, usize)]| list.iter().all(|(_, content)| longest_with[content] > list.len());
    // A later list replaces an earlier one, as it does in a client.
    let has_more_than_built_ins = |list: &[(Page, usize)]| !lists_built_ins(document.node(list[0].0.node));
    let rank = |list: &[(Page, usize)]| {
        (has_tools(list), list[0].0.standing, has_more_than_built_ins(list), !is_excerpt(list))
    };
    let chosen = lists.remove((0..lists.len()).max_by_key(|&index| rank(&lists[index]))?);

    let mut seen: HashSet<usize> = chosen.iter().map(|&(_, content)| content).collect();
    let mut left_out = Vec::new();
    for list in lists.iter().filter(|list| has_tools(list)) {
        let new: Vec<_> = list.iter().filter(|&&(_, content)| seen.insert(content)).collect();
        left_out.extend(new.first().map(|(page, _)| (LeftOut::List, document.node(page.node).span().start)));
    }
    left_out.extend(scan.stray_key.map(|at| (LeftOut::Fragment, at)));

    let pages: Vec<_> = chosen.into_iter().map(|(page, _)| page).collect();
    let whole = handshakes(scan, &mut left_out);
    // The last one before the list, else the first after it.
    let handshake = whole.iter().rfind(|&&(_, at)| at <= pages[0].value.span.start).or(whole.first());
    let (handshake, handshakes) = (handshake.map(|&(node, _)| node), whole.iter().map(|&(node, _)| node).collect());
    let incomplete = pages.last()?.cursor(document).is_some() || lacks_a_page(scan, document, &lists, &pages);
    left_out.sort_by_key(|&(_, at)| at);
    Some(Selection { pages, handshake, handshakes, incomplete, left_out })
}

/// Each list is its pages, each with a number that pages of equal content share.
fn lists<'a>(scan: &'a Scan, document: &Document, best: Standing) -> Vec<Vec<(Page<'a>, usize)>> {
    let pages = scan.values.iter().filter(|value| value.failure.is_none()).flat_map(|value| {
        value.shapes.iter().filter_map(move |shape| match *shape {
            Shape::List(node, standing) => Some(Page { node, is_tool: false, standing, value }),
            Shape::Tool(node, standing) => Some(Page { node, is_tool: true, standing, value }),
            _ => None,
        })
    });
    // Beside loose tools, one without a schema is a tool too.
    let counts = |page: &Page| {
        page.standing > Standing::Guess || best == Standing::Guess || (best == Standing::Loose && page.is_tool)
    };
    let pages: Vec<Page> = pages.filter(counts).collect();
    let mut contents: HashMap<String, usize> = HashMap::default();
    let mut lists: Vec<Vec<(Page, usize)>> = Vec::new();
    for &page in &pages {
        let next = contents.len();
        let content = if pages.len() == 1 { 0 } else { *contents.entry(page.content(document)).or_insert(next) };
        let Some(((last, last_content), list)) = lists.last_mut().and_then(|list| Some((*list.last()?, list))) else {
            lists.push(vec![(page, content)]);
            continue;
        };
        let is_awaited = last.cursor(document).is_some() && !page.is_tool;
        if is_awaited && content == last_content && page.cursor(document).is_some() {
            // A log may show each message twice.
        } else if (is_awaited && content != list[0].1)
            || (last.is_tool && page.is_tool)
            || page.repeats_key_of(last, document)
        {
            list.push((page, content));
        } else {
            lists.push(vec![(page, content)]);
        }
    }
    lists
}

/// Whether a page was asked for with a cursor that no page of the paste gave.
fn lacks_a_page(scan: &Scan, document: &Document, others: &[Vec<(Page, usize)>], pages: &[Page]) -> bool {
    let all = others.iter().flatten().map(|(page, _)| page).chain(pages);
    let given: HashSet<&str> = all.filter_map(|page| page.cursor(document)?.as_str()).collect();
    let mut shapes = scan.values.iter().flat_map(|value| &value.shapes);
    shapes.any(
        |shape| matches!(shape, Shape::PageRequest(cursor) if !cursor.is_empty() && !given.contains(cursor.as_str())),
    )
}

/// The whole ones, each with the offset of the value that holds it.
fn handshakes(scan: &Scan, left_out: &mut Vec<(LeftOut, usize)>) -> Vec<(NodeId, usize)> {
    let mut whole = Vec::new();
    for value in &scan.values {
        for shape in &value.shapes {
            match (shape, &value.failure) {
                (Shape::Handshake(node), None) => whole.push((*node, value.span.start)),
                (Shape::Handshake(_), Some(failure)) => left_out.push((LeftOut::Fragment, failure.at)),
                _ => {}
            }
        }
    }
    whole
}
