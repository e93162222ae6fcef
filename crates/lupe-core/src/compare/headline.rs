//! A comparison in one line: how much changed.

use super::{Comparison, Section};
use crate::messages::{Message, Rich, Speaker};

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
        if self.changes.is_empty() && self.approval.as_ref().is_some_and(|approval| !approval.intact) {
            return speaker.rich(&Message::new("approval-altered"));
        }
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
