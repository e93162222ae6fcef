//! The one action that fits the result best.

use leptos::prelude::*;
use lupe_wire::{Severity, view::summary::Summary};

use super::{approval, changes, exports::Exports, registry};
use crate::{
    browser::focus,
    language::t,
    state::{Tab, state},
    widgets::{Icon, Tone, icon},
};

#[derive(Clone, PartialEq)]
enum NextStep {
    Read { label: &'static str, rule: String },
    Open { label: &'static str, tab: Tab },
    Approve,
}

impl NextStep {
    fn after(summary: &Summary) -> Option<Self> {
        let read = |severity, label| {
            let row = summary.rows.iter().find(|row| row.severity == severity && summary.catalog.is_some())?;
            Some(Self::Read { label, rule: row.rule.clone() })
        };
        let changed =
            summary.changes.as_ref().is_some_and(|head| matches!(changes::tone(head), Tone::Error | Tone::Warning));
        let refused = summary.registry.as_ref().is_some_and(|answer| registry::tone(answer) == Tone::Error);
        read(Severity::Critical, "next.critical")
            .or(changed.then_some(Self::Open { label: "next.changes", tab: Tab::Changes }))
            .or(refused.then_some(Self::Open { label: "next.registry", tab: Tab::Registry }))
            .or_else(|| read(Severity::Error, "next.error"))
            .or_else(|| read(Severity::Warning, "next.warning"))
            .or(summary.catalog.as_ref().map(|_| Self::Approve))
    }

    fn label(&self) -> &'static str {
        match self {
            Self::Read { label, .. } | Self::Open { label, .. } => label,
            Self::Approve => "export.approve",
        }
    }

    fn take(&self) {
        match self {
            Self::Read { rule, .. } => state().show_rule(rule),
            Self::Open { tab, .. } => {
                state().tab.set(Some(*tab));
                focus::go_to(".views");
            }
            Self::Approve => approval::download(),
        }
    }
}

#[component]
pub fn Actions() -> impl IntoView {
    let next = Memo::new(|_| state().read(NextStep::after));
    let has_catalog = Memo::new(|_| state().read(|summary| summary.catalog.is_some()));
    let button = |step: NextStep, is_main: bool| {
        let (label, approves) = (step.label(), step == NextStep::Approve);
        view! {
            <button class="button" class:primary=is_main class:acts=approves on:click=move |_| step.take()>
                {approves.then(|| icon(Icon::Check))} {t(label)} {(!approves).then(|| icon(Icon::Chevron))}
            </button>
        }
    };
    let approve_too = move || has_catalog.get() && next.get() != Some(NextStep::Approve);
    view! {
        <div class="actions exports" role="group" aria-label=t("next.label")>
            {move || next.get().map(|step| button(step, true))}
            {move || approve_too().then(|| button(NextStep::Approve, false))}
            <Exports />
        </div>
    }
}
