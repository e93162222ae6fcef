//! The rules see U+FFFD where the paste had something else, so they cannot judge what it was.

use crate::{
    catalog::texts,
    checks::{Findings, Place, Rule, Severity},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("input/unreadable-characters", Severity::Warning, check);

fn check(subject: &Subject, findings: &mut Findings) {
    if !subject.catalog.origin.lossy {
        return;
    }
    for text in texts(subject.catalog.root()) {
        if let Some((at, found)) = text.text.match_indices(char::REPLACEMENT_CHARACTER).next() {
            findings.at(Place::from(text).mark(at..at + found.len()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::{
        Request,
        checks::testing::{assert_flags, assert_quiet},
    };

    #[test]
    fn flags_a_lone_surrogate_and_an_invalid_byte() {
        assert_flags(RULE, r#"[{"name": "a", "description": "\ud83d!"}]"#, "/description");
        let tools = Some(b"[{\"name\": \"a\", \"title\": \"\xC3\xA9\xFF\"}]".to_vec());
        assert_flags(RULE, Request { tools, ..Request::default() }, "/title");
    }

    #[test]
    fn leaves_a_pair_and_a_written_replacement_character_alone() {
        assert_quiet(RULE, r#"[{"name": "a", "description": "\ud83d\ude00 \ufffd"}]"#);
    }
}
