//! Which tool troubles which of the user's clients.

use leptos::prelude::*;
use lupe_wire::view::{
    Jump, ask,
    clients::{Cell, GridRow, Support},
};

use super::Overview;
use crate::{
    engine,
    language::t,
    state::state,
    widgets::{Paging, Tone, badge, heading, rich},
};

/// With more columns than this, cells show only their icon and the headings stand upright.
const MOST_LABELLED: usize = 4;

#[component]
pub fn ClientGrid(overview: Overview) -> impl IntoView {
    let paging = Paging::kept("client grid", 50);
    let rows = engine::answer(move || ask::ClientGrid(paging.window()));
    let total = Signal::derive(move || overview.read().as_ref().map_or(0, |all| all.affected_tools));
    let columns = Memo::new(move |_| overview.read().as_ref().map(|all| all.columns.clone()).unwrap_or_default());
    let is_dense = move || columns.read().len() > MOST_LABELLED;
    let header = |name: String| view! { <th scope="col" translate="no"><span>{name}</span></th> };
    view! {
        <div hidden=move || total.get() == 0>
            {heading("clients.grid")}
            <div class="table-frame">
                <table class="client-grid" class:dense=is_dense>
                    <thead>
                        <tr>
                            <th scope="col">{t("tools.name")}</th>
                            {move || columns.get().into_iter().map(header).collect_view()}
                        </tr>
                    </thead>
                    <tbody>{move || rows.get().flatten().unwrap_or_default().iter().map(row).collect_view()}</tbody>
                </table>
            </div>
            <p class="muted footnote client-legend" hidden=move || !is_dense()>
                {badge(Tone::Error, t("clients.breaks").into_any())}
                {badge(Tone::Warning, t("clients.warns").into_any())} {t("clients.grid-hint")}
            </p>
            {paging.controls(total)}
        </div>
    }
}

fn row(row: &GridRow) -> AnyView {
    view! {
        <tr>
            <th scope="row" class="tool-name" translate="no">{rich(&row.tool.label)}</th>
            {row.cells.iter().map(|found| view! { <td>{found.as_ref().map(cell)}</td> }).collect_view()}
        </tr>
    }
    .into_any()
}

fn cell(cell: &Cell) -> AnyView {
    let jump = Jump::point(cell.input, cell.at);
    let tone = if cell.verdict == Support::Breaks { Tone::Error } else { Tone::Warning };
    view! {
        <button class="chip" title=format!("{}: {}", cell.trigger, cell.label) on:click=move |_| state().jump.set(Some(jump))>
            {badge(tone, rich(&cell.label))}
        </button>
    }
    .into_any()
}
