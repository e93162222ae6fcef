//! A tool that runs whatever it is given is read-only only if the server enforces that.

use crate::{
    catalog::{Hint, Tool},
    checks::{Findings, Place, Rule, Severity},
    json::Node,
    messages::Arg,
    words::{WordList, name_words, prose_words},
};

pub const RULE: Rule = Rule::per_tool("annotations/free-form-read-only", Severity::Info, check);

static FREE_FORM: WordList = WordList::new("free-form");
static PERHAPS_FREE_FORM: WordList = WordList::new("perhaps-free-form");
static LANGUAGES: WordList = WordList::new("languages");
static EXECUTION: WordList = WordList::new("execution");

fn check(tool: Tool, findings: &mut Findings) {
    if !tool.effective(Hint::ReadOnly) {
        return;
    }
    let opening = || name_words(tool.name()).chain(prose_words(tool.description().unwrap_or_default()).take(12));
    let executes = std::cell::LazyCell::new(|| opening().any(|word| EXECUTION.has(&word)));
    let names_language = std::cell::LazyCell::new(|| opening().any(|word| LANGUAGES.has(&word)));
    let takes_program = |&(name, schema): &(&str, Node)| {
        let name = name_words(name).collect::<Vec<_>>().join("_");
        let mut own = prose_words(schema.get_str("description").unwrap_or_default()).take(8);
        let is_program = FREE_FORM.has(&name)
            || (PERHAPS_FREE_FORM.has(&name)
                && (own.any(|word| matches!(&*word, "sql" | "cypher" | "sparql"))
                    || (*executes && (name == "code" || *names_language))));
        is_program && schema.get("enum").is_none() && schema.get_str("type").is_none_or(|kind| kind == "string")
    };
    if let Some((name, schema)) = tool.parameters().find(takes_program) {
        findings.at(Place::key(schema)).arg("parameter", Arg::code(name));
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    fn read_only(description: &str, parameter: &str) -> serde_json::Value {
        let schema = json!({"properties": {parameter: {"type": "string"}}});
        json!({"name": "t", "description": description, "inputSchema": schema, "annotations": {"readOnlyHint": true}})
    }

    #[test]
    fn flags_sql_code_and_commands() {
        assert_flags(RULE, read_only("", "command"), "/command");
        assert_flags(RULE, read_only("Runs SQL.", "query"), "/query");
        assert_flags(RULE, read_only("Evaluates a snippet.", "code"), "/code");
    }

    #[test]
    fn leaves_search_terms_and_country_codes_alone() {
        assert_quiet(RULE, read_only("Searches the Python docs.", "query"));
        assert_quiet(RULE, read_only("Gets a country.", "code"));
    }
}
