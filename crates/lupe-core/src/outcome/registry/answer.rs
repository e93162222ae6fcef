//! The registry's answer, from the findings. What the user accepted or switched off plays no part.

use crate::{
    Audit, Severity,
    checks::{Group, registry::Check},
    messages::Message,
    registry::{Manifest, Stage, Submission, facts, versions::Drift},
};

#[derive(Debug, Clone, PartialEq)]
pub enum RegistryAnswer {
    Refused(Stage),
    /// Only recent rules fail the stage.
    ExpectedRefused(Stage),
    /// Refused if this version is listed already.
    Duplicate(String),
    ListsOldCode,
    VersionsDiffer,
    WithWarnings,
    Accepted,
}

/// The checks that failed `stage`.
pub fn failures(groups: &[Group], stage: Stage) -> impl Iterator<Item = &'static Check> {
    groups.iter().filter_map(|group| group.rule.registry_check()).filter(move |check| check.stage == Some(stage))
}

impl Audit {
    /// `None` without a `server.json`.
    pub(crate) fn registry_answer(&self) -> Option<RegistryAnswer> {
        RegistryAnswer::of(self.scope.submission.as_ref()?, &self.groups)
    }
}

impl RegistryAnswer {
    /// `None` without a `server.json`.
    pub fn of(submission: &Submission, groups: &[Group]) -> Option<Self> {
        match submission.manifest {
            Manifest::Absent => return None,
            Manifest::Unreadable { bytes } if bytes > facts::LARGEST_BODY => return Some(Self::Refused(Stage::Size)),
            Manifest::Unreadable { .. } => return Some(Self::Refused(Stage::Json)),
            Manifest::Read(_) => {}
        }
        let drift = Drift::of(submission);
        let warns = |group: &Group| group.rule.registry_check().is_some() && group.rule.severity < Severity::Info;
        Some(match Stage::ALL.into_iter().find(|stage| failures(groups, *stage).next().is_some()) {
            Some(Stage::Database) if let Some(top) = drift.top => Self::Duplicate(top.text.to_owned()),
            Some(stage) if failures(groups, stage).all(|check| check.recent) => Self::ExpectedRefused(stage),
            Some(stage) => Self::Refused(stage),
            None if !drift.behind.is_empty() => Self::ListsOldCode,
            None if drift.top_differs() || !drift.unlike.is_empty() => Self::VersionsDiffer,
            None if groups.iter().any(warns) => Self::WithWarnings,
            None => Self::Accepted,
        })
    }

    /// The first stage that fails.
    pub fn stage(&self) -> Option<Stage> {
        match self {
            Self::Refused(stage) | Self::ExpectedRefused(stage) => Some(*stage),
            Self::Duplicate(_) => Some(Stage::Database),
            _ => None,
        }
    }

    pub fn status(&self) -> u16 {
        self.stage().map_or(200, Stage::status)
    }

    pub fn headline(&self) -> Message {
        match self {
            Self::Refused(_) => Message::new("registry-verdict.refused").arg("status", self.status()),
            Self::ExpectedRefused(_) => Message::new("registry-verdict.expected").arg("status", self.status()),
            Self::Duplicate(version) => Message::new("registry-verdict.duplicate").arg("version", version.as_str()),
            Self::ListsOldCode => Message::new("registry-verdict.old-code"),
            Self::VersionsDiffer => Message::new("registry-verdict.versions-differ"),
            Self::WithWarnings => Message::new("registry-verdict.warnings"),
            Self::Accepted => Message::new("registry-verdict.accepted"),
        }
    }
}

impl Submission {
    /// What no offline check can know about this submission.
    pub fn unknowns(&self) -> Vec<Message> {
        let has = |key| self.entries(key).next().is_some();
        let unknowns = [
            ("packages", has("packages")),
            ("duplicate", true),
            ("remotes", has("remotes")),
            ("login", true),
            ("outages", has("packages")),
            ("newer", true),
        ];
        let apply = unknowns.into_iter().filter(|(_, applies)| *applies);
        apply.map(|(name, _)| Message::new(format!("registry-unknown.{name}"))).collect()
    }
}
