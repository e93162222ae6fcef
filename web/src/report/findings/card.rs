//! One finding.

use leptos::prelude::*;
use lupe_wire::view::{
    Acceptance, Rich,
    findings::{self, ExhibitCard},
};

use crate::{
    browser,
    language::t,
    state::state,
    widgets::{action, code_to_copy, excerpt, jump_button, rich, text_field},
};

#[component]
pub fn FindingCard(card: findings::FindingCard, with_remedy: bool) -> impl IntoView {
    let acceptance = StoredValue::new(card.acceptance);
    let asking = RwSignal::new(false);
    let ask = move |_| {
        asking.set(true);
        browser::focus_soon(format!("#accept-{} input", acceptance.read_value().digest));
    };
    let withdraw =
        move || state().triage(|triage| triage.accepted.retain(|a| a.digest != acceptance.read_value().digest));
    let decision = match &card.accepted {
        Some(reason) => view! {
            <p class="actions">
                <span><strong>{t("accept.accepted")}</strong> " " {rich(reason)}</span>
                {action(None, "accept.withdraw", withdraw)}
            </p>
        }
        .into_any(),
        None => (move || asking.get().then(|| view! { <AcceptForm acceptance asking /> })).into_any(),
    };
    view! {
        <li class="card">
            <div class="card-head">
                <p>{rich(&card.fact)}</p>
                <span class="actions">
                    {jump_button(card.jump)}
                    <button class="link" hidden=card.accepted.is_some() on:click=ask>{t("accept.ask")}</button>
                </span>
            </div>
            <p class="pointer" translate="no">
                {card.tool.as_ref().map(|tool| view! { <strong>{rich(tool)}</strong> })} {rich(&card.pointer)}
            </p>
            {excerpt(&card.excerpt)}
            {card.exhibits.iter().map(exhibit).collect_view()}
            {with_remedy.then(|| remedy(&card.remedy))}
            {decision}
        </li>
    }
}

pub fn remedy(text: &Rich) -> AnyView {
    view! { <p class="remedy"><strong>{t("findings.remedy")}</strong> " " {rich(text)}</p> }.into_any()
}

fn exhibit(exhibit: &ExhibitCard) -> AnyView {
    match &exhibit.to_copy {
        Some(text) => code_to_copy(rich(&exhibit.label), rich(&exhibit.body), Signal::stored(text.clone())),
        None => view! {
            <p class="exhibit-label"><span>{rich(&exhibit.label)}</span> {exhibit.jump.map(jump_button)}</p>
            {excerpt(&exhibit.body)}
        }
        .into_any(),
    }
}

#[component]
fn AcceptForm(acceptance: StoredValue<Acceptance>, asking: RwSignal<bool>) -> impl IntoView {
    let reason = RwSignal::new(String::new());
    let id = format!("accept-{}", acceptance.read_value().digest);
    let field = format!("#{id} input");
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let reason = reason.get().trim().to_owned();
        if reason.is_empty() {
            state().tell("accept.reason-needed");
            return browser::focus_soon(field.clone());
        }
        state().triage(|triage| triage.accepted.push(Acceptance { reason, ..acceptance.get_value() }));
        state().tell("accept.done");
        browser::focus_soon("#tab-findings".into());
    };
    view! {
        <form id=id class="fields" on:submit=submit>
            {text_field("text", "accept.reason", reason.into(), Callback::new(move |text| reason.set(text)))}
            <button class="button small primary">{t("accept.confirm")}</button>
            {action(None, "cancel", move || asking.set(false))}
        </form>
    }
}
