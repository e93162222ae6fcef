//! A catalog under audit, with what has been worked out about it.

mod earlier;
mod others;

use std::{any::Any, cell::RefCell, rc::Rc};

use earlier::Earlier;
pub use others::{Elsewhere, Other, Others, Stale};

use crate::{
    catalog::{Catalog, Tool},
    json::Movable,
};

/// Work that several rules and views share, such as token counts. It is done on first use and kept.
pub trait Analysis: Any {
    fn of(subject: &Subject) -> Self;
}

/// What surrounds a catalog where it is used.
#[derive(Default)]
pub struct Setting {
    /// The user's other servers.
    pub others: Others,
    /// The name that the user gives the server.
    pub server_name: Option<String>,
    /// Ids of the clients that the user does not care about.
    pub ignored_clients: Vec<String>,
    /// Ids of the clients that the user has chosen.
    pub clients: Option<Vec<String>>,
}

pub struct Subject {
    pub catalog: Catalog,
    pub setting: Rc<Setting>,
    /// Each with whether it went through the other servers.
    analyses: RefCell<Vec<(Rc<dyn Any>, bool)>>,
    earlier: RefCell<Earlier>,
}

impl Subject {
    pub fn new(catalog: Catalog, setting: Rc<Setting>) -> Self {
        Self { catalog, setting, analyses: RefCell::default(), earlier: RefCell::default() }
    }

    pub fn analysis<A: Analysis>(&self) -> Rc<A> {
        let others = &self.setting.others;
        let of_type = |(analysis, surveys): &(Rc<dyn Any>, bool)| Some((analysis.clone().downcast().ok()?, *surveys));
        if let Some((analysis, surveys)) = self.analyses.borrow().iter().find_map(of_type) {
            // Whoever uses it depends on the other servers as much as it does.
            if surveys {
                others.all();
            }
            return analysis;
        }
        let (analysis, surveys) = others.watch(|| Rc::new(A::of(self)));
        self.analyses.borrow_mut().push((analysis.clone(), surveys));
        analysis
    }

    /// The subject of the list that takes this one's place. It inherits what is known about the tools that both have.
    pub fn followed_by(self, catalog: Catalog) -> Self {
        let analyses = self.analyses.into_inner().into_iter().map(|(analysis, _)| analysis).collect();
        let earlier = Earlier::new(&self.catalog, analyses, &catalog).into();
        Self { earlier, ..Self::new(catalog, Rc::default()) }
    }

    /// Each tool, with its part of the previous list's analysis if it is unchanged.
    ///
    /// `parts` gives one for each tool of that list, or none at all. A part may rest on nothing but its tool.
    pub fn inherited<A: Analysis, T: Movable>(&self, parts: impl FnOnce(A) -> Vec<T>) -> Vec<(Tool<'_>, Option<T>)> {
        let parts = self.earlier.borrow_mut().take(parts).unwrap_or_default();
        self.catalog.tools().zip(parts.into_iter().chain(std::iter::repeat_with(|| None))).collect()
    }

    /// Puts the catalog beside these servers, and forgets the analyses that no longer hold.
    pub fn meet(&self, others: &[Rc<Other>]) -> Stale {
        let stale = self.setting.others.replace(others);
        self.analyses
            .borrow_mut()
            .retain(|&(_, surveys)| stale < if surveys { Stale::Surveys } else { Stale::Everything });
        stale
    }

    /// The analyses go, since any may rest on the setting.
    pub fn move_to(&mut self, setting: Setting) {
        (self.setting, self.analyses) = (Rc::new(setting), RefCell::default());
    }

    /// The user's name for the server, else the one in the paste.
    pub fn server_name(&self) -> Option<&str> {
        self.setting.server_name.as_deref().or(self.catalog.origin.server_name.as_deref())
    }
}
