//! What tools do, as badges and as a filter.

use leptos::prelude::*;
use lupe_wire::{
    Effect,
    view::effects::{EffectCounts, EffectFilter},
};

use crate::language::{number, t};

/// The label, and the outline of a symbol.
fn look(effect: Effect) -> (&'static str, &'static str) {
    match effect {
        Effect::Deletes => ("effect.deletes", "M2.75 4.25h10.5M6 4V2.25h4V4M4.25 4.5l.5 9.25h6.5l.5-9.25"),
        Effect::RunsCode => ("effect.runs-code", "m2.75 4 4 4-4 4M8.5 12.25h4.75"),
        Effect::WritesFiles => ("effect.writes-files", "M3.5 1.75H9l3.5 3.5v9h-9ZM8 6.75v4.5M5.75 9h4.5"),
        Effect::Sends => ("effect.sends", "M14 2 2 6.75l4.75 2.5L9.25 14ZM7 9l3-3"),
        Effect::Pays => ("effect.pays", "M1.75 3.5h12.5v9H1.75ZM2 6.75h12M4.5 10H7"),
        _ => ("effect.writes", "m2.5 13.5.75-3.25L11 2.5 13.5 5l-7.75 7.75Z"),
    }
}

fn symbol_and_label(effect: Effect) -> AnyView {
    let (label, outline) = look(effect);
    view! { <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=outline /></svg> {t(label)} }.into_any()
}

/// The most urgent first. "Writes" is left out beside the effects that imply it.
pub fn effect_badges(effects: &[Effect]) -> AnyView {
    let mut shown: Vec<_> = effects.iter().filter(|&&effect| effect != Effect::Writes || effects.len() == 1).collect();
    shown.sort_by_key(|effect| effect.urgency());
    let badge =
        |&effect: &Effect| view! { <span class="effect" data-effect=effect.name()>{symbol_and_label(effect)}</span> };
    view! { <span class="effects">{shown.into_iter().map(badge).collect_view()}</span> }.into_any()
}

/// A button for each effect that some tool has, with the number of such tools.
pub fn effect_filter(
    counts: Signal<EffectCounts>,
    chosen: Signal<EffectFilter>,
    choose: Callback<EffectFilter>,
) -> AnyView {
    // The buttons are drawn anew only when the counts change, so that a click keeps the focus.
    let counts = Memo::new(move |_| counts.get());
    let button = move |(filter, count): (EffectFilter, u32)| {
        let label = match filter {
            EffectFilter::All => t("effect.all").into_any(),
            EffectFilter::Without => t("effect.without").into_any(),
            EffectFilter::With(effect) => symbol_and_label(effect),
        };
        view! {
            <button type="button" aria-pressed=move || (chosen.get() == filter).to_string() on:click=move |_| choose.run(filter)>
                {label} " " <span class="effect-count">{move || number(count)}</span>
            </button>
        }
    };
    let buttons = move || {
        let mut offered = counts.get().0;
        // A filter that admits nothing any more stays in sight, since it explains the empty list.
        if offered.iter().all(|&(filter, _)| filter != chosen.get_untracked()) {
            offered.push((chosen.get_untracked(), 0));
        }
        offered.into_iter().map(button).collect_view()
    };
    view! { <div class="effect-filter" role="group" aria-label=t("effect.filter")>{buttons}</div> }.into_any()
}
