//! The row of the changes view that holds all new sentences without a row of their own.

use leptos::prelude::*;
use lupe_wire::view::{
    ask,
    changes::{NewSentences, Sentence},
};

use crate::{
    engine,
    widgets::{Fold, Paging, rich},
};

pub fn new_sentences(row: &NewSentences) -> impl IntoView + use<> {
    let total = row.count as u32;
    let head = view! {
        <span class="row-text">
            <span class="row-title">{rich(&row.title)}</span>
            <span class="row-note">{rich(&row.note)}</span>
        </span>
    };
    view! {
        <div class="notes new-sentences">
            <Fold key="new sentences".into() head=head.into_any()><Sentences total /></Fold>
        </div>
    }
}

#[component]
fn Sentences(total: u32) -> impl IntoView {
    let paging = Paging::kept("new sentences".to_owned(), 50);
    let answer = engine::answer(move || ask::NewSentences(paging.window()));
    let sentences = Memo::new(move |_| answer.get().flatten().unwrap_or_default());
    let line = |sentence: &Sentence| {
        view! { <li><code>{rich(&sentence.owner)}</code> <span>{rich(&sentence.text)}</span></li> }
    };
    view! {
        <ol>{move || sentences.read().iter().map(line).collect_view()}</ol>
        {paging.controls(Signal::stored(total))}
    }
}
