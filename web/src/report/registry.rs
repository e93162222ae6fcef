//! The registry's expected answer, stage by stage.

use leptos::prelude::*;
use lupe_wire::{
    Login, LoginMethod,
    view::{
        Jump, LineColumn,
        findings::Filter,
        registry::{self, Correction, Gap, Length, NextInput, Outcome, Stage, StageState},
    },
};

use super::findings::rule_list;
use crate::{
    browser, hand_over,
    language::t,
    state::{Paste, state},
    widgets::{Fold, Icon, Tone, action, badge, bullets, diff, heading, icon, jump_link, meter, rich},
};

pub fn tone(answer: &registry::Registry) -> Tone {
    match answer.outcome {
        Outcome::Refused => Tone::Error,
        Outcome::Doubtful => Tone::Warning,
        Outcome::Undecided | Outcome::Incomplete => Tone::Unknown,
        Outcome::Accepted => Tone::Good,
    }
}

#[component]
pub fn Registry() -> impl IntoView {
    let answer = Memo::new(|_| state().read(|summary| summary.registry.clone()));
    let part = move |draw: fn(&registry::Registry) -> AnyView| move || answer.read().as_ref().map(draw);
    let rows = Signal::derive(move || {
        let Some(answer) = answer.get() else { return Vec::new() };
        let rules = answer.rules.iter();
        state()
            .read(|summary| rules.filter_map(|id| summary.rows.iter().find(|row| row.rule == *id).cloned()).collect())
    });
    view! {
        <div class="answer-head" data-status=move || answer.read().as_ref()?.status.map(|status| status.to_string())>
            <h3 hidden=|| state().read(|summary| summary.catalog.is_none())>{part(|answer| rich(&answer.headline))}</h3>
            {part(|answer| answer.notes.iter().map(|text| view! { <p>{rich(text)}</p> }).collect_view().into_any())}
        </div>
        <ol class="stages">{part(|answer| answer.stages.iter().map(stage).collect_view().into_any())}</ol>
        <div class="stage-notes muted">
            <Fold key="stages".into() head=t("registry.stages").into_any()>
                <ul class="bullets">
                    {part(|answer| answer.stages.iter().map(explanation).collect_view().into_any())}
                </ul>
            </Fold>
        </div>
        <div hidden=move || rows.read().is_empty()>
            {heading("registry.problems")} {rule_list(rows, Signal::stored(Filter::default()))}
        </div>
        {part(|answer| answer.correction.as_ref().map(correction).into_any())}
        {part(|answer| gaps(&answer.gaps))}
        {part(|answer| lengths(&answer.lengths))}
        {heading("registry.unknowns")}
        <div class="muted">{part(|answer| bullets(&answer.unknowns))}</div>
        <p class="muted footnote">{part(|answer| rich(&answer.dated))}</p>
    }
}

fn stage(stage: &Stage) -> AnyView {
    let tone = match stage.state {
        StageState::Passed => Tone::Good,
        StageState::Failed => Tone::Error,
        StageState::NotChecked | StageState::NotCheckable | StageState::Empty => Tone::Unknown,
    };
    // Only a stage that the user can still settle asks a question.
    let mark = match stage.state {
        StageState::NotCheckable | StageState::Empty => view! { <span class="stage-dot" /> }.into_any(),
        _ => icon(tone.icon()),
    };
    view! {
        <li class="stage" class:decides=stage.decides data-tone=tone.name()>
            <span class="stage-mark">{mark}</span>
            <strong>{rich(&stage.name)}</strong>
            <span class="stage-state">{rich(&stage.label)}</span>
        </li>
    }
    .into_any()
}

fn explanation(stage: &Stage) -> AnyView {
    view! { <li><strong>{rich(&stage.name)}</strong> ": " {rich(&stage.detail)}</li> }.into_any()
}

fn gaps(gaps: &[Gap]) -> AnyView {
    let row = |gap: &Gap| {
        let button = gap.next.as_ref().map(|&(ref label, next)| {
            view! { <button type="button" class="button small" on:click=move |_| lead_to(next)>{rich(label)}</button> }
        });
        view! { <li>{icon(Icon::Unknown)} <p>{rich(&gap.sentence)}</p> {button}</li> }
    };
    let list = || view! { {heading("registry.gaps")} <ul class="gaps">{gaps.iter().map(row).collect_view()}</ul> };
    (!gaps.is_empty()).then(list).into_any()
}

fn lead_to(next: NextInput) {
    match next {
        // Selects all, so that a paste replaces a file of another package.
        NextInput::Paste(input) => state().jump.set(Some(Jump { input, at: LineColumn::START, length: u32::MAX })),
        NextInput::Login(method) => {
            let typed = state().options.read_untracked().login.clone().filter(|login| !login.identity.is_empty());
            state().options.write().login = typed.or(Some(Login::new(method.unwrap_or(LoginMethod::Github), "")));
            let _ = browser::find("details:has(#login)").map(|details| details.set_attribute("open", ""));
            browser::focus_soon("#login input".into());
        }
    }
}

fn correction(correction: &Correction) -> AnyView {
    let (input, text) = (correction.input, StoredValue::new(correction.text.clone()));
    let apply = move || {
        state().pastes.replace(vec![(input, Some(Paste::of_text(text.get_value().into())))]);
        browser::focus_soon("#tab-registry".into());
    };
    view! {
        {heading("registry.corrected")}
        {bullets(&correction.changes)}
        {diff(&correction.diff)}
        <div class="actions outcome">
            <p class="grow">{rich(&correction.afterwards)}</p>
            {action(Some(Icon::Copy), "registry.copy", move || hand_over::copy(&text.read_value()))}
            {action(Some(Icon::Check), "registry.apply", apply)}
        </div>
    }
    .into_any()
}

fn lengths(lengths: &[Length]) -> AnyView {
    let line = |length: &Length| {
        let count = match length.used > length.limit {
            true => badge(Tone::Error, rich(&length.count)),
            false => rich(&length.count),
        };
        view! {
            <li class:over={length.used > length.limit}>
                <span>{jump_link(Jump::point(length.input, length.at), rich(&length.field))}</span>
                {meter(&[(f64::from(length.used) / f64::from(length.limit)).min(1.0)])}
                <span class="figure">{count}</span>
            </li>
        }
    };
    let list = || {
        view! {
            <h3 class="heading">{t("registry.lengths")}</h3>
            <ul class="parts wide">{lengths.iter().map(line).collect_view()}</ul>
        }
    };
    (!lengths.is_empty()).then(list).into_any()
}
