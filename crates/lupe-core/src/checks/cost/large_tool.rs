//! One tool can take as much as a whole ordinary catalog.

use crate::{
    checks::{Economy, Exhibit, Findings, Place, Rule, Severity},
    cost::{Cost, peers},
    messages::Message,
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("cost/large-tool", Severity::Warning, check).saving(Economy::ByHand);

fn check(subject: &Subject, findings: &mut Findings) {
    let cost = subject.analysis::<Cost>();
    for tool in subject.catalog.tools() {
        let tokens = u64::from(cost.of_tool(tool));
        if tokens <= peers::LARGE_TOOL {
            continue;
        }
        let mut finding = findings.at(tool.name_node());
        finding.arg("tokens", tokens).arg("median", peers::MEDIAN_TOOL);
        finding.arg("target", peers::ROOMY_TOOL).saves(tokens - peers::ROOMY_TOOL);
        if finding.is_listed()
            && let Some(piece) = cost.pieces(tool, 1).pop()
        {
            let label = Message::new("cost-longest-piece").arg("piece", piece.label).arg("tokens", piece.tokens);
            finding.exhibit(label, Exhibit::Place(Place::from(piece.node)));
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::RULE;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn flags_an_outlier() {
        assert_flags(RULE, json!({"name": "a", "description": "word ".repeat(1_400)}), "/tools/0/name");
    }

    #[test]
    fn leaves_a_thorough_tool_and_what_is_not_counted() {
        let long = Value::from("word ".repeat(1_000));
        assert_quiet(RULE, json!({"name": "a", "description": long, "outputSchema": {"description": long}}));
    }
}
