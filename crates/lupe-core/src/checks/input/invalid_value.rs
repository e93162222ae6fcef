//! A raw line break in a string is as often a terminal's wrapping as the author's text, and `NaN` is lost.

use crate::{
    checks::{Findings, Rule, Severity},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("input/invalid-value", Severity::Warning, check);

fn check(subject: &Subject, findings: &mut Findings) {
    let catalog = &subject.catalog;
    if let Some(offset) = catalog.origin.mended {
        let value = catalog.root().descendants().find(|node| node.len() == 0 && node.span().contains(&offset));
        findings.at(value.unwrap_or(catalog.list())).arg("line", catalog.document().line_column(offset).line);
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn flags_a_raw_line_break_an_unknown_escape_and_nan() {
        assert_flags(RULE, r#"[{"name": "a", "inputSchema": {"default": NaN}}]"#, "/default");
        assert_flags(RULE, "[{\"name\": \"a\", \"description\": \"one\ntwo\"}]", "/tools/0/description");
        assert_flags(RULE, r#"[{"name": "a", "inputSchema": {"pattern": "\d+"}}]"#, "/pattern");
    }

    #[test]
    fn leaves_the_escapes_of_a_printout_alone() {
        assert_quiet(RULE, r"[{'name': 'a', 'description': 'it\'s\xa0\n'}]");
    }
}
