//! Buttons and fields.

use leptos::prelude::*;
use lupe_wire::view::{Jump, Message};

use super::{Icon, icon};
use crate::{
    hand_over,
    language::{say, t},
    state::state,
};

pub fn action(symbol: Option<Icon>, label: &'static str, act: impl Fn() + 'static) -> AnyView {
    fn button(symbol: Option<Icon>, label: &'static str, act: Box<dyn Fn()>) -> AnyView {
        view! {
            <button type="button" class="button small" on:click=move |_| act()>{symbol.map(icon)} {t(label)}</button>
        }
        .into_any()
    }
    button(symbol, label, Box::new(act))
}

/// "Line 5:22", which shows that place in the paste.
pub fn jump_button(jump: Jump) -> AnyView {
    let label = Message::new("jump.place").arg("line", jump.at.line.to_string());
    let label = label.arg("column", jump.at.column.to_string());
    jump_link(jump, Signal::derive(move || say(label.clone())).into_any())
}

/// The same for a place that is named already. In a minified paste, its line and column would say nothing.
pub fn show_in_paste(jump: Jump) -> AnyView {
    jump_link(jump, t("findings.in-paste").into_any())
}

pub fn jump_link(jump: Jump, label: AnyView) -> AnyView {
    let show = move |_| state().jump.set(Some(jump));
    view! { <button class="link jump" title=t("jump.hint") on:click=show>{label}</button> }.into_any()
}

pub fn code_to_copy(label: AnyView, shown: AnyView, code: Signal<String>) -> AnyView {
    view! {
        <div class="snippet">
            <div class="snippet-head">
                <span>{label}</span> {action(Some(Icon::Copy), "copy", move || hand_over::copy(&code.get()))}
            </div>
            <pre translate="no">{shown}</pre>
        </div>
    }
    .into_any()
}

pub fn checkbox(label: AnyView, checked: Signal<bool>, change: Callback<bool>) -> AnyView {
    view! {
        <label class="tick">
            <input
                type="checkbox"
                prop:checked=checked
                on:change=move |event| change.run(event_target_checked(&event))
            />
            <span>{label}</span>
        </label>
    }
    .into_any()
}

/// A field for one line. Spell-checking is off, since some browsers do it on a server.
pub fn text_field(kind: &'static str, label: &'static str, value: Signal<String>, change: Callback<String>) -> AnyView {
    view! {
        <input
            class="field"
            type=kind
            spellcheck="false"
            autocomplete="off"
            autocapitalize="off"
            translate="no"
            aria-label=t(label)
            placeholder=t(label)
            prop:value=value
            on:input=move |event| change.run(event_target_value(&event))
        />
    }
    .into_any()
}

/// `options` are pairs of value and label.
pub fn select(
    label: &'static str,
    options: Signal<Vec<(String, String)>>,
    chosen: Signal<String>,
    change: Callback<String>,
) -> AnyView {
    let option = move |(value, label): (String, String)| {
        let selected = chosen.get() == value;
        view! { <option value=value prop:selected=selected>{label}</option> }
    };
    view! {
        <select class="field" aria-label=t(label) on:change=move |event| change.run(event_target_value(&event))>
            {move || options.get().into_iter().map(option).collect_view()}
        </select>
    }
    .into_any()
}
