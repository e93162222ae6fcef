//! The desktop app. Only one of its limits is well attested, and a later fix is not known.

use super::Client;
use crate::clients::{
    limit::{Effect::*, Limit, Source::*},
    trigger::Trigger::*,
};

pub const CLIENT: Client =
    Client { id: "claude-desktop", name: "Claude Desktop", checked: "2026-12", inherited: &[], own: LIMITS };

const LIMITS: &[Limit] = &[Limit::new(
    OutputDraft07,
    Calls,
    "2026-09",
    &[
        Report("anthropics/claude-code#86142"),
        Report("sweetrb/apple-mail-mcp#147"),
        Report("shashankswe2020-ux/whoop-mcp#251"),
    ],
)
.says("JSON Schema declares an unsupported dialect")];
