//! The registry knows three transports, and only two of them for a remote.

use crate::{
    checks::{Findings, registry::Check},
    json::Node,
    registry::{Entry, Stage, Submission, TextEdit, facts, package::Package, transport::Transport},
};

pub const CHECK: Check = Check::refusal("registry/unknown-transport", Stage::Meaning, check).corrected_by(correct);

fn allows(transport: Transport, kind: &str) -> bool {
    facts::NETWORK_TRANSPORTS.contains(&kind) || (kind == "stdio" && !transport.is_remote())
}

fn check(submission: &Submission, findings: &mut Findings) {
    for transport in submission.transports() {
        let written = transport.entry.text("type").map_or("", |kind| kind.text);
        if transport.entry.lacks("type") || (!written.is_empty() && !allows(transport, written)) {
            findings
                .at(transport.entry.place("type"))
                .arg("missing", written.is_empty())
                .arg("type", written)
                .arg("remote", transport.is_remote());
        }
    }
}

fn correct(_: &Submission, node: Node) -> Option<Vec<TextEdit>> {
    let object = node.parent().filter(|_| node.as_str().is_some())?;
    let package = object.parent().filter(|holder| holder.is_object()).map(|holder| Package::new(Entry(holder)));
    let transport = Transport { entry: Entry(object), package };
    Some(vec![TextEdit::set(node, transport.meant_type().filter(|kind| allows(transport, kind))?)])
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn flags_a_missing_type_and_a_remote_process() {
        CHECK.flags(package(json!({"transport": {}})), "/transport/type");
        CHECK.flags(server(json!({"remotes": [{"type": "stdio"}]})), "/remotes/0/type");
        CHECK.ignores(remote("https://example.com"));
    }

    #[test]
    fn corrects_the_spelling() {
        let http = server(json!({"remotes": [{"type": "http", "url": "https://example.com"}]}));
        CHECK.corrects(http, "/remotes/0/type", "streamable-http");
        CHECK.corrects(package(json!({"transport": {"type": "STDIO"}})), "/packages/0/transport/type", "stdio");
    }
}
