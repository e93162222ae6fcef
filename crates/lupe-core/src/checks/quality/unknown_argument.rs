//! The model sends what the description documents, and the server ignores or refuses it.

use std::cell::LazyCell;

use foldhash::HashSet;

use super::{framework_parameter::is_context, raw_zod::zod_object};
use crate::{
    catalog::Tool,
    checks::{Findings, Passed, Place, Rule, Severity},
    messages::Arg,
    words::{WordList, bytes_of, documented_arguments, fold, head, identifiers, occurrences, split_name, tail},
};

pub const RULE: Rule = Rule::per_catalog("quality/unknown-argument", Severity::Warning, |subject, findings| {
    Passed::check(subject, RULE.id, |tool| is_clear(tool, findings));
});

static PASSING: WordList = WordList::new("passing");
static FOREIGN_ARGUMENTS: WordList = WordList::new("foreign-arguments");

/// How far a sentence is read on each side of "parameter".
const REACH: usize = 100;
const MOST_MENTIONS: usize = 50;

/// A name, and the text before and after it.
type Mention<'a> = (&'a str, [&'a str; 2]);

/// False if the description names an argument that the tool lacks, be it of another tool.
fn is_clear(tool: Tool, findings: &mut Findings) -> bool {
    let (Some(node), Some(description)) = (tool.field("description"), tool.description()) else { return true };
    let declared = documented_arguments(description).into_iter().filter(|argument| argument.is_declared);
    let declared: Vec<_> = declared.map(|argument| argument.name).filter(|name| is_plain_name(name)).collect();
    let known = LazyCell::new(|| known_names(tool));
    let (mut reported, mut is_clear) = (HashSet::default(), true);
    let all = declared.iter().map(|&name| (name, [""; 2])).chain(mentioned(description)).chain(assigned(description));
    for (name, around) in
        all.filter(|(name, _)| !is_context(name) && !known.contains(name) && lists_all(tool, &declared))
    {
        is_clear = false;
        if !around.iter().any(|text| is_about_another(text, tool)) && reported.insert(name) {
            let parameters = tool.parameters().map(|(name, _)| Arg::code(name));
            findings
                .at(Place::from(node).mark(bytes_of(name, description)))
                .arg("argument", Arg::code(name))
                .arg(
                    "count",
                    tool.input_schema().and_then(|schema| schema.get("properties")).map_or(0, |all| all.len()),
                )
                .arg("parameters", Arg::list(parameters.take(40)));
        }
    }
    is_clear
}

fn is_plain_name(name: &str) -> bool {
    name.starts_with(char::is_lowercase)
        && name.is_ascii()
        && !name.contains(['.', '['])
        && !name.ends_with('_')
        && !matches!(
            name,
            "args" | "kwargs" | "none" | "note" | "example" | "returns" | "default" | "optional" | "required"
        )
}

/// Parameters at any depth, and the values of enums, which a description may explain in the same list.
fn known_names(tool: Tool<'_>) -> HashSet<&str> {
    let values = tool.input_subschemas().filter_map(|schema| schema.node.get("enum")).flat_map(|values| values.items());
    let names = tool.input_subschemas().filter_map(|schema| schema.property_name());
    names.chain(values.filter_map(|value| value.as_str())).collect()
}

/// The schema names every argument: it is not open, not broken, and no wrapper around a free object.
fn lists_all(tool: Tool, declared: &[&str]) -> bool {
    let Some(schema) = tool.input_schema() else { return false };
    let Some(properties) = schema.get("properties") else { return false };
    let is_wrapper = || {
        let (name, only) = tool.parameters().next()?;
        let is_free = only.get_str("type") == Some("object") || (!declared.contains(&name) && declared.len() > 1);
        is_free.then_some(())
    };
    schema.get("additionalProperties").is_none_or(|extra| extra.as_bool() == Some(false))
        && schema.get("$ref").is_none()
        && !(properties.len() == 1 && is_wrapper().is_some())
        && zod_object(tool).is_none()
}

/// The names in "Pass the `cursor` parameter" and "Set the argument `page`".
fn mentioned(description: &str) -> impl Iterator<Item = Mention<'_>> {
    let cues = [" parameter", " argument"].into_iter().flat_map(|cue| cued(description, cue));
    cues.filter_map(move |(at, cue)| {
        let before = tail(&description[..at], REACH).rsplit(['\n', '.']).next()?;
        let after = head(&description[at + cue.len()..], REACH).split(['\n', '.']).next()?;
        let words: Vec<_> = identifiers(before).map(|(_, word)| word).collect();
        let is_quoted = |name: &str| description[..bytes_of(name, description).start].ends_with(['`', '\'', '"']);
        let following =
            after.starts_with([' ']).then(|| identifiers(after).next()).flatten().filter(|&(at, _)| at == 2);
        let (name, lead) = match (words.split_last(), following) {
            (Some((&name, lead)), _)
                if is_quoted(name) || (name.contains('_') && split_name(name).nth(1).is_some()) =>
            {
                (name, lead)
            }
            (_, Some((_, name))) if is_quoted(name) => (name, words.as_slice()),
            _ => return None,
        };
        let is_instruction = lead.iter().rev().take(3).any(|word| PASSING.has(&fold(word)));
        let has_owner = [" of ", " in ", " on ", " from "].iter().any(|link| after.starts_with(link));
        (is_instruction && !has_owner && is_plain_name(name)).then_some((name, [before, after]))
    })
}

/// The names in "Set `verbose` to true" and "Pass `raw=true`".
fn assigned(description: &str) -> impl Iterator<Item = Mention<'_>> {
    let cues = ["Set `", "Pass `"].into_iter().flat_map(|cue| cued(description, cue));
    cues.filter_map(move |(at, cue)| {
        let sentence = head(&description[at + cue.len()..], REACH).split(['\n', '.']).next()?;
        let (name, rest) = sentence.split_at(sentence.find(['`', '='])?);
        let is_set = rest.starts_with('=') || (cue.starts_with("Set") && rest.starts_with("` to "));
        (is_set && is_plain_name(name) && !name.contains([' ', ':'])).then_some((name, ["", rest]))
    })
}

fn cued<'a>(description: &'a str, cue: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
    occurrences(description, cue).take(MOST_MENTIONS).map(move |at| (at, cue))
}

fn is_about_another(text: &str, tool: Tool) -> bool {
    identifiers(text).any(|(_, word)| {
        FOREIGN_ARGUMENTS.has(&fold(word)) || (word != tool.name() && tool.catalog.tool_named(word).is_some())
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::{
        quality::parameters::with_parameter,
        testing::{assert_flags, assert_quiet},
    };

    fn described(text: &str) -> serde_json::Value {
        let mut tool = with_parameter(json!({"type": "string"}));
        tool["description"] = text.into();
        tool
    }

    #[test]
    fn flags_a_name_that_the_schema_lacks() {
        for text in [
            "Reads.\n\nArgs:\n    p: Port\n    depth: In metres",
            "Reads. Set `verbose` to true for more.",
            "Reads.\n\n:param depth: In metres",
            "Reads. Pass the `cursor` parameter to get the next page.",
        ] {
            assert_flags(RULE, described(text), "/0/description");
        }
    }

    #[test]
    fn leaves_results_fields_and_other_tools_alone() {
        assert_quiet(RULE, described("Args:\n    p: With\n      depth: In metres\n\nReturns:\n    humidity: Percent"));
        assert_quiet(RULE, described("Args:\n    p: Port\n    ctx: The context"));
        assert_quiet(RULE, json!([described("Pass it as the `id` parameter to get_wheel."), {"name": "get_wheel"}]));
    }
}
