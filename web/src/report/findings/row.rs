//! One rule's row, which opens to its findings.

use leptos::prelude::*;
use lupe_wire::view::{
    ask,
    findings::{Filter, RuleFindings, RuleRow},
};

use super::card::{FindingCard, remedy};
use crate::{
    browser, engine, help,
    language::{counted, t},
    state::{set_member, state},
    widgets::{Fold, Paging, code_to_copy, keyed, rich, severity_badge},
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
    let title = |row: &RuleRow| {
        let tools = row.tools.iter().map(|name| view! { <span>{rich(name)}</span> }).collect_view();
        let more = (row.more_tools > 0).then(|| counted("findings.more-tools", row.more_tools));
        view! {
            <span class="row-title">{rich(&row.title)}</span>
            <span class="row-tools" translate="no">{tools} {more}</span>
        }
    };
    let head = view! {
        {severity_badge(severity)}
        <span class="row-text">{move || row.read().as_ref().map(title)}</span>
        <span class="rule-id" translate="no">{rule.clone()}</span>
    };
    let id = StoredValue::new(rule.clone());
    view! {
        <li class="row" data-rule=rule.clone() data-severity=severity.name()>
            <Fold key=rule.clone() open_at_first head=head.into_any()>
                <RuleBody rule=id filter />
            </Fold>
        </li>
    }
}

#[component]
fn RuleBody(rule: StoredValue<String>, filter: Signal<Filter>) -> impl IntoView {
    let paging = Paging::new(10);
    let answer = engine::answer(move || ask::RuleFindings(rule.get_value(), filter.get(), paging.window()));
    let body = Memo::new(move |_| answer.get().flatten());
    let is_off = move || state().options.read().triage.rules_off.contains(&rule.read_value());
    let switch = move |_| {
        let off = !is_off();
        state().triage(|triage| set_member(&mut triage.rules_off, rule.get_value(), off));
        state().tell(if off { "findings.rule-off" } else { "findings.rule-on" });
        browser::focus_soon("#tab-findings".into());
    };
    view! {
        {move || body.get().map(findings)}
        {paging.controls(Signal::derive(move || body.read().as_ref().map_or(0, |body| body.listed)))}
        <p class="actions rule-actions">
            <button class="link" on:click=move |_| help::open(&rule.read_value())>{t("findings.about")}</button>
            <button class="link" on:click=switch>
                {move || t(if is_off() { "findings.switch-on" } else { "findings.switch-off" })()}
            </button>
        </p>
    }
}

fn findings(body: RuleFindings) -> AnyView {
    let alike = body.findings.len() > 1 && body.findings.iter().all(|card| card.remedy == body.findings[0].remedy);
    let shared_remedy = alike.then(|| remedy(&body.findings[0].remedy));
    let cards = body.findings.into_iter().map(|card| view! { <FindingCard card with_remedy=!alike /> });
    let snippets = body
        .snippets
        .into_iter()
        .map(|(sdk, code)| code_to_copy(sdk.into_any(), code.clone().into_any(), Signal::stored(code)));
    view! {
        <p class="why">{rich(&body.why)}</p>
        {shared_remedy}
        <div class="snippets">{snippets.collect_view()}</div>
        <ul class="cards">{cards.collect_view()}</ul>
        {(body.unlisted > 0).then(|| view! { <p class="muted">{counted("findings.unlisted", body.unlisted)}</p> })}
    }
    .into_any()
}
