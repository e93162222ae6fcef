//! Everything that the user has entered or chosen, and the worker's latest summary.

pub mod audits;
mod pastes;
pub mod shelf;
mod tab;

use std::cell::OnceCell;

use leptos::prelude::*;
use lupe_wire::{
    Severity,
    view::{
        Jump, Move, NO_SERVER, Options, ServerId, Step,
        findings::{Filter, RuleRow},
        summary::Summary,
    },
};
pub use pastes::{Paste, Pastes};
use shelf::Shelf;
pub use tab::Tab;

use crate::{browser, screen, toast};

#[derive(Clone, Copy)]
pub struct State {
    pub pastes: Pastes,
    pub options: RwSignal<Options>,
    pub summary: RwSignal<Option<Summary>>,
    /// The tab that the user chose, which holds for as long as there is something to show in it.
    pub tab: RwSignal<Option<Tab>>,
    pub filter: RwSignal<Filter>,
    /// The keys of the rows that were opened or closed against their default.
    pub toggled: RwSignal<Vec<String>>,
    /// The place that a paste box is asked to show.
    pub jump: RwSignal<Option<Jump>>,
    /// The id of the Help entry on show.
    pub help: RwSignal<Option<String>>,
    pub printing: RwSignal<bool>,
    pub shelf: Shelf,
}

thread_local! {
    // Not a Leptos context, since the worker's answers arrive outside any component.
    static STATE: OnceCell<State> = const { OnceCell::new() };
}

pub fn install() {
    let state = State {
        pastes: Pastes::default(),
        options: RwSignal::default(),
        summary: RwSignal::default(),
        tab: RwSignal::default(),
        filter: screen::kept("filter"),
        toggled: screen::kept("toggled rows"),
        jump: RwSignal::default(),
        help: RwSignal::default(),
        printing: RwSignal::default(),
        shelf: Shelf::default(),
    };
    STATE.with(|cell| cell.set(state).ok());

    Effect::new(move |last: Option<_>| state.forget_what_is_stale(last.unwrap_or_default()));
}

pub fn state() -> State {
    STATE.with(|cell| *cell.get().expect("the state is installed first"))
}

impl State {
    /// Reads the summary, where there is one.
    pub fn read<T: Default>(self, part: impl FnOnce(&Summary) -> T) -> T {
        self.summary.read().as_ref().map(part).unwrap_or_default()
    }

    /// Drops the choices that were about an earlier list of the server on show. Takes and returns which list that is.
    fn forget_what_is_stale(self, last: Option<(ServerId, u32)>) -> Option<(ServerId, u32)> {
        let now = self.read(|summary| summary.server.as_ref().map(|server| (server.id, server.edition))).or(last);
        now.iter().for_each(|&(server, _)| screen::turn_to(server));
        if now != last {
            self.jump.set(None);
        }
        now
    }

    /// The server whose views are on show. Under the overview, the first.
    pub fn server(self) -> Option<ServerId> {
        self.read(|summary| summary.server.as_ref().map(|server| server.id))
    }

    pub fn shows_overview(self) -> bool {
        self.read(|summary| summary.overview.as_ref().is_some_and(|overview| overview.leads))
    }

    /// Of all servers in the overview, and else of the one on show.
    pub fn names_on_show(self) -> Vec<String> {
        self.read(|summary| match summary.overview.as_ref().filter(|overview| overview.leads) {
            Some(overview) => overview.servers.iter().map(|row| row.name.clone()).collect(),
            None => summary.server.iter().filter_map(|server| server.name.clone()).collect(),
        })
    }

    /// Records something that the user did to the server on show.
    pub fn act(self, change: Move) {
        audits::take([Step::On(untrack(|| self.server()).unwrap_or(NO_SERVER), change)]);
    }

    pub fn tell(self, message: &'static str) {
        toast::tell(message);
    }

    pub fn warn(self, message: &'static str) {
        toast::warn(message);
    }

    pub fn show_findings(self, filter: Filter) {
        self.filter.set(filter);
        self.tab.set(Some(Tab::Findings));
    }

    /// Opens the row of `rule` among the findings.
    pub fn show_rule(self, rule: &str) {
        let is_open = self.read(|summary| summary.rows.iter().any(|row| row.rule == rule));
        self.show_findings(Filter { set_aside: !is_open, ..Filter::default() });
        let is_note = |row: &RuleRow| row.rule == rule && row.severity == Severity::Info;
        let keys = [Some(rule), self.read(|summary| summary.rows.iter().any(is_note)).then_some("notes")];
        keys.into_iter().flatten().for_each(|key| set_member(&mut self.toggled.write(), key.to_owned(), true));
        browser::focus_soon(format!("[data-rule=\"{rule}\"] button"));
    }
}

/// Treats a list as a set.
pub fn set_member<T: PartialEq>(list: &mut Vec<T>, item: T, present: bool) {
    list.retain(|other| *other != item);
    list.extend(present.then_some(item));
}
