//! Allow or deny each tool.

use leptos::prelude::*;
use lupe_wire::view::{
    Message,
    approval::{Candidate, Decision, Permission},
    ask,
};

use crate::{
    engine,
    language::{say, t},
    state::state,
    widgets::{Paging, action, rich, severity_badge, text_field},
};

#[component]
pub fn Decisions(total: Signal<u32>) -> impl IntoView {
    let (review, paging) = (state().review, Paging::new(50));
    let answer = engine::answer(move || ask::Candidates(paging.window()));
    let candidates = Memo::new(move |_| answer.get().flatten().unwrap_or_default());
    let tally = move || {
        let decisions = review.decisions();
        let [allowed, denied] = [Permission::Allow, Permission::Deny]
            .map(|verdict| decisions.iter().filter(|d| d.verdict == Some(verdict)).count() as u32);
        let tally = Message::new("approval.tally").arg("allowed", allowed).arg("denied", denied);
        say(tally.arg("undecided", total.get().saturating_sub(allowed + denied)))
    };
    let decide_rest = move |verdict| {
        move || {
            let undecided =
                candidates.get().into_iter().map(|tool| review.decision(&tool.key)).filter(|d| d.verdict.is_none());
            undecided.for_each(|decision| review.decide(Decision { verdict: Some(verdict), ..decision }));
        }
    };
    view! {
        <div class="actions">
            <strong class="grow" aria-live="polite">{tally}</strong>
            {action(None, "approval.allow-rest", decide_rest(Permission::Allow))}
            {action(None, "approval.deny-rest", decide_rest(Permission::Deny))}
        </div>
        <ul class="lines">{move || candidates.read().iter().map(candidate).collect_view()}</ul>
        {paging.controls(total)}
    }
}

fn candidate(tool: &Candidate) -> AnyView {
    let (review, key) = (state().review, tool.key.clone());
    let decision = Memo::new(move |_| review.decision(&key));
    let choice = move |verdict, class, label| {
        let chosen = move || decision.read().verdict == Some(verdict);
        let choose = move |_| review.decide(Decision { verdict: (!chosen()).then_some(verdict), ..decision.get() });
        view! { <button class=class aria-pressed=move || chosen().to_string() on:click=choose>{t(label)}</button> }
    };
    let note = Signal::derive(move || decision.read().note.clone());
    let labels = tool.labels.iter().map(|label| view! { " " <span class="tag">{rich(label)}</span> });
    let set_note = Callback::new(move |note| review.decide(Decision { note, ..decision.get() }));
    view! {
        <li class="candidate">
            <div class="grow">
                <strong class="tool-name" translate="no">{rich(&tool.name)}</strong> {labels.collect_view()}
                " " {tool.trouble.map(severity_badge)}
                <span class="muted block">{rich(&tool.summary)}</span>
            </div>
            <div class="actions" role="group" aria-label=tool.name.to_string()>
                <div class="segmented">
                    {choice(Permission::Allow, "allow", "approval.allow")} {choice(Permission::Deny, "deny", "approval.deny")}
                </div>
                {text_field("text", "approval.note", note, set_note)}
            </div>
        </li>
    }
    .into_any()
}
