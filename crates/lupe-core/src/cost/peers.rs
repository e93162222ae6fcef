//! What real tools and catalogs take, and the limits that follow from it.

/// When the figures were counted.
pub const COUNTED_IN: &str = "2026-12";

/// The sizes of a sample of public servers, in tokens.
pub struct Peers {
    pub sample: u32,
    /// Percent, and the size that this share of the sample does not pass.
    percentiles: &'static [(u8, u64)],
}

pub const MEDIAN_TOOL: u64 = 128;
pub const MEDIAN_CATALOG: u64 = 1_509;
/// Nine in ten real tools stay within it.
pub const ROOMY_TOOL: u64 = 469;
/// One real tool in a hundred passes it.
pub const LARGE_TOOL: u64 = 1_366;
/// Nine in ten real catalogs stay within it.
pub const LARGE_CATALOG: u64 = 9_299;
/// Around here models begin to pick the wrong tool more often.
pub const MANY_TOOLS: usize = 40;

pub const TOOLS: Peers = Peers {
    sample: 1_398,
    percentiles: &[
        (10, 58),
        (20, 76),
        (30, 90),
        (40, 107),
        (50, MEDIAN_TOOL),
        (60, 162),
        (70, 207),
        (80, 293),
        (90, ROOMY_TOOL),
        (95, 711),
        (99, LARGE_TOOL),
    ],
};

pub const CATALOGS: Peers = Peers {
    sample: 89,
    percentiles: &[
        (10, 251),
        (20, 401),
        (30, 724),
        (40, 896),
        (50, MEDIAN_CATALOG),
        (60, 2_232),
        (70, 3_560),
        (80, 6_700),
        (90, LARGE_CATALOG),
        (95, 13_384),
        (99, 25_101),
    ],
};

/// Among how many percent of the smallest, or of the largest, real ones something is.
#[derive(Debug, PartialEq)]
pub enum Standing {
    Smaller(u8),
    Larger(u8),
}

impl Peers {
    pub fn standing(&self, tokens: u64) -> Standing {
        let passed = self.percentiles.partition_point(|&(_, size)| size < tokens);
        match self.percentiles[..passed].last() {
            Some(&(percent @ 50.., _)) => Standing::Larger(100 - percent),
            _ => Standing::Smaller(self.percentiles[passed].0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Standing::*, *};

    #[test]
    fn claims_no_more_than_the_figures_show() {
        let standings = [0, 60, MEDIAN_TOOL, MEDIAN_TOOL + 1, 700, 9_000].map(|tokens| TOOLS.standing(tokens));
        assert_eq!(standings, [Smaller(10), Smaller(20), Smaller(50), Larger(50), Larger(10), Larger(1)]);
    }
}
