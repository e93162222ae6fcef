//! Writes an approval file.

use std::collections::BTreeMap;

use super::{Approval, Decision, MARKER, VERSION, fingerprint};
use crate::{
    approval::Triage,
    catalog::Catalog,
    json::{Writer, escape_hidden},
    messages::Message,
    subject::Subject,
};

/// More than any input may have. Indenting deep nesting could otherwise fill the memory.
const MOST_BYTES: usize = 64 << 20;

/// The same approval always gives the same bytes, with one value a line and every list sorted.
///
/// Fails if the file would be past the limits of an input, and so could not be opened again.
pub fn write(subject: &Subject, date: &str, decisions: &[Decision], triage: &Triage) -> Result<String, Message> {
    let catalog = &subject.catalog;
    let mut writer = Writer::pretty().stop_after(MOST_BYTES);
    writer.object(|writer| {
        writer.key(MARKER).raw(&VERSION.to_string());
        optional(writer, "server", subject.server_name());
        writer.key("date").string(date);
        writer.key("fingerprint").string(&fingerprint(catalog.root()));
        writer.key("decisions").array(|writer| write_decisions(writer, decisions));
        writer.key("triage").object(|writer| write_triage(writer, triage));
        writer.key("catalog").object(|writer| write_catalog(writer, catalog));
    });
    let text = escape_hidden(&writer.finish()) + "\n";
    match Approval::read(text.as_bytes()) {
        Ok(Some(approval)) if approval.intact => Ok(text),
        _ => Err(Message::new("approval-too-large")),
    }
}

fn optional(writer: &mut Writer, key: &str, text: Option<&str>) {
    if let Some(text) = text.filter(|text| !text.is_empty()) {
        writer.key(key).string(text);
    }
}

fn write_decisions(writer: &mut Writer, decisions: &[Decision]) {
    let latest: BTreeMap<_, _> = decisions.iter().map(|decision| (decision.tool.as_str(), decision)).collect();
    for decision in latest.into_values().filter(|decision| decision.verdict.is_some() || !decision.note.is_empty()) {
        writer.object(|writer| {
            writer.key("tool").string(&decision.tool);
            optional(writer, "decision", decision.verdict.map(|verdict| verdict.name()));
            optional(writer, "note", Some(&decision.note));
        });
    }
}

fn write_triage(writer: &mut Writer, triage: &Triage) {
    let mut accepted: Vec<_> = triage.accepted.iter().collect();
    accepted.sort_by_key(|acceptance| (&acceptance.rule, &acceptance.tool, &acceptance.digest));
    writer.key("accepted").array(|writer| {
        for acceptance in accepted {
            writer.object(|writer| {
                writer.key("rule").string(&acceptance.rule);
                optional(writer, "tool", acceptance.tool.as_deref());
                writer.key("digest").string(&acceptance.digest);
                optional(writer, "reason", Some(&acceptance.reason));
            });
        }
    });
    for (key, ids) in [("rulesOff", &triage.rules_off), ("ignoredClients", &triage.ignored_clients)] {
        let mut ids: Vec<_> = ids.iter().map(String::as_str).collect();
        ids.sort_unstable();
        ids.dedup();
        writer.key(key).array(|writer| ids.iter().for_each(|id| writer.string(id)));
    }
}

fn write_catalog(writer: &mut Writer, catalog: &Catalog) {
    let origin = &catalog.origin;
    if origin.server_name.is_some() || origin.server_version.is_some() {
        writer.key("serverInfo").object(|writer| {
            optional(writer, "name", origin.server_name.as_deref());
            optional(writer, "version", origin.server_version.as_deref());
        });
    }
    if let Some(instructions) = catalog.root().get("instructions") {
        writer.key("instructions").node(instructions);
    }
    if origin.incomplete {
        // The cursor itself is a session's, and would differ from one approval to the next.
        writer.key("nextCursor").string("not-read");
    }
    let mut tools: Vec<_> = catalog.tools().collect();
    tools.sort_by_key(|tool| tool.name());
    writer.key("tools").array(|writer| tools.iter().for_each(|tool| writer.node(tool.node())));
}
