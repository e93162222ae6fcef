//! The quality score, as a ring beside the verdict.

mod areas;

pub use areas::ScoreByArea;
use leptos::prelude::*;
use lupe_wire::view::score::ScoreView;

use crate::{
    help,
    language::{number, t},
    state::{Tab, state},
    widgets::{Icon, icon, rich},
};

pub fn score(view: &ScoreView) -> AnyView {
    let (score, remarks) = match view {
        ScoreView::Withheld { reason } => (None, view! { <p class="muted">{rich(reason)}</p> }.into_any()),
        ScoreView::Scored { score, rank, cap, .. } => {
            let raise = || {
                view! { <button class="link" on:click=|_| state().tab.set(Some(Tab::Fixes))>{t("score.raise")}</button> }
            };
            let remarks = view! { <p class="muted">{rich(cap.as_ref().unwrap_or(rank))} {cap.is_none().then_some(".")} " " {t("score.caveat")}</p> {raise()} };
            (Some(*score), remarks.into_any())
        }
    };
    view! {
        <div class="score">
            {score.map(ring)}
            <div>
                <button class="link label" on:click=|_| help::open("score")>
                    {t("score.title")} {icon(Icon::Help)}
                </button>
                {remarks}
            </div>
        </div>
    }
    .into_any()
}

/// In the accent colour whatever the score, since green would read as "safe".
fn ring(score: u8) -> AnyView {
    view! {
        <span class="ring">
            <svg viewBox="0 0 72 72" aria-hidden="true">
                <circle cx="36" cy="36" r="32" />
                <circle class="arc" cx="36" cy="36" r="32" pathLength="100" stroke-dasharray=format!("{score} 100") />
            </svg>
            <span class="score-figure"><strong>{number(score)}</strong> <span>" / 100"</span></span>
        </span>
    }
    .into_any()
}
