//! The actions that commit the user to something: deciding in bulk, approving, and remembering.
//!
//! Each says which revision of the pastes the user saw, and is refused for any other.

use lupe_wire::view::{
    Move, ServerId, Step,
    approval::{Download, Permission, Proposal, Remembered, Sweep, file_name},
    effects::EffectFilter,
};

use super::Session;
use crate::{
    Audit, Input,
    approval::{self, Entry, Identity, Snapshot},
    audit::Team,
    clients::Choice,
    messages::{Arg, Message, Rich, Speaker},
    view::approval::seen,
};

type Outcome<T> = Result<(T, Vec<Message>), Message>;

pub fn spoken<T>(outcome: Outcome<T>, speaker: &Speaker) -> Result<Proposal<T>, Rich> {
    let (outcome, doubts) = outcome.map_err(|why| speaker.rich(&why))?;
    Ok(Proposal { outcome, doubts: doubts.iter().map(|doubt| speaker.rich(doubt)).collect() })
}

impl Session {
    /// The servers on show, if they are what the user saw and what the boxes hold.
    fn as_seen(&self, revision: u32) -> Result<(Vec<ServerId>, Team<'_>), Message> {
        let shown = self.shown().filter(|(ids, _)| !ids.is_empty());
        let (ids, team) = shown.ok_or_else(|| Message::new("approval-no-catalog"))?;
        let is_current = revision == self.revision && revision == self.pastes.revision;
        if !is_current || team.servers.iter().any(|audit| self.pastes.is_outdated(audit.home)) {
            return Err(Message::new("approval-outdated"));
        }
        Ok((ids, team))
    }

    pub(super) fn sweep(&self, revision: u32, sweep: Sweep, filter: EffectFilter) -> Outcome<Vec<Step>> {
        let (ids, team) = self.as_seen(revision)?;
        let permission = if sweep == Sweep::DenyRest { Permission::Deny } else { Permission::Allow };
        let (mut steps, mut doubts) = (Vec::new(), Vec::new());
        for (id, audit) in ids.into_iter().zip(team.servers) {
            let (Some(subject), tools) = (audit.subject(), audit.swept(sweep, filter)) else { continue };
            doubts.extend(audit.poisoning_doubt().filter(|_| permission == Permission::Allow && !tools.is_empty()));
            let decide = |name| Step::On(id, Move::Decide(seen(audit, subject, name), Some(permission)));
            steps.extend(tools.iter().map(|tool| decide(tool.name())));
        }
        Ok((steps, doubts))
    }

    /// An approved server that was not pasted stays in the file as it was, unless the user leaves it out.
    pub(super) fn approve(&self, revision: u32, date: &str) -> Outcome<Download> {
        let (_, team) = self.as_seen(revision)?;
        let mut entries: Vec<_> = team.servers.iter().filter_map(|audit| entry(audit, date)).collect();
        let is_replaced = |snapshot: &Snapshot| team.servers.iter().any(|audit| replaces(audit, snapshot));
        let kept = team.missing.iter().filter(|old| !self.dossiers.left_out.contains(&old.key) && !is_replaced(old));
        let as_it_was = |old: &&'_ Snapshot| Some(old.approval.as_deref()?.clone());
        entries.extend(kept.filter_map(|old| Some(Entry { approval: as_it_was(old)?, catalog: &old.subject.catalog })));

        let mut doubts = self.doubts(&team);
        let passed_over = team.missing.iter().filter(|old| old.approval.is_some() && is_replaced(old));
        doubts.extend(
            passed_over.map(|old| Message::new("approval-doubt-twice").arg("server", old.name().unwrap_or_default())),
        );
        Ok((Download { file_name: file_name(self.name_on_show()), text: approval::write(entries)? }, doubts))
    }

    /// `stored` has, by name, the files that the browser holds at this moment under the names of the servers on show.
    pub(super) fn remember(&self, revision: u32, date: &str, stored: &[(String, String)]) -> Outcome<Vec<Remembered>> {
        let (_, team) = self.as_seen(revision)?;
        let (mut records, mut doubts) = (Vec::new(), self.doubts(&team));
        for audit in &team.servers {
            let Some(entry) = entry(audit, date) else { continue };
            let name = audit.name.clone().ok_or_else(|| Message::new("approval-name-needed"))?;
            let replaced = stored.iter().find(|(own, _)| *own == name);
            doubts
                .extend(replaced.and_then(|(_, file)| loss(audit, file)).map(|loss| loss.arg("server", name.as_str())));
            records.push(Remembered {
                name,
                identity: approval::identity(entry.catalog),
                text: approval::write(vec![entry])?,
            });
        }
        Ok((records, doubts))
    }

    /// The names of the remembered approvals that are of servers on show which are compared with nothing.
    pub(super) fn recognised(&self, remembered: &[(String, Identity)]) -> Vec<String> {
        let Some((ids, _)) = self.shown() else { return Vec::new() };
        let servers: Vec<_> =
            self.pastes.servers().filter(|server| server.id.is_some_and(|id| ids.contains(&id))).collect();
        let fit = |at: usize, entry: usize| {
            let (name, identity) = &remembered[entry];
            let likeness = approval::likeness(identity, &servers[at].identity)?;
            Some((servers[at].audit()?.name.as_ref() == Some(name), likeness, entry))
        };
        let is_pasted = |identity: &Identity| self.pastes.snapshots().iter().any(|old| old.identity == *identity);
        let partners = approval::pair_up(servers.len(), remembered.len(), fit).into_iter().zip(&servers);
        let open =
            partners.filter(|(_, server)| server.snapshot().is_none()).filter_map(|(entry, _)| remembered.get(entry?));
        open.filter(|(_, identity)| !is_pasted(identity)).map(|(name, _)| name.clone()).collect()
    }

    fn doubts(&self, team: &Team) -> Vec<Message> {
        let mut doubts: Vec<_> = team.servers.iter().filter_map(|audit| audit.poisoning_doubt()).collect();
        for audit in &team.servers {
            if audit.subject().is_some_and(|subject| subject.catalog.origin.ambiguous) {
                doubts.push(audit.about_server(Message::new("approval-doubt-ambiguous")));
            }
            if let conflicts @ 1.. = audit.tally().conflicts {
                doubts.push(audit.about_server(Message::new("approval-doubt-conflicts").arg("count", conflicts)));
            }
        }
        if let count @ 1.. = if self.shows_overview() { team.unaudited() } else { 0 } {
            doubts.push(Message::new("approval-doubt-unaudited").arg("count", count));
        }
        if self.pastes.refusals.iter().any(|refusal| refusal.input == Input::Approved) {
            doubts.push(Message::new("approval-doubt-unread"));
        }
        doubts
    }
}

fn entry<'a>(audit: &'a Audit, date: &str) -> Option<Entry<'a>> {
    let subject = audit.subject()?;
    let triage = approval::Triage { ignored_clients: Choice(&subject.setting).ignored_ids(), ..audit.triage.clone() };
    Some(Entry::new(audit.name.as_deref(), date, &subject.catalog, audit.ledger.decisions(), triage))
}

/// One file cannot hold two servers of one name, or the next comparison could not tell which is meant.
fn replaces(audit: &Audit, snapshot: &Snapshot) -> bool {
    audit.name.is_some() && audit.name.as_deref() == snapshot.name()
}

/// What would be lost if the approval of `audit` took the place of `file`, without the user having seen it.
fn loss(audit: &Audit, file: &str) -> Option<Message> {
    let snapshots = Snapshot::read(file.as_bytes(), None).unwrap_or_default();
    let [Snapshot { approval: Some(old), identity, .. }] = &snapshots[..] else {
        return Some(Message::new("approval-doubt-damaged"));
    };
    if audit.approval() == Some(old) {
        return None;
    }
    let replaces = |id| Message::new(id).arg("date", old.date.as_str());
    if approval::likeness(identity, &approval::identity(&audit.subject()?.catalog)).is_none() {
        return Some(replaces("approval-doubt-other-server"));
    }
    let is_lost = |old: &&approval::Decision| {
        let new = audit.ledger.get(&old.tool).cloned().unwrap_or_default();
        (old.verdict.is_some() && new.permission != old.verdict) || !new.note.contains(&old.note)
    };
    let tools: Vec<_> = old.decisions.iter().filter(is_lost).map(|decision| Arg::code(&decision.tool)).collect();
    let findings = old.triage.accepted.iter().filter(|entry| !audit.triage.accepted.contains(entry)).count()
        + old.triage.rules_off.iter().filter(|rule| !audit.triage.rules_off.contains(rule)).count();
    let loss = replaces("approval-doubt-loss").arg("count", tools.len()).arg("findings", findings);
    (tools.len() + findings > 0).then(|| loss.arg("tools", Arg::list(tools)))
}
