//! Context cost: the total, the chart and the largest savings.

use leptos::prelude::*;
use lupe_wire::view::{
    Message, ask,
    cost::{Bar, CONTEXT_WINDOWS, CostQuery, CostView, DEFAULT_CONTEXT_WINDOW, Load, OtherServer, Saving},
};

use super::tool_detail::TokensByPart;
use crate::{
    engine,
    language::{counted, number, say, t},
    screen,
    state::{Tab, set_member, state},
    widgets::{Fold, Paging, action, heading, keyed, meter, rich, select},
};

/// The names of the tools that are left out of the total.
fn unticked() -> RwSignal<Vec<String>> {
    screen::kept("unticked tools")
}

#[component]
pub fn ContextCost() -> impl IntoView {
    let (window, unticked) = (screen::kept::<Option<u32>>("context window"), unticked());
    let size = move || window.get().unwrap_or(DEFAULT_CONTEXT_WINDOW);
    let answer = engine::answer(move || ask::Cost(CostQuery { context_window: size(), unticked: unticked.get() }));
    let cost = Memo::new(move |_| answer.get().flatten());
    let part = move |draw: fn(&CostView) -> AnyView| move || cost.read().as_ref().map(draw);
    let windows =
        Signal::derive(|| CONTEXT_WINDOWS.map(|size| (size.to_string(), counted("cost.window-of", size))).to_vec());
    let choose = move |size: String| window.set(size.parse().ok());
    view! {
        <div class="cost-head">
            <div class="stats" aria-live="polite">{part(totals)}</div>
            <div class="cost-context">
                {select("cost.window", windows, Signal::derive(move || size().to_string()), Callback::new(choose))}
                <p class="muted">{part(|cost| rich(&cost.standing))}</p>
            </div>
        </div>
        {part(savings)}
        <CostChart cost />
        {part(others)}
        <p class="muted footnote">{part(|cost| rich(&cost.method))}</p>
    }
}

fn stat(label: String, tokens: f64, detail: String, share: Option<f64>) -> AnyView {
    view! {
        <div class="stat">
            <span class="label">{label}</span>
            <p><strong>{number(tokens)}</strong> " " {t("cost.tokens")}</p>
            {share.map(|share| meter(&[share.min(1.0)]))}
            <span class="muted">{detail}</span>
        </div>
    }
    .into_any()
}

fn totals(cost: &CostView) -> AnyView {
    let load = |label, load: &Load| {
        let share = say(Message::new("cost.share").arg("percent", load.percent));
        stat(counted(label, load.tools), load.tokens as f64, share, Some(load.percent / 100.0))
    };
    let instructions = cost.instructions.map(|size| {
        let detail = Message::new("cost.size").arg("characters", size.characters).arg("bytes", size.bytes);
        stat(t("cost.instructions")(), size.tokens.into(), say(detail), None)
    });
    let all = load(if instructions.is_some() { "cost.with-instructions" } else { "cost.all" }, &cost.all);
    let ticked = cost.ticked.as_ref().map(|ticked| load("cost.ticked", ticked));
    (all, instructions, ticked, cost.combined.as_ref().map(|combined| load("cost.combined", combined))).into_any()
}

fn savings(cost: &CostView) -> AnyView {
    let line = |saving: &Saving| {
        let rule = saving.rule.clone();
        let next = match saving.mechanical {
            true => action(None, "cost.fix", || state().tab.set(Some(Tab::Fixes))),
            false => action(None, "show", move || state().show_rule(&rule)),
        };
        view! {
            <li>
                <span class="gain">{number(-(saving.tokens as f64))}</span>
                <span class="grow">{rich(&saving.action)}</span>
                {next}
            </li>
        }
    };
    let list =
        || view! { {heading("cost.savings")} <ul class="lines">{cost.savings.iter().map(line).collect_view()}</ul> };
    (!cost.savings.is_empty()).then(list).into_any()
}

fn others(cost: &CostView) -> AnyView {
    let line = |server: &OtherServer| {
        view! {
            <li>
                <span class="grow">{rich(&server.name)}</span>
                <span class="muted">{counted("cost.all", server.load.tools)}</span>
                <span class="figure">{counted("count.tokens", server.load.tokens as f64)}</span>
            </li>
        }
    };
    let list =
        || view! { {heading("cost.others")} <ul class="lines">{cost.others.iter().map(line).collect_view()}</ul> };
    (!cost.others.is_empty()).then(list).into_any()
}

#[component]
fn CostChart(cost: Memo<Option<CostView>>) -> impl IntoView {
    let paging = Paging::kept("chart", 50);
    let answer = engine::answer(move || ask::CostBars(paging.window()));
    let bars = Memo::new(move |_| answer.get().flatten().unwrap_or_default());
    let keys = Signal::derive(move || bars.read().iter().map(|bar| bar.tool.to_string()).collect());
    let largest = Memo::new(move |_| f64::from(cost.read().as_ref().map_or(1, |cost| cost.largest.max(1))));
    let row = move |key: String| {
        let index = key.parse().unwrap_or_default();
        let bar = Memo::new(move |_| bars.read().iter().find(|bar| bar.tool == index).cloned());
        let (unticked, key) = (unticked(), move || bar.read().as_ref().map(|bar| bar.key.clone()).unwrap_or_default());
        let is_off = move || unticked.read().contains(&key());
        let head = move || bar.read().as_ref().map(|bar| draw(bar, largest.get()));
        let label =
            move || bar.read().as_ref().map(|bar| say(Message::new("cost.count-in").arg("tool", bar.name.to_string())));
        let tick = move |event| set_member(&mut unticked.write(), key(), !event_target_checked(&event));
        view! {
            <li class="bar" class:off=is_off>
                <label class="tick">
                    <input
                        type="checkbox"
                        aria-label=label
                        prop:checked=move || !is_off()
                        on:change=tick
                    />
                </label>
                <div><Fold key=format!("cost {index}") head=head.into_any()><TokensByPart index /></Fold></div>
            </li>
        }
        .into_any()
    };
    view! {
        {heading("cost.chart")}
        <p class="legend muted">
            <span class="key first">{t("cost.description")}</span> <span class="key second">{t("cost.schema")}</span>
            <span>{t("cost.untick")}</span>
        </p>
        <ol class="chart">{keyed(keys, Box::new(row))}</ol>
        {paging.controls(Signal::derive(move || cost.read().as_ref().map_or(0, |cost| cost.all.tools)))}
    }
}

fn draw(bar: &Bar, largest: f64) -> AnyView {
    let split = say(Message::new("cost.split").arg("description", bar.description).arg("schema", bar.schema));
    view! {
        <span class="tool-name" translate="no">{rich(&bar.name)}</span>
        <span class="bar-meter" title=split.clone()>
            {meter(&[f64::from(bar.description) / largest, f64::from(bar.schema) / largest])}
        </span>
        <span class="figure">{number(bar.tokens)}</span>
        <span class="visually-hidden">{split}</span>
    }
    .into_any()
}
