//! What the user can decide about findings: to accept one with a reason, or to switch its rule off.

use leptos::prelude::*;
use lupe_wire::view::{Acceptance, Move, Rich};

use crate::{
    browser,
    language::t,
    screen,
    state::state,
    toast,
    widgets::{Icon, action, icon, rich, text_field},
};

fn accept(acceptance: Acceptance) {
    state().act(Move::Accept(acceptance));
}

fn withdraw(acceptance: &Acceptance) {
    state().act(Move::Withdraw(acceptance.digest.clone()));
}

pub fn rule_switch(rule: String, is_off: Signal<bool>) -> AnyView {
    let switch = move |_| {
        let off = !is_off.get();
        state().act(Move::Switch { rule: rule.clone(), off });
        toast::tell(if off { "findings.rule-off" } else { "findings.rule-on" });
    };
    let label = move || t(if is_off.get() { "findings.switch-on" } else { "findings.switch-off" })();
    view! { <button class="link acts" on:click=switch>{label}</button> }.into_any()
}

/// The reason as far as it is typed. None while the form is closed.
fn draft(acceptance: &Acceptance) -> RwSignal<Option<String>> {
    screen::kept(format!("accept {}", acceptance.digest))
}

fn focus_reason(acceptance: &Acceptance) {
    browser::focus_soon(format!("[data-accepts=\"{}\"] input", acceptance.digest));
}

pub fn accept_button(acceptance: Acceptance) -> AnyView {
    let draft = draft(&acceptance);
    let ask = move |_| {
        draft.write().get_or_insert_default();
        focus_reason(&acceptance);
    };
    view! { <button class="link acts" on:click=ask>{t("accept.ask")}</button> }.into_any()
}

pub fn accept_form(acceptance: Acceptance) -> AnyView {
    let (draft, acceptance) = (draft(&acceptance), StoredValue::new(acceptance));
    let is_open = Memo::new(move |_| draft.read().is_some());
    let reason = Signal::derive(move || draft.get().unwrap_or_default());
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let accepted = Acceptance { reason: reason.get().trim().to_owned(), ..acceptance.get_value() };
        if accepted.reason.is_empty() {
            toast::tell("accept.reason-needed");
            return focus_reason(&accepted);
        }
        accept(accepted.clone());
        draft.set(None);
        toast::offer_undo("accept.done", move || withdraw(&accepted));
    };
    let form = move || {
        view! {
            <form class="fields accept" data-accepts=acceptance.get_value().digest on:submit=submit>
                {text_field("text", "accept.reason", reason, Callback::new(move |text| draft.set(Some(text))))}
                <button class="button small primary acts">{t("accept.confirm")}</button>
                {action(None, "cancel", move || draft.set(None))}
            </form>
        }
    };
    (move || is_open.get().then(form)).into_any()
}

pub fn accepted(acceptance: Acceptance, reason: &Rich) -> AnyView {
    view! {
        <p class="accepted">
            {icon(Icon::Check)} <span class="grow"><strong>{t("accept.accepted")}</strong> " " {rich(reason)}</span>
            <span class="acts">{action(None, "accept.withdraw", move || withdraw(&acceptance))}</span>
        </p>
    }
    .into_any()
}
