//! The right column: the result.

mod approval;
mod bookmark;
mod change_detail;
mod changes;
mod clients;
mod cost;
mod directories;
mod exports;
mod findings;
mod fixes;
mod next_step;
mod overview;
mod record;
mod registry;
mod score;
mod source;
mod spots;
mod status;
mod tabs;
mod tool_detail;
mod tools;
mod verdict;
mod welcome;

use leptos::prelude::*;
use lupe_wire::view::summary::Summary;
pub use tabs::{tab_label, tab_name, tab_named};
pub use welcome::Intro;

use crate::{
    howto,
    language::t,
    state::{
        audits::{self, Phase},
        state,
    },
};

#[component]
pub fn Report() -> impl IntoView {
    clients::recall_choice();
    let has_summary = Memo::new(|_| state().summary.read().is_some());
    let is_empty = Memo::new(|_| state().pastes.filled().is_empty());
    let data_state = move || match audits::phase() {
        _ if is_empty.get() => "empty",
        Phase::Loading | Phase::Auditing => "working",
        Phase::Stopped | Phase::LoadFailed => "error",
        Phase::Idle if !has_summary.get() => "working",
        Phase::Idle if state().read(|summary| summary.failed) => "error",
        Phase::Idle => "done",
    };
    let in_overview = Memo::new(|_| state().shows_overview());
    let tools = move || {
        let of_all = |summary: &Summary| summary.overview.as_ref().filter(|all| all.leads).map(|all| all.tools);
        let count = |summary: &Summary| {
            of_all(summary).or(summary.catalog.as_ref().map(|catalog| catalog.tools)).filter(|_| !summary.failed)
        };
        state().read(count).map(|count| count.to_string())
    };
    let shown = Memo::new(move |_| (!is_empty.get()).then(|| has_summary.get()));
    let content = move || {
        match shown.get() {
        None => view! { <welcome::Welcome /> }.into_any(),
        Some(false) => ().into_any(),
        Some(true) if in_overview.get() => view! { <overview::Overview /> }.into_any(),
        Some(true) => {
            view! { <overview::Switcher /> <verdict::ResultHead /> <howto::AfterRefusal /> <approval::Offers /> <record::Record /> <tabs::Tabs /> <verdict::NotChecked /> }.into_any()
        }
    }
    };
    view! {
        <section
            id="report"
            tabindex="-1"
            aria-label=t("report")
            data-state=data_state
            data-tools=move || tools().filter(|_| !is_empty.get())
        >
            <status::Status />
            {content}
            <approval::Confirm />
        </section>
    }
}
