//! The registry's answer, as the report gives it.

use serde::Serialize;

use crate::{Audit, messages::Speaker};

/// What the MCP Registry is expected to answer.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Registry {}

pub(super) fn of(_audit: &Audit, _speaker: &Speaker) -> Option<Registry> {
    None
}
