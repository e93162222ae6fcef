//! Each server of a request, as the report gives it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Catalog, Change, ClientVerdict, Finding, catalog, changes, clients, finding::by_name};
use crate::{Audit, Input, finding::Category, messages::Speaker};

/// One server, audited in full.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Server {
    /// The name that the request gives it, else its key in a file of several servers, else its own.
    pub name: Option<String>,
    /// Its name, or one made up from its place. No two servers of a report share it.
    pub label: String,
    /// As its handshake gives it.
    pub version: Option<String>,
    /// The input that holds its list.
    #[serde(with = "by_name")]
    pub input: Input,
    /// Its tool list.
    pub catalog: Catalog,
    /// Its open findings, the gravest first.
    pub findings: Vec<Finding>,
    /// The verdict for each client, by its id.
    pub clients: BTreeMap<String, ClientVerdict>,
    /// What differs from its approved list, if it has one.
    pub changes: Option<Vec<Change>>,
}

pub(super) fn of(audit: &Audit, label: &str, speaker: &Speaker) -> Option<Server> {
    Some(Server {
        name: audit.name.as_deref().map(super::shortened),
        label: super::shortened(label),
        version: audit.version().map(super::shortened),
        input: audit.home,
        catalog: catalog::of(audit)?,
        findings: findings(audit, label, speaker).collect(),
        clients: clients::of(audit.subject()?),
        changes: audit.scope.comparison.as_ref().map(|comparison| changes::of(comparison, speaker)),
    })
}

/// The open findings. One in a list that the paste holds beside the audited one says so in `server`.
pub(super) fn findings(audit: &Audit, label: &str, speaker: &Speaker) -> impl Iterator<Item = Finding> {
    let open =
        audit.groups.iter().flat_map(move |group| group.open().map(move |finding| audit.located(group, finding)));
    open.map(move |found| {
        let place = found.site.place;
        let is_left_out = audit.catalog(place.input).is_some_and(|catalog| catalog.is_left_out(place.node));
        let server = is_left_out.then(|| format!("{} (left out)", super::shortened(label)));
        Finding { server, ..Finding::new(audit, found, speaker) }
    })
}

/// What the report's own `findings` repeat of a server that `catalog` does not describe.
pub(super) fn poison(audit: &Audit, server: &Server) -> impl Iterator<Item = Finding> {
    let rules: Vec<_> =
        audit.groups.iter().map(|group| group.rule).filter(|rule| rule.category == Category::Poisoning).collect();
    let poison = server.findings.iter().filter(move |finding| rules.iter().any(|rule| rule.id == finding.rule));
    poison.map(|finding| Finding {
        server: finding.server.clone().or_else(|| Some(server.label.clone())),
        ..finding.clone()
    })
}
