//! Passes the page's questions to the core, and its answers back.

use std::cell::RefCell;

use lupe_core::{
    Input, Language,
    session::{Responder, Session},
};
use lupe_wire::view::{Reply, ask};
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

/// Unpacks the tables and word lists while the user is still fetching their list, by auditing a small one.
pub fn warm_up() {
    const LIST: &str = r#"[{"name": "get_note", "description": "Returns one of the user's notes. Give its id.",
        "inputSchema": {"type": "object", "properties": {"id": {"type": "string", "description": "The note's id."}}}}]"#;
    let (mut session, nobody) = (Session::default(), Page(&|_| {}));
    session.answer(ask::SetInput(Input::Tools, None).into(), Language::English, Some(LIST.into()), &nobody);
    session.answer(
        ask::Run(Default::default(), Default::default(), Vec::new()).into(),
        Language::English,
        None,
        &nobody,
    );
}
