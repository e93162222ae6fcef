//! The source view: the input formatted, with every open finding marked where it stands.

mod code;
mod scrolling;

use leptos::prelude::*;
use lupe_wire::{
    Input, Severity,
    view::{
        Message, ask,
        formatted::{Layout, Outline, Selected, Selection},
    },
};
use wasm_bindgen::JsCast;

use super::{
    bookmark::{Bookmark, bookmark},
    findings::{Setting, address, card},
};
use crate::{
    engine, help,
    language::{say, t},
    widgets::{Icon, Tone, checkbox, icon, note, rich, severity_badge},
};

#[component]
pub fn Source() -> impl IntoView {
    let (bookmark, frame) = (bookmark(), scrolling::Frame::new());
    let layout = Memo::new(move |_| Layout {
        input: bookmark.read().input.unwrap_or(Input::Tools),
        columns: frame.columns(),
        with_suggestions: !bookmark.read().without_suggestions,
    });
    let answer = engine::answer(move || ask::FormattedOutline(layout.get()));
    let outline = Memo::new(move |_| answer.get().flatten());
    let marks = Memo::new(move |_| outline.read().as_ref().map_or(0, |outline| outline.marks));
    Effect::new(move || outline.read().iter().for_each(|outline| frame.set_rows(outline.rows)));

    let answer = engine::answer(move || ask::FormattedFinding(layout.get(), bookmark.get().selection));
    let selected = Memo::new(move |_| answer.get().flatten());
    let number = Memo::new(move |_| selected.read().as_ref().map(|selected| selected.mark.number));
    Effect::new(move || {
        if let Some(Some(Selected { mark, row, .. })) = *answer.read()
            && !bookmark.read_untracked().reached
        {
            // By its number, the selection passes to the next finding when this one is accepted or fixed.
            bookmark.update(|now| (now.selection, now.reached) = (Selection::Number(mark.number), true));
            frame.bring_into_view(row);
        }
    });
    let select = move |number| bookmark.update(|now| (now.selection, now.reached) = (Selection::Number(number), false));
    let step = move |forward: bool| {
        // The bookmark is ahead of the answer while a key is held down.
        let from = match bookmark.get().selection {
            Selection::Number(number) => Some(number),
            _ => number.get(),
        };
        if let Some((from, last)) = from.zip(marks.get().checked_sub(1)) {
            select((from.min(last) + if forward { 1 } else { last }) % (last + 1));
        }
    };
    let on_key = move |event: web_sys::KeyboardEvent| {
        let is_typing = event.target().is_some_and(|target| target.has_type::<web_sys::HtmlInputElement>());
        match event.key().as_str() {
            _ if is_typing || event.ctrl_key() || event.meta_key() || event.alt_key() => {}
            "n" => step(true),
            "p" => step(false),
            _ => {}
        }
    };
    let stepper = move |forward: bool, label, key| {
        view! {
            <button
                class="button small step"
                class:back=!forward
                aria-keyshortcuts=key
                aria-disabled=move || (marks.get() == 0).to_string()
                title=move || format!("{} ({key})", t(label)())
                on:click=move |_| step(forward)
            >
                {icon(Icon::Chevron)} <span>{t(label)}</span>
            </button>
        }
    };
    let position = move || {
        let position = Message::new("source.position").arg("number", number.get().map_or(0, |number| number + 1));
        say(position.arg("count", marks.get()))
    };
    let show_suggestions = Callback::new(move |on: bool| {
        let stays = selected.get().filter(|selected| on || selected.mark.severity != Severity::Info);
        let selection = stays.and_then(|selected| selected.card).map(|card| Selection::Finding(card.id));
        let (selection, input) = (selection.unwrap_or_default(), bookmark.get().input);
        bookmark.set(Bookmark { input, without_suggestions: !on, selection, reached: false });
    });
    let with_suggestions = Signal::derive(move || layout.read().with_suggestions);
    let here = engine::answer(move || ask::FormattedAddress(layout.get(), frame.top_row()));
    view! {
        <div id="source" class="source-view" tabindex="-1" on:keydown=on_key>
            <div class="fields source-bar">
                {inputs(outline)}
                {checkbox(t("source.suggestions").into_any(), with_suggestions, show_suggestions)}
                <span class="position" aria-live="polite">{position}</span>
                <span class="actions">{stepper(false, "source.previous", "p")} {stepper(true, "source.next", "n")}</span>
            </div>
            <div class="code-pane">
                <p class="code-head">{move || here.get().flatten().map(|steps| address(&steps))}</p>
                {code::code(frame, layout, outline, number, Callback::new(select))}
            </div>
            <div class="source-finding" on:submit=move |_| bookmark.write_untracked().reached = false>
                {detail(selected, marks)}
            </div>
        </div>
    }
}

/// Chooses between the inputs, where there are several.
fn inputs(outline: Memo<Option<Outline>>) -> AnyView {
    let bookmark = bookmark();
    let all = Memo::new(move |_| outline.read().as_ref().map(|outline| outline.inputs.clone()).unwrap_or_default());
    let option = move |(input, name): (Input, String)| {
        let is_shown = move || outline.read().as_ref().is_some_and(|outline| outline.input == input).to_string();
        let show = move |_| {
            bookmark.update(|now| (now.input, now.selection, now.reached) = (Some(input), Selection::Gravest, false));
        };
        view! { <button aria-pressed=is_shown on:click=show>{name}</button> }
    };
    view! {
        <span class="segmented" role="group" aria-label=t("source.input") hidden=move || all.read().len() < 2>
            {move || all.get().into_iter().map(option).collect_view()}
        </span>
    }
    .into_any()
}

fn detail(selected: Memo<Option<Selected>>, marks: Memo<u32>) -> AnyView {
    let head = |selected: Selected| {
        view! {
            <p class="source-rule" data-tone=Tone::from(selected.mark.severity).name()>
                {severity_badge(selected.mark.severity)}
                <button class="link" title=t("findings.about") on:click=move |_| help::open(&selected.rule)>
                    <span>{rich(&selected.rule_name)}</span>
                </button>
            </p>
            {selected.card.is_none().then(|| view! { <p class="muted finding-body">{t("source.only-counted")}</p> })}
        }
    };
    let shown = Signal::derive(move || selected.get().and_then(|selected| selected.card));
    view! {
        {move || (marks.get() == 0).then(|| note(Tone::Unknown, t("source.nothing").into_any()))}
        <div class="finding" hidden=move || selected.read().is_none()>
            {move || selected.get().map(head)} {card(shown, Signal::stored(Setting::Source))}
        </div>
    }
    .into_any()
}
