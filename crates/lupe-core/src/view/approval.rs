//! Approving a catalog: the decisions about its tools, and the file that holds them.

use std::collections::BTreeMap;

pub use lupe_wire::view::approval::*;

use super::{Arg, Message, Rich, Speaker, Triage, changes::opening, tools::open_findings};
use crate::{
    Audit, Severity,
    approval::{self, Approval},
    catalog::{Catalog, Dump, Hint, Instructions, Tool},
    compare::{Comparison, Standing, State},
    words,
};

const MOST_CANDIDATES: usize = 500;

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
        identity: approval::identity(subject),
        fingerprint: approval::fingerprint_of_tools(catalog.root()),
        notes: notes.map(|note| speaker.rich(&note)).collect(),
        candidates: named_tools(catalog).count(),
        carried,
    })
}

fn withdrawn(comparison: &Comparison) -> Option<Message> {
    let approval = comparison.approval.as_ref()?;
    if !approval.intact {
        return (approval.count(Permission::Allow) > 0).then(|| Message::new("approval-withdrawn-all"));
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

pub(crate) fn approve(audit: &Audit, speaker: &Speaker, draft: &ApprovalForm) -> Result<Approved, Rich> {
    let subject = audit.subject().ok_or_else(|| speaker.rich(&Message::new("approval-no-catalog")))?;
    let text =
        approval::write(subject, &draft.date, &draft.decisions, &draft.triage).map_err(|why| speaker.rich(&why))?;
    Ok(Approved {
        file_name: file_name(subject.server_name().unwrap_or_default()),
        text,
        identity: approval::identity(subject),
    })
}

/// The allowed tools of today's catalog as a JSON array, which is what clients' settings take.
pub(crate) fn allowed_names(audit: &Audit, decisions: &[Decision]) -> String {
    let latest: BTreeMap<_, _> = decisions.iter().map(|d| (d.tool.as_str(), d.verdict)).collect();
    let is_there = |name| audit.subject().is_some_and(|subject| subject.catalog.tool_named(name).is_some());
    let allowed = latest.into_iter().filter(|&(name, verdict)| verdict == Some(Permission::Allow) && is_there(name));
    let mut writer = crate::json::Writer::pretty();
    writer.array(|writer| allowed.for_each(|(name, _)| writer.string(name)));
    crate::json::escape_hidden(&writer.finish())
}

/// Of the approved input, where it is an approval file.
pub(crate) fn summary(audit: &Audit, speaker: &Speaker) -> Option<Summary> {
    audit.approval.as_ref().map(|approval| summary_of(approval, speaker))
}

fn summary_of(approval: &Approval, speaker: &Speaker) -> Summary {
    let triage = if approval.intact { approval.triage.clone() } else { Triage::default() };
    let [allowed, denied] = [Permission::Allow, Permission::Deny].map(|verdict| approval.count(verdict));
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
    Summary { text: speaker.rich(&text), mismatch }
}
