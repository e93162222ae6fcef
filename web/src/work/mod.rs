//! The work in this tab: keeping it across a reload, and throwing it away.

mod stored;

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    time::Duration,
};

use leptos::{ev, prelude::*};
use lupe_wire::view::{Options, ask};

use crate::{
    browser, engine, screen,
    state::{
        Paste,
        audits::{self, Phase},
        state,
    },
    toast,
};

/// Writing a large paste takes milliseconds, so it waits for a pause.
const PAUSE: Duration = Duration::from_millis(500);

/// What may happen to a paste. Only the engine can tell a client configuration, so each starts unchecked.
#[derive(Clone, Copy, PartialEq)]
enum Clearance {
    Unchecked,
    Storable,
    /// It may hold secrets, or cannot fit.
    Withheld,
}

thread_local! {
    /// By the serial of the paste.
    static CLEARANCES: RefCell<BTreeMap<u32, Clearance>> = RefCell::default();
    static TIMER: Cell<Option<TimeoutHandle>> = const { Cell::new(None) };
}

/// Restores what a reload interrupted, and stores the work from then on.
pub fn keep() {
    untrack(restore);
    Effect::new(|| {
        state().options.track();
        let pastes = state().pastes.filled();
        CLEARANCES.with_borrow_mut(|all| all.retain(|serial, _| pastes.iter().any(|(_, own)| own.serial == *serial)));
        // After the audit, which the user is waiting for.
        if audits::phase() == Phase::Idle {
            pastes.iter().for_each(|(_, paste)| check(paste));
        }
        save_soon();
    });
    window_event_listener(ev::beforeunload, |event| {
        if !untrack(save) {
            event.prevent_default();
        }
    });
    // A phone discards a tab in the background without a warning.
    window_event_listener_untyped("visibilitychange", |_| _ = untrack(save));
}

fn check(paste: &Paste) {
    let serial = paste.serial;
    let note = move |clearance| CLEARANCES.with_borrow_mut(|all| all.insert(serial, clearance));
    if CLEARANCES.with_borrow(|all| all.contains_key(&serial)) {
        return;
    }
    if paste.size() > stored::QUOTA {
        note(Clearance::Withheld);
        return;
    }
    note(Clearance::Unchecked);
    engine::examine(ask::IsClientConfiguration(), paste.payload.clone(), move |is_configuration| {
        note(if is_configuration { Clearance::Withheld } else { Clearance::Storable });
        save_soon();
    });
}

fn save_soon() {
    let timer = set_timeout_with_handle(|| _ = untrack(save), PAUSE).ok();
    TIMER.replace(timer).iter().for_each(TimeoutHandle::clear);
}

/// Returns whether a reload would bring everything back.
fn save() -> bool {
    if is_blank() {
        stored::clear();
        return true;
    }
    let pastes = state().pastes.filled();
    let clearance = |paste: &Paste| CLEARANCES.with_borrow(|all| all.get(&paste.serial).copied());
    let offered = pastes.iter().map(|(input, paste)| match clearance(paste) {
        Some(Clearance::Storable) => (*input, stored::Offer::Write(paste)),
        Some(Clearance::Withheld) => (*input, stored::Offer::Remove),
        Some(Clearance::Unchecked) | None => (*input, stored::Offer::Leave),
    });
    let choices = stored::Choices {
        options: state().options.get(),
        swapped: state().pastes.sides().swapped,
        screen: screen::snapshot(),
        scroll: window().scroll_y().unwrap_or_default() as u32,
    };
    stored::write(offered.collect(), &choices) && !audits::has_pending_steps()
}

fn restore() {
    let (pastes, choices) = stored::read();
    CLEARANCES.set(pastes.iter().map(|(_, paste)| (paste.serial, Clearance::Storable)).collect());
    state().pastes.restore(pastes, choices.swapped);
    state().options.update(|options| *options = Options { clients: options.clients.take(), ..choices.options });
    screen::restore(choices.screen);
    // The browser restores the position too early, while the page is still short.
    let scroll = f64::from(choices.scroll);
    if scroll > 0.0 {
        let scroll_back = move || engine::when_idle(move || window().scroll_to_with_x_and_y(0.0, scroll));
        set_timeout(move || audits::when_settled(scroll_back), Duration::ZERO);
    }
}

pub fn is_blank() -> bool {
    state().pastes.filled().is_empty() && state().options.with(|options| *options == settings(options))
}

/// What is left of the options without the work.
fn settings(options: &Options) -> Options {
    Options { clients: options.clients.clone(), ..Options::default() }
}

/// Empties the page and its storage. Settings and remembered approvals stay.
pub fn start_over() {
    let all = state();
    let (pastes, swapped, options) = (all.pastes.filled(), all.pastes.sides().swapped, all.options.get());
    let (tab, on_screen) = (all.tab.get(), screen::snapshot());
    all.pastes.restore(Vec::new(), false);
    all.options.set(settings(&options));
    all.tab.set(None);
    audits::reset();
    screen::restore(screen::Snapshot::default());
    stored::clear();
    browser::focus_soon("#tools".into());
    toast::offer_undo("toast.started-over", move || {
        all.pastes.restore(pastes.clone(), swapped);
        all.options.set(options.clone());
        all.tab.set(tab);
        screen::restore(on_screen.clone());
    });
}
