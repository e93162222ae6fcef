//! Text from the worker. It only ever becomes text nodes.

use leptos::prelude::*;
use lupe_wire::view::{Message, Rich, Span, Style};

use super::{Tone, icon};
use crate::language::{say_rich, t};

pub fn rich(text: &Rich) -> AnyView {
    let runs = text.0.chunk_by(|a, b| a.style == b.style).map(|run| {
        let content = run.iter().map(span).collect_view();
        match run[0].style {
            Style::Plain => content.into_any(),
            Style::Code => view! { <code translate="no">{content}</code> }.into_any(),
            Style::Cause => view! { <mark>{content}</mark> }.into_any(),
            Style::Reads => view! { <mark data-half="1">{content}</mark> }.into_any(),
            Style::Sends => view! { <mark data-half="2">{content}</mark> }.into_any(),
            Style::Added => view! { <ins>{content}</ins> }.into_any(),
            Style::Removed => view! { <del>{content}</del> }.into_any(),
        }
    });
    runs.collect_view().into_any()
}

/// A message without arguments that has code in it. It follows the language.
pub fn prose(id: &'static str) -> impl Fn() -> AnyView + Copy + Send + Sync {
    move || rich(&say_rich(Message::new(id)))
}

fn span(span: &Span) -> AnyView {
    let text = span.text.clone();
    if span.hidden { view! { <span class="hidden-char">{text}</span> }.into_any() } else { text.into_any() }
}

pub fn excerpt(text: &Rich) -> AnyView {
    view! { <pre class="excerpt" translate="no">{rich(text)}</pre> }.into_any()
}

pub fn heading(id: &'static str) -> AnyView {
    view! { <h3 class="heading">{t(id)}</h3> }.into_any()
}

pub fn bullets(items: &[Rich]) -> AnyView {
    view! { <ul class="bullets">{items.iter().map(|item| view! { <li>{rich(item)}</li> }).collect_view()}</ul> }
        .into_any()
}

pub fn note(tone: Tone, content: AnyView) -> AnyView {
    view! { <div class="note" data-tone=tone.name()>{icon(tone.icon())} <div>{content}</div></div> }.into_any()
}

/// A bar that repeats a number given beside it. Each part is a share from 0 to 1.
pub fn meter(parts: &[f64]) -> AnyView {
    let part = |share: &f64| view! { <span style:flex-grow=((share * 1000.0) as u32).to_string() /> };
    let rest = ((1.0 - parts.iter().sum::<f64>()).max(0.0) * 1000.0) as u32;
    view! {
        <span class="meter" aria-hidden="true">
            {parts.iter().map(part).collect_view()} <i style:flex-grow=rest.to_string() />
        </span>
    }
    .into_any()
}
