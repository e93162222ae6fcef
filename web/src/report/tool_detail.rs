//! One tool's whole definition, and where its tokens go.

use leptos::prelude::*;
use lupe_wire::view::{
    Rich, ask,
    cost::{CostPart, ToolCost},
    tools::Definition,
};

use crate::{
    engine,
    language::{number, t},
    widgets::{effect_badges, excerpt, meter, rich, show_in_paste},
};

#[component]
pub fn ToolDetail(index: u32) -> impl IntoView {
    let answer = engine::answer(move || ask::Definition(index));
    let part = |label, text: &Option<Rich>| {
        text.as_ref().map(|text| view! { <p class="exhibit-label">{t(label)}</p> {excerpt(text)} }.into_any())
    };
    let definition = move |definition: Definition| {
        let signs = definition.effects.iter().map(|(effect, words, jump)| {
            view! { <p class="card-head">{effect_badges(&[*effect])} {show_in_paste(*jump)}</p> {excerpt(words)} }
        });
        view! {
            {(!definition.effects.is_empty()).then(|| view! { <p><strong>{t("tools.shown-by")}</strong></p> })}
            {signs.collect_view()}
            <p class="card-head"><strong>{t("tools.as-seen")}</strong> {show_in_paste(definition.jump)}</p>
            {part("tools.description", &definition.description)}
            {part("tools.schema", &definition.input_schema)}
            {part("tools.rest", &definition.rest)}
            {definition.shortened.then(|| view! { <p class="muted">{t("tools.shortened")}</p> })}
        }
    };
    view! {
        <div class="tool-detail">
            <div>{move || answer.get().flatten().map(definition)}</div>
            <div><p><strong>{t("cost.by-part")}</strong></p> <TokensByPart index /></div>
        </div>
    }
}

#[component]
pub fn TokensByPart(index: u32) -> impl IntoView {
    let answer = engine::answer(move || ask::ToolCost(index));
    let parts = |cost: ToolCost| {
        let line = |part: &CostPart| {
            view! {
                <li>
                    <span>{rich(&part.label)}</span>
                    {meter(&[f64::from(part.tokens) / f64::from(cost.tokens.max(1))])}
                    <span class="figure">{number(part.tokens)}</span>
                </li>
            }
        };
        view! {
            <ul class="parts">{cost.parts.iter().map(line).collect_view()}</ul>
            <p class="muted">{rich(&cost.standing)}</p>
        }
    };
    move || answer.get().flatten().map(parts)
}
