//! The publishing tool decodes into fixed types, and stops at a value of another.

use crate::{
    checks::{Findings, registry::Check},
    json::{Kind, Node},
    messages::Message,
    registry::{Stage, Submission, TextEdit, layout::Shape, walk::Visit},
};

pub const CHECK: Check = Check::refusal("registry/wrong-type", Stage::Shape, check).corrected_by(correct);

fn check(submission: &Submission, findings: &mut Findings) {
    let named = |kind: Kind| Message::new("json-type").arg("type", kind.name());
    submission.walk(|visit| {
        if let Visit::WrongType { node, field, shape } = visit {
            findings
                .at(node)
                .arg("key", field.key)
                .arg(
                    "inside",
                    shape.kind() != field.shape.kind()
                        || node.key().is_some_and(|key| !key.eq_ignore_ascii_case(field.key)),
                )
                .arg("found", named(node.kind()))
                .arg("wanted", named(shape.kind()));
        }
    });
}

fn correct(submission: &Submission, node: Node) -> Option<Vec<TextEdit>> {
    let Visit::WrongType { shape, .. } = submission.visit_of(node)? else { return None };
    Some(vec![match (shape, node.kind(), node.as_str()) {
        (Shape::Text, Kind::Number | Kind::Bool, _) => TextEdit::set(node, &node.to_compact()),
        (Shape::Flag, _, Some(flag @ ("true" | "false"))) => TextEdit::set_json(node, flag.to_owned()),
        _ => return None,
    }])
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn flags_a_map_of_variables_and_a_list_of_manifests() {
        CHECK.flags(package(json!({"environmentVariables": {"KEY": "value"}})), "/environmentVariables");
        CHECK.flags(raw(format!("[{}]", manifest(json!({})))), "");
    }

    #[test]
    fn flags_a_value_that_a_later_key_overrides() {
        CHECK.flags(raw(manifest(json!({})).replace("{\n", "{\"version\": [],")), "/version");
    }

    #[test]
    fn adds_and_removes_quotes() {
        CHECK.corrects(server(json!({"version": 1.5})), "/version", "1.5");
        let secret = package(json!({"environmentVariables": [{"name": "KEY", "isSecret": "true"}]}));
        CHECK.corrects(secret, "/packages/0/environmentVariables/0/isSecret", true);
    }

    #[test]
    fn leaves_null_and_the_publisher_block_alone() {
        let block = json!({"io.modelcontextprotocol.registry/publisher-provided": {"version": 1}});
        CHECK.ignores(server(json!({"title": null, "packages": null, "_meta": block})));
    }
}
