//! The registry's answer, as the report gives it.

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
    /// The answer as a sentence.
    pub message: String,
    /// The login that the server's name needs.
    pub needed_login: Option<Login>,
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
        message: speaker.plain(&verdict.headline()),
        needed_login: submission.needed_login(),
        unknowns: submission.unknowns().iter().map(|unknown| speaker.plain(unknown)).collect(),
        rules_as_of: format!("{year}-{month:02}"),
    })
}
