//! Client verdicts, as the report gives them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    clients::{CLIENTS, ClientGroup, Survey, Weight},
    subject::Subject,
};

/// What a client makes of a tool list. The gravest sorts last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ClientVerdict {
    /// None of its known limits is in the way.
    Ok,
    /// It loses part of a schema, or fails only in older versions or some setups.
    Warns,
    /// A request or a call fails, the list or a tool is lost, or text is cut.
    Breaks,
}

pub(super) fn of(subject: &Subject) -> BTreeMap<String, ClientVerdict> {
    let survey = subject.analysis::<Survey>();
    let verdict = |column| survey.gravest(column).map_or(ClientVerdict::Ok, |hit| hit.limit.weight.verdict());
    let judged = CLIENTS.iter().enumerate().filter(|(_, client)| client.group != ClientGroup::Other);
    judged.map(|(column, client)| (client.id.to_owned(), verdict(column))).collect()
}

impl Weight {
    pub(crate) fn verdict(self) -> ClientVerdict {
        match self {
            Self::Breaks | Self::Converts => ClientVerdict::Breaks,
            Self::Warns | Self::Older | Self::Routine => ClientVerdict::Warns,
            Self::Harmless => ClientVerdict::Ok,
        }
    }
}
