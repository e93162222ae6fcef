//! Reports load again. A field that is added to the report needs `#[serde(default)]`, unless it is an `Option`.

use lupe_core::{Input, Language, Login, LoginMethod, Report, audit};
use serde_json::Value;

fn example(path: &str) -> Option<Vec<u8>> {
    Some(std::fs::read(format!("../../web/examples/{path}")).unwrap())
}

#[test]
fn a_report_with_every_part_survives_the_round_trip() {
    let mut request = super::request("");
    (request.tools, request.approved) = (example("poisoning/tools.json"), example("drift/approved.json"));
    (request.server, request.package) = (example("registry/server.json"), example("registry/package.json"));
    request.others = vec![b"{\"tools\": [".to_vec()];
    request.login = Some(Login::new(LoginMethod::Github, "sample-dev"));
    let report = audit(&request).report(Language::German);
    assert!(report.registry.is_some() && report.changes.is_some() && report.findings[0].evidence.is_some());
    assert_eq!(report.errors[0].input, Input::Other(0));
    assert_eq!(serde_json::from_str::<Report>(&report.to_json()).unwrap(), report);
}

fn assert_holds(now: &Value, then: &Value) {
    match then {
        Value::Object(members) => members.iter().for_each(|(key, then)| assert_holds(&now[key], then)),
        Value::Array(items) => items.iter().enumerate().for_each(|(index, then)| assert_holds(&now[index], then)),
        _ => assert_eq!(now, then),
    }
}

#[test]
fn a_report_of_the_first_release_loads_whole() {
    let text = include_str!("first-release-report.json");
    let report: Report = serde_json::from_str(text).unwrap();
    assert_holds(&serde_json::to_value(&report).unwrap(), &serde_json::from_str(text).unwrap());
    assert_eq!((report.findings[0].fact.as_str(), &report.findings[0].evidence), ("", &None));
    assert_eq!(report.accepted[0].reason, "A test of the detector.");
}
