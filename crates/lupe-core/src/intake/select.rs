//! Joins a server's pages into lists, and picks the list and the handshake that a client would use.

use foldhash::{HashMap, HashSet};

use super::{
    shape::{Shape, Standing, bare_listing, cursor, field, list_in},
    spelling::declarations,
    split::{Part, Server},
    value::Value,
};
use crate::json::{Document, Node, NodeId};

/// A result, or what stands for one.
#[derive(Clone, Copy)]
pub struct Page<'a> {
    /// An object, an array of tools, or one tool.
    pub node: NodeId,
    pub is_tool: bool,
    pub standing: Standing,
    pub value: &'a Value,
}

impl<'a> Page<'a> {
    pub fn of(Part { shape, value }: Part<'a>) -> Option<Self> {
        let (Shape::List(node, standing)
        | Shape::Tool(node, standing)
        | Shape::Items(node, standing)
        | Shape::Handshake(node, standing)) = *shape
        else {
            return None;
        };
        value.failure.is_none().then_some(Self { node, is_tool: matches!(shape, Shape::Tool(..)), standing, value })
    }

    /// Of a repeated `tools`, the last, as in a client.
    pub fn array(self, document: &Document) -> Option<Node<'_>> {
        let node = document.node(self.node);
        Some(list_in(node).unwrap_or(node))
            .filter(|array| array.is_array() && !self.is_tool && bare_listing(*array).is_none())
    }

    pub fn tools(self, document: &Document) -> impl Iterator<Item = Node<'_>> {
        let tools = self.array(document).into_iter().flat_map(Node::items).flat_map(move |entry| {
            let group = declarations(entry).filter(|_| !self.standing.is_verbatim());
            group.into_iter().flat_map(Node::items).chain(group.is_none().then_some(entry))
        });
        tools.chain(self.is_tool.then(|| document.node(self.node)))
    }

    /// The object that holds the list.
    pub fn result(self, document: &Document) -> Option<Node<'_>> {
        Some(document.node(self.node)).filter(|node| node.is_object() && !self.is_tool)
    }

    /// The JSON-RPC response around the result.
    pub fn response(self, document: &Document) -> Option<Node<'_>> {
        document.node(self.node).parent().filter(|_| self.standing == Standing::Sent)
    }

    pub fn cursor(self, document: &Document) -> Option<Node<'_>> {
        cursor(self.result(document)?)
    }

    fn content(self, document: &Document) -> String {
        let instructions = self.result(document).and_then(|result| field(result, &["instructions"]));
        self.tools(document).chain(instructions).map(Node::to_compact).collect()
    }
}

pub struct Selection<'a> {
    pub server: &'a Server<'a>,
    /// Never empty. A server without a tool list has the first result with prompts or resources here.
    pub pages: Vec<Page<'a>>,
    pub tools_missing: bool,
    pub handshake: Option<Page<'a>>,
    pub incomplete: bool,
    /// Of each other list, the pages whose content is not audited.
    pub rivals: Vec<Vec<Page<'a>>>,
}

/// A list's pages, each with a number that pages of equal content share.
type List<'a> = Vec<(Page<'a>, usize)>;

impl<'a> Server<'a> {
    /// The whole parts of one shape.
    pub fn pages(&self, wanted: fn(&Shape) -> bool) -> impl Iterator<Item = Page<'a>> + Clone {
        self.parts.iter().filter(move |part| wanted(part.shape)).copied().filter_map(Page::of)
    }

    pub fn handshakes(&self) -> impl Iterator<Item = Page<'a>> + Clone {
        self.pages(|shape| matches!(shape, Shape::Handshake(..)))
    }
}

/// `best` is the surest standing in the paste.
pub fn select<'a>(server: &'a Server<'a>, document: &Document, best: Standing) -> Option<Selection<'a>> {
    let mut lists = lists(server, document, best);
    let chosen = choose(server, document, &lists).map(|index| lists.remove(index));
    let mut seen: HashSet<usize> = chosen.iter().flatten().map(|&(_, content)| content).collect();
    let new_pages =
        |list: &List<'a>| list.iter().filter(|(_, content)| seen.insert(*content)).map(|&(page, _)| page).collect();
    let rivals: Vec<Vec<Page>> = lists.iter().map(new_pages).collect();

    let tools_missing = chosen.is_none();
    let pages: Vec<Page> = match chosen {
        Some(list) => list.into_iter().map(|(page, _)| page).collect(),
        None => vec![server.pages(|shape| matches!(shape, Shape::Items(..))).next()?],
    };
    // The last one before the list, else the first after it.
    let before = server.handshakes().filter(|one| one.value.span.start <= pages[0].value.span.start);
    let handshake = before.max_by_key(|one| (one.standing, one.node != pages[0].node)).or(server.handshakes().next());
    let has_more = !tools_missing && pages.last()?.cursor(document).is_some();
    let incomplete = has_more || lacks_a_page(server, document);
    Some(Selection { server, pages, tools_missing, handshake, incomplete, rivals })
}

/// A client takes the first answer to its request, and a later list only when it has asked again.
fn choose(server: &Server, document: &Document, lists: &[List]) -> Option<usize> {
    let (mut open, mut answers, mut handshakes) = (HashSet::default(), HashSet::default(), HashSet::default());
    let mut is_first = true;
    let mut first_answers = HashSet::default();
    for part in &server.parts {
        match part.shape {
            Shape::Request { id: Some(id), .. } => drop(open.insert(id.clone())),
            Shape::Handshake(node, _) => {
                handshakes.insert(*node);
                is_first = true;
            }
            &Shape::List(node, Standing::Sent) if !handshakes.contains(&node) => {
                let id = document.node(node).parent().and_then(|response| response.get("id"));
                answers.extend(id.is_some_and(|id| open.remove(&id.to_compact())).then_some(node));
                first_answers.extend(std::mem::take(&mut is_first).then_some(node));
            }
            _ => {}
        }
    }
    let mut longest_with = HashMap::default();
    for (list, &(_, content)) in lists.iter().flat_map(|list| list.iter().map(move |page| (list, page))) {
        let length = longest_with.entry(content).or_insert(0);
        *length = list.len().max(*length);
    }
    let rank = |list: &List| {
        let first = list[0].0;
        let has_tools = list.iter().any(|(page, _)| page.tools(document).next().is_some());
        let is_excerpt = list.iter().all(|(_, content)| longest_with[content] > list.len());
        let is_asked = answers.contains(&first.node);
        let is_taken = (is_asked, has_tools, is_asked || first_answers.contains(&first.node));
        (has_tools || first.standing == Standing::Sent, first.standing, !is_excerpt, is_taken)
    };
    (0..lists.len()).max_by_key(|&index| rank(&lists[index]))
}

fn lists<'a>(server: &Server<'a>, document: &Document, best: Standing) -> Vec<List<'a>> {
    // Beside loose tools, one without a schema is a tool too.
    let counts = |page: &Page| {
        page.standing > Standing::Guess || best == Standing::Guess || (best == Standing::Loose && page.is_tool)
    };
    let pages: Vec<Page> =
        server.pages(|shape| matches!(shape, Shape::List(..) | Shape::Tool(..))).filter(counts).collect();
    let mut contents: HashMap<String, usize> = HashMap::default();
    let mut lists: Vec<List> = Vec::new();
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
        } else if (is_awaited && content != list[0].1) || (last.is_tool && page.is_tool) {
            list.push((page, content));
        } else {
            lists.push(vec![(page, content)]);
        }
    }
    lists
}

/// Whether a page was asked for with a cursor that no page of the paste gave.
fn lacks_a_page(server: &Server, document: &Document) -> bool {
    let pages = server.pages(|shape| matches!(shape, Shape::List(..)));
    let given: HashSet<&str> = pages.filter_map(|page| page.cursor(document)?.as_str()).collect();
    server.parts.iter().any(|part| {
        matches!(part.shape, Shape::Request { cursor: Some(cursor), .. } if !cursor.is_empty() && !given.contains(cursor.as_str()))
    })
}
