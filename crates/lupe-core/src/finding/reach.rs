//! The clients that a rule's findings trouble. They can decide its severity, and its row names them.

use super::Severity;
use crate::messages::{Arg, Message};

#[derive(Debug, Default)]
pub struct Reach {
    /// That of the gravest finding. It takes the place of the rule's own.
    pub severity: Option<Severity>,
    /// Some finding troubles several clients, or one that the user has ticked.
    is_wide: bool,
    troubled: Vec<&'static str>,
    /// Those in which every request fails.
    stopped: Vec<&'static str>,
}

type Name<'a> = &'a &'static str;

fn include<'a>(names: &mut Vec<&'static str>, more: impl Iterator<Item = Name<'a>>) {
    for name in more {
        names.extend((!names.contains(name)).then_some(name));
    }
}

impl Reach {
    /// `is_lone` says that the finding troubles one client alone, which the user is not known to use.
    pub fn add<'a>(&mut self, severity: Severity, is_lone: bool, clients: impl Iterator<Item = Name<'a>>) {
        self.severity = Some(self.severity.map_or(severity, |gravest| gravest.min(severity)));
        self.is_wide |= !is_lone;
        include(&mut self.troubled, clients);
    }

    pub fn stop<'a>(&mut self, clients: impl Iterator<Item = Name<'a>>) {
        include(&mut self.stopped, clients);
    }

    pub fn stopped(&self) -> &[&'static str] {
        &self.stopped
    }

    /// It holds for each finding.
    pub fn is_lone(&self) -> bool {
        self.severity.is_some() && !self.is_wide
    }

    /// The title of the rule's row, with the clients.
    pub fn title(&self, title: Message) -> Message {
        let (id, names) = match (&self.stopped[..], &self.troubled[..]) {
            ([], []) => return title,
            ([], troubled) => ("client-title.troubled", troubled),
            (stopped, _) => ("client-title.stopped", stopped),
        };
        Message::new(id).arg("title", title).arg("clients", Arg::list(names.iter().copied()))
    }
}
