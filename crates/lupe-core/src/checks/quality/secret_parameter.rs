//! A secret that the model must pass has to be in the conversation, and so in its logs.

use lupe_wire::text::credentials::names_a_secret;

use super::passages::required_parameters;
use crate::{
    catalog::Tool,
    checks::{Findings, Place, Rule, Severity},
    json::Node,
    messages::Arg,
    words::{WordList, head, name_words, prose_words},
};

pub const RULE: Rule = Rule::per_tool("quality/secret-parameter", Severity::Warning, check);

static ABOUT_SECRETS: WordList = WordList::new("about-secrets");
static AUTHENTICATION: WordList = WordList::new("authentication");
static SECRETS_AS_DATA: WordList = WordList::new("secrets-as-data");

fn check(tool: Tool, findings: &mut Findings) {
    let required = std::cell::LazyCell::new(|| required_parameters(tool));
    for (name, schema) in tool.parameters() {
        if is_secret(name, schema) && required.contains(&schema.id()) && !is_the_tools_subject(tool, name) {
            findings.at(Place::key(schema)).arg("parameter", Arg::code(name));
        }
    }
}

fn is_secret(name: &str, schema: Node) -> bool {
    let is_vague = matches!(name, "auth" | "credential" | "credentials" | "secret" | "cookie" | "pat")
        || ["token", "Token", "key", "Key"].iter().any(|ending| name.ends_with(ending)) && !names_a_secret(name);
    if !(is_vague || names_a_secret(name)) || schema.get_str("type").is_some_and(|kind| kind != "string") {
        return false;
    }
    let words: Vec<_> = prose_words(head(schema.get_str("description").unwrap_or_default(), 100)).collect();
    let is_the_users = words.first().is_some_and(|word| word == "your")
        && words.last().is_some_and(|word| word == "key" || word == "token");
    (!is_vague || is_the_users || AUTHENTICATION.has_phrase_in(&words)) && !SECRETS_AS_DATA.has_phrase_in(&words)
}

/// `create_user(password)` and `check_password(password)` cannot take it from the server's settings.
fn is_the_tools_subject(tool: Tool, parameter: &str) -> bool {
    let own: Vec<_> = name_words(parameter).collect();
    let is_password = own.last().is_some_and(|word| word.starts_with("pass") || word == "secret");
    let name: Vec<_> = name_words(tool.name()).collect();
    own.first().is_some_and(|word| word == "new") || (is_password && ABOUT_SECRETS.has_phrase_in(&name))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    fn requiring(name: &str, parameter: &str, description: &str) -> Value {
        let schema = json!({"properties": {parameter: {"description": description}}, "required": [parameter]});
        json!({"name": name, "inputSchema": schema})
    }

    #[test]
    fn flags_a_required_secret() {
        for (parameter, text) in
            [("api_key", ""), ("passwort", ""), ("privateKey", ""), ("token", "OAuth access token")]
        {
            assert_flags(RULE, requiring("get_balance", parameter, text), parameter);
        }
    }

    #[test]
    fn leaves_other_tokens_optional_secrets_and_new_passwords_alone() {
        for (parameter, text) in
            [("token", "Ticker of the coin"), ("pageToken", ""), ("api_key_id", ""), ("key", "Row key")]
        {
            assert_quiet(RULE, requiring("get_balance", parameter, text));
        }
        assert_quiet(RULE, requiring("create_user", "password", ""));
        assert_quiet(RULE, json!({"name": "t", "inputSchema": {"properties": {"api_key": {}}}}));
    }
}
