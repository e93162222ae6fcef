//! Why an input could not be read.

use crate::{Input, json::LineColumn, messages::Message};

#[derive(Debug, Clone)]
pub struct Refusal {
    pub input: Input,
    /// Stable, in kebab case: `truncated`, `client-config`.
    pub code: &'static str,
    /// The cause, then the remedy. The place is given apart.
    pub message: Message,
    pub at: LineColumn,
    /// The input that this text looks meant for, so that the page can offer to move it.
    pub belongs_in: Option<Input>,
}
