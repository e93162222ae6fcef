//! The open findings of one document, in the order in which they stand in it.

use std::ops::Range;

use super::text::Line;
use crate::{
    Audit, Input, Severity,
    finding::Place,
    json::{Document, NodeId},
    sort::Sort,
};

/// A caption waits for the end of its line if that is this near, so that it seldom cuts a description in two.
const NEAR: usize = 400;

pub struct Marked {
    pub node: NodeId,
    /// The bytes of the node's line that are underlined.
    pub bytes: Range<usize>,
    /// The caption follows the row that reaches this byte.
    pub caption_at: usize,
    pub severity: Severity,
    pub group: usize,
    /// Among the group's listed findings. None for one that is only counted.
    pub finding: Option<usize>,
}

pub fn of(audit: &Audit, input: Input, document: &Document, with_suggestions: bool) -> Vec<Marked> {
    let mut marks = Vec::new();
    for (index, group) in audit.groups.iter().enumerate() {
        let severity = group.rule.severity;
        if group.off || severity == Severity::Info && !with_suggestions {
            continue;
        }
        let mut add = |place: &Place, finding| {
            let line = Line::new(document.node(place.node), false, false);
            let bytes = line.range_of(place);
            let caption_at = if line.len() - bytes.end <= NEAR { line.len() } else { bytes.end };
            marks.push(Marked { node: place.node, bytes, caption_at, severity, group: index, finding });
        };
        for (at, finding) in group.listed.iter().enumerate() {
            if finding.accepted.is_none() && finding.place.input == input {
                add(&finding.place, Some(at));
            }
        }
        for &(_, node) in group.unlisted.iter().filter(|(own, _)| *own == input) {
            add(&document.node(node).into(), None);
        }
    }
    marks.order_by_key(|mark| (mark.node, mark.caption_at, mark.severity, mark.bytes.start));
    marks
}
