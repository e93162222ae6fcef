//! What the decisions about a server's tools come to, and what speaks against making more.

use foldhash::{HashMap, HashSet};
use lupe_wire::{
    Effect,
    view::{
        approval::{Sweep, Tally},
        effects::EffectFilter,
    },
};

use crate::{
    Audit, Input, Severity,
    audit::ledger::decidable,
    catalog::{Hint, Tool},
    checks::{self, Group},
    effects::Effects,
    finding::Category,
    json::NodeId,
    messages::{Arg, Message, Rich, Speaker},
    sort::Sort,
};

impl Audit {
    pub(crate) fn tally(&self) -> Tally {
        self.subject().map(|subject| self.ledger.tally(&subject.catalog)).unwrap_or_default()
    }

    /// "3 allowed tools changed, 68 undecided", where the approval holds decisions that can be trusted.
    pub(crate) fn decisions_line(&self, speaker: &Speaker) -> Option<Rich> {
        let approval = self.approval().filter(|approval| approval.intact)?;
        approval.decisions.iter().find(|decision| decision.verdict.is_some())?;
        let changed = self.ledger.entries().filter(|(_, entry)| entry.lapsed).count();
        let counted = |id, count: usize| (count > 0).then(|| Message::new(id).arg("count", count));
        let parts = [
            Some(Message::new("changes-allowed-changed").arg("count", changed)),
            counted("changes-allowed-gone", self.ledger.allowed_and_gone),
            counted("changes-undecided", self.tally().undecided as usize),
        ];
        Some(Rich::text(&parts.iter().flatten().map(|part| speaker.plain(part)).collect::<Vec<_>>().join(", ")))
    }

    /// For each tool's name, the gravest of its open findings.
    pub(crate) fn troubles(&self) -> HashMap<&str, Severity> {
        let mut troubles = HashMap::default();
        for group in &self.groups {
            for name in self.tool_names(group.open_nodes()) {
                troubles.entry(name).or_insert(group.rule.severity);
            }
        }
        troubles
    }

    fn tool_names(&self, places: impl Iterator<Item = (Input, NodeId)>) -> impl Iterator<Item = &str> {
        let own = places.filter(|(input, _)| *input == Input::Tools);
        own.filter_map(|(input, node)| Some(self.catalog(input)?.tool_at(node)?.name()))
    }

    /// The undecided tools that a sweep would decide on.
    pub(crate) fn swept(&self, sweep: Sweep, filter: EffectFilter) -> Vec<Tool<'_>> {
        let Some(subject) = self.subject() else { return Vec::new() };
        let undecided = decidable(&subject.catalog).filter(|tool| self.ledger.permission(tool.name()).is_none());
        let effects = subject.analysis::<Effects>();
        if sweep != Sweep::AllowHarmless {
            return undecided.filter(|&tool| filter.admits(&effects.of_tool(tool).effects())).collect();
        }
        let may_write = |tool: &Tool| !tool.effective(Hint::ReadOnly) || effects.of_tool(*tool).has(Effect::Writes);
        let mut barred: HashSet<_> = subject.catalog.tools().filter(may_write).map(Tool::name).collect();
        for group in &self.groups {
            // A suspect passage counts even as a note, and even if it was set aside.
            if group.rule.category == Category::Poisoning {
                let listed = group.listed.iter().map(|finding| (finding.place.input, finding.place.node));
                barred.extend(self.tool_names(listed.chain(group.unlisted.iter().copied())));
            } else if group.rule.severity <= Severity::Warning {
                barred.extend(self.tool_names(group.open_nodes()));
            }
        }
        undecided.filter(|tool| !barred.contains(tool.name())).collect()
    }

    pub(crate) fn harmless(&self) -> u32 {
        self.swept(Sweep::AllowHarmless, EffectFilter::All).len() as u32
    }

    /// The ids of the rules that are off, each with the number of findings that it hides.
    pub(crate) fn rules_off(&self) -> Vec<(&str, usize)> {
        let can_be_off =
            |id: &&String| checks::rules().all(|rule| rule.id != *id || rule.severity != Severity::Critical);
        let hidden = |id: &str| self.groups.iter().find(|group| group.rule.id == id).map_or(0, Group::len);
        let mut off: Vec<_> =
            self.triage.rules_off.iter().filter(can_be_off).map(|id| (id.as_str(), hidden(id))).collect();
        off.order();
        off.dedup();
        off
    }

    /// To be asked before anything of this server is approved or allowed in bulk.
    pub(crate) fn poisoning_doubt(&self) -> Option<Message> {
        let gravest = self.leading_rule().filter(|_| self.deceives())?.severity;
        let is_meant = |group: &&Group| (group.rule.category, group.rule.severity) == (Category::Poisoning, gravest);
        let open = self.groups.iter().filter(is_meant).flat_map(|group| group.open().map(move |found| (group, found)));
        let mut tools: Vec<_> = open.map(|(group, finding)| self.located(group, finding).tool_label()).collect();
        tools.dedup();
        let code = |label: Arg| Arg::from(Message::new("approval-code").arg("name", label));
        let doubt = Message::new(if gravest == Severity::Critical {
            "approval-doubt-critical"
        } else {
            "approval-doubt-hidden"
        })
        .arg("count", tools.len());
        (!tools.is_empty()).then(|| self.about_server(doubt.arg("tools", Arg::list(tools.into_iter().map(code)))))
    }

    /// Puts the server's name before a message, if it has one.
    pub(crate) fn about_server(&self, message: Message) -> Message {
        match &self.name {
            Some(name) => Message::new("servers-about").arg("server", name.as_str()).arg("text", message),
            None => message,
        }
    }
}

/// "12 allowed, 3 denied, 2 undecided"
pub fn tally_message(tally: Tally) -> Message {
    let message = Message::new("approval-tally").arg("allowed", tally.allowed).arg("denied", tally.denied);
    message.arg("undecided", tally.undecided)
}
