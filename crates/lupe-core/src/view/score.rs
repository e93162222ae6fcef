//! The quality score.

pub use lupe_wire::view::score::*;

use super::{Message, Rich, Speaker};
use crate::{
    Audit, Severity,
    cost::peers::MEDIAN_TOOL,
    messages::Arg,
    outcome::score::{
        Area, Cap, Ranked, Scores, Withheld,
        measures::{FULL_DESCRIPTION, FULL_PARAMETER, Measure},
        peers, weights,
    },
    sort::Sort,
};

const MOST_CHANGES: usize = 3;

pub(crate) fn overview(audit: &Audit, speaker: &Speaker) -> Option<ScoreView> {
    let withheld = |id| Some(ScoreView::Withheld { reason: speaker.rich(&Message::new(id)) });
    let scores = match Scores::of(audit) {
        Ok(scores) => scores,
        Err(Withheld::NoCatalog) => return None,
        Err(Withheld::HiddenOrder) => return withheld("score-hidden-order"),
        Err(Withheld::Ambiguous) => return withheld("score-ambiguous"),
        Err(Withheld::Incomplete) => return withheld("score-incomplete"),
        Err(Withheld::NoTools) => return withheld("score-no-tools"),
    };
    let mut improvements = improvements(audit, &scores, speaker);
    improvements.order_by(|(_, a), (_, b)| b.gain.total_cmp(&a.gain));
    let of_area = |area: Area| {
        let (checks, score): (Vec<_>, _) = (scores.checks(area).collect(), scores.of_area(area));
        let passed: Vec<_> =
            checks.iter().filter(|(_, passed)| *passed).map(|(rule, _)| speaker.rich(&rule.message("name"))).collect();
        let say = |id| speaker.rich(&Message::new(id).arg("area", area.name()).arg("percent", weights::of_area(area)));
        AreaScore {
            area,
            name: say("score-area"),
            about: say("score-area-about"),
            score,
            rank: speaker.rich(&rank(Some(area), score)),
            tally: speaker.rich(&Message::new("score-tally").arg("passed", passed.len()).arg("checks", checks.len())),
            improvements: improvements
                .iter()
                .filter(|(own, _)| *own == area)
                .map(|(_, change)| change.clone())
                .collect(),
            passed,
        }
    };
    let cap = scores.caps().next().map(|cap| match cap {
        Cap::Credential => Message::new("score-cap-credential"),
        Cap::Broken(clients) => Message::new("score-cap-broken").arg("clients", Arg::list(clients.iter().copied())),
    });
    let changes = improvements.iter().map(|(_, change)| change).filter(|change| change.gain > 0.0);
    Some(ScoreView::Scored {
        score: scores.of_catalog(),
        caption: speaker.rich(&Message::new("score-caption")),
        rank: speaker.rich(&rank(None, scores.of_catalog())),
        cap: cap.map(|cap| speaker.rich(&cap.arg("cap", weights::CAP).arg("uncapped", scores.uncapped()))),
        areas: Area::ALL.map(of_area).into(),
        changes: changes.take(MOST_CHANGES).cloned().collect(),
    })
}

/// What mending a row of findings gains.
pub(crate) fn gain(ranked: &Ranked, speaker: &Speaker) -> Option<Rich> {
    let id = match (ranked.points, ranked.tokens) {
        (None, None) => return None,
        (Some(_), None) => "score-gain-points",
        (None, Some(_)) => "score-gain-tokens",
        (Some(_), Some(_)) => "score-gain-both",
    };
    let (tokens, percent) = ranked.tokens.unwrap_or_default();
    let points = (ranked.points.unwrap_or_default() * 10.0).round() / 10.0;
    Some(speaker.rich(&Message::new(id).arg("points", points).arg("tokens", tokens).arg("percent", percent.round())))
}

fn rank(area: Option<Area>, score: u8) -> Message {
    let percent = peers::better_than(area, score);
    Message::new(if score == 100 { "score-rank-full" } else { "score-rank" }).arg("percent", percent)
}

/// Every rule that found something, and every measure short of full marks.
fn improvements(audit: &Audit, scores: &Scores, speaker: &Speaker) -> Vec<(Area, Improvement)> {
    let improvement = |rule, title, points: f64| Improvement {
        rule,
        title: speaker.rich(&title),
        gain: (points * 10.0).round() / 10.0,
    };
    let of_rules = scores.gains().into_iter().map(|gain| {
        let title = gain.rule.message("title").arg("count", gain.findings).arg("tools", gain.tools);
        (gain.area, improvement(Some(gain.rule.id.to_owned()), title, gain.points))
    });
    let of_measures = Measure::ALL.into_iter().filter_map(|measure| {
        let (mean, points) = scores.of_measure(measure, audit.subject()?);
        let (id, figure, full) = match measure {
            Measure::Detail => ("score-detail", mean, FULL_DESCRIPTION as u64),
            Measure::ParameterDetail => ("score-parameter-detail", 100.0 * mean, FULL_PARAMETER as u64),
            Measure::Size => ("score-size", mean, MEDIAN_TOOL),
        };
        let change = improvement(None, Message::new(id).arg("figure", figure.floor()).arg("full", full), points);
        (points > 1e-6).then_some((measure.area(), change))
    });
    of_rules.chain(of_measures).collect()
}

/// How the score is worked out, for Help.
pub(crate) fn formula(speaker: &Speaker) -> Rich {
    let shares = Area::ALL.map(|area| {
        let name = Message::new("score-area").arg("area", area.name());
        Message::new("score-share").arg("name", name).arg("percent", weights::of_area(area))
    });
    let formula = Message::new("score-formula")
        .arg("areas", Arg::list(shares))
        .arg("error", weights::of_severity(Severity::Error))
        .arg("warning", weights::of_severity(Severity::Warning))
        .arg("info", weights::of_severity(Severity::Info))
        .arg("cap", weights::CAP)
        .arg("catalogs", peers::sample());
    speaker.rich(&formula)
}
