//! The desktop app. Its source is closed, and whether later releases lift these limits is not known.

use super::{Client, ClientGroup};
use crate::clients::{
    limit::{Effect::*, Limit, Source::*, Weight::*},
    trigger::Trigger::*,
};

pub const CLIENT: Client = Client::new("claude-desktop", "Claude Desktop", ClientGroup::App, LIMITS);

const UNSUPPORTED: &str = "JSON Schema declares an unsupported dialect";

const LIMITS: &[Limit] = &[
    Limit::new(
        OutputDraft07,
        Calls,
        "2026-09",
        &[
            Report("anthropics/claude-code#86142"),
            Report("sweetrb/apple-mail-mcp#147"),
            Report("shashankswe2020-ux/whoop-mcp#251"),
        ],
    )
    .says(UNSUPPORTED),
    // The reported error allows 2020-12 only.
    Limit::new(OutputOlderDialect, Calls, "2026-08", &[Report("anthropics/claude-code#86142")])
        .or(&[OutputRareDialect])
        .says(UNSUPPORTED)
        .medium(),
    Limit::new(ReferenceOnlyParameter, Stringify, "2026-07", &[Report("anthropics/claude-code#81477")])
        .says("is not of type 'object'")
        .weighs(Warns)
        .medium(),
];
