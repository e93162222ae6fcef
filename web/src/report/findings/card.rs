//! One finding.

use leptos::prelude::*;
use lupe_wire::view::{
    Rich,
    findings::{ExhibitCard, FindingCard},
};

use super::deciding;
use crate::{
    language::t,
    report::bookmark::show_in_source,
    widgets::{Icon, code_to_copy, excerpt, icon, rich, show_in_paste},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    /// In its rule's row.
    Row,
    /// The same, where the row gives one remedy for all its findings.
    RowWithRemedy,
    /// Beside the source, which makes the excerpt needless.
    Source,
}

/// The form for a reason is drawn apart from the rest, so that it keeps its caret when an edit moves the finding.
pub fn card(shown: Signal<Option<FindingCard>>, setting: Signal<Setting>) -> AnyView {
    let decided =
        Memo::new(move |_| shown.read().as_ref().map(|card| (card.acceptance.clone(), card.accepted.clone())));
    let accept_button = move || {
        decided.get().filter(|(_, reason)| reason.is_none()).map(|(acceptance, _)| deciding::accept_button(acceptance))
    };
    let decision = move || {
        decided.get().map(|(acceptance, reason)| match reason {
            Some(reason) => deciding::accepted(acceptance, &reason),
            None => untrack(|| deciding::accept_form(acceptance)),
        })
    };
    let part =
        move |draw: fn(&FindingCard, Setting) -> AnyView| move || Some(draw(shown.read().as_ref()?, setting.get()));
    view! {
        <div class="finding-head" hidden=move || decided.read().is_none()>
            <span>{part(place)} {part(new_tag)}</span>
            <span class="actions">{part(|card, _| show_in_paste(card.jump))} {accept_button}</span>
        </div>
        <div class="finding-body" hidden=move || decided.read().is_none()>{part(statement)} {decision}</div>
    }
    .into_any()
}

fn place(card: &FindingCard, setting: Setting) -> AnyView {
    if !card.is_open || setting == Setting::Source {
        return view! { <span class="place">{address(&card.address)}</span> }.into_any();
    }
    let (input, id) = (card.input, card.id.clone());
    view! {
        <button class="place" title=t("findings.in-source") on:click=move |_| show_in_source(input, id.clone())>
            {icon(Icon::Code)} {address(&card.address)}
        </button>
    }
    .into_any()
}

fn new_tag(card: &FindingCard, _: Setting) -> AnyView {
    card.is_new.then(|| view! { <span class="tag new">{t("progress.tag")}</span> }).into_any()
}

fn statement(card: &FindingCard, setting: Setting) -> AnyView {
    view! {
        <p class="fact">{rich(&card.fact)}</p>
        {(setting != Setting::Source || card.has_halves).then(|| excerpt(&card.excerpt))}
        {card.exhibits.iter().map(exhibit).collect_view()}
        {card.has_halves.then(legend)}
        {(setting != Setting::RowWithRemedy).then(|| remedy(&card.remedy))}
    }
    .into_any()
}

pub fn address(steps: &[Rich]) -> AnyView {
    let step = |step: &Rich| view! { <span>{rich(step)}</span> " " };
    view! { <span class="address">{steps.iter().map(step).collect_view()}</span> }.into_any()
}

fn legend() -> AnyView {
    view! {
        <p class="halves">
            <span data-half="1">{t("findings.reads")}</span> <span data-half="2">{t("findings.sends")}</span>
        </p>
    }
    .into_any()
}

pub fn remedy(text: &Rich) -> AnyView {
    view! { <p class="advice"><strong>{t("findings.remedy")}</strong> " " {rich(text)}</p> }.into_any()
}

fn exhibit(exhibit: &ExhibitCard) -> AnyView {
    match &exhibit.to_copy {
        Some(text) => code_to_copy(rich(&exhibit.label), rich(&exhibit.body), Signal::stored(text.clone())),
        None => view! {
            <p class="exhibit-label"><span>{rich(&exhibit.label)}</span> {exhibit.jump.map(show_in_paste)}</p>
            {excerpt(&exhibit.body)}
        }
        .into_any(),
    }
}
