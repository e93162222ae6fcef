//! The client of the official TypeScript SDK 2.x. It parses a list by the protocol version that the server speaks.

use super::{Client, ClientGroup};
use crate::clients::{
    limit::{Effect::*, Limit},
    protocol::Era,
    trigger::Trigger::*,
};

pub const CLIENT: Client =
    Client::new("ts-sdk-v2", "TypeScript SDK 2.x", ClientGroup::Sdk, LIMITS).measured_on("2.6.0");

const INVALID_LIST: &str = "Invalid result for tools/list";
const INVALID_OUTPUT: &str = "has an invalid outputSchema";

const LIMITS: &[Limit] = &[
    Limit::measured(WrongHandshake, List).or(&[ToolsUndeclared, WrongResult, NullResult]),
    Limit::measured(WrongField, List)
        .or(&[NullField, LooseHint, NoInputSchema, RootNotObject, NoCacheField])
        .says(INVALID_LIST),
    Limit::measured(OutputRootNotObject, List)
        .or(&[
            WrongExecution,
            NullExecution,
            WrongInputMembers,
            WrongOutputMembers,
            NullInputMembers,
            NullOutputMembers,
        ])
        .in_era(Era::Handshake)
        .says(INVALID_LIST),
    Limit::measured(WrongTtl, List).or(&[WrongCacheScope, WrongDialectType]).in_era(Era::Modern).says(INVALID_LIST),
    Limit::measured(WrongHeader, Drop).says("invalid x-mcp-header declaration"),
    Limit::measured(OutputWillNotCompile, Calls).or(&[OutputFailsInOwn2020, NullOutputMembers]).says(INVALID_OUTPUT),
    Limit::measured(OutputRareDialect, Calls).says("JSON Schema declares an unsupported dialect"),
];
