//! The command-line client, with default settings.

use super::{Client, ClientGroup};
use crate::clients::{
    limit::{Condition::*, Effect::*, Limit, Source::*, Test::*, Weight::*},
    protocol::Era,
    renaming::{Prefix, Renaming},
    trigger::Trigger::*,
};

pub const CLIENT: Client = Client::new("claude-code", "Claude Code", ClientGroup::App, LIMITS).measured_on("2.1.358");

/// For instructions, and for descriptions that load at the start.
pub const CAP: usize = 4096;
/// The cap before version 2.1.296, often quoted as "2 KB".
pub const FORMER_CAP: usize = 2048;

const PREFIX: Prefix = Prefix::of("mcp____");
const TRUNCATED: &str = "… [truncated]";
const LEFT_OUT: &str = "left 1 invalid tools out of a tools/list page";
const SKIPPED: &str = "Skipping tool \"…\": its input schema would be rejected by the Anthropic API";

const LIMITS: &[Limit] = &[
    Limit::measured(WrongHandshake, List).or(&[ToolsUndeclared, WrongResult, NullResult]),
    Limit::measured(WrongTtl, List).or(&[WrongCacheScope]).in_era(Era::Modern),
    Limit::measured(WrongField, Drop).or(&[LooseHint, NoInputSchema, RootNotObject]).says(LEFT_OUT),
    Limit::measured(WrongExecution, Drop).or(&[WrongInputMembers]).in_era(Era::Handshake).says(LEFT_OUT),
    Limit::measured(WrongDialectType, Drop).in_era(Era::Modern),
    Limit::measured(WrongHeader, Drop),
    Limit::measured(ParameterName, Drop).when(OutsideOrOver("_.-", 64)).says(SKIPPED),
    Limit::measured(InvalidOwn2020, Drop).says(SKIPPED),
    Limit::measured(FullNameLength, Drop).when(PrefixedOver(PREFIX, 128)).says("is not sent to Claude"),
    Limit::measured(DuplicateName, Drop),
    Limit::measured(NameCollision, Drop).when(SameAfter(Renaming::keeping("_-", '_'))),
    Limit::measured(OutputFailsIn2020, Calls).in_era(Era::Modern).says("has an invalid outputSchema"),
    Limit::measured(InstructionsLength, Cut).when(Over(CAP)).says(TRUNCATED),
    Limit::measured(DescriptionLength, Cut).when(Over(16_384)).says(TRUNCATED),
    Limit::measured(UpfrontDescriptionLength, Cut).when(Over(CAP)).says(TRUNCATED),
    Limit::new(DescriptionLength, Cut, "2026-12", &[Documentation])
        .when(Over(CAP))
        .only(LoadedUpfront)
        .says(TRUNCATED)
        .weighs(Warns),
    Limit::new(Foreign2020, Rewrite, "2026-12", &[Documentation, Report("hyperdxio/hyperdx#2925")])
        .says("the API refused this tool's input schema")
        .weighs(Warns)
        .medium(),
    Limit::new(RootKeyword, Rewrite, "2026-12", &[Measured, Documentation, Report("opentokenz/mcpx#28")])
        .when(In(&["oneOf", "anyOf", "allOf"]))
        .weighs(Warns),
    Limit::new(InstructionsLength, Cut, "2026-08", &[Report("anthropics/claude-code#41593")])
        .or(&[DescriptionLength])
        .when(Over(FORMER_CAP))
        .only(OlderVersion)
        .says(TRUNCATED)
        .weighs(Older),
    Limit::new(NullField, List, "2026-12", &[MeasuredOn("2.1.300")])
        .or(&[NullInputMembers])
        .only(OlderVersion)
        .says("tools/list failed … Invalid input")
        .weighs(Older),
    Limit::new(BooleanProperty, List, "2026-07", &[Report("Wynelson94/longhand#10"), Report("7xuanlu/wenlan#360")])
        .or(&[OutputRootNotObject])
        .only(OlderVersion)
        .weighs(Older),
    Limit::measured(NameCharacters, Rename).when(Outside("_-")).weighs(Harmless),
];
