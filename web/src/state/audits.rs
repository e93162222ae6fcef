//! Keeps the worker's audits up with the pastes and with the user's steps: one run at a time, and a result that a newer
//! run is about to replace is never shown. A long run whose paste has been replaced is abandoned.

use std::cell::{OnceCell, RefCell};

use leptos::prelude::*;
use lupe_wire::{
    Input,
    view::{Options, Sides, Step, ask},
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

/// Auditing a paste of this size takes longer than starting a new worker.
const WORTH_ABANDONING: u32 = 2_000_000;

type Serials = Vec<(Input, u32)>;

#[derive(Clone, Copy)]
struct Signals {
    phase: RwSignal<Phase>,
    progress: RwSignal<Option<f64>>,
    /// The pastes that the summary on show is of.
    shown: RwSignal<Serials>,
}

/// What the worker has been given.
#[derive(Default)]
struct Sent {
    pastes: Serials,
    options: Options,
    sides: Sides,
    running: bool,
    /// The serials of the large pastes that the run under way has to audit.
    large: Vec<u32>,
    loaded: bool,
    /// To be called when no run is left.
    waiting: Vec<Box<dyn FnOnce()>>,
}

thread_local! {
    static SIGNALS: OnceCell<Signals> = const { OnceCell::new() };
    static SENT: RefCell<Sent> = RefCell::default();
    /// The steps that are not part of `Options::decided` yet. They outlive a worker.
    static STEPS: RefCell<Vec<Step>> = RefCell::default();
}

fn signals() -> Signals {
    let new =
        || Signals { phase: RwSignal::new(Phase::Idle), progress: RwSignal::new(None), shown: RwSignal::default() };
    SIGNALS.with(|cell| *cell.get_or_init(new))
}

pub fn phase() -> Phase {
    signals().phase.get()
}

/// From 0 to 1, where it is known.
pub fn progress() -> Option<f64> {
    signals().progress.get()
}

/// The result on show is not of what the boxes hold now: that is still being audited, or cannot be read.
pub fn outdated() -> bool {
    state().read(|summary| summary.outdated || *signals().shown.read() != serials())
}

/// Records what the user did. The summary and every answer on show follow.
pub fn take(steps: impl IntoIterator<Item = Step>) {
    STEPS.with_borrow_mut(|queue| queue.extend(steps));
    untrack(catch_up);
}

/// Calls `then` once the worker has all that the user has pasted and done so far.
pub fn when_settled(then: impl FnOnce() + 'static) {
    match untrack(catch_up) {
        true => SENT.with_borrow_mut(|sent| sent.waiting.push(Box::new(then))),
        false => then(),
    }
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
            engine::ask(ask::Summary(), |summary| {
                // A run that was under way brings its own.
                if !SENT.with_borrow(|sent| sent.running) {
                    state().summary.set(summary);
                }
            });
        }
    });
}

pub fn has_pending_steps() -> bool {
    STEPS.with_borrow(|steps| !steps.is_empty())
}

/// Drops the result, and with the worker all that it has seen.
pub fn reset() {
    STEPS.take();
    state().summary.set(None);
    signals().phase.set(Phase::Idle);
    retry();
}

pub fn retry() {
    engine::restart();
    SENT.take();
    untrack(catch_up);
}

fn on_status(status: Status) {
    let Signals { phase, progress, .. } = signals();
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

fn serials() -> Serials {
    state().pastes.filled().iter().map(|(input, paste)| (*input, paste.serial)).collect()
}

/// Starts a run if anything has changed and none is under way. Returns whether one is under way now.
fn catch_up() -> bool {
    let (pastes, serials, sides) = (state().pastes.filled(), serials(), state().pastes.sides());
    SENT.with_borrow_mut(|sent| {
        if pastes.is_empty() && signals().phase.get() == Phase::Stopped {
            signals().phase.set(Phase::Idle);
        }
        // A worker cannot be interrupted, only replaced.
        let is_gone = |large: &u32| serials.iter().all(|(_, serial)| serial != large);
        if sent.running && sent.loaded && sent.large.iter().any(is_gone) {
            engine::restart();
            *sent = Sent { loaded: true, waiting: std::mem::take(&mut sent.waiting), ..Sent::default() };
            signals().progress.set(None);
            if pastes.is_empty() {
                state().summary.set(None);
                signals().phase.set(Phase::Idle);
            }
        }
        // A fresh worker without pastes has nothing to audit, whatever the options.
        let is_current = serials == sent.pastes
            && STEPS.with_borrow(Vec::is_empty)
            && (serials.is_empty() || (*state().options.read() == sent.options && sides == sent.sides));
        if sent.running || is_current {
            return sent.running;
        }
        for (input, _) in sent.pastes.iter().filter(|(old, _)| serials.iter().all(|(new, _)| new != old)) {
            engine::ask(ask::SetInput(*input, None), drop);
        }
        sent.large.clear();
        for (input, paste) in pastes.iter().filter(|(input, paste)| !sent.pastes.contains(&(*input, paste.serial))) {
            engine::ask_with(ask::SetInput(*input, paste.file_name.clone()), paste.payload.clone(), drop);
            sent.large.extend((paste.size() >= WORTH_ABANDONING).then_some(paste.serial));
        }
        (sent.pastes, sent.options, sent.sides, sent.running) = (serials, state().options.get(), sides, true);
        run(sent.options.clone(), sides);
        signals().phase.set(if sent.loaded { Phase::Auditing } else { Phase::Loading });
        true
    })
}

fn run(options: Options, sides: Sides) {
    let performance = window().performance();
    performance.iter().for_each(|performance| drop(performance.mark("audit-start")));
    let steps = STEPS.with_borrow(Clone::clone);
    let taken = steps.len();
    engine::ask(ask::Run(options, sides, steps), move |decided| {
        performance.iter().for_each(|performance| drop(performance.measure_with_start_mark("audit", "audit-start")));
        STEPS.with_borrow_mut(|queue| drop(queue.drain(..taken)));
        let before = SENT.with_borrow_mut(|sent| std::mem::replace(&mut sent.options.decided, decided.clone()));
        // Unless the user has started over meanwhile.
        if before != decided && state().options.read_untracked().decided == before {
            state().options.write().decided = decided;
        }
    });
    engine::ask(ask::Summary(), |summary| {
        SENT.with_borrow_mut(|sent| sent.running = false);
        if !untrack(catch_up) {
            let Signals { phase, progress, shown } = signals();
            state().summary.set(summary);
            shown.set(SENT.with_borrow(|sent| sent.pastes.clone()));
            engine::refresh_answers();
            progress.set(None);
            phase.set(Phase::Idle);
            SENT.with_borrow_mut(|sent| std::mem::take(&mut sent.waiting)).into_iter().for_each(|then| then());
        }
    });
}
