//! A server's row in the overview.

use leptos::prelude::*;
use lupe_wire::view::{
    Rich, Step,
    overview::{self, Drift, MissingRow},
};

use crate::{
    browser,
    language::{counted, t},
    report::approval::tally_text,
    state::{Tab, audits, state},
    widgets::{Tone, checkbox, icon, name_field, rich, severity_label},
};

pub fn since_tone(drift: Drift) -> Tone {
    match drift {
        Drift::Alarm => Tone::Error,
        Drift::Review | Drift::New | Drift::Missing => Tone::Warning,
        Drift::Ordinary => Tone::Info,
        Drift::Unsure => Tone::Unknown,
        Drift::Identical => Tone::Good,
    }
}

#[component]
pub fn ServerRow(row: Memo<Option<overview::ServerRow>>) -> impl IntoView {
    let Some(id) = row.read_untracked().as_ref().map(|row| row.id) else { return ().into_any() };
    let part = move |draw: fn(&overview::ServerRow) -> AnyView| move || row.read().as_ref().map(draw);
    let open = move |tab| {
        state().tab.set(Some(tab));
        super::open(Some(id));
    };
    let renaming = RwSignal::new(false);
    let rename = move |_| {
        renaming.set(true);
        browser::focus_soon(format!("#server-{id} input"));
    };
    let stop = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        renaming.set(false);
        browser::focus_soon(format!("#server-{id} .server-name"));
    };
    let named = Signal::derive(move || row.read().as_ref().map(|row| (id, row.name.clone())));
    let is_compared =
        move || row.read().as_ref().and_then(|row| row.since.as_ref().map(|since| since.drift != Drift::New));
    let since = |row: &overview::ServerRow| {
        let line = |since: &overview::Since| {
            let tone = since_tone(since.drift);
            view! { <span class="since" data-tone=tone.name()>{icon(tone.icon())} <span>{rich(&since.text)}</span></span> }
        };
        row.since.as_ref().map(line).into_any()
    };
    let mark = |row: &overview::ServerRow| {
        let label =
            row.gravest.map(|severity| view! { <span class="visually-hidden">{t(severity_label(severity))}</span> });
        (icon(Tone::from(row.gravest).icon()), label).into_any()
    };
    view! {
        <li
            class="server"
            id=format!("server-{id}")
            data-tone=move || row.read().as_ref().map(|row| Tone::from(row.gravest).name())
            data-rule=move || row.read().as_ref().and_then(|row| row.rule.clone())
            data-severity=move || row.read().as_ref().and_then(|row| Some(row.gravest?.name()))
        >
            <span class="server-mark">{part(mark)}</span>
            <div class="server-main">
                <div class="server-title">
                    <button class="server-name" translate="no" hidden=renaming on:click=move |_| open(Tab::Findings)>
                        {part(|row| rich(&Rich::text(&row.name)))}
                    </button>
                    <form hidden=move || !renaming.get() on:submit=stop on:focusout=move |_| renaming.set(false)>
                        {name_field("approval.name", named)}
                    </form>
                    <span class="muted" translate="no">{part(|row| row.version.as_ref().map(rich).into_any())}</span>
                    <button class="link rename" hidden=renaming on:click=rename>{t("overview.rename")}</button>
                </div>
                <p>{part(|row| rich(&row.verdict))}</p>
                <button
                    class="server-link"
                    hidden=move || is_compared().is_none()
                    on:click=move |_| open(if is_compared() == Some(true) { Tab::Changes } else { Tab::Approval })
                >
                    {part(since)}
                </button>
            </div>
            <div class="server-figures">
                <span>{part(|row| counted("overview.tools", row.tools).into_any())}</span>
                <span>{part(|row| counted("count.tokens", row.tokens as f64).into_any())}</span>
                <button class="link server-link" on:click=move |_| open(Tab::Approval)>
                    {part(|row| tally_text(row.tally).into_any())}
                </button>
            </div>
        </li>
    }
    .into_any()
}

pub fn missing_row(row: &MissingRow) -> AnyView {
    let snapshot = row.snapshot;
    let keep = row.left_out.map(|left_out| {
        let change = Callback::new(move |keep: bool| audits::take([Step::LeaveOut { snapshot, left_out: !keep }]));
        checkbox(t("overview.keep").into_any(), Signal::stored(!left_out), change)
    });
    view! {
        <li class="server missing" data-tone="unknown">
            <span class="server-mark">{icon(Tone::Unknown.icon())}</span>
            <div class="server-main">
                <div class="server-title"><strong translate="no">{rich(&row.name)}</strong> <span class="tag">{t("overview.missing")}</span></div>
                <p class="muted">{rich(&row.text)}</p>
            </div>
            <div class="server-figures acts">{keep}</div>
        </li>
    }
    .into_any()
}
