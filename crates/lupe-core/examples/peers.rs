//! Scores real catalogs, and rewrites `data/scores.txt`, from which Lupe gives a catalog its rank.
//!
//! ```sh
//! cargo run --release -p lupe-core --example peers -- FOLDER
//! ```
//!
//! The folder holds `recent.jsonl` and `archive.jsonl`, with one catalog a line: `{"initialize": …, "tools": […]}`.

use std::{collections::BTreeMap, error::Error, fs, path::PathBuf};

use lupe_core::{Language, Request};

const HEAD: &str = "# How many real catalogs have each score from 0 to 100. Written by the example `peers`.\n";

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args().nth(1).ok_or("name the folder that holds the catalogs")?);
    let mut counts: BTreeMap<&str, [u32; 101]> = BTreeMap::new();
    for path in ["recent.jsonl", "archive.jsonl"].map(|name| folder.join(name)) {
        let text = fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        for line in text.lines() {
            let entry: serde_json::Value = serde_json::from_str(line)?;
            let mut list = serde_json::json!({"tools": entry["tools"]});
            if let Some(instructions) = entry["initialize"].get("instructions") {
                list["instructions"] = instructions.clone();
            }
            let mut request = Request::default();
            request.tools = Some(list.to_string().into());
            let Some(catalog) = lupe_core::audit(&request).report(Language::English).catalog else { continue };
            let areas = catalog.areas.iter().map(|area| (area.area.name(), area.score));
            for (name, score) in catalog.score.map(|total| ("total", total)).into_iter().chain(areas) {
                counts.entry(name).or_insert([0; 101])[usize::from(score)] += 1;
            }
        }
    }
    let lines =
        counts.iter().map(|(name, counts)| format!("{name} {}\n", counts.map(|count| count.to_string()).join(" ")));
    fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/data/scores.txt"), HEAD.to_owned() + &lines.collect::<String>())?;
    Ok(())
}
