//! What to write instead of an ill-formed value in a schema.

use super::{Expect, Seen, validity::TYPES};
use crate::messages::Message;

/// What programming languages call the JSON types.
const TYPE_ALIASES: [(&str, &str); 6] = [
    ("string", "str text date datetime uuid"),
    ("integer", "int long int32 int64 uint bigint"),
    ("number", "float double decimal"),
    ("boolean", "bool"),
    ("object", "dict map record"),
    ("array", "list tuple set"),
];

impl Seen<'_> {
    pub fn schema_remedy(self, expect: Expect) -> Message {
        let is_boolean = self.node.as_bool().is_some();
        let remedy = match (expect, self.node.key().unwrap_or_default()) {
            (Expect::TypeName, _) if let Some(name) = meant_type(self.text()) => {
                return Message::new("spec-remedy.type").arg("type", name);
            }
            (Expect::Names, "required") if is_boolean => "required",
            (Expect::Number, "exclusiveMinimum" | "exclusiveMaximum") if is_boolean => "exclusive",
            (Expect::SingleSchema, _) => "tuple",
            (Expect::Schema | Expect::SchemaObject, _) => "schema",
            (Expect::ObjectType, _) => "wrap",
            (Expect::Absent, "nullable") => "nullable",
            (Expect::Absent | Expect::Unique, _) => "remove",
            _ => "other",
        };
        Message::new(format!("spec-remedy.{remedy}"))
    }
}

fn meant_type(written: &str) -> Option<&'static str> {
    let is_it = |name: &str| name.eq_ignore_ascii_case(written);
    let by_alias = || TYPE_ALIASES.iter().find(|(_, aliases)| aliases.split(' ').any(is_it)).map(|&(name, _)| name);
    TYPES.into_iter().find(|name| is_it(name)).or_else(by_alias)
}
