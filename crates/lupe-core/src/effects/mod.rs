//! What a tool does, as far as its name, description and parameters show it. Hints play no part: they are checked
//! against this.

mod choices;
mod code;
mod deletes;
mod files;
mod pays;
mod reading;
mod sends;
#[cfg(test)]
mod tests;
mod writes;

use std::{cell::OnceCell, ops::Range};

pub use lupe_wire::Effect;
use reading::Reading;

use crate::{
    catalog::Tool,
    finding::Place,
    json::{Movable, NodeId, Shift},
    subject::{Analysis, Subject},
    words::{Action, Deed, bytes_of},
};

/// The words that show one effect.
#[derive(Debug, Clone)]
pub struct Sign {
    pub effect: Effect,
    pub source: Source,
    pub place: Place,
    /// The words leave no doubt, so a hint that denies the effect is wrong.
    pub sure: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Source {
    Name,
    Description,
    /// A parameter as such: an output path, a command.
    Parameter,
    /// One of the values of a parameter such as `action`.
    Choice,
}

/// A parameter that takes a program.
#[derive(Debug, Clone, Copy)]
pub struct Program {
    pub parameter: NodeId,
    /// SQL or the like, which a database account can restrict to reading.
    pub is_query: bool,
}

/// All that is known of one tool.
#[derive(Debug, Default)]
pub struct Conduct {
    /// At most one for each effect, in the order of [`Effect::ALL`].
    pub signs: Vec<Sign>,
    /// Also one that the text restricts to reading, and that is therefore no effect.
    pub program: Option<Program>,
    named: Option<(Range<usize>, Deed)>,
    described: Option<(Range<usize>, Deed)>,
}

impl Conduct {
    fn of(tool: Tool) -> Self {
        let reading = Reading::of(tool);
        let program = code::program(&reading);
        let choices = choices::of(&reading);
        let mut signs: Vec<_> = [
            deletes::sign(&reading, &choices),
            code::sign(&reading, program, &choices),
            files::sign(&reading),
            sends::sign(&reading, &choices),
            pays::sign(&reading, &choices),
        ]
        .into_iter()
        .flatten()
        .collect();
        let own = writes::sign(&reading, &choices);
        let implied = signs.iter().map(|sign| Sign { effect: Effect::Writes, ..sign.clone() });
        if let Some(surest) = own.into_iter().chain(implied).min_by_key(|sign| !sign.sure) {
            signs.insert(0, surest);
        }
        let kept = |action: Option<Action>, text| action.map(|action| (bytes_of(action.verb(), text), action.deed()));
        Self {
            signs,
            program,
            named: kept(reading.named, tool.name()),
            described: kept(reading.described, tool.description().unwrap_or_default()),
        }
    }

    pub fn sign(&self, effect: Effect) -> Option<&Sign> {
        self.signs.iter().find(|sign| sign.effect == effect)
    }

    pub fn has(&self, effect: Effect) -> bool {
        self.sign(effect).is_some()
    }

    pub fn effects(&self) -> Vec<Effect> {
        self.signs.iter().map(|sign| sign.effect).collect()
    }

    /// The verb of the tool's name.
    pub fn named_action<'a>(&self, tool: Tool<'a>) -> Option<Action<'a>> {
        self.named.clone().map(|(bytes, deed)| Action::new(&tool.name()[bytes], deed))
    }

    /// The verb that opens the tool's description, where its meaning is beyond doubt.
    pub fn described_action<'a>(&self, tool: Tool<'a>) -> Option<Action<'a>> {
        let (bytes, deed) = self.described.clone()?;
        Some(Action::new(&tool.description()?[bytes], deed))
    }
}

/// Each tool is read on first use: a comparison asks only about those that changed.
pub struct Effects(Vec<OnceCell<Conduct>>);

impl Analysis for Effects {
    fn of(subject: &Subject) -> Self {
        let known = subject.inherited(|earlier: Self| earlier.0);
        Self(known.into_iter().map(|(_, conduct)| conduct.unwrap_or_default()).collect())
    }
}

impl Movable for Conduct {
    fn shift(&mut self, by: Shift) {
        self.signs.iter_mut().for_each(|sign| sign.place.node.shift(by));
        self.program.iter_mut().for_each(|program| program.parameter.shift(by));
    }
}

impl Effects {
    pub fn of_tool(&self, tool: Tool) -> &Conduct {
        self.0[tool.index].get_or_init(|| Conduct::of(tool))
    }
}
