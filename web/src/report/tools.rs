//! The table of tools.

use leptos::prelude::*;
use lupe_wire::view::{
    ask,
    findings::Filter,
    tools::{Column, Order, ToolRow, Trait},
};

use super::tool_detail::ToolDetail;
use crate::{
    engine,
    language::{counted, number, t},
    screen,
    state::state,
    widgets::{
        Icon, Paging, badge, effect_badges, effect_filter, icon, is_toggled, keyed, occurring, rich, text_field, toggle,
    },
};

const COLUMNS: [(Column, &str, &str); 7] = [
    (Column::Name, "tools.name", ""),
    (Column::Effects, "tools.effects", ""),
    (Column::Hints, "tools.hints", ""),
    (Column::Parameters, "tools.parameters", "figure"),
    (Column::Tokens, "tools.tokens", "figure"),
    (Column::Score, "tools.score", "figure"),
    (Column::Findings, "tools.findings", ""),
];

#[component]
pub fn ToolTable() -> impl IntoView {
    let (order, paging) = (screen::kept::<Order>("tools order"), Paging::kept("tools", 50));
    let answer = engine::answer(move || ask::Tools(order.get(), paging.window()));
    let table = Memo::new(move |_| answer.get().flatten());
    let keys = Signal::derive(move || {
        table.read().iter().flat_map(|table| &table.rows).map(|row| row.index.to_string()).collect()
    });
    let row = move |key: String| {
        let index = key.parse().unwrap_or_default();
        let row = Memo::new(move |_| table.read().as_ref()?.rows.iter().find(|row| row.index == index).cloned());
        view! { <Row index row /> }.into_any()
    };
    let header = move |(column, label, class): (Column, &'static str, &'static str)| {
        let direction = move || Some(order.get()).filter(|order| order.column == column).map(|order| order.descending);
        let sort = move |_| {
            // Most of something is what one looks for first; of names and scores, the start.
            let descending = direction().map_or(!matches!(column, Column::Name | Column::Score), |was| !was);
            order.update(|order| (order.column, order.descending) = (column, descending));
            paging.rewind();
        };
        view! {
            <th
                scope="col"
                class=class
                aria-sort=move || direction().map(|down| if down { "descending" } else { "ascending" })
            >
                <button on:click=sort>{t(label)} {icon(Icon::Chevron)}</button>
            </th>
        }
    };
    let search = Signal::derive(move || order.read().search.clone());
    let counts = Signal::derive(move || table.read().as_ref().map(|table| table.effects.clone()).unwrap_or_default());
    let choose = move |effect| {
        order.write().effect = effect;
        paging.rewind();
    };
    view! {
        <div class="fields filters">
            {text_field("search", "tools.search", search, Callback::new(move |text| order.write().search = text))}
        </div>
        {effect_filter(counts, Signal::derive(move || order.read().effect), Callback::new(choose))}
        <div class="table-frame">
            <table class="tool-table">
                <thead><tr>{COLUMNS.map(header).into_iter().collect_view()}</tr></thead>
                <tbody>{keyed(keys, Box::new(row))}</tbody>
            </table>
        </div>
        <p class="muted legend">{t("tools.legend")}</p>
        {paging.controls(Signal::derive(move || table.read().as_ref().map_or(0, |table| table.total)))}
    }
}

#[component]
fn Row(index: u32, row: Memo<Option<ToolRow>>) -> impl IntoView {
    let key = move || format!("tool {index}");
    let open = Memo::new(move |_| is_toggled(&key()));
    let cells = |row: ToolRow| {
        view! {
            <td class="traits">{effect_badges(&row.effects)}</td>
            <td class="traits">{row.traits.iter().map(|&(name, stated)| hint(name, stated)).collect_view()}</td>
            <td class="figure">{number(row.parameters)}</td>
            <td class="figure">{number(row.tokens)}</td>
            <td class="figure">{row.score.map_or("–".into(), number)}</td>
            <td>{findings(&row)}</td>
        }
    };
    view! {
        <tr>
            <th scope="row">
                <button
                    class="fold-head tool-name"
                    translate="no"
                    aria-expanded=move || open.get().to_string()
                    on:click=move |_| toggle(key())
                >
                    {icon(Icon::Chevron)} <span>{move || row.read().as_ref().map(|row| rich(&row.name))}</span>
                </button>
            </th>
            {move || row.get().map(cells)}
        </tr>
        {move || open.get().then(|| view! { <tr class="detail"><td colspan="7"><ToolDetail index /></td></tr> })}
    }
}

fn hint(name: Trait, stated: bool) -> AnyView {
    let label = match name {
        Trait::ReadOnly => "trait.read-only",
        Trait::Additive => "trait.additive",
        Trait::Destructive => "trait.destructive",
        Trait::Idempotent => "trait.idempotent",
        Trait::OpenWorld => "trait.open-world",
        Trait::ClosedWorld => "trait.closed-world",
    };
    let class = match name {
        _ if !stated => "tag presumed",
        Trait::Destructive => "tag risky",
        _ => "tag",
    };
    view! { <span class=class>{t(label)} {(!stated).then_some("*")}</span> }.into_any()
}

fn findings(row: &ToolRow) -> Option<AnyView> {
    let present: Vec<_> = occurring(row.findings).collect();
    let spoken = present.iter().map(|&(_, count, label)| counted(label, count)).collect::<Vec<_>>().join(", ");
    let badges = present.iter().map(|&(severity, count, _)| badge(severity.into(), number(count).into_any()));
    let tool = row.key.clone();
    let show = move |_| state().show_findings(Filter { tool: tool.clone(), ..Filter::default() });
    (!present.is_empty()).then(|| {
        view! {
            <button class="chip" title=spoken.clone() aria-label=spoken on:click=show>{badges.collect_view()}</button>
        }
        .into_any()
    })
}
