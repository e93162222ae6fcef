//! Choosing tools by what they do.

use serde::{Deserialize, Serialize};

use crate::Effect;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum EffectFilter {
    #[default]
    All,
    /// The tools in which no effect was seen.
    Without,
    With(Effect),
}

impl EffectFilter {
    pub fn admits(self, effects: &[Effect]) -> bool {
        match self {
            Self::All => true,
            Self::Without => effects.is_empty(),
            Self::With(effect) => effects.contains(&effect),
        }
    }
}

/// How many tools each filter admits. A filter that admits none is left out.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct EffectCounts(pub Vec<(EffectFilter, u32)>);

impl EffectCounts {
    /// From the effects of each tool.
    pub fn of(tools: &[Vec<Effect>]) -> Self {
        let filters = [EffectFilter::All, EffectFilter::Without].into_iter().chain(Effect::ALL.map(EffectFilter::With));
        let counted =
            filters.map(|filter| (filter, tools.iter().filter(|effects| filter.admits(effects)).count() as u32));
        Self(counted.filter(|&(_, count)| count > 0).collect())
    }
}
