//! The views of the result, one at a time.

use leptos::prelude::*;
use lupe_wire::view::summary::Summary;

use super::{approval, changes, clients, cost, findings, fixes, registry, tools};
use crate::{
    browser,
    language::{number, t},
    state::{Tab, state},
    widgets::keyed,
};

/// Each tab with its element's id and its label.
const TABS: [(Tab, &str, &str); 9] = [
    (Tab::Findings, "tab-findings", "tab.findings"),
    (Tab::Source, "tab-source", "tab.source"),
    (Tab::Tools, "tab-tools", "tab.tools"),
    (Tab::Cost, "tab-cost", "tab.cost"),
    (Tab::Clients, "tab-clients", "tab.clients"),
    (Tab::Changes, "tab-changes", "tab.changes"),
    (Tab::Registry, "tab-registry", "tab.registry"),
    (Tab::Fixes, "tab-fixes", "tab.fixes"),
    (Tab::Approval, "tab-approval", "tab.approval"),
];

fn element_id(tab: Tab) -> &'static str {
    TABS[tab as usize].1
}

/// As it stands in the address.
pub fn tab_name(tab: Tab) -> &'static str {
    element_id(tab).trim_start_matches("tab-")
}

pub fn tab_named(name: &str) -> Option<Tab> {
    TABS.iter().map(|tab| tab.0).find(|&tab| tab_name(tab) == name)
}

pub fn tab_label(tab: Tab) -> &'static str {
    TABS[tab as usize].2
}

fn is_on_offer(tab: Tab, summary: &Summary) -> bool {
    match tab {
        Tab::Findings | Tab::Source => summary.catalog.is_some() || summary.registry.is_some(),
        Tab::Changes => summary.changes.is_some(),
        Tab::Registry => summary.registry.is_some(),
        _ => summary.catalog.is_some(),
    }
}

fn draw(tab: Tab) -> AnyView {
    match tab {
        Tab::Findings => view! { <findings::Findings /> }.into_any(),
        Tab::Source => view! { <super::source::Source /> }.into_any(),
        Tab::Tools => view! { <tools::ToolTable /> }.into_any(),
        Tab::Cost => view! { <cost::ContextCost /> }.into_any(),
        Tab::Clients => view! { <clients::Clients /> }.into_any(),
        Tab::Changes => view! { <changes::Changes /> }.into_any(),
        Tab::Registry => view! { <registry::Registry /> }.into_any(),
        Tab::Fixes => view! { <fixes::Fixes /> }.into_any(),
        Tab::Approval => view! { <approval::Approval /> }.into_any(),
    }
}

#[component]
pub fn Tabs() -> impl IntoView {
    let offered = |summary: &Summary| TABS.iter().map(|tab| tab.0).filter(|tab| is_on_offer(*tab, summary)).collect();
    let offered: Memo<Vec<Tab>> = Memo::new(move |_| state().read(offered));
    let active = Memo::new(move |_| {
        let main = if offered.read().contains(&Tab::Tools) { Tab::Findings } else { Tab::Registry };
        state().tab.get().into_iter().chain([main]).find(|tab| offered.read().contains(tab))
    });
    let on_key = move |event: web_sys::KeyboardEvent| {
        let tabs = offered.get();
        let at = tabs.iter().position(|&tab| Some(tab) == active.get()).unwrap_or_default();
        let next = match event.key().as_str() {
            "ArrowRight" => at + 1,
            "ArrowLeft" => at + tabs.len() - 1,
            "Home" => 0,
            "End" => tabs.len() - 1,
            _ => return,
        };
        event.prevent_default();
        state().tab.set(Some(tabs[next % tabs.len()]));
        browser::focus_soon(format!("#{}", element_id(tabs[next % tabs.len()])));
    };
    let button = move |id: String| {
        let (tab, id, label) = TABS.into_iter().find(|tab| tab.1 == id).unwrap_or(TABS[0]);
        let selected = move || active.get() == Some(tab);
        let tools = || state().read(|summary| summary.catalog.as_ref().map(|catalog| number(catalog.tools)));
        view! {
            <button
                id=id
                role="tab"
                aria-controls="panel"
                aria-selected=move || selected().to_string()
                tabindex=move || if selected() { "0" } else { "-1" }
                on:click=move |_| state().tab.set(Some(tab))
            >
                {t(label)} {(tab == Tab::Tools).then(|| view! { " " <span class="tally">{tools}</span> })}
            </button>
        }
        .into_any()
    };
    let ids = Signal::derive(move || offered.read().iter().map(|tab| element_id(*tab).to_owned()).collect());
    let panel = move || match state().printing.get() {
        true => offered.get().into_iter().filter_map(printed).collect_view().into_any(),
        false => active.get().map(|tab| untrack(|| draw(tab))).into_any(),
    };
    view! {
        <div class="views" hidden=move || active.get().is_none()>
            <div class="tabs" role="tablist" aria-label=t("report") on:keydown=on_key>
                {keyed(ids, Box::new(button))}
            </div>
            <div id="panel" class="panel" role="tabpanel" aria-labelledby=move || active.get().map(element_id)>
                {panel}
            </div>
        </div>
    }
}

/// On paper, the views that a reviewer reads follow each other.
fn printed(tab: Tab) -> Option<AnyView> {
    let heading = || view! { <h2 class="print-heading">{t(tab_label(tab))}</h2> };
    let set_aside = (tab == Tab::Findings).then(|| view! { <findings::SetAside /> });
    matches!(tab, Tab::Findings | Tab::Changes | Tab::Registry)
        .then(|| (heading(), untrack(|| draw(tab)), set_aside).into_any())
}
