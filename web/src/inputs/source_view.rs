//! Shows a large paste by drawing only the rows in sight.

use leptos::{html, prelude::*};
use lupe_wire::{
    Input,
    view::{Rich, Window, ask},
};

use crate::{engine, language::t, state::state, widgets::rich};

/// As in `view-inputs.css` and `view-source.css`.
const ROW_HEIGHT: f64 = 18.0;
const CHARACTER_WIDTH: f64 = 7.3;
const GUTTER: f64 = 76.0;
const DRAWN_ROWS: u32 = 48;
/// Browsers cap an element's height, so beyond this the scroll bar is scaled.
const TALLEST: f64 = 8_000_000.0;

#[component]
pub fn SourceView(input: Input) -> impl IntoView {
    let frame = NodeRef::<html::Div>::new();
    let (scroll, columns) = (RwSignal::new(0.0), RwSignal::new(48));
    let total = RwSignal::new(1.0);
    let height = move || (total.get() * ROW_HEIGHT).min(TALLEST);
    let first = Memo::new(move |_| (scroll.get() / height() * total.get()) as u32);
    let jump = move || state().jump.get().filter(|jump| jump.input == input);

    let measure = move || {
        if let Some(frame) = frame.get() {
            columns.set(((f64::from(frame.client_width()) - GUTTER) / CHARACTER_WIDTH).max(16.0) as u32);
        }
    };
    Effect::new(measure);
    let resize = window_event_listener(leptos::ev::resize, move |_| measure());
    on_cleanup(|| resize.remove());

    let rows = engine::answer(move || {
        ask::Source(input, columns.get(), Window { offset: first.get(), limit: DRAWN_ROWS }, jump())
    });
    Effect::new(move || rows.read().iter().for_each(|rows| total.set(f64::from(rows.total.max(1)))));
    Effect::new(move || {
        let Some(jump) = jump() else { return };
        engine::ask(ask::SourceRow(input, columns.get_untracked(), jump.at), move |row| {
            if let Some(frame) = frame.try_get_untracked().flatten() {
                frame.set_scroll_top(untrack(|| f64::from(row.saturating_sub(3)) / total.get() * height()) as i32);
                let _ = frame.focus();
            }
        });
    });

    let row = |(line, text): &(Option<u32>, Rich)| {
        view! { <div><span class="line-number">{line.map(|line| line.to_string())}</span>{rich(text)}</div> }
    };
    let top = move || {
        let first = rows.read().as_ref().map_or(0, |rows| rows.first);
        let lowest = height() - f64::from(DRAWN_ROWS) * ROW_HEIGHT;
        format!("{}px", (f64::from(first) / total.get() * height()).min(lowest) as u32)
    };
    view! {
        <div
            class="source"
            node_ref=frame
            tabindex="0"
            role="group"
            translate="no"
            aria-label=t("box.source")
            on:scroll=move |event| scroll.set(f64::from(event_target::<web_sys::Element>(&event).scroll_top()))
        >
            <div style:height=move || format!("{}px", height() as u32) style:padding-top=top>
                {move || rows.read().as_ref().map(|rows| rows.rows.iter().map(row).collect_view())}
            </div>
        </div>
    }
}
