//! Models misplace fields in deeply nested arguments.

use super::parameters::{parameters, upwards};
use crate::{
    catalog::{Position, Tool},
    checks::{Findings, Place, Rule, Severity},
};

pub const RULE: Rule = Rule::per_tool("quality/deep-schema", Severity::Info, check);

const MOST_LEVELS: usize = 4;

fn check(tool: Tool, findings: &mut Findings) {
    let levels = |schema| upwards(schema).filter(|above| above.position == Position::Property).count();
    let candidates = parameters(tool).filter(|(_, schema)| usize::from(schema.depth) > MOST_LEVELS);
    let deepest = candidates.map(|(_, schema)| (levels(schema), schema.node)).max_by_key(|&(levels, _)| levels);
    if let Some((levels, node)) = deepest.filter(|&(levels, _)| levels > MOST_LEVELS) {
        findings.at(Place::key(node)).arg("levels", levels).arg("most", MOST_LEVELS);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::quality::parameters::with_parameter;
    use crate::checks::testing::{assert_flags, assert_quiet};

    fn nested(levels: usize) -> serde_json::Value {
        with_parameter((1..levels).fold(json!({}), |inner, _| json!({"items": {"properties": {"a": inner}}})))
    }

    #[test]
    fn counts_objects_and_not_arrays() {
        assert_flags(RULE, nested(MOST_LEVELS + 1), "/a");
        assert_quiet(RULE, nested(MOST_LEVELS));
    }
}
