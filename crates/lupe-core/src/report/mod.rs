//! The report: an audit's outcome as plain data. Serialised, it is the JSON export.

mod catalog;
mod changes;
mod clients;
mod finding;
mod registry;

use std::collections::BTreeMap;

pub use catalog::*;
pub use changes::*;
pub use clients::*;
pub use finding::*;
pub use registry::*;
use serde::Serialize;

use crate::{Audit, Language, messages::Speaker};

/// Everything that an audit found. The same request always gives the same report.
#[derive(Debug, Clone, PartialEq, Serialize)]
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
    /// What differs from the approved tool list.
    pub changes: Option<Vec<Change>>,
    /// The registry's expected answer to `server.json`.
    pub registry: Option<Registry>,
}

impl Audit {
    /// The report, with its messages in `language`.
    pub fn report(&self, language: Language) -> Report {
        let speaker = &Speaker::of(language);
        let findings = self.groups.iter().flat_map(|group| group.listed.iter().map(move |f| self.located(group, f)));
        Report {
            version: 1,
            errors: self.refusals.iter().map(|refusal| Error::new(refusal, speaker)).collect(),
            catalog: catalog::of(self),
            findings: findings.map(|found| Finding::new(found, speaker)).collect(),
            clients: self.subject().map(clients::of),
            changes: self.scope.comparison.as_ref().map(|comparison| changes::of(comparison, speaker)),
            registry: registry::of(self, speaker),
        }
    }
}
