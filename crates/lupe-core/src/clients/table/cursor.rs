//! The editor and its command-line client. Its source is closed, so the evidence is the weakest here.

use super::Client;
use crate::clients::{
    limit::{Condition::*, Effect::*, Limit, Prefix, Source::*, Test::*},
    trigger::Trigger::*,
};

pub const CLIENT: Client = Client { id: "cursor", name: "Cursor", checked: "2026-12", inherited: &[], own: LIMITS };

const PREFIX: Prefix = Prefix { fixed: 0, server_at_most: usize::MAX };
const NO_TOOLS: &str = "0 tools enabled";

const LIMITS: &[Limit] = &[
    Limit::new(FullNameLength, Drop, "2026-03", &[Report("ComposioHQ/composio#2788"), Report("PostHog/posthog#51483")])
        .when(PrefixedOver(PREFIX, 59))
        .says("Combined server and tool name length (…) exceeds 60 characters"),
    Limit::new(
        RefusedShape,
        List,
        "2026-06",
        &[Report("MervinPraison/PraisonAI#3111"), Report("Anil-matcha/awesome-gpt-6-astra#11")],
    )
    .says(NO_TOOLS),
    Limit::new(
        NewerShape,
        List,
        "2026-06",
        &[Report("MervinPraison/PraisonAI#3111"), Report("Anil-matcha/awesome-gpt-6-astra#11")],
    )
    .says(NO_TOOLS),
    Limit::new(
        NewerShapeOfModernServer,
        List,
        "2026-06",
        &[Report("MervinPraison/PraisonAI#3111"), Report("Anil-matcha/awesome-gpt-6-astra#11")],
    )
    .says(NO_TOOLS),
    Limit::new(
        OutputWillNotCompile,
        List,
        "2026-06",
        &[Report("MervinPraison/PraisonAI#3111"), Report("Anil-matcha/awesome-gpt-6-astra#11")],
    )
    .says(NO_TOOLS),
    Limit::new(RootKeyword, Request, "2026-08", &[Report("code-yeongyu/senpi#952")])
        .when(In(&["oneOf", "anyOf", "allOf"]))
        .only(ClaudeModel)
        .medium(),
];
