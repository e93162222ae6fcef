//! Runs the rules over one server, and applies what the user decided about it.

pub mod address;
pub mod excerpt;
pub mod ledger;
mod located;
pub(crate) mod progress;
mod request;
mod team;
pub mod triage;

use std::rc::Rc;

use ledger::Ledger;
pub use located::{Located, Site};
pub use request::audit;
pub use team::{Team, as_other, distinct_names, others_of};

use crate::{
    Input,
    approval::{Approval, Choices, Snapshot, Triage, own_name},
    catalog::Catalog,
    checks::{self, Group, Rule, Scope},
    compare::Comparison,
    json::Document,
    refusal::Refusal,
    registry::Submission,
    sort::Sort,
    subject::{Other, Stale, Subject},
};

/// The outcome of [`audit`], which can be asked for its report and its exports in any language.
pub struct Audit {
    /// The input that holds the server's list. Places in that list say [`Input::Tools`], wherever it was pasted.
    pub(crate) home: Input,
    pub(crate) name: Option<String>,
    pub(crate) scope: Scope,
    /// Kept apart from the comparison, which also needs a readable tool list.
    pub(crate) snapshot: Option<Snapshot>,
    pub(crate) refusals: Vec<Refusal>,
    /// The rules that found something, the gravest first.
    pub(crate) groups: Vec<Group>,
    pub(crate) triage: Triage,
    pub(crate) ledger: Ledger,
    /// Since the server's previous list, which only a session knows.
    pub(crate) progress: Option<Rc<progress::Progress>>,
    /// The rules that went through the other servers.
    surveying: Vec<Rule>,
    /// The rest of the request. A session keeps its servers itself, and leaves this empty.
    company: team::Company,
}

/// What the audit of one server is made from.
pub(crate) struct Parts {
    pub home: Input,
    pub subject: Option<Rc<Subject>>,
    pub snapshot: Option<Snapshot>,
    pub submission: Option<Submission>,
}

impl Audit {
    /// Nothing is set aside or decided yet.
    pub(crate) fn of_server(parts: Parts, others: &[Rc<Other>], rules: impl IntoIterator<Item = Rule>) -> Self {
        let Parts { home, subject, snapshot, submission } = parts;
        for subject in subject.iter().chain(snapshot.as_ref().map(|snapshot| &snapshot.subject)) {
            subject.meet(others);
        }
        let compare = |(old, new): (Snapshot, _)| Comparison::new(old.subject, new, old.approval);
        let comparison = snapshot.clone().zip(subject.clone()).map(compare);
        let name = subject.as_ref().and_then(|s| s.setting.server_name.as_deref().or(own_name(&s.catalog)));
        let mut audit = Self {
            home,
            name: name.map(str::to_owned),
            scope: Scope { subject, comparison, submission },
            snapshot,
            refusals: Vec::new(),
            groups: Vec::new(),
            triage: Triage::default(),
            ledger: Ledger::default(),
            progress: None,
            surveying: Vec::new(),
            company: team::Company::default(),
        };
        audit.run(rules);
        audit.groups.order_by_key(|group| group.rule.severity);
        audit
    }

    fn run(&mut self, rules: impl IntoIterator<Item = Rule>) {
        for rule in rules {
            let (group, surveys) = match &self.scope.subject {
                Some(subject) => subject.setting.others.watch(|| rule.run(&self.scope)),
                None => (rule.run(&self.scope), false),
            };
            self.surveying.extend(surveys.then_some(rule));
            self.groups.extend((group.len() > 0).then_some(group));
        }
    }

    /// Catches up with a change in the other servers. False if that takes a new audit.
    #[must_use]
    pub(crate) fn meet(&mut self, others: &[Rc<Other>]) -> bool {
        let subjects = self.scope.subject.iter().chain(self.snapshot.as_ref().map(|snapshot| &snapshot.subject));
        let stale = subjects.map(|subject| subject.meet(others)).max();
        if stale == Some(Stale::Surveys) {
            let rules = std::mem::take(&mut self.surveying);
            self.groups.retain(|group| rules.iter().all(|rule| rule.id != group.rule.id));
            self.run(rules);
            let place = |group: &Group| checks::rules().position(|rule| rule.id == group.rule.id);
            self.groups.order_by_key(|group| (group.rule.severity, place(group)));
        }
        stale != Some(Stale::Everything)
    }

    /// Sets findings aside and decides on tools: as the approval file says, with `choices` on top.
    pub(crate) fn decide(&mut self, choices: &Choices) {
        self.triage = choices.triage(self.approval().and_then(Approval::trusted_triage));
        triage::apply(self);
        self.ledger = Ledger::new(&self.scope, choices);
    }

    pub(crate) fn subject(&self) -> Option<&Subject> {
        self.scope.subject.as_deref()
    }

    pub(crate) fn approval(&self) -> Option<&Approval> {
        self.snapshot.as_ref()?.approval.as_deref()
    }

    pub(crate) fn catalog(&self, input: Input) -> Option<&Catalog> {
        match input {
            Input::Tools => self.subject().map(|subject| &subject.catalog),
            Input::Approved => self.snapshot.as_ref().map(|snapshot| &snapshot.subject.catalog),
            _ => None,
        }
    }

    pub(crate) fn document(&self, input: Input) -> Option<&Document> {
        self.catalog(input).map(Catalog::document).or_else(|| self.scope.submission.as_ref()?.document(input))
    }
}
