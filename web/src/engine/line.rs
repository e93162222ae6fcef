//! Pairs each question with its answer, and notices a worker that has stopped answering.

use std::{cell::RefCell, collections::VecDeque, time::Duration};

use leptos::prelude::*;
use lupe_wire::view::{AnyQuestion, Question, Reply};
use wasm_bindgen::JsValue;

use crate::{
    language,
    transport::{Event, Transport},
};

/// A worker that owes an answer and reports no progress for this long is taken to hang.
const PATIENCE: Duration = Duration::from_secs(60);

type Callback = Box<dyn FnOnce(&[u8])>;

#[derive(Default)]
struct Line {
    transport: Option<Transport>,
    listener: Option<fn(Status)>,
    ready: bool,
    /// The worker answers in order.
    waiting: VecDeque<Callback>,
    watchdog: Option<TimeoutHandle>,
}

thread_local! {
    static LINE: RefCell<Line> = RefCell::default();
}

#[derive(Clone, Copy)]
pub enum Status {
    Loading(f64),
    Ready,
    Progress(f64),
    /// The worker was replaced by an empty one.
    Restarted,
    LoadFailed,
}

pub fn connect(listener: fn(Status)) {
    let transport = Transport::start(receive);
    LINE.with_borrow_mut(|line| (line.transport, line.listener) = (Some(transport), Some(listener)));
}

pub fn ask<Q: Question>(question: Q, then: impl FnOnce(Q::Answer) + 'static) {
    ask_with(question, JsValue::UNDEFINED, then);
}

pub fn ask_with<Q: Question>(question: Q, payload: JsValue, then: impl FnOnce(Q::Answer) + 'static) {
    let decode = move |bytes: &[u8]| then(postcard::from_bytes(bytes).expect("both ends share the answer's type"));
    send(question.into(), payload, Box::new(decode));
}

fn send(question: AnyQuestion, payload: JsValue, then: Callback) {
    let header = postcard::to_allocvec(&(untrack(language::current), question)).expect("questions are plain data");
    LINE.with_borrow_mut(|line| {
        if let Some(transport) = &line.transport {
            transport.send(&header, payload);
        }
        line.waiting.push_back(then);
        if line.watchdog.is_none() {
            line.watch();
        }
    });
}

/// Calls `then` once all that is on show has been answered and drawn.
pub fn when_idle(then: fn()) {
    let check = move || if LINE.with_borrow(|line| line.waiting.is_empty()) { then() } else { when_idle(then) };
    set_timeout(check, Duration::from_millis(50));
}

pub fn restart() {
    LINE.with_borrow_mut(|line| {
        line.waiting.clear();
        line.ready = false;
        line.watch();
        line.transport.iter().for_each(Transport::restart);
    });
}

fn receive(event: Event) {
    match event {
        Event::Loading { fraction } => report(Status::Loading(fraction)),
        Event::Ready => {
            LINE.with_borrow_mut(|line| line.ready = true);
            report(Status::Ready);
        }
        Event::Message(bytes) => match postcard::take_from_bytes(&bytes).expect("the worker sends replies") {
            (Reply::Progress(percent), _) => report(Status::Progress(f64::from(percent) / 100.0)),
            (Reply::Answer, answer) => {
                LINE.with_borrow_mut(|line| line.waiting.pop_front()).into_iter().for_each(|then| then(answer));
            }
        },
        Event::Died => give_up(),
        Event::LoadFailed => report(Status::LoadFailed),
    }
    LINE.with_borrow_mut(Line::watch);
}

fn give_up() {
    restart();
    report(Status::Restarted);
}

fn report(status: Status) {
    LINE.with_borrow(|line| line.listener).into_iter().for_each(|listener| listener(status));
}

impl Line {
    fn watch(&mut self) {
        self.watchdog.take().iter().for_each(TimeoutHandle::clear);
        if self.ready && !self.waiting.is_empty() {
            self.watchdog = set_timeout_with_handle(give_up, PATIENCE).ok();
        }
    }
}
