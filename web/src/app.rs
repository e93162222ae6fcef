//! Puts the page together.

use leptos::prelude::*;

use crate::{
    address,
    browser::focus,
    frame::{Footer, Masthead, Toasts},
    help::Help,
    inputs::{DropAnywhere, Inputs},
    language::{self, t},
    report::{Intro, Report},
    state, work,
};

#[component]
pub fn App() -> impl IntoView {
    state::install();
    state::audits::start();
    work::keep();
    address::follow();
    focus::keep_within("#report");
    Effect::new(|| {
        if let Some(root) = document().document_element() {
            let _ = root.set_attribute("lang", language::current().tag());
        }
    });
    // Following the link would replace the address of the view on show.
    let skip = |event: web_sys::MouseEvent| {
        event.prevent_default();
        focus::go_to("#report");
    };
    view! {
        <a class="skip" href="#report" on:click=skip>{t("skip")}</a>
        <Masthead />
        <main class="workspace">
            <Intro />
            <Inputs />
            <Report />
        </main>
        <Footer />
        <Help />
        <DropAnywhere />
        <Toasts />
    }
}
