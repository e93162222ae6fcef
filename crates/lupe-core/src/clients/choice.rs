//! Which clients the user cares about, and what a fault in them weighs.

use super::{CLIENTS, Client, Hit, Weight};
use crate::{
    finding::{Findings, Severity},
    subject::Setting,
};

/// The user's own list of clients wins. Without one, an approval file that ignores some clients counts as a choice.
#[derive(Clone, Copy)]
pub struct Choice<'a>(pub &'a Setting);

impl Choice<'_> {
    pub fn is_made(self) -> bool {
        self.0.clients.is_some() || !self.0.ignored_clients.is_empty()
    }

    /// Until the choice is made, it includes every client.
    pub fn includes(self, client: &Client) -> bool {
        let is_in = |ids: &[String]| ids.iter().any(|id| id == client.id);
        self.0.clients.as_deref().map_or_else(|| !is_in(&self.0.ignored_clients), is_in)
    }

    pub fn clients(self) -> impl Iterator<Item = &'static Client> {
        CLIENTS.iter().filter(move |client| self.includes(client))
    }

    /// What an approval file records.
    pub fn ignored_ids(self) -> Vec<String> {
        match self.0.clients {
            Some(_) => CLIENTS.iter().filter(|client| !self.includes(client)).map(|client| client.id.into()).collect(),
            None => self.0.ignored_clients.clone(),
        }
    }

    /// Sets what a finding weighs that runs into these limits, all of included clients.
    ///
    /// Breaking a client is an error. Until the choice is made it takes two, since the user may never meet the one.
    pub fn weigh(self, hits: impl Iterator<Item = Hit> + Clone, findings: &mut Findings) {
        let Some(gravest) = hits.clone().map(|hit| hit.limit.weight).min() else { return };
        let worst = hits.filter(|hit| hit.limit.weight == gravest);
        let mut products = worst.clone().map(|hit| hit.client.product());
        let is_lone = !self.is_made() && products.next().is_some_and(|first| products.all(|other| other == first));
        let severity = match gravest {
            Weight::Breaks if !is_lone => Severity::Error,
            Weight::Breaks | Weight::Warns => Severity::Warning,
            _ => Severity::Info,
        };
        findings.reach.add(severity, is_lone, worst.clone().flat_map(Hit::names));
        findings.reach.stop(worst.filter(|hit| hit.stops_requests()).flat_map(Hit::names));
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use crate::{Audit, Language, Severity, clients::samples::*, messages::Speaker};

    fn row(audit: &Audit) -> Option<(Severity, String)> {
        let group = audit.groups.first()?;
        Some((group.rule.severity, Speaker::of(Language::English).plain(&group.title(1, 1))))
    }

    fn draft07() -> Value {
        with_fields(json!({"outputSchema": {"$schema": "http://json-schema.org/draft-07/schema#", "type": "object"}}))
    }

    #[test]
    fn one_client_alone_is_a_warning_that_leaves_the_verdict_alone_until_it_is_ticked() {
        let unsaid = audited(draft07(), &[]);
        let title = "An output schema declares a dialect other than 2020-12 (Claude Desktop)";
        assert_eq!(row(&unsaid), Some((Severity::Warning, title.into())));
        assert_eq!(unsaid.gravest(), Some(Severity::Info));
        assert!(Speaker::of(Language::English).plain(&unsaid.verdict().unwrap()).contains("just one client"));
        assert_eq!(audited(draft07(), &["claude-desktop"]).gravest(), Some(Severity::Error));
        assert_eq!(row(&audited(draft07(), &["cursor"])), None);
    }

    #[test]
    fn two_modes_of_one_api_are_one_client() {
        let audit = audited(with_schema(json!({"type": "object"})), &[]);
        assert_eq!(audit.groups[0].rule.severity, Severity::Warning);
    }

    #[test]
    fn a_row_says_where_every_request_fails() {
        assert_eq!(audited(named("a b"), &[]).gravest(), Some(Severity::Error));
        let title = "A name has a character that clients refuse: every request fails in Gemini API";
        let audit = audited(named("a b"), &["codex", "gemini-api"]);
        assert_eq!(row(&audit), Some((Severity::Error, title.into())));
    }
}
