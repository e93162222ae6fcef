//! Most clients send every definition with every request.

use crate::{
    checks::{Findings, Rule, Severity},
    cost::{Cost, peers},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("cost/large-catalog", Severity::Warning, check);

fn check(subject: &Subject, findings: &mut Findings) {
    let cost = subject.analysis::<Cost>();
    let total = cost.total();
    if total <= peers::LARGE_CATALOG {
        return;
    }
    let mut saved = 0;
    let mut largest = cost.ranking(&subject.catalog);
    largest.retain(|&tool| {
        let is_needed = total - saved > peers::LARGE_CATALOG;
        saved += if is_needed { u64::from(cost.of_tool(tool)) } else { 0 };
        is_needed
    });
    let mut finding = findings.at(subject.catalog.list());
    finding.arg("tokens", total).arg("median", peers::MEDIAN_CATALOG).arg("limit", peers::LARGE_CATALOG);
    finding.arg("largest", largest.len()).saves(saved);
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::RULE;
    use crate::checks::cost::assert_saves;

    #[test]
    fn counts_as_few_tools_as_bring_it_into_range() {
        let tools = |sizes: &[usize]| -> Value {
            sizes.iter().map(|&words| json!({"name": "a", "description": "word ".repeat(words)})).collect()
        };
        assert_saves(RULE, tools(&[3_000, 5_000, 4_000, 6_000]), tools(&[3_000, 4_000]));
    }
}
