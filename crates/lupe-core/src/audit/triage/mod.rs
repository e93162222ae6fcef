//! Applies what the user decided about findings.

mod digest;

pub use digest::Digests;
use foldhash::HashMap;

use crate::{Audit, Severity};

/// Marks the findings that are accepted and the rules that are off. Both stay in the audit, to be counted and shown.
///
/// A rule with critical findings cannot be switched off.
pub fn apply(audit: &mut Audit) {
    audit.groups.iter_mut().flat_map(|group| &mut group.listed).for_each(|finding| finding.accepted = None);
    let reasons: HashMap<_, _> = audit.triage.accepted.iter().map(|entry| (&entry.digest, &entry.reason)).collect();
    let mut digests = Digests::new(audit);
    let mut accepted = Vec::new();
    for (g, group) in audit.groups.iter().enumerate() {
        if digests.may_be_accepted(&group.rule) {
            for (f, finding) in group.listed.iter().enumerate() {
                let reason = reasons.get(&digests.of(audit.located(group, finding)));
                accepted.extend(reason.map(|&reason| (g, f, reason.clone())));
            }
        }
    }
    for (g, f, reason) in accepted {
        audit.groups[g].listed[f].accepted = Some(reason);
    }
    for group in &mut audit.groups {
        group.off =
            group.rule.severity != Severity::Critical && audit.triage.rules_off.iter().any(|id| id == group.rule.id);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::approval::{Acceptance, Triage};
    use crate::{Language, Report, checks, checks::testing::Sample};

    const RULE: &str = "annotations/contradicts-name";

    fn deleter(name: &str) -> Value {
        json!({"name": name, "inputSchema": {"type": "object"}, "annotations": {"readOnlyHint": true}})
    }

    fn run(tools: Value, triage: &Triage) -> Audit {
        Audit::with_rules(&tools.into_request(), triage, checks::rules().copied().filter(|rule| rule.id == RULE))
    }

    fn accept_first(tools: Value) -> Triage {
        let audit = run(tools, &Triage::default());
        let digest = Digests::new(&audit).of(audit.located(&audit.groups[0], &audit.groups[0].listed[0]));
        let entry = Acceptance { rule: RULE.into(), tool: None, digest, reason: "a dry run".into() };
        Triage { accepted: vec![entry], ..Triage::default() }
    }

    fn report(tools: Value, triage: &Triage) -> Report {
        run(tools, triage).report(Language::English)
    }

    #[test]
    fn an_acceptance_follows_its_tool_and_covers_no_other() {
        let triage = accept_first(json!([deleter("delete_user")]));
        let report = report(json!([deleter("delete_team"), deleter("delete_user")]), &triage);
        assert_eq!(report.findings.iter().map(|f| f.tool.as_deref()).collect::<Vec<_>>(), [Some("delete_team")]);
        assert_eq!(report.accepted[0].reason, "a dry run");
    }

    #[test]
    fn a_finding_comes_back_when_its_text_changes() {
        let triage = accept_first(deleter("delete_user"));
        let report = report(deleter("delete_all_users"), &triage);
        assert_eq!((report.findings.len(), report.accepted.len()), (1, 0));
    }

    #[test]
    fn a_rule_that_is_off_is_still_counted() {
        let report = report(deleter("delete_user"), &Triage { rules_off: vec![RULE.into()], ..Triage::default() });
        assert!(report.findings.is_empty());
        assert_eq!(report.rules_off[RULE], 1);
    }

    #[test]
    fn a_tool_list_cannot_silence_a_finding() {
        let triage = json!(accept_first(deleter("delete_user")));
        let mut list = json!({"lupeApproval": 1, "tools": [deleter("delete_user")], "triage": triage});
        list["accepted"] = triage["accepted"].clone();
        list["rulesOff"] = json!([RULE]);
        let mut request = list.into_request();
        request.approved = request.tools.clone();
        assert!(crate::audit(&request).report(Language::English).findings.iter().any(|f| f.rule == RULE));
    }
}
