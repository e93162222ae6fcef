//! A catalog under audit, with what has been worked out about it.

use std::{any::Any, cell::RefCell, rc::Rc};

use crate::catalog::Catalog;

/// Work that several rules and views share, such as token counts. It is done on first use and kept.
pub trait Analysis: Any {
    fn of(subject: &Subject) -> Self;
}

/// What surrounds a catalog where it is used.
#[derive(Default)]
pub struct Setting {
    /// The catalogs of the user's other servers.
    pub others: Vec<Catalog>,
    /// The name that the user gives the server.
    pub server_name: Option<String>,
    /// Ids of the clients that the user does not care about.
    pub ignored_clients: Vec<String>,
}

pub struct Subject {
    pub catalog: Catalog,
    pub setting: Rc<Setting>,
    analyses: RefCell<Vec<Rc<dyn Any>>>,
}

impl Subject {
    pub fn new(catalog: Catalog, setting: Rc<Setting>) -> Self {
        Self { catalog, setting, analyses: RefCell::default() }
    }

    pub fn analysis<A: Analysis>(&self) -> Rc<A> {
        let known = self.analyses.borrow().iter().find_map(|analysis| analysis.clone().downcast().ok());
        known.unwrap_or_else(|| {
            let analysis = Rc::new(A::of(self));
            self.analyses.borrow_mut().push(analysis.clone());
            analysis
        })
    }

    /// The user's name for the server, else the one in the paste.
    pub fn server_name(&self) -> Option<&str> {
        self.setting.server_name.as_deref().or(self.catalog.origin.server_name.as_deref())
    }
}
