//! Whether an edit of a keyword lets more values in, and whether it breaks calls that worked.

use super::{flat::Flat, keywords::Role};
use crate::{
    json::{
        Node,
        canonical::{Order, canonical},
    },
    sort::Sort,
};

/// Zod writes this as the bound of every integer, which rules out nothing that a caller would send.
const LARGEST_SAFE_INTEGER: f64 = 9_007_199_254_740_991.0;

const NULL: u8 = 1;
const ANY_TYPE: u8 = 0x7F;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Effect {
    pub wider: bool,
    pub breaks: bool,
}

impl Effect {
    pub const NONE: Self = Self { wider: false, breaks: false };
    pub const WIDER: Self = Self { wider: true, breaks: false };
    pub const BREAKS: Self = Self { wider: false, breaks: true };
    pub const EITHER: Self = Self { wider: true, breaks: true };

    /// The two values differ. `old` and `new` are the schemas that hold them.
    pub fn of(key: &str, [before, after]: [Option<Node>; 2], old: &Flat, new: &Flat) -> Self {
        let constrains = |value: Option<Node>| value.is_some_and(|value| value.as_bool() != Some(false));
        let constraint = Self { wider: constrains(before), breaks: constrains(after) };
        match Role::of(key) {
            Role::Type => {
                let (old, new) = (types(old), types(new));
                Self { wider: new & !old != 0, breaks: old & !new != 0 }
            }
            Role::Enum | Role::Const => match (values(old), values(new)) {
                (Some(old), Some(new)) => {
                    let exceeds = |a: &[String], b: &[String]| a.iter().any(|value| b.binary_search(value).is_err());
                    Self { wider: exceeds(&new, &old), breaks: exceeds(&old, &new) }
                }
                (old, new) => Self { wider: old.is_some(), breaks: new.is_some() },
            },
            // Where one side has a `type` and the other its alternatives, the edit of `type` tells.
            Role::Branches
                if key != "allOf"
                    && old.get("type").is_some() != new.get("type").is_some()
                    && types(old) != types(new) =>
            {
                Self::NONE
            }
            Role::LowerBound => Self::of_bound([before, after].map(|bound| upper_bound(key, bound, -1.0))),
            Role::UpperBound => Self::of_bound([before, after].map(|bound| upper_bound(key, bound, 1.0))),
            Role::Items | Role::Schema => Self::of_schema(before, after),
            Role::Constraint | Role::Branches | Role::Condition | Role::SchemaMap => constraint,
            Role::Properties | Role::Required => constraint,
            Role::Default => Self { wider: false, breaks: before.is_some() && after.is_some() },
            Role::Data if key == "nullable" => Self { wider: constraint.breaks, breaks: constraint.wider },
            Role::Definitions | Role::Prose | Role::Data => Self::NONE,
        }
    }

    /// For schemas that are not both objects. An absent one allows everything.
    pub fn of_schema(before: Option<Node>, after: Option<Node>) -> Self {
        let all =
            |schema: Option<Node>| schema.is_none_or(|s| s.as_bool() == Some(true) || (s.is_object() && s.len() == 0));
        let nothing = |schema: Option<Node>| schema.and_then(Node::as_bool) == Some(false);
        Self { wider: !all(before) && !nothing(after), breaks: !all(after) && !nothing(before) }
    }

    fn of_bound([before, after]: [f64; 2]) -> Self {
        Self { wider: after > before, breaks: after < before }
    }
}

/// With `sign` −1, a lower bound as an upper one.
fn upper_bound(key: &str, bound: Option<Node>, sign: f64) -> f64 {
    let is_count = !key.ends_with("imum");
    let unbounded = if is_count && sign < 0.0 { 0.0 } else { f64::INFINITY };
    bound
        .and_then(Node::as_f64)
        .map(|bound| bound * sign)
        .filter(|&bound| bound < LARGEST_SAFE_INTEGER)
        .unwrap_or(unbounded)
}

/// A bit for each type that the schema allows.
fn types(schema: &Flat) -> u8 {
    let bits = |name: Node| match name.as_str() {
        Some("null") => NULL,
        Some("boolean") => 2,
        Some("integer") => 4,
        Some("number") => 4 | 8,
        Some("string") => 16,
        Some("array") => 32,
        Some("object") => 64,
        _ => ANY_TYPE,
    };
    let declared =
        |node: Node| if node.is_array() { node.items().fold(0, |all, name| all | bits(name)) } else { bits(node) };
    let of_branch = |branch: Node| branch.get("type").map_or(ANY_TYPE, declared);
    let alternatives = || Some(schema.alternatives()?.items().fold(0, |all, branch| all | of_branch(branch)));
    schema.get("type").map(declared).or_else(alternatives).unwrap_or(ANY_TYPE)
}

pub fn allows_null(schema: &Flat) -> bool {
    types(schema) & NULL != 0
}

pub fn same_types_but_null(old: &Flat, new: &Flat) -> bool {
    types(old) | NULL == types(new) | NULL
}

/// The only values that the schema allows, sorted.
fn values(schema: &Flat) -> Option<Vec<String>> {
    let constant = schema.get("const").map(|value| vec![canonical(value, Order::Kept)]);
    constant.or_else(|| schema.get("enum").filter(|list| list.is_array()).map(|list| sorted(list.items())))
}

pub fn sorted<'a>(items: impl Iterator<Item = Node<'a>>) -> Vec<String> {
    let mut items: Vec<_> = items.map(|item| canonical(item, Order::Kept)).collect();
    items.order();
    items
}
