//! The command-line client from version 2.1.300 on, with default settings.

use super::Client;
use crate::clients::{
    limit::{Condition::*, Effect::*, Limit, Prefix, Source::*, Test::*, Weight::*},
    trigger::Trigger::*,
};

pub const CLIENT: Client =
    Client { id: "claude-code", name: "Claude Code", checked: "2026-12", inherited: &[], own: LIMITS };

/// For instructions, and for descriptions that load at the start.
pub const CAP: usize = 4096;
/// The cap before version 2.1.296, often quoted as "2 KB".
pub const FORMER_CAP: usize = 2048;

const PREFIX: Prefix = Prefix { fixed: "mcp__".len() + "__".len(), server_at_most: usize::MAX };
const TRUNCATED: &str = "… [truncated]";
const REFUSED: &str = "fetching tools failed … Invalid input";

const LIMITS: &[Limit] = &[
    Limit::new(InstructionsLength, Cut, "2026-12", &[Documentation, Report("nexu-io/open-design#7098")])
        .when(Over(CAP))
        .says(TRUNCATED),
    Limit::new(
        InstructionsLength,
        Cut,
        "2026-08",
        &[Report("anthropics/claude-code#41593"), Report("nexu-io/open-design#7098")],
    )
    .when(Over(FORMER_CAP))
    .only(OlderVersion)
    .says(TRUNCATED)
    .weighs(Older),
    Limit::new(DescriptionLength, Cut, "2026-12", &[Documentation, Report("anthropics/claude-code#87650")])
        .when(Over(16_384))
        .says(TRUNCATED),
    Limit::new(UpfrontDescriptionLength, Cut, "2026-12", &[Documentation]).when(Over(CAP)).says(TRUNCATED),
    Limit::new(DescriptionLength, Cut, "2026-12", &[Documentation])
        .when(Over(CAP))
        .only(LoadedUpfront)
        .says(TRUNCATED)
        .weighs(Warns),
    Limit::new(
        DescriptionLength,
        Cut,
        "2026-08",
        &[Report("anthropics/claude-code#41593"), Report("anthropics/claude-code#87650")],
    )
    .when(Over(FORMER_CAP))
    .only(OlderVersion)
    .says(TRUNCATED)
    .weighs(Older),
    Limit::new(FullNameLength, Drop, "2026-12", &[Documentation]).when(PrefixedOver(PREFIX, 128)),
    Limit::new(NameCharacters, Rename, "2026-12", &[Documentation]).when(Outside("_-")).weighs(Harmless).medium(),
    Limit::new(ParameterName, Drop, "2026-12", &[Documentation]).when(OutsideOrOver("_.-", 64)),
    Limit::new(Invalid2020, Drop, "2026-12", &[Documentation]),
    Limit::new(Foreign2020, Rewrite, "2026-12", &[Documentation, Report("hyperdxio/hyperdx#2925")])
        .says("the API refused this tool's input schema")
        .weighs(Warns)
        .medium(),
    Limit::new(RootKeyword, Rewrite, "2026-09", &[Documentation, Report("opentokenz/mcpx#28")])
        .when(In(&["oneOf", "anyOf", "allOf"]))
        .weighs(Warns)
        .medium(),
    Limit::new(RefusedShape, List, "2026-07", &[Report("7xuanlu/wenlan#360"), Report("Wynelson94/longhand#10")])
        .says(REFUSED),
    Limit::new(NewerShape, List, "2026-07", &[Report("7xuanlu/wenlan#360"), Report("Wynelson94/longhand#10")])
        .says(REFUSED),
    Limit::new(NewerShapeOfModernServer, List, "2026-07", &[Report("7xuanlu/wenlan#360")])
        .only(Handshake)
        .says(REFUSED)
        .weighs(Warns),
    Limit::new(
        OutputWillNotCompile,
        List,
        "2026-07",
        &[Report("7xuanlu/wenlan#360"), Report("Wynelson94/longhand#10")],
    )
    .says("fetching tools failed"),
];
