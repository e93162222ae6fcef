//! Where a score stands among those of real catalogs. The example `peers` writes the data.

use super::Area;

const SCORES: &str = include_str!("../../../data/scores.txt");

/// For each score from 0 to 100, how many catalogs have it.
fn counts(name: &str) -> impl Iterator<Item = u32> {
    let line = SCORES.lines().find_map(|line| line.strip_prefix(name));
    line.unwrap_or_default().split_whitespace().filter_map(|count| count.parse().ok())
}

pub fn sample() -> u32 {
    counts("total").sum()
}

/// The percentage of real catalogs that score lower, in the area or in total.
pub fn better_than(area: Option<Area>, score: u8) -> u8 {
    let lower: u32 = counts(area.map_or("total", Area::name)).take(score.into()).sum();
    (100 * lower / sample().max(1)) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_area_counts_the_same_catalogs() {
        assert!(sample() > 100);
        for area in Area::ALL {
            assert_eq!((counts(area.name()).count(), counts(area.name()).sum::<u32>()), (101, sample()));
        }
    }

    #[test]
    fn no_score_holds_more_than_a_tenth_of_real_catalogs() {
        assert!(counts("total").all(|count| count * 10 <= sample()));
        assert_eq!(better_than(None, 0), 0);
    }
}
