//! Sets of limits, over all clients.

use std::{ops::BitOr, sync::LazyLock};

use super::{
    limit::Limit,
    table::{CLIENTS, Client, LIMIT_COUNT},
    trigger::Trigger,
};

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

/// Client by client, each one's gravest limits first.
static ALL: LazyLock<Vec<Hit>> = LazyLock::new(|| {
    let clients = CLIENTS.iter().enumerate();
    let mut all: Vec<_> =
        clients.flat_map(|(column, client)| client.limits().map(move |limit| (column, client, limit))).collect();
    all.sort_by_key(|&(column, _, limit)| (column, limit.weight, limit.effect));
    all.into_iter().enumerate().map(|(index, (column, client, limit))| Hit { client, column, limit, index }).collect()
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

    pub(super) fn minding(trigger: Trigger) -> &'static [Self] {
        BY_TRIGGER.get(trigger as usize).map_or(&[], Vec::as_slice)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hits([u64; LIMIT_COUNT.div_ceil(64)]);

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
