//! OpenAI's command-line client. `survey/reduced.rs` follows what it does to an input schema.

use super::{Client, ClientGroup};
use crate::clients::{
    limit::{Effect::*, Limit, Test::*, Weight::*},
    renaming::Prefix,
    trigger::Trigger::*,
};

pub const CLIENT: Client = Client::new("codex", "Codex", ClientGroup::App, LIMITS).measured_on("0.177.3");

const MOST_BYTES: usize = 5000;
/// Those of the keywords that it removes which tell the model something.
const REMOVED: &[&str] = &[
    "minimum",
    "maximum",
    "exclusiveMinimum",
    "exclusiveMaximum",
    "multipleOf",
    "minLength",
    "maxLength",
    "maxItems",
    "default",
    "format",
    "pattern",
];

const LIMITS: &[Limit] = &[
    Limit::measured(WrongField, List)
        .or(&[LooseHint, NoInputSchema, WrongHandshake, WrongResult, WrongCacheScope])
        .says("MCP server unavailable … initialization failed"),
    Limit::measured(Irreducible, Drop).or(&[DuplicateName]),
    Limit::measured(BareSchemaBytes, Flatten).when(Over(MOST_BYTES)),
    Limit::measured(SchemaBytes, Undescribe).when(Over(MOST_BYTES)),
    Limit::measured(Keyword, Remove).when(In(REMOVED)).weighs(Routine),
    Limit::measured(ArrayWithoutItems, Rewrite).or(&[UnknownType]).weighs(Routine),
    Limit::measured(RootWithoutProperties, Rewrite).weighs(Harmless),
    Limit::measured(NameCharacters, Rename).when(Outside("_-")).weighs(Harmless),
    Limit::measured(FullNameLength, Rename).when(PrefixedOver(Prefix::of("mcp____"), 128)).weighs(Harmless),
];
