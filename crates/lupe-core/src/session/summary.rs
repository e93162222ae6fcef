//! What the page draws as soon as the audits are over.

use lupe_wire::view::Jump;
use lupe_wire::view::summary::{Reading, Refused, ServerSummary, Summary};

use super::Session;
use crate::{
    Audit, Input,
    approval::Snapshot,
    catalog::Catalog,
    messages::{Arg, Message, Rich, Speaker, Style},
    view::{self, approval, overview, registry},
};

impl Session {
    /// `None` while there is no input.
    pub(super) fn summary(&self, speaker: &Speaker) -> Option<Summary> {
        let team = self.team().filter(|_| self.pastes.inputs().next().is_some())?;
        let (ids, leads): (Vec<_>, _) = (self.audits().map(|(id, _)| id).collect(), self.shows_overview());
        let outdated = self.shown()?.1.servers.iter().any(|audit| self.pastes.is_outdated(audit.home));
        let has_fresh_list = team.servers.iter().any(|audit| !self.pastes.is_outdated(audit.home));
        let server = self.current().map(|(id, audit)| ServerSummary {
            id,
            edition: self.histories.get(&id).map_or(0, |history| history.editions),
            progress: self.histories.get(&id).and_then(|history| history.summary(audit)),
            input: audit.home,
            name: audit.name.clone(),
            version: audit.version().map(view::changes::opening),
            unmatched: self.unmatched_approvals(id, audit, speaker),
        });
        Some(Summary {
            revision: self.revision,
            outdated: outdated || self.shows_earlier_manifest(),
            failed: !has_fresh_list && !team.lead.refusals.is_empty(),
            inputs: self.pastes.inputs().map(|(input, _)| self.reading(input, team.lead, speaker)).collect(),
            server,
            overview: team.is_several().then(|| overview::of(&team, &ids, &self.dossiers.left_out, leads, speaker)),
            approvals_in_use: team.servers.iter().any(|audit| audit.approval().is_some()),
            ..view::summary::of(team.lead, speaker)
        })
    }

    fn reading(&self, input: Input, lead: &Audit, speaker: &Speaker) -> Reading {
        let audits: Vec<_> = self.audits().map(|(_, audit)| audit).collect();
        let own: Vec<_> = audits.iter().filter(|audit| audit.home == input).collect();
        let snapshots = if input == Input::Approved { self.pastes.snapshots() } else { &[] };
        let pasted = own.iter().filter_map(|audit| Some((audit.name.as_deref(), &audit.subject()?.catalog)));
        let lists: Vec<_> = pasted.chain(snapshots.iter().map(|old| (old.name(), &old.subject.catalog))).collect();

        let phrases = match approval::described(snapshots) {
            Some(file) => vec![speaker.rich(&file)],
            None if lists.is_empty() => registry::understood(audits.first().unwrap_or(&lead), input, speaker),
            None => described(&lists, audits.len() > 1).iter().map(|phrase| speaker.rich(phrase)).collect(),
        };
        let mut understood = Rich::default();
        for phrase in phrases {
            understood.push(if understood.0.is_empty() { "" } else { ", " }, Style::Plain);
            understood.0.extend(phrase.0);
        }
        if understood.0.is_empty() {
            let used = input == Input::Instructions && !audits.is_empty();
            understood = speaker.rich(&Message::new(if used { "reading.used" } else { "reading.waiting" }));
        }

        // With one server the verdict stands beside its box. With several, no box may look harmless that is not.
        let deceiver = own.iter().find(|audit| audits.len() > 1 && audit.deceives());
        let alarm = deceiver.and_then(|audit| Some(audit.about_server(audit.verdict()?)));
        let is_altered = |old: &Snapshot| old.approval.as_ref().is_some_and(|approval| !approval.intact);
        let caveat = alarm.or_else(|| snapshots.iter().any(is_altered).then(|| Message::new("approval-mismatch")));
        let is_file = snapshots.iter().any(|old| old.approval.is_some());
        let refused = lead.refusals.iter().find(|refusal| refusal.input == input).map(|refusal| Refused {
            message: speaker.rich(&refusal.message),
            jump: Jump::point(input, refusal.at),
            belongs_in: refusal.belongs_in,
        });
        Reading {
            input,
            understood,
            caveat: caveat.map(|caveat| speaker.rich(&caveat)),
            remark: is_file.then(|| speaker.rich(&Message::new("approval-fingerprint-covers"))),
            refused,
        }
    }
}

/// "event stream", "2 pages", "41 tools". Where there are several servers, it starts with whose list it is.
fn described(lists: &[(Option<&str>, &Catalog)], among_others: bool) -> Vec<Message> {
    if let [(name, catalog)] = lists {
        let name = name.filter(|_| among_others).map(|name| Message::new("approval-code").arg("name", name));
        return name.into_iter().chain(catalog.origin.understood.iter().cloned()).collect();
    }
    let name = |(name, _): &(Option<&str>, _)| name.map_or_else(|| Message::new("servers-unnamed").into(), Arg::code);
    let tools: usize = lists.iter().map(|(_, catalog)| catalog.len()).sum();
    let message = Message::new("servers-in-paste").arg("count", lists.len()).arg("tools", tools);
    vec![message.arg("names", Arg::list(lists.iter().map(name)))]
}
