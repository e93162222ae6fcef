//! Audits a whole request at once.

use std::rc::Rc;

use super::{Audit, Parts, as_other, others_of, team::Company};
use crate::{
    Input, Request,
    approval::{self, Choices, Snapshot, Triage, own_name},
    catalog::Catalog,
    checks::{self, Rule},
    intake,
    refusal::Refusal,
    registry::Submission,
    subject::{Setting, Subject},
};

/// Audits everything in `request`. An input that cannot be read is reported, and the others are still audited.
pub fn audit(request: &Request) -> Audit {
    Audit::with_rules(request, &Triage::default(), checks::rules().copied())
}

impl Audit {
    /// `triage` is for the leading server, on top of what its approval holds.
    pub(crate) fn with_rules(request: &Request, triage: &Triage, rules: impl IntoIterator<Item = Rule>) -> Self {
        let (rules, mut refusals): (Vec<_>, _) = (rules.into_iter().collect(), Vec::new());
        let (lists, snapshots) = read(request, &mut refusals);
        let mut submission = Submission::read(request, &mut refusals);
        let (lead, partners) = cast(&lists, &snapshots);
        let snapshot = |at: usize| partners[at].map(|partner| &snapshots[partner]);

        let subject = |(at, (home, catalog)): (usize, (Input, Catalog))| {
            let filed = snapshot(at).and_then(|snapshot| snapshot.approval.as_ref()?.trusted_triage());
            let setting = Setting {
                server_name: request.server_name.clone().filter(|name| !name.is_empty() && lead == Some(at)),
                ignored_clients: filed.into_iter().chain([triage]).flat_map(|t| t.ignored_clients.clone()).collect(),
                clients: request.clients.clone(),
                ..Setting::default()
            };
            (home, Rc::new(Subject::new(catalog, Rc::new(setting))))
        };
        let subjects: Vec<_> = lists.into_iter().enumerate().map(subject).collect();
        let other = |subject: &Subject| {
            as_other(subject, subject.setting.server_name.as_deref().or(own_name(&subject.catalog)))
        };
        let all: Vec<_> = subjects.iter().filter(|_| subjects.len() > 1).map(|(_, subject)| other(subject)).collect();

        let mut audits = Vec::new();
        for (at, (home, subject)) in subjects.into_iter().enumerate() {
            let submission = submission.take_if(|_| lead == Some(at));
            let parts = Parts { home, subject: Some(subject), snapshot: snapshot(at).cloned(), submission };
            audits.push(Self::of_server(parts, &others_of(at, &all), rules.iter().copied()));
            audits[at].decide(&if lead == Some(at) { Choices::from(triage) } else { Choices::default() });
        }
        let mut audit = lead.map(|at| audits.remove(at)).unwrap_or_else(|| {
            let parts = Parts { home: Input::Tools, subject: None, snapshot: snapshots.first().cloned(), submission };
            let mut audit = Self::of_server(parts, &[], rules);
            audit.decide(&triage.into());
            audit
        });
        let missing = snapshots.into_iter().enumerate().filter(|(at, _)| !partners.contains(&Some(*at)));
        let after = audits.split_off(lead.unwrap_or(0));
        audit.company = Company { before: audits, after, missing: missing.map(|(_, snapshot)| snapshot).collect() };
        audit.refusals = refusals;
        audit
    }
}

/// Each server's list with the input that holds it, and the approved ones.
fn read(request: &Request, refusals: &mut Vec<Refusal>) -> (Vec<(Input, Catalog)>, Vec<Snapshot>) {
    let apart = request.instructions.as_deref().map_or(Ok(None), intake::read_instructions);
    let apart = apart.map_err(|refusal| refusals.push(refusal)).unwrap_or_default();
    let tools = request.tools.iter().map(|bytes| (Input::Tools, bytes));
    let mut lists = Vec::new();
    for (home, bytes) in tools.chain((0..).map(Input::Other).zip(&request.others)) {
        match intake::read_servers(Input::Tools, bytes, apart.as_ref().filter(|_| home == Input::Tools)) {
            Ok(catalogs) => lists.extend(catalogs.into_iter().map(|catalog| (home, catalog))),
            Err(refusal) => refusals.push(Refusal { input: home, ..refusal }),
        }
    }
    let snapshots = request.approved.as_deref().map_or(Ok(Vec::new()), |bytes| Snapshot::read(bytes, None));
    (lists, snapshots.map_err(|refusal| refusals.push(refusal)).unwrap_or_default())
}

/// The server that the report describes, and for each server the snapshot that it is compared with.
///
/// It is the last in the tools input. But a single snapshot is always compared, since the caller asked for that: with
/// the server there that it is recognised in, which then leads, or else with the last.
fn cast(lists: &[(Input, Catalog)], snapshots: &[Snapshot]) -> (Option<usize>, Vec<Option<usize>>) {
    let last = lists.iter().rposition(|(home, _)| *home == Input::Tools);
    let identities: Vec<_> =
        lists.iter().filter(|_| !snapshots.is_empty()).map(|(_, list)| approval::identity(list)).collect();
    let fit = |at: usize, partner: usize| {
        let likeness = approval::likeness(&snapshots[partner].identity, &identities[at])?;
        Some((own_name(&lists[at].1).is_some_and(|name| Some(name) == snapshots[partner].name()), likeness))
    };
    let (Some(last), [_]) = (last, snapshots) else {
        return (last, approval::pair_up(lists.len(), snapshots.len(), fit));
    };
    let lead = (0..=last).max_by_key(|&at| fit(at, 0));
    (lead, (0..lists.len()).map(|at| (lead == Some(at)).then_some(0)).collect())
}
