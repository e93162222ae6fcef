//! Approving a catalog: the decisions about its tools, and the file that holds them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Arg, Message, Rich, Speaker, Triage, changes::opening, tools::open_findings};
pub use crate::approval::{Decision, Identity, Verdict};
use crate::{
    Audit, Severity,
    approval::{self, Approval},
    catalog::{Catalog, Dump, Hint, Instructions, Tool},
    compare::{Comparison, Standing, State},
    words,
};

const MOST_CANDIDATES: usize = 500;

/// What the page needs before the user approves today's catalog.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Approving {
    /// Finds a remembered approval of this server: `remembered.identity.recognises(&approving.identity)`.
    pub identity: Identity,
    /// Of today's tools. A permission given on the page holds only while it stays the same.
    pub fingerprint: String,
    /// The decisions of the last approval that still hold. The page starts from these.
    pub carried: Vec<Decision>,
    /// Which decisions were withdrawn, and what an approval of this paste would lack.
    pub notes: Vec<Rich>,
    /// The number of [`Candidate`]s.
    pub candidates: usize,
}

/// A tool to decide on. Those whose permission was withdrawn come first, then new ones.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    /// For [`Decision::tool`]. Show `name` instead.
    pub key: String,
    pub name: Rich,
    /// The start of its description.
    pub summary: Rich,
    /// Short labels: "deletes", "claims read-only", "new", "was allowed, has changed".
    pub labels: Vec<Rich>,
    /// Its gravest open finding, if that is an error or worse.
    pub trouble: Option<Severity>,
}

/// What the user adds to the catalog in approving it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// Today, as `2026-01-31`.
    pub date: String,
    pub decisions: Vec<Decision>,
    pub triage: Triage,
}

/// An approval file, to download or to remember.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Approved {
    pub file_name: String,
    pub text: String,
    pub identity: Identity,
}

/// What an approval file says of itself.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// "Approval of `notes` from 2026-01-31: 4 tools, 3 allowed, 1 denied"
    pub text: Rich,
    /// Its content no longer matches its fingerprint.
    pub mismatch: Option<Rich>,
}

pub(crate) fn approving(audit: &Audit, speaker: &Speaker) -> Option<Approving> {
    let subject = audit.subject()?;
    let (catalog, comparison) = (&subject.catalog, audit.scope.comparison.as_ref());
    let carried = comparison.map(Comparison::carried).unwrap_or_default();
    let held = carried.iter().filter(|decision| decision.verdict.is_some()).count();
    let lacks = [
        (catalog.origin.incomplete, "approval-lacks-page"),
        (matches!(catalog.instructions(), Instructions::Unknown), "approval-lacks-instructions"),
        (catalog.origin.dump == Some(Dump::Vendor), "approval-lacks-annotations"),
    ];
    let notes = (comparison.and_then(withdrawn).into_iter())
        .chain((held > 0).then(|| Message::new("approval-carried").arg("count", held)))
        .chain(lacks.into_iter().filter(|&(lacking, _)| lacking).map(|(_, id)| Message::new(id)));
    Some(Approving {
        identity: Identity::of(subject),
        fingerprint: approval::fingerprint_of_tools(catalog.root()),
        notes: notes.map(|note| speaker.rich(&note)).collect(),
        candidates: named_tools(catalog).count(),
        carried,
    })
}

fn withdrawn(comparison: &Comparison) -> Option<Message> {
    let approval = comparison.approval.as_ref()?;
    if !approval.intact {
        return (approval.count(Verdict::Allow) > 0).then(|| Message::new("approval-withdrawn-all"));
    }
    let standings = comparison.standings();
    let names: Vec<_> =
        standings.iter().filter(|(_, standing)| standing.is_withdrawn()).map(|(name, _)| name).collect();
    let list = Arg::list(names.iter().map(|name| Arg::code(name)));
    (!names.is_empty()).then(|| Message::new("approval-withdrawn").arg("count", names.len()).arg("tools", list))
}

/// The first tool of each name. Clients allow and deny by name.
fn named_tools(catalog: &Catalog) -> impl Iterator<Item = Tool<'_>> {
    let is_first = |tool: &Tool| catalog.tool_named(tool.name()).is_some_and(|first| first.index == tool.index);
    catalog.tools().filter(|tool| !tool.name().is_empty()).filter(is_first)
}

pub(crate) fn candidates(audit: &Audit, speaker: &Speaker, offset: usize, limit: usize) -> Vec<Candidate> {
    let Some(subject) = audit.subject() else { return Vec::new() };
    let standings = audit.scope.comparison.as_ref().map(Comparison::standings).unwrap_or_default();
    let mut tools: Vec<_> = named_tools(&subject.catalog).map(|tool| (tool, standings.get(tool.name()))).collect();
    tools.sort_by_key(|(_, standing)| standing.map(|standing| (!standing.is_withdrawn(), standing.state)));
    let window = tools.into_iter().skip(offset).take(limit.min(MOST_CANDIDATES));
    // By name, as decisions go, and the gravest last so that it stays.
    let findings = open_findings(audit, &subject.catalog);
    let mut troubles = foldhash::HashMap::default();
    for severity in [Severity::Error, Severity::Critical] {
        let troubled = subject.catalog.tools().filter(|tool| findings[tool.index][severity as usize] > 0);
        troubles.extend(troubled.map(|tool| (tool.name(), severity)));
    }
    window.map(|(tool, standing)| candidate(tool, standing, troubles.get(tool.name()).copied(), speaker)).collect()
}

fn candidate(tool: Tool, standing: Option<&Standing>, trouble: Option<Severity>, speaker: &Speaker) -> Candidate {
    let history = standing.and_then(|standing| match standing.state {
        _ if standing.is_withdrawn() => Some("approval-label-withdrawn"),
        State::New => Some("approval-label-new"),
        State::Changed => Some("approval-label-changed"),
        State::Unchanged | State::Gone => None,
    });
    let deletes = words::named_action(tool).is_some_and(|action| action.deletes()).then_some("approval-label-deletes");
    let read_only = tool.effective(Hint::ReadOnly).then_some("approval-label-read-only");
    Candidate {
        key: tool.name().to_owned(),
        name: opening(tool.name()),
        summary: opening(tool.description().unwrap_or_default()),
        labels: [history, deletes, read_only].into_iter().flatten().map(|id| speaker.rich(&Message::new(id))).collect(),
        trouble,
    }
}

pub(crate) fn approve(audit: &Audit, speaker: &Speaker, draft: &Draft) -> Result<Approved, Rich> {
    let subject = audit.subject().ok_or_else(|| speaker.rich(&Message::new("approval-no-catalog")))?;
    let text =
        approval::write(subject, &draft.date, &draft.decisions, &draft.triage).map_err(|why| speaker.rich(&why))?;
    Ok(Approved {
        file_name: file_name(subject.server_name().unwrap_or_default()),
        text,
        identity: Identity::of(subject),
    })
}

/// What the approval file of a server is called.
pub fn file_name(server: &str) -> String {
    let words = server.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let name = words.take(8).collect::<Vec<_>>().join("-").to_ascii_lowercase();
    format!("{}.approval.json", if name.is_empty() { "tools" } else { &name[..name.len().min(60)] })
}

/// The allowed tools of today's catalog as a JSON array, which is what clients' settings take.
pub(crate) fn allowed_names(audit: &Audit, decisions: &[Decision]) -> String {
    let latest: BTreeMap<_, _> = decisions.iter().map(|d| (d.tool.as_str(), d.verdict)).collect();
    let is_there = |name| audit.subject().is_some_and(|subject| subject.catalog.tool_named(name).is_some());
    let allowed = latest.into_iter().filter(|&(name, verdict)| verdict == Some(Verdict::Allow) && is_there(name));
    let mut writer = crate::json::Writer::pretty();
    writer.array(|writer| allowed.for_each(|(name, _)| writer.string(name)));
    crate::json::escape_hidden(&writer.finish())
}

/// Of the approved input, where it is an approval file.
pub(crate) fn summary(audit: &Audit, speaker: &Speaker) -> Option<Summary> {
    audit.approval.as_ref().map(|approval| Summary::new(approval, speaker))
}

impl Summary {
    fn new(approval: &Approval, speaker: &Speaker) -> Self {
        let triage = if approval.intact { approval.triage.clone() } else { Triage::default() };
        let [allowed, denied] = [Verdict::Allow, Verdict::Deny].map(|verdict| approval.count(verdict));
        let text = Message::new("approval-summary")
            .arg("named", approval.server.is_some())
            .arg("server", approval.server.as_deref().unwrap_or_default())
            .arg("date", approval.date.as_str())
            .arg("tools", approval.tools)
            .arg("decided", allowed + denied > 0)
            .arg("allowed", allowed)
            .arg("denied", denied)
            .arg("accepted", triage.accepted.len())
            .arg("off", triage.rules_off.len());
        let mismatch = (!approval.intact).then(|| speaker.rich(&Message::new("approval-mismatch")));
        Self { text: speaker.rich(&text), mismatch }
    }
}
