//! Recognises a server when its list is pasted again.
//!
//! A wrong match would put one server's decisions into another's file, while a missed one costs a click. So a doubtful
//! pair is no match.

use sha2::{Digest, Sha256};

use super::Identity;
use crate::{catalog::Catalog, sort::Sort};

const MOST_TOOLS: usize = 512;
const LONGEST_NAME: usize = 200;
/// Unrelated servers of one kind share a few names, such as `list_tables` or `create_issue`, but not this many.
const TOO_MANY_FOR_CHANCE: usize = 12;

pub fn identity(catalog: &Catalog) -> Identity {
    let hash = |name: &str| Sha256::digest(name)[..4].iter().fold(0, |hash, &byte| hash << 8 | u32::from(byte));
    let mut tools: Vec<u32> = catalog.tools().map(|tool| hash(tool.name())).collect();
    tools.order();
    tools.dedup();
    tools.truncate(MOST_TOOLS);
    let name = catalog.origin.server_name.as_deref().filter(|name| !name.is_empty());
    Identity { server: name.map(|name| name.chars().take(LONGEST_NAME).collect()), tools }
}

/// How sure it is that two lists are of one server. The surer sorts last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Likeness {
    same_name: bool,
    /// The share of the longer list's names that both have, in thousandths.
    share: usize,
}

/// `None` unless `later` is plainly a list of the same server as `earlier`.
pub fn likeness(earlier: &Identity, later: &Identity) -> Option<Likeness> {
    let shared = earlier.tools.iter().filter(|hash| later.tools.binary_search(hash).is_ok()).count();
    let (old, new) = (earlier.tools.len(), later.tools.len());
    let (shorter, longer) = (old.min(new), old.max(new));
    let same_name = earlier.server.as_ref().zip(later.server.as_ref()).map(|(old, new)| old == new);
    let is_same = match same_name {
        Some(false) => false,
        // Many servers keep the name of the template that they were made from.
        Some(true) => shared > 0 || shorter == 0,
        None => {
            let mostly_alike = shared == longer || (shared >= 2 && shared * 2 >= longer);
            let only_grown = shared == old && old >= 3 && old * 5 >= new;
            mostly_alike || only_grown || (shared >= TOO_MANY_FOR_CHANCE && shared * 3 >= shorter)
        }
    };
    is_same.then(|| Likeness { same_name: same_name.is_some(), share: shared * 1000 / longer.max(1) })
}

/// For each of `left` items, its partner among `right` items: the best fits first, and each at most once.
///
/// An item with two partners that fit equally well gets none.
pub fn pair_up<F: Ord>(left: usize, right: usize, fit: impl Fn(usize, usize) -> Option<F>) -> Vec<Option<usize>> {
    let all = (0..left).flat_map(|l| (0..right).map(move |r| (l, r)));
    let mut fits: Vec<_> = all.filter_map(|(l, r)| Some((fit(l, r)?, l, r))).collect();
    fits.order_by(|a, b| b.0.cmp(&a.0));

    let mut partners = vec![None; left];
    let (mut left_done, mut right_done) = (vec![false; left], vec![false; right]);
    for equals in fits.chunk_by(|a, b| a.0 == b.0) {
        let open: Vec<_> =
            equals.iter().map(|&(_, l, r)| (l, r)).filter(|&(l, r)| !left_done[l] && !right_done[r]).collect();
        let (mut of_left, mut of_right) = (vec![0; left], vec![0; right]);
        for &(l, r) in &open {
            of_left[l] += 1;
            of_right[r] += 1;
        }
        for (l, r) in open {
            partners[l] = (of_left[l] == 1 && of_right[r] == 1).then_some(r);
            (left_done[l], right_done[r]) = (true, true);
        }
    }
    partners
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use super::*;

    fn list(server: Option<&str>, tools: Range<u32>) -> Identity {
        Identity { server: server.map(Into::into), tools: tools.collect() }
    }

    fn same(earlier: Range<u32>, later: Range<u32>) -> bool {
        likeness(&list(None, earlier), &list(None, later)).is_some()
    }

    #[test]
    fn a_name_needs_a_shared_tool_and_another_name_is_another_server() {
        let notes = list(Some("notes"), 0..4);
        assert!(likeness(&notes, &list(Some("notes"), 3..40)).is_some());
        assert!(likeness(&notes, &list(Some("notes"), 4..8)).is_none());
        assert!(likeness(&notes, &list(Some("wiki"), 0..4)).is_none());
        assert!(likeness(&notes, &list(None, 0..4)).is_some());
    }

    #[test]
    fn releases_are_recognised_without_a_name() {
        assert!(same(0..1, 0..1));
        assert!(same(0..19, 3..27));
        assert!(same(0..3, 0..13));
        assert!(same(0..41, 23..61));
    }

    /// The figures are those of GitLab against GitHub, and of SQLite against Airtable.
    #[test]
    fn servers_of_one_kind_are_told_apart() {
        assert!(!same(0..9, 1..118) && !same(1..118, 0..9));
        assert!(!same(0..9, 1..27));
        assert!(!same(0..6, 3..16));
        assert!(!same(0..1, 0..2));
    }

    #[test]
    fn the_best_fit_wins_and_a_tie_is_left_open() {
        let fits = [[Some(1), Some(3), None], [Some(1), Some(2), None], [None, None, Some(5)], [None, None, Some(5)]];
        assert_eq!(pair_up(4, 3, |l, r| fits[l][r]), [Some(1), Some(0), None, None]);
    }
}
