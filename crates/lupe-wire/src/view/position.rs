//! Places in a paste.

use serde::{Deserialize, Serialize};

use crate::Input;

/// Both count from 1. Columns count UTF-16 units, as editors and browsers do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct LineColumn {
    pub line: u32,
    pub column: u32,
}

impl LineColumn {
    pub const START: Self = Self { line: 1, column: 1 };

    /// For a single look-up; [`LineIndex`] serves many.
    pub fn at(text: &str, offset: usize) -> Self {
        Self::START.advance(text.as_bytes(), 0, offset.min(text.len()))
    }

    /// The position after `bytes[from..to]`, if this is the one before.
    pub fn advance(mut self, bytes: &[u8], from: usize, to: usize) -> Self {
        for at in from..to {
            match bytes[at] {
                b'\r' if bytes.get(at + 1) == Some(&b'\n') => {}
                b'\n' | b'\r' => self = Self { line: self.line + 1, column: 1 },
                0x80..=0xBF => {}
                0xF0.. => self.column += 2,
                _ => self.column += 1,
            }
        }
        self
    }
}

/// A place in a paste that the page can show.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Jump {
    pub input: Input,
    pub at: LineColumn,
    /// How much to select, in UTF-16 units of the text with `\n` as its line end.
    pub length: u32,
}

impl Jump {
    pub fn point(input: Input, at: LineColumn) -> Self {
        Self { input, at, length: 1 }
    }
}
