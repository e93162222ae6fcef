//! One input: its box, its buttons and what was made of it.

use leptos::{html, prelude::*};
use lupe_wire::{Input, view::Jump};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, HtmlInputElement, HtmlTextAreaElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::{
    anywhere,
    filling::{self, Texts},
    naming::describe,
    reading::Reading,
    source_view::SourceView,
};
use crate::{
    browser::{self, files},
    language::t,
    state::state,
    widgets::{Icon, icon, prose},
};

#[component]
pub fn PasteBox(input: Input) -> impl IntoView {
    let (id, label, placeholder) = describe(input);
    let (label_id, reading_id, selector) = (format!("{id}-label"), format!("{id}-reading"), format!("#{id}"));
    let area = NodeRef::<html::Textarea>::new();
    let paste = move || state().pastes.get(input);
    let apart = Memo::new(move |_| filling::is_apart(input));
    let dragging = RwSignal::new(false);

    Effect::new(move || {
        let text = paste().and_then(|paste| paste.text).unwrap_or_else(|| "".into());
        if let Some(area) = area.get().map(JsCast::unchecked_into::<Texts>).filter(|area| area.value() != text) {
            area.set_value(&text);
        }
    });
    Effect::new(move || {
        if let Some((jump, area)) = state().jump.get().filter(|jump| jump.input == input).zip(area.get()) {
            show_place(&area, jump);
        }
    });

    let on_drop = move |event: DragEvent| {
        dragging.set(false);
        filling::load(input, event.data_transfer().and_then(|transfer| transfer.files()), &event);
    };
    let on_pick = move |event| {
        let picker = event_target::<HtmlInputElement>(&event);
        filling::load(input, picker.files(), &event);
        picker.set_value("");
    };
    // Browsers differ in where they send a paste that nothing editable has the focus for.
    let whole = NodeRef::<html::Div>::new();
    let beside_area = window_event_listener(leptos::ev::paste, move |event| {
        let focus = document().active_element().filter(|focus| !focus.has_type::<HtmlTextAreaElement>());
        if whole.get_untracked().is_some_and(|whole| whole.contains(focus.as_deref())) {
            anywhere::replace_from_clipboard(input, event.unchecked_ref());
        }
    });
    on_cleanup(|| beside_area.remove());
    let clear = move |_| {
        state().pastes.replace(vec![(input, None)]);
        browser::focus_soon(selector.clone());
    };
    view! {
        <div
            class="paste-box"
            node_ref=whole
            class:apart=apart
            class:filled=move || paste().is_some()
            class:dragging=dragging
            data-input=id.clone()
            role="group"
            tabindex="-1"
            aria-labelledby=label_id.clone()
            on:dragover=move |event| dragging.set(files::are_dragged(&event))
            on:dragleave=move |_| dragging.set(false)
            on:drop=on_drop
        >
            <div class="box-head">
                <label id=label_id.clone() for=id.clone()>{prose(label)}</label>
                <span class="file-name" translate="no">{move || paste().and_then(|paste| paste.file_name)}</span>
                <button class="link" hidden=move || paste().is_none() on:click=clear>{t("box.clear")}</button>
                <label class="link picker">
                    {icon(Icon::File)} {t("box.pick")} <input type="file" multiple=filling::takes_several(input) on:change=on_pick />
                </label>
            </div>
            {move || apart.get().then(|| view! { <SourceView input /> })}
            <textarea
                id=id.clone()
                node_ref=area
                spellcheck="false"
                translate="no"
                autocomplete="off"
                autocapitalize="off"
                placeholder=move || t(if apart.get() { "placeholder.apart" } else { placeholder })()
                aria-describedby=reading_id.clone()
                on:input=move |event| filling::on_input(input, &event)
                on:paste=move |event| filling::on_paste(input, event.unchecked_ref())
                on:beforeinput=move |event| filling::on_before_input(input, &event)
            />
            <div id=reading_id class="reading" aria-live="polite"><Reading input /></div>
        </div>
    }
}

fn show_place(area: &HtmlTextAreaElement, jump: Jump) {
    if let Ok(Some(details)) = area.closest("details") {
        let _ = details.set_attribute("open", "");
    }
    let text = area.value();
    let before = text.split_inclusive('\n').take(jump.at.line as usize - 1);
    let start = before.map(|line| line.encode_utf16().count() as u32).sum::<u32>() + jump.at.column - 1;
    // Browsers scroll to the caret when a box gains the focus, but not to a selection.
    let _ = area.blur().and(area.set_selection_range(start, start)).and(area.focus());
    let _ = area.set_selection_range(start, start + jump.length);
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    area.parent_element().iter().for_each(|whole| whole.scroll_into_view_with_scroll_into_view_options(&options));
}
