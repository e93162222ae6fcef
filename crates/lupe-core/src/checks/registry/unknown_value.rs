//! Some fields take one of a few values, in exactly that spelling.

use crate::{
    checks::{Findings, registry::Check},
    json::Node,
    messages::Arg,
    registry::{Stage, Submission, TextEdit, layout::Form, walk::Visit},
};

pub const CHECK: Check = Check::refusal("registry/unknown-value", Stage::Shape, check).corrected_by(correct);

fn check(submission: &Submission, findings: &mut Findings) {
    submission.walk_texts(|value, field| {
        let allowed = match field.form {
            Form::OneOf(allowed) if !value.text.is_empty() => allowed,
            Form::StrictlyOneOf(allowed) => allowed,
            _ => return,
        };
        if !allowed.contains(&value.text) {
            findings.at(value).arg("key", field.key).arg("allowed", Arg::list(allowed.iter().copied().map(Arg::code)));
        }
    });
}

fn correct(submission: &Submission, node: Node) -> Option<Vec<TextEdit>> {
    let Visit::Kept { field, .. } = submission.visit_of(node)? else { return None };
    let (Form::OneOf(allowed) | Form::StrictlyOneOf(allowed)) = field.form else { return None };
    Some(vec![match node.as_str()? {
        "" => TextEdit::remove(node)?,
        written => TextEdit::set(node, allowed.iter().find(|value| value.eq_ignore_ascii_case(written))?),
    }])
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn flags_and_corrects_icons() {
        let icon = |key: &str, value| server(json!({"icons": [{"src": "https://example.com/i", key: value}]}));
        CHECK.flags(icon("mimeType", "image/gif"), "/mimeType");
        CHECK.corrects(icon("theme", "Dark"), "/icons/0/theme", "dark");
        CHECK.corrects(icon("theme", ""), "/icons/0/theme", json!(null));
    }

    #[test]
    fn reaches_nested_variables_and_drops_an_empty_format() {
        let formatted =
            |format| argument(json!({"type": "named", "name": "-a", "variables": {"b": {"format": format}}}));
        CHECK.flags(formatted("url"), "/variables/b/format");
        CHECK.ignores(formatted(""));
        CHECK.ignores(formatted("filepath"));
    }
}
