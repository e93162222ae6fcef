//! Hands the open findings on as a checklist, with remedies for the SDK that the user chose.

use leptos::prelude::*;
use lupe_wire::view::{ask, findings::Sdk};

use crate::{
    engine, hand_over,
    language::t,
    screen,
    widgets::{Icon, action, icon},
};

pub fn chosen_sdk() -> RwSignal<Sdk> {
    screen::kept("sdk")
}

pub fn sdk_switch() -> AnyView {
    let chosen = chosen_sdk();
    let option = |sdk: Sdk| {
        let is_chosen = move || (chosen.get() == sdk).to_string();
        view! { <button aria-pressed=is_chosen on:click=move |_| chosen.set(sdk)>{sdk.name()}</button> }
    };
    view! { <span class="segmented" role="group" aria-label=t("checklist.sdk")>{Sdk::ALL.map(option)}</span> }
        .into_any()
}

fn with_checklist(hand_over: fn(&str)) {
    engine::ask(ask::Checklist(chosen_sdk().get_untracked()), move |text| text.iter().for_each(|text| hand_over(text)));
}

pub fn copy_checklist() {
    with_checklist(hand_over::copy);
}

#[component]
pub fn Checklist() -> impl IntoView {
    let save = || with_checklist(|text| hand_over::download("lupe-checklist.md", text));
    view! {
        <div class="checklist" role="group" aria-labelledby="checklist-title">
            {icon(Icon::Tasks)}
            <p class="grow">
                <strong id="checklist-title" class="block">{t("checklist.title")}</strong>
                <span class="muted">{t("checklist.purpose")}</span>
            </p>
            <div class="actions">
                {sdk_switch()}
                <span class="actions acts">
                    {action(Some(Icon::Copy), "checklist.copy", copy_checklist)}
                    {action(Some(Icon::Download), "checklist.save", save)}
                </span>
            </div>
        </div>
    }
}
