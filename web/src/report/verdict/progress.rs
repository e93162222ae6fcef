//! What the newest list of a server has fixed and brought, beside the verdict.

use leptos::prelude::*;
use lupe_wire::view::{Message, findings::Filter, summary::Progress};

use crate::{
    language::{counted, say, t},
    state::state,
    widgets::{Icon, icon},
};

pub fn progress(progress: &Progress) -> AnyView {
    let Progress { fixed, new, scores } = *progress;
    let show_new = |_| state().show_findings(Filter { only_new: true, ..Filter::default() });
    let new = match new {
        0 => counted("progress.new", new).into_any(),
        _ => view! { <button class="link" on:click=show_new>{counted("progress.new", new)}</button> }.into_any(),
    };
    view! {
        <p class="progress">
            {icon(Icon::Compare)}
            <span>
                {t("progress.since")} " " <strong class:gained={fixed > 0}>{counted("progress.fixed", fixed)}</strong>
                ", " <strong>{new}</strong> {scores.map(|scores| view! { ", " <strong>{score(scores)}</strong> })}
            </span>
        </p>
    }
    .into_any()
}

fn score((before, after): (u8, u8)) -> String {
    let id = if before == after { "progress.same-score" } else { "progress.score" };
    say(Message::new(id).arg("before", u32::from(before)).arg("after", u32::from(after)))
}

/// The same as one sentence, for screen readers.
pub fn spoken(progress: &Progress) -> String {
    let counts = [counted("progress.fixed", progress.fixed), counted("progress.new", progress.new)];
    let parts: Vec<_> = counts.into_iter().chain(progress.scores.map(score)).collect();
    format!("{} {}.", t("progress.since")(), parts.join(", "))
}
