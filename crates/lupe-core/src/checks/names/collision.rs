//! Where two servers offer one name, a client without prefixes keeps only one of the tools.

use super::pairs::{Likeness, report};
use crate::checks::{Rule, Severity};

pub const RULE: Rule = Rule::per_catalog("names/collision", Severity::Warning, |subject, findings| {
    report(Likeness::Equal, subject, findings);
});

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_quiet, findings};

    use crate::checks::testing::Sample;

    fn beside(others: &[&str]) -> crate::Request {
        let mut request = json!([{"name": "own"}, {"name": "search"}]).into_request();
        request.others =
            others.iter().map(|name| json!({"tools": [{"name": name}]}).to_string().into_bytes()).collect();
        request
    }

    #[test]
    fn flags_the_audited_tool_and_names_the_server() {
        let found = findings(RULE, beside(&["a", "search"]));
        assert_eq!(found[0].pointer, "/tools/1/name");
        assert!(found[0].message.contains("other server 2"), "{found:?}");
    }

    #[test]
    fn leaves_two_other_servers_to_their_own_audits() {
        assert_quiet(RULE, beside(&["a", "a"]));
    }

    #[test]
    fn leaves_duplicates_in_one_catalog_to_the_spec() {
        assert_quiet(RULE, json!([{"name": "a"}, {"name": "a"}]));
    }
}
