//! Tells for each pasted list which server it is, what that is called, and which approval it is compared with.

use lupe_wire::view::ServerId;

use super::{Session, dossiers::Looks, server::Server};
use crate::{
    approval::{self, Snapshot, own_name},
    audit::distinct_names,
};

pub struct Role {
    pub id: ServerId,
    /// Only a lone server can be without one.
    pub name: Option<String>,
    /// An index into the snapshots.
    pub snapshot: Option<usize>,
}

impl Session {
    /// In pasted order.
    pub(super) fn cast(&mut self) -> Vec<Role> {
        let pasted_names = self.pasted_names();
        let labels = distinct_names(pasted_names.iter().map(Option::as_deref));
        let looks = |(server, label): (&Server, &String)| {
            let (identity, key) = (server.identity.clone(), server.catalog().origin.key.clone());
            (server.id, Looks { identity, key, label: label.clone(), wording: server.wording })
        };
        let ids = self.dossiers.recognise(&self.pastes.servers().zip(&labels).map(looks).collect::<Vec<_>>());
        self.pastes.servers_mut().zip(&ids).for_each(|(server, id)| server.id = Some(*id));

        let (servers, snapshots): (Vec<_>, _) = (self.pastes.servers().collect(), self.pastes.snapshots());
        let fit = |at: usize, partner: usize| {
            let (dossier, snapshot) = (self.dossiers.get(ids[at]), &snapshots[partner]);
            let likeness = approval::likeness(&snapshot.identity, &servers[at].identity);
            // An earlier list holds no decisions that could get mixed, and the user wants to see the difference.
            let is_plain_pair = servers.len() == 1 && snapshots.len() == 1 && snapshot.approval.is_none();
            let told = dossier.snapshots.get(&snapshot.key).copied();
            let same_name = snapshot.name() == Some(dossier.typed_name().unwrap_or(&labels[at]));
            told.unwrap_or(likeness.is_some() || is_plain_pair).then_some((told, same_name, likeness))
        };
        let partners = approval::pair_up(servers.len(), snapshots.len(), fit);

        let name = |at: usize| {
            let approved_as = partners[at].and_then(|partner| given_name(&snapshots[partner]));
            let pasted_as = (servers.len() > 1 || pasted_names[at].is_some()).then_some(labels[at].as_str());
            self.dossiers.get(ids[at]).typed_name().or(approved_as).or(pasted_as)
        };
        let names = distinct_names((0..servers.len()).map(name));
        let role = |(at, distinct)| Role { id: ids[at], name: name(at).and(Some(distinct)), snapshot: partners[at] };
        names.into_iter().enumerate().map(role).collect()
    }

    /// The key or the handshake names a server. The file does where they are silent, or give two servers one name.
    fn pasted_names(&self) -> Vec<Option<String>> {
        let servers = self.pastes.servers();
        let name = |server: &Server| {
            let own = own_name(server.catalog());
            let namesakes = servers.clone().filter(|other| own_name(other.catalog()) == own).count();
            let has_own_file = servers.clone().filter(|other| other.home == server.home).count() == 1;
            let file = self.pastes.file_name(server.home).filter(|_| has_own_file).and_then(stem);
            own.filter(|_| namesakes == 1).or(file).or(own).map(shortened)
        };
        servers.clone().map(name).collect()
    }
}

/// The name in an approval file, unless that is only what the server called itself then.
fn given_name(snapshot: &Snapshot) -> Option<&str> {
    let own = snapshot.subject.catalog.origin.server_name.as_deref();
    snapshot.approval.as_ref()?.server.as_deref().filter(|&name| Some(name) != own && !name.trim().is_empty())
}

fn stem(file_name: &str) -> Option<&str> {
    let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
    Some(stem.trim_end_matches(".approval").trim()).filter(|stem| !stem.is_empty())
}

/// A server chooses its own name, which could be megabytes long.
fn shortened(name: &str) -> String {
    name.chars().take(100).collect()
}
