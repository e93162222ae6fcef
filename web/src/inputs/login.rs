//! How the publisher logs in to the registry.

use leptos::prelude::*;
use lupe_wire::{Login, LoginMethod};

use crate::{
    examples,
    language::t,
    state::state,
    widgets::{rich, select, text_field},
};

const METHODS: [(Option<LoginMethod>, &str); 5] = [
    (None, "login.none"),
    (Some(LoginMethod::Github), "login.github"),
    (Some(LoginMethod::GithubOidc), "login.actions"),
    (Some(LoginMethod::Dns), "login.dns"),
    (Some(LoginMethod::Http), "login.http"),
];

#[component]
pub fn LoginFields() -> impl IntoView {
    examples::tie_logins_to_their_files();
    let method = Memo::new(|_| state().options.read().login.as_ref().map(|login| login.method));
    let identity =
        Signal::derive(|| state().options.read().login.iter().map(|login| login.identity.as_str()).collect());
    let set = |method: Option<LoginMethod>, identity: String| {
        state().options.write().login = method.map(|method| Login::new(method, identity));
    };
    let options = Signal::derive(|| METHODS.map(|(_, label)| (label.to_owned(), t(label)())).to_vec());
    let chosen = Signal::derive(move || METHODS.iter().filter(|m| m.0 == method.get()).map(|m| m.1).collect());
    let choose = move |label: String| set(METHODS.iter().find(|m| m.1 == label).and_then(|m| m.0), identity.get());
    let identity_field = move || {
        let by_domain = matches!(method.get()?, LoginMethod::Dns | LoginMethod::Http);
        let label = if by_domain { "login.domain" } else { "login.account" };
        Some(text_field("text", label, identity, Callback::new(move |identity| set(method.get(), identity))))
    };
    let coverage = Memo::new(|_| state().read(|summary| summary.registry.as_ref()?.login.clone()));
    view! {
        <div id="login" class="fields">
            {select("login.method", options, chosen, Callback::new(choose))} {identity_field}
        </div>
        <p class="login-coverage muted" aria-live="polite">{move || coverage.read().as_ref().map(rich)}</p>
    }
}
