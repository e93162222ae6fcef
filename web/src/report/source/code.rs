//! Draws the rows in sight, and the strip that shows where the findings are.

use leptos::prelude::*;
use lupe_wire::view::{
    ask,
    formatted::{Content, Layout, Mark, Outline, Row, Syntax, Tick, Token},
};

use super::scrolling::Frame;
use crate::{
    engine,
    language::t,
    widgets::{Tone, icon, rich},
};

pub fn code(
    frame: Frame,
    layout: Memo<Layout>,
    outline: Memo<Option<Outline>>,
    selected: Memo<Option<u32>>,
    select: Callback<u32>,
) -> AnyView {
    let window = Memo::new(move |_| frame.window());
    let answer = engine::answer(move || ask::FormattedRows(layout.get(), window.get(), selected.get()));
    let shown = Memo::new(move |_| answer.get().flatten());
    let top = move || format!("{:.0}px", frame.offset_of(shown.read().as_ref().map_or(0, |shown| shown.first)));
    let rows = move || {
        let selected = selected.get();
        shown.read().as_ref().map(|shown| shown.rows.iter().map(|each| row(each, selected)).collect_view())
    };
    let ticks = move || {
        let each = |outline: &Outline| outline.ticks.iter().map(|each| tick(each, outline.rows)).collect_view();
        outline.read().as_ref().map(each)
    };
    let on_click = move |event: web_sys::MouseEvent| {
        let marked = event_target::<web_sys::Element>(&event).closest("[data-mark]").ok().flatten();
        marked
            .and_then(|marked| marked.get_attribute("data-mark")?.parse().ok())
            .into_iter()
            .for_each(|n| select.run(n));
    };
    view! {
        <div class="code" style=("--digits", move || frame.digits().to_string()) on:click=on_click>
            <div
                class="code-frame"
                node_ref=frame.element
                tabindex="0"
                role="group"
                aria-label=t("source.code")
                on:scroll=move |_| frame.on_scroll()
            >
                <span class="code-ruler" node_ref=frame.ruler />
                <div class="code-whole" style:height=move || format!("{:.0}px", frame.height())>
                    <div style:top=top>{rows}</div>
                </div>
            </div>
            <div class="code-ticks" aria-hidden="true">{ticks}</div>
        </div>
    }
    .into_any()
}

fn tone(mark: Mark) -> &'static str {
    Tone::from(mark.severity).name()
}

fn row(row: &Row, selected: Option<u32>) -> AnyView {
    let indent = format!("{}ch", row.indent);
    match &row.content {
        Content::Code { line, tokens } => view! {
            <div class="code-row" translate="no" data-line=line.map(|line| line.to_string())>
                <span style:padding-left=indent>{tokens.iter().map(|each| token(each, selected)).collect_view()}</span>
            </div>
        }
        .into_any(),
        Content::Caption { mark, fact } => view! {
            <div
                class="code-caption"
                class:selected=Some(mark.number) == selected
                data-mark=mark.number.to_string()
                data-tone=tone(*mark)
            >
                {icon(Tone::from(mark.severity).icon())} <span style:margin-left=indent><span>{rich(fact)}</span></span>
            </div>
        }
        .into_any(),
    }
}

fn token(token: &Token, selected: Option<u32>) -> AnyView {
    let class = match token.syntax {
        Syntax::Punctuation => "sign",
        Syntax::Key => "member",
        Syntax::String => "string",
        Syntax::ToolName => "name",
        Syntax::Literal => "literal",
        Syntax::Escape => "escape",
        Syntax::Hidden => "hidden-char",
    };
    let text = view! { <span class=class>{token.text.clone()}</span> };
    match token.mark {
        Some(mark) => view! {
            <mark class:selected=Some(mark.number) == selected data-mark=mark.number.to_string() data-tone=tone(mark)>
                {text}
            </mark>
        }
        .into_any(),
        None => text.into_any(),
    }
}

fn tick(tick: &Tick, rows: u32) -> AnyView {
    let top = format!("{:.1}%", 99.0 * f64::from(tick.row) / f64::from(rows));
    view! { <i style:top=top data-mark=tick.mark.number.to_string() data-tone=tone(tick.mark) /> }.into_any()
}
