//! The clients, each a table of dated limits. No other code knows a client.

mod anthropic_api;
mod bedrock_api;
pub mod claude_code;
mod claude_desktop;
mod codex;
mod copilot_cli;
mod cursor;
mod gemini_api;
mod gemini_cli;
mod openai_api;
mod openai_strict;
mod other_hosts;
mod python_sdk;
mod ts_sdk_v1;
mod ts_sdk_v2;
mod vscode;

pub use lupe_wire::view::clients::ClientGroup;

use super::limit::Limit;

#[derive(Debug)]
pub struct Client {
    pub id: &'static str,
    pub name: &'static str,
    pub group: ClientGroup,
    /// Year and month in which the table was last held against its sources.
    pub checked: &'static str,
    /// The release that `cargo xtask clients` runs.
    pub measured: Option<&'static str>,
    /// The client of which this is a stricter mode. Its limits hold here too, but for those with the trigger of an own one.
    mode_of: Option<&'static Client>,
    own: &'static [Limit],
}

impl Client {
    const fn new(id: &'static str, name: &'static str, group: ClientGroup, own: &'static [Limit]) -> Self {
        Self { id, name, group, checked: "2026-12", measured: None, mode_of: None, own }
    }

    const fn measured_on(self, version: &'static str) -> Self {
        Self { measured: Some(version), ..self }
    }

    /// The same for all modes of one client.
    pub(super) fn product(&self) -> &'static str {
        self.mode_of.unwrap_or(self).id
    }

    pub(super) fn limits(&self) -> impl Iterator<Item = &'static Limit> {
        let is_replaced = |limit: &Limit| self.own.iter().any(|own| own.trigger == limit.trigger);
        self.mode_of.into_iter().flat_map(|base| base.own).filter(move |limit| !is_replaced(limit)).chain(self.own)
    }
}

/// Group by group.
pub const CLIENTS: &[Client] = &[
    claude_code::CLIENT,
    claude_desktop::CLIENT,
    codex::CLIENT,
    copilot_cli::CLIENT,
    cursor::CLIENT,
    gemini_cli::CLIENT,
    vscode::CLIENT,
    anthropic_api::CLIENT,
    bedrock_api::CLIENT,
    gemini_api::CLIENT,
    openai_api::CLIENT,
    openai_strict::CLIENT,
    python_sdk::CLIENT,
    ts_sdk_v1::CLIENT,
    ts_sdk_v2::CLIENT,
    other_hosts::CLIENT,
];

#[cfg(test)]
mod measured;
#[cfg(test)]
mod tests;
