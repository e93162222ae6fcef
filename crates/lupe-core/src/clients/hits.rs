//! Sets of limits, over all clients.

use std::{
    ops::{BitAnd, BitOr},
    sync::LazyLock,
};

use super::{
    limit::{Effect, Limit, Weight},
    table::{CLIENTS, Client},
    trigger::Trigger,
};
use crate::sort::Sort;

/// Of all tables together.
const MOST_LIMITS: usize = 320;

/// One limit of one client.
#[derive(Debug, Clone, Copy)]
pub struct Hit {
    pub client: &'static Client,
    /// The client's index in [`CLIENTS`].
    pub column: usize,
    pub limit: &'static Limit,
    /// Its index among the limits of all clients.
    pub index: usize,
}

/// With the column of their client: client by client, each one's gravest first.
static LIMITS: LazyLock<Vec<(usize, Limit)>> = LazyLock::new(|| {
    let rows = CLIENTS.iter().enumerate().flat_map(|(column, client)| client.limits().map(move |row| (column, row)));
    let mut all: Vec<_> = rows.flat_map(|(column, row)| row.spelled_out().map(move |limit| (column, limit))).collect();
    assert!(all.len() <= MOST_LIMITS, "raise MOST_LIMITS to hold {} limits", all.len());
    all.order_by_key(|&(column, limit)| (column, limit.weight, limit.effect));
    all
});

static ALL: LazyLock<Vec<Hit>> = LazyLock::new(|| {
    let hit = |(index, &(column, ref limit))| Hit { client: &CLIENTS[column], column, limit, index };
    LIMITS.iter().enumerate().map(hit).collect()
});

static BY_TRIGGER: LazyLock<Vec<Vec<Hit>>> = LazyLock::new(|| {
    let mut lists = Vec::new();
    for &hit in ALL.iter() {
        let at = hit.limit.trigger as usize;
        lists.resize(lists.len().max(at + 1), Vec::new());
        lists[at].push(hit);
    }
    lists
});

impl Hit {
    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// The name of the client, or those of the hosts that have the limit.
    pub fn names(self) -> &'static [&'static str] {
        if self.limit.hosts.is_empty() { std::slice::from_ref(&self.client.name) } else { self.limit.hosts }
    }

    /// No model request succeeds, whatever the setup.
    pub fn stops_requests(self) -> bool {
        let Limit { effect, weight, condition, .. } = *self.limit;
        (effect, weight, condition) == (Effect::Request, Weight::Breaks, None)
    }

    pub(super) fn minding(trigger: Trigger) -> &'static [Self] {
        BY_TRIGGER.get(trigger as usize).map_or(&[], Vec::as_slice)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hits([u64; MOST_LIMITS / 64]);

impl Hits {
    pub const NONE: Self = Self([0; _]);

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Client by client, the gravest first.
    pub fn iter(self) -> impl Iterator<Item = Hit> + Clone {
        self.0.into_iter().enumerate().flat_map(|(at, mut word)| {
            std::iter::from_fn(move || {
                let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
                word &= word - 1;
                Some(ALL[at * 64 + bit])
            })
        })
    }

    pub fn gravest_of_each_client(self) -> Self {
        let mut last = None;
        self.iter().filter(|hit| last.replace(hit.column) != Some(hit.column)).collect()
    }
}

impl FromIterator<Hit> for Hits {
    fn from_iter<I: IntoIterator<Item = Hit>>(hits: I) -> Self {
        let mut set = Self::NONE;
        hits.into_iter().for_each(|hit| set.0[hit.index / 64] |= 1 << (hit.index % 64));
        set
    }
}

impl BitOr for Hits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }
}

impl BitAnd for Hits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & other.0[at]))
    }
}
