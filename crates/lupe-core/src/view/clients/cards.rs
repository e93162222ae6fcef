//! The cards, and what stands above them.

use super::{Card, Cause, Clients, MOST_PLACES, NameSource, ServerName, Support, checklists, rows};
use crate::{
    Audit,
    clients::{CLIENTS, Choice, Confidence, Hit, Seen, Survey, Weight},
    messages::{Message, Rich, Speaker},
    subject::Subject,
};

/// A cause names this many of the different keywords or formats that set it off.
const MOST_WORDS: usize = 9;
const LONGEST_SERVER_NAME: usize = 200;

/// Everything but the grid's rows. None without a readable tool list.
pub(crate) fn overview(audit: &Audit, speaker: &Speaker) -> Option<Clients> {
    let subject = audit.subject()?;
    let survey = subject.analysis::<Survey>();
    let tallies = tally(&survey, subject);
    let card = |column| {
        let causes = survey.hits().filter(|hit| hit.column == column);
        let causes = causes.map(|hit| cause(audit, subject, speaker, hit, &tallies[hit.index]));
        card(subject, speaker, column, survey.gravest(column), causes.collect())
    };
    let extent = rows::Extent::of(&survey, subject);
    Some(Clients {
        protocol_version: survey.protocol.version.name().into(),
        protocol_note: speaker.rich(&survey.protocol.note()),
        server_name: server_name(subject, speaker),
        columns: extent.columns.iter().map(|&column| CLIENTS[column].name.into()).collect(),
        cards: (0..CLIENTS.len()).map(card).collect(),
        affected_tools: extent.tools.len() as u32,
        directories: checklists::all(audit, &subject.catalog, speaker),
    })
}

fn server_name(subject: &Subject, speaker: &Speaker) -> ServerName {
    let name = subject.server_name();
    let source = match name {
        None => NameSource::Unknown,
        Some(_) if subject.setting.server_name.is_some() => NameSource::User,
        Some(_) => NameSource::Paste,
    };
    let note = Message::new(format!("client-server-name.{source:?}")).arg("name", name.unwrap_or_default());
    let name = name.map(|name| Rich::text(&name.chars().take(LONGEST_SERVER_NAME).collect::<String>()));
    ServerName { name, source, note: speaker.rich(&note) }
}

/// Where one limit is run into.
#[derive(Default, Clone)]
struct Tally<'a> {
    tools: u32,
    last_tool: Option<usize>,
    /// One for each of the first few tools.
    places: Vec<Seen<'a>>,
    words: Vec<&'a str>,
}

fn tally<'a>(survey: &Survey, subject: &'a Subject) -> Vec<Tally<'a>> {
    let mut tallies = vec![Tally::default(); Hit::all().len()];
    for seen in survey.seen(subject) {
        let tool = seen.tool().map(|tool| tool.index);
        for hit in seen.hits() {
            let tally = &mut tallies[hit.index];
            if tool.is_none() || tool != std::mem::replace(&mut tally.last_tool, tool) {
                tally.tools += u32::from(tool.is_some());
                tally.places.extend((tally.places.len() < MOST_PLACES).then_some(seen));
            }
            if tally.words.len() < MOST_WORDS && !tally.words.contains(&seen.text()) {
                tally.words.push(seen.text());
            }
        }
    }
    tallies
}

fn card(subject: &Subject, speaker: &Speaker, column: usize, gravest: Option<Hit>, causes: Vec<Cause>) -> Card {
    let (client, choice) = (&CLIENTS[column], Choice(&subject.setting));
    let weight = gravest.map_or(Weight::Harmless, |hit| hit.limit.weight);
    let is_sure =
        causes.iter().any(|c| c.verdict == Support::Breaks && !c.convertible && c.confidence == Confidence::High);
    let label = match weight {
        Weight::Breaks if is_sure => "client-verdict.breaks",
        Weight::Breaks => "client-verdict.expected",
        Weight::Converts => "client-verdict.converts",
        Weight::Warns => "client-verdict.warns",
        Weight::Older => "client-verdict.older",
        Weight::Routine => "client-verdict.routine",
        Weight::Harmless => "client-verdict.ok",
    };
    Card {
        id: client.id.into(),
        name: client.name.into(),
        group: client.group,
        assumes: speaker.rich(&client.assumes()),
        verdict: super::support(weight),
        is_minor: weight > Weight::Warns,
        label: speaker.rich(&Message::new(label)),
        conversion_note: (weight == Weight::Converts).then(|| speaker.rich(&Message::new("client-conversion-note"))),
        ticked: choice.is_made() && choice.includes(client),
        measured_on: client.measured.map(Into::into),
        checked: client.checked.into(),
        basis: speaker.rich(&client.basis()),
        causes,
    }
}

fn cause(audit: &Audit, subject: &Subject, speaker: &Speaker, hit: Hit, tally: &Tally) -> Cause {
    let (trigger, remedy) = hit.trigger_and_remedy(subject, tally.words.iter().copied());
    Cause {
        verdict: super::support(hit.limit.weight),
        is_minor: hit.limit.weight > Weight::Warns,
        convertible: hit.limit.weight == Weight::Converts,
        trigger: speaker.rich(&trigger),
        effect: speaker.rich(&hit.effect_in_hosts()),
        confidence: hit.limit.confidence,
        error_text: hit.limit.error.map(Into::into),
        remedy: speaker.rich(&remedy),
        date: hit.limit.date.into(),
        evidence: speaker.rich(&hit.evidence()),
        measured_on: hit.measured_on().map(Into::into),
        tools: tally.tools,
        places: tally.places.iter().map(|seen| super::spot(audit, &seen.place())).collect(),
    }
}
