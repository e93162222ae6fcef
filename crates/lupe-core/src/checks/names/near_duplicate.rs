//! Names that differ only in case or separators read as one, and some clients make them one.

use super::pairs::{Likeness, report};
use crate::checks::{Rule, Severity};

pub const RULE: Rule = Rule::per_catalog("names/near-duplicate", Severity::Warning, |subject, findings| {
    report(Likeness::CaseOrSeparators, subject, findings);
});

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn flags_case_and_separators() {
        for name in ["getUser", "get-user", "GET_USER", "get.user"] {
            assert_flags(RULE, json!([{"name": "get_user"}, {"name": name}]), "/1/name");
        }
    }

    #[test]
    fn leaves_exact_duplicates_to_the_spec() {
        assert_quiet(RULE, json!([{"name": "get_user"}, {"name": "get_user"}, {"name": "get_users"}]));
    }
}
