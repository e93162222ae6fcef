//! The head of the result: one sentence, the counts, the score, and the answers to the other two questions.

pub mod progress;

use leptos::prelude::*;
use lupe_wire::view::{
    Rich,
    findings::Filter,
    summary::{ServerSummary, Summary},
};

use super::{changes, next_step::Actions, registry, score::score};
use crate::{
    language::{counted, t},
    state::{Tab, state},
    widgets::{Icon, Tone, badge, bullets, icon, note, occurring, rich},
};

#[component]
pub fn ResultHead() -> impl IntoView {
    let tone = || state().read(|summary| Some(headline(summary).0.name()));
    let audited = Memo::new(|_| state().read(|summary| summary.catalog.is_some() || summary.registry.is_some()));
    let sentence = |summary: &Summary| {
        let (tone, sentence) = headline(summary);
        Some(
            view! { <h2>{icon(tone.icon())} <span>{summary.server.as_ref().and_then(server_name)} {sentence}</span></h2> },
        )
    };
    view! {
        <div class="verdict" data-tone=tone>
            <div class="verdict-main">
                {move || state().read(sentence)}
                <div class="counts">{|| state().read(counts)}</div>
                {|| state().read(|summary| summary.server.as_ref()?.progress.as_ref().map(progress::progress))}
                {|| state().read(answers)}
                {move || {
                    let partly = audited.get() && state().read(|summary| summary.has_refusal() && !summary.outdated);
                    partly.then(|| note(Tone::Error, t("verdict.partly").into_any()))
                }}
                {move || audited.get().then(|| view! { <Actions /> })}
            </div>
            {|| state().read(|summary| summary.catalog.as_ref()?.score.as_ref().map(score))}
        </div>
    }
}

fn server_name(server: &ServerSummary) -> Option<AnyView> {
    let (name, version) = (rich(&Rich::text(server.name.as_ref()?)), server.version.as_ref().map(rich));
    Some(
        view! { <span class="verdict-server" translate="no"><strong>{name}</strong> " " {version} " "</span> }
            .into_any(),
    )
}

fn headline(summary: &Summary) -> (Tone, AnyView) {
    let (tone, sentence) = match (&summary.catalog, &summary.registry) {
        (Some(catalog), _) => (catalog.gravest.into(), rich(&catalog.verdict)),
        (_, Some(answer)) => (registry::tone(answer), rich(&answer.headline)),
        _ if summary.failed => (Tone::Error, t("verdict.unreadable").into_any()),
        _ => (Tone::Unknown, t("verdict.waiting").into_any()),
    };
    (if tone == Tone::Good && summary.has_refusal() { Tone::Unknown } else { tone }, sentence)
}

fn counts(summary: &Summary) -> Vec<AnyView> {
    let chip = |tone, label: String, filter: Filter| {
        view! {
            <button class="chip" on:click=move |_| state().show_findings(filter.clone())>
                {badge(tone, label.into_any())}
            </button>
        }
        .into_any()
    };
    let open = occurring(summary.counts).map(|(severity, count, label)| {
        chip(severity.into(), counted(label, count), Filter { severity: Some(severity), ..Filter::default() })
    });
    let set_aside = (summary.set_aside > 0).then(|| {
        chip(
            Tone::Unknown,
            counted("count.set-aside", summary.set_aside),
            Filter { set_aside: true, ..Filter::default() },
        )
    });
    let tokens = summary.catalog.as_ref().map(|catalog| {
        view! {
            <button class="link" on:click=|_| state().tab.set(Some(Tab::Cost))>
                {counted("count.tokens", catalog.tokens as f64)}
            </button>
        }
        .into_any()
    });
    open.chain(set_aside).chain(tokens).collect()
}

fn answers(summary: &Summary) -> Vec<AnyView> {
    let link = |tab, tone: Tone, label, sentence| {
        view! {
            <button class="answer" data-tone=tone.name() on:click=move |_| state().tab.set(Some(tab))>
                {icon(tone.icon())} <span><strong>{t(label)}</strong> " " {rich(sentence)}</span> {icon(Icon::Chevron)}
            </button>
        }
        .into_any()
    };
    let changes =
        summary.changes.iter().map(|head| link(Tab::Changes, changes::tone(head), "verdict.changes", &head.verdict));
    let registry = summary.registry.iter().filter(|_| summary.catalog.is_some());
    changes
        .chain(registry.map(|answer| link(Tab::Registry, registry::tone(answer), "verdict.registry", &answer.headline)))
        .collect()
}

#[component]
pub fn NotChecked() -> impl IntoView {
    let list = |summary: &Summary| {
        let gaps = Some(&summary.not_checked).filter(|gaps| !gaps.is_empty())?;
        Some(view! { <div class="not-checked"><h3 class="heading">{t("not-checked")}</h3>{bullets(gaps)}</div> })
    };
    move || state().read(list)
}
