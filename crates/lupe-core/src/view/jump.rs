//! A place in a paste that the page can show.

use serde::{Deserialize, Serialize};

use super::LineColumn;
use crate::{Input, audit::Site, checks::Part};

const LONGEST_SELECTION: usize = 2000;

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

    pub(crate) fn to(site: Site) -> Self {
        let (node, document) = (site.node, site.node.document());
        if site.input() != site.place.input {
            return Self::point(site.input(), site.line_column());
        }
        let mut range = match site.place.part {
            Part::Key => node.key_offset()..node.span().start,
            _ => node.span(),
        };
        let spelt = document.text().get(range.clone()).unwrap_or_default();
        // The marked passage can be selected by itself where it is written without escapes.
        let passage = node.as_str().zip(site.place.marked.clone()).and_then(|(text, marked)| text.get(marked));
        if let Some((at, passage)) = passage.and_then(|passage| Some((spelt.find(passage)?, passage))) {
            range = range.start + at..range.start + at + passage.len();
        }
        let selected = document.text().get(range.clone()).unwrap_or_default().trim_end();
        let units = selected.encode_utf16().filter(|&unit| unit != u16::from(b'\r')).take(LONGEST_SELECTION);
        Self { input: site.input(), at: document.line_column(range.start), length: units.count().max(1) as u32 }
    }
}
