//! What a value should have been.

use crate::json::{Kind, Node};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Expect {
    String,
    Boolean,
    Number,
    Object,
    Array,
    FilledArray,
    Positive,
    /// A whole number from 0 on.
    Count,
    Uri,
    Theme,
    TaskSupport,
    CacheScope,
    Complete,
    /// An object or a boolean.
    Schema,
    SchemaObject,
    /// Anything but a list of schemas.
    SingleSchema,
    /// An array that is not empty.
    Schemas,
    /// An array of strings.
    Names,
    /// An item that did not come before.
    Unique,
    TypeName,
    ObjectType,
    Anchor,
    IdWithoutFragment,
    /// A regular expression that JavaScript takes with the `u` flag.
    Pattern,
    /// A reference that leads to a schema.
    Resolvable,
    /// The keyword is not wanted here at all.
    Absent,
}

impl Expect {
    /// Judges the value itself, not what is inside it. An expectation that depends on more than that is never met.
    pub fn is_met_by(self, node: Node) -> bool {
        let one_of = |words: &[&str]| node.as_str().is_some_and(|text| words.contains(&text));
        match self {
            Self::String => node.kind() == Kind::String,
            Self::Boolean => node.kind() == Kind::Bool,
            Self::Number => node.kind() == Kind::Number,
            Self::Object | Self::SchemaObject => node.is_object(),
            Self::Array | Self::Names => node.is_array(),
            Self::FilledArray | Self::Schemas => node.is_array() && node.len() > 0,
            Self::Positive => node.as_f64().is_some_and(|number| number > 0.0),
            Self::Count => node.as_f64().is_some_and(|number| number >= 0.0 && number.trunc() == number),
            Self::Uri => node.as_str().and_then(scheme).is_some(),
            Self::Theme => one_of(&["light", "dark"]),
            Self::TaskSupport => one_of(&["forbidden", "optional", "required"]),
            Self::CacheScope => one_of(&["public", "private"]),
            Self::Complete => one_of(&["complete"]),
            Self::Schema => node.is_object() || node.kind() == Kind::Bool,
            Self::SingleSchema => !node.is_array(),
            Self::TypeName => one_of(&super::TYPES),
            Self::ObjectType => one_of(&["object"]),
            Self::Anchor => node.as_str().is_some_and(is_anchor),
            Self::IdWithoutFragment => {
                node.as_str().is_none_or(|id| id.split_once('#').is_none_or(|(_, fragment)| fragment.is_empty()))
            }
            Self::Pattern => node.as_str().is_some_and(super::is_javascript_pattern),
            Self::Unique | Self::Resolvable | Self::Absent => false,
        }
    }
}

fn is_anchor(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c))
}

pub fn scheme(uri: &str) -> Option<&str> {
    let (scheme, _) = uri.split_once(':')?;
    let is_scheme = scheme.starts_with(|c: char| c.is_ascii_alphabetic())
        && scheme.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c));
    is_scheme.then_some(scheme)
}
