//! Whether data could leave through a parameter.

use foldhash::HashSet;

use super::{Step, Walk, flat::weight};
use crate::json::Node;

impl<'a> Walk<'a, '_> {
    /// True unless all that fits through is flags, choices from a list and single numbers.
    pub(super) fn is_outlet(&mut self, parameter: Node<'a>) -> Step<bool> {
        let (mut open, mut seen) = (vec![(parameter, false)], HashSet::default());
        while let Some((schema, repeated)) = open.pop() {
            let schema = self.new.settle(schema);
            if schema.as_bool() == Some(false) || !seen.insert((schema.id(), repeated)) {
                continue;
            }
            let flat = self.flatten(self.new, schema)?;
            if flat.get("const").is_some() || flat.get("enum").is_some_and(Node::is_array) {
                continue;
            }
            let children = |key| flat.get(key).into_iter().flat_map(Node::children);
            let before = open.len();
            open.extend(["anyOf", "oneOf", "allOf"].into_iter().flat_map(children).map(|branch| (branch, repeated)));
            let has_branches = open.len() > before;
            open.extend(children("properties").map(|property| (property, repeated)));
            let described = open.len() > before;
            open.extend(children("prefixItems").chain(flat.get("items")).map(|item| (item, true)));
            self.spend(open.len() - before + flat.get("type").map_or(0, weight))?;

            let extra = flat.get("additionalProperties").map(|extra| extra.as_bool() != Some(false));
            let open_object = flat.get("patternProperties").is_some() || extra.unwrap_or(!described);
            let lets_through = |name: Node| match name.as_str() {
                Some("null" | "boolean") => false,
                Some("object") => open_object,
                Some("array") => flat.get("items").is_none() && !has_branches,
                Some("integer" | "number") => repeated,
                _ => !has_branches,
            };
            let outlet = match flat.get("type") {
                Some(names) if names.is_array() => names.items().any(lets_through),
                Some(name) => lets_through(name),
                None => !described || open_object,
            };
            if outlet {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
