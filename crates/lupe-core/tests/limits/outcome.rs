//! Runs a case as the worker would, and checks what must hold for any input.

use lupe_core::Input;
use lupe_wire::view::{ask, summary::Summary};
use serde_json::Value;

use crate::page::Page;

/// Half of what WebAssembly has, since frames differ from target to target. Unoptimised ones are far larger.
const STACK: usize = if cfg!(debug_assertions) { 2 << 20 } else { 512 << 10 };
/// A rule lists 1,000 findings, whose messages do not grow with the input.
const REPORT_BASE: usize = 8_000_000;
const REPORT_PER_BYTE: usize = 40;

pub struct Outcome {
    pub summary: Summary,
    pub report: Value,
}

impl Outcome {
    pub fn of(inputs: Vec<(Input, Vec<u8>)>) -> Self {
        let name = std::thread::current().name().unwrap_or_default().to_owned();
        let worker = std::thread::Builder::new().name(name).stack_size(STACK).spawn(|| Self::work(inputs));
        worker.unwrap().join().expect("the worker survives")
    }

    fn work(inputs: Vec<(Input, Vec<u8>)>) -> Self {
        let bytes: usize = inputs.iter().map(|(_, bytes)| bytes.len()).sum();
        let mut page = Page::default();
        for (input, bytes) in inputs {
            page.paste(input, bytes);
        }
        let summary = page.audit();
        page.open_everything(&summary);
        page.approve();
        let report = page.ask(ask::Json()).unwrap().text;
        assert!(report.len() < REPORT_BASE + REPORT_PER_BYTE * bytes, "{} bytes report on {bytes}", report.len());
        Self { summary, report: serde_json::from_str(&report).unwrap() }
    }

    pub fn of_paste(paste: impl Into<Vec<u8>>) -> Self {
        Self::of(vec![(Input::Tools, paste.into())])
    }

    #[track_caller]
    pub fn of_change(approved: &Value, tools: &Value) -> Self {
        let outcome =
            Self::of(vec![(Input::Approved, approved.to_string().into()), (Input::Tools, tools.to_string().into())]);
        assert_eq!(outcome.refusal(), None);
        assert!(!outcome.report["changes"].as_array().unwrap().is_empty(), "the change is reported");
        outcome
    }

    pub fn refusal(&self) -> Option<&str> {
        self.report["errors"][0]["code"].as_str()
    }

    pub fn tools(&self) -> Option<usize> {
        self.summary.catalog.as_ref().map(|catalog| catalog.tools as usize)
    }

    /// Listed or not.
    pub fn count(&self, rule: &str) -> usize {
        self.summary.rows.iter().find(|row| row.rule == rule).map_or(0, |row| row.count as usize)
    }

    pub fn is_critical(&self) -> bool {
        self.count("poisoning/read-and-send") > 0
    }
}
