//! The part of a paste to select for a finding.

use super::Jump;
use crate::{audit::Site, finding::Part};

const LONGEST_SELECTION: usize = 2000;

pub(crate) fn to(site: Site) -> Jump {
    let (node, document) = (site.node, site.node.document());
    if site.input() != site.place.input {
        return Jump::point(site.input(), site.line_column());
    }
    let mut range = match site.place.part {
        Part::Key => node.key_offset()..node.span().start,
        _ => node.span(),
    };
    // An empty mark on a key is the place before it, where a member is to be inserted.
    if site.place.part == Part::Key && site.place.marked == Some(0..0) {
        return Jump { input: site.input(), at: document.line_column(range.start), length: 0 };
    }
    let spelt = document.text().get(range.clone()).unwrap_or_default();
    // The marked passage can be selected by itself where it is written without escapes.
    let passage = node.as_str().zip(site.place.marked.clone()).and_then(|(text, marked)| text.get(marked));
    if let Some((at, passage)) = passage.and_then(|passage| Some((spelt.find(passage)?, passage))) {
        range = range.start + at..range.start + at + passage.len();
    }
    let selected = document.text().get(range.clone()).unwrap_or_default().trim_end();
    let units = selected.encode_utf16().filter(|&unit| unit != u16::from(b'\r')).take(LONGEST_SELECTION);
    Jump { input: site.input(), at: document.line_column(range.start), length: units.count().max(1) as u32 }
}
