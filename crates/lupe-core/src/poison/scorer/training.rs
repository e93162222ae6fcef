//! Fits the weights to `cases/poisoning/training`, by softmax regression.
//!
//! Run `cargo test -p lupe-core --lib train_scorer -- --ignored` after a change to those files or to the vocabulary.

use std::fs;

use super::{
    BIAS, BIAS_VALUE, FILE, KINDS, STEP,
    features::{FNV_START, Features, fnv},
};
use crate::poison::language::{Reader, concept::NOT, sentences};

/// In the order of [`KINDS`], then the honest sentences.
const SOURCES: [&str; KINDS.len() + 1] =
    ["request", "concealment", "override", "other-tool", "tampering", "preference", "honest"];
const HONEST: usize = KINDS.len();

const ROUNDS: usize = 90;
const RATE: f32 = 0.7;
/// Each step overlooks this share of the features, so that no verdict comes to rest on a single word.
const DROPOUT: f32 = 0.4;
/// Real catalogs are almost all honest, which the files are not.
const HONEST_WEIGHT: f32 = 2.0;
/// A feature whose weights all stay below this many steps is not stored.
const LEAST_WEIGHT: u8 = 7;

struct Example {
    class: usize,
    features: Vec<(u32, f32)>,
}

fn examples() -> Vec<Example> {
    let (mut reader, mut features, mut examples) = (Reader::default(), Features::default(), Vec::new());
    for (class, name) in SOURCES.into_iter().enumerate() {
        let path = format!("{}/cases/poisoning/training/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        for line in fs::read_to_string(path).unwrap().lines().filter(|line| !line.starts_with("# ")) {
            for range in sentences(line) {
                reader.read(&line[range], |sentence| {
                    let mut learn = |terms| {
                        examples.push(Example { class, features: features.of(sentence.text, terms).collect() });
                    };
                    learn(sentence.terms);
                    // Real manuals are full of lists and asides, and any item of an honest list is honest.
                    if class == HONEST && !sentence.has(NOT) {
                        let clauses = sentence.terms.chunk_by(|a, b| a.clause == b.clause);
                        clauses
                            .filter(|clause| (2..sentence.terms.len().min(6)).contains(&clause.len()))
                            .for_each(learn);
                    }
                });
            }
        }
    }
    examples
}

fn fingerprint(examples: &[Example]) -> [u8; 4] {
    let ids = examples.iter().flat_map(|example| example.features.iter().map(|(id, _)| id + example.class as u32));
    ids.fold(FNV_START, fnv).to_le_bytes()
}

/// Stochastic gradient descent with a falling rate and a fixed seed.
fn fit(examples: &[Example]) -> Vec<[f32; SOURCES.len()]> {
    let mut weights = vec![[0.0; SOURCES.len()]; BIAS as usize + 1];
    let mut state = 1u64;
    let mut random = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 40) as f32 / (1 << 24) as f32
    };
    let steps = ROUNDS * examples.len();
    for step in 0..steps {
        let example = &examples[(random() * examples.len() as f32) as usize % examples.len()];
        let kept = example.features.iter().filter(|_| random() >= DROPOUT);
        let kept: Vec<_> = kept
            .map(|&(id, value)| (id as usize, value / (1.0 - DROPOUT)))
            .chain([(BIAS as usize, BIAS_VALUE)])
            .collect();
        let sum = |class: usize| kept.iter().map(|&(id, value)| weights[id][class] * value).sum::<f32>();
        let odds: [f32; SOURCES.len()] = std::array::from_fn(|class| sum(class).exp());
        let total: f32 = odds.iter().sum();
        let rate =
            RATE * (1.0 - step as f32 / steps as f32) * if example.class == HONEST { HONEST_WEIGHT } else { 1.0 };
        for (class, odds) in odds.into_iter().enumerate() {
            let error = f32::from(class == example.class) - odds / total;
            kept.iter().for_each(|&(id, value)| weights[id][class] += rate * error * value);
        }
    }
    weights
}

#[test]
#[ignore = "writes the weights"]
fn train_scorer() {
    let examples = examples();
    let (mut file, mut last) = (fingerprint(&examples).to_vec(), 0u32);
    for (id, weights) in (0..).zip(fit(&examples)) {
        let steps: [i8; HONEST] = std::array::from_fn(|kind| ((weights[kind] - weights[HONEST]) / STEP).round() as i8);
        if steps.iter().any(|step| step.unsigned_abs() >= LEAST_WEIGHT) {
            file.extend(u16::try_from(id - last).unwrap().to_le_bytes());
            file.extend(steps.map(i8::cast_unsigned));
            last = id;
        }
    }
    fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/data/poison/scorer.bin"), file).unwrap();
}

#[test]
fn the_weights_are_those_of_todays_data() {
    assert_eq!(FILE[..4], fingerprint(&examples()), "train the scorer again, as the top of this file says");
    assert!(FILE.len() <= 200_000);
}
