//! What the paste says about the server, and what intake understood of it.

use super::{
    Repair,
    decode::Encoding,
    select::Selection,
    shape::{Standing, field},
};
use crate::{
    catalog::{Catalog, Dump, Instructions, Origin},
    json::{Document, Node},
    messages::Message,
};

pub fn origin(document: &Document, selection: &Selection, encoding: Encoding) -> Origin {
    let handshake = selection.handshake.map(|id| document.node(id));
    let results = || handshake.into_iter().chain(selection.pages.iter().filter_map(|page| page.result(document)));
    let server = results().find_map(|result| {
        field(result, &["serverInfo", "server_info"])
            .or_else(|| field(result, &["_meta", "meta"])?.get("io.modelcontextprotocol/serverInfo"))
    });
    let protocol_version = results().find_map(|result| {
        let newest =
            || field(result, &["supportedVersions", "supported_versions"])?.items().filter_map(Node::as_str).max();
        field(result, &["protocolVersion", "protocol_version"]).and_then(Node::as_str).or_else(newest)
    });
    let capabilities = handshake.and_then(|handshake| handshake.get("capabilities"));
    let notes = || selection.pages.iter().map(|page| &page.value.notes);
    Origin {
        server_name: server.and_then(|server| server.get_str("name")).map(str::to_owned),
        server_version: server.and_then(|server| server.get_str("version")).map(str::to_owned),
        protocol_version: protocol_version.map(str::to_owned),
        tools_undeclared: capabilities
            .is_some_and(|declared| declared.is_object() && field(declared, &["tools"]).is_none()),
        in_envelope: selection.pages[0].standing == Standing::Sent,
        incomplete: selection.incomplete,
        lossy: !matches!(encoding, Encoding::Utf8 | Encoding::Windows1252) || notes().any(|notes| notes.lossy),
        mended: notes().find_map(|notes| notes.mended),
        left_out: selection.left_out.clone(),
        repeated_outside: repeated_outside(document, selection),
        ..Origin::default()
    }
}

/// A repeated `tools` or `result`, and the like in whatever wraps them.
fn repeated_outside(document: &Document, selection: &Selection) -> Vec<(String, usize)> {
    let mut repeated = Vec::new();
    let mut seen = foldhash::HashSet::default();
    for page in &selection.pages {
        repeated.extend(page.arrays(document).into_iter().skip(1));
        let wrappers = std::iter::successors(document.node(page.node).parent(), |node| node.parent());
        for wrapper in wrappers.take_while(|wrapper| seen.insert(wrapper.id())) {
            repeated.extend(wrapper.members().filter(|&(key, value)| wrapper.get(key) != Some(value)).map(|(_, v)| v));
        }
    }
    repeated.iter().map(|member| (member.key().unwrap_or_default().to_owned(), member.key_offset())).collect()
}

pub fn understood(catalog: &Catalog, selection: &Selection, encoding: Encoding) -> Vec<Message> {
    let (first, text) = (selection.pages[0], catalog.document().text());
    let pages = selection.pages.iter().filter(|page| !page.is_tool).count();
    let before = text[..first.value.span.start].trim_end();
    let repaired = |repair| first.value.notes.repairs.iter().any(|&(known, _)| known == repair);
    let (is_stream, printout) = (before.ends_with("data:"), first.value.notes.printout);
    let is_among_text = !before.is_empty() && !before.ends_with('}') && !first.value.is_encoded;
    let forms = [
        (encoding == Encoding::Utf16, "utf-16"),
        (encoding == Encoding::Utf32, "utf-32"),
        (encoding == Encoding::Windows1252, "windows-1252"),
        (encoding == Encoding::DamagedUtf8, "damaged"),
        (first.standing == Standing::Approved, "approval"),
        (is_stream, "stream"),
        (!is_stream && is_among_text, "among-text"),
        (!is_stream && first.standing == Standing::Sent, "response"),
        (first.value.is_encoded, "encoded"),
        (printout, "printout"),
        (!printout && catalog.origin.dump == Some(Dump::Sdk), "sdk"),
        (catalog.origin.dump == Some(Dump::Vendor), "vendor"),
        (!printout && repaired(Repair::Quotes), "quotes"),
        (repaired(Repair::Comment), "comments"),
        (repaired(Repair::TrailingComma), "commas"),
    ];
    let phrase = |name: &str| Message::new(format!("understood-{name}"));
    let mut phrases: Vec<_> = forms.iter().filter(|(applies, _)| *applies).map(|(_, name)| phrase(name)).collect();
    phrases.extend((pages > 1).then(|| phrase("pages").arg("count", pages)));
    phrases.push(phrase("tools").arg("count", catalog.len()));
    phrases.extend(catalog.origin.incomplete.then(|| phrase("incomplete")));
    phrases.extend(match catalog.instructions() {
        Instructions::Unknown => None,
        Instructions::Unset => Some(phrase("no-instructions")),
        Instructions::Set(..) if catalog.origin.instructions_apart => Some(phrase("instructions-apart")),
        Instructions::Set(..) => Some(phrase("instructions")),
    });
    phrases
}
