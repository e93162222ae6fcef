//! The more tools a model is offered, the more often it picks a wrong one.

use crate::{
    checks::{Findings, Rule, Severity},
    cost::{Cost, peers::MANY_TOOLS},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("cost/too-many-tools", Severity::Warning, check);

fn check(subject: &Subject, findings: &mut Findings) {
    let catalog = &subject.catalog;
    if catalog.len() > MANY_TOOLS {
        let cost = subject.analysis::<Cost>();
        let smallest = cost.ranking(catalog).split_off(MANY_TOOLS);
        let saved: u64 = smallest.into_iter().map(|tool| u64::from(cost.of_tool(tool))).sum();
        findings.at(catalog.list()).arg("number", catalog.len()).arg("limit", MANY_TOOLS).saves(saved);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::RULE;
    use crate::checks::cost::assert_saves;

    #[test]
    fn states_the_least_that_cutting_down_saves() {
        let tools = |from: usize| -> Value {
            (from..43).map(|words| json!({"name": "a", "description": "word ".repeat(words)})).collect()
        };
        assert_saves(RULE, tools(0), tools(3));
    }
}
