//! The result of `initialize` or `server/discover`, where the paste has it as the server sent it.

use super::{Notes, meta::SERVER_INFO};
use crate::{
    clients::{Cause, Expect, Trigger},
    json::Node,
};

pub(super) fn survey(notes: &mut Notes) {
    let catalog = &notes.subject.catalog;
    if catalog.origin.tools_undeclared && catalog.len() > 0 {
        notes.note(Cause::ToolsUndeclared, catalog.list(), &[Trigger::ToolsUndeclared]);
    }
    let Some(handshake) = catalog.handshake() else { return };
    let refused = &[Trigger::WrongHandshake];
    notes.required(handshake, "capabilities", Expect::Object, refused);
    if handshake.get("protocolVersion").is_none()
        && handshake.get("supportedVersions").or(handshake.get("resultType")).is_some()
    {
        notes.required(handshake, "supportedVersions", Expect::Names, refused);
    } else {
        notes.required(handshake, "protocolVersion", Expect::String, refused);
        if let Some(info) = notes.required(handshake, "serverInfo", Expect::Object, refused) {
            identity(notes, info, refused);
        }
    }
    if let Some(null) = handshake.get("instructions").filter(|node| node.is_null()) {
        notes.note(Cause::InvalidField(Expect::String), null, &[Trigger::NullResult]);
    }
}

/// From 2026-07-28 on, each result may name its server.
pub(super) fn identity_in_meta(notes: &mut Notes, meta: Node) {
    if let Some(info) = meta.get(SERVER_INFO).filter(|info| info.is_object()) {
        identity(notes, info, &[]);
    }
}

fn identity(notes: &mut Notes, info: Node, triggers: &[Trigger]) {
    for key in ["name", "version"] {
        notes.required(info, key, Expect::String, triggers);
    }
}
