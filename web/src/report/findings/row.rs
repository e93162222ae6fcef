//! One rule's row, which opens to its findings.

use leptos::prelude::*;
use lupe_wire::Severity;
use lupe_wire::view::{
    ask,
    findings::{Filter, FindingCard, RuleFindings, RuleRow},
};

use super::{
    card::{Setting, card, remedy},
    checklist::{chosen_sdk, sdk_switch},
    deciding,
};
use crate::{
    engine, help,
    language::{counted, t},
    widgets::{Fold, Paging, Tone, code_to_copy, keyed, rich, severity_badge},
};

pub fn rule_list(rows: Signal<Vec<RuleRow>>, filter: Signal<Filter>) -> AnyView {
    let keys = Signal::derive(move || rows.read().iter().map(|row| row.rule.clone()).collect());
    let row = move |rule: String| {
        let row = Memo::new(move |last: Option<&Option<RuleRow>>| {
            rows.read().iter().find(|row| row.rule == rule).cloned().or_else(|| last?.clone())
        });
        row.get().map(|first| view! { <FindingRow first row filter /> }).into_any()
    };
    view! { <ul class="rows">{keyed(keys, Box::new(row))}</ul> }.into_any()
}

#[component]
fn FindingRow(first: RuleRow, row: Memo<Option<RuleRow>>, filter: Signal<Filter>) -> impl IntoView {
    let RuleRow { rule, severity, open_at_first, .. } = first;
    let head = view! {
        {severity_badge(severity)}
        <span class="row-text">{move || row.read().as_ref().map(title)}</span>
        <span class="rule-id" translate="no">{rule.clone()}</span>
    };
    let id = StoredValue::new(rule.clone());
    let is_off = Signal::derive(move || row.read().as_ref().is_some_and(|row| row.off));
    view! {
        <li class="row" data-rule=rule.clone() data-severity=severity.name() data-tone=Tone::from(severity).name()>
            <Fold key=rule.clone() open_at_first head=head.into_any()>
                <RuleBody rule=id filter is_off can_be_off=severity != Severity::Critical />
            </Fold>
        </li>
    }
}

fn title(row: &RuleRow) -> AnyView {
    let new = (row.new > 0).then(|| view! { <span class="tag new">{counted("progress.new", row.new)}</span> });
    let tools = row.tools.iter().map(|name| view! { <span>{rich(name)}</span> }).collect_view();
    let more = (row.more_tools > 0).then(|| counted("findings.more-tools", row.more_tools));
    view! {
        <span class="row-title">
            {rich(&row.title)} {row.gain.as_ref().map(|gain| view! { " " <span class="row-gain">{rich(gain)}</span> })}
            {new}
        </span>
        <span class="row-tools" translate="no">{tools} {more}</span>
    }
    .into_any()
}

/// Each part is drawn again only when it changes, so a new audit leaves scroll and focus alone.
#[component]
fn RuleBody(
    rule: StoredValue<String>,
    filter: Signal<Filter>,
    is_off: Signal<bool>,
    can_be_off: bool,
) -> impl IntoView {
    let paging = Paging::kept(rule.get_value(), 10);
    let answer = engine::answer(move || ask::RuleFindings(rule.get_value(), filter.get(), paging.window()));
    let body =
        Memo::new(move |last: Option<&RuleFindings>| answer.get().flatten().or(last.cloned()).unwrap_or_default());

    let shared_remedy = Memo::new(move |_| match &body.read().findings[..] {
        [first, others @ ..] if !others.is_empty() && others.iter().all(|card| card.remedy == first.remedy) => {
            Some(first.remedy.clone())
        }
        _ => None,
    });
    let setting =
        Signal::derive(move || shared_remedy.read().as_ref().map_or(Setting::Row, |_| Setting::RowWithRemedy));
    let keys = Signal::derive(move || keys_of(&body.read().findings));
    let finding = move |key: String| {
        let shown = Memo::new(move |last: Option<&Option<FindingCard>>| {
            let at = keys.read().iter().position(|other| *other == key);
            at.and_then(|at| body.read().findings.get(at).cloned()).or_else(|| last?.clone())
        });
        view! { <li class="finding">{card(shown.into(), setting)}</li> }.into_any()
    };

    let sdk = chosen_sdk();
    let code = Memo::new(move |_| {
        body.read().snippets.iter().find(|(own, _)| *own == sdk.get()).map(|(_, code)| code.clone())
    });
    let has_snippets = Memo::new(move |_| !body.read().snippets.is_empty());
    let snippet = move || {
        let shown = move || code.get().unwrap_or_else(t("findings.no-snippet"));
        let head = view! { <span class="actions">{t("findings.snippet")} {sdk_switch()}</span> };
        code_to_copy(head.into_any(), shown.into_any(), Signal::derive(move || code.get().unwrap_or_default()))
    };
    let unlisted = move || Some(body.read().unlisted).filter(|&count| count > 0);
    view! {
        <p class="why">{move || rich(&body.read().why)}</p>
        {move || shared_remedy.read().as_ref().map(remedy)}
        <ul class="findings">{keyed(keys, Box::new(finding))}</ul>
        {move || unlisted().map(|count| view! { <p class="muted">{counted("findings.unlisted", count)}</p> })}
        {paging.controls(Signal::derive(move || body.read().listed))}
        {move || has_snippets.get().then(snippet)}
        <p class="actions rule-actions">
            <button class="link" on:click=move |_| help::open(&rule.read_value())>{t("findings.about")}</button>
            {can_be_off.then(|| deciding::rule_switch(rule.get_value(), is_off))}
        </p>
    }
}

/// A finding's digest outlasts edits elsewhere. Two copies of one tool share it, so those are counted.
fn keys_of(cards: &[FindingCard]) -> Vec<String> {
    let key = |(at, card): (usize, &FindingCard)| {
        let twins = cards[..at].iter().filter(|other| other.acceptance.digest == card.acceptance.digest);
        format!("{} {}", card.acceptance.digest, twins.count())
    };
    cards.iter().enumerate().map(key).collect()
}
