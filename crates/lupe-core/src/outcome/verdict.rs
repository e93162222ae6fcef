//! An audit in one sentence, and what it could not look at.

use crate::{
    Audit, Input, Severity,
    audit::Located,
    catalog::Instructions,
    checks::Group,
    clients::{CLIENTS, Choice},
    finding::Category,
    messages::{Arg, Message},
    poison::Scan,
    subject::Subject,
};

impl Audit {
    /// Open findings by severity, the gravest first.
    pub(crate) fn counts(&self) -> [u32; 4] {
        let mut counts = [0; 4];
        for group in &self.groups {
            counts[group.rule.severity as usize] += group.open_nodes().count() as u32;
        }
        counts
    }

    /// Findings that are accepted, or whose rule is off.
    pub(crate) fn set_aside(&self) -> u32 {
        self.groups.iter().map(|group| (group.len() - group.open_nodes().count()) as u32).sum()
    }

    /// The folded row of a rule's open findings: "31 tools have no description".
    pub(crate) fn title(&self, group: &Group) -> Message {
        let tool = |(input, node)| Some((input, self.catalog(input)?.tool_at(node)?.index));
        let tools: foldhash::HashSet<_> = group.open_nodes().filter_map(tool).collect();
        group.title(group.open_nodes().count(), tools.len())
    }

    /// An accepted critical finding and a doubtful paste count as warnings, so that the verdict is never calm about them.
    pub(crate) fn gravest(&self) -> Option<Severity> {
        let open = self.leading_rule().map(|rule| rule.severity);
        let origin = self.subject().map(|subject| &subject.catalog.origin);
        let is_doubtful = origin.is_some_and(|origin| origin.ambiguous || origin.tools_missing);
        open.into_iter().chain((is_doubtful || self.accepted_critical().is_some()).then_some(Severity::Warning)).min()
    }

    fn accepted_critical(&self) -> Option<Located<'_>> {
        let mut critical = self.groups.iter().filter(|group| group.rule.severity == Severity::Critical);
        critical
            .find_map(|group| Some(self.located(group, group.listed.iter().find(|found| found.accepted.is_some())?)))
    }

    pub(crate) fn score(&self) -> Option<u8> {
        crate::outcome::score::Scores::of(self).ok().map(|scores| scores.of_catalog())
    }

    /// The verdict on the tool list.
    pub(crate) fn verdict(&self) -> Option<Message> {
        let catalog = &self.subject()?.catalog;
        let lead = self.groups.iter().find_map(|group| Some(self.located(group, group.open().next()?)));
        let id = match lead.map(|found| (found.rule.severity, found.rule.category)) {
            Some((Severity::Critical, _)) => "verdict.critical",
            Some((Severity::Error, Category::Poisoning)) => "verdict.hidden",
            _ if catalog.origin.ambiguous => "paste-ambiguous",
            _ if catalog.origin.tools_missing => "paste-without-tools",
            Some((Severity::Error, _)) => "verdict.errors",
            Some((Severity::Warning, _)) => "verdict.warnings",
            _ if self.set_aside() > 0 => "verdict.settled",
            Some(_) => "verdict.notes",
            None => "verdict.nothing",
        };
        let [_, errors, warnings, notes] = self.counts();
        let checked = if self.scope.submission.is_some() { "verdict.tools-and-manifest" } else { "verdict.tools" };
        let verdict = Message::new(id)
            .arg("checked", Message::new(checked).arg("tools", catalog.len()))
            .arg("errors", errors)
            .arg("warnings", warnings)
            .arg("notes", notes)
            .arg("tool", lead.map_or("".into(), |found| found.tool_label()));
        let is_spared = errors == 0 && warnings > 0 && self.gravest() == Some(Severity::Info);
        let verdict = if is_spared { Message::new("client-headline").arg("verdict", verdict) } else { verdict };
        let Some(accepted) = self.accepted_critical() else { return Some(verdict) };
        Some(Message::new("approval-accepted-critical").arg("verdict", verdict).arg("tool", accepted.tool_label()))
    }

    pub(crate) fn not_checked(&self) -> Vec<Message> {
        let unread = self.refusals.iter().map(|refusal| {
            let name = if let Input::Other(_) = refusal.input { "others".into() } else { refusal.input.to_string() };
            Message::new("not-checked.unread").arg("input", name)
        });
        let mut gaps: Vec<_> = unread.collect();
        gaps.dedup();
        if let Some(subject @ Subject { catalog, .. }) = self.subject() {
            let names: Vec<_> = Choice(&subject.setting).clients().map(|client| client.name).collect();
            if names.len() < CLIENTS.len() {
                gaps.push(
                    Message::new("client-only-ticked").arg("count", names.len()).arg("clients", Arg::list(names)),
                );
            }
            gaps.extend(catalog.unseen_listings().map(|listing| {
                let is_partial = catalog.listing(listing).is_some();
                Message::new("paste-unseen").arg("listing", listing.key()).arg("partial", is_partial)
            }));
            let limits = [
                (catalog.origin.tools_missing, "paste-unseen-tools"),
                (catalog.origin.lacks_schemas, "paste-unseen-schemas"),
                (!catalog.origin.left_out.is_empty(), "not-checked.left-out"),
                (catalog.origin.incomplete, "not-checked.pages"),
                (subject.analysis::<Scan>().is_in_unread_language, "poisoning-not-checked-language"),
                (matches!(catalog.instructions(), Instructions::Unknown), "not-checked.instructions"),
                (true, "not-checked.behaviour"),
            ];
            gaps.extend(limits.into_iter().filter(|(holds, _)| *holds).map(|(_, id)| Message::new(id)));
        } else if self.snapshot.is_some() || !self.team().servers.is_empty() {
            gaps.push(Message::new("not-checked.no-tools"));
        }
        gaps
    }
}
