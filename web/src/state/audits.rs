//! Keeps the worker's audit up with the inputs: one audit at a time, and a stale one is never shown.

use std::cell::{OnceCell, RefCell};

use leptos::prelude::*;
use lupe_wire::{
    Input,
    view::{Options, ask},
};

use super::state;
use crate::{
    engine::{self, Status},
    language,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Idle,
    Loading,
    Auditing,
    /// The worker died or hung on these inputs.
    Stopped,
    LoadFailed,
}

#[derive(Clone, Copy)]
struct Signals {
    phase: RwSignal<Phase>,
    progress: RwSignal<Option<f64>>,
}

/// What the worker has been given.
#[derive(Default)]
struct Sent {
    pastes: Vec<(Input, u32)>,
    options: Options,
    running: bool,
    loaded: bool,
}

thread_local! {
    static SIGNALS: OnceCell<Signals> = const { OnceCell::new() };
    static SENT: RefCell<Sent> = RefCell::default();
}

fn signals() -> Signals {
    let new = || Signals { phase: RwSignal::new(Phase::Idle), progress: RwSignal::new(None) };
    SIGNALS.with(|cell| *cell.get_or_init(new))
}

pub fn phase() -> Phase {
    signals().phase.get()
}

/// From 0 to 1, where it is known.
pub fn progress() -> Option<f64> {
    signals().progress.get()
}

pub fn start() {
    signals();
    engine::connect(on_status);
    Effect::new(|| {
        state().options.track();
        state().pastes.filled();
        untrack(catch_up);
    });
    Effect::new(|| {
        language::current();
        if state().summary.read_untracked().is_some() {
            engine::ask(ask::Summary(), |summary| state().summary.set(summary));
        }
    });
}

pub fn retry() {
    engine::restart();
    SENT.take();
    untrack(catch_up);
}

fn on_status(status: Status) {
    let Signals { phase, progress } = signals();
    match status {
        Status::Loading(fraction) | Status::Progress(fraction) => progress.set(Some(fraction)),
        Status::Ready => {
            progress.set(None);
            SENT.with_borrow_mut(|sent| sent.loaded = true);
            if phase.get_untracked() == Phase::Loading {
                phase.set(Phase::Auditing);
            }
        }
        Status::Restarted => {
            SENT.take();
            state().summary.set(None);
            phase.set(Phase::Stopped);
        }
        Status::LoadFailed => {
            SENT.with_borrow_mut(|sent| sent.running = true);
            phase.set(Phase::LoadFailed);
        }
    }
}

/// Starts an audit if the inputs have changed and none is running. Returns whether one is running now.
fn catch_up() -> bool {
    let (pastes, options) = (state().pastes.filled(), state().options.get());
    let serials: Vec<_> = pastes.iter().map(|(input, paste)| (*input, paste.serial)).collect();
    SENT.with_borrow_mut(|sent| {
        if pastes.is_empty() && signals().phase.get() == Phase::Stopped {
            signals().phase.set(Phase::Idle);
        }
        if sent.running || (serials == sent.pastes && options == sent.options) {
            return sent.running;
        }
        for (input, _) in sent.pastes.iter().filter(|(old, _)| serials.iter().all(|(new, _)| new != old)) {
            engine::ask(ask::SetInput(*input), drop);
        }
        for (input, paste) in pastes.iter().filter(|(input, paste)| !sent.pastes.contains(&(*input, paste.serial))) {
            engine::ask_with(ask::SetInput(*input), paste.payload.clone(), drop);
        }
        run(options.clone());
        (sent.pastes, sent.options, sent.running) = (serials, options, true);
        signals().phase.set(if sent.loaded { Phase::Auditing } else { Phase::Loading });
        true
    })
}

fn run(options: Options) {
    let performance = window().performance();
    performance.iter().for_each(|performance| drop(performance.mark("audit-start")));
    engine::ask(ask::Run(options, state().pastes.sides()), move |updated| {
        performance.iter().for_each(|performance| drop(performance.measure_with_start_mark("audit", "audit-start")));
        // If the user has changed them meanwhile, the next audit updates those.
        if let Some(updated) =
            updated.filter(|_| SENT.with_borrow(|sent| state().options.read_untracked() == sent.options))
        {
            SENT.with_borrow_mut(|sent| sent.options = updated.clone());
            state().options.set(updated);
        }
    });
    engine::ask(ask::Summary(), |summary| {
        SENT.with_borrow_mut(|sent| sent.running = false);
        if !untrack(catch_up) {
            let Signals { phase, progress } = signals();
            state().summary.set(summary);
            engine::refresh_answers();
            progress.set(None);
            phase.set(Phase::Idle);
        }
    });
}
