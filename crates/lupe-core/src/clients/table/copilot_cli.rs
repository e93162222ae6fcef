//! GitHub's command-line client, with the user's own model provider. It repairs nearly everything.

use super::{Client, ClientGroup};
use crate::clients::{
    limit::{Effect::*, Limit, Test::*, Weight::*},
    renaming::{Prefix, Renaming},
    trigger::Trigger::*,
};

pub const CLIENT: Client = Client::new("copilot-cli", "Copilot CLI", ClientGroup::App, LIMITS).measured_on("1.0.102");

const LIMITS: &[Limit] = &[
    Limit::measured(WrongHandshake, List).or(&[WrongResult]),
    Limit::measured(NotATool, Drop).or(&[DuplicateName]),
    Limit::measured(NameCollision, Drop).when(SameAfter(Renaming::keeping("_-", '-'))),
    // These move into the description.
    Limit::measured(Keyword, Rewrite).when(In(&["minimum", "maximum", "pattern", "format"])).weighs(Harmless),
    Limit::measured(RootKeyword, Rewrite).when(In(&["oneOf", "anyOf", "allOf"])).weighs(Harmless),
    Limit::measured(Tuple, Rewrite)
        .or(&[NoInputSchema, RootNotObject, RootWithoutProperties, ArrayWithoutItems])
        .weighs(Harmless),
    Limit::measured(NameCharacters, Rename).when(Outside("_-")).weighs(Harmless),
    Limit::measured(FullNameLength, Rename).when(PrefixedOver(Prefix::of("-"), 64)).weighs(Harmless),
];
