//! Decides whether the values of a paste can be trusted to be whole, and why there is no list.

use super::{
    problem::{Failure, Problem},
    scan::Scan,
    shape::{Shape, Standing},
    value::Value,
};

/// The standing of what is to be audited, unless anything shows that tools were lost.
pub fn judge(scan: &Scan, text: &str) -> Result<Standing, Failure> {
    let failures = || scan.values.iter().filter_map(|value| value.failure.as_ref());
    if let Some(failure) = failures().find(|failure| failure.problem.is_limit()) {
        return Err(failure.clone());
    }
    let best = scan.values.iter().filter_map(Value::standing).max();
    let is_explained = || scan.values.iter().any(|value| mistake(value).is_some());
    let Some(best) = best.filter(|&best| best > Standing::Guess || !is_explained()) else {
        return Err(why_no_list(scan, text));
    };
    let mut earlier_failure = None;
    for value in &scan.values {
        if let Some(own) = value.standing().filter(|&own| own > Standing::Guess || best == Standing::Guess) {
            let is_piece = value.is_overclosed || value.is_continuation;
            match (&value.failure, earlier_failure) {
                (Some(failure), None) | (None, Some(failure)) if is_piece => return Err(failure.clone()),
                (Some(failure), _) => return Err(failure.clone()),
                _ if is_piece && own <= Standing::Loose => return Err(Problem::StartMissing.at(value.span.start)),
                _ => {}
            }
        }
        earlier_failure = value.failure.as_ref().or(earlier_failure);
    }
    if best <= Standing::Loose {
        // Nothing says where loose tools begin and end, so any debris beside them may be another.
        let debris = failures().next().cloned().or(scan.stray_key.map(|at| Problem::StartMissing.at(at)));
        debris.map_or(Ok(()), Err)?;
    }
    Ok(best)
}

/// What a value says about the missing list, the most telling first.
fn mistake(value: &Value) -> Option<(u8, Problem)> {
    let ranked = value.shapes.iter().filter_map(|shape| match shape {
        Shape::Mistake(problem @ Problem::ToolsNotAList(_)) => Some((0, problem.clone())),
        Shape::Mistake(problem @ Problem::ErrorResponse(_)) => Some((1, problem.clone())),
        Shape::Mistake(Problem::NoTools) => Some((5, Problem::NoTools)),
        Shape::Mistake(Problem::RequestOnly) => Some((6, Problem::RequestOnly)),
        Shape::Mistake(problem) => Some((2, problem.clone())),
        Shape::Handshake(_) => Some((4, Problem::HandshakeOnly)),
        _ => None,
    });
    ranked.min_by_key(|&(rank, _)| rank)
}

/// Mistakes of a lower rank explain more than a broken value or an HTTP status does.
const TELLING: u8 = 3;

fn why_no_list(scan: &Scan, text: &str) -> Failure {
    let mistakes = scan.values.iter().filter_map(|value| Some((mistake(value)?, value.span.start)));
    let best = mistakes.min_by_key(|&((rank, _), _)| rank);
    let is_telling = best.as_ref().is_some_and(|&((rank, _), _)| rank < TELLING);
    let best = best.map(|((_, problem), at)| problem.at(at));
    let mut failures = scan.values.iter().filter_map(|value| value.failure.as_ref());
    let is_elided = failures.any(|failure| failure.problem == Problem::Elided);
    (best.clone().filter(|_| is_telling))
        .or_else(|| http_error(text))
        .or_else(|| other_notation(text).filter(|_| !is_elided))
        .or_else(|| scan.stray_key.map(|at| Problem::StartMissing.at(at)))
        .or_else(|| foreign(text))
        .or_else(|| scan.values.iter().find_map(|value| value.failure.clone()))
        .or(best)
        .unwrap_or_else(|| if scan.saw_json { Problem::NoTools.at(0) } else { no_json(text) })
}

fn http_error(text: &str) -> Option<Failure> {
    text.rmatch_indices("HTTP/").find_map(|(at, _)| {
        let after_version = text[at + 5..].trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        let status = after_version.strip_prefix(' ')?.get(..3)?.parse().ok()?;
        (300..600).contains(&status).then(|| Problem::HttpStatus(status).at(at))
    })
}

/// How a tool's schema starts in YAML, Java, Go, escaped HTML and PowerShell, and how rich text starts.
const OTHER_NOTATIONS: [&str; 9] = [
    "inputSchema:\n",
    "inputSchema:\r",
    "inputSchema=JsonSchema[",
    "inputSchema={type=",
    "InputSchema:",
    "&quot;inputSchema",
    "@{tools=",
    "@{name=",
    "{\\rtf1",
];

fn other_notation(text: &str) -> Option<Failure> {
    OTHER_NOTATIONS.iter().find_map(|sign| text.find(sign)).map(|at| Problem::OtherNotation.at(at))
}

/// A text that is plainly of another kind, whatever braces it holds.
pub fn foreign(text: &str) -> Option<Failure> {
    let head = text[..text.floor_char_boundary(2048)].to_ascii_lowercase();
    if head.contains('\0') {
        Some(Problem::Binary.at(0))
    } else if let Some(at) = head.find("<!doctype html").or_else(|| head.find("<html")) {
        Some(Problem::WebPage.at(at))
    } else {
        text.find("[mcp_servers").map(|at| Problem::ClientConfig.at(at))
    }
}

fn no_json(text: &str) -> Failure {
    let text = text.trim_end();
    let is_opening = text.trim_start().starts_with(['{', '[']) && !text.contains(['}', ']']);
    if is_opening { Problem::Truncated.at(text.len()) } else { Problem::NoJson.at(0) }
}
