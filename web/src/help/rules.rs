//! Every rule, with its reason and an example.

use leptos::prelude::*;
use lupe_wire::view::{
    ask,
    help::{Chapter, RuleEntry},
};

use crate::{
    engine,
    language::t,
    widgets::{rich, severity_badge},
};

#[component]
pub fn Rules() -> impl IntoView {
    let categories = engine::answer(ask::Rules);
    let category = |category: &Chapter| {
        view! {
            <h4>{category.name.clone()}</h4> {category.rules.iter().map(entry).collect_view()}
        }
    };
    move || {
        request_animation_frame(super::reveal);
        match &*categories.read() {
            Some(all) => all.iter().map(category).collect_view().into_any(),
            None => view! { <p class="muted">{t("status.loading")}</p> }.into_any(),
        }
    }
}

fn entry(entry: &RuleEntry) -> AnyView {
    view! {
        <div class="rule-entry" id=format!("help-{}", entry.rule) tabindex="-1">
            <div class="card-head"><h5>{rich(&entry.name)}</h5> {severity_badge(entry.severity)}</div>
            <p class="rule-id" translate="no">{entry.rule.clone()}</p>
            <p>{rich(&entry.why)}</p>
            <p><span class="muted">{t("rules.example")}</span> " " {rich(&entry.example)}</p>
        </div>
    }
    .into_any()
}
