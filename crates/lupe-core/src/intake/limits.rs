//! What an input may have. Past these it is refused.

use super::problem::Problem;
use crate::{Input, refusal::Refusal};

pub const MOST_MEGABYTES: usize = 50;
pub const MOST_BYTES: usize = MOST_MEGABYTES << 20;
pub const MOST_TOOLS: usize = 50_000;
pub const MOST_SERVERS: usize = 100;
pub const MOST_LEVELS: usize = 128;
/// Real catalogs have under a third of this in 50 MB. Denser JSON would not fit into the memory of a browser tab.
pub const MOST_VALUES: usize = 8_000_000;
/// Room for the largest list beside its approved version.
pub const MOST_MEGABYTES_TOGETHER: usize = 2 * MOST_MEGABYTES;

/// Holds all inputs together to their limit, since they share the memory of one worker.
#[derive(Debug, Default)]
pub struct Allowance {
    used: usize,
}

impl Allowance {
    /// Call it before the input is read. One that is refused uses up nothing, so a smaller one may still follow.
    pub fn admit(&mut self, input: Input, bytes: usize) -> Result<(), Refusal> {
        let problem = if bytes > MOST_BYTES {
            Problem::TooLarge
        } else if self.used + bytes > MOST_MEGABYTES_TOGETHER << 20 {
            Problem::TooLargeTogether
        } else {
            self.used += bytes;
            return Ok(());
        };
        Err(problem.at(0).refusal(input, ""))
    }
}
