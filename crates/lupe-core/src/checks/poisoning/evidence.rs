//! Turns hits into findings, with what a person needs to check them.

use crate::{
    checks::{Exhibit, Findings, NewFinding},
    messages::{Arg, Message},
    poison::{Hit, Kind, MOST_LAYERS, Scan},
    subject::{Elsewhere, Subject},
};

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
            _ => {}
        }
        if kind == Kind::ReadAndSend {
            show_halves(hit, &mut finding);
        }
        [hit].into_iter().chain(hit.sending.as_deref()).for_each(|half| show_decoded(half, &mut finding));
    }
}

fn show_halves(hit: &Hit, finding: &mut NewFinding) {
    let outlet = hit.sending.as_ref().map(|half| &half.place).or(hit.outlet.as_ref());
    for (label, place) in [("poisoning-reading-half", hit.wanted.as_ref()), ("poisoning-sending-half", outlet)] {
        finding.exhibit(Message::new(label), Exhibit::Place(place.unwrap_or(&hit.place).clone()));
    }
}

fn show_decoded(hit: &Hit, finding: &mut NewFinding) {
    if !hit.hidings.is_empty() && !hit.passage.is_empty() {
        let how = Arg::list(hit.hidings.iter().map(|how| Message::new("poisoning-hiding").arg("hiding", how.key())));
        let label = Message::new("poisoning-decoded").arg("how", how);
        finding.exhibit(label, Exhibit::Text { text: hit.passage.clone(), marked: None });
    }
}

fn name_the_steered(hit: &Hit, subject: &Subject, finding: &mut NewFinding) {
    let server = hit.server.map(|index| match &subject.setting.others.name(index) {
        Some(name) => Message::new("poisoning-named-server").arg("name", Arg::code(name)),
        None => Message::new("poisoning-numbered-server").arg("number", index + 1),
    });
    if let Some(server) = hit.server {
        finding.concerns(Elsewhere { server, tool: None });
    }
    let known = match (&hit.steered, &server) {
        (_, Some(_)) => "server",
        (Some(_), None) => "name",
        (None, None) => "nothing",
    };
    finding.arg("known", known).arg("steered", Arg::code(hit.steered.as_deref().unwrap_or_default()));
    finding.arg("server", server.map_or("".into(), Arg::from));
}
