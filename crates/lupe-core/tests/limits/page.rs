//! Stands in for the page: gives the worker its inputs and asks every question that the page can ask.

use std::cell::RefCell;

use lupe_core::{
    Input, Language,
    session::{Responder, Session},
};
use lupe_wire::view::{
    Options, Question, Reply, Window,
    approval::Sweep,
    ask,
    cost::CostQuery,
    effects::EffectFilter,
    findings::Filter,
    formatted::Layout,
    summary::Summary,
    tools::{Column, Order},
};
use serde::Serialize;

const FIRST_ROWS: Window = Window { offset: 0, limit: 20 };

#[derive(Default)]
struct Inbox(RefCell<Vec<u8>>);

impl Responder for Inbox {
    fn send(&self, _: Reply, content: &impl Serialize) {
        self.0.replace(serde_json::to_vec(content).unwrap());
    }
}

#[derive(Default)]
pub struct Page {
    session: Session,
    inputs: Vec<Input>,
    options: Options,
}

impl Page {
    pub fn paste(&mut self, input: Input, bytes: impl Into<Vec<u8>>) -> &mut Self {
        self.inputs.push(input);
        self.session.answer(
            ask::SetInput(input, None).into(),
            Language::English,
            Some(bytes.into()),
            &Inbox::default(),
        );
        self
    }

    pub fn ask<Q: Question>(&mut self, question: Q) -> Q::Answer {
        let inbox = Inbox::default();
        self.session.answer(question.into(), Language::English, None, &inbox);
        serde_json::from_slice(&inbox.0.borrow()).unwrap()
    }

    pub fn audit(&mut self) -> Summary {
        self.options.decided = self.ask(ask::Run(self.options.clone(), Default::default(), Vec::new()));
        self.ask(ask::Summary()).unwrap()
    }

    /// Opens every view, and every export but the report.
    pub fn open_everything(&mut self, summary: &Summary) {
        self.open_findings(summary);
        self.open_changes(summary);
        self.open_tools(summary);
        self.open_sources();
        self.ask(ask::Markdown(String::new()));
        self.ask(ask::Checklist(Default::default()));
        self.ask(ask::FixedCatalog(Vec::new()));
    }

    pub fn open_findings(&mut self, summary: &Summary) {
        self.ask(ask::RuleRows(Filter { tool: "a".into(), ..Filter::default() }));
        for row in &summary.rows {
            self.ask(ask::RuleFindings(row.rule.clone(), Filter::default(), FIRST_ROWS)).unwrap();
        }
    }

    pub fn open_changes(&mut self, summary: &Summary) {
        for heading in summary.changes.iter().flat_map(|changes| &changes.sections) {
            for row in self.ask(ask::ChangeRows(heading.section, FIRST_ROWS)).unwrap().iter().take(3) {
                self.ask(ask::ChangeDetail(row.id, FIRST_ROWS)).unwrap();
            }
        }
    }

    pub fn open_tools(&mut self, summary: &Summary) {
        for column in [Column::Name, Column::Hints, Column::Parameters, Column::Findings, Column::Score] {
            self.ask(ask::Tools(Order { column, ..Order::default() }, FIRST_ROWS));
        }
        for tool in 0..summary.catalog.as_ref().map_or(0, |catalog| catalog.tools.min(2)) {
            self.ask(ask::Definition(tool)).unwrap();
            self.ask(ask::ToolCost(tool)).unwrap();
        }
        self.ask(ask::Cost(CostQuery { context_window: 200_000, unticked: vec!["t0".into()] }));
        self.ask(ask::CostBars(FIRST_ROWS));
        self.ask(ask::Fixes(Vec::new()));
        self.ask(ask::FixDiffs(Vec::new(), FIRST_ROWS));
        self.ask(ask::Clients());
        self.ask(ask::ClientGrid(FIRST_ROWS));
    }

    pub fn open_sources(&mut self) {
        for input in self.inputs.clone() {
            self.ask(ask::Source(input, 80, Window { offset: u32::MAX, limit: 20 }, None));
            let layout = Layout { input, columns: 80, with_suggestions: true };
            self.ask(ask::FormattedOutline(layout));
            self.ask(ask::FormattedRows(layout, Window { offset: u32::MAX, limit: 20 }, None));
            self.ask(ask::FormattedFinding(layout, Default::default()));
        }
    }

    /// The approval file that allows every tool, unless there is no catalog or it cannot be approved.
    pub fn approve(&mut self) -> Option<String> {
        self.ask(ask::Approving())?;
        self.ask(ask::Candidates(EffectFilter::All, FIRST_ROWS))?;
        let revision = self.ask(ask::Summary())?.revision;
        let steps = self.ask(ask::Sweep(revision, Sweep::AllowRest, EffectFilter::All)).ok()?.outcome;
        self.options.decided = self.ask(ask::Run(self.options.clone(), Default::default(), steps));
        self.ask(ask::Settings());
        self.ask(ask::Printed(String::new()));
        Some(self.ask(ask::Approve(revision, "2026-01-31".into())).ok()?.outcome.text)
    }
}
