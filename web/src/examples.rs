//! One invented example for each of the three questions.

use js_sys::JsString;
use leptos::prelude::*;
use lupe_wire::{Input, Login, LoginMethod};

use crate::{
    browser::focus,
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

impl PartialEq for Example {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Example {
    /// The example that the boxes hold, unedited and with nothing beside it.
    pub fn on_show() -> Option<&'static Self> {
        let pastes = state().pastes.filled();
        let is_there = |&(input, text): &(Input, &str)| {
            let is_same = |shown: &JsString| shown.length() as usize <= text.len() && shown == text;
            pastes.iter().any(|(own, paste)| *own == input && paste.text.as_ref().is_some_and(is_same))
        };
        EXAMPLES.iter().find(|example| example.files.len() == pastes.len() && example.files.iter().all(is_there))
    }

    pub fn open(&self) {
        self.load();
        state().tab.set(Some(self.tab));
        focus::go_to("#report");
    }

    pub fn load(&self) {
        self.files.iter().for_each(|&(input, text)| state().pastes.set(input, Some(Paste::of_text(text.into()))));
        if let Some(account) = self.github_login {
            state().options.write().login = Some(Login::new(LoginMethod::Github, account));
        }
    }

    pub fn unload(&self) {
        self.files.iter().for_each(|&(input, _)| state().pastes.set(input, None));
        if self.github_login.is_some() {
            state().options.write().login = None;
        }
    }
}
