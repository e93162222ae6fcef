//! Decides whether the values of a paste can be trusted to be whole, and why there is no list.

use super::{
    cuts,
    notation::{foreign, is_address, not_json},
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
        return only_items(scan, text).ok_or_else(|| why_no_list(scan, text));
    };
    if best <= Standing::Loose && is_mostly_text(scan, text, best) {
        return Err(not_json(text).unwrap_or(Problem::TextListing.at(0)));
    }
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

/// Prompts or resources without a tool list are read, unless something shows that the list was lost.
fn only_items(scan: &Scan, text: &str) -> Option<Standing> {
    let is_sound = scan.stray_key.is_none()
        && http_error(text).is_none()
        && scan.values.iter().all(|value| value.failure.is_none());
    let is_telling =
        |value| mistake(value).is_some_and(|(rank, problem)| rank < TELLING && !is_unknown_method(&problem));
    let mut shapes = scan.values.iter().flat_map(|value| &value.shapes);
    let has_items = shapes.any(|shape| matches!(shape, Shape::Items(..)));
    (has_items && is_sound && !scan.values.iter().any(is_telling)).then_some(Standing::Listed)
}

/// What a server without tools answers to `tools/list`.
fn is_unknown_method(problem: &Problem) -> bool {
    matches!(problem, Problem::ErrorResponse(said) if said.contains("Method not found"))
}

/// A lone tool or a list of names amid much text is an example in a description, and the text is the listing.
fn is_mostly_text(scan: &Scan, text: &str, best: Standing) -> bool {
    let weight = |text: &str| text.bytes().filter(|byte| !byte.is_ascii_whitespace()).count();
    let json: usize = scan.values.iter().filter_map(|value| text.get(value.span.clone())).map(weight).sum();
    let prose = weight(text).saturating_sub(json);
    let mut tools = scan.values.iter().filter(|value| value.standing().is_some());
    let is_whole = tools.clone().all(|value| value.failure.is_none());
    let is_fenced = tools.all(|value| cuts::is_fenced(&text[value.span.end..]));
    let (line, paragraph) = (20, 120);
    is_whole
        && match (best, is_fenced) {
            (Standing::Guess, false) => prose > paragraph || prose > json.max(line),
            (Standing::Guess, true) | (_, false) => prose > json.max(paragraph),
            (_, true) => prose > (3 * json).max(paragraph),
        }
}

/// What a value says about the missing list, the most telling first.
fn mistake(value: &Value) -> Option<(u8, Problem)> {
    let ranked = value.shapes.iter().filter_map(|shape| match shape {
        Shape::Mistake(problem @ Problem::ToolsNotAList(_)) => Some((0, problem.clone())),
        Shape::Mistake(problem @ Problem::ErrorResponse(_)) => Some((1, problem.clone())),
        Shape::Mistake(Problem::NoTools) => Some((5, Problem::NoTools)),
        Shape::Mistake(Problem::RequestOnly) => Some((6, Problem::RequestOnly)),
        Shape::Mistake(problem) => Some((2, problem.clone())),
        Shape::Handshake(..) => Some((4, Problem::HandshakeOnly)),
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
        .or_else(|| not_json(text).filter(|failure| !is_elided || failure.problem != Problem::OtherNotation))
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

fn no_json(text: &str) -> Failure {
    let text = text.trim_end();
    let is_opening = text.trim_start().starts_with(['{', '[']) && !text.contains(['}', ']']);
    match () {
        () if is_opening => Problem::Truncated.at(text.len()),
        () if is_address(text.trim_start()) => Problem::Address.at(0),
        () => Problem::NoJson.at(0),
    }
}
