//! Copilot Chat in agent mode.

use super::{Client, ClientGroup};
use crate::clients::{
    limit::{Condition::*, Effect::*, Limit, Source::*, Test::*, Weight::*},
    renaming::{Prefix, Renaming, Shortening},
    trigger::Trigger::*,
};

pub const CLIENT: Client = Client::new("vscode", "VS Code", ClientGroup::App, LIMITS);

const PREFIX: Prefix = Prefix::of("mcp__").with_server_cut_to(13);
const DELETED_FOR_GPT4: &[&str] = &[
    "minimum",
    "maximum",
    "multipleOf",
    "minLength",
    "maxLength",
    "pattern",
    "format",
    "default",
    "minItems",
    "maxItems",
    "uniqueItems",
    "contains",
    "minContains",
    "maxContains",
    "unevaluatedItems",
    "minProperties",
    "maxProperties",
    "patternProperties",
    "propertyNames",
    "unevaluatedProperties",
];

const LIMITS: &[Limit] = &[
    Limit::new(
        PlainArrayWithoutItems,
        Request,
        "2026-08",
        &[Code, Report("agentscope-ai/ReMe#84"), Report("vespo92/SolidworksMCP-TS#29")],
    )
    .says("Failed to validate tool …: tool parameters array type must have items"),
    Limit::new(InvalidDraft07, Drop, "2026-12", &[Code]).says("tools have invalid JSON schemas and will be omitted"),
    Limit::new(
        RepeatedEnumValue,
        Drop,
        "2026-02",
        &[Code, Report("microsoft/vscode#258652"), Report("postmanlabs/postman-mcp-server#106")],
    )
    .says("enum must NOT have duplicate items"),
    Limit::new(NameCollision, Drop, "2026-12", &[Code]).when(SameAfter(Renaming::keeping("_-", '_').shortening(
        PREFIX,
        64,
        Shortening::ToStart,
    ))),
    Limit::new(FullNameLength, Rename, "2026-12", &[Code]).when(PrefixedOver(PREFIX, 64)).weighs(Warns),
    Limit::new(RootKeyword, Remove, "2026-12", &[Code])
        .when(In(&["oneOf", "anyOf", "allOf", "not", "if", "then", "else"]))
        .weighs(Warns),
    Limit::new(Tuple, Rewrite, "2026-12", &[Code]).weighs(Warns),
    Limit::new(ToolCount, Request, "2026-12", &[Code])
        .when(Over(128))
        .only(NotGrouped)
        .says("Cannot have more than 128 tools per request")
        .weighs(Warns)
        .medium(),
    Limit::new(InnerDescriptionLength, Cut, "2026-12", &[Code]).when(Over(1024)).only(Gpt4Model).weighs(Older),
    Limit::new(Keyword, Remove, "2026-12", &[Code]).when(In(DELETED_FOR_GPT4)).only(Gpt4Model).weighs(Routine),
    Limit::new(NameCharacters, Rename, "2026-12", &[Code])
        .when(Outside("_-"))
        .says("Tools names may only contain [a-z0-9_-]")
        .weighs(Harmless),
    Limit::new(RootWithoutProperties, Rewrite, "2026-12", &[Code]).weighs(Harmless),
    Limit::new(UndefinedRequired, Rewrite, "2026-12", &[Code]).weighs(Harmless),
    Limit::new(TypeList, Rewrite, "2026-12", &[Code]).only(GeminiModel).weighs(Harmless),
];
