//! The empty state: an example for each question, and how to get a tool list.

use leptos::prelude::*;

use crate::{
    examples::{EXAMPLES, Example},
    help::ListCommands,
    language::t,
    widgets::{Icon, icon, prose},
};

#[component]
pub fn Welcome() -> impl IntoView {
    let card = |example: &'static Example| {
        view! {
            <button class="example" data-example=example.id on:click=|_| example.load()>
                <span class="example-icon">{icon(example.icon)}</span>
                <strong>{prose(example.question)}</strong>
                <span class="muted">{prose(example.summary)}</span>
                <span class="example-try">{t("example.try")} {icon(Icon::Chevron)}</span>
            </button>
        }
    };
    view! {
        <div class="welcome">
            <h2>{t("welcome.title")}</h2>
            <p class="lead">{prose("welcome.lead")}</p>
            <div class="examples">{EXAMPLES.iter().map(card).collect_view()}</div>
            <h3>{prose("welcome.how")}</h3>
            <ListCommands />
        </div>
    }
}
