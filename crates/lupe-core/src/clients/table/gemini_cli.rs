//! Google's command-line client. It sends real JSON Schema, so the limits of `gemini_api` do not apply.

use super::{Client, ClientGroup, ts_sdk_v1::REFUSED};
use crate::clients::{
    limit::{Effect::*, Limit, Test::*, Weight::*},
    renaming::{Prefix, Renaming, Shortening},
    trigger::Trigger::*,
};

pub const CLIENT: Client = Client::new("gemini-cli", "Gemini CLI", ClientGroup::App, LIMITS).measured_on("0.72.0");

const PREFIX: Prefix = Prefix::of("mcp__");
const LONGEST: usize = 63;
const KEPT: &str = "_.:-";

const LIMITS: &[Limit] = &[
    Limit::measured(ToolsUndeclared, List).or(REFUSED),
    Limit::measured(SeveralPages, LaterPages),
    Limit::measured(EmptyName, Drop).says("function declaration without a name"),
    Limit::measured(DuplicateName, Drop),
    Limit::measured(NameCollision, Drop).when(SameAfter(Renaming::keeping(KEPT, '_').shortening(
        PREFIX,
        LONGEST,
        Shortening::ToBothEnds(30),
    ))),
    Limit::measured(FullNameLength, Rename).when(PrefixedOver(PREFIX, LONGEST)).weighs(Routine),
    Limit::measured(NameCharacters, Rename).when(Outside(KEPT)).weighs(Harmless),
];
