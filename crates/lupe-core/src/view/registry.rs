//! The Registry section, and what the three inputs beside it were understood as.

mod correction;
mod inputs;
mod section;
mod stages;

pub(crate) use inputs::understood;
pub use lupe_wire::view::registry::*;
pub(crate) use section::of;
