//! The rules that each tool has passed. As long as it is unchanged, it need not take them again.

use std::cell::{Cell, RefCell};

use crate::{
    catalog::Tool,
    json::{Movable, Shift},
    subject::{Analysis, Subject},
};

pub struct Passed {
    /// The ids of the rules, in the order of their bits.
    rules: RefCell<Vec<&'static str>>,
    tools: Vec<Bits>,
}

#[derive(Default)]
struct Bits(Cell<u128>);

impl Movable for Bits {
    fn shift(&mut self, _: Shift) {}
}

impl Analysis for Passed {
    fn of(subject: &Subject) -> Self {
        let mut rules = RefCell::default();
        let tools = subject.inherited(|earlier: Self| {
            rules = earlier.rules;
            earlier.tools
        });
        Self { rules, tools: tools.into_iter().map(|(_, bits)| bits.unwrap_or_default()).collect() }
    }
}

impl Passed {
    /// Shows `is_clear` each tool that has not passed the rule yet. It may say yes only for what the tool itself holds.
    pub fn check(subject: &Subject, rule: &'static str, mut is_clear: impl FnMut(Tool) -> bool) {
        let passed = subject.analysis::<Self>();
        let bit = passed.bit(rule);
        for (tool, Bits(bits)) in subject.catalog.tools().zip(&passed.tools) {
            if bits.get() & bit == 0 && is_clear(tool) {
                bits.set(bits.get() | bit);
            }
        }
    }

    /// Once the bits have run out, a rule gets none, and so is never skipped.
    fn bit(&self, id: &'static str) -> u128 {
        let mut rules = self.rules.borrow_mut();
        let at = rules.iter().position(|known| *known == id).unwrap_or(rules.len());
        if at == rules.len() {
            rules.push(id);
        }
        1u128.unbounded_shl(at as u32)
    }
}
