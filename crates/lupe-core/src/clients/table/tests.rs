//! Holds the tables complete, and tries each limit.

use serde_json::{Value, json};

use super::CLIENTS;
use crate::{
    Audit, Language, Request,
    checks::testing::Sample,
    clients::{
        Hit, Survey,
        protocol::Era,
        samples::{enveloped, named, speaking, with_fields, with_parameter, with_schema},
    },
    messages::Speaker,
    report::ClientVerdict,
};

pub(super) fn audited(sample: impl Sample) -> Audit {
    Audit::with_rules(&sample.into_request(), &Default::default(), [])
}

fn tools(count: usize) -> Value {
    (0..count).map(|at| named(&format!("t{at}"))).collect()
}

fn closed(properties: Value) -> Value {
    let required: Vec<_> = properties.as_object().unwrap().keys().cloned().collect();
    json!({"type": "object", "properties": properties, "required": required, "additionalProperties": false})
}

fn nested(levels: usize) -> Value {
    with_schema((0..levels).fold(json!({"type": "string"}), |inner, _| closed(json!({"a": inner}))))
}

fn wide(count: usize) -> Value {
    with_schema(closed((0..count).map(|at| (format!("p{at}"), json!({"type": "string"}))).collect()))
}

fn choices(count: usize, width: usize) -> Value {
    let values: Value = (0..count).map(|at| format!("{at:width$}")).collect();
    with_schema(closed(json!({"a": {"type": "string", "enum": values}})))
}

fn described(length: usize) -> Value {
    with_fields(json!({"description": "a".repeat(length)}))
}

fn instructed(length: usize) -> Value {
    json!({"tools": [], "instructions": "a".repeat(length)})
}

fn long_name(length: usize) -> Value {
    named(&"a".repeat(length))
}

#[test]
fn verdicts_turn_exactly_at_the_limit() {
    type Sized = fn(usize) -> Value;
    let limits: [(&str, Sized, usize); 15] = [
        ("anthropic-api", long_name, 128),
        ("claude-code", long_name, 120),
        ("claude-code", described, 16_384),
        ("claude-code", instructed, 4096),
        ("openai-api", long_name, 64),
        ("openai-api", tools, 128),
        ("openai-strict", nested, 10),
        ("openai-strict", wide, 5000),
        ("openai-strict", |count| choices(count, 4), 1000),
        ("openai-strict", |count| choices(count, 100), 250),
        ("gemini-api", long_name, 128),
        ("gemini-api", tools, 512),
        ("bedrock-api", long_name, 64),
        ("codex", |size| with_parameter(json!({"type": "string", "description": "a".repeat(size - 71)})), 5000),
        ("cursor", long_name, 58),
    ];
    for (id, sized, most) in limits {
        let breaks =
            |size| audited(sized(size)).report(Language::English).clients.unwrap()[id] == ClientVerdict::Breaks;
        assert_eq!((breaks(most), breaks(most + 1)), (false, true), "{id} at {most}");
    }
}

#[test]
fn null_counts_only_inside_an_envelope() {
    let verdict = |sample: Value| audited(sample).report(Language::English).clients.unwrap()["ts-sdk-v1"];
    let tool = with_fields(json!({"description": null}));
    assert_eq!((verdict(tool.clone()), verdict(enveloped(tool))), (ClientVerdict::Ok, ClientVerdict::Breaks));
}

#[test]
fn a_limit_of_one_era_only_warns_where_the_paste_does_not_show_the_era() {
    let verdict = |request: Request| audited(request).report(Language::English).clients.unwrap()["ts-sdk-v2"];
    let tool = || with_fields(json!({"outputSchema": {"type": "array"}}));
    assert_eq!(verdict(speaking("2025-11-25", tool())), ClientVerdict::Breaks);
    assert_eq!(verdict(tool().into_request()), ClientVerdict::Warns);
    assert_eq!(
        verdict(
            json!({"tools": [tool()], "resultType": "complete", "ttlMs": 0, "cacheScope": "public"}).into_request()
        ),
        ClientVerdict::Ok
    );
}

#[test]
fn the_report_has_a_verdict_for_fifteen_clients() {
    let verdicts = audited(named("a")).report(Language::English).clients.unwrap();
    assert_eq!((verdicts.len(), verdicts.get("other-hosts")), (15, None));
}

/// With those that the real clients were given, they reach every limit.
fn samples() -> Vec<Request> {
    let draft07 = "http://json-schema.org/draft-07/schema#";
    let samples = [
        json!([{"name": "a"}, named("a"), named("b.c"), named("b_c"), named("d e"), named("3d")]),
        json!([long_name(65), long_name(129), described(3000), described(5000), described(17_000)]),
        json!([nested(6), nested(11), wide(101), wide(5001), choices(501, 1), choices(1001, 130)]),
        json!({"tools": [with_parameter(json!(true))], "resultType": "complete"}),
        with_fields(json!({"description": "a".repeat(5000), "_meta": {"anthropic/alwaysLoad": true}})),
        with_fields(json!({"execution": {"taskSupport": "required"}, "inputSchema": {"type": "object"}})),
        with_fields(json!({"outputSchema": {"$schema": draft07, "$ref": "#/a"}})),
        with_schema(json!({"$schema": draft07, "oneOf": [{}], "properties": {"$a": {"items": [{}]}}})),
        with_parameter(json!({"type": "int", "description": "a".repeat(1025), "format": "uri", "x-a": 1})),
        with_parameter(json!({"type": "array", "uniqueItems": true})),
        with_parameter(json!({"type": ["object", "null"], "enum": [1], "required": ["a"]})),
        with_parameter(json!({"pattern": r"[\p{L}[]", "maxLength": 2000, "enum": ["a"]})),
        with_parameter(json!({"pattern": "a"})),
        instructed(3000),
        instructed(5000),
        tools(513),
    ];
    samples.into_iter().map(Sample::into_request).chain(super::measured::pastes()).collect()
}

#[test]
fn every_limit_can_be_reached_and_told_in_every_language() {
    let audits: Vec<_> = samples().into_iter().map(audited).collect();
    let subjects: Vec<_> = audits.iter().map(|audit| audit.subject().unwrap()).collect();
    for &hit in Hit::all().iter().filter(|hit| hit.limit.era != Some(Era::Unknown)) {
        let reaches =
            |subject: &&&crate::subject::Subject| subject.analysis::<Survey>().hits().any(|h| h.index == hit.index);
        let subject = subjects.iter().find(reaches).unwrap_or_else(|| panic!("{}: {:?}", hit.client.id, hit.limit));
        let (trigger, remedy) = hit.trigger_and_remedy(subject, ["a"]);
        for message in [
            trigger,
            remedy,
            hit.effect_in_hosts(),
            hit.short_effect(),
            hit.evidence(),
            hit.client.basis(),
            hit.client.assumes(),
        ] {
            assert!(Language::ALL.iter().all(|&language| Speaker::of(language).plain(&message) != message.id));
        }
    }
}

#[test]
fn every_limit_has_a_source_and_is_no_newer_than_its_table() {
    for client in CLIENTS {
        for limit in client.limits() {
            let is_dated = limit.date.starts_with("20") && limit.date <= client.checked;
            assert!(is_dated && !limit.sources.is_empty(), "{}: {limit:?}", client.id);
        }
    }
}
