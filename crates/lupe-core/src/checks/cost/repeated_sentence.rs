//! What holds for every tool needs saying once, in `instructions`.

use std::ops::Range;

use foldhash::HashMap;

use super::{
    FEWEST_REPEATED_BYTES, FEWEST_REPEATING_TOOLS,
    repeated_schema::{Repeats, is_dropped},
};
use crate::{
    catalog::Tool,
    checks::{Economy, Findings, Place, Rule, Severity},
    cost::{Cost, has_seam},
    fix::Plan,
    json::{
        Node,
        edit::{Change, Edit},
    },
    sort::Sort,
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("cost/repeated-sentence", Severity::Info, check).saving(Economy::ByHand);

/// In bytes. Shorter ones are labels, which each tool needs.
const SHORTEST: usize = 60;

struct Occurrence<'a> {
    tool: Tool<'a>,
    node: Node<'a>,
    range: Range<usize>,
}

fn check(subject: &Subject, findings: &mut Findings) {
    let cost = subject.analysis::<Cost>();
    for copies in repeats(subject) {
        let tools = copies.chunk_by(|a, b| a.tool.index == b.tool.index).count();
        if tools < FEWEST_REPEATING_TOOLS || (copies.len() - 1) * copies[0].range.len() < FEWEST_REPEATED_BYTES {
            continue;
        }
        let Occurrence { node, range, .. } = &copies[0];
        let sentence = &node.as_str().unwrap_or_default()[range.clone()];
        if !has_seam(sentence) {
            continue;
        }
        let mut finding = findings.at(Place::from(*node).mark(range.clone()));
        if finding.is_listed() {
            let further = copies[1..].chunk_by(|a, b| a.tool.index == b.tool.index);
            let saved: i64 = further.map(|own| cost.saving(own[0].tool, &cuts(own))).sum();
            finding.arg("sentence", sentence).arg("number", tools).saves(saved);
        }
    }
}

fn cuts(copies: &[Occurrence]) -> Vec<Edit> {
    let cut = |own: &[Occurrence]| Change::Cut(own.iter().map(|copy| copy.range.clone()).collect());
    copies.chunk_by(|a, b| a.node == b.node).map(|own| Edit { node: own[0].node.id(), change: cut(own) }).collect()
}

/// The copies of each sentence, in the order in which the sentences first occur.
fn repeats(subject: &Subject) -> Vec<Vec<Occurrence<'_>>> {
    let (catalog, plan) = (&subject.catalog, subject.analysis::<Plan>());
    let mut schemas: Vec<_> = subject.analysis::<Repeats>().copies().map(|edit| edit.node).collect();
    schemas.order();
    let in_repeated_schema = |node: Node| {
        let nearest = schemas[..schemas.partition_point(|&id| id <= node.id())].last();
        nearest.is_some_and(|&id| catalog.node(id).contains(node.id()))
    };
    let mut numbers = HashMap::default();
    let mut repeats: Vec<Vec<Occurrence>> = Vec::new();
    for tool in catalog.tools() {
        let described = [tool.node()].into_iter().chain(tool.input_subschemas().map(|schema| schema.node));
        for node in described.filter_map(|node| node.get("description")) {
            let text = node.as_str().unwrap_or_default();
            if text.len() < SHORTEST || in_repeated_schema(node) || is_dropped(&plan, tool, node) {
                continue;
            }
            for range in sentences(text).filter(|range| range.len() >= SHORTEST) {
                let number = *numbers.entry(&text[range.clone()]).or_insert(repeats.len());
                repeats.resize_with(numbers.len(), Vec::new);
                repeats[number].push(Occurrence { tool, node, range });
            }
        }
    }
    repeats
}

/// Each sentence or line, without the space around it.
fn sentences(text: &str) -> impl Iterator<Item = Range<usize>> {
    let bytes = text.as_bytes();
    // The last of the three bytes of "。" is 0x82.
    let stops = memchr::memchr3_iter(b'\n', b'.', 0x82, bytes).filter(|&at| match bytes[at] {
        b'.' => bytes.get(at + 1) == Some(&b' ') && ![b"e.g", b"i.e"].iter().any(|short| bytes[..at].ends_with(*short)),
        0x82 => bytes[..=at].ends_with("。".as_bytes()),
        _ => true,
    });
    stops.map(|at| at + 1).chain([text.len()]).scan(0, |start, end| {
        let rest = text[std::mem::replace(start, end)..end].trim_ascii_start();
        Some(end - rest.len()..end - rest.len() + rest.trim_ascii_end().len())
    })
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::RULE;
    use crate::checks::{cost::assert_saves, testing::assert_quiet};

    fn tools(number: usize, holders: usize, shared: &str) -> Value {
        let text = |i| format!("Gets \"item\" {i}. {}\nSee above.", if i < holders { shared } else { "" });
        (0..number).map(|i| json!({"name": "a", "description": text(i)})).collect()
    }

    #[test]
    fn flags_boilerplate_in_any_script() {
        for shared in [
            "Call this only after the user has logged in, e.g. with a key that was issued for this workspace.",
            "请先确认用户已经登录，并且当前工作区的密钥仍然有效，然后再调用这个工具。",
        ] {
            assert_saves(RULE, tools(15, 15, shared), tools(15, 1, shared));
        }
    }

    #[test]
    fn leaves_short_sentences_and_rare_ones() {
        assert_quiet(RULE, tools(80, 80, "Returns a JSON object."));
        assert_quiet(RULE, tools(9, 3, "Call this only after the user has logged in with a key for this workspace."));
    }
}
