//! A description that repeats the name costs tokens and adds nothing.

use super::description::{Fault, report};
use crate::checks::{Rule, Sdk, Severity};

pub const RULE: Rule = Rule::per_tool("quality/restates-name", Severity::Info, |tool, findings| {
    report(Fault::RestatesName, tool, findings);
})
.with_snippets(&Sdk::ALL);

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn flags_the_name_in_other_clothes() {
        for text in ["Gets the user.", "getUser", "Tool to get a user"] {
            assert_flags(RULE, json!({"name": "get_user", "description": text}), "/description");
        }
    }

    #[test]
    fn a_name_that_says_it_all_needs_no_more() {
        assert_quiet(RULE, json!({"name": "delete_pool", "description": "Delete a pool"}));
    }

    #[test]
    fn one_more_fact_is_enough() {
        assert_quiet(RULE, json!({"name": "get_user", "description": "Gets a user by email."}));
    }
}
