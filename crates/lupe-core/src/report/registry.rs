//! The registry's answer, as the report gives it.

use lupe_wire::view::registry::Outcome;
use serde::{Deserialize, Serialize};

use crate::{
    Audit, Login,
    messages::Speaker,
    outcome::registry::RegistryAnswer,
    registry::{Stage, facts},
};

/// What the MCP Registry is expected to answer.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Registry {
    /// The HTTP status. 200 means that nothing which can be checked offline would be refused.
    pub status: u16,
    /// The first stage that fails: `size`, `json`, `shape`, `namespace`, `meaning`, `meta`, `packages` or `database`.
    pub stage: Option<String>,
    /// How far the status can be relied on: `refused`, `undecided` (an input is unreadable), `doubtful` (there are
    /// warnings), `incomplete` (see `unchecked`) or `accepted`. `None` in a report of the first release.
    pub outcome: Option<String>,
    /// The answer as a sentence.
    pub message: String,
    /// The login that the server's name needs.
    pub needed_login: Option<Login>,
    /// What the registry will check and these inputs do not show, such as the login.
    #[serde(default)]
    pub unchecked: Vec<String>,
    /// What cannot be known offline.
    pub unknowns: Vec<String>,
    /// The month of the rules, as `2026-11`.
    pub rules_as_of: String,
}

pub(super) fn of(audit: &Audit, speaker: &Speaker) -> Option<Registry> {
    let submission = audit.scope.submission.as_ref()?;
    let verdict = RegistryAnswer::of(submission, &audit.groups)?;
    let (year, month) = facts::AS_OF;
    Some(Registry {
        status: verdict.status(),
        stage: verdict.stage().map(Stage::name).map(str::to_owned),
        outcome: Some(name(verdict.outcome()).to_owned()),
        message: speaker.plain(&verdict.headline()),
        needed_login: submission.needed_login(),
        unchecked: submission.gaps().iter().map(|gap| speaker.plain(&gap.sentence(submission))).collect(),
        unknowns: submission.unknowns().iter().map(|unknown| speaker.plain(unknown)).collect(),
        rules_as_of: format!("{year}-{month:02}"),
    })
}

fn name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Refused => "refused",
        Outcome::Undecided => "undecided",
        Outcome::Doubtful => "doubtful",
        Outcome::Incomplete => "incomplete",
        Outcome::Accepted => "accepted",
    }
}
