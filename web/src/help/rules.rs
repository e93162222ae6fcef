//! Every rule, with its reason, an example and its limits.

use leptos::prelude::*;
use lupe_wire::view::{
    ask,
    help::{Chapter, RuleEntry},
};

use super::entry;
use crate::{
    engine,
    language::{counted, t},
    widgets::{rich, severity_badge},
};

/// The rules in which every word of `search` occurs.
#[component]
pub fn Rules(search: Signal<String>) -> impl IntoView {
    let all = engine::answer(ask::Rules);
    let chapters = Memo::new(move |_| Some(matching(all.get()?, &search.read())));
    let is_searching = move || !search.read().trim().is_empty();
    let chapter = move |chapter: &Chapter| {
        view! {
            <h4>{chapter.name.clone()}</h4>
            <p class="muted chapter-limit">{rich(&chapter.limit)}</p>
            {chapter.rules.iter().map(rule).collect_view()}
        }
    };
    let found = move || {
        let count = chapters.read().as_ref()?.iter().map(|chapter| chapter.rules.len() as u32).sum::<u32>();
        is_searching().then(|| counted("rules.found", count))
    };
    // Only for the first answer: later ones come while the user types in the search field.
    let has_arrived = Memo::new(move |_| chapters.read().is_some());
    Effect::new(move || {
        if has_arrived.get() && !untrack(is_searching) {
            request_animation_frame(entry::reveal);
        }
    });
    let list = move || match &*chapters.read() {
        Some(all) => all.iter().map(chapter).collect_view().into_any(),
        None => view! { <p class="muted">{t("status.loading")}</p> }.into_any(),
    };
    view! { <p class="muted" role="status">{found}</p> {list} }
}

fn matching(mut chapters: Vec<Chapter>, search: &str) -> Vec<Chapter> {
    let search = search.to_lowercase();
    for Chapter { name: chapter, rules, .. } in &mut chapters {
        rules.retain(|RuleEntry { rule, name, why, example, limit, .. }| {
            let limit = limit.clone().unwrap_or_default();
            let text = format!("{chapter} {rule} {name} {why} {example} {limit}").to_lowercase();
            search.split_whitespace().all(|word| text.contains(word))
        });
    }
    chapters.retain(|chapter| !chapter.rules.is_empty());
    chapters
}

fn rule(entry: &RuleEntry) -> AnyView {
    let rule = entry.rule.clone();
    let fact = |label, text| view! { <p><span class="label">{t(label)}</span> " " {rich(text)}</p> };
    view! {
        <div class="rule-entry" id=format!("help-{}", entry.rule) tabindex="-1">
            <div class="card-head"><h5>{rich(&entry.name)}</h5> {severity_badge(entry.severity)}</div>
            <button class="link rule-id" translate="no" on:click=move |_| entry::open(&rule)>
                {entry.rule.clone()}
            </button>
            <p>{rich(&entry.why)}</p>
            {fact("rules.example", &entry.example)}
            {entry.limit.as_ref().map(|limit| fact("rules.limit", limit))}
        </div>
    }
    .into_any()
}
