//! Writes an approval file.

use super::{Approval, Decision, MARKER, Triage, VERSION, fingerprint, recognise};
use crate::{
    catalog::{Catalog, Listing},
    json::{Writer, escape_hidden},
    messages::Message,
    sort::Sort,
};

/// More than any input may have. Indenting deep nesting could otherwise fill the memory.
const MOST_BYTES: usize = 64 << 20;

/// One server of a file.
pub struct Entry<'a> {
    pub approval: Approval,
    pub catalog: &'a Catalog,
}

impl<'a> Entry<'a> {
    pub fn new(
        server: Option<&str>,
        date: &str,
        catalog: &'a Catalog,
        decisions: Vec<Decision>,
        triage: Triage,
    ) -> Self {
        let (server, date, fingerprint) = (server.map(str::to_owned), date.to_owned(), fingerprint(catalog.root()));
        Self { approval: Approval { server, date, fingerprint, intact: true, decisions, triage }, catalog }
    }
}

/// The same approval always gives the same bytes, with one value a line and every list sorted.
///
/// What version 1 can hold is written in it, so that an older Lupe opens it too. Fails if the file would be past the
/// limits of an input, and so could not be opened again.
pub fn write(mut entries: Vec<Entry>) -> Result<String, Message> {
    entries.order_by(|a, b| a.approval.server.cmp(&b.approval.server));
    let mut writer = Writer::pretty().sealed().stop_after(MOST_BYTES);
    writer.object(|writer| match &entries[..] {
        [only] if Listing::ALL.iter().all(|&listing| only.catalog.listing(listing).is_none()) => {
            writer.key(MARKER).raw("1");
            write_entry(writer, only);
        }
        all => {
            writer.key(MARKER).raw(&VERSION.to_string());
            writer.key("servers").array(|writer| {
                all.iter().for_each(|entry| writer.object(|writer| write_entry(writer, entry)));
            });
        }
    });
    let text = escape_hidden(&writer.finish()) + "\n";
    let written = entries.iter().map(|entry| entry.approval.intact);
    match recognise::files(text.as_bytes()) {
        Ok(Some(read)) if read.iter().map(|(approval, _)| approval.intact).eq(written) => Ok(text),
        _ => Err(Message::new("approval-too-large")),
    }
}

fn write_entry(writer: &mut Writer, Entry { approval, catalog }: &Entry) {
    optional(writer, "server", approval.server.as_deref());
    writer.key("date").string(&approval.date);
    writer.key("fingerprint").string(&approval.fingerprint);
    writer.key("decisions").array(|writer| write_decisions(writer, &approval.decisions));
    writer.key("triage").object(|writer| write_triage(writer, &approval.triage));
    writer.key("catalog").object(|writer| write_catalog(writer, catalog));
}

fn optional(writer: &mut Writer, key: &str, text: Option<&str>) {
    if let Some(text) = text.filter(|text| !text.is_empty()) {
        writer.key(key).string(text);
    }
}

fn write_decisions(writer: &mut Writer, decisions: &[Decision]) {
    let mut decisions: Vec<_> = decisions.iter().filter(|d| d.verdict.is_some() || !d.note.is_empty()).collect();
    decisions.order_by_key(|decision| &decision.tool);
    for decision in decisions {
        writer.object(|writer| {
            writer.key("tool").string(&decision.tool);
            optional(writer, "decision", decision.verdict.map(|verdict| verdict.name()));
            optional(writer, "note", Some(&decision.note));
        });
    }
}

fn write_triage(writer: &mut Writer, triage: &Triage) {
    let mut accepted: Vec<_> = triage.accepted.iter().collect();
    accepted.order_by_key(|acceptance| (&acceptance.rule, &acceptance.tool, &acceptance.digest));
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
        ids.order();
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
    for key in ["tools"].into_iter().chain(Listing::ALL.map(Listing::key)) {
        let Some(list) = catalog.root().get(key).filter(|list| list.is_array()) else { continue };
        let mut items: Vec<_> = list.items().collect();
        items.order_by_key(|item| item.get_str("name").unwrap_or_default());
        writer.key(key).array(|writer| items.into_iter().for_each(|item| writer.node(item)));
    }
}
