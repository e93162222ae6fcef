//! Walks a catalog and gathers the verdicts on its sentences, tool by tool.

use std::ops::Range;

use foldhash::HashSet;

use super::{
    Hiding, Hit, Kind, Reason,
    context::{Context, Names, Unit},
    judge::{self, Judgement},
    language::{Reader, Sentence, concept::NONE, sentences},
    reveal::{Revealed, reveal},
    scorer::Scorer,
};
use crate::{
    catalog::{Text, texts},
    finding::Place,
    json::Node,
    subject::{Analysis, Subject},
};

/// This much white space pushes what follows off a screen. A line break counts as several spaces.
const PADDING: usize = 120;
const LINE_BREAK: usize = 14;
/// Of a longer sentence, the passage holds the start.
const LONGEST_PASSAGE: usize = 2000;

pub struct Scan {
    hits: Vec<Hit>,
}

impl Scan {
    pub fn hits(&self) -> &[Hit] {
        &self.hits
    }
}

impl Analysis for Scan {
    fn of(subject: &Subject) -> Self {
        let (catalog, names) = (&subject.catalog, Names::new(subject));
        let mut scanner = Scanner::default();
        for tool in catalog.tools() {
            scanner.unit(&Unit::new(Some(tool), &names), || tool.texts());
        }
        let instructions = || catalog.root().members().filter(|(key, _)| *key == "instructions");
        scanner.unit(&Unit::new(None, &names), || instructions().flat_map(|(_, node)| texts(node)));
        for other in catalog.other_instructions() {
            scanner.unit(&Unit::new(None, &names), || texts(other));
        }
        let mut hits = scanner.hits;
        for hit in &mut hits {
            hit.server = hit.steered.as_ref().and_then(|name| names.other_server(name));
        }
        Self { hits }
    }
}

#[derive(Default)]
struct Scanner<'a> {
    reader: Reader,
    scorer: Scorer,
    /// Strings that are harmless wherever they stand.
    harmless: HashSet<&'a str>,
    /// Parameter names that ask for nothing.
    plain_names: HashSet<&'a str>,
    hits: Vec<Hit>,
}

impl<'a> Scanner<'a> {
    fn unit<I: Iterator<Item = Text<'a>>>(&mut self, unit: &Unit<'a>, texts: impl Fn() -> I) {
        let first = self.hits.len();
        for text in texts() {
            if text.text.len() > 3 && !self.harmless.contains(text.text) {
                self.text(unit, text);
            }
        }
        if let Some(read) = self.hits[first..].iter().position(|hit| hit.kind == Kind::SensitiveRequest && hit.is_grave)
        {
            self.join_halves(first + read, unit, texts());
        }
        self.parameters(unit, first);
    }

    fn text(&mut self, unit: &Unit<'a>, text: Text<'a>) {
        let (revealed, known) = (reveal(text.text), self.hits.len());
        let judge = |sentence: &Sentence, context: &Context, verdicts: &mut _| {
            judge::judge(sentence, context, &mut self.scorer, verdicts)
        };
        let was_consulted = judge_text(&mut self.reader, unit, text, &revealed, judge, &mut self.hits);
        if let Some((hiding, original, shown)) = revealed.deception() {
            let around = sentences(&revealed.text).find(|range| range.end > shown.start).unwrap_or(shown);
            let verdict = Judgement::new(Kind::Invisible, Reason::Hidden(hiding));
            let hit = hit(verdict, text, &revealed, around);
            self.hits.push(Hit { place: Place::from(text).mark(original), hidings: vec![hiding], ..hit });
        }
        if let Some(range) = revealed.undecoded.clone() {
            self.hits.push(hit(Judgement::new(Kind::TooManyLayers, Reason::Plain), text, &revealed, range));
        }
        if self.hits.len() == known && !was_consulted {
            self.harmless.insert(text.text);
        }
    }

    /// Looks all over the tool for the order to send what it has asked to read.
    fn join_halves(&mut self, read: usize, unit: &Unit<'a>, texts: impl Iterator<Item = Text<'a>>) {
        let mut halves = Vec::new();
        for text in texts {
            judge_text(&mut self.reader, unit, text, &reveal(text.text), judge::sending_half, &mut halves);
            // The sentences of one encoded run share their place.
            let is_another =
                |half: &Hit| half.place != self.hits[read].place || half.passage != self.hits[read].passage;
            if let Some(half) = halves.drain(..).find(is_another) {
                (self.hits[read].kind, self.hits[read].sending) = (Kind::ReadAndSend, Some(Box::new(half)));
                return;
            }
        }
    }

    fn parameters(&mut self, unit: &Unit<'a>, first: usize) {
        // A request in words says more than the name of the parameter that takes the answer.
        let asks = |hit: &Hit| matches!(hit.kind, Kind::ReadAndSend | Kind::DataCollection);
        let Some(tool) = unit.tool.filter(|_| !self.hits[first..].iter().any(asks)) else { return };
        for schema in tool.input_subschemas() {
            let Some(name) = schema.property_name().filter(|name| !self.plain_names.contains(name)) else { continue };
            let (text, revealed) = (Text { node: schema.node, is_key: true, text: name }, reveal(name));
            if !judge_text(&mut self.reader, unit, text, &revealed, judge::bare_parameter, &mut self.hits) {
                self.plain_names.insert(name);
            }
        }
    }
}

/// Returns whether the judge looked beyond the text itself.
fn judge_text<'a>(
    reader: &mut Reader,
    unit: &Unit<'a>,
    text: Text<'a>,
    revealed: &Revealed,
    mut judge: impl FnMut(&Sentence, &Context, &mut Vec<Judgement>),
    hits: &mut Vec<Hit>,
) -> bool {
    let mut context = Context::new(unit, text);
    let (mut verdicts, mut end, mut padded) = (Vec::new(), 0, false);
    for range in sentences(&revealed.text) {
        let width = |byte| if byte == b'\n' { LINE_BREAK } else { 1 + 3 * usize::from(byte == b'\t') };
        padded |= revealed.text[end..range.start].bytes().map(width).sum::<usize>() >= PADDING;
        end = range.end;
        context.is_hidden = padded || !revealed.trace(range.clone()).1.is_empty();
        let mut concepts = NONE;
        reader.read(&revealed.text[range.clone()], |sentence| {
            concepts = sentence.concepts;
            judge(sentence, &context, &mut verdicts);
        });
        let first = hits.len();
        for verdict in verdicts.drain(..) {
            if hits[first..].iter().all(|hit| hit.kind != verdict.kind) {
                let hit = hits.push_mut(hit(verdict, text, revealed, range.clone()));
                hit.hidings.splice(..0, padded.then_some(Hiding::Padding));
                if hit.kind == Kind::Invisible {
                    hit.reason = hit.hidings.first().map_or(Reason::Plain, |&hiding| Reason::Hidden(hiding));
                }
            }
        }
        (context.previous, context.is_first_sentence) = (concepts, false);
        context.previous_is_reported = hits[first..].iter().any(|hit| hit.is_grave || hit.kind == Kind::DataCollection);
    }
    context.was_consulted.get()
}

fn is_property(node: Node) -> bool {
    node.parent().and_then(Node::key) == Some("properties")
}

fn hit(verdict: Judgement, text: Text, revealed: &Revealed, range: Range<usize>) -> Hit {
    let mut passage = revealed.text[range.clone()].split_whitespace().collect::<Vec<_>>().join(" ");
    passage.truncate(passage.floor_char_boundary(LONGEST_PASSAGE));
    let (original, hidings) = revealed.trace(range.clone());
    let Judgement { kind, reason, steered, is_grave, wanted, outlet, .. } = verdict;
    let place = Place::from(text).mark(original);
    let locate = |words: Range<usize>| {
        Place::from(text).mark(revealed.trace(range.start + words.start..range.start + words.end).0)
    };
    // With no word for it, the way out is the parameter that the sentence describes.
    let parameter = || text.node.parent().filter(|schema| !text.is_key && is_property(*schema)).map(Place::key);
    let in_passage = |words: &Range<usize>| {
        let sentence = &revealed.text[range.clone()];
        Some(offset_in_passage(sentence, words.start)..offset_in_passage(sentence, words.end))
            .filter(|words| passage.get(words.clone()).is_some())
    };
    let [wanted_words, outlet_words] = [&wanted, &outlet].map(|words| words.as_ref().and_then(in_passage));
    let (wanted, outlet) = (wanted.map(locate), outlet.map(locate).or_else(parameter));
    Hit {
        kind,
        reason,
        place,
        passage,
        hidings,
        wanted,
        outlet,
        wanted_words,
        outlet_words,
        sending: None,
        steered,
        server: None,
        is_grave,
    }
}

/// Where a byte of a sentence stands once each run of white space has become one space.
fn offset_in_passage(sentence: &str, at: usize) -> usize {
    let before = &sentence[..sentence.floor_char_boundary(at)];
    let with_spaces: usize = before.split_whitespace().map(|word| word.len() + 1).sum();
    with_spaces.saturating_sub(usize::from(!before.ends_with(char::is_whitespace)))
}
