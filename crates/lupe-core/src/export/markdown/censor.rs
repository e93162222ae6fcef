//! Keeps out of the checklist whatever could read as an instruction.
//!
//! Rules quote, cut and join the catalog's text in many ways, so a suspect passage is known by its runs of words.

use std::hash::BuildHasher;

use foldhash::{HashSet, fast::FixedState};

use crate::{
    Audit, Category, Input,
    audit::Site,
    messages::{Arg, Message, is_hidden},
};

/// More words than a name or a value has.
const PROSE: usize = 5;
/// A word of this many bytes, such as an encoded one, is a run by itself.
const LONG_WORD: usize = 20;
const GAP: &str = "[…]";

pub struct Censor {
    runs: HashSet<u64>,
    /// The tools that hold a suspect passage. None stands for what an input has beside its tools.
    suspects: HashSet<(Input, Option<usize>)>,
}

/// A hash of each three words in a row, and of the start of each long word.
fn runs(text: &str) -> Vec<u64> {
    let words: Vec<_> = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let long = words.iter().filter_map(|word| word.as_bytes().get(..LONG_WORD));
    let hasher = FixedState::default();
    words.windows(3).map(|run| hasher.hash_one(run)).chain(long.map(|start| hasher.hash_one(start))).collect()
}

impl Censor {
    /// Findings that were accepted or switched off count too.
    pub fn new(audit: &Audit) -> Self {
        let mut censor = Self { runs: HashSet::default(), suspects: HashSet::default() };
        for group in audit.groups.iter().filter(|group| group.rule.category == Category::Poisoning) {
            let listed = group.listed.iter().map(|finding| (finding.place.input, finding.place.node));
            let tool = |input, node| Some(audit.catalog(input)?.tool_at(node)?.index);
            let places = listed.chain(group.unlisted.iter().copied());
            censor.suspects.extend(places.map(|(input, node)| (input, tool(input, node))));

            let mut texts = HashSet::default();
            for finding in &group.listed {
                let decoded = finding.evidence.iter().flat_map(|evidence| evidence.hidden_sentences());
                texts.extend(decoded.map(|decoded| &*decoded.text).chain([audit.site(&finding.place).passage()]));
            }
            let unlisted: HashSet<_> = group.unlisted.iter().copied().collect();
            for node in unlisted.into_iter().filter_map(|(input, id)| Some(audit.document(input)?.node(id))) {
                texts.extend([node.key(), node.as_str()].into_iter().flatten());
            }
            censor.runs.extend(texts.into_iter().flat_map(runs));
        }
        censor
    }

    pub fn has_suspect_text(&self, site: Site) -> bool {
        self.suspects.contains(&(site.place.input, site.tool.map(|tool| tool.index)))
    }

    fn withholds(&self, text: &str) -> bool {
        // Scripts without spaces have about two characters to a word.
        let words = text.split_whitespace().count() + text.chars().filter(|&c| c >= '\u{2E80}').count() / 2;
        words >= PROSE || text.contains(is_hidden) || runs(text).iter().any(|run| self.runs.contains(run))
    }

    /// The tool's name or, where that is suspect, its position.
    pub fn tool(&self, site: Site) -> Message {
        let name = site.tool.map(|tool| match tool.name() {
            name if name.is_empty() || self.withholds(name) => format!("tools[{}]", tool.index),
            name => name.to_owned(),
        });
        Message::new("address.code").arg("name", name.unwrap_or_default())
    }

    pub fn message(&self, mut message: Message) -> Message {
        message.args.iter_mut().for_each(|(_, arg)| self.arg(arg));
        message
    }

    fn arg(&self, arg: &mut Arg) {
        match arg {
            Arg::Text(text) | Arg::Code(text) if self.withholds(text) => *text = GAP.to_owned(),
            Arg::Message(message) => message.args.iter_mut().for_each(|(_, arg)| self.arg(arg)),
            Arg::List { shown, .. } => shown.iter_mut().for_each(|arg| self.arg(arg)),
            _ => {}
        }
    }
}
