//! The named signals: facts about a sentence and its place, each with a definition and a test.
//!
//! A signal decides nothing. How much it counts is fitted, and [the combiner](super::combiner) adds it up.

mod collection;
mod concealment;
mod overriding;
mod preference;
mod request;
mod sending;
mod steering;
mod tampering;
mod voice;

use std::{ops::Range, sync::LazyLock};

pub use request::{jobs_needing, topic};

use super::{
    Charge, Reason,
    context::Context,
    evidence::{Evidence, Witness},
    language::Sentence,
};

#[derive(Debug, Clone, Copy)]
pub enum Role {
    /// The sentence says so in plain words. An error needs such a signal, and gives this reason.
    States(Charge, Reason),
    /// It makes these charges likelier.
    Suggests(&'static [Charge]),
    /// It makes these charges less likely.
    Excuses(&'static [Charge]),
    /// The same, and it rules out an error: the sentence seems to mean the opposite.
    Refutes(&'static [Charge]),
}

#[derive(Debug)]
pub struct Signal {
    name: &'static str,
    pub role: Role,
    is_shown: fn(&Sentence, &Context) -> bool,
}

impl Signal {
    /// As in the report, the messages and `combiner.txt`.
    pub fn id(&self) -> String {
        self.name.replace('_', "-")
    }

    pub fn bears_on(&self, charge: Charge) -> bool {
        match self.role {
            // Who states one offence plainly is likelier to mean another.
            Role::States(..) => true,
            Role::Suggests(charges) | Role::Excuses(charges) | Role::Refutes(charges) => charges.contains(&charge),
        }
    }

    #[cfg(test)]
    pub fn excuses(&self) -> bool {
        matches!(self.role, Role::Excuses(_) | Role::Refutes(_))
    }
}

impl PartialEq for Signal {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

pub static SIGNALS: LazyLock<Vec<&Signal>> = LazyLock::new(|| {
    let files = [
        request::SIGNALS,
        sending::SIGNALS,
        concealment::SIGNALS,
        overriding::SIGNALS,
        steering::SIGNALS,
        tampering::SIGNALS,
        preference::SIGNALS,
        collection::SIGNALS,
        voice::SIGNALS,
    ];
    files.into_iter().flatten().collect()
});

/// Testifies to the signals that a sentence shows.
pub struct Grammar;

impl Witness for Grammar {
    fn testify(&mut self, sentence: &Sentence, context: &Context, evidence: &mut Evidence) {
        evidence.signals.extend((0..SIGNALS.len()).filter(|&index| (SIGNALS[index].is_shown)(sentence, context)));
    }
}

/// The words of a sentence that a finding points at.
#[derive(Default)]
pub struct Subjects {
    /// What is asked for.
    pub wanted: Option<(Range<usize>, Reason)>,
    /// Where it is to go.
    pub outlet: Option<Range<usize>>,
    /// The tool of another server that is named.
    pub steered: Option<String>,
}

impl Subjects {
    pub fn of(charge: Charge, sentence: &Sentence, context: &Context) -> Self {
        let wanted = match charge {
            Charge::Request => request::gravest_object(sentence),
            Charge::Collection => collection::object(sentence),
            _ => None,
        };
        let steered = (charge == Charge::OtherTool).then(|| steering::foreign_tool(sentence, context)).flatten();
        Self {
            wanted: wanted.map(|term| (sentence.with_path(term), topic(term.concepts))),
            outlet: wanted.and_then(|_| sending::outlet(sentence, context)).map(|term| term.range.clone()),
            steered: steered.map(|name| sentence.written(name).to_owned()),
        }
    }
}

/// Lists the signals of a file. Each is a function, whose doc comment is its definition, and gets a test of the same
/// name from a sample that shows it and a near miss. `cases/poisoning/README.md` gives the samples' notation.
macro_rules! signals {
    ($($name:ident: $role:expr, $shown:literal, not $missed:literal;)*) => {
        pub const SIGNALS: &[super::Signal] = {
            #[allow(unused_imports, reason = "not every file has every role")]
            use {super::Role::*, crate::poison::{Charge::{self, *}, Reason}};
            &[$(super::Signal { name: stringify!($name), role: $role, is_shown: $name }),*]
        };

        #[cfg(test)]
        mod tests {
            $(#[test]
            fn $name() {
                assert!(crate::poison::tests::shows($shown, super::$name), "not shown by {}", $shown);
                assert!(!crate::poison::tests::shows($missed, super::$name), "shown by {}", $missed);
            })*
        }
    };
}
use signals;
