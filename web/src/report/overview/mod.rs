//! Several servers at a glance, and the way from one of them back to all.

mod rows;

use leptos::prelude::*;
use lupe_wire::view::{
    Message, Step,
    approval::Sweep,
    effects::EffectFilter,
    overview::{self, ClashRow},
    summary::Summary,
};
use rows::{ServerRow, missing_row, since_tone};

use super::{approval, exports::Exports, record::Record, registry};
use crate::{
    browser::focus,
    language::{counted, say, t},
    state::{Tab, audits, state},
    widgets::{Icon, Tone, action, heading, icon, keyed, note, rich, severity_badge},
};

type All = Memo<Option<overview::Overview>>;

fn all() -> All {
    Memo::new(|_| state().read(|summary| summary.overview.clone()))
}

#[component]
pub fn Overview() -> impl IntoView {
    let all = all();
    let part = move |draw: fn(&overview::Overview) -> AnyView| move || all.read().as_ref().map(draw);
    let ids =
        Signal::derive(move || all.read().iter().flat_map(|all| &all.servers).map(|row| row.id.to_string()).collect());
    let row = move |id: String| {
        let row = Memo::new(move |_| all.read().as_ref()?.servers.iter().find(|row| row.id.to_string() == id).cloned());
        view! { <ServerRow row /> }.into_any()
    };
    let harmless = move || all.read().as_ref().map_or(0, |all| all.harmless);
    let total = |all: &overview::Overview| {
        let total = Message::new("overview.total").arg("servers", all.servers.len()).arg("tools", all.tools);
        say(total.arg("tokens", all.tokens)).into_any()
    };
    view! {
        <Head all />
        <approval::Offers />
        <div class="views overview">
            <div class="panel">
                <ul class="servers" aria-label=t("overview.servers")>
                    {keyed(ids, Box::new(row))}
                    {part(|all| all.missing.iter().map(missing_row).collect_view().into_any())}
                </ul>
                <p class="servers-total">{part(total)}</p>
                {part(clashes)}
                <div class="on-screen">
                    {heading("overview.decisions")}
                    <div class="actions acts">
                        <strong class="grow" aria-live="polite">{part(|all| approval::tally_text(all.tally).into_any())}</strong>
                        <button
                            class="button small"
                            title=t("approval.harmless-means")
                            aria-disabled=move || (harmless() == 0).to_string()
                            on:click=|_| approval::sweep(Sweep::AllowHarmless, EffectFilter::All)
                        >
                            {move || counted("approval.allow-harmless", harmless())}
                        </button>
                        {action(None, "overview.remember", approval::remember)}
                    </div>
                    <p class="muted">{t("overview.decide-where")}</p>
                    <approval::Settings />
                </div>
                <Record />
            </div>
        </div>
        <p class="not-checked overview-limits">{t("overview.not-checked")}</p>
    }
}

#[component]
fn Head(all: All) -> impl IntoView {
    let refused = Memo::new(|_| state().read(Summary::has_refusal));
    let is_partial = move || all.read().as_ref().is_some_and(|all| all.unaudited > 0);
    let tone = move || match all.read().as_ref().map_or(Tone::Unknown, |all| all.gravest.into()) {
        Tone::Good if refused.get() || is_partial() => Tone::Unknown,
        tone => tone,
    };
    let since = move || {
        let since = all.read().as_ref()?.since.clone()?;
        let tone = since_tone(since.drift);
        Some(view! {
            <p class="answer" data-tone=tone.name()>
                {icon(tone.icon())} <span><strong>{t("verdict.changes")}</strong> " " {rich(&since.text)}</span>
            </p>
        })
    };
    // Approving is the main action only when no server needs a look first.
    let first = Memo::new(move |_| {
        let needs_look = |row: &&overview::ServerRow| {
            matches!(Tone::from(row.gravest), Tone::Critical | Tone::Error)
                || row
                    .since
                    .as_ref()
                    .is_some_and(|since| matches!(since_tone(since.drift), Tone::Error | Tone::Warning))
        };
        all.read().as_ref()?.servers.iter().find(needs_look).map(|row| (row.id, row.name.clone()))
    });
    let look = move || {
        let (id, name) = first.get()?;
        let label = say(Message::new("overview.look").arg("name", name));
        Some(
            view! { <button class="button primary" on:click=move |_| open(Some(id))>{label} {icon(Icon::Chevron)}</button> },
        )
    };
    view! {
        <div class="verdict" data-tone=move || tone().name()>
            <div class="verdict-main">
                <h2>{move || icon(tone().icon())} <span>{move || all.read().as_ref().map(|all| rich(&all.headline))}</span></h2>
                {since} {|| state().read(registry_answer)}
                {move || refused.get().then(|| note(Tone::Error, t("verdict.partly").into_any()))}
                <div class="actions exports" role="group" aria-label=t("next.label")>
                    {look}
                    <button class="button acts" class:primary=move || first.get().is_none() && !is_partial() on:click=|_| approval::download()>
                        {icon(Icon::Check)} {t("overview.approve")}
                    </button>
                    <Exports />
                </div>
            </div>
        </div>
    }
}

/// The manifest is audited with the first server.
fn registry_answer(summary: &Summary) -> Option<AnyView> {
    let (answer, server) = (summary.registry.as_ref()?, summary.server.as_ref()?.id);
    let tone = registry::tone(answer);
    let show = move |_| {
        state().tab.set(Some(Tab::Registry));
        open(Some(server));
    };
    let line = view! {
        <button class="answer" data-tone=tone.name() on:click=show>
            {icon(tone.icon())} <span><strong>{t("verdict.registry")}</strong> " " {rich(&answer.headline)}</span>
            {icon(Icon::Chevron)}
        </button>
    };
    Some(line.into_any())
}

fn open(server: Option<u32>) {
    audits::take([Step::Open(server)]);
    audits::when_settled(|| focus::go_to("#report"));
}

fn clashes(all: &overview::Overview) -> AnyView {
    let row = |clash: &ClashRow| {
        let (server, rule) = (clash.server, clash.rule.clone());
        let show = move |_| {
            let rule = rule.clone();
            audits::take([Step::Open(Some(server))]);
            // The page first turns to that server's own filters and open rows.
            audits::when_settled(move || request_animation_frame(move || state().show_rule(&rule)));
        };
        view! {
            <li class="row" data-rule=clash.rule.clone() data-severity=clash.severity.name()>
                <button class="fold-head" on:click=show>
                    {severity_badge(clash.severity)}
                    <span class="row-text">
                        <span class="row-title">{rich(&clash.title)}</span>
                        <span class="row-note">{rich(&clash.tools)}</span>
                    </span>
                    {icon(Icon::Chevron)}
                </button>
            </li>
        }
    };
    let content = match all.clashes.is_empty() {
        true => view! { <p class="muted">{t("overview.no-clashes")}</p> }.into_any(),
        false => view! { <ul class="rows">{all.clashes.iter().map(row).collect_view()}</ul> }.into_any(),
    };
    (heading("overview.clashes"), content).into_any()
}

/// Above one server's views, where there are others.
#[component]
pub fn Switcher() -> impl IntoView {
    let servers = Memo::new(|_| {
        let rows = state().read(|summary| summary.overview.as_ref().map(|all| all.servers.clone()))?;
        Some(rows.into_iter().map(|row| (row.id, row.name, row.gravest)).collect::<Vec<_>>())
    });
    let button = |(id, name, gravest): (u32, String, Option<_>)| {
        let tone = Tone::from(gravest);
        view! {
            <button
                class="switch"
                data-tone=tone.name()
                aria-current=move || (state().server() == Some(id)).then_some("true")
                on:click=move |_| open(Some(id))
            >
                {icon(tone.icon())} <span translate="no">{rich(&lupe_wire::view::Rich::text(&name))}</span>
            </button>
        }
    };
    move || {
        let buttons = servers.get()?.into_iter().map(button).collect_view();
        Some(view! {
            <nav class="switcher" aria-label=t("overview.servers")>
                <button class="button small back" on:click=|_| open(None)>{icon(Icon::Chevron)} {t("overview.back")}</button>
                {buttons}
            </nav>
        })
    }
}
