//! Function tools of Chat Completions, forwarded unchanged, with `strict` off.

use super::{Client, ClientGroup};
use crate::clients::{
    limit::{
        Condition::*,
        Effect::*,
        Limit,
        Source::{self, *},
        Test::*,
        Weight::*,
    },
    trigger::Trigger::*,
};

pub const CLIENT: Client = Client::new("openai-api", "OpenAI API", ClientGroup::Api, LIMITS);

pub(super) const LOOKAROUND_REPORTS: &[Source] =
    &[Report("Dokploy/mcp#45"), Report("can1357/oh-my-pi#2784"), Report("cline/cline#14019")];
pub(super) const NO_LOOKAROUND: &str = "Invalid JSON schema: regex lookaround is not supported";

const LIMITS: &[Limit] = &[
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
    Limit::new(
        UnicodeProperty,
        Request,
        "2026-09",
        &[Report("agigante80/actual-mcp-server#293"), Report("decolua/9router#3938")],
    )
    .says("is not a 'regex'"),
    Limit::new(Lookaround, Request, "2026-09", LOOKAROUND_REPORTS)
        .only(SomeModels)
        .says(NO_LOOKAROUND)
        .weighs(Warns)
        .medium(),
    Limit::new(DescriptionLength, Request, "2025-03", &[Report("modelcontextprotocol/servers#799")])
        .when(Over(1024))
        .only(OlderOrAzure)
        .weighs(Older)
        .medium(),
];
