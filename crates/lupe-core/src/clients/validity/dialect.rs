//! Sets of JSON Schema dialects.

use std::ops::BitAnd;

use crate::json::Node;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Dialects(u8);

impl Dialects {
    pub const NONE: Self = Self(0);
    pub const DRAFT04: Self = Self(1);
    pub const DRAFT06: Self = Self(2);
    pub const DRAFT07: Self = Self(4);
    pub const DRAFT2019: Self = Self(8);
    pub const DRAFT2020: Self = Self(16);
    pub const ALL: Self = Self(31);

    const NAMES: [(Self, &'static str); 5] = [
        (Self::DRAFT04, "draft-04"),
        (Self::DRAFT06, "draft-06"),
        (Self::DRAFT07, "draft-07"),
        (Self::DRAFT2019, "2019-09"),
        (Self::DRAFT2020, "2020-12"),
    ];

    /// What `$schema` names: None without one, and the empty set for a dialect that is not known.
    pub fn declared(root: Node) -> Option<Self> {
        let uri = root.get_str("$schema")?;
        Some(Self::NAMES.into_iter().find(|(_, name)| uri.contains(name)).map_or(Self::NONE, |(dialect, _)| dialect))
    }

    /// This dialect and all later ones.
    pub const fn onwards(self) -> Self {
        Self(Self::ALL.0 & !(self.0 - 1))
    }

    /// This dialect and all earlier ones.
    pub const fn and_earlier(self) -> Self {
        Self(self.0 * 2 - 1)
    }

    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn meets(self, other: Self) -> bool {
        self & other != Self::NONE
    }

    pub fn covers(self, other: Self) -> bool {
        self & other == other
    }
}

impl BitAnd for Dialects {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
