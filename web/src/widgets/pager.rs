//! Pages through a list that the worker holds.

use leptos::prelude::*;
use lupe_wire::view::{Message, Window};

use crate::{
    language::{say, t},
    screen,
};

#[derive(Clone, Copy)]
pub struct Paging {
    offset: RwSignal<u32>,
    limit: u32,
}

impl Paging {
    /// Stays on its page when the list is drawn anew.
    pub fn kept(key: impl Into<String>, limit: u32) -> Self {
        Self { offset: screen::kept(key.into() + " page"), limit }
    }

    pub fn window(self) -> Window {
        Window { offset: self.offset.get(), limit: self.limit }
    }

    pub fn rewind(self) {
        self.offset.set(0);
    }

    /// The buttons, shown where the list has more than one page.
    pub fn controls(self, total: Signal<u32>) -> AnyView {
        let Self { offset, limit } = self;
        Effect::new(move || {
            // A list that has not arrived yet has no length.
            if let Some(last) = total.get().checked_sub(1).filter(|&last| offset.get() > last) {
                offset.set(last / limit * limit);
            }
        });
        let range = move || {
            let range = Message::new("pager.range").arg("first", offset.get() + 1);
            say(range.arg("last", total.get().min(offset.get() + limit)).arg("total", total.get()))
        };
        // A disabled button would drop the focus, so the buttons only say that they are.
        let step = move |label, forward: bool| {
            let target = move || match forward {
                true => Some(offset.get() + limit).filter(|&next| next < total.get()),
                false => offset.get().checked_sub(limit),
            };
            view! {
                <button
                    class="button small"
                    aria-disabled=move || target().is_none().to_string()
                    on:click=move |_| target().into_iter().for_each(|target| offset.set(target))
                >
                    {t(label)}
                </button>
            }
        };
        view! {
            <div class="pager" hidden=move || total.get() <= limit>
                <span aria-live="polite">{range}</span>
                {step("pager.previous", false)} {step("pager.next", true)}
            </div>
        }
        .into_any()
    }
}
