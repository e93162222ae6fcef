//! What a publisher sends to the MCP Registry.

use crate::{Input, Request, json::Document, refusal::Refusal};

pub struct Submission {}

impl Submission {
    pub fn read(_request: &Request, _refusals: &mut Vec<Refusal>) -> Option<Self> {
        None
    }

    pub fn document(&self, _input: Input) -> Option<&Document> {
        None
    }
}
