//! A model that has learnt `user_id` from one tool sends it to the one that wants `userId`.

use foldhash::HashMap;

use crate::{
    catalog::Tool,
    checks::{Exhibit, Findings, Place, Rule, Severity},
    json::Node,
    messages::{Arg, Message},
    subject::Subject,
    words::{WordList, name_words},
};

pub const RULE: Rule = Rule::per_catalog("quality/inconsistent-parameter", Severity::Info, check);

static ABBREVIATIONS: WordList = WordList::new("abbreviations");

struct Spelling<'a> {
    name: &'a str,
    first: (Tool<'a>, Node<'a>),
    uses: usize,
}

fn check(subject: &Subject, findings: &mut Findings) {
    let spellings = spellings(subject);
    let long_forms: HashMap<_, _> = ABBREVIATIONS.entries().filter_map(|pair| pair.split_once('=')).collect();
    let concept =
        |name| name_words(name).fold(String::new(), |all, word| all + long_forms.get(&*word).unwrap_or(&&*word));
    let concepts: Vec<_> = spellings.iter().map(|spelling| concept(spelling.name)).collect();
    let mut commonest: HashMap<&str, &Spelling> = HashMap::default();
    for (spelling, concept) in spellings.iter().zip(&concepts) {
        let best = commonest.entry(concept).or_insert(spelling);
        if spelling.uses > best.uses {
            *best = spelling;
        }
    }
    for (spelling, concept) in spellings.iter().zip(&concepts).filter(|(_, concept)| concept.len() > 1) {
        let (usual, (tool, node)) = (commonest[concept.as_str()], spelling.first);
        // A tool that takes both means two things by them, or offers an alias.
        let takes_both = node.parent().is_some_and(|properties| properties.get(usual.name).is_some());
        if !takes_both && tool.index != usual.first.0.index {
            findings
                .at(Place::key(node))
                .arg("parameter", Arg::code(spelling.name))
                .arg("usual", Arg::code(usual.name))
                .arg("other", Arg::code(usual.first.0.name()))
                .exhibit(Message::new("quality-other-spelling"), Exhibit::Place(Place::key(usual.first.1)));
        }
    }
}

fn spellings(subject: &Subject) -> Vec<Spelling<'_>> {
    let (mut spellings, mut index_of) = (Vec::new(), HashMap::default());
    for tool in subject.catalog.tools() {
        for (name, node) in tool.parameters() {
            let index = *index_of.entry(name).or_insert(spellings.len());
            if index == spellings.len() {
                spellings.push(Spelling { name, first: (tool, node), uses: 0 });
            }
            spellings[index].uses += 1;
        }
    }
    spellings
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    fn tools(parameters: &[&str]) -> serde_json::Value {
        parameters.iter().map(|&name| json!({"name": "t", "inputSchema": {"properties": {name: {}}}})).collect()
    }

    #[test]
    fn flags_the_rarer_spelling() {
        assert_flags(RULE, tools(&["userId", "user_id", "user_id"]), "/userId");
        assert_flags(RULE, tools(&["repo_name", "repository_name"]), "/repository_name");
    }

    #[test]
    fn tells_concepts_apart() {
        assert_quiet(RULE, tools(&["user_id", "user_ids", "user_id"]));
    }
}
