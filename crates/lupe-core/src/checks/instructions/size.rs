//! Measures instructions against Claude Code's caps, which count UTF-16 units.

use std::ops::RangeInclusive;

use crate::{
    catalog::Instructions,
    checks::{Exhibit, Findings, Place},
    clients::{Choice, claude_code},
    messages::Message,
    subject::Subject,
    tokens,
};

/// Bytes of the lost text that are shown.
const SHOWN_LOST: usize = 240;

/// Reports instructions whose characters number within `characters`, and whose bytes pass `cap`.
pub fn report(subject: &Subject, characters: RangeInclusive<usize>, cap: usize, findings: &mut Findings) {
    let Instructions::Set(node, text) = subject.catalog.instructions() else { return };
    let length = text.encode_utf16().count();
    if !characters.contains(&length) || text.len() <= cap || !Choice(&subject.setting).includes(&claude_code::CLIENT) {
        return;
    }
    let cut = cut_at(text, cap);
    let mut finding = findings.at(Place { marked: cut.map(|cut| cut..text.len()), ..node.into() });
    finding.arg("characters", length).arg("bytes", text.len()).arg("tokens", tokens::count(text)).arg("cap", cap);
    if let Some(cut) = cut {
        let lost = text[cut..text.floor_char_boundary(cut + SHOWN_LOST)].to_owned();
        let label = Message::new("instructions-lost").arg("line", text[..cut].matches('\n').count() + 1);
        finding.arg("over", length - cap).exhibit(label, Exhibit::Text { text: lost, marked: None });
    }
}

/// The first byte that does not fit into `cap` UTF-16 units.
fn cut_at(text: &str, cap: usize) -> Option<usize> {
    let mut units = 0;
    text.char_indices().find_map(|(at, c)| {
        units += c.len_utf16();
        (units > cap).then_some(at)
    })
}

#[cfg(test)]
mod tests {
    use crate::{Audit, approval::Triage, checks::testing::Sample};

    #[test]
    fn is_quiet_where_claude_code_is_unticked() {
        let request = serde_json::json!({"tools": [], "instructions": "a".repeat(5000)}).into_request();
        let found = |ignored: &str| {
            let triage = Triage { ignored_clients: vec![ignored.into()], ..Triage::default() };
            Audit::with_rules(&request, &triage, [super::super::cut::RULE]).groups.len()
        };
        assert_eq!((found("cursor"), found("claude-code")), (1, 0));
    }

    #[test]
    fn an_emoji_counts_twice_and_is_not_split() {
        assert_eq!(super::cut_at("ä🙂b", 2), Some(2));
        assert_eq!(super::cut_at("ä🙂b", 3), Some(6));
        assert_eq!(super::cut_at("ä🙂b", 4), None);
    }
}
