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

use std::collections::BTreeMap;

pub use catalog::*;
pub use changes::*;
pub use clients::*;
pub use evidence::*;
pub use finding::*;
pub use registry::*;
pub use rules::*;
use serde::{Deserialize, Serialize};

use crate::{Audit, Language, messages::Speaker};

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
    /// The tool list, if there was a readable one.
    pub catalog: Option<Catalog>,
    /// The gravest first. A rule lists at most 1,000.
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
}

impl Audit {
    /// The report, with its messages in `language`.
    pub fn report(&self, language: Language) -> Report {
        let speaker = &Speaker::of(language);
        let findings = self.groups.iter().flat_map(|group| group.open().map(move |f| self.located(group, f)));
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
            findings: findings.map(|found| Finding::new(self, found, speaker)).collect(),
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
        }
    }
}

fn name_of(tool: crate::catalog::Tool) -> String {
    tool.name()[..tool.name().floor_char_boundary(LONGEST_NAME)].to_owned()
}
