//! What the page sends along with the pastes.

use serde::{Deserialize, Serialize};

use super::Triage;
use crate::Login;

/// What the user entered beside the pastes.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub login: Option<Login>,
    pub server_name: String,
    pub triage: Triage,
    /// The part of `triage` that an approval file added, and that leaves with it.
    pub carried: Triage,
    /// The [`Sides::approved`] that `carried` is of.
    pub carried_from: Option<u32>,
}

/// What the page knows about the pastes of a comparison.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Sides {
    /// A number that is new for each paste in the approved box.
    pub approved: Option<u32>,
    /// The instructions belong to that paste, since it was swapped out of the tools box.
    pub swapped: bool,
}
