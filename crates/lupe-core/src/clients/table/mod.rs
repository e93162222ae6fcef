//! The clients, each a table of dated limits. No other code knows a client.

mod anthropic_api;
pub mod claude_code;
mod claude_desktop;
mod cursor;
mod gemini_api;
mod openai_api;
mod openai_strict;
mod ts_sdk_v1;
mod vscode;

use super::limit::Limit;
use crate::subject::Subject;

#[derive(Debug)]
pub struct Client {
    pub id: &'static str,
    pub name: &'static str,
    /// Year and month in which the table was last held against its sources.
    pub checked: &'static str,
    /// Another client's limits, which hold here too.
    inherited: &'static [Limit],
    own: &'static [Limit],
}

impl Client {
    pub fn is_ignored(&self, subject: &Subject) -> bool {
        subject.setting.ignored_clients.iter().any(|id| id == self.id)
    }

    pub(super) fn limits(&self) -> impl Iterator<Item = &'static Limit> {
        self.inherited.iter().chain(self.own)
    }
}

pub const CLIENTS: &[Client] = &[
    anthropic_api::CLIENT,
    claude_code::CLIENT,
    claude_desktop::CLIENT,
    openai_api::CLIENT,
    openai_strict::CLIENT,
    gemini_api::CLIENT,
    vscode::CLIENT,
    cursor::CLIENT,
    ts_sdk_v1::CLIENT,
];

pub(super) const LIMIT_COUNT: usize = {
    let (mut count, mut at) = (0, 0);
    while at < CLIENTS.len() {
        count += CLIENTS[at].inherited.len() + CLIENTS[at].own.len();
        at += 1;
    }
    count
};

#[cfg(test)]
mod tests;
