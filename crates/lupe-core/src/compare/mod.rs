//! Compares an approved catalog with today's.

pub mod canonical;

use std::rc::Rc;

use crate::{approval::Approval, subject::Subject};

pub struct Comparison {
    pub approved: Rc<Subject>,
    pub current: Rc<Subject>,
    pub approval: Option<Rc<Approval>>,
}

impl Comparison {
    pub fn new(approved: Rc<Subject>, current: Rc<Subject>, approval: Option<Rc<Approval>>) -> Self {
        Self { approved, current, approval }
    }
}
