//! Reads the members of an approval file, and names the first that is damaged.

use std::rc::Rc;

use super::{Acceptance, Approval, Decision, MARKER, Permission, Triage, VERSION, fingerprint::stored_fingerprint};
use crate::{
    Input,
    catalog::{Catalog, Listing, Origin, Trees},
    intake::{MOST_SERVERS, MOST_TOOLS},
    json::{Document, Kind, Node, NodeId},
    messages::Message,
    refusal::Refusal,
    sort::Sort,
};

/// The servers of the files at `roots`.
///
/// A catalog is taken just as it stands, with none of intake's guesses, so that what is compared is what the
/// fingerprint covers.
pub fn servers(mut document: Document, roots: &[NodeId]) -> Result<Vec<(Approval, Catalog)>, Refusal> {
    let mut entries = Vec::new();
    for root in roots.iter().map(|&root| document.node(root)) {
        match version(root)? {
            1 => entries.push(root),
            _ => entries.extend(required(root, "servers", Kind::Array)?.items()),
        }
    }
    if let Some(extra) = entries.get(MOST_SERVERS) {
        return Err(damaged(
            *extra,
            Message::new("approval-too-many").arg("servers", MOST_SERVERS).arg("tools", MOST_TOOLS),
        ));
    }
    let read: Vec<_> = entries.into_iter().map(entry).collect::<Result<_, _>>()?;
    read.iter().for_each(|&(_, root, _)| document.detach(root));
    let document = Rc::new(document);
    let trees = |root| Trees { root, handshake: None, left_out: None, rejoined: None };
    Ok(read
        .into_iter()
        .map(|(approval, root, origin)| (approval, Catalog::new(document.clone(), trees(root), origin)))
        .collect())
}

fn version(root: Node) -> Result<u32, Refusal> {
    let Some(node) = root.get(MARKER) else { return required(root, MARKER, Kind::Number).map(|_| 0) };
    match node.as_f64().filter(|version| version.fract() == 0.0 && *version >= 1.0) {
        Some(version) if version <= f64::from(VERSION) => Ok(version as u32),
        Some(version) => {
            let message = Message::new("approval-newer").arg("version", version).arg("known", VERSION);
            Err(refuse(node, "approval-version", message))
        }
        None => Err(damaged(node, Message::new("approval-bad-version"))),
    }
}

fn entry(entry: Node) -> Result<(Approval, NodeId, Origin), Refusal> {
    let catalog = required(of_kind(entry, Kind::Object)?, "catalog", Kind::Object)?;
    let stated = text(entry, "fingerprint")?;
    if let Some(extra) = required(catalog, "tools", Kind::Array)?.item(MOST_TOOLS) {
        return Err(damaged(
            extra,
            Message::new("approval-too-many").arg("servers", MOST_SERVERS).arg("tools", MOST_TOOLS),
        ));
    }
    for listing in Listing::ALL {
        optional(catalog, listing.key(), Kind::Array)?;
    }
    let approval = Approval {
        server: optional_text(entry, "server")?,
        date: text(entry, "date")?,
        intact: stated.trim().eq_ignore_ascii_case(&stored_fingerprint(catalog)),
        fingerprint: stated,
        decisions: decisions(entry)?,
        triage: optional(entry, "triage", Kind::Object)?.map(triage).transpose()?.unwrap_or_default(),
    };
    let info = |key| catalog.get("serverInfo")?.get_str(key).map(str::to_owned);
    let origin = Origin {
        server_name: info("name"),
        server_version: info("version"),
        incomplete: catalog.get("nextCursor").is_some_and(|cursor| !cursor.is_null()),
        ..Origin::default()
    };
    Ok((approval, catalog.id(), origin))
}

fn decisions(root: Node) -> Result<Vec<Decision>, Refusal> {
    let mut decisions = list(root, "decisions", Kind::Object, |entry| {
        let verdict = optional(entry, "decision", Kind::String)?.map(|node| {
            let known =
                [Permission::Allow, Permission::Deny].into_iter().find(|known| node.as_str() == Some(known.name()));
            known.ok_or_else(|| damaged(node, Message::new("approval-bad-decision")))
        });
        let note = optional_text(entry, "note")?.unwrap_or_default();
        Ok((Decision { tool: text(entry, "tool")?, verdict: verdict.transpose()?, note }, entry))
    })?;
    decisions.order_by(|a, b| a.0.tool.cmp(&b.0.tool));
    if let Some([_, (second, entry)]) = decisions.windows(2).find(|pair| pair[0].0.tool == pair[1].0.tool) {
        return Err(damaged(*entry, Message::new("approval-decided-twice").arg("tool", second.tool.as_str())));
    }
    Ok(decisions.into_iter().map(|(decision, _)| decision).collect())
}

fn triage(node: Node) -> Result<Triage, Refusal> {
    let ids = |key| list(node, key, Kind::String, |id| Ok(id.as_str().unwrap_or_default().to_owned()));
    let accepted = list(node, "accepted", Kind::Object, |entry| {
        Ok(Acceptance {
            rule: text(entry, "rule")?,
            tool: optional_text(entry, "tool")?,
            digest: text(entry, "digest")?,
            reason: optional_text(entry, "reason")?.unwrap_or_default(),
        })
    })?;
    Ok(Triage { accepted, rules_off: ids("rulesOff")?, ignored_clients: ids("ignoredClients")? })
}

fn list<'a, T>(
    object: Node<'a>,
    key: &str,
    kind: Kind,
    read: impl Fn(Node<'a>) -> Result<T, Refusal>,
) -> Result<Vec<T>, Refusal> {
    let items = optional(object, key, Kind::Array)?.into_iter().flat_map(Node::items);
    items.map(|item| read(of_kind(item, kind)?)).collect()
}

fn text(object: Node, key: &str) -> Result<String, Refusal> {
    Ok(required(object, key, Kind::String)?.as_str().unwrap_or_default().to_owned())
}

fn optional_text(object: Node, key: &str) -> Result<Option<String>, Refusal> {
    Ok(optional(object, key, Kind::String)?.and_then(Node::as_str).map(str::to_owned))
}

fn required<'a>(object: Node<'a>, key: &str, kind: Kind) -> Result<Node<'a>, Refusal> {
    let missing = || Message::new("approval-missing").arg("member", object.pointer().child(key).as_str());
    optional(object, key, kind)?.ok_or_else(|| damaged(object, missing()))
}

fn optional<'a>(object: Node<'a>, key: &str, kind: Kind) -> Result<Option<Node<'a>>, Refusal> {
    // Whoever reads the diff would see one value, and Lupe would use the other.
    if let Some((_, second)) = object.members().filter(|&(name, _)| name == key).nth(1) {
        return Err(damaged(second, Message::new("approval-repeated").arg("member", second.pointer().as_str())));
    }
    object.get(key).filter(|value| !value.is_null()).map(|value| of_kind(value, kind)).transpose()
}

fn of_kind(node: Node, kind: Kind) -> Result<Node, Refusal> {
    if node.kind() == kind {
        return Ok(node);
    }
    let named = |kind: Kind| Message::new("json-type").arg("type", kind.name());
    let cause = Message::new("approval-wrong-type").arg("member", node.pointer().as_str());
    Err(damaged(node, cause.arg("found", named(node.kind())).arg("expected", named(kind))))
}

fn damaged(node: Node, cause: Message) -> Refusal {
    refuse(node, "approval-damaged", Message::new("approval-damaged").arg("cause", cause))
}

pub(super) fn refuse(node: Node, code: &'static str, message: Message) -> Refusal {
    let at = node.document().line_column(node.span().start);
    Refusal { input: Input::Approved, code, message, at, belongs_in: None }
}
