//! Passes the page's questions to the core, and its answers back.

use std::cell::RefCell;

use lupe_core::session::{Responder, Session};
use lupe_wire::view::Reply;
use serde::Serialize;

thread_local! {
    static SESSION: RefCell<Session> = RefCell::default();
}

struct Page<'a>(&'a dyn Fn(&[u8]));

impl Responder for Page<'_> {
    fn send(&self, reply: Reply, content: &impl Serialize) {
        self.0(&postcard::to_allocvec(&(reply, content)).expect("answers are plain data"));
    }
}

/// Answers one question through `post`. Text payloads arrive as UTF-8.
pub fn handle(header: &[u8], payload: Option<Vec<u8>>, post: &dyn Fn(&[u8])) {
    let (language, question) = postcard::from_bytes(header).expect("the page sends questions");
    SESSION.with_borrow_mut(|session| session.answer(question, language, payload, &Page(post)));
}
