//! Reads instructions that were given in an input of their own.

use super::{refuse, scan::scan, shape::Shape, value::Value};
use crate::{Input, json::Builder, refusal::Refusal};

const STREAM_FIELDS: [&str; 5] = ["event:", "id:", "retry:", ":", "```"];

/// The instructions of a pasted handshake, which may have none, or else the text itself.
pub fn instructions_in(text: String) -> Result<Option<String>, Refusal> {
    let mut builder = Builder::new(Input::Instructions, text);
    let values = scan(&mut builder).values;
    let text = builder.document().text();
    let handshake = values.iter().rev().find_map(|value| {
        value
            .shapes
            .iter()
            .find_map(|shape| if let Shape::Handshake(node) = shape { Some((value, *node)) } else { None })
    });
    match handshake.filter(|_| is_transcript(text, &values)) {
        Some((Value { failure: Some(failure), .. }, _)) => Err(refuse(failure.clone(), &builder)),
        Some((_, node)) => Ok(builder.document().node(node).get_str("instructions").map(str::to_owned)),
        None => Ok(Some(text.to_owned())),
    }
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
    lines.all(|line| {
        matches!(line.trim(), "" | "\"" | "data:") || STREAM_FIELDS.iter().any(|field| line.starts_with(field))
    })
}
