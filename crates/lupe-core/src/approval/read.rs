//! Reads an approval file.

use memchr::memmem;

use super::{Approval, Decision, MARKER, Permission, VERSION, fingerprint};
use crate::{
    Input,
    approval::{Acceptance, Triage},
    intake,
    json::{Kind, Node},
    messages::Message,
    refusal::Refusal,
};

/// A value with one of these members is what a server sent, whatever else it holds.
const FROM_A_SERVER: [&str; 6] = ["tools", "jsonrpc", "result", "error", "method", "id"];

impl Approval {
    /// `None` for anything that is not an approval file. A text that is not JSON is left to intake to explain.
    pub fn read(bytes: &[u8]) -> Result<Option<Self>, Refusal> {
        if !mentions_marker(bytes) {
            return Ok(None);
        }
        let Ok(file) = intake::read_file(Input::Approved, bytes) else { return Ok(None) };
        let root = file.document.node(file.root);
        let Some(version) = root.get(MARKER) else { return Ok(None) };
        if FROM_A_SERVER.iter().any(|key| root.get(key).is_some()) {
            return Ok(None);
        }
        check_version(version)?;
        check_alone(root)?;

        let catalog = required(root, "catalog", Kind::Object)?;
        let stated = text(root, "fingerprint")?;
        Ok(Some(Self {
            server: optional_text(root, "server")?,
            date: text(root, "date")?,
            tools: required(catalog, "tools", Kind::Array)?.len(),
            intact: stated.trim().eq_ignore_ascii_case(&fingerprint(catalog)),
            decisions: decisions(root)?,
            triage: optional(root, "triage", Kind::Object)?.map(triage).transpose()?.unwrap_or_default(),
        }))
    }
}

fn mentions_marker(bytes: &[u8]) -> bool {
    // Without its last zero, the little-endian spelling is part of the big-endian one too.
    let wide: Vec<u8> = MARKER.bytes().flat_map(|byte| [byte, 0]).collect();
    [MARKER.as_bytes(), &wide[..wide.len() - 1]].iter().any(|marker| memmem::find(bytes, marker).is_some())
}

fn check_version(node: Node) -> Result<(), Refusal> {
    match node.as_f64() {
        Some(version) if version == f64::from(VERSION) => Ok(()),
        Some(version) if version > f64::from(VERSION) && version.fract() == 0.0 => {
            let message = Message::new("approval-newer").arg("version", version).arg("known", VERSION);
            Err(refuse(node, "approval-version", message))
        }
        _ => Err(damaged(node, Message::new("approval-bad-version"))),
    }
}

/// A server can print what it likes into a log or a stream, so an approval found inside one counts for nothing.
fn check_alone(root: Node) -> Result<(), Refusal> {
    let (text, span) = (root.document().text(), root.span());
    let around = [text.get(..span.start), text.get(span.end..)];
    if around.iter().all(|part| part.is_some_and(|part| !part.contains(['{', '[']))) {
        return Ok(());
    }
    Err(refuse(root, "approval-not-alone", Message::new("approval-not-alone")))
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
    decisions.sort_by(|a, b| a.0.tool.cmp(&b.0.tool));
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

fn refuse(node: Node, code: &'static str, message: Message) -> Refusal {
    let at = node.document().line_column(node.span().start);
    Refusal { input: Input::Approved, code, message, at, belongs_in: None }
}
