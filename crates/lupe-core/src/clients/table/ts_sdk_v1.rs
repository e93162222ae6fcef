//! The client of the official TypeScript SDK 1.x. Many hosts are built on it.

use super::{Client, ClientGroup};
use crate::clients::{
    limit::{Effect::*, Limit},
    trigger::Trigger::{self, *},
};

pub const CLIENT: Client =
    Client::new("ts-sdk-v1", "TypeScript SDK 1.x", ClientGroup::Sdk, LIMITS).measured_on("1.32.3");

/// What its parser refuses.
pub(super) const REFUSED: &[Trigger] = &[
    WrongHandshake,
    WrongResult,
    NullResult,
    WrongField,
    NullField,
    LooseHint,
    WrongExecution,
    NullExecution,
    NoInputSchema,
    RootNotObject,
    OutputRootNotObject,
    WrongInputMembers,
    WrongOutputMembers,
    NullInputMembers,
    NullOutputMembers,
    BooleanProperty,
    ScalarProperty,
];

const LIMITS: &[Limit] = &[
    Limit::measured(OutputWillNotCompile, List).or(REFUSED),
    Limit::measured(TaskRequired, Calls).says("Tool \"…\" requires task-based execution"),
];
