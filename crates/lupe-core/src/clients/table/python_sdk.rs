//! The client of the official Python SDK 2.x.

use super::{Client, ClientGroup};
use crate::clients::{
    limit::{Condition::*, Effect::*, Limit},
    protocol::Era,
    trigger::Trigger::*,
};

pub const CLIENT: Client = Client::new("python-sdk", "Python SDK", ClientGroup::Sdk, LIMITS).measured_on("2.4.1");

const INVALID_LIST: &str = "validation error for ListToolsResult";
const INVALID_OUTPUT: &str = "Invalid schema for tool";

const LIMITS: &[Limit] = &[
    Limit::measured(WrongHandshake, List).or(&[WrongResult]),
    Limit::measured(WrongField, List)
        .or(&[WrongExecution, NoInputSchema, RootNotObject, WrongDialectType, NoCacheField])
        .says(INVALID_LIST),
    Limit::measured(OutputRootNotObject, List)
        .or(&[WrongInputMembers, WrongOutputMembers, ScalarProperty, ListProperty])
        .in_era(Era::Handshake)
        .says(INVALID_LIST),
    Limit::measured(WrongCacheScope, List).in_era(Era::Modern).says(INVALID_LIST),
    Limit::measured(WrongHeader, Drop),
    Limit::measured(OutputInvalid, Calls).or(&[OutputPatternNotPython]).says(INVALID_OUTPUT),
    Limit::measured(OutputDanglingRef, Calls).only(FieldInResult).says(INVALID_OUTPUT),
];
