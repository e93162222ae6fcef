//! What the paste says about the server, and what intake understood of it.

use super::{
    Repair,
    decode::Encoding,
    scan::Scan,
    select::{Page, Selection},
    shape::{Shape, Standing, field, list_in, listings, server_info},
};
use crate::{
    catalog::{Catalog, Dump, Instructions, LeftOut, Listing, Origin, PageFacts},
    json::{Document, Node},
    messages::Message,
};

pub fn origin(document: &Document, selection: &Selection, scan: &Scan, encoding: Encoding) -> Origin {
    let handshake = selection.handshake.and_then(|handshake| handshake.result(document));
    let results = || handshake.into_iter().chain(selection.pages.iter().filter_map(|page| page.result(document)));
    let server = results().find_map(server_info);
    let protocol_version = results().find_map(|result| {
        let newest =
            || field(result, &["supportedVersions", "supported_versions"])?.items().filter_map(Node::as_str).max();
        field(result, &["protocolVersion", "protocol_version"]).and_then(Node::as_str).or_else(newest)
    });
    let capabilities = handshake.and_then(|handshake| handshake.get("capabilities"));
    let others = || selection.server.pages(|shape| matches!(shape, Shape::Items(..))).chain(selection.handshake);
    let values = || selection.pages.iter().copied().chain(others()).map(|page| page.value);
    let notes = || values().map(|value| &value.notes);
    let is_announced = |listing: &Listing| capabilities.is_some_and(|all| field(all, &[listing.key()]).is_some());
    let is_unfinished = |&listing: &Listing| {
        let holds = |page: &Page| listings(document.node(page.node)).any(|(own, _)| own == listing);
        others().filter(holds).last().is_some_and(|page| page.cursor(document).is_some())
    };
    let facts = |page: &Page| PageFacts {
        tools: page.tools(document).count(),
        cache_scope: page.result(document).and_then(|result| result.get_str("cacheScope")).map(str::to_owned),
    };
    let fragments = scan.stray_key.into_iter().chain(values().filter_map(|value| value.shortened));
    Origin {
        server_name: server.and_then(|server| server.get_str("name")).map(str::to_owned),
        server_version: server.and_then(|server| server.get_str("version")).map(str::to_owned),
        key: selection.server.key.clone(),
        tools_missing: selection.tools_missing,
        announced: Listing::ALL.into_iter().filter(is_announced).collect(),
        unfinished: Listing::ALL.into_iter().filter(is_unfinished).collect(),
        pages: selection.pages.iter().filter(|page| !page.is_tool && !selection.tools_missing).map(facts).collect(),
        protocol_version: protocol_version.map(str::to_owned),
        tools_undeclared: !selection.tools_missing
            && capabilities.is_some_and(|declared| declared.is_object() && field(declared, &["tools"]).is_none()),
        in_envelope: selection.pages[0].standing == Standing::Sent,
        incomplete: selection.incomplete,
        lossy: !matches!(encoding, Encoding::Utf8 | Encoding::Windows1252) || notes().any(|notes| notes.lossy),
        mended: notes().find_map(|notes| notes.mended),
        left_out: fragments.map(|at| (LeftOut::Fragment, at)).collect(),
        repeated_outside: repeated_outside(document, selection),
        ..Origin::default()
    }
}

/// A repeated `tools` or `result`, and the like in whatever wraps them.
fn repeated_outside(document: &Document, selection: &Selection) -> Vec<(String, usize)> {
    let mut repeated = Vec::new();
    let mut seen = foldhash::HashSet::default();
    for page in &selection.pages {
        let (result, list) = (page.result(document), page.result(document).and_then(list_in));
        repeated.extend(
            result
                .into_iter()
                .flat_map(Node::children)
                .filter(|&member| list.is_some_and(|list| member.key() == list.key() && member != list)),
        );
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
    let dump = catalog.origin.dump.filter(|_| catalog.origin.format.is_none());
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
        (!printout && dump == Some(Dump::Sdk), "sdk"),
        (dump == Some(Dump::Vendor), "vendor"),
        (!printout && repaired(Repair::Quotes), "quotes"),
        (repaired(Repair::Comment), "comments"),
        (repaired(Repair::TrailingComma), "commas"),
    ];
    let phrase = |name: &str| Message::new(format!("understood-{name}"));
    let mut phrases: Vec<_> = forms.iter().filter(|(applies, _)| *applies).map(|(_, name)| phrase(name)).collect();
    phrases.extend(catalog.origin.format.map(|format| phrase("format").arg("format", format.name())));
    phrases.extend((pages > 1).then(|| phrase("pages").arg("count", pages)));
    phrases.extend((!selection.tools_missing).then(|| phrase("tools").arg("count", catalog.len())));
    let counts = Listing::ALL.map(|listing| (listing, catalog.items(listing).count()));
    let counts = counts.into_iter().filter(|&(_, count)| count > 0);
    phrases.extend(counts.map(|(listing, count)| phrase("items").arg("listing", listing.key()).arg("count", count)));
    phrases.extend(catalog.origin.incomplete.then(|| phrase("incomplete")));
    phrases.extend(match catalog.instructions() {
        Instructions::Unknown => None,
        Instructions::Unset => Some(phrase("no-instructions")),
        Instructions::Set(..) if catalog.origin.instructions_apart => Some(phrase("instructions-apart")),
        Instructions::Set(..) => Some(phrase("instructions")),
    });
    phrases
}
