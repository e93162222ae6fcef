//! Function tools of Chat Completions, forwarded unchanged, with `strict` off.

use super::Client;
use crate::clients::{
    limit::{Condition::*, Effect::*, Limit, Source::*, Test::*, Weight::*},
    trigger::Trigger::*,
};

pub const CLIENT: Client =
    Client { id: "openai-api", name: "OpenAI API", checked: "2026-12", inherited: &[], own: LIMITS };

pub(super) const LIMITS: &[Limit] = &[
    Limit::new(
        ArrayWithoutItems,
        Request,
        "2026-04",
        &[Report("spacelift-io/spacectl#402"), Report("ooples/token-optimizer-mcp#154")],
    )
    .says("array schema missing items"),
    Limit::new(RootWithoutProperties, Request, "2026-05", &[Report("inboxapi/cli#106")])
        .says("object schema missing properties"),
    Limit::new(RootKeyword, Request, "2026-01", &[Report("langchain-ai/langchainjs#9804")])
        .when(In(&["oneOf", "anyOf", "allOf", "enum", "not"]))
        .says("schema must have type 'object' and not have … at the top level"),
    Limit::new(RootNotObject, Request, "2025-07", &[Report("vercel/ai#7005")])
        .says("schema must be a JSON Schema of 'type: \"object\"'"),
    Limit::new(Malformed, Request, "2026-05", &[Report("smallmain/vscode-unify-chat-provider#162")])
        .says("Invalid schema for function …"),
    Limit::new(NameCharacters, Request, "2026-08", &[Documentation, Report("Lucassssss/eechat#52")])
        .when(Outside("_-"))
        .says("string does not match pattern"),
    Limit::new(NameLength, Request, "2026-08", &[Documentation, Report("cline/cline#11885")])
        .when(Over(64))
        .says("string too long. Expected a string with maximum length 64"),
    Limit::new(ToolCount, Request, "2025-11", &[Report("obot-platform/mcp-catalog#516")])
        .when(Over(128))
        .says("array too long. Expected an array with maximum length 128"),
    Limit::new(DescriptionLength, Request, "2025-03", &[Report("modelcontextprotocol/servers#799")])
        .when(Over(1024))
        .only(OlderOrAzure)
        .weighs(Older)
        .medium(),
];
