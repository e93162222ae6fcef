//! Servers that are each of a fair size can be too much together.

use crate::{
    checks::{Findings, Rule, Severity},
    cost::{Cost, peers},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("cost/large-combination", Severity::Info, check);

fn check(subject: &Subject, findings: &mut Findings) {
    let (cost, others) = (subject.analysis::<Cost>(), subject.setting.others.all());
    let own = cost.total() + u64::from(cost.of_instructions(&subject.catalog));
    let Some(largest) = others.iter().map(|server| server.tokens.max(own)).max() else { return };
    let tools = subject.catalog.len() + others.iter().map(|server| server.tools.len()).sum::<usize>();
    let tokens = own + others.iter().map(|server| server.tokens).sum::<u64>();
    if tools > peers::MANY_TOOLS || tokens > peers::LARGE_CATALOG {
        let mut finding = findings.at(subject.catalog.list());
        finding.arg("servers", others.len() + 1).arg("number", tools).arg("tokens", tokens).saves(largest);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::RULE;
    use crate::{
        Request,
        checks::testing::{Sample, assert_flags, assert_quiet},
    };

    fn servers(own: usize, others: &[usize]) -> Request {
        let list = |tools| Value::from(vec![json!({"name": "a", "inputSchema": {}}); tools]).into_request();
        Request { others: others.iter().filter_map(|&tools| list(tools).tools).collect(), ..list(own) }
    }

    #[test]
    fn flags_servers_that_are_many_tools_together() {
        assert_flags(RULE, servers(15, &[15, 15]), "/tools");
    }

    #[test]
    fn leaves_small_servers_and_a_lone_one() {
        assert_quiet(RULE, servers(15, &[15]));
        assert_quiet(RULE, servers(50, &[]));
    }
}
