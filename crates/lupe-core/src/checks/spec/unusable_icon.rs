//! An icon can be well formed and still be one that clients will not draw.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("spec/unusable-icon", Severity::Warning, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if let Cause::Icon(fault) = seen.cause {
            seen.report(findings).arg("fault", format!("{fault:?}"));
        }
    });
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::RULE;
    use crate::{checks::testing::*, clients::samples::*};

    #[test]
    fn flags_scheme_size_and_type() {
        assert_flags(RULE, with_fields(json!({"icons": [{"src": "http://example.com/a.png"}]})), "/src");
        assert_flags(RULE, with_fields(json!({"icons": [{"src": "data:,", "sizes": ["48"]}]})), "/sizes/0");
        assert_flags(RULE, with_fields(json!({"icons": [{"src": "data:,", "mimeType": "image/bmp"}]})), "/mimeType");
    }

    #[test]
    fn takes_a_rare_type_beside_a_common_one() {
        assert_quiet(
            RULE,
            with_fields(
                json!({"icons": [{"src": "data:,", "mimeType": "image/bmp"}, {"src": "https://example.com/a", "sizes": ["48x48", "any"]}]}),
            ),
        );
    }
}
