//! On paper only: the date, the decisions and the rules that are off.

use leptos::prelude::*;
use lupe_wire::view::{ask, overview::Line};

use crate::{browser, engine, widgets::rich};

/// It is in the document even while nobody prints, since the browser's own Print gives no time to ask for it.
#[component]
pub fn Record() -> impl IntoView {
    let answer = engine::answer(|| ask::Printed(browser::today()));
    let lines = Memo::new(move |_| answer.get().unwrap_or_default());
    let line = |line: &Line| match line {
        Line::Server(text) => view! { <h2 class="print-heading">{rich(text)}</h2> }.into_any(),
        Line::Heading(text) => view! { <h3 class="heading">{rich(text)}</h3> }.into_any(),
        Line::Text(text) => view! { <p>{rich(text)}</p> }.into_any(),
        Line::Item(text) => view! { <p class="record-item">{rich(text)}</p> }.into_any(),
    };
    view! { <div class="record">{move || lines.read().iter().map(line).collect_view()}</div> }
}
