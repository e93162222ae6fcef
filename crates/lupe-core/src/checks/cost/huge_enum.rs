//! A long list of values is read in every conversation, and used in few.

use crate::{
    checks::{Economy, Findings, Place, Rule, Severity},
    cost::Cost,
    json::edit::Edit,
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("cost/huge-enum", Severity::Info, check).saving(Economy::ByHand);

/// A list is huge once it passes both.
const MOST_VALUES: usize = 50;
const MOST_TOKENS: i64 = 200;

fn check(subject: &Subject, findings: &mut Findings) {
    let cost = subject.analysis::<Cost>();
    for tool in subject.catalog.tools() {
        let lists = tool.input_subschemas().filter_map(|schema| schema.node.get("enum"));
        for list in lists.filter(|list| list.is_array() && list.len() > MOST_VALUES) {
            let saved = cost.saving(tool, [&Edit::drop(list)]);
            if saved > MOST_TOKENS {
                findings.at(Place::key(list)).arg("values", list.len()).saves(saved);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::RULE;
    use crate::checks::{cost::assert_saves, testing::assert_quiet};

    fn tool(zone: Value) -> Value {
        json!({"name": "a", "inputSchema": {"properties": {"zone": zone}}})
    }

    #[test]
    fn flags_a_long_list() {
        let zones: Vec<_> = (0..90).map(|i| format!("Region/City{i}")).collect();
        assert_saves(RULE, tool(json!({"type": "string", "enum": zones})), tool(json!({"type": "string"})));
    }

    #[test]
    fn leaves_many_values_that_cost_little() {
        assert_quiet(RULE, tool(json!({"enum": Vec::from_iter(0..60)})));
    }
}
