//! Shows which server a list was taken for, with the step that says otherwise.

use lupe_wire::view::{Move, ServerId, Step, approval::Correction};

use super::Session;
use crate::{
    Audit,
    approval::{self, Snapshot},
    messages::{Message, Speaker},
    outcome::team::snapshot_name,
    sort::Sort,
};

const MOST_OFFERED: usize = 3;

impl Session {
    /// For a server that is compared with nothing: the approved servers that no list was recognised in.
    pub(super) fn unmatched_approvals(&self, id: ServerId, audit: &Audit, speaker: &Speaker) -> Vec<Correction> {
        let (Some(team), Some(subject), None) = (self.team(), audit.subject(), &audit.snapshot) else {
            return Vec::new();
        };
        let own = approval::identity(&subject.catalog);
        let shared = |snapshot: &Snapshot| {
            own.tools.iter().filter(|tool| snapshot.identity.tools.binary_search(tool).is_ok()).count()
        };
        let mut missing = team.missing;
        missing.order_by_key(|snapshot| std::cmp::Reverse(shared(snapshot)));
        // Among many, one that shares no tool is no candidate.
        let is_only = self.pastes.snapshots().len() == 1;
        missing.retain(|snapshot| is_only || shared(snapshot) > 0);
        let offer = |snapshot: &Snapshot| {
            let text = about(snapshot, "correction-unmatched").arg("shared", shared(snapshot));
            let step = Move::Compare { snapshot: snapshot.key, belongs: true };
            correction(text, "correction-button.compare", Step::On(id, step), speaker)
        };
        missing.into_iter().take(MOST_OFFERED).map(offer).collect()
    }

    /// Where the decisions on show come from, and which others could be meant.
    pub(super) fn corrections(&self, id: ServerId, audit: &Audit, speaker: &Speaker) -> Vec<Correction> {
        let dossier = self.dossiers.get(id);
        let mut offers = Vec::new();
        if let Some(snapshot) = audit.snapshot.as_ref().filter(|snapshot| snapshot.approval.is_some()) {
            let step = Move::Compare { snapshot: snapshot.key, belongs: false };
            offers.push((about(snapshot, "correction-matched"), "correction-button.another", step));
        }
        if dossier.earlier.is_some() {
            offers.push((Message::new("correction-inherited"), "correction-button.another", Move::Separate));
        }
        let is_related =
            |tools: &[u32]| tools.iter().any(|tool| dossier.looks.identity.tools.binary_search(tool).is_ok());
        let waiting = self.dossiers.waiting().filter(|other| is_related(&other.looks.identity.tools));
        for other in waiting.take(MOST_OFFERED) {
            let name = other.typed_name().or(other.looks.identity.server.as_deref());
            let text =
                Message::new("correction-waiting").arg("named", name.is_some()).arg("server", name.unwrap_or_default());
            offers.push((
                text.arg("tools", other.looks.identity.tools.len()),
                "correction-button.same",
                Move::SameAs(other.id),
            ));
        }
        offers.into_iter().map(|(text, button, step)| correction(text, button, Step::On(id, step), speaker)).collect()
    }
}

fn about(snapshot: &Snapshot, id: &'static str) -> Message {
    let date = snapshot.approval.as_ref().map(|approval| approval.date.as_str());
    let message = Message::new(id).arg("server", snapshot_name(snapshot)).arg("tools", snapshot.identity.tools.len());
    message.arg("dated", date.is_some()).arg("date", date.unwrap_or_default())
}

fn correction(text: Message, button: &'static str, step: Step, speaker: &Speaker) -> Correction {
    Correction { text: speaker.rich(&text), button: speaker.plain(&Message::new(button)), step }
}
