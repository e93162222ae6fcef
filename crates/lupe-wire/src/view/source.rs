//! A large paste, cut into rows of equal height so that the page draws only those in sight.

use serde::{Deserialize, Serialize};

use super::Rich;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SourceRows {
    pub total: u32,
    pub first: u32,
    /// The line number where a row starts a line, and the text.
    pub rows: Vec<(Option<u32>, Rich)>,
}
