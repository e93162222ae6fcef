//! The score by area, and what would raise it.

use leptos::prelude::*;
use lupe_wire::{
    Area,
    view::score::{AreaScore, Improvement, ScoreView},
};

use super::ring;
use crate::{
    language::{counted, number, t},
    screen,
    state::state,
    widgets::{Fold, Icon, Tone, action, heading, icon, note, rich},
};

#[component]
pub fn ScoreByArea() -> impl IntoView {
    let view = Memo::new(|_| state().read(|summary| summary.catalog.as_ref()?.score.clone()));
    let chosen = screen::kept::<Option<Area>>("score area");
    move || {
        let Some(ScoreView::Scored { caption, cap, areas, changes, .. }) = view.get() else { return None };
        let tiles = areas.iter().map(|area| tile(area, chosen)).collect_view();
        let below = move || match areas.iter().find(|area| Some(area.area) == chosen.get()) {
            Some(area) => detail(area),
            None if changes.is_empty() => ().into_any(),
            None => (heading("score.improvements"), improvements(&changes)).into_any(),
        };
        Some(view! {
            {heading("areas.title")}
            <p class="muted">{rich(&caption)} " " {t("areas.lead")}</p>
            {cap.map(|cap| note(Tone::Error, rich(&cap)))}
            <div class="areas">{tiles}</div>
            <div class="area-detail" aria-live="polite">{below}</div>
        })
    }
}

fn tile(score: &AreaScore, chosen: RwSignal<Option<Area>>) -> AnyView {
    let area = score.area;
    let is_chosen = move || chosen.get() == Some(area);
    view! {
        <button
            type="button"
            class="area"
            data-area=area.name()
            aria-pressed=move || is_chosen().to_string()
            on:click=move |_| chosen.set((!is_chosen()).then_some(area))
        >
            {ring(score.score)}
            <strong>{rich(&score.name)}</strong>
            <span class="muted">{rich(&score.tally)}</span>
        </button>
    }
    .into_any()
}

fn detail(area: &AreaScore) -> AnyView {
    let (count, passed) = (area.passed.len() as u32, StoredValue::new(area.passed.clone()));
    let check = |name: &_| view! { <li>{icon(Icon::Check)} <span>{rich(name)}</span></li> };
    view! {
        <h3 class="heading">{rich(&area.name)}</h3>
        <p class="muted">{rich(&area.about)} " " {rich(&area.rank)} "."</p>
        {improvements(&area.improvements)}
        <Fold key="passed checks".to_owned() head=counted("areas.passed", count).into_any()>
            <ul class="passed-checks">{passed.read_value().iter().map(check).collect_view()}</ul>
        </Fold>
    }
    .into_any()
}

fn improvements(changes: &[Improvement]) -> AnyView {
    let line = |change: &Improvement| {
        let show = change.rule.clone().map(|rule| action(None, "show", move || state().show_rule(&rule)));
        view! {
            <li>
                <span class="gain">"+" {number(change.gain)}</span> <span class="grow">{rich(&change.title)}</span>
                {show}
            </li>
        }
    };
    view! { <ol class="lines">{changes.iter().map(line).collect_view()}</ol> }.into_any()
}
