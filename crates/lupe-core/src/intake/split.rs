//! Tells the servers of a paste apart: by the entries of a file, by a log's tags, or by their handshakes.

use foldhash::{HashMap, HashSet};

use super::{
    scan::Scan,
    shape::{Shape, Standing, cursor, is_listed_server, is_tool, list_in, server_info},
    value::Value,
};
use crate::{
    json::{Document, Node, NodeId},
    sort::Sort,
};

/// The members by which an entry of a file names its server.
const NAME_KEYS: [&str; 5] = ["name", "server", "serverName", "server_name", "server_label"];

#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub shape: &'a Shape,
    pub value: &'a Value,
}

/// What the paste holds of one server, in order.
#[derive(Default)]
pub struct Server<'a> {
    /// The name under which a file or a log lists it.
    pub key: Option<String>,
    pub parts: Vec<Part<'a>>,
    /// The parts of servers that have no list, and so no catalog of their own.
    pub strays: Vec<Part<'a>>,
    /// The offsets of a file's entries that have no list.
    pub unanswered: Vec<usize>,
    /// As it names itself.
    name: Option<String>,
    has_handshake: bool,
    has_list: bool,
    /// A file says that it is a server of its own.
    is_entry: bool,
}

#[derive(PartialEq, Eq, Hash)]
enum Owner<'a> {
    Entry(NodeId),
    Tag(&'a str),
}

/// Each server has a list, of tools or else of prompts or resources. `best` is the surest standing in `scan`.
pub fn split<'a>(scan: &'a Scan, document: &Document, best: Standing) -> Vec<Server<'a>> {
    let mut servers: Vec<Server> = Vec::new();
    let (mut owned, mut current, mut unanswered) = (HashMap::default(), None, Vec::new());
    for value in &scan.values {
        let entries = entries(value, document, best);
        unanswered.extend(without_list(&entries, document));
        let tag = log_tag(document.text(), value.span.start);
        for shape in in_order(value) {
            let (part, node) = (Part { shape, value }, shape.node().map(|id| document.node(id)));
            let entry = node.into_iter().flat_map(ancestors).find_map(|holder| entries.get_key_value(&holder.id()));
            let owner =
                entry.map(|(&id, key)| (Owner::Entry(id), *key)).or(tag.map(|tag| (Owner::Tag(tag), Some(tag))));
            let mut add = |server| {
                servers.push(server);
                servers.len() - 1
            };
            let index = match owner {
                Some((owner, key)) => *owned.entry(owner).or_insert_with(|| {
                    add(Server { key: key.map(str::to_owned), is_entry: true, ..Server::default() })
                }),
                None => {
                    let goes_on = current.filter(|&index: &usize| !servers[index].ends_before(part, node));
                    *current.insert(goes_on.unwrap_or_else(|| {
                        servers.push(Server::default());
                        servers.len() - 1
                    }))
                }
            };
            servers[index].add(part, node, best);
        }
    }
    let mut servers = merge_restarts(servers, document);
    servers.iter_mut().take(1).for_each(|first| first.unanswered.append(&mut unanswered));
    servers
}

impl<'a> Server<'a> {
    /// Whether the part opens another server's answers.
    fn ends_before(&self, part: Part, node: Option<Node>) -> bool {
        let is_named = self.has_handshake || self.name.is_some() || self.key.is_some();
        let is_in_new_value = self.parts.last().is_none_or(|last| !std::ptr::eq(last.value, part.value));
        let opens = match part.shape {
            Shape::Handshake(..) => part.value.failure.is_none(),
            Shape::List(_, Standing::Listed) => {
                is_in_new_value && node.is_some_and(|node| own_name(node).or(listed_name(node)).is_some())
            }
            _ => false,
        };
        let awaits_page = self.parts.last().zip(node).is_some_and(|(last, node)| {
            matches!((last.shape, part.shape), (&Shape::List(id, _), Shape::List(..)) if cursor(node.document().node(id)).is_some())
        });
        opens && self.has_list && is_named && !awaits_page
    }

    fn add(&mut self, part: Part<'a>, node: Option<Node>, best: Standing) {
        self.parts.push(part);
        let Some(node) = node.filter(|_| part.value.failure.is_none()) else { return };
        match *part.shape {
            Shape::Handshake(..) => {
                self.has_handshake = true;
                self.name = own_name(node).map(str::to_owned).or(self.name.take());
            }
            Shape::List(_, standing) | Shape::Tool(_, standing) if standing > Standing::Guess || best == standing => {
                self.has_list = true;
                self.name = self.name.take().or_else(|| own_name(node).map(str::to_owned));
                if standing == Standing::Listed && self.key.is_none() {
                    self.key = listed_name(node).map(str::to_owned);
                }
            }
            Shape::Items(..) => self.has_list = true,
            _ => {}
        }
    }

    fn tool_names<'d>(&self, document: &'d Document) -> Vec<&'d str> {
        let lists = self.parts.iter().filter_map(|part| match *part.shape {
            Shape::List(id, _) => Some(list_in(document.node(id)).unwrap_or(document.node(id))),
            _ => None,
        });
        lists.flat_map(Node::items).filter_map(|tool| tool.get_str("name")).collect()
    }
}

/// A log shows a server once for each start. Two servers may share a name, but then hardly a tool.
fn merge_restarts<'a>(runs: Vec<Server<'a>>, document: &Document) -> Vec<Server<'a>> {
    let (mut servers, mut strays) = (Vec::<Server>::new(), Vec::new());
    let mut known: HashMap<Option<String>, HashMap<Option<&str>, usize>> = HashMap::default();
    let is_alone = runs.len() == 1;
    for run in runs {
        let by_tool = known.entry(run.key.clone().or_else(|| run.name.clone())).or_default();
        let tools = if is_alone || run.is_entry { Vec::new() } else { run.tool_names(document) };
        let signs = tools.iter().copied().map(Some).chain(tools.is_empty().then_some(None));
        let earlier = signs.filter(|_| !run.is_entry).find_map(|tool| by_tool.get(&tool).copied());
        let index = earlier.unwrap_or(servers.len());
        if !run.is_entry && (earlier.is_some() || run.has_list) {
            by_tool.extend(tools.into_iter().map(Some).chain([None]).map(|tool| (tool, index)));
        }
        match earlier {
            Some(index) => servers[index].parts.extend(run.parts),
            None if run.has_list => servers.push(run),
            None => strays.extend(run.parts),
        }
    }
    servers.iter_mut().take(1).for_each(|first| first.strays.append(&mut strays));
    servers
}

/// A value that has one list and its handshake may have them in either order.
fn in_order(value: &Value) -> Vec<&Shape> {
    let mut shapes: Vec<_> = value.shapes.iter().collect();
    if shapes.iter().filter(|shape| matches!(shape, Shape::List(..))).count() == 1 {
        shapes.order_by_key(|shape| !matches!(shape, Shape::Handshake(..)));
    }
    shapes
}

fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(Some(node), |node| node.parent())
}

fn own_name(result: Node<'_>) -> Option<&str> {
    server_info(result)?.get_str("name")
}

fn listed_name(entry: Node<'_>) -> Option<&str> {
    NAME_KEYS.iter().find_map(|key| entry.get_str(key)).filter(|_| !is_tool(entry, false))
}

/// The nodes of a file that each hold one server, with its name there.
fn entries<'d>(value: &Value, document: &'d Document, best: Standing) -> HashMap<NodeId, Option<&'d str>> {
    let lists = value.shapes.iter().filter_map(|shape| match *shape {
        Shape::List(id, standing) | Shape::Items(id, standing) if standing >= Standing::Listed => {
            Some((document.node(id), standing, matches!(shape, Shape::List(..))))
        }
        _ => None,
    });
    let (mut bearing, mut branches) = (HashSet::default(), HashMap::<NodeId, usize>::default());
    for (list, ..) in lists.clone().filter(|&(list, _, has_tools)| has_tools && list.parent().is_some()) {
        for node in ancestors(list).take_while(|node| bearing.insert(node.id())) {
            node.parent().into_iter().for_each(|parent| *branches.entry(parent.id()).or_default() += 1);
        }
    }
    // The keys of saved pages name no servers.
    let is_paged = lists.clone().any(|(list, ..)| cursor(list).is_some());
    let entry = |node: Node<'d>| {
        let has_siblings = branches.get(&node.parent()?.id()).is_some_and(|&lists| lists > 1);
        let name = listed_name(node).or(node.key().filter(|_| !is_paged));
        (is_listed_server(node) || (has_siblings && name.is_some())).then(|| (node.id(), name.or(node.key())))
    };
    let entry_of = |(list, standing, _): (Node<'d>, Standing, bool)| match standing {
        // Among a server's answers, an approval file is only something that the server printed.
        Standing::Approved => list.parent().filter(|_| best == standing).map(|file| (file.id(), listed_name(file))),
        _ => ancestors(list).find_map(entry),
    };
    lists.filter_map(entry_of).collect()
}

fn without_list(entries: &HashMap<NodeId, Option<&str>>, document: &Document) -> Vec<usize> {
    let listed = entries.keys().map(|&id| document.node(id)).filter(|&entry| is_listed_server(entry));
    let files: HashSet<NodeId> = listed.filter_map(|entry| Some(entry.parent()?.id())).collect();
    let all = files.into_iter().flat_map(|id| document.node(id).children());
    all.filter(|entry| !entries.contains_key(&entry.id())).map(Node::key_offset).collect()
}

/// Claude Desktop logs all servers into one file: `… [files] [info] Message from server: {…}`.
fn log_tag(text: &str, start: usize) -> Option<&str> {
    let before = text.get(text.ceil_char_boundary(start.saturating_sub(200))..start)?.trim_end_matches(' ');
    let before = before.strip_suffix("server:").or(before.strip_suffix("client:"))?;
    let (_, tag) = before.strip_suffix("] [info] Message from ")?.rsplit_once('[')?;
    Some(tag)
}
