//! The keys of `_meta`.

use super::Notes;
use crate::{
    clients::{Cause, PrefixFault, protocol::Version},
    finding::Place,
    json::Node,
};

pub(super) const SERVER_INFO: &str = "io.modelcontextprotocol/serverInfo";

/// Keys that break the grammar or have a reserved prefix, and that a vendor or the protocol prescribes (2026-12).
const PRESCRIBED: [&str; 7] = [
    "openai/toolInvocation/invoking",
    "openai/toolInvocation/invoked",
    "_fastmcp",
    SERVER_INFO,
    "io.modelcontextprotocol/related-task",
    "io.modelcontextprotocol/subscriptionId",
    "io.modelcontextprotocol/ui",
];
const RESERVED_LABELS: [&str; 2] = ["mcp", "modelcontextprotocol"];
/// A prefix that ends in one of these, and starts with none, is a host name the usual way round.
const TOP_LEVEL_DOMAINS: [&str; 6] = ["com", "org", "net", "io", "dev", "ai"];

pub(super) fn survey(notes: &mut Notes, meta: Node) {
    for (key, value) in meta.effective_members().filter(|(key, _)| !PRESCRIBED.contains(key)) {
        let (prefix, name) = key.split_once('/').map_or((None, key), |(prefix, name)| (Some(prefix), name));
        let is_label = |label: &str| is_word(label, "-") && label.starts_with(|c: char| c.is_ascii_alphabetic());
        if !(prefix.is_none_or(|prefix| prefix.split('.').all(is_label)) && (name.is_empty() || is_word(name, "-_."))) {
            notes.note(Cause::MetaKey, Place::key(value), &[]);
        } else if let Some(fault) = prefix.and_then(|prefix| prefix_fault(prefix, notes.protocol.version)) {
            notes.note(Cause::MetaPrefix(fault), Place::key(value), &[]);
        }
    }
}

/// Letters and digits, with the characters of `between` only inside.
fn is_word(text: &str, between: &str) -> bool {
    let is_end = |c: char| c.is_ascii_alphanumeric();
    text.starts_with(is_end) && text.ends_with(is_end) && text.chars().all(|c| is_end(c) || between.contains(c))
}

fn prefix_fault(prefix: &str, version: Version) -> Option<PrefixFault> {
    let is_reserved = |label: &str| RESERVED_LABELS.contains(&label);
    if version < Version::November2025 {
        return prefix.rsplit('.').skip(1).any(is_reserved).then_some(PrefixFault::Reserved);
    }
    if prefix.split('.').nth(1).is_some_and(is_reserved) {
        return Some(PrefixFault::Reserved);
    }
    let (first, last) = (prefix.split('.').next()?, prefix.rsplit('.').next()?);
    let is_reversed = first.len() == 2 || TOP_LEVEL_DOMAINS.contains(&first);
    (TOP_LEVEL_DOMAINS.contains(&last) && !is_reversed).then_some(PrefixFault::NotReversed)
}
