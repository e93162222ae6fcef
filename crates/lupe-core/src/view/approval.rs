//! The Approval view: the tools to decide on, and what an approval file says of itself.

use foldhash::HashSet;
pub use lupe_wire::view::approval::*;
use lupe_wire::view::{
    Seen,
    changes::Part,
    effects::{EffectCounts, EffectFilter},
};

use super::{Arg, Message, Rich, Speaker, Style, Window, changes, changes::opening};
use crate::{
    Audit, Severity,
    approval::{Snapshot, definitions},
    audit::ledger::{Entry, decidable},
    catalog::{Dump, Hint, Instructions, Tool},
    compare::{Comparison, Standing, State},
    effects::Effects,
    sort::Sort,
    subject::Subject,
};

const MOST_CANDIDATES: usize = 500;
/// How many kinds of change a tool's row names.
const MOST_CHANGES: usize = 4;

pub(crate) fn approving(audit: &Audit, corrections: Vec<Correction>, speaker: &Speaker) -> Option<Approving> {
    let catalog = &audit.subject()?.catalog;
    let present = || audit.ledger.entries().filter(|(_, entry)| entry.present);
    let named = |id, chosen: fn(&Entry) -> bool| {
        let names: Vec<_> = present().filter(|(_, entry)| chosen(entry)).map(|(name, _)| Arg::code(name)).collect();
        (!names.is_empty()).then(|| Message::new(id).arg("count", names.len()).arg("tools", Arg::list(names)))
    };
    let carried = present().filter(|(_, entry)| entry.filed.is_some() && entry.filed == entry.permission).count();
    let holds = |holds: bool, id| holds.then(|| Message::new(id));
    let notes = [
        named("approval-conflicts", |entry| entry.conflict),
        holds(audit.approval().is_some_and(|approval| !approval.intact), "approval-withdrawn-all"),
        named("approval-withdrawn", |entry| entry.lapsed && entry.permission.is_none()),
        (carried > 0).then(|| Message::new("approval-carried").arg("count", carried)),
        holds(catalog.origin.incomplete, "approval-lacks-page"),
        holds(matches!(catalog.instructions(), Instructions::Unknown), "approval-lacks-instructions"),
        holds(catalog.origin.dump == Some(Dump::Vendor), "approval-lacks-annotations"),
    ];
    Some(Approving {
        tally: audit.tally(),
        notes: notes.iter().flatten().map(|note| speaker.rich(note)).collect(),
        corrections,
        harmless: audit.harmless(),
    })
}

/// The names that are not in today's list and have, or had, a denial or a note.
fn gone(audit: &Audit) -> impl Iterator<Item = &str> {
    let is_shown = |entry: &Entry| !entry.present && (entry.holds_something() || entry.filed.is_some());
    audit.ledger.entries().filter(move |(_, entry)| is_shown(entry)).map(|(name, _)| name)
}

pub(crate) fn seen(audit: &Audit, subject: &Subject, tool: &str) -> Seen {
    let definition = definitions(subject).get(tool).unwrap_or_default();
    Seen { tool: tool.to_owned(), definition, approval: audit.ledger.stamp }
}

pub(crate) fn candidates(audit: &Audit, speaker: &Speaker, filter: EffectFilter, window: Window) -> Option<Candidates> {
    let (subject, comparison) = (audit.subject()?, audit.scope.comparison.as_ref());
    let standings = comparison.map(Comparison::standings).unwrap_or_default();
    // The order does not depend on the user's clicks, so that no row moves away under the pointer.
    let was_allowed = |name| audit.approval().and_then(|file| file.decision(name)?.verdict) == Some(Permission::Allow);
    let analysis = subject.analysis::<Effects>();
    let effects = |tool: Tool| analysis.of_tool(tool).effects();
    let admitted = decidable(&subject.catalog).filter(|&tool| filter.admits(&effects(tool)));
    let mut names: Vec<_> = admitted.map(Tool::name).collect();
    names.order_by_key(|&name| {
        let standing = standings.get(name).filter(|standing| !standing.state.keeps_permission());
        (standing.is_none(), standing.map(|standing| (!was_allowed(standing.former.unwrap_or(name)), standing.state)))
    });

    let (troubles, undecided) = (audit.troubles(), Entry::default());
    let candidate = |name: &str| {
        let (tool, standing) = (subject.catalog.tool_named(name), standings.get(name));
        let entry = audit.ledger.get(name).unwrap_or(&undecided);
        let conflict = Message::new("approval-conflict").arg("filed", entry.filed.map_or("", Permission::name));
        Candidate {
            seen: seen(audit, subject, name),
            name: opening(name),
            summary: opening(tool.and_then(|tool| tool.field("description")?.masked_str()).unwrap_or_default()),
            effects: tool.map(effects).unwrap_or_default(),
            labels: labels(tool, standing, entry).map(|id| speaker.rich(&Message::new(id))).collect(),
            trouble: troubles.get(name).copied().filter(|&severity| severity <= Severity::Warning),
            changes: comparison.zip(standing).and_then(|(comparison, standing)| edits(comparison, standing, speaker)),
            gone: tool.is_none(),
            permission: entry.permission,
            note: entry.note.clone(),
            conflict: entry.conflict.then(|| speaker.rich(&conflict)),
        }
    };
    names.extend(gone(audit).filter(|_| filter == EffectFilter::All));
    Some(Candidates {
        total: names.len() as u32,
        rows: window.of(names.into_iter()).take(MOST_CANDIDATES).map(candidate).collect(),
        effects: EffectCounts::of(&decidable(&subject.catalog).map(effects).collect::<Vec<_>>()),
    })
}

fn labels(tool: Option<Tool>, standing: Option<&Standing>, entry: &Entry) -> impl Iterator<Item = &'static str> {
    let history = match standing.map(|standing| standing.state) {
        _ if tool.is_none() => Some("approval-label-gone"),
        _ if entry.lapsed => Some("approval-label-withdrawn"),
        Some(State::New) => Some("approval-label-new"),
        Some(State::Changed) => Some("approval-label-changed"),
        Some(State::Respelt) => Some("approval-label-respelt"),
        Some(State::Unchanged | State::Gone) | None => None,
    };
    let overruled = entry.filed == Some(Permission::Deny) && entry.permission != entry.filed;
    let read_only = tool.is_some_and(|tool| tool.effective(Hint::ReadOnly));
    history
        .into_iter()
        .chain(overruled.then_some("approval-label-was-denied"))
        .chain(read_only.then_some("approval-label-read-only"))
}

/// "description changed; new parameter `memo`"
fn edits(comparison: &Comparison, standing: &Standing, speaker: &Speaker) -> Option<Rich> {
    if !matches!(standing.state, State::Changed | State::Respelt) {
        return None;
    }
    let mut changes: Vec<_> = standing.changes.iter().collect();
    changes.order_by_key(|change| (change.rank(), change.edit, change.area, change.gravest()));
    let kinds = changes.chunk_by(|a, b| (a.edit, a.area, a.gravest()) == (b.edit, b.area, b.gravest()));
    let mut line = Rich::default();
    for (at, kind) in kinds.take(MOST_CHANGES + 1).enumerate() {
        line.push(if at == 0 { "" } else { "; " }, Style::Plain);
        line.0.extend(if at < MOST_CHANGES { speaker.rich(&comparison.what(kind)) } else { Rich::text("…") }.0);
    }
    Some(line)
}

/// All changes of one tool, word by word.
pub(crate) fn tool_changes(audit: &Audit, speaker: &Speaker, tool: &str) -> Option<Part> {
    let comparison = audit.scope.comparison.as_ref()?;
    let changes: Vec<_> = comparison.standings().get(tool)?.changes.iter().filter(|c| !c.shown_by_alarm).collect();
    (!changes.is_empty()).then(|| changes::part(audit, comparison, speaker, &changes))
}

/// "Approval of `notes` from 2026-01-31: 4 tools, 3 allowed, 1 denied", if the snapshots come from approval files.
pub(crate) fn described(snapshots: &[Snapshot]) -> Option<Message> {
    let filed: Option<Vec<_>> = snapshots.iter().map(|s| Some((s.approval.as_deref()?, &s.subject.catalog))).collect();
    let filed = filed.filter(|filed| !filed.is_empty())?;
    let count = |permission| {
        let decisions = filed.iter().flat_map(|(approval, catalog)| {
            approval.decisions.iter().filter(|decision| catalog.tool_named(&decision.tool).is_some())
        });
        decisions.filter(|decision| decision.verdict == Some(permission)).count()
    };
    let [allowed, denied] = [Permission::Allow, Permission::Deny].map(count);
    let triages = || filed.iter().filter_map(|(approval, _)| approval.trusted_triage());
    let whose = match &filed[..] {
        [(only, _)] if only.server.is_some() => "named",
        [_] => "unnamed",
        _ => "several",
    };
    let dates: HashSet<_> = filed.iter().map(|(approval, _)| approval.date.as_str()).collect();
    let summary = Message::new("approval-summary")
        .arg("whose", whose)
        .arg("servers", filed.len())
        .arg("server", filed[0].0.server.as_deref().unwrap_or_default())
        .arg("date", dates.into_iter().max().unwrap_or_default())
        .arg("tools", filed.iter().map(|(_, catalog)| catalog.len()).sum::<usize>())
        .arg("decided", allowed + denied > 0)
        .arg("allowed", allowed)
        .arg("denied", denied)
        .arg("accepted", triages().map(|triage| triage.accepted.len()).sum::<usize>())
        .arg("off", triages().map(|triage| triage.rules_off.len()).sum::<usize>());
    Some(summary)
}
