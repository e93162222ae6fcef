//! Findings, folded by rule.

mod card;
mod checklist;
mod deciding;
mod row;

pub use card::{Setting, address, card};
use checklist::Checklist;
pub use checklist::copy_checklist;
use leptos::prelude::*;
use lupe_wire::{
    Category, Severity,
    view::{
        ask,
        findings::{Filter, RuleRow},
    },
};
pub use row::rule_list;

use crate::{
    engine,
    language::{counted, t},
    state::state,
    widgets::{Fold, Tone, action, checkbox, heading, note, select, severity_label, text_field},
};

#[component]
pub fn Findings() -> impl IntoView {
    let filter = state().filter;
    let is_filtered = Memo::new(move |_| filter.get() != Filter::default());
    let filtered = engine::answer(move || ask::RuleRows(filter.get()));
    let rows = Memo::new(move |_| match filtered.get().flatten().filter(|_| is_filtered.get()) {
        Some(rows) => rows,
        None => state().read(|summary| summary.rows.clone()),
    });
    // Whoever filters wants to see what passes, so notes are only folded away in the whole list.
    let part = move |notes: bool| {
        let is_folded = move |row: &RuleRow| row.severity == Severity::Info && !is_filtered.get();
        Signal::derive(move || rows.read().iter().filter(|row| is_folded(row) == notes).cloned().collect::<Vec<_>>())
    };
    let (main, notes) = (part(false), part(true));
    let has_notes = Memo::new(move |_| !notes.read().is_empty());
    let notes_fold = move || {
        let count = move || counted("count.notes", notes.read().iter().map(|row| row.count).sum::<u32>());
        let head = view! { <span class="row-title">{count}</span> <span class="muted">{t("findings.advice")}</span> };
        view! {
            <div class="notes">
                <Fold key="notes".into() head=head.into_any()>{rule_list(notes, filter.into())}</Fold>
            </div>
        }
    };
    let nothing = move || {
        let reset = action(None, "findings.reset", move || filter.set(Filter::default()));
        main.read().is_empty().then(|| match is_filtered.get() {
            true => note(Tone::Unknown, view! { <p class="actions">{t("findings.no-match")} {reset}</p> }.into_any()),
            false => note(Tone::Good, t("findings.none").into_any()),
        })
    };
    let has_open = Memo::new(|_| state().read(|summary| !summary.rows.is_empty()));
    view! {
        <Filters />
        {nothing}
        {rule_list(main, filter.into())}
        {move || has_notes.get().then(notes_fold)}
        {move || has_open.get().then(|| view! { <Checklist /> })}
    }
}

/// What was accepted or switched off, for the printed report.
#[component]
pub fn SetAside() -> impl IntoView {
    let filter = || Filter { set_aside: true, ..Filter::default() };
    let answer = engine::answer(move || ask::RuleRows(filter()));
    let rows = Signal::derive(move || answer.get().flatten().unwrap_or_default());
    view! {
        <div hidden=move || rows.read().is_empty()>
            {heading("findings.set-aside")} {rule_list(rows, Signal::derive(filter))}
        </div>
    }
}

#[component]
fn Filters() -> impl IntoView {
    let filter = state().filter;
    let any = |label| (String::new(), t(label)());
    let severities = Signal::derive(move || {
        let each = Severity::ALL.map(|severity| (severity.name().to_owned(), t(severity_label(severity))()));
        [any("findings.any-severity")].into_iter().chain(each).collect()
    });
    let severity = Signal::derive(move || filter.read().severity.map_or("", Severity::name).to_owned());
    let set_severity =
        move |name: String| filter.write().severity = Severity::ALL.into_iter().find(|s| s.name() == name);

    let present = Memo::new(|_| state().read(|summary| summary.categories.clone()));
    Effect::new(move || {
        let chosen = filter.get_untracked().category;
        if present.read().iter().all(|(id, _)| Some(id) != chosen.as_ref()) && chosen.is_some() {
            filter.write().category = None;
        }
    });
    let named = move || present.get().into_iter().map(|(category, label)| (category.name().to_owned(), label));
    let categories = Signal::derive(move || [any("findings.any-category")].into_iter().chain(named()).collect());
    let category = Signal::derive(move || filter.read().category.map_or("", Category::name).to_owned());
    let set_category =
        move |name: String| filter.write().category = Category::ALL.into_iter().find(|c| c.name() == name);

    let tool = Signal::derive(move || filter.read().tool.clone());
    let set_aside = Signal::derive(move || filter.read().set_aside);
    let none_set_aside = move || state().read(|summary| summary.set_aside) == 0 && !set_aside.get();
    let only_new = Signal::derive(move || filter.read().only_new);
    let has_new = Memo::new(|_| state().read(|summary| summary.rows.iter().any(|row| row.new > 0)));
    Effect::new(move || {
        if !has_new.get() && only_new.get() {
            filter.write().only_new = false;
        }
    });
    let show_new = Callback::new(move |on| filter.write().only_new = on);
    let show_set_aside = Callback::new(move |on| filter.write().set_aside = on);
    view! {
        <div class="fields filters">
            {text_field("search", "findings.tool", tool, Callback::new(move |tool| filter.write().tool = tool))}
            {select("findings.severity", severities, severity, Callback::new(set_severity))}
            {select("findings.category", categories, category, Callback::new(set_category))}
            <span hidden=move || !has_new.get()>
                {checkbox(t("progress.only-new").into_any(), only_new, show_new)}
            </span>
            <span hidden=none_set_aside>
                {checkbox(t("findings.set-aside").into_any(), set_aside, show_set_aside)}
            </span>
        </div>
    }
}
