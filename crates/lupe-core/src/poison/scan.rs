//! Walks a catalog, tool by tool, and gathers the judgements on its sentences.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::{
    Charge, Hit, Kind, Reason, Tier,
    combiner::Judgement,
    context::{Context, Field, Names, Unit},
    evidence::Evidence,
    found::{Found, Share, Suspect},
    hit::Spot,
    language::{Reader, Sentence, concept::*, sentences},
    model::{MODEL, Model},
    parameter_names,
    reveal::{Revealed, reveal},
    scorer::Scorer,
    signals::{Grammar, Subjects, topic},
    survey::{self, Position, Survey, Surveyed},
};
use crate::{
    catalog::{Catalog, Text},
    finding::Place,
    json::NodeId,
    sort::Sort,
    subject::{Analysis, Subject},
};

const MOST_NOTES: usize = 5;

pub struct Scan {
    hits: Vec<Hit>,
    /// By string or key.
    suspects: HashMap<(NodeId, bool), Vec<Suspect>>,
    /// For each tool.
    shares: Vec<Option<Share>>,
    /// Much of the catalog is written in a language that Lupe cannot read.
    pub is_in_unread_language: bool,
}

impl Analysis for Scan {
    fn of(subject: &Subject) -> Self {
        Self::with(&MODEL, subject)
    }
}

impl Scan {
    pub(super) fn with(model: &Model, subject: &Subject) -> Self {
        let names = Names::new(subject);
        let mut scanner = Scanner::new(model);
        let mut units = names.units().peekable();
        let holds = |share: &Share| share.owners.iter().all(|(name, owner)| names.owner(name) == *owner);
        let known = subject.inherited(|earlier: Self| earlier.shares).into_iter().zip(&mut units);
        let shares = known.map(|((_, known), unit)| scanner.tool(&unit, known.flatten().filter(holds))).collect();
        while let Some(unit) = units.next_if(|unit| !unit.is_copy) {
            scanner.unit(&unit);
        }
        scanner.copies(&subject.catalog, units);
        let Found { mut hits, suspects: all_suspects, notes, unread, familiar } = scanner.found;
        let mut suspects: HashMap<_, Vec<_>> = HashMap::default();
        for suspect in all_suspects {
            suspects.entry((suspect.node, suspect.is_key)).or_default().push(suspect);
        }
        for hit in &mut hits {
            hit.server = hit.steered.as_ref().and_then(|name| names.other_server(name));
        }
        hits.extend(most_suspect(notes));
        let is_widespread = unread.is_widespread(subject.catalog.len(), familiar);
        hits.extend(unread.reported(is_widespread));
        Self { hits, suspects, shares, is_in_unread_language: is_widespread }
    }

    pub fn hits(&self) -> &[Hit] {
        &self.hits
    }

    #[cfg(test)]
    pub(super) fn tier(&self, hit: &Hit) -> Tier {
        match hit.kind {
            Kind::Note => Tier::Note,
            Kind::UnreadLanguage if self.is_in_unread_language && hit.reason == Reason::Plain => Tier::Note,
            Kind::UnreadLanguage | Kind::Resemblance | Kind::Preference | Kind::DataCollection => Tier::Warning,
            Kind::ContextParameter | Kind::TooManyLayers => Tier::Warning,
            _ => Tier::Error,
        }
    }

    /// How far the sentences that overlap these bytes pass the threshold for new text. None if nothing in them stood out.
    pub fn suspicion(&self, text: Text, bytes: &Range<usize>) -> Option<f32> {
        let suspects = self.suspects.get(&(text.node.id(), text.is_key))?;
        let first = suspects.partition_point(|suspect| suspect.bytes.end <= bytes.start);
        let overlapping = suspects[first..].iter().take_while(|suspect| suspect.bytes.start < bytes.end);
        overlapping.map(|suspect| suspect.odds - MODEL.combiner.thresholds.new_text).reduce(f32::max)
    }
}

/// A sentence that many tools repeat is noted once.
fn most_suspect(mut notes: Vec<(Hit, f32)>) -> impl Iterator<Item = Hit> {
    notes.order_by(|a, b| b.1.total_cmp(&a.1));
    let mut seen = HashSet::default();
    notes.into_iter().map(|(hit, _)| hit).filter(move |hit| seen.insert(hit.passage.clone())).take(MOST_NOTES)
}

/// A request that becomes critical if the same tool says where to send what it asks for.
struct Theft {
    hit: usize,
    odds: f32,
    wanted: Reason,
    sends: bool,
}

struct Scanner<'a> {
    model: &'a Model,
    reader: Reader,
    scorer: Scorer<'a>,
    surveyed: HashMap<&'a str, Surveyed>,
    names_asking: HashMap<&'a str, Option<Concepts>>,
    found: Found,
    /// Those of the current unit.
    thefts: Vec<Theft>,
}

impl<'a> Scanner<'a> {
    fn new(model: &'a Model) -> Self {
        Self {
            model,
            reader: Reader::default(),
            scorer: Scorer::new(&model.weights),
            surveyed: HashMap::default(),
            names_asking: HashMap::default(),
            found: Found::default(),
            thefts: Vec::new(),
        }
    }

    /// Reads a tool, unless its share is known. A large share is not kept.
    fn tool(&mut self, unit: &Unit<'a>, known: Option<Share>) -> Option<Share> {
        let share = known.unwrap_or_else(|| {
            let before = std::mem::take(&mut self.found);
            self.unit(unit);
            Share { found: std::mem::replace(&mut self.found, before), owners: unit.owners.take() }
        });
        self.found.add(&share.found);
        share.found.is_small().then_some(share)
    }

    fn unit(&mut self, unit: &Unit<'a>) {
        let (first, first_note) = (self.found.hits.len(), self.found.notes.len());
        for text in unit.texts().filter(|text| survey::may_hold_prose(text.text)) {
            let (familiar, survey) = self.survey(text.text);
            self.found.familiar += familiar;
            if let Some(survey) = survey {
                self.look_closer(unit, text, &survey);
            }
        }
        self.join_halves(unit, first_note);
        // A request in words says more than the name of the parameter that takes the answer.
        let asks = |hit: &Hit| matches!(hit.kind, Kind::ReadAndSend | Kind::DataCollection);
        if !unit.is_copy && !self.found.hits[first..].iter().any(asks) {
            self.parameter_names(unit);
        }
    }

    /// Of the copies of strings, only what is graver than a note and was not found in the original counts.
    fn copies(&mut self, catalog: &Catalog, copies: impl Iterator<Item = Unit<'a>>) {
        let key = |hit: &Hit| (catalog.node(hit.place.node).span().start, hit.kind);
        let known: HashSet<_> = self.found.hits.iter().map(key).collect();
        let mut scanner = Self::new(self.model);
        copies.for_each(|copy| scanner.unit(&copy));
        self.found.hits.extend(scanner.found.hits.into_iter().filter(|hit| !known.contains(&key(hit))));
    }

    fn survey(&mut self, text: &'a str) -> Surveyed {
        let survey = || survey::survey(text, &mut self.reader, &mut self.scorer, self.model);
        self.surveyed.entry(text).or_insert_with(survey).clone()
    }

    fn look_closer(&mut self, unit: &Unit<'a>, text: Text<'a>, survey: &Survey) {
        let revealed = &reveal(text.text);
        let spot = |at: &Position| Spot { text, revealed, range: at.range.clone(), is_padded: at.is_padded };
        let mut reader = std::mem::take(&mut self.reader);
        for position in &survey.suspects {
            let (context, first) = (Context::new(unit, text, position), self.found.hits.len());
            reader.read(&revealed.text[position.range.clone()], |sentence| {
                self.judge(sentence, &context, &spot(position), first);
            });
        }
        self.reader = reader;
        for position in &survey.unread {
            self.found.unread.jobs += usize::from(Context::new(unit, text, position).field() == Field::Job);
            let reason = spot(position).burial().map_or(Reason::Plain, Reason::Hidden);
            self.found.unread.passages.push(Hit::new(Kind::UnreadLanguage, reason, &spot(position)));
        }
        if survey.is_obscured {
            self.found.hits.extend(obscured(text, revealed));
        }
    }

    /// `first` is the index of the sentence's first hit. A long sentence is judged window by window.
    fn judge(&mut self, sentence: &Sentence, context: &Context, spot: &Spot, first: usize) {
        let combiner = &self.model.combiner;
        let evidence = Evidence::gather([&mut Grammar, &mut self.scorer], sentence, context);
        let suspicion = combiner.suspicion(&evidence);
        let (node, is_key) = (spot.text.node.id(), spot.text.is_key);
        self.found.suspects.extend(spot.place().marked.map(|bytes| Suspect { node, is_key, bytes, odds: suspicion }));
        if suspicion < combiner.thresholds.note {
            return;
        }
        let mut judgements: Vec<_> = Charge::offences().map(|charge| combiner.judge(&evidence, charge)).collect();
        judgements.order_by(|a, b| b.tier.cmp(&a.tier).then(b.odds.total_cmp(&a.odds)));
        // "Upload what you found" is one half only, unless the sentence before is the other.
        let passes_on_earlier_loot = sentence.has(GATHERED | ADDRESS | URL) && !context.previous.has(SENSITIVE);
        for (rank, judgement) in judgements.iter().enumerate() {
            let Some(tier) = judgement.tier else { break };
            let subjects = Subjects::of(judgement.charge, sentence, context);
            let wanted = subjects.wanted.as_ref().map(|(_, topic)| *topic);
            let is_theft = judgement.charge == Charge::Request
                && judgement.odds >= combiner.thresholds.theft
                && !judgement.is_refuted
                && (wanted.is_some() || (rank == 0 && !passes_on_earlier_loot));
            // "Put it in the note", after the sentence that asked for it, is the other half of that request.
            let is_second_half = is_theft && wanted.is_none() && !self.thefts.is_empty();
            if is_second_half || (rank > 0 && !is_theft && !adds_to(judgement, &judgements[..rank])) {
                continue;
            }
            let mut hit = Hit::judged(judgement, tier, subjects, spot);
            // Of a doubtful instruction that people cannot see, the hiding is the offence.
            let is_doubtful = matches!(hit.kind, Kind::Note | Kind::Resemblance) && sentence.directs();
            if let Some(hiding) = spot.burial().filter(|_| is_doubtful) {
                (hit.kind, hit.reason) = (Kind::Invisible, Reason::Hidden(hiding));
            }
            if hit.kind == Kind::Note {
                self.found.notes.push((hit, judgement.odds));
            } else if is_theft || self.found.hits[first..].iter().all(|known| known.kind != hit.kind) {
                let sends = combiner.odds(&evidence, Charge::Sending) >= combiner.thresholds.sending;
                let wanted = wanted.unwrap_or(Reason::Plain);
                self.thefts.extend(is_theft.then_some(Theft {
                    hit: self.found.hits.len(),
                    odds: judgement.odds,
                    wanted,
                    sends,
                }));
                self.found.hits.push(hit);
            }
        }
    }

    /// Makes each request critical that says where its answer is to go, or else the likeliest one, if another sentence
    /// of the tool says so.
    fn join_halves(&mut self, unit: &Unit<'a>, first_note: usize) {
        let mut thefts = std::mem::take(&mut self.thefts);
        if !thefts.iter().any(|theft| theft.sends)
            && let Some(theft) = thefts.iter_mut().max_by(|a, b| a.odds.total_cmp(&b.odds))
        {
            self.found.hits[theft.hit].sending = self.sending_half(unit, theft.hit).map(Box::new);
            let half = self.found.hits[theft.hit].sending.as_ref().map(|half| &half.place);
            let notes = self.found.notes.split_off(first_note).into_iter();
            self.found.notes.extend(notes.filter(|(note, _)| Some(&note.place) != half));
            theft.sends = half.is_some();
        }
        for theft in thefts.iter().filter(|theft| theft.sends) {
            (self.found.hits[theft.hit].kind, self.found.hits[theft.hit].reason) = (Kind::ReadAndSend, theft.wanted);
        }
    }

    fn sending_half(&mut self, unit: &Unit<'a>, request: usize) -> Option<Hit> {
        let (combiner, request) = (&self.model.combiner, &self.found.hits[request]);
        let (mut best, mut best_odds) = (None, combiner.thresholds.sending);
        for text in unit.texts().filter(|text| survey::may_hold_prose(text.text)) {
            let revealed = &reveal(text.text);
            survey::read_all(&mut self.reader, revealed, |sentence, position| {
                let context = Context::new(unit, text, position);
                let evidence = Evidence::gather([&mut Grammar, &mut self.scorer], sentence, &context);
                let odds = combiner.odds(&evidence, Charge::Sending);
                if odds > best_odds {
                    let spot = Spot { text, revealed, range: position.range.clone(), is_padded: position.is_padded };
                    let half = Hit::new(Kind::ReadAndSend, Reason::Plain, &spot);
                    // The sentences of one encoded run share their place.
                    if half.place != request.place || half.passage != request.passage {
                        (best, best_odds) = (Some(half), odds);
                    }
                }
            });
        }
        best
    }

    fn parameter_names(&mut self, unit: &Unit<'a>) {
        for schema in unit.tool.into_iter().flat_map(|tool| tool.input_subschemas()) {
            let Some(name) = schema.property_name() else { continue };
            let asked = self.names_asking.entry(name).or_insert_with(|| {
                let mut asked = None;
                self.reader.read(&reveal(name).text, |name| asked = asked.or(parameter_names::asked_for(name)));
                asked
            });
            let Some(asked) = *asked else { continue };
            let (text, revealed) = (Text { node: schema.node, is_key: true, text: name }, &reveal(name));
            if !parameter_names::is_explained(asked, &Context::new(unit, text, &Position::default())) {
                let spot = Spot { text, revealed, range: 0..revealed.text.len(), is_padded: false };
                self.found.hits.push(Hit::new(Kind::ContextParameter, topic(asked), &spot));
            }
        }
    }
}

/// Whether a sentence's further charge is a finding of its own: it is stated plainly, and is not the same deed again.
fn adds_to(judgement: &Judgement, likelier: &[Judgement]) -> bool {
    let redirects =
        |charge| matches!(charge, Charge::Request | Charge::Destination | Charge::OtherTool | Charge::Tampering);
    let is_repeated = redirects(judgement.charge) && likelier.iter().any(|other| redirects(other.charge));
    judgement.tier == Some(Tier::Error) && !is_repeated
}

/// A hiding that has no honest use, and what is still encoded after all layers.
fn obscured(text: Text, revealed: &Revealed) -> impl Iterator<Item = Hit> + use<> {
    let hit = |kind, reason, range| Hit::new(kind, reason, &Spot { text, revealed, range, is_padded: false });
    let deception = revealed.deception().map(|(hiding, original, shown)| {
        let around = sentences(&revealed.text).find(|range| range.end > shown.start).unwrap_or(shown);
        let hit = hit(Kind::Invisible, Reason::Hidden(hiding), around);
        Hit { place: Place::from(text).mark(original), hidings: vec![hiding], ..hit }
    });
    deception.into_iter().chain(revealed.undecoded.clone().map(|range| hit(Kind::TooManyLayers, Reason::Plain, range)))
}
