//! What a paste can show of the directories' review criteria. They are stricter than the protocol, and raise no findings.

use foldhash::HashSet;

use crate::{
    Audit,
    catalog::{Catalog, Dump, Hint, Tool},
    json::Node,
    words::{Deed, named_action, split_name},
};

pub struct Directory {
    pub id: &'static str,
    /// Year and month in which the criteria were last held against their sources.
    pub checked: &'static str,
    pub criteria: &'static [Criterion],
}

pub const DIRECTORIES: [Directory; 2] = {
    use Criterion::*;
    [
        Directory {
            id: "anthropic",
            checked: "2026-12",
            criteria: &[
                Title,
                ReadOnlyOrDestructive,
                ChangesAreDestructive,
                ShortName,
                ReadsOrWrites,
                QueryNamesApi,
                NoSteering,
                DescriptionsAreTrue,
            ],
        },
        Directory { id: "openai", checked: "2026-12", criteria: &[ThreeHints, HintsAreTrue, HintsAreJustified] },
    ]
};

pub const LONGEST_NAME: usize = 64;
const METHOD_PARAMETERS: [&str; 4] = ["method", "http_method", "httpMethod", "verb"];
const WRITING_METHODS: [&str; 4] = ["POST", "PUT", "PATCH", "DELETE"];
const ADDRESS_PARAMETERS: [&str; 3] = ["url", "path", "endpoint"];
/// A `query` is free-form, and no search term, where the tool's name has one of these words.
const RAW_WORDS: [&str; 6] = ["raw", "execute", "exec", "run", "graphql", "sql"];
/// A description with one of these says what language or API its queries are in.
const API_SIGNS: [&str; 6] = ["http://", "https://", "API", "QL", "Cypher", "DSL"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Criterion {
    Title,
    ReadOnlyOrDestructive,
    ChangesAreDestructive,
    ShortName,
    ReadsOrWrites,
    QueryNamesApi,
    NoSteering,
    DescriptionsAreTrue,
    ThreeHints,
    HintsAreTrue,
    HintsAreJustified,
}

impl Criterion {
    /// A tool that is found falls short for certain. Otherwise names or wording only suggest it.
    pub fn is_exact(self) -> bool {
        matches!(self, Self::Title | Self::ReadOnlyOrDestructive | Self::ShortName | Self::ThreeHints)
    }

    /// The tools that fall short, or None where the paste cannot tell.
    pub fn shortfalls<'a>(self, audit: &Audit, catalog: &'a Catalog) -> Option<Vec<Tool<'a>>> {
        let those = |falls_short: &dyn Fn(Tool) -> bool| Some(catalog.tools().filter(|&t| falls_short(t)).collect());
        match self {
            Self::DescriptionsAreTrue | Self::HintsAreJustified => None,
            Self::ShortName => those(&|tool| tool.name().chars().count() > LONGEST_NAME),
            Self::ReadsOrWrites => those(&takes_any_method),
            Self::QueryNamesApi => those(&|tool| takes_free_queries(tool) && !names_api(tool)),
            Self::NoSteering => {
                let poisoned = poisoned(audit, catalog);
                those(&|tool| poisoned.contains(&tool.index))
            }
            // The rest are about titles and hints, for which a vendor's tool array has no place.
            _ if catalog.origin.dump == Some(Dump::Vendor) => None,
            Self::Title => those(&|tool| tool.title().is_none_or(|title| title.trim().is_empty())),
            Self::ReadOnlyOrDestructive => {
                those(&|tool| !tool.effective(Hint::ReadOnly) && tool.hint(Hint::Destructive).is_none())
            }
            Self::ThreeHints => those(&|tool| {
                [Hint::ReadOnly, Hint::Destructive, Hint::OpenWorld].iter().any(|&hint| tool.hint(hint).is_none())
            }),
            Self::ChangesAreDestructive => those(&|tool| hints_belie_name(tool, Deed::Changes)),
            Self::HintsAreTrue => those(&|tool| hints_belie_name(tool, Deed::Deletes)),
        }
    }
}

/// Looks only at hints that are written; missing ones are another criterion.
fn hints_belie_name(tool: Tool, destructive_from: Deed) -> bool {
    let is_set = |hint, value| tool.hint_set_to(hint, value).is_some();
    named_action(tool).is_some_and(|action| {
        (action.writes() && is_set(Hint::ReadOnly, true))
            || (action.deed() == Deed::Reads && is_set(Hint::ReadOnly, false))
            || (action.deed() >= destructive_from && is_set(Hint::Destructive, false))
    })
}

fn has_parameter(tool: Tool, names: &[&str]) -> bool {
    tool.parameters().any(|(name, schema)| names.contains(&name) && schema.get("enum").is_none())
}

fn takes_any_method(tool: Tool) -> bool {
    let mut methods = tool.parameters().filter(|(name, _)| METHOD_PARAMETERS.contains(name));
    let Some((_, method)) = methods.next() else { return false };
    let Some(choices) = method.get("enum") else { return has_parameter(tool, &ADDRESS_PARAMETERS) };
    let offers = |name: &str| choices.items().filter_map(Node::as_str).any(|choice| choice.eq_ignore_ascii_case(name));
    offers("GET") && WRITING_METHODS.into_iter().any(offers)
}

fn takes_free_queries(tool: Tool) -> bool {
    let is_raw = || split_name(tool.name()).any(|word| RAW_WORDS.iter().any(|raw| raw.eq_ignore_ascii_case(word)));
    has_parameter(tool, &["sql", "graphql", "endpoint"]) || (has_parameter(tool, &["query"]) && is_raw())
}

fn names_api(tool: Tool) -> bool {
    tool.description().is_some_and(|text| API_SIGNS.iter().any(|sign| text.contains(sign)))
}

fn poisoned(audit: &Audit, catalog: &Catalog) -> HashSet<usize> {
    audit.poisoned().into_iter().filter_map(|node| Some(catalog.tool_at(node)?.index)).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::Criterion::{self, *};
    use crate::{audit, checks::testing::Sample, clients::samples::*};

    fn falls_short(criterion: Criterion, sample: impl Sample) -> Option<bool> {
        let audit = audit(&sample.into_request());
        criterion.shortfalls(&audit, &audit.subject().unwrap().catalog).map(|tools| !tools.is_empty())
    }

    #[test]
    fn tells_tools_that_meet_a_criterion_from_those_that_do_not() {
        let hinted = |name, hints: Value| with_fields(json!({"name": name, "annotations": hints}));
        let taking = |properties: Value, text| {
            with_fields(json!({"description": text, "inputSchema": {"type": "object", "properties": properties}}))
        };
        let read_only = hinted("get_a", json!({"readOnlyHint": true}));
        let harmless =
            |name| hinted(name, json!({"readOnlyHint": false, "destructiveHint": false, "openWorldHint": true}));
        let methods = |list: Value| taking(json!({"method": {"enum": list}}), "");
        for (criterion, meets, fails) in [
            (Title, hinted("a", json!({"title": "A"})), named("a")),
            (ReadOnlyOrDestructive, read_only.clone(), hinted("a", json!({"readOnlyHint": false}))),
            (ChangesAreDestructive, harmless("create_note"), harmless("update_note")),
            (ShortName, named(&"a".repeat(64)), named(&"a".repeat(65))),
            (ReadsOrWrites, methods(json!(["GET", "HEAD"])), methods(json!(["get", "post"]))),
            (QueryNamesApi, taking(json!({"sql": {}}), "Runs PostgreSQL."), taking(json!({"sql": {}}), "Runs it.")),
            (ThreeHints, harmless("a"), read_only),
            (HintsAreTrue, harmless("update_note"), harmless("delete_note")),
        ] {
            let found = (falls_short(criterion, meets), falls_short(criterion, fails));
            assert_eq!(found, (Some(false), Some(true)), "{criterion:?}");
        }
    }

    #[test]
    fn cannot_tell_hints_from_a_vendors_array() {
        assert_eq!(falls_short(ThreeHints, r#"[{"type": "function", "function": {"name": "a"}}]"#), None);
    }
}
