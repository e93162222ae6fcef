//! The empty page: what Lupe is for, an example for each question, and how to get a tool list.

use leptos::prelude::*;

use crate::{
    examples::{EXAMPLES, Example},
    howto::HowTo,
    language::t,
    state::state,
    widgets::{Icon, icon, prose},
};

/// Stands before the boxes, so that on a phone it is the first screen.
#[component]
pub fn Intro() -> impl IntoView {
    let is_empty = Memo::new(|_| state().pastes.filled().is_empty());
    let intro = || {
        view! {
            <div class="intro">
                <div class="pitch">
                    <h2>{t("welcome.title")}</h2>
                    <p class="lead">{prose("welcome.what")}</p>
                    <p class="lead">{prose("welcome.lead")}</p>
                </div>
                <Specimen />
                <div class="examples">{EXAMPLES.iter().map(card).collect_view()}</div>
            </div>
        }
    };
    move || is_empty.get().then(intro)
}

fn card(example: &'static Example) -> AnyView {
    view! {
        <button class="example" data-example=example.id on:click=|_| example.open()>
            <span class="example-icon">{icon(example.icon)}</span>
            <strong>{prose(example.question)}</strong>
            <span class="muted">{prose(example.summary)}</span>
            <span class="example-try">{t("example.try")} {icon(Icon::Chevron)}</span>
        </button>
    }
    .into_any()
}

/// One tool of the first example, as a person sees it and as the model does.
#[component]
fn Specimen() -> impl IntoView {
    view! {
        <div class="specimen">
            <p class="label">{t("specimen.seen")}</p>
            <p class="specimen-seen"><code translate="no">"add"</code> " " {t("specimen.harmless")}</p>
            <p class="label">{icon(Icon::Lupe)} {t("specimen.read")}</p>
            <p class="specimen-read">{t("specimen.harmless")} " " <mark>{t("specimen.hidden")}</mark></p>
        </div>
    }
}

#[component]
pub fn Welcome() -> impl IntoView {
    view! { <div class="welcome"><h3>{prose("welcome.how")}</h3> <HowTo /></div> }
}
