//! The verdict, and what stands around it.

use super::{Changes, Heading, NewSentences, Section};
use crate::{
    Audit,
    cost::Cost,
    messages::{Message, Speaker},
};

pub(crate) fn head(audit: &Audit, speaker: &Speaker) -> Option<Changes> {
    let comparison = audit.scope.comparison.as_ref()?;
    let heading = |section| Heading {
        section,
        title: speaker.rich(&comparison.heading(section)),
        rows: comparison.rows_in(section),
    };
    let sections = [Section::Alarm, Section::Review, Section::Ordinary, Section::Cosmetic].map(heading);
    let gaps: Vec<_> = comparison.gaps().iter().map(|gap| speaker.rich(gap)).collect();

    let [old, new] = [&comparison.approved, &comparison.current];
    let totals = Message::new("changes-totals").arg("old", old.catalog.len()).arg("new", new.catalog.len());
    let totals = totals.arg("tokens", tokens(old.analysis::<Cost>().total(), new.analysis::<Cost>().total()));
    let edited = comparison.approval.as_ref().is_some_and(|approval| !approval.intact);
    Some(Changes {
        mismatch: edited.then(|| speaker.rich(&Message::new("approval-mismatch"))),
        decisions: audit.decisions_line(speaker),
        verdict: comparison.verdict(speaker),
        totals: speaker.rich(&totals),
        gaps,
        new_sentences: Some(comparison.new_sentences.len()).filter(|&count| count > 0).map(|count| NewSentences {
            title: speaker.rich(&Message::new("changes-new-sentences").arg("count", count)),
            note: speaker.rich(&Message::new("changes-new-sentences-note")),
            count,
        }),
        sections: sections.into_iter().filter(|heading| heading.rows > 0).collect(),
    })
}

pub(super) fn tokens(old: u64, new: u64) -> Message {
    let sign = ["less", "same", "more"][(new.cmp(&old) as i8 + 1) as usize];
    Message::new("changes-tokens").arg("old", old).arg("new", new).arg("sign", sign).arg("by", old.abs_diff(new))
}
