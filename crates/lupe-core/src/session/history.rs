//! What this worker has seen of a server. It outlives the server's paste.

use std::rc::Rc;

use lupe_wire::view::summary;

use crate::{
    Audit,
    audit::progress::{Baseline, Progress},
};

#[derive(Default)]
pub struct History {
    /// How many lists of it have been pasted.
    pub editions: u32,
    latest: Option<Earlier>,
    /// What the latest list is compared with.
    previous: Option<Earlier>,
    progress: Option<Rc<Progress>>,
}

struct Earlier {
    findings: Baseline,
    score: Option<u8>,
}

impl History {
    /// Typing adds to the progress on show. Otherwise each key would be compared with the one before it.
    pub fn add_edition(&mut self, audit: &Audit, is_typed: bool) {
        self.editions += 1;
        if !is_typed || self.previous.is_none() {
            self.previous = self.latest.take();
        }
        let progress = self.previous.as_ref().map(|previous| previous.findings.progress_to(audit));
        self.progress = progress.filter(|progress| !(is_typed && progress.is_empty())).map(Rc::new);
    }

    /// For whenever the findings or the score of the latest list may have changed.
    pub fn note(&mut self, audit: &Audit) {
        self.latest = Some(Earlier { findings: Baseline::of(audit), score: audit.score() });
    }

    pub fn mark_new_findings(&self, audit: &mut Audit) {
        audit.progress = self.progress.clone();
    }

    pub fn summary(&self, audit: &Audit) -> Option<summary::Progress> {
        Some(summary::Progress {
            fixed: self.progress.as_ref()?.fixed,
            new: audit.count_new(),
            scores: self.previous.as_ref()?.score.zip(self.latest.as_ref()?.score),
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::{audit, checks::testing::Sample};

    /// Adds a list in which this many of three tools lack a description, and returns how many findings that fixed.
    fn add(history: &mut History, undescribed: usize, is_typed: bool) -> Option<u32> {
        let tool = |(at, name)| {
            let description = if at < undescribed { String::new() } else { format!("Returns the {name} of today.") };
            json!({ "name": format!("get_{name}"), "description": description, "inputSchema": { "type": "object" } })
        };
        let tools: Vec<_> = ["tide", "weather", "sunrise"].into_iter().enumerate().map(tool).collect();
        let mut audit = audit(&json!(tools).into_request());
        audit.groups.retain(|group| group.rule.id == "quality/no-description");
        history.add_edition(&audit, is_typed);
        history.note(&audit);
        history.summary(&audit).map(|progress| progress.fixed)
    }

    #[test]
    fn a_paste_is_compared_with_the_list_before_it() {
        let history = &mut History::default();
        assert_eq!([3, 1, 0, 0].map(|left| add(history, left, false)), [None, Some(2), Some(1), Some(0)]);
    }

    #[test]
    fn typed_fixes_add_up() {
        let history = &mut History::default();
        add(history, 3, false);
        assert_eq!([3, 2, 2, 1].map(|left| add(history, left, true)), [None, Some(1), Some(1), Some(2)]);
    }
}
