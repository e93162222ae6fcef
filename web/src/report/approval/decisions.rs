//! The list of tools to allow or deny.

use leptos::prelude::*;
use lupe_wire::view::{
    Message,
    approval::{Approving, Sweep, Tally},
    ask,
    effects::EffectFilter,
};

use super::{actions::sweep, candidate::CandidateRow};
use crate::{
    engine,
    language::{counted, say, t},
    screen,
    widgets::{Paging, action, effect_filter, keyed},
};

pub fn tally_text(tally: Tally) -> String {
    let message = Message::new("approval.tally").arg("allowed", tally.allowed).arg("denied", tally.denied);
    say(message.arg("undecided", tally.undecided))
}

#[component]
pub fn Decisions(approving: Memo<Option<Approving>>) -> impl IntoView {
    let (paging, filter) = (Paging::kept("decisions", 50), screen::kept::<EffectFilter>("decisions filter"));
    let answer = engine::answer(move || ask::Candidates(filter.get(), paging.window()));
    let list = Memo::new(move |_| answer.get().flatten().unwrap_or_default());
    let choose = Callback::new(move |chosen| {
        filter.set(chosen);
        paging.rewind();
    });
    let keys = Signal::derive(move || list.read().rows.iter().map(|tool| tool.seen.tool.clone()).collect());
    let row = move |key: String| {
        let tool = Memo::new(move |_| list.read().rows.iter().find(|tool| tool.seen.tool == key).cloned());
        view! { <CandidateRow tool /> }.into_any()
    };
    let harmless = move || approving.read().as_ref().map_or(0, |all| all.harmless);
    let rest = move |kind, all, filtered| {
        move || {
            action(None, if filter.get() == EffectFilter::All { all } else { filtered }, move || {
                sweep(kind, filter.get())
            })
        }
    };
    view! {
        <div class="actions sweeps acts">
            <strong class="grow" aria-live="polite">{move || approving.read().as_ref().map(|all| tally_text(all.tally))}</strong>
            <button
                class="button small"
                title=t("approval.harmless-means")
                aria-disabled=move || (harmless() == 0).to_string()
                on:click=move |_| sweep(Sweep::AllowHarmless, EffectFilter::All)
            >
                {move || counted("approval.allow-harmless", harmless())}
            </button>
            {rest(Sweep::AllowRest, "approval.allow-rest", "approval.allow-filtered")}
            {rest(Sweep::DenyRest, "approval.deny-rest", "approval.deny-filtered")}
        </div>
        {effect_filter(Signal::derive(move || list.read().effects.clone()), filter.into(), choose)}
        <div class="candidates">{keyed(keys, Box::new(row))}</div>
        {paging.controls(Signal::derive(move || list.read().total))}
    }
}
