//! Reads a request and runs the rules over it.

pub mod address;
pub mod excerpt;
mod located;
pub mod triage;

use std::rc::Rc;

pub use located::{Located, Site};

use crate::{
    Input, Request,
    approval::Approval,
    approval::{self, Triage},
    catalog::Catalog,
    checks::{self, Group, Rule, Scope},
    compare::Comparison,
    cost::Cost,
    intake,
    json::Document,
    refusal::Refusal,
    registry::Submission,
    subject::{Other, Others, Setting, Subject},
};

/// Audits everything in `request`. An input that cannot be read is reported, and the others are still audited.
pub fn audit(request: &Request) -> Audit {
    Audit::with_rules(request, &approval::carried_triage(request).unwrap_or_default(), checks::rules().copied())
}

/// The outcome of [`audit`], which can be asked for its report and its exports in any language.
pub struct Audit {
    pub(crate) scope: Scope,
    pub(crate) setting: Rc<Setting>,
    /// Kept apart from the comparison, which also needs a readable tool list.
    pub(crate) approved: Option<Rc<Subject>>,
    /// What the approved input holds beside its catalog, where it is an approval file.
    pub(crate) approval: Option<Rc<Approval>>,
    pub(crate) refusals: Vec<Refusal>,
    /// The rules that found something, the gravest first.
    pub(crate) groups: Vec<Group>,
    pub(crate) triage: Triage,
}

impl Audit {
    pub(crate) fn with_rules(request: &Request, triage: &Triage, rules: impl IntoIterator<Item = Rule>) -> Self {
        Self::new(request, Input::Tools, triage, rules)
    }

    /// `described` is the list that the request's instructions belong to.
    pub(crate) fn new(
        request: &Request,
        described: Input,
        triage: &Triage,
        rules: impl IntoIterator<Item = Rule>,
    ) -> Self {
        let mut refusals = Vec::new();
        let approval = request.approved.as_deref().map_or(Ok(None), Approval::read);
        let apart = request.instructions.as_deref().map_or(Ok(None), intake::read_instructions);
        let apart = apart.map_err(|refusal| refusals.push(refusal)).unwrap_or_default();
        let mut read = |input, bytes: Option<&Vec<u8>>| {
            let instructions = apart.as_ref().filter(|_| input == described);
            intake::read_catalog(input, bytes?, instructions).map_err(|refusal| refusals.push(refusal)).ok()
        };
        let catalog = read(Input::Tools, request.tools.as_ref());
        let approved = read(Input::Approved, request.approved.as_ref().filter(|_| approval.is_ok()));
        let others = (0..).zip(&request.others).filter_map(|(i, bytes)| read(Input::Other(i), Some(bytes)));
        let as_other = |catalog| {
            let subject = Subject::new(catalog, Rc::default());
            let (catalog, cost) = (&subject.catalog, subject.analysis::<Cost>());
            let tokens = cost.total() + u64::from(cost.of_instructions(catalog));
            Rc::new(Other::new(catalog.origin.server_name.clone(), catalog, tokens))
        };
        let others: Vec<_> = others.map(as_other).collect();
        let setting = Rc::new(Setting {
            others: Others::default(),
            server_name: request.server_name.clone().filter(|name| !name.is_empty()),
            ignored_clients: triage.ignored_clients.clone(),
        });
        let [subject, approved] = [catalog, approved].map(|read| Some(Rc::new(Subject::new(read?, setting.clone()))));
        subject.iter().chain(&approved).for_each(|subject| _ = subject.meet(&others));
        let approval = approval.map_err(|refusal| refusals.push(refusal)).unwrap_or_default().map(Rc::new);
        let comparison =
            approved.clone().zip(subject.clone()).map(|(old, new)| Comparison::new(old, new, approval.clone()));
        let scope = Scope { subject, comparison, submission: Submission::read(request, &mut refusals) };

        let mut groups: Vec<_> = rules.into_iter().map(|rule| rule.run(&scope)).filter(|g| g.len() > 0).collect();
        groups.sort_by_key(|group| group.rule.severity);
        let mut audit = Self { scope, setting, approved, approval, refusals, groups, triage: triage.clone() };
        triage::apply(&mut audit);
        audit
    }

    pub(crate) fn subject(&self) -> Option<&Subject> {
        self.scope.subject.as_deref()
    }

    pub(crate) fn catalog(&self, input: Input) -> Option<&Catalog> {
        match input {
            Input::Tools => self.subject().map(|subject| &subject.catalog),
            Input::Approved => self.approved.as_ref().map(|subject| &subject.catalog),
            _ => None,
        }
    }

    pub(crate) fn document(&self, input: Input) -> Option<&Document> {
        self.catalog(input).map(Catalog::document).or_else(|| self.scope.submission.as_ref()?.document(input))
    }
}
