use serde_json::json;

use super::*;
use crate::{Language, Request, audit, checks::testing::Sample, tokens};

fn request() -> Request {
    let values: Vec<_> = (0..90).map(|i| format!("Region/City{i}")).collect();
    let parameters = json!({"id": {"title": "Id", "type": "string"}, "zone": {"enum": values}});
    let tools = json!([
        {"name": "ping"},
        {"name": "get_time", "description": "Tells the time.", "inputSchema": {"properties": parameters}},
        {"name": "explain", "description": "word ".repeat(1_500), "inputSchema": {}},
    ]);
    json!({"tools": tools, "instructions": "Grüße 😀"}).into_request()
}

fn view(request: &Request, unticked: &[&str]) -> CostView {
    let query = CostQuery { context_window: 1_000, unticked: unticked.iter().map(|name| name.to_string()).collect() };
    overview(&audit(request), &Speaker::of(Language::German), &query).unwrap()
}

#[test]
fn totals_follow_the_ticks_and_the_other_servers() {
    let request = Request { others: vec![request().tools.unwrap()], ..request() };
    let view = view(&request, &["explain", "explain", "gone"]);
    let instructions = InstructionsSize { bytes: 12, characters: 8, tokens: tokens::count("Grüße 😀") };
    assert_eq!(view.instructions, Some(instructions));
    assert_eq!(view.all.tokens, view.tool_tokens + u64::from(instructions.tokens));
    assert_eq!(view.all.percent, view.all.tokens as f64 / 10.0);
    let (ticked, combined) = (view.ticked.unwrap(), view.combined.unwrap());
    assert_eq!((ticked.tools, ticked.tokens), (2, view.all.tokens - u64::from(view.largest)));
    assert_eq!(view.others[0].load, view.all);
    assert_eq!((combined.tools, combined.tokens), (5, ticked.tokens + view.all.tokens));
}

#[test]
fn savings_come_largest_first() {
    let savings = view(&request(), &[]).savings;
    let rules: Vec<_> = savings.iter().map(|saving| (saving.rule.as_str(), saving.mechanical)).collect();
    assert_eq!(rules, [("cost/large-tool", false), ("cost/huge-enum", false), ("cost/generated-titles", true)]);
}

#[test]
fn bars_are_ranked_and_split() {
    let bars = bars(&audit(&request()), 1, 5);
    assert_eq!(bars.iter().map(|bar| bar.tool).collect::<Vec<_>>(), [1, 0]);
    assert_eq!(bars[0].description, tokens::count(r#"{"name":"get_time","description":"Tells the time.","#));
    assert_eq!((bars[1].description, bars[1].schema), (bars[1].tokens, 0));
}

#[test]
fn a_tool_divides_into_its_parameters() {
    let (audit, speaker) = (audit(&request()), Speaker::of(Language::English));
    let tool = of_tool(&audit, &speaker, 1).unwrap();
    let labels: Vec<_> = tool.parts.iter().map(|part| part.label.to_string()).collect();
    assert_eq!(labels, ["`zone`", "`id`", "Description", "Name and JSON syntax"]);
    assert_eq!(tool.parts.iter().map(|part| part.tokens).sum::<u32>(), tool.tokens);
    assert_eq!(of_tool(&audit, &speaker, 3), None);
}

#[test]
fn an_empty_list_costs_nothing() {
    let view = view(&json!([]).into_request(), &["gone"]);
    assert_eq!((view.all.tokens, view.largest, view.ticked, view.combined), (0, 0, None, None));
}
