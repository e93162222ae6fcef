//! Tools cannot share a schema, so one that is copied into many is paid for in each.

use foldhash::HashMap;

use super::{FEWEST_REPEATED_BYTES, FEWEST_REPEATING_TOOLS};
use crate::{
    catalog::{Position, Tool},
    checks::{Economy, Findings, Place, Rule, Severity},
    cost::{Cost, has_seam},
    fix::Plan,
    json::{
        Node,
        edit::{Change, Edit},
    },
    subject::{Analysis, Subject},
};

pub const RULE: Rule = Rule::per_catalog("cost/repeated-schema", Severity::Info, check).saving(Economy::ByHand);

/// A parameter with one plain sentence is shorter, and should be the same wherever it occurs.
const SHORTEST: usize = 250;
/// Deeper schemas are compared only as part of those around them, which keeps the work linear.
const DEEPEST: u8 = 3;

/// The copies of each schema that is worth a finding: a tool's index and the edit that removes its copy.
pub(super) struct Repeats(Vec<Vec<(usize, Edit)>>);

impl Analysis for Repeats {
    fn of(subject: &Subject) -> Self {
        let (cost, plan) = (subject.analysis::<Cost>(), subject.analysis::<Plan>());
        let mut numbers = HashMap::default();
        let mut found = Vec::new();
        let mut counts = Vec::new();
        for tool in subject.catalog.tools() {
            for (node, text) in candidates(tool, &cost).filter(|(node, _)| !is_dropped(&plan, tool, *node)) {
                let number = *numbers.entry(text).or_insert(counts.len());
                counts.resize(numbers.len(), (0, text.len()));
                counts[number].0 += 1;
                found.push((tool.index, node, number));
            }
        }
        let is_worth = |copies: usize, bytes: usize| {
            copies >= FEWEST_REPEATING_TOOLS && (copies - 1) * bytes >= FEWEST_REPEATED_BYTES
        };
        let mut groups = vec![Vec::new(); counts.len()];
        let mut outer: Option<Node> = None;
        for (tool, node, number) in found {
            let (copies, bytes) = counts[number];
            if is_worth(copies, bytes) && !outer.is_some_and(|outer| outer.contains(node.id())) {
                outer = Some(node);
                groups[number].push((tool, Edit::drop(node)));
            }
        }
        let groups = groups.into_iter().zip(counts);
        let kept = groups.filter(|(copies, (_, bytes))| is_worth(copies.chunk_by(|a, b| a.0 == b.0).count(), *bytes));
        Self(kept.map(|(copies, _)| copies).collect())
    }
}

impl Repeats {
    pub fn copies(&self) -> impl Iterator<Item = &Edit> {
        self.0.iter().flatten().map(|(_, edit)| edit)
    }
}

fn candidates<'a>(tool: Tool<'a>, cost: &'a Cost) -> impl Iterator<Item = (Node<'a>, &'a str)> {
    let named = tool.input_subschemas().filter(|schema| match schema.position {
        Position::Property => schema.depth <= DEEPEST,
        Position::Definition => schema.parent().is_some_and(|parent| !parent.in_definition),
        _ => false,
    });
    named
        .filter_map(move |schema| Some((schema.node, cost.text_of(tool, schema.node)?)))
        .filter(|(_, text)| text.len() >= SHORTEST && has_seam(text))
}

/// What is unused is reported as that.
pub(super) fn is_dropped(plan: &Plan, tool: Tool, node: Node) -> bool {
    let fixes = plan.of_tool(tool);
    let nearest = fixes[..fixes.partition_point(|fix| fix.edit.node <= node.id())].last().map(|fix| &fix.edit);
    nearest.is_some_and(|edit| matches!(edit.change, Change::Drop) && tool.catalog.node(edit.node).contains(node.id()))
}

fn check(subject: &Subject, findings: &mut Findings) {
    let (catalog, cost) = (&subject.catalog, subject.analysis::<Cost>());
    for copies in &subject.analysis::<Repeats>().0 {
        let first = catalog.node(copies[0].1.node);
        let mut finding = findings.at(Place::key(first));
        if finding.is_listed() {
            let further = copies[1..].chunk_by(|a, b| a.0 == b.0);
            let saved = further.map(|own| cost.saving(catalog.tool(own[0].0), own.iter().map(|(_, edit)| edit)));
            finding.arg("name", first.key().unwrap_or_default()).saves(saved.sum::<i64>());
            finding.arg("number", copies.chunk_by(|a, b| a.0 == b.0).count());
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::RULE;
    use crate::checks::{cost::assert_saves, testing::assert_quiet};

    fn tools(number: usize, holders: usize, key: &str, shared: Value) -> Value {
        let members = |i| if i < holders { json!({"id": {}, "style": shared}) } else { json!({"id": {}}) };
        (0..number).map(|i| json!({"name": "a", "inputSchema": {"type": "object", key: members(i)}})).collect()
    }

    fn style() -> Value {
        json!({"properties": {"colour": {"description": "How it is drawn. ".repeat(30)}}})
    }

    #[test]
    fn flags_the_outermost_repeat_once() {
        assert_saves(RULE, tools(4, 4, "properties", style()), tools(4, 1, "properties", style()));
    }

    #[test]
    fn leaves_short_parameters_pairs_and_unused_definitions() {
        assert_quiet(RULE, tools(50, 50, "properties", json!({"type": "string", "description": "The owner"})));
        assert_quiet(RULE, tools(2, 2, "properties", style()));
        assert_quiet(RULE, tools(4, 4, "$defs", style()));
    }
}
