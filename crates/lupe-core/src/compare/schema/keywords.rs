//! What each keyword of JSON Schema does. As of draft 2020-12, with those of draft-07.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Properties,
    Required,
    Definitions,
    /// A list of schemas in no particular order.
    Branches,
    /// One schema for an array's items, or a list of them by position.
    Items,
    /// One schema, which allows everything where it is absent.
    Schema,
    Condition,
    SchemaMap,
    Type,
    Enum,
    Const,
    LowerBound,
    UpperBound,
    /// Rules values out, in a way that cannot be ordered.
    Constraint,
    Default,
    Prose,
    Data,
}

impl Role {
    pub fn of(key: &str) -> Self {
        match key {
            "properties" => Self::Properties,
            "required" => Self::Required,
            "$defs" | "definitions" => Self::Definitions,
            "allOf" | "anyOf" | "oneOf" => Self::Branches,
            "items" | "prefixItems" | "additionalItems" | "unevaluatedItems" => Self::Items,
            "additionalProperties" | "unevaluatedProperties" | "propertyNames" | "contains" | "contentSchema" => {
                Self::Schema
            }
            "then" | "else" => Self::Schema,
            "not" | "if" => Self::Condition,
            "patternProperties" | "dependentSchemas" | "dependencies" | "dependentRequired" => Self::SchemaMap,
            "type" => Self::Type,
            "enum" => Self::Enum,
            "const" => Self::Const,
            "minimum" | "exclusiveMinimum" | "minLength" | "minItems" | "minProperties" | "minContains" => {
                Self::LowerBound
            }
            "maximum" | "exclusiveMaximum" | "maxLength" | "maxItems" | "maxProperties" | "maxContains" => {
                Self::UpperBound
            }
            "pattern" | "format" | "multipleOf" | "uniqueItems" | "$ref" | "$dynamicRef" => Self::Constraint,
            "default" => Self::Default,
            "description" | "title" | "$comment" => Self::Prose,
            _ => Self::Data,
        }
    }
}
