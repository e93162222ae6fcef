//! Reads a text that is meant to be one JSON value.

use std::ops::Range;

use super::{
    Repair, cuts, notation,
    parse::{Notes, Parser, Unescaped},
    problem::{Expected, Failure, Problem},
    scan::{Start, next_start},
};
use crate::{
    json::{Builder, NodeId, Slice},
    sort::Sort,
};

pub fn read(builder: &mut Builder) -> Result<(NodeId, Notes), Failure> {
    let (root, notes) = builder.with_text(|text, builder| value_in(text, Slice::of_text(0..text.len()), builder))?;
    let node = builder.document().node(root);
    if !node.as_str().is_some_and(|content| content.trim_start().starts_with('{')) {
        return Ok((root, notes));
    }
    let start = node.span().start;
    let text = builder.document().text();
    let Some(&quote @ (b'"' | b'\'')) = text.as_bytes().get(start) else { return Ok((root, notes)) };
    let inner = Unescaped::read(text, start + 1, |byte| byte == quote);
    let (checkpoint, whole) = (builder.checkpoint(), builder.intern(&inner.text));
    let (root, _) =
        value_in(&inner.text, whole, builder).map_err(|failure| failure.problem.at(inner.place(failure.at)))?;
    builder.relocate(checkpoint, |offset| inner.place(offset));
    Ok((root, Notes { repairs: vec![(Repair::Quotes, start)], ..notes }))
}

fn value_in(text: &str, whole: Slice, builder: &mut Builder) -> Result<(NodeId, Notes), Failure> {
    let checkpoint = builder.checkpoint();
    let mut parser = Parser::new(text, whole, builder, 0);
    let outcome = parser.skip_gap().and_then(|()| parser.root()).and_then(|()| parser.skip_gap());
    let (is_all, notes) = (outcome.is_ok() && parser.at == text.len(), parser.notes);
    if let Some(root) = builder.first_since(checkpoint).filter(|_| is_all) {
        return Ok((root, notes));
    }
    builder.roll_back(checkpoint);
    notation::foreign(text).map_or_else(|| among_text(text, whole, builder), Err)
}

/// The one object in prose or a fence. A small one beside it is taken for part of the prose.
fn among_text(text: &str, whole: Slice, builder: &mut Builder) -> Result<(NodeId, Notes), Failure> {
    let mut at = 0;
    let mut candidates: Vec<(Range<usize>, NodeId, Notes)> = Vec::new();
    while let Some((start, how)) = next_start(text, at) {
        at = start + 1;
        if !matches!(how, Start::Value) || !text[start..].starts_with(['{', '[']) {
            continue;
        }
        let checkpoint = builder.checkpoint();
        let mut parser = Parser::new(text, whole, builder, start);
        let (outcome, notes) = (parser.root(), parser.notes);
        at = parser.at.max(at);
        let is_broken_file = outcome.as_ref().is_err_and(|failure| {
            let is_first = text[..start].trim_end().is_empty() || text[..start].trim_end().ends_with("```json");
            failure.problem.is_limit()
                || (text[start..].starts_with('{') && (is_first || text[start..at].contains('"')))
        });
        let is_among_largest = candidates.len() < 2 || at - start > candidates[0].0.len();
        match (outcome, builder.first_since(checkpoint)) {
            (Err(failure), _) if is_broken_file => return Err(failure),
            (Ok(()), Some(root)) if text[start..].starts_with('{') && is_among_largest => {
                candidates.push((start..at, root, notes));
                candidates.order_by_key(|(span, ..)| span.len());
                candidates.drain(..candidates.len().saturating_sub(2));
            }
            _ => builder.roll_back(checkpoint),
        }
    }
    let Some((span, root, mut notes)) = candidates.pop() else { return Err(Problem::NoJson.at(0)) };
    let (before, after) = (text[..span.start].trim_end(), &text[span.end..]);
    if before.ends_with("\":") || before.ends_with(['[', ',']) {
        return Err(Problem::StartMissing.at(0));
    }
    if cuts::closes_more(after) || after.trim_start().trim_start_matches(',').trim_start().starts_with('"') {
        return Err(Problem::Syntax(Expected::End).at(text.len() - after.trim_start().len()));
    }
    if let Some((other, ..)) = candidates.last().filter(|(other, ..)| other.len() * 2 > span.len()) {
        return Err(Problem::SeveralValues.at(other.start.max(span.start)));
    }
    notes.repair(Repair::Surroundings, if before.is_empty() { text.len() - after.trim_start().len() } else { 0 });
    Ok((root, notes))
}
