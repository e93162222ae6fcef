//! What the audits of several servers come to.

use std::collections::BTreeMap;

use lupe_wire::view::overview::{Drift, Since};

use crate::{
    Audit, Input, Severity,
    approval::Snapshot,
    audit::Team,
    catalog::LeftOut,
    checks::Rule,
    compare::Section,
    cost::Cost,
    finding::Category,
    messages::{Arg, Message, Rich, Speaker},
    sort::Sort,
};

/// The open findings of one rule in one server that are about one other server.
pub struct Clash {
    /// An index into [`Team::servers`].
    pub server: usize,
    pub rule: Rule,
    pub title: Message,
    pub tools: Message,
}

impl Audit {
    /// Of the tools and the instructions.
    pub(crate) fn context_tokens(&self) -> u64 {
        self.subject().map_or(0, |subject| {
            let cost = subject.analysis::<Cost>();
            cost.total() + u64::from(cost.of_instructions(&subject.catalog))
        })
    }

    pub(crate) fn tool_count(&self) -> usize {
        self.subject().map_or(0, |subject| subject.catalog.len())
    }

    pub(crate) fn version(&self) -> Option<&str> {
        self.subject()?.catalog.origin.server_version.as_deref().filter(|version| !version.is_empty())
    }

    /// The rule of the finding that the verdict leads with.
    ///
    /// A warning about one client alone, which the user is not known to use, counts here as a note.
    pub(crate) fn leading_rule(&self) -> Option<Rule> {
        let open = self.groups.iter().filter(|group| group.open_nodes().next().is_some());
        let weighed = open.map(|group| {
            let mut rule = group.rule;
            rule.severity = if group.reach.is_lone() { Severity::Info } else { rule.severity };
            rule
        });
        weighed.min_by_key(|rule| rule.severity)
    }

    /// It has an open error, or worse, of the kind that hides an instruction.
    pub(crate) fn deceives(&self) -> bool {
        self.leading_rule().is_some_and(|rule| rule.category == Category::Poisoning && rule.severity <= Severity::Error)
    }

    fn drift(&self) -> Option<Drift> {
        let comparison = self.scope.comparison.as_ref()?;
        Some(match comparison.groups().first().map(|group| group.section) {
            _ if self.approval().is_some_and(|approval| !approval.intact) => Drift::Alarm,
            Some(Section::Alarm) => Drift::Alarm,
            Some(Section::Review) => Drift::Review,
            Some(Section::Ordinary | Section::Cosmetic) => Drift::Ordinary,
            None if comparison.gaps().is_empty() => Drift::Identical,
            None => Drift::Unsure,
        })
    }
}

impl Team<'_> {
    /// Indexes into [`Team::servers`], the gravest first.
    pub fn ranking(&self) -> Vec<usize> {
        let mut order: Vec<_> = (0..self.servers.len()).collect();
        order.order_by_key(|&at| {
            let audit = self.servers[at];
            (audit.gravest().is_none(), audit.gravest(), !audit.deceives(), self.drift_of(audit))
        });
        order
    }

    pub fn gravest(&self) -> Option<Severity> {
        self.servers.iter().filter_map(|audit| audit.gravest()).min()
    }

    pub fn headline(&self) -> Message {
        let (gravest, labels) = (self.gravest(), self.labels());
        let deceives = self.servers.iter().any(|audit| audit.deceives());
        let is_meant = |audit: &Audit| audit.gravest() == gravest && audit.deceives() == deceives;
        let meant: Vec<_> = self.servers.iter().zip(&labels).filter(|(audit, _)| is_meant(audit)).collect();
        let id = match gravest {
            Some(Severity::Critical) => "servers-headline.critical",
            Some(Severity::Error) if deceives => "servers-headline.hidden",
            Some(Severity::Error) => "servers-headline.errors",
            Some(Severity::Warning) => "servers-headline.warnings",
            _ if self.servers.iter().any(|audit| audit.set_aside() > 0) => "servers-headline.settled",
            _ => "servers-headline.nothing",
        };
        let names = Arg::list(meant.iter().map(|(_, label)| Arg::code(label)));
        let headline =
            Message::new(id).arg("servers", self.servers.len()).arg("count", meant.len()).arg("names", names);
        match self.unaudited() {
            0 => headline,
            count => Message::new("servers-partial").arg("headline", headline).arg("count", count),
        }
    }

    /// The lists that cannot be read, and the servers that a paste names without their list.
    pub fn unaudited(&self) -> usize {
        let refused =
            self.lead.refusals.iter().filter(|refusal| matches!(refusal.input, Input::Tools | Input::Other(_)));
        let left_out = self.servers.iter().filter_map(|audit| audit.subject()).flat_map(|s| &s.catalog.origin.left_out);
        refused.count() + left_out.filter(|(what, _)| *what == LeftOut::Server).count()
    }

    /// `None` if there is no approval at all.
    fn drift_of(&self, audit: &Audit) -> Option<Drift> {
        let has_approval = !self.missing.is_empty() || self.servers.iter().any(|audit| audit.snapshot.is_some());
        audit.drift().or(has_approval.then_some(Drift::New))
    }

    pub fn since_of(&self, audit: &Audit, speaker: &Speaker) -> Option<Since> {
        let drift = self.drift_of(audit)?;
        let text = match &audit.scope.comparison {
            Some(comparison) => comparison.verdict(speaker),
            None => speaker.rich(&Message::new("servers-new")),
        };
        Some(Since { drift, text })
    }

    /// "2 servers changed, 1 new, 5 unchanged"
    pub fn since(&self, speaker: &Speaker) -> Option<Since> {
        let present = self.servers.iter().filter_map(|audit| self.drift_of(audit));
        let drifts: Vec<_> = present.chain(self.missing.iter().map(|_| Drift::Missing)).collect();
        let kinds: [(_, &[_]); 5] = [
            ("servers-since.changed", &[Drift::Alarm, Drift::Review, Drift::Ordinary]),
            ("servers-since.new", &[Drift::New]),
            ("servers-since.missing", &[Drift::Missing]),
            ("servers-since.unsure", &[Drift::Unsure]),
            ("servers-since.identical", &[Drift::Identical]),
        ];
        let counts = kinds.map(|(id, kind)| (id, drifts.iter().filter(|drift| kind.contains(drift)).count()));
        let parts = counts.iter().filter(|(_, count)| *count > 0);
        let parts: Vec<_> = parts.map(|&(id, count)| speaker.plain(&Message::new(id).arg("count", count))).collect();
        Some(Since { drift: *drifts.iter().min()?, text: Rich::text(&parts.join(", ")) })
    }

    /// "8 servers, 112 tools, 19,204 tokens"
    pub fn total(&self) -> (usize, u64) {
        let sizes = self.servers.iter().map(|audit| (audit.tool_count(), audit.context_tokens()));
        sizes.fold((0, 0), |sum, (tools, tokens)| (sum.0 + tools, sum.1 + tokens))
    }

    /// The gravest first. Two names that resemble each other are a finding in both servers, and are given once.
    pub fn clashes(&self) -> Vec<Clash> {
        let mut found: BTreeMap<_, (Rule, Vec<Arg>)> = BTreeMap::new();
        for (server, audit) in self.servers.iter().enumerate() {
            for group in &audit.groups {
                for (finding, other) in group.open().filter_map(|finding| Some((finding, finding.other?.server))) {
                    let key = (group.rule.severity, group.rule.id, server, other + usize::from(other >= server));
                    let tool = Message::new("approval-code").arg("name", audit.located(group, finding).tool_label());
                    found.entry(key).or_insert_with(|| (group.rule, Vec::new())).1.push(tool.into());
                }
            }
        }
        let labels = self.labels();
        let clash = |(&(severity, id, server, other), (rule, tools)): (&(_, _, usize, usize), &(Rule, Vec<Arg>))| {
            let is_mutual = rule.category == Category::Names;
            if is_mutual && other < server && found.contains_key(&(severity, id, other, server)) {
                return None;
            }
            let title = Message::new(if is_mutual { "servers-clash.names" } else { "servers-clash.steers" });
            let title = title.arg("server", labels[server].as_str()).arg("other", labels.get(other)?.as_str());
            let tools = Message::new("servers-list").arg("names", Arg::list(tools.iter().cloned()));
            Some(Clash { server, rule: *rule, title: title.arg("rule", rule.message("name")), tools })
        };
        found.iter().filter_map(clash).collect()
    }
}

/// "Approved on 2026-01-31 with 14 tools, and not pasted today."
pub fn missing_message(snapshot: &Snapshot) -> Message {
    let date = snapshot.approval.as_ref().map(|approval| approval.date.as_str());
    let message = Message::new("servers-missing").arg("dated", date.is_some()).arg("date", date.unwrap_or_default());
    message.arg("tools", snapshot.subject.catalog.len())
}

pub fn snapshot_name(snapshot: &Snapshot) -> Message {
    let name = snapshot.name().map(|name| Message::new("approval-code").arg("name", name));
    name.unwrap_or_else(|| Message::new("servers-unnamed"))
}
