//! Finds null among a tool's own fields and its hints, where it means absent. Inside a schema it is data.

use super::{Fix, FixKind};
use crate::{
    catalog::Tool,
    json::{Node, edit::Edit},
};

pub fn find(tool: Tool, fixes: &mut Vec<Fix>) {
    // A required field that is null needs a value, and dropping it would only hide which.
    let optional = tool.node().members().filter(|(key, _)| !matches!(*key, "name" | "inputSchema"));
    let members = optional.chain(tool.field("annotations").into_iter().flat_map(Node::members));
    let nulls = members.filter(|(_, value)| value.is_null());
    fixes.extend(nulls.map(|(_, value)| Fix::new(FixKind::Nulls, Edit::drop(value))));
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::fix::tests::fixed_tool;

    #[test]
    fn drops_null_fields_and_hints_but_no_data() {
        let schema = json!({"properties": {"a": {"default": null}}});
        let hints = json!({"readOnlyHint": true, "title": null});
        let tool = json!({"name": "a", "description": null, "annotations": hints, "inputSchema": schema});
        assert_eq!(
            fixed_tool(tool),
            json!({"name": "a", "annotations": {"readOnlyHint": true}, "inputSchema": schema})
        );
    }
}
