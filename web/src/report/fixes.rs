//! What would raise the score most, and the fixes that Lupe can make by itself.

use leptos::prelude::*;
use lupe_wire::view::{
    Message, ask,
    fixes::{FixKind, FixesView, Offer, ToolDiff},
};

use super::score::ScoreByArea;
use crate::{
    engine, hand_over,
    language::{counted, number, say, t},
    screen,
    state::set_member,
    widgets::{Fold, Icon, Paging, Tone, action, bullets, checkbox, diff, heading, note, rich},
};

#[component]
pub fn Fixes() -> impl IntoView {
    let skipped = screen::kept::<Vec<FixKind>>("skipped fixes");
    let answer = engine::answer(move || ask::Fixes(skipped.get()));
    let fixes = Memo::new(move |_| answer.get().flatten());
    let offers = Memo::new(move |_| fixes.get().map(|fixes| fixes.offers));
    let offer = move |offer: &Offer| {
        let kind = offer.kind;
        let label = view! { <strong>{rich(&offer.title)}</strong> <span class="muted block">{rich(&offer.why)}</span> };
        let chosen = Signal::derive(move || !skipped.read().contains(&kind));
        let choose = Callback::new(move |on: bool| set_member(&mut skipped.write(), kind, !on));
        view! {
            <li>
                <span class="grow">{checkbox(label.into_any(), chosen, choose)}</span>
                <span class="gain">{signed(-offer.saved as f64)}</span>
            </li>
        }
    };
    let list = move |offers: Vec<Offer>| match offers.is_empty() {
        true => note(Tone::Good, t("fixes.none").into_any()),
        false => view! { <ul class="lines">{offers.iter().map(offer).collect_view()}</ul> <Outcome fixes skipped /> }
            .into_any(),
    };
    view! {
        <ScoreByArea />
        {heading("fixes.title")}
        <p class="muted">{t("fixes.lead")}</p>
        {move || offers.get().map(list)}
        <div class="muted">{move || fixes.read().as_ref().map(|fixes| bullets(&fixes.notes))}</div>
    }
}

fn signed(value: f64) -> String {
    format!("{}{}", if value > 0.0 { "+" } else { "" }, number(value))
}

#[component]
fn Outcome(fixes: Memo<Option<FixesView>>, skipped: RwSignal<Vec<FixKind>>) -> impl IntoView {
    let paging = Paging::kept("fixes", 20);
    let diffs = engine::answer(move || ask::FixDiffs(skipped.get(), paging.window()));
    let changed = Signal::derive(move || fixes.read().as_ref().map_or(0, |fixes| fixes.changed_tools));
    let tokens = |before: f64, after: f64| say(Message::new("fixes.tokens").arg("before", before).arg("after", after));
    let total =
        move || fixes.read().as_ref().map(|fixes| tokens(fixes.tokens_before as f64, fixes.tokens_after as f64));
    let fixed = move |then: fn(&str)| {
        move || engine::ask(ask::FixedCatalog(skipped.get()), move |text| text.iter().for_each(|text| then(text)))
    };
    let download = |text: &str| hand_over::download("tools.fixed.json", text);
    let row = move |(position, tool): (usize, ToolDiff)| {
        let head = view! {
            <span class="tool-name grow" translate="no">{rich(&tool.name)}</span>
            <span class="muted">{tokens(tool.tokens_before.into(), tool.tokens_after.into())}</span>
        };
        view! {
            <li class="row">
                <Fold key=format!("fix {}", tool.tool) open_at_first=position == 0 head=head.into_any()>
                    {diff(&tool.lines)}
                </Fold>
            </li>
        }
    };
    view! {
        <div class="actions outcome">
            <p class="grow" aria-live="polite">
                <strong>{total}</strong>
                " "
                <span class="muted">{move || counted("fixes.changed", changed.get())}</span>
            </p>
            <span class="actions acts">
                {action(Some(Icon::Copy), "fixes.copy", fixed(hand_over::copy))}
                {action(Some(Icon::Download), "fixes.download", fixed(download))}
            </span>
        </div>
        <ul class="rows">
            {move || diffs.get().flatten().unwrap_or_default().into_iter().enumerate().map(row).collect_view()}
        </ul>
        {paging.controls(changed)}
    }
}
