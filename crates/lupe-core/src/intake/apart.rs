//! Reads instructions that were given in an input of their own.

use std::rc::Rc;

use super::{
    problem::{Failure, Problem},
    read_text, refuse,
    scan::scan,
    shape::{Shape, Standing},
    value::Value,
};
use crate::{
    Input,
    json::{Builder, Document, NodeId},
    refusal::Refusal,
};

/// How the lines around a message begin: an event stream's fields, a fence, a comment.
const FRAMING: [&str; 6] = ["event:", "id:", "retry:", ":", "```", "//"];
const MESSAGE_KEYS: [&str; 3] = ["jsonrpc", "protocolVersion", "capabilities"];

/// What the input says of the instructions. A pasted handshake may say that there are none.
pub struct Apart {
    pub text: Option<String>,
    /// Where they stand, if the input is a handshake.
    pub place: Option<Rc<(Document, NodeId)>>,
}

/// The instructions of a pasted handshake, or else the text itself. `None` if the input is blank.
pub fn read_instructions(bytes: &[u8]) -> Result<Option<Apart>, Refusal> {
    let mut builder = Builder::new(Input::Instructions, read_text(Input::Instructions, bytes)?);
    let values = scan(&mut builder).values;
    let (document, text) = (builder.document(), builder.document().text());
    let messages = if is_transcript(text, &values) { values.as_slice() } else { &[] };
    let holder = messages.iter().rev().find_map(|value| {
        value.shapes.iter().find_map(|shape| match *shape {
            Shape::Handshake(node, _) => Some((value, node)),
            Shape::List(node, _) if document.node(node).get("instructions").is_some() => Some((value, node)),
            _ => None,
        })
    });
    let failure = match holder {
        Some((value, _)) => value.failure.clone(),
        None => messages.iter().rev().find_map(|value| mistake(value, text)),
    };
    match (failure, holder) {
        (Some(failure), _) => Err(refuse(failure, &builder)),
        (_, Some((_, holder))) => {
            let member = document.node(holder).get("instructions");
            let (text, node) = (member.and_then(|member| member.as_str()), member.map_or(holder, |member| member.id()));
            Ok(Some(Apart { text: text.map(str::to_owned), place: Some(Rc::new((builder.finish(), node))) }))
        }
        // A paste box turns CRLF into LF, and the same text from a file must not count as a change.
        _ => Ok((!text.trim().is_empty()).then(|| Apart { text: Some(text.replace("\r\n", "\n")), place: None })),
    }
}

/// Instructions may be JSON too, so only what is plainly a message or a file of another kind is a mistake.
fn mistake(value: &Value, text: &str) -> Option<Failure> {
    let is_message = || MESSAGE_KEYS.iter().any(|key| text.contains(key));
    let problem = value.shapes.iter().find_map(|shape| match shape {
        Shape::List(_, standing) if *standing >= Standing::Listed => Some(Problem::ToolsOnly),
        Shape::Mistake(problem @ (Problem::ErrorResponse(_) | Problem::ClientConfig(_) | Problem::RequestOnly)) => {
            Some(problem.clone())
        }
        _ => None,
    });
    problem.map(|problem| problem.at(value.span.start)).or_else(|| value.failure.clone().filter(|_| is_message()))
}

/// Prose that quotes a handshake is still the instructions, and must not vanish behind the quotation.
fn is_transcript(text: &str, values: &[Value]) -> bool {
    let start = text.trim_start();
    let is_dated = start.trim_start_matches('[').bytes().take_while(u8::is_ascii_digit).count() == 4;
    if is_dated || start.starts_with("HTTP/") || (start.starts_with('*') && text.contains("\n< HTTP/")) {
        return true;
    }
    let ends = std::iter::once(0).chain(values.iter().map(|value| value.span.end));
    let starts = values.iter().map(|value| value.span.start).chain([text.len()]);
    let mut lines = ends.zip(starts).flat_map(|(end, start)| text.get(end..start).unwrap_or_default().lines());
    lines.all(|line| matches!(line.trim(), "" | "\"" | "data:") || FRAMING.iter().any(|start| line.starts_with(start)))
}
