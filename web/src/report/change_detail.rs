//! An opened change: the words, parameters and hints before and after.

use leptos::prelude::*;
use lupe_wire::{
    Input,
    view::{
        Jump, LineColumn, Rich, ask,
        changes::{Contrast, Detail, Diff, Part},
    },
};

use crate::{
    engine,
    language::t,
    widgets::{Paging, excerpt, jump_link, rich},
};

#[component]
pub fn ChangeDetail(id: usize) -> impl IntoView {
    let paging = Paging::kept(format!("change {id}"), 5);
    let answer = engine::answer(move || ask::ChangeDetail(id, paging.window()));
    let detail = Memo::new(move |_| answer.get().flatten());
    let parts = |detail: &Detail| {
        view! {
            {detail.why.as_ref().map(|why| view! { <p class="why">{rich(why)}</p> })}
            <ul class="cards">{detail.parts.iter().map(part).collect_view()}</ul>
        }
    };
    view! {
        {move || detail.read().as_ref().map(parts)}
        {paging.controls(Signal::derive(move || detail.read().as_ref().map_or(0, |detail| detail.total as u32)))}
    }
}

pub fn part(part: &Part) -> AnyView {
    view! {
        <li class="card">
            <div class="card-head">
                <strong class="tool-name" translate="no">{part.tool.as_ref().map(rich)}</strong>
                <span class="muted">{part.tokens.as_ref().map(rich)}</span>
            </div>
            {part.diffs.iter().map(words).collect_view()}
            {contrasts("changes.parameter", &part.parameters)}
            {contrasts("changes.hint", &part.hints)}
            <p class="muted">{part.left_out.as_ref().map(rich)}</p>
        </li>
    }
    .into_any()
}

fn words(diff: &Diff) -> AnyView {
    let link = |place: Option<(Input, LineColumn)>, label| {
        place.map(|(input, at)| jump_link(Jump::point(input, at), t(label).into_any()))
    };
    view! {
        <p class="exhibit-label">
            <span class="grow">{rich(&diff.title)}</span>
            {link(diff.approved_at, "changes.before")} {link(diff.current_at, "changes.after")}
        </p>
        {(!diff.text.0.is_empty()).then(|| excerpt(&diff.text))}
    }
    .into_any()
}

fn contrasts(label: &'static str, lines: &[Contrast]) -> Option<AnyView> {
    let side = |text: &Option<Rich>| view! { <td>{text.as_ref().map_or_else(|| "–".into_any(), rich)}</td> };
    let line = |line: &Contrast| {
        view! {
            <tr class:changed=line.changed>
                <th scope="row">
                    {rich(&line.name)}
                    {line.changed.then(|| view! { " " <span class="tag">{t("changes.changed")}</span> })}
                </th>
                {side(&line.before)} {side(&line.after)}
            </tr>
        }
    };
    let header = [label, "changes.before", "changes.after"].map(|label| view! { <th scope="col">{t(label)}</th> });
    (!lines.is_empty()).then(|| {
        view! {
            <table class="contrast">
                <thead><tr>{header.into_iter().collect_view()}</tr></thead>
                <tbody>{lines.iter().map(line).collect_view()}</tbody>
            </table>
        }
        .into_any()
    })
}
