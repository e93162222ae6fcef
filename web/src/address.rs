//! Keeps the address and the history in step with the page, so that Back, Forward and a reload work.
//!
//! An address is made only of Lupe's own words: `#/tools`, `#/example/drift/changes`, `#/cost/help/score`.
//! One of several servers goes by its number: `#/server/2/tools`.

use std::cell::Cell;

use leptos::prelude::*;
use lupe_wire::view::{ServerId, Step};
use wasm_bindgen::JsValue;

use crate::{
    examples::{EXAMPLES, Example},
    language::t,
    report,
    state::{Tab, audits, state},
};

#[derive(Clone, Default, PartialEq)]
struct Address {
    example: Option<&'static Example>,
    /// The one that is open, where there is an overview.
    server: Option<ServerId>,
    tab: Option<Tab>,
    help: Option<String>,
}

impl Address {
    fn parse(fragment: &str) -> Self {
        let (view, help) = fragment.split_once("/help/").map_or((fragment, None), |(view, help)| (view, Some(help)));
        let words: Vec<_> = view.split('/').skip(1).collect();
        let (example, server, tab) = match words[..] {
            ["example", id, ref tab @ ..] => (EXAMPLES.iter().find(|example| example.id == id), None, tab.first()),
            ["server", id, ref tab @ ..] => (None, id.parse().ok(), tab.first()),
            ref tab => (None, None, tab.first()),
        };
        Self { example, server, tab: tab.and_then(|name| report::tab_named(name)), help: help.map(str::to_owned) }
    }

    fn fragment(&self) -> String {
        let example = self.example.map(|example| format!("/example/{}", example.id));
        let server = self.server.map(|id| format!("/server/{id}"));
        let tab = self.tab.map(|tab| format!("/{}", report::tab_name(tab)));
        let help = self.help.as_ref().map(|entry| format!("/help/{entry}"));
        let path: String = [example, server, tab, help].into_iter().flatten().collect();
        if path.is_empty() { path } else { format!("#{path}") }
    }

    fn in_browser() -> Self {
        Self::parse(&window().location().hash().unwrap_or_default())
    }

    fn on_show() -> Self {
        let server = state().read(|summary| {
            summary.overview.as_ref().filter(|overview| !overview.leads).and(summary.server.as_ref()).map(|one| one.id)
        });
        Self { example: Example::on_show(), server, tab: state().tab.get(), help: state().help.get() }
    }

    /// An example comes and goes with its address, but never in place of what the user has pasted.
    fn show(self) {
        let shown = Example::on_show();
        if self.example != shown && (shown.is_some() || state().pastes.filled().is_empty()) {
            shown.iter().for_each(|example| example.unload());
            self.example.iter().for_each(|example| example.load());
        }
        if self.server != Self::on_show().server && state().read(|summary| summary.overview.is_some()) {
            audits::take([Step::Open(self.server)]);
        }
        state().tab.set(self.tab);
        state().help.set(self.help);
    }

    fn write(&self, as_new_entry: bool) {
        let (location, Ok(history)) = (window().location(), window().history()) else { return };
        let page = [location.pathname(), location.search()].map(Result::unwrap_or_default).concat();
        let url = Some(page + &self.fragment());
        // Browsers refuse a burst of entries. The page works without them.
        let _ = match as_new_entry {
            true => history.push_state_with_url(&JsValue::NULL, "", url.as_deref()),
            false => history.replace_state_with_url(&JsValue::NULL, "", url.as_deref()),
        };
    }
}

pub fn follow() {
    let arrive = || {
        Address::in_browser().show();
        let tidy = || untrack(Address::on_show).write(false);
        if audits::has_pending_steps() { audits::when_settled(tidy) } else { tidy() }
    };
    untrack(arrive);
    window_event_listener(leptos::ev::popstate, move |_| untrack(arrive));
    let had_result = Cell::new(false);
    Effect::new(move || {
        let (now, last) = (Address::on_show(), Address::in_browser());
        // Opening a server at a tab is one step, though the server takes longer.
        if now != last && !audits::has_pending_steps() {
            // Editing an example makes it the user's own paste, and after a reload the open server comes back. Neither
            // is a step to go back from.
            let is_restored = !had_result.get() && now == Address { server: now.server, ..last.clone() };
            now.write(!is_restored && now != Address { example: None, ..last });
        }
        had_result.set(state().summary.read().is_some());
        let view = now.help.map(|_| "help").or(now.tab.map(report::tab_label));
        document().set_title(&view.map_or("Lupe".into(), |label| format!("{} · Lupe", t(label)())));
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_reads_back_as_it_was_written() {
        for fragment in
            ["", "#/cost", "#/example/drift/changes", "#/help/privacy", "#/server/2/cost", "#/tools/help/names/generic"]
        {
            assert_eq!(Address::parse(fragment).fragment(), fragment);
        }
    }

    #[test]
    fn unknown_words_are_dropped() {
        for fragment in ["#report", "#/", "#/nothing", "#/example", "#/example/nothing"] {
            assert_eq!(Address::parse(fragment).fragment(), "");
        }
    }
}
