//! The registry's answer, from the findings. What the user accepted or switched off plays no part.

use lupe_wire::view::registry::Outcome;

use crate::{
    Audit, Input, Severity,
    checks::{
        Group,
        registry::{Check, Consequence},
    },
    messages::{Arg, Message},
    registry::{Manifest, Stage, Submission, drift::Drift, facts, gaps::Gap, package_file::Obstacle},
};

#[derive(Debug, Clone, PartialEq)]
pub enum RegistryAnswer {
    Refused(Stage),
    /// Only recent rules fail the stage.
    ExpectedRefused(Stage),
    /// Refused if this version is listed already.
    Duplicate(String),
    /// The file that gets published is another. This is the stage that the template fails.
    Template(Option<Stage>),
    /// Nothing was found, but this input is broken, and may hold a cause.
    Unread(Input),
    /// This top-level version lags the package's.
    LikelyDuplicate(String),
    /// With whether everything was checked.
    Flawed(Flaw, bool),
    /// Nothing was found, and these topics were not checked.
    Incomplete(Vec<Message>),
    Accepted,
}

/// What is amiss with a file that the registry takes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Flaw {
    ListsOldCode,
    VersionsDiffer,
    Warnings,
}

/// The checks that failed `stage`.
pub fn failures(submission: &Submission, groups: &[Group], stage: Stage) -> impl Iterator<Item = &'static Check> {
    groups.iter().filter_map(|group| group.rule.registry_check()).filter(move |check| check.fails(submission, stage))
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
        let failed = |stage| failures(submission, groups, stage);
        let first = Stage::ALL.into_iter().find(|stage| failed(*stage).next().is_some());
        let stamping_mends = |stage| {
            stage == Stage::Database
                || failed(stage).all(|check| matches!(check.consequence, Consequence::FailsWhere(_)))
        };
        let drift = Drift::of(submission);
        Some(match first {
            _ if submission.placeholders().next().is_some() && first.is_none_or(stamping_mends) => {
                Self::Template(first)
            }
            Some(Stage::Database) if let Some(top) = drift.top => Self::Duplicate(top.text.to_owned()),
            Some(stage) if failed(stage).all(|check| check.recent) => Self::ExpectedRefused(stage),
            Some(stage) => Self::Refused(stage),
            None => Self::short_of_refusal(submission, groups, &drift),
        })
    }

    fn short_of_refusal(submission: &Submission, groups: &[Group], drift: &Drift) -> Self {
        let mut obstacles = submission
            .relevant_package_file()
            .and_then(|file| file.release())
            .into_iter()
            .flat_map(|release| release.obstacles);
        let broken = obstacles.find(|(_, obstacle)| matches!(obstacle, Obstacle::Syntax(_))).map(|_| Input::Package);
        let warns = |group: &Group| group.rule.registry_check().is_some() && group.rule.severity < Severity::Info;
        let mut topics = Vec::new();
        for topic in submission.gaps().iter().map(Gap::topic) {
            if !topics.contains(&topic) {
                topics.push(topic);
            }
        }
        let flaw = match (submission.unread.or(broken), drift.lagged.and(drift.top)) {
            (Some(input), _) => return Self::Unread(input),
            (_, Some(top)) => return Self::LikelyDuplicate(top.text.to_owned()),
            _ if !drift.behind.is_empty() => Flaw::ListsOldCode,
            _ if drift.top_differs() || !drift.unlike.is_empty() => Flaw::VersionsDiffer,
            _ if groups.iter().any(warns) => Flaw::Warnings,
            _ if topics.is_empty() => return Self::Accepted,
            _ => return Self::Incomplete(topics),
        };
        Self::Flawed(flaw, topics.is_empty())
    }

    /// The first stage that fails.
    pub fn stage(&self) -> Option<Stage> {
        match self {
            Self::Refused(stage) | Self::ExpectedRefused(stage) => Some(*stage),
            Self::Duplicate(_) => Some(Stage::Database),
            Self::Template(stage) => *stage,
            _ => None,
        }
    }

    pub fn status(&self) -> u16 {
        self.stage().map_or(200, Stage::status)
    }

    pub fn outcome(&self) -> Outcome {
        match self {
            _ if self.stage().is_some() => Outcome::Refused,
            Self::Unread(_) => Outcome::Undecided,
            Self::Incomplete(_) => Outcome::Incomplete,
            Self::Accepted => Outcome::Accepted,
            _ => Outcome::Doubtful,
        }
    }

    pub fn headline(&self) -> Message {
        let with_status = |id| Message::new(id).arg("status", self.status());
        match self {
            Self::Refused(_) => with_status("registry-verdict.refused"),
            Self::ExpectedRefused(_) => with_status("registry-verdict.expected"),
            Self::Duplicate(version) => Message::new("registry-verdict.duplicate").arg("version", version.as_str()),
            Self::Template(Some(_)) => with_status("registry-verdict.template-refused"),
            Self::Template(None) => Message::new("registry-verdict.template"),
            Self::Unread(input) => Message::new("registry-verdict.unread").arg("readme", *input == Input::Readme),
            Self::LikelyDuplicate(version) => Message::new("registry-verdict.lagging").arg("version", version.as_str()),
            Self::Flawed(flaw, complete) => Message::new(match flaw {
                Flaw::ListsOldCode => "registry-verdict.old-code",
                Flaw::VersionsDiffer => "registry-verdict.versions-differ",
                Flaw::Warnings => "registry-verdict.warnings",
            })
            .arg("lead", Message::new("registry-verdict.lead").arg("complete", *complete)),
            Self::Incomplete(topics) => {
                Message::new("registry-verdict.incomplete").arg("topics", Arg::list(topics.clone()))
            }
            Self::Accepted => Message::new("registry-verdict.accepted"),
        }
    }
}
