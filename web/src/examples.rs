//! One invented example for each of the three questions.

use std::cell::RefCell;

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
    login: Option<ExampleLogin>,
    tab: Tab,
}

struct ExampleLogin {
    account: &'static str,
    /// A `server.json` that names this package is still the example's, however it was edited.
    package: &'static str,
}

thread_local! {
    /// The login that the user had typed before an example's took its place.
    static OWN_LOGIN: RefCell<Option<Login>> = RefCell::default();
}

pub static EXAMPLES: [Example; 3] = [
    Example {
        id: "poisoning",
        icon: Icon::Eye,
        question: "example.audit",
        summary: "example.audit-summary",
        files: &[(Input::Tools, include_str!("../examples/poisoning/tools.json"))],
        login: None,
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
        login: None,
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
        login: Some(ExampleLogin { account: "sample-dev", package: "@sample-dev/tides-mcp" }),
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
        if let Some(login) = &self.login {
            OWN_LOGIN.set(state().options.write().login.replace(login.to_login()));
        }
    }

    pub fn unload(&self) {
        self.files.iter().for_each(|&(input, _)| state().pastes.set(input, None));
    }
}

impl ExampleLogin {
    fn to_login(&self) -> Login {
        Login::new(LoginMethod::Github, self.account)
    }
}

/// An example's login comes and goes with its `server.json`. Left behind, it would give the user's own file a 403.
pub fn tie_logins_to_their_files() {
    for login in EXAMPLES.iter().filter_map(|example| example.login.as_ref()) {
        Effect::new(move |was_shown: Option<bool>| {
            let text = state().pastes.get(Input::Server).and_then(|paste| paste.text);
            let is_shown = text.is_some_and(|text| text.includes(login.package, 0));
            let current = state().options.read_untracked().login.clone();
            match (was_shown, is_shown) {
                (Some(true), false) if current == Some(login.to_login()) => {
                    state().options.write().login = OWN_LOGIN.take()
                }
                // Undo has brought the file back.
                (Some(false), true) if current.is_none() => state().options.write().login = Some(login.to_login()),
                _ => {}
            }
            is_shown
        });
    }
}
