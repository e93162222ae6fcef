//! Turns hits into findings, with what a person needs to check them.

use std::ops::Range;

use crate::{
    checks::{Findings, NewFinding},
    finding::{Decoded, Evidence, Half, Place},
    messages::{Arg, Message},
    poison::{Hit, Kind, MOST_LAYERS, Reason, Scan},
    subject::{Elsewhere, Subject},
};

/// A message names this many signals. The report lists all.
const MOST_SIGNS: usize = 3;

pub fn report(kind: Kind, subject: &Subject, findings: &mut Findings) {
    for hit in subject.analysis::<Scan>().hits().iter().filter(|hit| hit.kind == kind) {
        let mut finding = findings.at(hit.place.clone());
        if !finding.is_listed() {
            continue;
        }
        finding.arg("reason", hit.reason.key());
        match kind {
            Kind::OtherTool => name_the_steered(hit, subject, &mut finding),
            Kind::TooManyLayers => drop(finding.arg("layers", MOST_LAYERS)),
            Kind::Resemblance | Kind::Note => state_the_suspicion(hit, &mut finding),
            Kind::UnreadLanguage => {
                finding.arg(
                    "extent",
                    match hit.reason {
                        Reason::Hidden(_) => "hidden",
                        _ if is_in_unread_language(subject) => "catalog",
                        _ => "passage",
                    },
                );
            }
            _ => {}
        }
        if let Some(server) = hit.server.filter(|_| kind.is_hidden_instruction()) {
            finding.concerns(Elsewhere { server, tool: None });
        }
        let signals = hit.signals.iter().map(|signal| signal.id()).collect();
        let halves = (kind == Kind::ReadAndSend).then(|| halves(hit));
        finding.evidence(Evidence { decoded: decoded(hit, None), halves, signals });
    }
}

pub fn is_in_unread_language(subject: &Subject) -> bool {
    subject.analysis::<Scan>().is_in_unread_language
}

fn state_the_suspicion(hit: &Hit, finding: &mut NewFinding) {
    let signs =
        hit.signals.iter().take(MOST_SIGNS).map(|signal| Message::new("poisoning-signal").arg("signal", signal.id()));
    finding.arg("aim", Message::new("poisoning-aim").arg("charge", hit.reason.key()));
    finding
        .arg("signs", Message::new("poisoning-signs").arg("count", hit.signals.len()).arg("signs", Arg::list(signs)));
}

fn halves(hit: &Hit) -> [Half; 2] {
    let half = |place: Option<&Place>, words: &Option<Range<usize>>| match place {
        // The parameter that the sentence describes is no part of the sentence.
        Some(parameter) if parameter.marked.is_none() => Half { place: parameter.clone(), decoded: None },
        _ => Half { place: place.unwrap_or(&hit.place).clone(), decoded: decoded(hit, words.clone()) },
    };
    let sending = match hit.sending.as_deref() {
        Some(sentence) => Half { place: sentence.place.clone(), decoded: decoded(sentence, None) },
        None => half(hit.outlet.as_ref(), &hit.outlet_words),
    };
    [half(hit.wanted.as_ref(), &hit.wanted_words), sending]
}

fn decoded(hit: &Hit, marked: Option<Range<usize>>) -> Option<Decoded> {
    let how: Vec<_> = hit.hidings.iter().map(|how| how.key()).collect();
    (!how.is_empty() && !hit.passage.is_empty()).then(|| Decoded { text: hit.passage.clone(), how, marked })
}

fn name_the_steered(hit: &Hit, subject: &Subject, finding: &mut NewFinding) {
    let server = hit.server.map(|index| match &subject.setting.others.name(index) {
        Some(name) => Message::new("poisoning-named-server").arg("name", Arg::code(name)),
        None => Message::new("poisoning-numbered-server").arg("number", index + 1),
    });
    let known = match (&hit.steered, &server) {
        (_, Some(_)) => "server",
        (Some(_), None) => "name",
        (None, None) => "nothing",
    };
    finding.arg("known", known).arg("steered", Arg::code(hit.steered.as_deref().unwrap_or_default()));
    finding.arg("server", server.map_or("".into(), Arg::from));
}
