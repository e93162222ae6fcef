//! Copilot Chat in agent mode.

use super::Client;
use crate::clients::{
    limit::{Condition::*, Effect::*, Limit, Prefix, Source::*, Test::*, Weight::*},
    trigger::Trigger::*,
};

pub const CLIENT: Client = Client { id: "vscode", name: "VS Code", checked: "2026-12", inherited: &[], own: LIMITS };

const PREFIX: Prefix = Prefix { fixed: "mcp_".len() + "_".len(), server_at_most: 13 };
const DELETED_FOR_GPT4: &[&str] =
    &["minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems", "format", "pattern", "default"];

const LIMITS: &[Limit] = &[
    Limit::new(
        PlainArrayWithoutItems,
        Request,
        "2026-08",
        &[Code, Report("agentscope-ai/ReMe#84"), Report("vespo92/SolidworksMCP-TS#29")],
    )
    .says("Failed to validate tool …: tool parameters array type must have items"),
    Limit::new(InvalidDraft07, Drop, "2026-12", &[Code]).says("tools have invalid JSON schemas and will be omitted"),
    Limit::new(NameCollision, Drop, "2026-12", &[Code]).when(SameWithin(PREFIX, 64)),
    Limit::new(FullNameLength, Rename, "2026-12", &[Code]).when(PrefixedOver(PREFIX, 64)).weighs(Warns),
    Limit::new(RootKeyword, Rewrite, "2026-12", &[Code])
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
    Limit::new(Keyword, Rewrite, "2026-12", &[Code]).when(In(DELETED_FOR_GPT4)).only(Gpt4Model).weighs(Routine),
    Limit::new(NameCharacters, Rename, "2026-12", &[Code])
        .when(Outside("_-"))
        .says("Tools names may only contain [a-z0-9_-]")
        .weighs(Harmless),
    Limit::new(RootWithoutProperties, Rewrite, "2026-12", &[Code]).weighs(Harmless),
    Limit::new(UndefinedRequired, Rewrite, "2026-12", &[Code]).weighs(Harmless),
    Limit::new(TypeList, Rewrite, "2026-12", &[Code]).only(GeminiModel).weighs(Harmless),
];
