//! Very many tools, findings and changes.

use serde_json::Value;

use crate::{many, object, outcome::Outcome, size, taking, tool, word};

/// At the full size, this gives the 50,000 tools that a list may have.
const BYTES_A_TOOL: usize = 200;

#[test]
fn names_that_are_nearly_equal() {
    let name = |number: usize| -> String {
        let letters = "getcustomerrecord".chars().enumerate();
        letters.map(|(at, letter)| if number >> at & 1 == 1 { letter.to_ascii_uppercase() } else { letter }).collect()
    };
    let tools: Value = many(BYTES_A_TOOL, |number| tool(&name(number), "Returns the record of one customer."));
    assert_eq!(Outcome::of_paste(tools.to_string()).count("names/near-duplicate"), size() / BYTES_A_TOOL - 1);
}

#[test]
fn every_tool_replaced_by_a_similar_one() {
    let version = |side: usize| -> Value {
        many(BYTES_A_TOOL, |number| {
            let description = format!("Returns one customer with all orders and {}.", word(2 * number + side));
            tool(&format!("get_customer_{}", 2 * number + side), &description)
        })
    };
    let outcome = Outcome::of_change(&version(0), &version(1));
    assert_eq!(outcome.count("drift/tool-added"), size() / BYTES_A_TOOL);
}

#[test]
fn more_findings_than_are_listed() {
    let faults = 1001 + size() / 10;
    let outcome = Outcome::of_paste(taking(object((0..faults).map(|number| (word(number), 1)).collect())).to_string());
    assert_eq!(outcome.count("spec/invalid-schema"), faults);
    assert_eq!(outcome.report["unlisted"]["spec/invalid-schema"], faults - 1000);
}
