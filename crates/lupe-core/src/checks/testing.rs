//! Lets a rule's tests say in one line what it must and must not report.

use serde_json::{Value, json};

use super::Rule;
use crate::{Audit, Input, Language, Request, catalog::Catalog, intake, messages::Speaker, report};

/// A request, or a tool list as a JSON value: one tool, an array of them, or an object with `tools`.
pub trait Sample {
    fn into_request(self) -> Request;
}

impl Sample for Request {
    fn into_request(self) -> Request {
        self
    }
}

impl Sample for &str {
    fn into_request(self) -> Request {
        Request { tools: Some(self.into()), ..Request::default() }
    }
}

impl Sample for Value {
    fn into_request(self) -> Request {
        let list = match self {
            Value::Array(_) => json!({"tools": self}),
            _ if self.get("tools").or(self.get("result")).is_some() => self,
            _ => json!({"tools": [self]}),
        };
        list.to_string().as_str().into_request()
    }
}

pub fn catalog(sample: impl Sample) -> Catalog {
    intake::read_catalog(Input::Tools, &sample.into_request().tools.unwrap(), None).unwrap()
}

/// The findings of `rule` alone, in English. Every text is also spoken in the other languages, to catch a bad argument.
pub fn findings(rule: Rule, sample: impl Sample) -> Vec<report::Finding> {
    let audit = Audit::with_rules(&sample.into_request(), &Default::default(), [rule]);
    for language in Language::ALL {
        let speaker = Speaker::of(language);
        for group in &audit.groups {
            for finding in &group.listed {
                let found = audit.located(group, finding);
                [found.fact(), found.remedy()].iter().for_each(|message| drop(speaker.plain(message)));
                finding.exhibits.iter().for_each(|(label, _)| drop(speaker.plain(label)));
            }
        }
    }
    audit.report(Language::English).findings
}

#[track_caller]
pub fn assert_flags(rule: Rule, sample: impl Sample, pointer_end: &str) {
    let found = findings(rule, sample);
    assert!(found.iter().any(|finding| finding.pointer.ends_with(pointer_end)), "not at {pointer_end}: {found:#?}");
}

#[track_caller]
pub fn assert_quiet(rule: Rule, sample: impl Sample) {
    let request = sample.into_request();
    let refusals = Audit::with_rules(&request, &Default::default(), []).refusals;
    assert!(refusals.is_empty(), "the sample was not read: {refusals:?}");
    let found = findings(rule, request);
    assert!(found.is_empty(), "{found:#?}");
}
