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

struct Waiting {
    then: Callback,
    /// The header and payload of a question that any worker can answer.
    repeatable: Option<(Vec<u8>, JsValue)>,
}

#[derive(Default)]
struct Line {
    transport: Option<Transport>,
    listener: Option<fn(Status)>,
    ready: bool,
    /// The worker answers in order.
    waiting: VecDeque<Waiting>,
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
    send(&header(question.into()), payload, Waiting { then: decoding::<Q>(then), repeatable: None });
}

/// For a question about its payload alone. It is answered even if the worker is restarted meanwhile.
pub fn examine<Q: Question>(question: Q, payload: JsValue, then: impl FnOnce(Q::Answer) + 'static) {
    let header = header(question.into());
    let repeatable = Some((header.clone(), payload.clone()));
    send(&header, payload, Waiting { then: decoding::<Q>(then), repeatable });
}

fn decoding<Q: Question>(then: impl FnOnce(Q::Answer) + 'static) -> Callback {
    Box::new(move |bytes| then(postcard::from_bytes(bytes).expect("both ends share the answer's type")))
}

fn header(question: AnyQuestion) -> Vec<u8> {
    postcard::to_allocvec(&(untrack(language::current), question)).expect("questions are plain data")
}

fn send(header: &[u8], payload: JsValue, waiting: Waiting) {
    LINE.with_borrow_mut(|line| {
        if let Some(transport) = &line.transport {
            transport.send(header, payload);
        }
        line.waiting.push_back(waiting);
        if line.watchdog.is_none() {
            line.watch();
        }
    });
}

/// Calls `then` once all that is on show has been answered and drawn.
pub fn when_idle(then: impl FnOnce() + 'static) {
    let check = move || if LINE.with_borrow(|line| line.waiting.is_empty()) { then() } else { when_idle(then) };
    set_timeout(check, Duration::from_millis(50));
}

/// Replaces the worker, even a busy one, with an empty one.
pub fn restart() {
    let unanswered = LINE.with_borrow_mut(|line| {
        line.ready = false;
        line.watch();
        line.transport.iter().for_each(Transport::restart);
        std::mem::take(&mut line.waiting)
    });
    for waiting in unanswered {
        if let Some((header, payload)) = waiting.repeatable.clone() {
            send(&header, payload, waiting);
        }
    }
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
                let oldest = LINE.with_borrow_mut(|line| line.waiting.pop_front());
                oldest.into_iter().for_each(|waiting| (waiting.then)(answer));
            }
        },
        Event::Died => give_up(),
        Event::LoadFailed => report(Status::LoadFailed),
    }
    LINE.with_borrow_mut(Line::watch);
}

fn give_up() {
    // One of them may be what stopped it.
    LINE.with_borrow_mut(|line| line.waiting.clear());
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
