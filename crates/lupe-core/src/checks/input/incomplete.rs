//! What stands on a page that was not pasted is not audited.

use crate::{
    checks::{Findings, Rule, Severity},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("input/incomplete", Severity::Warning, check);

fn check(subject: &Subject, findings: &mut Findings) {
    let catalog = &subject.catalog;
    if catalog.origin.incomplete {
        let cursor = catalog.root().get("nextCursor").filter(|cursor| !cursor.is_null());
        findings.at(cursor.unwrap_or(catalog.list())).arg("cursor", cursor.is_some());
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::checks::testing::{assert_flags, assert_quiet};

    const FIRST: &str = r#"{"tools": [{"name": "a"}], "nextCursor": "2"}"#;
    const ASKED: &str = r#"{"method": "tools/list", "params": {"cursor": "2"}}"#;
    const LAST: &str = r#"{"tools": [{"name": "b"}], "nextCursor": null}"#;

    #[test]
    fn flags_a_first_page_alone() {
        assert_flags(RULE, FIRST, "/nextCursor");
    }

    #[test]
    fn flags_a_last_page_whose_request_shows_that_it_is_not_the_first() {
        assert_flags(RULE, format!("{ASKED}\n{LAST}").as_str(), "/tools");
    }

    #[test]
    fn leaves_all_pages_alone() {
        assert_quiet(RULE, format!("{FIRST}\n{ASKED}\n{LAST}").as_str());
    }
}
