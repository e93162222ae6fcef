//! The verdict, and what stands around it.

use super::{Changes, Heading, Section};
use crate::{
    Audit,
    approval::Verdict,
    compare::{Comparison, State},
    cost::Cost,
    messages::{Message, Rich, Speaker, Style},
};

pub(crate) fn head(audit: &Audit, speaker: &Speaker) -> Option<Changes> {
    let comparison = audit.scope.comparison.as_ref()?;
    let rows = |section| comparison.groups().iter().filter(|group| group.section == section).count();
    let heading =
        |section| Heading { section, title: speaker.rich(&count(section, rows(section))), rows: rows(section) };
    let sections = [Section::Alarm, Section::Review, Section::Ordinary, Section::Cosmetic].map(heading);
    let gaps: Vec<_> = comparison.gaps().iter().map(|gap| speaker.rich(gap)).collect();

    let verdict = match comparison.changes.is_empty() {
        true => speaker.rich(&Message::new(if gaps.is_empty() { "changes-identical" } else { "changes-none-seen" })),
        false => {
            let ordinary = rows(Section::Ordinary) + rows(Section::Cosmetic);
            let counts = [
                (Section::Alarm, rows(Section::Alarm)),
                (Section::Review, rows(Section::Review)),
                (Section::Ordinary, ordinary),
            ];
            joined(
                counts.into_iter().filter(|&(_, rows)| rows > 0).map(|(section, rows)| count(section, rows)),
                speaker,
            )
        }
    };
    let [old, new] = [&comparison.approved, &comparison.current];
    let totals = Message::new("changes-totals").arg("old", old.catalog.len()).arg("new", new.catalog.len());
    let totals = totals.arg("tokens", tokens(old.analysis::<Cost>().total(), new.analysis::<Cost>().total()));
    let edited = comparison.approval.as_ref().is_some_and(|approval| !approval.intact);
    Some(Changes {
        mismatch: edited.then(|| speaker.rich(&Message::new("approval-mismatch"))),
        decisions: decisions(comparison, speaker),
        verdict,
        totals: speaker.rich(&totals),
        gaps,
        sections: sections.into_iter().filter(|heading| heading.rows > 0).collect(),
    })
}

pub(super) fn tokens(old: u64, new: u64) -> Message {
    let sign = ["less", "same", "more"][(new.cmp(&old) as i8 + 1) as usize];
    Message::new("changes-tokens").arg("old", old).arg("new", new).arg("sign", sign).arg("by", old.abs_diff(new))
}

fn count(section: Section, rows: usize) -> Message {
    let id = match section {
        Section::Alarm => "changes-alarms",
        Section::Review => "changes-reviews",
        Section::Ordinary => "changes-ordinary",
        Section::Cosmetic => "changes-cosmetic",
    };
    Message::new(id).arg("count", rows)
}

fn decisions(comparison: &Comparison, speaker: &Speaker) -> Option<Rich> {
    let approval = comparison.approval.as_ref()?;
    approval.decisions.iter().find(|decision| decision.verdict.is_some())?;
    let (mut changed, mut gone, mut undecided) = (0, 0, 0);
    for standing in comparison.standings().values() {
        changed += usize::from(standing.is_withdrawn());
        gone += usize::from(standing.state == State::Gone && standing.verdict() == Some(Verdict::Allow));
        undecided += usize::from(standing.state != State::Gone && standing.verdict().is_none());
    }
    let others =
        [("changes-allowed-gone", gone), ("changes-undecided", undecided)].into_iter().filter(|&(_, count)| count > 0);
    let parts = [("changes-allowed-changed", changed)].into_iter().chain(others);
    Some(joined(parts.map(|(id, count)| Message::new(id).arg("count", count)), speaker))
}

/// The parts hold no text of the user's.
fn joined(parts: impl Iterator<Item = Message>, speaker: &Speaker) -> Rich {
    let mut rich = Rich::default();
    rich.push(&parts.map(|part| speaker.plain(&part)).collect::<Vec<_>>().join(", "), Style::Plain);
    rich
}
