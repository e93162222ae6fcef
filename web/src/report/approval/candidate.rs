//! One tool to decide on.

use leptos::{html, prelude::*};
use lupe_wire::view::{
    Move,
    approval::{Candidate, Permission},
    ask,
};

use crate::{
    engine,
    language::t,
    report::change_detail,
    state::{audits, state},
    widgets::{Fold, Tone, effect_badges, note, rich, severity_badge},
};

/// Roughly, for browsers that cannot fit a text area to its content.
const CHARACTERS_IN_LINE: usize = 60;

#[component]
pub fn CandidateRow(tool: Memo<Option<Candidate>>) -> impl IntoView {
    let read = move |holds: fn(&Candidate) -> bool| Memo::new(move |_| tool.read().as_ref().is_some_and(holds));
    let (gone, in_conflict) = (read(|tool| tool.gone), read(|tool| tool.conflict.is_some()));
    let choice = move |permission, class, label| {
        let chosen =
            move || tool.read().as_ref().is_some_and(|tool| tool.permission == Some(permission) && !in_conflict.get());
        let choose = move |_| {
            tool.get()
                .into_iter()
                .for_each(|tool| state().act(Move::Decide(tool.seen, (!chosen()).then_some(permission))));
        };
        view! {
            <button
                class=class
                hidden=move || gone.get() && permission == Permission::Allow
                aria-pressed=move || chosen().to_string()
                on:click=choose
            >
                {t(label)}
            </button>
        }
    };
    let about = |tool: &Candidate| {
        let labels = tool.labels.iter().map(|label| view! { <span class="tag">{rich(label)}</span> });
        view! {
            <p class="candidate-name">
                <strong class="tool-name" translate="no">{rich(&tool.name)}</strong>
                {effect_badges(&tool.effects)} {labels.collect_view()} {tool.trouble.map(severity_badge)}
            </p>
            <p class="muted">{rich(&tool.summary)}</p>
            {tool.conflict.as_ref().map(|text| note(Tone::Warning, rich(text)))}
        }
    };
    let changes =
        Memo::new(move |_| tool.read().as_ref().and_then(|tool| Some((tool.seen.tool.clone(), tool.changes.clone()?))));
    let changes = move || {
        let (name, line) = changes.get()?;
        let (key, head) = (format!("changes of {name}"), view! { <span>{rich(&line)}</span> }.into_any());
        Some(view! { <div class="candidate-changes"><Fold key head><ToolChanges name=name.clone() /></Fold></div> })
    };
    view! {
        <div class="candidate" class:gone=gone role="group" aria-label=move || tool.read().as_ref().map(|tool| tool.name.to_string())>
            <div class="candidate-about">{move || tool.read().as_ref().map(about)}</div>
            <div class="segmented acts">
                {choice(Permission::Allow, "allow", "approval.allow")} {choice(Permission::Deny, "deny", "approval.deny")}
            </div>
            <NoteField tool />
            {changes}
        </div>
    }
}

#[component]
fn ToolChanges(name: String) -> impl IntoView {
    let answer = engine::answer(move || ask::ToolChanges(name.clone()));
    let part = Memo::new(move |_| answer.get().flatten());
    view! { <ul class="cards">{move || part.read().as_ref().map(change_detail::part)}</ul> }
}

/// The engine's copy of the note lags behind the typing, so it is shown only while the user is elsewhere.
#[component]
fn NoteField(tool: Memo<Option<Candidate>>) -> impl IntoView {
    let (area, typing, text) =
        (NodeRef::<html::Textarea>::new(), StoredValue::new(false), RwSignal::new(String::new()));
    let stored = Memo::new(move |_| tool.read().as_ref().map(|tool| (state().server(), tool.note.clone())));
    Effect::new(move || {
        if let Some(((_, note), area)) = stored.get().zip(area.get()).filter(|_| !typing.get_value()) {
            area.set_value(&note);
            text.set(note);
        }
    });
    let on_input = move |event| {
        text.set(event_target_value(&event));
        tool.get().into_iter().for_each(|tool| state().act(Move::Note(tool.seen, text.get())));
    };
    let rows =
        move || text.read().split('\n').map(|line| line.len() / CHARACTERS_IN_LINE + 1).sum::<usize>().to_string();
    view! {
        <textarea
            class="field candidate-note"
            class:filled=move || !text.read().is_empty()
            node_ref=area
            rows=rows
            spellcheck="false"
            translate="no"
            aria-label=t("approval.note")
            placeholder=t("approval.note")
            readonly=audits::outdated
            on:focus=move |_| typing.set_value(true)
            on:blur=move |_| typing.set_value(false)
            on:input=on_input
        />
    }
}
