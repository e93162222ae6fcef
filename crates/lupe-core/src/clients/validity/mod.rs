//! Whether a schema is valid, in every dialect at once.
//!
//! This is the meta-schemas as a keyword table: a general validator would double the download, and could not say what
//! to write instead. A property test holds the table to the `jsonschema` crate.

mod dialect;
mod expect;
mod keywords;
#[cfg(test)]
mod oracle;
mod pattern;
mod refs;

pub use dialect::Dialects;
pub use expect::{Expect, scheme};
pub use keywords::TYPES;
pub use pattern::{Construct, constructs, is_javascript_pattern};
pub use refs::{Resolver, Target};

use crate::{catalog::Subschema, json::Node};

/// A value that the meta-schemas of some dialects refuse.
#[derive(Debug, Clone, Copy)]
pub struct Fault<'a> {
    pub node: Node<'a>,
    pub expect: Expect,
    pub dialects: Dialects,
}

impl Fault<'_> {
    /// It is how draft-07 wrote the keyword, and no mistake there.
    pub fn is_draft07_form(self) -> bool {
        matches!(self.expect, Expect::SingleSchema | Expect::IdWithoutFragment)
    }
}

/// The member of the parent schema that a subschema is, or is inside. None for the root.
pub fn holder(schema: Subschema<'_>) -> Option<Node<'_>> {
    let (parent, above) = (schema.parent()?.node, schema.node.parent()?);
    Some(if above == parent { schema.node } else { above })
}

/// Goes over the subschemas that a JSON parser would keep, handing each the state that `visit` gave for its parent.
pub fn fold<'a, S: Copy>(
    subschemas: impl Iterator<Item = Subschema<'a>>,
    mut visit: impl FnMut(Subschema<'a>, Option<(&'a str, S)>) -> S,
) {
    let mut above: Vec<(Node, Option<S>)> = Vec::new();
    for schema in subschemas {
        while above.pop_if(|(node, _)| !node.contains(schema.node.id())).is_some() {}
        let state = match (above.last(), holder(schema)) {
            (Some(&(_, state)), Some(holder)) => state
                .filter(|_| holder.is_effective() && schema.node.is_effective())
                .map(|state| visit(schema, Some((holder.key().unwrap_or_default(), state)))),
            _ => Some(visit(schema, None)),
        };
        above.push((schema.node, state));
    }
}

/// Reports every fault of a schema. Where dialects disagree on what it should be, one value has several.
pub fn check<'a>(subschemas: impl Iterator<Item = Subschema<'a>>, mut report: impl FnMut(Fault<'a>)) {
    fold(subschemas, |schema, above: Option<(&str, Dialects)>| {
        let node = schema.node;
        let (keyword, outer) = above.unwrap_or(("", Dialects::ALL));
        let in_list = node.index().is_some();
        let reach = if above.is_some() { outer & keywords::taking_schemas(keyword, in_list) } else { outer };
        let refusing = match node.as_bool() {
            _ if node.is_object() => Dialects::NONE,
            Some(_) if keyword.starts_with("additional") => Dialects::NONE,
            Some(_) => reach & Dialects::DRAFT04,
            None => reach,
        };
        if refusing != Dialects::NONE {
            let expect = if node.as_bool().is_some() { Expect::SchemaObject } else { Expect::Schema };
            report(Fault { node, expect, dialects: refusing });
        }
        for (key, value) in node.effective_members() {
            for &(dialects, shape) in keywords::shapes(key).iter().filter(|(dialects, _)| dialects.meets(reach)) {
                shape.check(value, &mut |node, expect| report(Fault { node, expect, dialects: dialects & reach }));
            }
        }
        reach
    });
}
