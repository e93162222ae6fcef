//! Tells approval files from whatever else is pasted as approved.
//!
//! A damaged file must not pass as a plain tool list, since its decisions would be lost without a word. And a server
//! can print what it likes into a log or a stream, so a file found among other JSON counts for nothing.

use serde::de::IgnoredAny;

use super::{
    Approval, MARKER,
    read::{self, refuse},
};
use crate::{
    Input,
    catalog::Catalog,
    intake::{self, File},
    json::Node,
    messages::Message,
    refusal::Refusal,
};

/// A value with one of these members is what a server sent, whatever else it holds.
const FROM_A_SERVER: [&str; 6] = ["tools", "jsonrpc", "result", "error", "method", "id"];
/// Only an approval file has these, and a piece of one that holds a decision has one of them too.
const TRACES: [&str; 3] = ["\"lupeApproval\"", "\"rulesOff\"", "\"ignoredClients\""];

/// The servers of one approval file, or of several that follow each other. `None` for anything else.
pub fn files(bytes: &[u8]) -> Result<Option<Vec<(Approval, Catalog)>>, Refusal> {
    let Ok(text) = intake::read_text(Input::Approved, bytes) else { return Ok(None) };
    let has_traces = TRACES.iter().any(|trace| text.contains(trace)) && text.contains("\"catalog\"");
    if !has_traces && !text.contains(MARKER) {
        return Ok(None);
    }
    let (mut document, roots) = match as_one_array(&text) {
        Some(array) => {
            let File { document, root, .. } = intake::read_file(Input::Approved, array.as_bytes())?;
            let roots = document.node(root).items().map(Node::id).collect();
            (document, roots)
        }
        None => match intake::read_file(Input::Approved, bytes) {
            Ok(file) if is_approval(root(&file)) && stands_alone(root(&file)) => (file.document, vec![file.root]),
            Ok(file) if is_approval(root(&file)) => return Err(not_alone(root(&file))),
            _ if !has_traces => return Ok(None),
            Ok(file) if is_from_a_server(root(&file)) && stands_alone(root(&file)) => return Ok(None),
            Ok(file) => return Err(refuse(root(&file), "approval-damaged", Message::new("approval-fragment"))),
            Err(refusal) => {
                let message = Message::new("approval-unreadable").arg("cause", refusal.message);
                return Err(Refusal { message, belongs_in: None, ..refusal });
            }
        },
    };
    roots.iter().for_each(|&root| document.detach(root));
    let nodes = roots.iter().map(|&root| document.node(root));
    let Some(first) = nodes.clone().find(|&root| is_approval(root)) else { return Ok(None) };
    if !nodes.clone().all(is_approval) {
        return Err(not_alone(first));
    }
    read::servers(document, &roots).map(Some)
}

fn root(file: &File) -> Node<'_> {
    file.document.node(file.root)
}

/// If the text is several plain JSON values: an array of them, in which each is on the line that it was on.
fn as_one_array(text: &str) -> Option<String> {
    let (mut array, mut rest, mut count) = (String::from("["), text, 0);
    loop {
        // Files that were joined keep their byte order marks.
        let value = rest.trim_start_matches(|c: char| c.is_ascii_whitespace() || c == '\u{FEFF}');
        let mut stream = serde_json::Deserializer::from_str(value).into_iter::<IgnoredAny>();
        let Some(parsed) = stream.next() else { return (count > 1).then(|| array + "]") };
        parsed.ok()?;
        array.extend([if count > 0 { "," } else { "" }, &rest[..rest.len() - value.len()].replace('\u{FEFF}', "")]);
        array += &value[..stream.byte_offset()];
        (rest, count) = (&value[stream.byte_offset()..], count + 1);
    }
}

fn is_from_a_server(root: Node) -> bool {
    root.is_array() || FROM_A_SERVER.iter().any(|key| root.get(key).is_some())
}

/// Also one that has lost its marker, so that the loss is reported.
fn is_approval(root: Node) -> bool {
    let is_entry =
        |node: Node| node.get("catalog").is_some() && node.get("fingerprint").or(node.get("decisions")).is_some();
    let has_entries = is_entry(root) || root.get("servers").into_iter().flat_map(Node::items).any(is_entry);
    !is_from_a_server(root) && (root.get(MARKER).is_some() || has_entries)
}

fn stands_alone(root: Node) -> bool {
    let (text, span) = (root.document().text(), root.span());
    let around = [text.get(..span.start), text.get(span.end..)];
    around.iter().all(|part| part.is_some_and(|part| !part.contains(['{', '['])))
}

fn not_alone(root: Node) -> Refusal {
    refuse(root, "approval-not-alone", Message::new("approval-not-alone"))
}
