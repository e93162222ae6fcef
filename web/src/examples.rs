//! One invented example for each of the three questions.

use leptos::prelude::*;
use lupe_wire::{Input, Login, LoginMethod};

use crate::{
    browser,
    state::{Paste, Tab, state},
    widgets::Icon,
};

pub struct Example {
    pub id: &'static str,
    pub icon: Icon,
    pub question: &'static str,
    pub summary: &'static str,
    files: &'static [(Input, &'static str)],
    github_login: Option<&'static str>,
    tab: Tab,
}

pub static EXAMPLES: [Example; 3] = [
    Example {
        id: "poisoning",
        icon: Icon::Eye,
        question: "example.audit",
        summary: "example.audit-summary",
        files: &[(Input::Tools, include_str!("../examples/poisoning/tools.json"))],
        github_login: None,
        tab: Tab::Findings,
    },
    Example {
        id: "drift",
        icon: Icon::Compare,
        question: "example.drift",
        summary: "example.drift-summary",
        files: &[
            (Input::Tools, include_str!("../examples/drift/tools.json")),
            (Input::Approved, include_str!("../examples/drift/approved.json")),
        ],
        github_login: None,
        tab: Tab::Changes,
    },
    Example {
        id: "registry",
        icon: Icon::Package,
        question: "example.registry",
        summary: "example.registry-summary",
        files: &[
            (Input::Server, include_str!("../examples/registry/server.json")),
            (Input::Package, include_str!("../examples/registry/package.json")),
        ],
        github_login: Some("sample-dev"),
        tab: Tab::Registry,
    },
];

impl Example {
    pub fn load(&self) {
        let pastes = self.files.iter().map(|&(input, text)| (input, Some(Paste::of_text(text.into()))));
        state().pastes.replace(pastes.collect());
        state().options.write().login = self.github_login.map(|account| Login::new(LoginMethod::Github, account));
        state().tab.set(Some(self.tab));
        browser::focus_soon("#report".into());
    }
}
