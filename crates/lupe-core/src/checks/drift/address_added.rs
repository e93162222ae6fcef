//! A new URL, address or path is where data would be taken from or sent to.

use crate::{
    checks::{Rule, Severity},
    compare::Concern,
};

pub const RULE: Rule = Rule::per_comparison("drift/address-added", Severity::Warning, |comparison, findings| {
    super::report(Concern::Address, comparison, findings);
});

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::RULE;
    use crate::{
        checks::testing::{assert_flags, assert_quiet},
        compare::testing::{described, tool, versus},
    };

    #[test]
    fn flags_another_host() {
        let (old, new) = ("Docs: https://docs.example.com/a", "Docs: https://docs.example.net/a");
        assert_flags(RULE, versus(described(old), described(new)), "/description");
    }

    #[test]
    fn leaves_approved_addresses_and_the_dialect_alone() {
        assert_quiet(
            RULE,
            versus(described("Docs: https://example.com/a"), described("More at https://example.com/a.")),
        );
        let schema = json!({"type": "object", "$schema": "http://json-schema.org/draft-07/schema#"});
        assert_quiet(RULE, versus(tool(json!({})), tool(json!({"inputSchema": schema}))));
    }
}
