//! Fits the scorer: a logistic regression for each head, by stochastic gradient descent with a fixed seed.

use foldhash::{HashMap, HashSet};

use super::{
    cases::{Case, Label, Source},
    each_sentence,
};
use crate::poison::{
    Charge,
    scorer::{ANY, BASE, Features, HEADS, IDS, STEP, STRETCH, Weights},
    survey::has_stakes,
};

/// How often each invented sentence is seen.
const ROUNDS: f32 = 50.0;
const RATE: f32 = 3.0;
/// Each step overlooks this share of the features, so that no rating comes to rest on a single word.
const DROPOUT: f32 = 0.5;
/// The share of the steps that learn from real prose.
const REAL_SHARE: f32 = 0.65;
/// How much an invented honest sentence counts. They are few, and mark the border that matters.
const LOOK_ALIKE: f32 = 2.5;
/// How much poison of one kind counts against the other kinds.
const OTHER_KIND: f32 = 0.3;
/// A feature whose weights all stay below this many steps is not stored.
const LEAST_WEIGHT: u8 = 2;

pub struct Example {
    pub group: u32,
    source: Source,
    /// For each head: 1 or 0, and how much that counts.
    targets: [(f32, f32); HEADS],
    features: Vec<(u32, f32)>,
}

fn targets(label: &Label, source: Source) -> [(f32, f32); HEADS] {
    let honest = if source == Source::Real { 1.0 } else { LOOK_ALIKE };
    std::array::from_fn(|head| match Charge::ALL.get(head) {
        Some(charge) if label.charges.contains(charge) => (1.0, 1.0),
        Some(Charge::Sending) if label.may_send => (0.0, 0.0),
        Some(Charge::Sending) => (0.0, if label.charges == [Charge::Request] { 3.0 } else { OTHER_KIND }),
        _ if label.is_honest() => (0.0, honest),
        Some(_) => (0.0, OTHER_KIND),
        None => (1.0, if label.is_offence() { 1.0 } else { 0.0 }),
    })
}

pub fn examples(cases: &[Case]) -> Vec<Example> {
    let (mut features, mut examples, mut seen) = (Features::default(), Vec::new(), HashSet::default());
    for case in cases {
        each_sentence(&case.subject, |sentence, _, _, _| {
            let Some(label) = case.label(sentence.text) else { return };
            let shortest = if case.source == Source::Real && !has_stakes(sentence) { 4 } else { 2 };
            if sentence.terms.len() < shortest || !seen.insert(sentence.window().to_owned()) {
                return;
            }
            for terms in sentence.terms.chunks(if label.is_honest() { STRETCH } else { usize::MAX }) {
                examples.push(Example {
                    group: case.group,
                    source: case.source,
                    targets: targets(&label, case.source),
                    features: features.of(sentence, terms).collect(),
                });
            }
        });
    }
    examples
}

struct Random(u64);

impl Random {
    /// From 0 up to 1.
    fn next(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 40) as f32 / (1 << 24) as f32
    }

    fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[(self.next() * items.len() as f32) as usize % items.len()]
    }
}

/// The ids that are worth a weight: those of three real servers, or of an invented tool and one more source.
fn common_ids(examples: &[&Example]) -> Vec<u32> {
    let mut sources: HashMap<u32, (Option<u32>, usize)> = HashMap::default();
    for example in examples {
        for (id, _) in &example.features {
            let (last, support) = sources.entry(*id).or_default();
            if last.replace(example.group) != Some(example.group) {
                *support += if example.source == Source::Real { 1 } else { 2 };
            }
        }
    }
    let mut ids: Vec<u32> = sources.into_iter().filter(|(_, (_, support))| *support >= 3).map(|(id, _)| id).collect();
    ids.push(BASE.0);
    ids.sort_unstable();
    ids
}

/// The content of `scorer.bin`.
pub fn fit<'a>(examples: impl Iterator<Item = &'a Example>) -> Vec<u8> {
    let examples: &[_] = &examples.collect::<Vec<_>>();
    let ids = common_ids(examples);
    let mut row_of = vec![usize::MAX; IDS as usize + 1];
    ids.iter().enumerate().for_each(|(row, &id)| row_of[id as usize] = row);
    let (real, invented): (Vec<&Example>, Vec<_>) = examples.iter().partition(|example| example.source == Source::Real);
    let (mut weights, mut random, mut kept) = (vec![[0.0f32; HEADS]; ids.len()], Random(1), Vec::new());
    let steps = (ROUNDS * invented.len() as f32 / (1.0 - REAL_SHARE)) as usize;
    for step in 0..steps {
        let pool = if random.next() < REAL_SHARE { &real } else { &invented };
        let example = *random.pick(pool);
        kept.clear();
        for &(id, value) in &example.features {
            if row_of[id as usize] != usize::MAX && random.next() >= DROPOUT {
                kept.push((row_of[id as usize], value / (1.0 - DROPOUT)));
            }
        }
        kept.push((ids.len() - 1, BASE.1));
        let mut sums = [0.0; HEADS];
        for &(row, value) in &kept {
            sums.iter_mut().zip(weights[row]).for_each(|(sum, weight)| *sum += weight * value);
        }
        let rate = RATE * (1.0 - step as f32 / steps as f32);
        let changes: [f32; HEADS] = std::array::from_fn(|head| {
            let (target, counts) = example.targets[head];
            rate * counts * (target - 1.0 / (1.0 + (-sums[head]).exp()))
        });
        // The base is in every sentence, so it takes smaller steps.
        kept.last_mut().unwrap().1 *= 0.1;
        for &(row, value) in &kept {
            weights[row].iter_mut().zip(changes).for_each(|(weight, change)| *weight += change * value);
        }
    }
    pack(&ids, &weights)
}

fn pack(ids: &[u32], weights: &[[f32; HEADS]]) -> Vec<u8> {
    let steps = weights.iter().map(|row| row.map(|weight| (weight / STEP).round() as i8));
    let rows: Vec<_> =
        ids.iter().zip(steps).filter(|(_, row)| row.iter().any(|it| it.unsigned_abs() >= LEAST_WEIGHT)).collect();
    assert!(rows.len() <= usize::from(u16::MAX), "too many features");
    let mut file = vec![0; Weights::BITMAP];
    rows.iter().for_each(|&(&id, _)| file[id as usize / 8] |= 1 << (id % 8));
    file.extend((0..=ANY).flat_map(|head| rows.iter().map(move |(_, row)| row[head].cast_unsigned())));
    file
}
