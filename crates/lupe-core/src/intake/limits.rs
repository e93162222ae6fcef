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
/// A value takes twenty times more memory than the two bytes that can spell it, so bytes alone are no measure.
pub const MOST_VALUES_TOGETHER: usize = 12_000_000;

/// Holds all inputs together to their limits, since they share the memory of one worker.
#[derive(Debug, Default)]
pub struct Allowance {
    bytes: usize,
    values: usize,
}

/// What an input takes of an [`Allowance`].
#[derive(Debug, Clone, Copy)]
pub struct Weight {
    bytes: usize,
    /// At most: it is counted by commas and opening brackets, without parsing.
    values: usize,
}

impl Weight {
    pub fn of(bytes: &[u8]) -> Self {
        let marks = bytes.iter().filter(|byte| matches!(byte, b',' | b'[' | b'{' | b'(')).count();
        Self { bytes: bytes.len(), values: marks.min(MOST_VALUES) }
    }
}

impl Allowance {
    /// Call it before the input is read. One that is refused uses up nothing, so a smaller one may still follow.
    pub fn admit(&mut self, input: Input, weight: Weight) -> Result<(), Refusal> {
        let (bytes, values) = (self.bytes + weight.bytes, self.values + weight.values);
        let problem = if weight.bytes > MOST_BYTES {
            Problem::TooLarge
        } else if bytes > MOST_MEGABYTES_TOGETHER << 20 || values > MOST_VALUES_TOGETHER {
            Problem::TooLargeTogether
        } else {
            *self = Self { bytes, values };
            return Ok(());
        };
        Err(problem.at(0).refusal(input, ""))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admitted<const N: usize>(weights: [(usize, usize); N]) -> [bool; N] {
        let mut allowance = Allowance::default();
        weights.map(|(bytes, values)| allowance.admit(Input::Tools, Weight { bytes, values }).is_ok())
    }

    #[test]
    fn all_inputs_together_have_a_limit_of_bytes_and_of_values() {
        let bytes = [MOST_BYTES + 1, MOST_BYTES, MOST_BYTES - 1, 2, 1, 1];
        assert_eq!(admitted(bytes.map(|bytes| (bytes, 0))), [false, true, true, false, true, false]);
        let values = [MOST_VALUES, MOST_VALUES, MOST_VALUES_TOGETHER - MOST_VALUES, 1];
        assert_eq!(admitted(values.map(|values| (1, values))), [true, false, true, false]);
        assert_eq!(Weight::of(br#"{"a": [0, 0, {}]}"#).values, 5);
    }
}
