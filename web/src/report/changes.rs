//! What changed since approval, by rank.

mod new_sentences;

use leptos::prelude::*;
use lupe_wire::view::{
    ask,
    changes::{self, Row, Section},
};

use self::new_sentences::new_sentences;
use super::change_detail::ChangeDetail;
use crate::{
    engine,
    language::t,
    state::state,
    widgets::{Fold, Icon, Paging, Tone, action, badge, note, rich},
};

pub fn tone(changes: &changes::Changes) -> Tone {
    match changes.sections.first() {
        _ if changes.mismatch.is_some() => Tone::Error,
        Some(heading) => rank(heading.section).0,
        None if changes.gaps.is_empty() => Tone::Good,
        None => Tone::Unknown,
    }
}

fn rank(section: Section) -> (Tone, &'static str, &'static str) {
    match section {
        Section::Alarm => (Tone::Error, "alarm", "rank.alarm"),
        Section::Review => (Tone::Warning, "review", "rank.review"),
        Section::Ordinary | Section::Cosmetic => (Tone::Info, "ordinary", "rank.ordinary"),
    }
}

#[component]
pub fn Changes() -> impl IntoView {
    let head = Memo::new(|_| state().read(|summary| summary.changes.clone()));
    let part = move |draw: fn(&changes::Changes) -> AnyView| move || head.read().as_ref().map(draw);
    let sentences = Memo::new(move |_| head.read().as_ref()?.new_sentences.clone());
    let sections = [Section::Alarm, Section::Review, Section::Ordinary, Section::Cosmetic];
    view! {
        {part(|head| head.mismatch.as_ref().map(|text| note(Tone::Error, rich(text))).into_any())}
        <div class="card-head answer-head">
            <div>
                <p class="decisions">{part(|head| head.decisions.as_ref().map(rich).into_any())}</p>
                <h3>{part(|head| rich(&head.verdict))}</h3>
                <p class="muted">{part(|head| rich(&head.totals))}</p>
            </div>
            {action(Some(Icon::Swap), "changes.swap", || state().pastes.swap_sides())}
        </div>
        {part(|head| head.gaps.iter().map(|gap| note(Tone::Unknown, rich(gap))).collect_view().into_any())}
        {sections.map(|section| view! { <RankSection section head /> }).into_iter().collect_view()}
        {move || sentences.read().as_ref().map(new_sentences)}
    }
}

#[component]
fn RankSection(section: Section, head: Memo<Option<changes::Changes>>) -> impl IntoView {
    let heading = Memo::new(move |_| head.read().as_ref()?.sections.iter().find(|h| h.section == section).cloned());
    let title = move || heading.read().as_ref().map(|heading| rich(&heading.title));
    let total = Signal::derive(move || heading.read().as_ref().map_or(0, |heading| heading.rows as u32));
    let content = match section {
        Section::Cosmetic => view! {
            <div class="notes">
                <Fold key="cosmetic".into() head=view! { <span class="row-title">{title}</span> }.into_any()>
                    <ChangeRows section total />
                </Fold>
            </div>
        }
        .into_any(),
        _ => view! { <h4 class="heading">{title}</h4> <ChangeRows section total /> }.into_any(),
    };
    view! { <div hidden=move || total.get() == 0>{content}</div> }
}

#[component]
fn ChangeRows(section: Section, total: Signal<u32>) -> impl IntoView {
    let paging = Paging::kept(format!("changes {section:?}"), 50);
    let answer = engine::answer(move || ask::ChangeRows(section, paging.window()));
    let rows = Memo::new(move |_| answer.get().flatten().unwrap_or_default());
    let (tone, name, label) = rank(section);
    let row = move |row: &Row| {
        let id = row.id;
        let tag = |shown: bool, label| shown.then(|| view! { <span class="tag">{t(label)}</span> });
        let head = view! {
            {badge(tone, t(label).into_any())}
            <span class="row-text">
                <span class="row-title">{rich(&row.title)}</span>
                <span class="row-note">{row.note.as_ref().map(rich)}</span>
            </span>
            {tag(row.allowed, "changes.allowed")} {tag(row.breaking, "changes.breaking")}
        };
        view! {
            <li class="row" data-kind=row.kind.clone() data-rank=name>
                <Fold key=format!("change {id}") head=head.into_any()><ChangeDetail id /></Fold>
            </li>
        }
    };
    view! { <ul class="rows">{move || rows.read().iter().map(row).collect_view()}</ul> {paging.controls(total)} }
}
