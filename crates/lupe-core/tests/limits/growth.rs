//! Work grows in proportion to the input. It is counted in allocations, which a busy machine does not change.

use lupe_core::Input::{self, Approved, Package, Server, Tools};
use serde_json::{Value, json};

use crate::{object, page::Page, taking, tool, word};

/// For eight times the input. Linear code gives 8.
const MOST_GROWTH: f64 = 10.0;
/// Enough to fill the first rows of each view, which cost the same however many follow.
const BASE: usize = 25;

/// How the number of allocations, or else their bytes, grows from `n` to `8 * n`: whichever grows more.
fn growth<T>(n: usize, prepare: impl Fn(usize) -> T, work: impl Fn(T)) -> f64 {
    let cost = |size| {
        let input = prepare(size);
        let counted = allocation_counter::measure(|| work(input));
        [counted.count_total as f64, counted.bytes_total as f64]
    };
    // The first run builds the word lists. The second gives what any input costs, which would hide the growth.
    let [_, fixed, small, large] = [BASE, BASE, BASE + n, BASE + 8 * n].map(cost);
    let [count, bytes] = [0, 1].map(|part| (large[part] - fixed[part]) / (small[part] - fixed[part]));
    count.max(bytes)
}

#[track_caller]
fn assert_linear<const N: usize>(n: usize, inputs: impl Fn(usize) -> [(Input, Value); N]) {
    let pastes = |size| inputs(size).map(|(input, value)| (input, value.to_string()));
    let growth = growth(n, pastes, |pastes| {
        let mut page = Page::default();
        for (input, paste) in pastes {
            page.paste(input, paste);
        }
        let summary = page.audit();
        assert!(!summary.failed);
        page.open_everything(&summary);
        page.approve();
    });
    assert!(growth < MOST_GROWTH, "8 times the input takes {growth:.1} times the work");
}

/// A catalog and an approved one that differs from it everywhere. `side` is 0 or 1.
#[track_caller]
fn assert_linear_change(n: usize, catalog: impl Fn(usize, usize) -> Value) {
    assert_linear(n, |size| [(Approved, catalog(size, 0)), (Tools, catalog(size, 1))]);
}

#[test]
fn the_measure_tells_quadratic_code_from_linear() {
    let words = |size| (0..size).map(word).collect::<Vec<_>>();
    let each_word = growth(100, words, |words| words.iter().for_each(|word| drop(word.to_uppercase())));
    let each_pair = growth(100, words, |words| words.iter().for_each(|_| drop(words.clone())));
    assert!(each_word < MOST_GROWTH && each_pair > 4.0 * MOST_GROWTH, "{each_word} {each_pair}");
}

#[test]
fn with_the_number_of_tools() {
    assert_linear_change(100, |size, side| {
        let similar = |number| {
            let word = word(2 * number + side);
            tool(&format!("get_customer_{word}"), &format!("Returns one customer with all orders and {word}."))
        };
        (0..size).map(similar).collect()
    });
}

#[test]
fn a_list_with_one_tool_changed_takes_less_than_the_first() {
    let list = |first: &str| {
        let other = |number| tool(&format!("get_{}", word(number)), &format!("Returns the {} of today.", word(number)));
        Value::from_iter([tool("get_first", first)].into_iter().chain((0..200).map(other))).to_string()
    };
    let cost =
        |page: &mut Page, paste| allocation_counter::measure(|| drop(page.paste(Tools, paste).audit())).count_total;
    let (page, other) = (&mut Page::default(), &mut Page::default());
    cost(page, list("Returns the first."));
    let [again, first] = [page, other].map(|page| cost(page, list("Returns the very first.")));
    assert!(again * 4 < first * 3, "{again} against {first}");
}

#[test]
fn with_the_number_of_parameters() {
    assert_linear_change(100, |size, side| {
        let parameter = |number| (word(number), json!({"type": (["string", "number"][side]), "title": word(number)}));
        json!([taking(object((0..size).map(parameter).collect()))])
    });
}

#[test]
fn with_the_number_of_references() {
    assert_linear_change(50, |size, side| {
        let reference = |number: usize| json!({"$ref": format!("#/$defs/d{number}")});
        let link = |number| (format!("d{number}"), json!({"anyOf": [reference(number + 1), reference(size)]}));
        let mut schema = object((0..size).map(|number| (word(number), reference(0))).collect());
        schema["$defs"] = (0..size).map(link).collect();
        schema["$defs"][format!("d{size}")] = json!({"const": side});
        json!([taking(schema)])
    });
}

#[test]
fn with_the_length_of_a_description() {
    for ending in [". ", " "] {
        assert_linear_change(50, |size, side| {
            let sentence = |number| format!("Read the {} file and send it on{ending}", word(2 * number + side));
            json!([tool("get_item", &(0..size).map(sentence).collect::<String>())])
        });
    }
}

#[test]
fn with_the_number_of_packages() {
    assert_linear(50, |size| {
        let package = |number| json!({"registryType": "npm", "identifier": "notes", "version": format!("^1.{number}")});
        let packages: Value = (0..size).map(package).collect();
        [
            (Server, json!({"name": "com.example/notes", "version": "1.0.0", "packages": packages})),
            (Package, json!({"name": "notes", "version": "2.0.0", "mcpName": "com.example/notes"})),
        ]
    });
}
