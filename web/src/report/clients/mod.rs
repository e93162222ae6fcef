//! A card for each client, on which the user also says whether they use it.

mod choice;
mod grid;

use choice::choose;
pub use choice::recall_choice;
use grid::ClientGrid;
use leptos::prelude::*;
use lupe_wire::view::{
    Message, ask,
    clients::{self, Card, Cause, ClientGroup, Support},
};

use super::{directories::directories, spots::spots};
use crate::{
    engine,
    language::{counted, say, t},
    state::{set_member, state},
    widgets::{Fold, Tone, action, badge, checkbox, heading, keyed, note, rich, server_name_field},
};

type Overview = Memo<Option<clients::Clients>>;

const GROUPS: [(ClientGroup, &str); 4] = [
    (ClientGroup::App, "clients.apps"),
    (ClientGroup::Api, "clients.apis"),
    (ClientGroup::Sdk, "clients.sdks"),
    (ClientGroup::Other, "clients.others"),
];

#[component]
pub fn Clients() -> impl IntoView {
    let answer = engine::answer(ask::Clients);
    let overview = Memo::new(move |_| answer.get().flatten());
    let part = move |draw: fn(&clients::Clients) -> AnyView| move || overview.read().as_ref().map(draw);
    view! {
        <ChoiceNote overview />
        {GROUPS.map(|(group, label)| (heading(label), cards(overview, group))).collect_view()}
        <ClientGrid overview />
        {heading("clients.assumptions")}
        <div class="fields filters">
            {server_name_field("clients.server-name")}
            <p class="muted grow">
                {part(|all| (rich(&all.server_name.note), " ", rich(&all.protocol_note)).into_any())}
            </p>
        </div>
        {part(|all| directories(&all.directories))}
    }
}

/// The ids of the ticked clients. Without a choice of the user's own, an approval file may hold one.
fn ticked(overview: Overview) -> Vec<String> {
    state().options.read().clients.clone().unwrap_or_else(|| {
        let all = overview.read();
        all.iter().flat_map(|all| &all.cards).filter(|card| card.ticked).map(|card| card.id.clone()).collect()
    })
}

#[component]
fn ChoiceNote(overview: Overview) -> impl IntoView {
    let count = Memo::new(move |_| ticked(overview).len() as u32);
    let text = move || if count.get() == 0 { t("clients.choose")() } else { counted("clients.chosen", count.get()) };
    let is_own = || state().options.read().clients.is_some();
    let content = view! {
        <div class="client-choice">
            <p>{text}</p>
            {move || is_own().then(|| action(None, "clients.clear", || choose(Vec::new())))}
        </div>
    };
    note(Tone::Info, content.into_any())
}

fn cards(overview: Overview, group: ClientGroup) -> AnyView {
    let ids = Signal::derive(move || {
        overview
            .read()
            .iter()
            .flat_map(|all| &all.cards)
            .filter(|card| card.group == group)
            .map(|card| card.id.clone())
            .collect()
    });
    let card = Box::new(move |id| view! { <ClientCard id overview /> }.into_any());
    view! { <ul class="client-cards">{keyed(ids, card)}</ul> }.into_any()
}

fn tone(verdict: Support, is_note: bool) -> Tone {
    match verdict {
        Support::Ok => Tone::Good,
        _ if is_note => Tone::Info,
        Support::Warns => Tone::Warning,
        Support::Breaks => Tone::Error,
    }
}

fn measurement(version: Option<&String>) -> impl Fn() -> String + use<> {
    let message = match version {
        Some(version) => Message::new("clients.measured").arg("version", version.as_str()),
        None => Message::new("clients.not-measured"),
    };
    move || say(message.clone())
}

#[component]
fn ClientCard(id: String, overview: Overview) -> impl IntoView {
    let key = StoredValue::new(id.clone());
    let card =
        Memo::new(move |_| overview.read().as_ref()?.cards.iter().find(|card| card.id == *key.read_value()).cloned());
    let part = move |draw: fn(&Card) -> AnyView| move || card.read().as_ref().map(draw);
    let is_ticked = Signal::derive(move || ticked(overview).contains(&key.read_value()));
    let is_off = move || !is_ticked.get() && !ticked(overview).is_empty();
    let tick = move |on: bool| {
        let mut ids = ticked(overview);
        set_member(&mut ids, key.get_value(), on);
        choose(ids);
    };
    let name = view! { <strong translate="no">{part(|card| card.name.clone().into_any())}</strong> };
    let basis = view! { <span class="muted">{part(|card| measurement(card.measured_on.as_ref()).into_any())}</span> };
    view! {
        <li class="client-card" class:off=is_off data-client=id.clone()>
            {checkbox(name.into_any(), is_ticked, Callback::new(tick))}
            <div class="client-verdict">{part(verdict)}</div>
            <Fold key=format!("client {id}") head=basis.into_any()>
                {part(details)}
            </Fold>
        </li>
    }
}

fn verdict(card: &Card) -> AnyView {
    let more = (card.causes.len() > 1).then(|| counted("clients.more-causes", card.causes.len() as u32 - 1));
    let main_cause = card.causes.first().filter(|_| card.verdict != Support::Ok);
    let line = |cause: &Cause| view! { <p>{rich(&cause.trigger)} " " <span class="muted">{more}</span></p> };
    let tone = tone(card.verdict, card.is_minor || card.conversion_note.is_some());
    (badge(tone, rich(&card.label)), main_cause.map(line)).into_any()
}

fn details(card: &Card) -> AnyView {
    let cause = |cause: &Cause| {
        let error = |text: &String| view! { <pre class="excerpt" translate="no">{text.clone()}</pre> };
        view! {
            <li class="card">
                <p><strong>{rich(&cause.trigger)}</strong></p>
                <p>{badge(tone(cause.verdict, cause.is_minor || cause.convertible), rich(&cause.effect))}</p>
                {spots(&cause.places, cause.tools)}
                {cause.error_text.as_ref().map(error)}
                <p class="remedy"><strong>{t("findings.remedy")}</strong> " " {rich(&cause.remedy)}</p>
                <p class="muted">
                    <span class="tag">{measurement(cause.measured_on.as_ref())}</span> " " {rich(&cause.evidence)} " ("
                    {cause.date.clone()} ")"
                </p>
            </li>
        }
    };
    let checked = Message::new("clients.checked").arg("month", card.checked.as_str());
    view! {
        <p class="muted">{rich(&card.assumes)} " " {rich(&card.basis)} " " {move || say(checked.clone())}</p>
        {card.conversion_note.as_ref().map(|text| note(Tone::Info, rich(text)))}
        <ul class="cards">{card.causes.iter().map(cause).collect_view()}</ul>
    }
    .into_any()
}
