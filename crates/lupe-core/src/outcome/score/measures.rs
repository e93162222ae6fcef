//! What is a matter of degree, and so no finding: how much descriptions say, and what tools cost.

use super::Area;
use crate::{
    catalog::Tool,
    cost::{Cost, peers},
    json::{Movable, Node, Shift},
    subject::{Analysis, Subject},
    words::{content_words, head, name_words, summary},
};

/// A description with this many words that the name lacks gets full marks. More is not better.
pub const FULL_DESCRIPTION: usize = 15;
/// The same for a parameter.
pub const FULL_PARAMETER: usize = 4;
/// Enough bytes to hold that many words.
const READ: usize = 300;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Measure {
    Detail,
    ParameterDetail,
    Size,
}

impl Measure {
    pub const ALL: [Self; 3] = [Self::Detail, Self::ParameterDetail, Self::Size];

    pub fn area(self) -> Area {
        match self {
            Self::Detail => Area::Descriptions,
            Self::ParameterDetail => Area::Schemas,
            Self::Size => Area::Cost,
        }
    }

    /// The share of its area that a tool keeps with this figure.
    pub fn factor(self, figure: f64) -> f64 {
        match self {
            Self::Detail => 0.6 + 0.4 * figure / FULL_DESCRIPTION as f64,
            Self::ParameterDetail => 0.7 + 0.3 * figure,
            // Full marks up to the median real tool, and half at the size that one in a hundred passes.
            Self::Size => {
                let times_median = |tokens: f64| (tokens / peers::MEDIAN_TOOL as f64).max(1.0).ln();
                (1.0 - 0.5 * times_median(figure) / times_median(peers::LARGE_TOOL as f64)).max(0.1)
            }
        }
    }
}

/// For each tool, its figure in each of [`Measure::ALL`].
pub struct Figures(pub Vec<[f64; 3]>);

impl Analysis for Figures {
    fn of(subject: &Subject) -> Self {
        let cost = subject.analysis::<Cost>();
        let measure = |tool| [detail(tool), parameter_detail(tool), cost.of_tool(tool).into()];
        let known = subject.inherited(|earlier: Self| earlier.0).into_iter();
        Self(known.map(|(tool, figures)| figures.unwrap_or_else(|| measure(tool))).collect())
    }
}

impl Movable for [f64; 3] {
    fn shift(&mut self, _: Shift) {}
}

/// The distinct words that the text adds to the name, up to `enough`.
fn new_words(name: &str, text: &str, enough: usize) -> usize {
    let mut seen = Vec::with_capacity(2 * enough);
    seen.extend(name_words(name));
    // Chinese and Japanese put no spaces between words, which have about two characters of three bytes each.
    let weight = |word: &str| {
        if word.starts_with(|c| ('\u{3040}'..='\u{9fff}').contains(&c)) { word.len().div_ceil(6) } else { 1 }
    };
    let mut count = 0;
    for word in content_words(head(text, READ)) {
        if !seen.contains(&word) {
            count += weight(&word);
            seen.push(word);
        }
        if count >= enough {
            return enough;
        }
    }
    count
}

fn detail(tool: Tool) -> f64 {
    let text = head(tool.description().unwrap_or_default(), READ);
    new_words(tool.name(), summary(text), FULL_DESCRIPTION) as f64
}

/// From 0 to 1: how fully the schema itself explains the top-level parameters.
fn parameter_detail(tool: Tool) -> f64 {
    let of_parameter = |(name, schema): (&str, Node)| {
        let is_spelt_out =
            ["enum", "const", "format", "$ref", "properties"].iter().any(|key| schema.get(key).is_some());
        let words = new_words(name, schema.get_str("description").unwrap_or_default(), FULL_PARAMETER);
        if is_spelt_out { 1.0 } else { words as f64 / FULL_PARAMETER as f64 }
    };
    let (count, sum) =
        tool.parameters().map(of_parameter).fold((0.0, 0.0), |(count, sum), share| (count + 1.0, sum + share));
    if count == 0.0 { 1.0 } else { sum / count }
}
