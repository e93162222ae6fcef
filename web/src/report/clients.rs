//! A card for each client, and the grid of affected tools.

use leptos::prelude::*;
use lupe_wire::view::{
    Jump, ask,
    clients::{self, Card, Cause, Cell, GridRow, Support},
};

use super::{directories::directories, spots::spots};
use crate::{
    engine,
    language::{counted, t},
    state::{set_member, state},
    widgets::{Fold, Paging, Tone, badge, checkbox, heading, keyed, note, rich, text_field},
};

type Overview = Memo<Option<clients::Clients>>;

#[component]
pub fn Clients() -> impl IntoView {
    let answer = engine::answer(ask::Clients);
    let overview = Memo::new(move |_| answer.get().flatten());
    let part = move |draw: fn(&clients::Clients) -> AnyView| move || overview.read().as_ref().map(draw);
    let ids =
        Signal::derive(move || overview.read().iter().flat_map(|all| &all.cards).map(|card| card.id.clone()).collect());
    let name = Signal::derive(|| state().options.read().server_name.clone());
    let rename = Callback::new(|name| state().options.write().server_name = name);
    view! {
        <div class="fields filters">
            {text_field("text", "clients.server-name", name, rename)}
            <p class="muted grow">
                {part(|all| (rich(&all.server_name.note), " ", rich(&all.protocol_note)).into_any())}
            </p>
        </div>
        <ul class="client-cards">{keyed(ids, Box::new(move |id| view! { <ClientCard id overview /> }.into_any()))}</ul>
        {part(|all| all.conversion_note.as_ref().map(|text| note(Tone::Info, rich(text))).into_any())}
        <p class="muted">{t("clients.untick")}</p>
        <ClientGrid overview />
        {part(|all| directories(&all.directories))}
    }
}

fn tone(verdict: Support, convertible: bool) -> Tone {
    match verdict {
        _ if convertible => Tone::Info,
        Support::Ok => Tone::Good,
        Support::Warns => Tone::Warning,
        Support::Breaks => Tone::Error,
    }
}

#[component]
fn ClientCard(id: String, overview: Overview) -> impl IntoView {
    let key = StoredValue::new(id.clone());
    let card =
        Memo::new(move |_| overview.read().as_ref()?.cards.iter().find(|card| card.id == *key.read_value()).cloned());
    let part = move |draw: fn(&Card) -> AnyView| move || card.read().as_ref().map(draw);
    let wanted = Signal::derive(move || !state().options.read().triage.ignored_clients.contains(&key.read_value()));
    let want = move |on: bool| state().triage(|triage| set_member(&mut triage.ignored_clients, key.get_value(), !on));
    let name = view! { <strong>{part(|card| card.name.clone().into_any())}</strong> };
    let dated = view! {
        <span class="muted">{t("clients.details")} " " {part(|card| card.checked.clone().into_any())}</span>
    };
    view! {
        <li class="client-card" class:off=move || !wanted.get() data-client=id.clone()>
            {checkbox(name.into_any(), wanted, Callback::new(want))}
            <div class="client-verdict">
                {part(|card| badge(tone(card.verdict, card.needs_conversion), rich(&card.label)))} {part(main_cause)}
            </div>
            <Fold key=format!("client {id}") head=dated.into_any()>
                {part(details)}
            </Fold>
        </li>
    }
}

fn main_cause(card: &Card) -> AnyView {
    let more = (card.causes.len() > 1).then(|| counted("clients.more-causes", card.causes.len() as u32 - 1));
    let line = |cause: &Cause| view! { <p>{rich(&cause.trigger)} " " <span class="muted">{more}</span></p> };
    card.causes.first().map(line).into_any()
}

fn details(card: &Card) -> AnyView {
    let cause = |cause: &Cause| {
        let error = |text: &String| view! { <pre class="excerpt" translate="no">{text.clone()}</pre> };
        view! {
            <li class="card">
                <p><strong>{rich(&cause.trigger)}</strong></p>
                <p>{badge(tone(cause.verdict, cause.convertible), rich(&cause.effect))}</p>
                {spots(&cause.places, cause.tools)}
                {cause.error_text.as_ref().map(error)}
                <p class="remedy"><strong>{t("findings.remedy")}</strong> " " {rich(&cause.remedy)}</p>
                <p class="muted">{t("clients.evidence")} " " {rich(&cause.evidence)} " (" {cause.date.clone()} ")"</p>
            </li>
        }
    };
    view! {
        <p class="muted">{rich(&card.assumes)} " " {rich(&card.basis)}</p>
        <ul class="cards">{card.causes.iter().map(cause).collect_view()}</ul>
    }
    .into_any()
}

#[component]
fn ClientGrid(overview: Overview) -> impl IntoView {
    let paging = Paging::new(50);
    let rows = engine::answer(move || ask::ClientGrid(paging.window()));
    let total = Signal::derive(move || overview.read().as_ref().map_or(0, |all| all.affected_tools));
    let names = move || {
        let header = |card: &Card| view! { <th scope="col">{card.name.clone()}</th> };
        overview.read().iter().flat_map(|all| &all.cards).map(header).collect_view()
    };
    let cell = |cell: &Option<Cell>| {
        let content = cell.as_ref().map(|cell| {
            let jump = Jump::point(cell.input, cell.at);
            view! {
                <button class="chip" title=cell.trigger.to_string() on:click=move |_| state().jump.set(Some(jump))>
                    {badge(tone(cell.verdict, cell.convertible), rich(&cell.label))}
                </button>
            }
        });
        view! { <td>{content}</td> }
    };
    let row = move |row: &GridRow| {
        view! {
            <tr>
                <th scope="row" class="tool-name" translate="no">{rich(&row.tool.label)}</th>
                {row.cells.iter().map(cell).collect_view()}
            </tr>
        }
    };
    view! {
        <div hidden=move || total.get() == 0>
            {heading("clients.grid")}
            <div class="table-frame">
                <table class="client-grid">
                    <thead><tr><th scope="col">{t("tools.name")}</th> {names}</tr></thead>
                    <tbody>{move || rows.get().flatten().unwrap_or_default().iter().map(row).collect_view()}</tbody>
                </table>
            </div>
            {paging.controls(total)}
        </div>
    }
}
