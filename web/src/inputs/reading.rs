//! What the engine understood of an input, or why it could not read it.

use leptos::prelude::*;
use lupe_wire::{Input, view::summary::Refused};

use super::naming::describe;
use crate::{
    browser,
    language::t,
    state::state,
    widgets::{Icon, Tone, icon, jump_button, note, prose, rich},
};

#[component]
pub fn Reading(input: Input) -> impl IntoView {
    let reading = Memo::new(move |_| state().read(|summary| summary.inputs.iter().find(|r| r.input == input).cloned()));
    move || {
        let reading = reading.get()?;
        let understood = || {
            view! {
                <p class="understood">
                    {reading.caveat.is_none().then(|| icon(Icon::Check))} <span>{rich(&reading.understood)}</span>
                    <button class="link to-result" on:click=|_| browser::focus::go_to("#report")>
                        {t("box.to-result")}
                    </button>
                </p>
            }
        };
        let caveat = reading.caveat.as_ref().map(|caveat| note(Tone::Error, rich(caveat)));
        let remark = reading.remark.as_ref().map(|remark| view! { <p class="muted">{rich(remark)}</p> });
        Some(reading.refused.as_ref().map_or_else(|| (understood(), caveat, remark).into_any(), refusal))
    }
}

fn refusal(refused: &Refused) -> AnyView {
    let from = refused.jump.input;
    let offer = refused.belongs_in.map(|to| {
        view! {
            <button class="button small" on:click=move |_| move_paste(from, to)>
                <span>{t("box.move")} " " {prose(describe(to).1)}</span>
            </button>
        }
    });
    let content = view! { <p>{rich(&refused.message)}</p> <p class="actions">{jump_button(refused.jump)} {offer}</p> };
    note(Tone::Error, content.into_any())
}

/// Two pastes that are each in the wrong box change places. One that was read is replaced, which can be undone.
fn move_paste(from: Input, to: Input) {
    let pastes = state().pastes;
    let was_read = state().read(|summary| summary.inputs.iter().any(|own| own.input == to && own.refused.is_none()));
    pastes.replace(vec![(to, pastes.get(from)), (from, pastes.get(to).filter(|_| !was_read))]);
    browser::focus_soon(format!("#{}", describe(to).0));
}
