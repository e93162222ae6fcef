//! The client of the official TypeScript SDK, measured at 1.32. Many hosts are built on it.

use super::Client;
use crate::clients::{
    limit::{Condition::*, Effect::*, Limit, Source::*, Weight::*},
    trigger::Trigger::*,
};

pub const CLIENT: Client =
    Client { id: "ts-sdk-v1", name: "TypeScript SDK 1.x", checked: "2026-12", inherited: &[], own: LIMITS };

const LIMITS: &[Limit] = &[
    Limit::new(RefusedShape, List, "2026-12", &[Measured]).says("Invalid input"),
    Limit::new(NewerShape, List, "2026-12", &[Measured]).says("Invalid input"),
    Limit::new(NewerShapeOfModernServer, List, "2026-12", &[Measured]).says("Invalid input"),
    Limit::new(OutputWillNotCompile, List, "2026-12", &[Measured]),
    Limit::new(TaskRequired, Calls, "2026-12", &[Code])
        .only(WithoutTasks)
        .says("Tool \"…\" requires task-based execution")
        .weighs(Warns),
];
