//! A comparison in two lines: how much changed, and what that means for the decisions made.

use super::{Comparison, Section, State};
use crate::{
    approval::Permission,
    messages::{Message, Rich, Speaker},
};

impl Comparison {
    pub fn rows_in(&self, section: Section) -> usize {
        self.groups().iter().filter(|group| group.section == section).count()
    }

    /// "3 to review"
    pub fn heading(&self, section: Section) -> Message {
        count(section, self.rows_in(section))
    }

    /// "2 alarms, 3 to review, 14 ordinary", or "Identical".
    pub fn verdict(&self, speaker: &Speaker) -> Rich {
        if self.changes.is_empty() {
            let id = if self.gaps().is_empty() { "changes-identical" } else { "changes-none-seen" };
            return speaker.rich(&Message::new(id));
        }
        let counts = [
            (Section::Alarm, self.rows_in(Section::Alarm)),
            (Section::Review, self.rows_in(Section::Review)),
            (Section::Ordinary, self.rows_in(Section::Ordinary) + self.rows_in(Section::Cosmetic)),
        ];
        joined(counts.into_iter().filter(|&(_, rows)| rows > 0).map(|(section, rows)| count(section, rows)), speaker)
    }

    /// "3 allowed tools changed, 68 undecided", where the approval holds decisions.
    pub fn decisions_line(&self, speaker: &Speaker) -> Option<Rich> {
        self.approval.as_ref()?.decisions.iter().find(|decision| decision.verdict.is_some())?;
        let (mut changed, mut gone, mut undecided) = (0, 0, 0);
        for standing in self.standings().values() {
            changed += usize::from(standing.is_withdrawn());
            gone += usize::from(standing.state == State::Gone && standing.verdict() == Some(Permission::Allow));
            undecided += usize::from(standing.state != State::Gone && standing.verdict().is_none());
        }
        let others = [("changes-allowed-gone", gone), ("changes-undecided", undecided)];
        let parts =
            [("changes-allowed-changed", changed)].into_iter().chain(others.into_iter().filter(|&(_, n)| n > 0));
        Some(joined(parts.map(|(id, count)| Message::new(id).arg("count", count)), speaker))
    }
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

/// The parts hold no text of the user's.
fn joined(parts: impl Iterator<Item = Message>, speaker: &Speaker) -> Rich {
    Rich::text(&parts.map(|part| speaker.plain(&part)).collect::<Vec<_>>().join(", "))
}
