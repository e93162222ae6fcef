//! Compares an approved catalog with today's.

use std::rc::Rc;

use crate::subject::Subject;

pub struct Comparison {
    pub approved: Rc<Subject>,
    pub current: Rc<Subject>,
}

impl Comparison {
    pub fn new(approved: Rc<Subject>, current: Rc<Subject>) -> Self {
        Self { approved, current }
    }
}
