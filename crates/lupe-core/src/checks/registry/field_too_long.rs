//! The registry counts code points: neither bytes nor what JavaScript calls length.

use crate::{
    checks::{Findings, Place, registry::Check},
    registry::{Stage, Submission},
};

pub const CHECK: Check = Check::refusal("registry/field-too-long", Stage::Shape, check);

fn check(submission: &Submission, findings: &mut Findings) {
    submission.walk_texts(|value, field| {
        if let Some(limit) = field.longest
            && let Some((excess, _)) = value.text.char_indices().nth(limit)
        {
            let length = value.text.chars().count();
            findings
                .at(Place::from(value).mark(excess..value.text.len()))
                .arg("key", field.key)
                .arg("length", length)
                .arg("limit", limit)
                .arg("excess", length - limit);
        }
    });
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn holds_each_limit_to_the_code_point() {
        let padded = |start: &str, pad: &str, length: usize| start.to_owned() + &pad.repeat(length - start.len());
        let cases = |over: usize| {
            [
                (server(json!({"description": padded("", "🌊", 100 + over)})), "/description"),
                (server(json!({"title": padded("e", "\u{301}", 100 + over)})), "/title"),
                (server(json!({"name": padded(NAME, "s", 200 + over)})), "/name"),
                (server(json!({"version": padded("1.0.0-", "a", 255 + over)})), "/version"),
                (package(json!({"version": padded("1.0.0-", "a", 255 + over)})), "/packages/0/version"),
                (server(json!({"icons": [{"src": padded("https://example.com/", "a", 255 + over)}]})), "/src"),
            ]
        };
        cases(0).into_iter().for_each(|(case, _)| assert_eq!(case.status(), 200));
        cases(1).into_iter().for_each(|(case, pointer)| CHECK.flags(case, pointer));
    }

    #[test]
    fn sets_no_limit_on_the_description_of_an_input() {
        CHECK.ignores(argument(json!({"type": "named", "name": "-a", "description": "a".repeat(500)})));
    }
}
