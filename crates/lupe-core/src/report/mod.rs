//! The report: an audit's outcome as plain data. Serialised, it is the JSON export.
//!
//! The reports of earlier versions deserialise too. A field that they lack is then empty.

mod catalog;
mod changes;
mod clients;
mod evidence;
mod finding;
mod registry;
mod rules;
mod server;

use std::collections::BTreeMap;

pub use catalog::*;
pub use changes::*;
pub use clients::*;
pub use evidence::*;
pub use finding::*;
pub use registry::*;
pub use rules::*;
use serde::{Deserialize, Serialize};
pub use server::Server;

use crate::{Audit, Language, audit::Team, messages::Speaker, sort::Sort};

/// Every finding and change repeats its tool's name, which could be megabytes long.
const LONGEST_NAME: usize = 512;

/// Everything that an audit found. The same request always gives the same report.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The version of this format.
    pub version: u32,
    /// The inputs that could not be read.
    pub errors: Vec<Error>,
    /// The tool list, if there was a readable one. Of several, that of the last server in the tools input, unless a
    /// single approved list is of another one there.
    pub catalog: Option<Catalog>,
    /// About that list, and every `poisoning/` finding of any other. The gravest first. A rule lists at most 1,000 for
    /// each server.
    pub findings: Vec<Finding>,
    /// The verdict for each client, by its id.
    pub clients: Option<BTreeMap<String, ClientVerdict>>,
    /// What differs from the approved tool list, the gravest first. At most 100,000 are listed.
    pub changes: Option<Vec<Change>>,
    /// The registry's expected answer to `server.json`.
    pub registry: Option<Registry>,
    /// For each rule with more than 1,000 findings, and for `changes`, how many are counted and not listed.
    pub unlisted: BTreeMap<String, usize>,
    /// The findings that the user accepted. They are not in `findings`.
    pub accepted: Vec<Accepted>,
    /// For each rule that the user switched off, how many findings it has.
    pub rules_off: BTreeMap<String, usize>,
    /// What the audit could not look at, and why.
    pub not_checked: Vec<String>,
    /// Every server of the request: those in the tools input in pasted order, then the others.
    #[serde(default)]
    pub servers: Vec<Server>,
    /// The names of the approved servers that are not among them.
    #[serde(default)]
    pub missing_servers: Vec<Option<String>>,
}

impl Audit {
    /// The report, with its messages in `language`.
    pub fn report(&self, language: Language) -> Report {
        self.team().report(language)
    }

    /// Without the other servers.
    fn own_report(&self, findings: Vec<Finding>, speaker: &Speaker) -> Report {
        let (off, on): (Vec<_>, Vec<_>) = self.groups.iter().partition(|group| group.off);
        let listed = on.iter().flat_map(|group| group.listed.iter().map(move |f| (group, f)));
        let accepted = listed.filter_map(|(group, finding)| {
            let reason = finding.accepted.clone()?;
            Some(Accepted { finding: Finding::new(self, self.located(group, finding), speaker), reason })
        });
        let overflowing = on.iter().filter(|group| !group.unlisted.is_empty());
        let unlisted_changes = self.scope.comparison.as_ref().and_then(changes::unlisted);
        Report {
            version: 1,
            errors: self.refusals.iter().map(|refusal| Error::new(refusal, speaker)).collect(),
            catalog: catalog::of(self),
            findings,
            clients: self.subject().map(clients::of),
            changes: self.scope.comparison.as_ref().map(|comparison| changes::of(comparison, speaker)),
            registry: registry::of(self, speaker),
            unlisted: overflowing
                .map(|group| (group.rule.id.to_owned(), group.unlisted.len()))
                .chain(unlisted_changes)
                .collect(),
            accepted: accepted.collect(),
            rules_off: off.iter().map(|group| (group.rule.id.to_owned(), group.len())).collect(),
            not_checked: self.not_checked().iter().map(|gap| speaker.plain(gap)).collect(),
            servers: Vec::new(),
            missing_servers: Vec::new(),
        }
    }
}

impl Team<'_> {
    pub fn report(&self, language: Language) -> Report {
        let (speaker, labels) = (&Speaker::of(language), self.labels());
        let (mut own, mut poison, mut servers) = (None, Vec::new(), Vec::new());
        for (&audit, label) in self.servers.iter().zip(&labels) {
            let Some(server) = server::of(audit, label, speaker) else { continue };
            match std::ptr::eq(audit, self.lead) {
                true => own = Some(server.findings.clone()),
                false => poison.extend(server::poison(audit, &server)),
            }
            servers.push(server);
        }
        let mut findings = own.unwrap_or_else(|| server::findings(self.lead, "", speaker).collect());
        findings.extend(poison);
        findings.order_by_key(|finding| finding.severity);
        let missing_servers = self.missing.iter().map(|snapshot| snapshot.name().map(shortened)).collect();
        Report { servers, missing_servers, ..self.lead.own_report(findings, speaker) }
    }
}

fn name_of(tool: crate::catalog::Tool) -> String {
    shortened(tool.name())
}

fn shortened(name: &str) -> String {
    name[..name.floor_char_boundary(LONGEST_NAME)].to_owned()
}
