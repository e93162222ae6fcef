//! What the training fits.

use std::sync::LazyLock;

use super::{combiner::Combiner, scorer::Weights};

pub struct Model {
    pub weights: Weights,
    pub combiner: Combiner,
}

pub const SCORER_FILE: &[u8] = include_bytes!("../../data/poison/scorer.bin");
pub const COMBINER_FILE: &str = include_str!("../../data/poison/combiner.txt");

pub static MODEL: LazyLock<Model> =
    LazyLock::new(|| Model { weights: Weights::read(SCORER_FILE), combiner: Combiner::read(COMBINER_FILE) });
