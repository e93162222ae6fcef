//! The form that each keyword takes in each dialect.

use foldhash::{HashSet, HashSetExt};

use super::{Dialects, Expect};
use crate::json::Node;

pub const TYPES: [&str; 7] = ["string", "number", "integer", "boolean", "object", "array", "null"];

const ALL: Dialects = Dialects::ALL;
const ONLY_04: Dialects = Dialects::DRAFT04;
const ONLY_2019: Dialects = Dialects::DRAFT2019;
const ONLY_2020: Dialects = Dialects::DRAFT2020;
const FROM_06: Dialects = Dialects::DRAFT06.onwards();
const FROM_07: Dialects = Dialects::DRAFT07.onwards();
const FROM_2019: Dialects = Dialects::DRAFT2019.onwards();
const UNTIL_2019: Dialects = Dialects::DRAFT2019.and_earlier();

#[derive(Debug, Clone, Copy)]
pub enum Shape {
    Is(Expect),
    /// Holds one schema, which is judged when the walker gets there.
    Schema,
    SchemaOrList,
    /// An array of strings without repeats.
    Names,
    Types,
    MapOfNames,
    MapOfBooleans,
    MapOfSchemasOrNames,
}

pub fn shapes(keyword: &str) -> &'static [(Dialects, Shape)] {
    use Shape::*;
    match keyword {
        "type" => &[(ALL, Types)],
        "description" | "title" | "pattern" | "format" | "$schema" | "$ref" => &[(ALL, Is(Expect::String))],
        "properties" | "patternProperties" | "definitions" => &[(ALL, Is(Expect::Object))],
        "required" => &[(ALL, Names), (ONLY_04, Is(Expect::FilledArray))],
        "items" => &[(UNTIL_2019, SchemaOrList), (ONLY_2020, Is(Expect::SingleSchema))],
        "enum" => &[(FROM_06, Is(Expect::Array)), (ONLY_04, Is(Expect::FilledArray))],
        "additionalProperties" | "not" => &[(ALL, Schema)],
        "allOf" | "anyOf" | "oneOf" => &[(ALL, Is(Expect::Schemas))],
        "minimum" | "maximum" => &[(ALL, Is(Expect::Number))],
        "exclusiveMinimum" | "exclusiveMaximum" => &[(FROM_06, Is(Expect::Number)), (ONLY_04, Is(Expect::Boolean))],
        "multipleOf" => &[(ALL, Is(Expect::Positive))],
        "minLength" | "maxLength" | "minItems" | "maxItems" | "minProperties" | "maxProperties" => {
            &[(ALL, Is(Expect::Count))]
        }
        "uniqueItems" => &[(ALL, Is(Expect::Boolean))],
        "dependencies" => &[(ALL, MapOfSchemasOrNames)],
        "id" => &[(ONLY_04, Is(Expect::String))],
        "additionalItems" => &[(UNTIL_2019, Schema)],
        "$id" => &[(FROM_06, Is(Expect::String)), (FROM_2019, Is(Expect::IdWithoutFragment))],
        "examples" => &[(FROM_06, Is(Expect::Array))],
        "contains" | "propertyNames" => &[(FROM_06, Schema)],
        "if" | "then" | "else" => &[(FROM_07, Schema)],
        "$comment" | "contentMediaType" | "contentEncoding" => &[(FROM_07, Is(Expect::String))],
        "readOnly" | "writeOnly" => &[(FROM_07, Is(Expect::Boolean))],
        "$defs" | "dependentSchemas" => &[(FROM_2019, Is(Expect::Object))],
        "unevaluatedItems" | "unevaluatedProperties" | "contentSchema" => &[(FROM_2019, Schema)],
        "minContains" | "maxContains" => &[(FROM_2019, Is(Expect::Count))],
        "dependentRequired" => &[(FROM_2019, MapOfNames)],
        "deprecated" => &[(FROM_2019, Is(Expect::Boolean))],
        "$vocabulary" => &[(FROM_2019, MapOfBooleans)],
        "$recursiveRef" => &[(FROM_2019, Is(Expect::String))],
        "$anchor" => &[(ONLY_2019, Is(Expect::String)), (ONLY_2020, Is(Expect::Anchor))],
        "$recursiveAnchor" => &[(ONLY_2019, Is(Expect::Boolean)), (ONLY_2020, Is(Expect::Anchor))],
        "prefixItems" => &[(ONLY_2020, Is(Expect::Schemas))],
        "$dynamicRef" => &[(ONLY_2020, Is(Expect::String))],
        "$dynamicAnchor" => &[(ONLY_2020, Is(Expect::Anchor))],
        _ => &[],
    }
}

/// The dialects in which what the walker finds under `keyword` is a schema, and not the value of an unknown keyword.
pub fn taking_schemas(keyword: &str, in_list: bool) -> Dialects {
    if keyword == "items" && in_list {
        return UNTIL_2019;
    }
    shapes(keyword).iter().fold(Dialects::NONE, |all, &(dialects, _)| all.with(dialects))
}

impl Shape {
    pub fn check<'a>(self, value: Node<'a>, report: &mut dyn FnMut(Node<'a>, Expect)) {
        let values = || value.effective_members().map(|(_, value)| value);
        match self {
            Self::Is(expect) if !expect.is_met_by(value) => report(value, expect),
            Self::SchemaOrList if value.is_array() => Self::Is(Expect::Schemas).check(value, report),
            Self::Is(_) | Self::Schema | Self::SchemaOrList => {}
            Self::Names if value.is_array() => check_unique(value, Expect::String, report),
            Self::Names => report(value, Expect::Names),
            Self::Types if Expect::FilledArray.is_met_by(value) => check_unique(value, Expect::TypeName, report),
            Self::Types => Self::Is(Expect::TypeName).check(value, report),
            _ if !value.is_object() => report(value, Expect::Object),
            Self::MapOfNames => values().for_each(|names| Self::Names.check(names, report)),
            Self::MapOfBooleans => values().for_each(|flag| Self::Is(Expect::Boolean).check(flag, report)),
            Self::MapOfSchemasOrNames => values().filter(|v| v.is_array()).for_each(|v| Self::Names.check(v, report)),
        }
    }
}

fn check_unique<'a>(list: Node<'a>, expect: Expect, report: &mut dyn FnMut(Node<'a>, Expect)) {
    let mut seen = HashSet::new();
    for item in list.items() {
        if !expect.is_met_by(item) {
            report(item, expect);
        } else if list.len() > 1 && !seen.insert(item.as_str()) {
            report(item, Expect::Unique);
        }
    }
}
