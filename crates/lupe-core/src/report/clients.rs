//! Client verdicts, as the report gives them.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::subject::Subject;

/// What a client makes of a tool list.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[non_exhaustive]
pub enum ClientVerdict {}

pub(super) fn of(_subject: &Subject) -> BTreeMap<String, ClientVerdict> {
    BTreeMap::new()
}
