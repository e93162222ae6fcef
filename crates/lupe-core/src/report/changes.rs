//! Changes since approval, as the report gives them.

use serde::Serialize;

use crate::{compare::Comparison, messages::Speaker};

/// One difference between the approved tool list and today's.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Change {}

pub(super) fn of(_comparison: &Comparison, _speaker: &Speaker) -> Vec<Change> {
    Vec::new()
}
