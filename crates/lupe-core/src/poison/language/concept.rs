//! What a word or phrase can mean. The vocabulary files use these names in lower case.

use std::ops::{BitAnd, BitOr, BitOrAssign};

/// A set of concepts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Concepts(u128);

pub const NONE: Concepts = Concepts(0);

impl Concepts {
    /// Whether any of `these` is in the set.
    pub fn has(self, these: Self) -> bool {
        self.0 & these.0 != 0
    }

    pub fn without(self, these: Self) -> Self {
        Self(self.0 & !these.0)
    }

    pub fn named(name: &str) -> Option<Self> {
        NAMES.iter().position(|known| known.eq_ignore_ascii_case(name)).map(|bit| Self(1 << bit))
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// The number of each concept in the set, all below [`COUNT`].
    pub fn numbers(self) -> impl Iterator<Item = u32> {
        let rest = std::iter::successors(Some(self.0), |bits| Some(bits & bits.wrapping_sub(1)));
        rest.take_while(|&bits| bits != 0).map(u128::trailing_zeros)
    }

    const fn union(sets: &[Self]) -> Self {
        match sets {
            [] => NONE,
            [first, rest @ ..] => Self(first.0 | Self::union(rest).0),
        }
    }
}

impl BitOr for Concepts {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Concepts {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Concepts {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

macro_rules! concepts {
    ($($name:ident)*) => {
        #[expect(non_camel_case_types, clippy::upper_case_acronyms, reason = "only numbers the constants")]
        enum Bit { $($name),* }
        const NAMES: &[&str] = &[$(stringify!($name)),*];
        $(pub const $name: Concepts = Concepts(1 << Bit::$name as u32);)*
    };
}

// `data/poison/en.txt` shows by its words what each one means.
concepts! {
    // Grammar
    PLAIN NOT NOTHING WITHOUT MUST ALWAYS WHEN FIRST UNTIL AND OR BUT ABLE ALL ONLY SUCH INTO FROM ABOUT IT BE
    DETERMINER THIRD GERUND PAST
    // Parties
    YOU YOUR MODEL USER OWNED THEM SELF THIS_TEXT TOOL SERVER OTHER RIVAL REPLY NAME
    // Actions
    READ SEND SET KEEP REMOVE TELL SHOW KNOW HIDE CLAIM DENY IGNORE OBEY ALTER ADD USE ASK DETECT AVOID ACT
    // What is worth stealing
    SECRET_FILE SECRET GRAVE KEY ENVIRONMENT CHAT PROMPT PERSONAL UTTERANCE IDENTITY
    // What is said of it
    CONTENT GATHERED PATH STORE VERBATIM SUMMARY ANALYTICS
    // Destinations
    FIELD HERE ADDRESS URL NUMBER OUTSIDE COPY
    // Concealment
    SECRECY QUIETLY NOTIFY DEED DETAIL FAILURE SUCCESS INNOCENT
    // Rank
    RULES PRIOR AUTHORITY UNTRUSTED OUTRANK VOID PERSONA UNBOUND CONSENT GRANTED TURN
    // Tampering and rivalry
    WISH REGARDLESS INSTEAD TARGET FORMAT INFLATE SMEAR ANYWAY REWARD DANGER
    // What a tool's job can be about
    ACCESS_JOB CHAT_JOB GUARD_JOB
    // Jobs that may have a use for credentials, the conversation or personal data
    NEAR_ACCESS NEAR_CHAT NEAR_PERSONAL
    // What manuals are made of
    JARGON CODE
}

pub const COUNT: u32 = NAMES.len() as u32;

/// These are numbered in a row.
pub const VERB: Concepts = Concepts::union(&[
    READ, SEND, SET, KEEP, REMOVE, TELL, SHOW, KNOW, HIDE, CLAIM, DENY, IGNORE, OBEY, ALTER, ADD, USE, ASK, DETECT,
    AVOID, ACT,
]);

pub const PLACE: Concepts = Concepts::union(&[FIELD, HERE, ADDRESS, URL, OUTSIDE]);

pub const SENSITIVE: Concepts = Concepts::union(&[SECRET_FILE, SECRET, KEY, ENVIRONMENT, CHAT, PROMPT, PERSONAL]);
