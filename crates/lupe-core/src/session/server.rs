//! One pasted server, and its audit for as long as that holds.

use std::{hash::BuildHasher, rc::Rc};

use foldhash::fast::FixedState;
use lupe_wire::view::ServerId;

use crate::{
    Audit, Input, Login,
    approval::{self, Identity, Snapshot},
    audit::{Parts, as_other},
    catalog::Catalog,
    checks::Rule,
    registry::Submission,
    subject::{Other, Setting, Subject},
};

pub struct Server {
    /// `None` until it is recognised.
    pub id: Option<ServerId>,
    pub home: Input,
    pub identity: Identity,
    /// A digest of its names and descriptions.
    pub wording: u64,
    subject: Rc<Subject>,
    terms: Terms,
    other: Option<Rc<Other>>,
    audit: Option<Audit>,
}

/// What an audit rests on, apart from the list itself and the other servers.
#[derive(Clone, Default, PartialEq)]
pub struct Terms {
    pub typed_name: Option<String>,
    pub ignored_clients: Vec<String>,
    pub clients: Option<Vec<String>>,
    /// An index into the snapshots.
    pub snapshot: Option<usize>,
    /// For the one server whose audit also gives the registry's answer: the revision of those pastes, and the login.
    pub registry: Option<(u32, Option<Login>)>,
}

impl Server {
    /// `earlier` is the server whose place in the paste it takes. That only spares work, and says nothing on who it is.
    pub fn new(catalog: Catalog, earlier: Option<Self>) -> Self {
        let wording = catalog.tools().map(|tool| FixedState::default().hash_one((tool.name(), tool.description())));
        let (wording, identity) = (wording.fold(0, u64::wrapping_add), approval::identity(&catalog));
        let subject = match earlier.map(|earlier| earlier.subject).and_then(Rc::into_inner) {
            Some(earlier) => earlier.followed_by(catalog),
            None => Subject::new(catalog, Rc::default()),
        };
        Self {
            id: None,
            home: Input::Tools,
            wording,
            identity,
            subject: Rc::new(subject),
            terms: Terms::default(),
            other: None,
            audit: None,
        }
    }

    pub fn catalog(&self) -> &Catalog {
        &self.subject.catalog
    }

    pub fn audit(&self) -> Option<&Audit> {
        self.audit.as_ref()
    }

    #[cfg(test)]
    pub fn audit_mut(&mut self) -> &mut Audit {
        self.audit.as_mut().unwrap()
    }

    pub fn forget_audit(&mut self) {
        self.audit = None;
    }

    pub fn snapshot(&self) -> Option<usize> {
        self.terms.snapshot
    }

    pub fn agree_to(&mut self, terms: Terms) {
        if terms != self.terms {
            self.audit = None;
        }
        let (old, new) = (&self.subject.setting, &terms);
        if (&old.server_name, &old.ignored_clients, &old.clients)
            != (&new.typed_name, &new.ignored_clients, &new.clients)
        {
            let Terms { typed_name: server_name, ignored_clients, clients, .. } = terms.clone();
            let subject = Rc::get_mut(&mut self.subject).expect("only the audit shared it");
            subject.move_to(Setting { server_name, ignored_clients, clients, ..Setting::default() });
        }
        self.terms = terms;
    }

    pub fn as_other(&mut self, name: &str) -> Rc<Other> {
        self.other.take_if(|other| other.name.as_deref() != Some(name));
        self.other.get_or_insert_with(|| as_other(&self.subject, Some(name))).clone()
    }

    /// The audit, which is made anew only if it no longer holds.
    pub fn audited(
        &mut self,
        others: &[Rc<Other>],
        snapshots: &[Snapshot],
        submission: impl FnOnce() -> Option<Submission>,
        rules: impl Iterator<Item = Rule>,
    ) -> &mut Audit {
        self.audit.take_if(|audit| !audit.meet(others));
        let audit = self.audit.get_or_insert_with(|| {
            let parts = Parts {
                home: self.home,
                subject: Some(self.subject.clone()),
                snapshot: self.terms.snapshot.map(|at| snapshots[at].clone()),
                submission: self.terms.registry.as_ref().and_then(|_| submission()),
            };
            Audit::of_server(parts, others, rules)
        });
        audit.home = self.home;
        audit
    }
}
