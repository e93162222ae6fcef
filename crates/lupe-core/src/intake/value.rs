//! What the scan keeps of a value.

use std::ops::Range;

use super::{
    parse::Notes,
    problem::Failure,
    shape::{Shape, Standing},
};

/// A value of the paste that means something, whole or broken.
#[derive(Debug)]
pub struct Value {
    pub shapes: Vec<Shape>,
    pub span: Range<usize>,
    pub failure: Option<Failure>,
    pub notes: Notes,
    /// It stood inside a string.
    pub is_encoded: bool,
    /// A bracket follows that nothing opened.
    pub is_overclosed: bool,
    /// It follows a comma or bracket that belongs to no value.
    pub is_continuation: bool,
    /// Where a string has a marker that the log around it may have left in place of text.
    pub shortened: Option<usize>,
}

impl Value {
    /// The surest standing among its lists and tools.
    pub fn standing(&self) -> Option<Standing> {
        let of = |shape: &Shape| match shape {
            Shape::List(_, standing) | Shape::Tool(_, standing) => Some(*standing),
            _ => None,
        };
        self.shapes.iter().filter_map(of).max()
    }

    /// Whether the paste is refused whatever follows.
    pub fn is_fatal(&self) -> bool {
        self.failure
            .as_ref()
            .is_some_and(|failure| failure.problem.is_limit() || self.standing() > Some(Standing::Guess))
    }

    /// Of a run of debris the first piece shows the cause, and keeping the rest would cost memory.
    pub fn adds_to(&self, earlier: &[Self]) -> bool {
        match self.failure {
            None => !self.shapes.is_empty(),
            Some(_) => !self.shapes.is_empty() || earlier.last().is_none_or(|last| last.failure.is_none()),
        }
    }
}
