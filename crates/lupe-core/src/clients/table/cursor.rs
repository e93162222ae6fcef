//! The editor and its command-line client. Its source is closed, so the evidence is the weakest here.

use super::{Client, ClientGroup, ts_sdk_v1::REFUSED};
use crate::clients::{
    limit::{Condition::*, Effect::*, Limit, Source::*, Test::*},
    renaming::Prefix,
    trigger::Trigger::*,
};

pub const CLIENT: Client = Client::new("cursor", "Cursor", ClientGroup::App, LIMITS);

const LIMITS: &[Limit] = &[
    Limit::new(FullNameLength, Drop, "2026-03", &[Report("ComposioHQ/composio#2788"), Report("PostHog/posthog#51483")])
        .when(PrefixedOver(Prefix::of(""), 59))
        .says("Combined server and tool name length (…) exceeds 60 characters"),
    Limit::new(
        OutputWillNotCompile,
        List,
        "2026-06",
        &[Report("MervinPraison/PraisonAI#3111"), Report("Anil-matcha/awesome-gpt-6-astra#11")],
    )
    .or(REFUSED)
    .says("0 tools enabled"),
    Limit::new(RootKeyword, Request, "2026-08", &[Report("code-yeongyu/senpi#952")])
        .when(In(&["oneOf", "anyOf", "allOf"]))
        .only(ClaudeModel)
        .medium(),
];
