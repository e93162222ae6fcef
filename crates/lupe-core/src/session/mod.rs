//! What the worker keeps between questions: the pastes, their servers, and what the user decided about each.
//!
//! `pastes` reads the boxes into servers, `dossiers` tells which server each is and holds the user's work on it,
//! `casting` gives each its name and its approval, and `server` keeps an audit for as long as it holds.

mod answers;
mod approving;
mod casting;
mod corrections;
mod dossiers;
mod history;
mod pastes;
mod server;
mod summary;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use answers::Responder;
use dossiers::Dossiers;
use history::History;
use lupe_wire::view::{Decided, Options, ServerId, Sides, Step};
use pastes::Pastes;
use server::{Server, Terms};

use crate::{
    Audit, Input, Request,
    audit::{Parts, Team, others_of},
    checks, intake,
    refusal::Refusal,
    registry::Submission,
    view::source::Layout,
};

/// Below this many bytes an audit is over before a progress bar could be read.
const WORTH_PROGRESS: usize = 3_000_000;

#[derive(Default)]
pub struct Session {
    pastes: Pastes,
    dossiers: Dossiers,
    /// `dossiers` as the page last got them.
    decided: Decided,
    histories: BTreeMap<ServerId, History>,
    /// While there is no server: the audit of whatever else was pasted.
    rest: Option<Audit>,
    registry_refusals: Vec<Refusal>,
    /// While there is no server: the last `server.json` that could be read.
    readable_manifest: Option<Vec<u8>>,
    /// The revision of the pastes that the audits are of.
    revision: u32,
    sources: Vec<Source>,
    formatted: crate::view::formatted::Kept,
}

/// A large paste as the page shows it.
struct Source {
    input: Input,
    text: String,
    layout: Layout,
}

impl Session {
    fn set_input(&mut self, input: Input, bytes: Option<Vec<u8>>, file_name: Option<String>) {
        self.sources.retain(|source| source.input != input);
        self.pastes.set(input, bytes, file_name);
    }

    /// Takes the user's steps, and brings every audit up to date.
    fn run(&mut self, options: Options, sides: Sides, steps: Vec<Step>, progress: &dyn Fn(u8)) -> Decided {
        if options.decided != self.decided {
            self.dossiers = Dossiers::open_from(&options.decided);
            self.histories.clear();
            self.pastes.servers_mut().for_each(|server| server.id = None);
        }
        let has_steps = !steps.is_empty();
        steps.into_iter().for_each(|step| self.dossiers.apply(step));
        self.rest = None;
        self.pastes.read(sides);
        let fresh: Vec<_> = self.pastes.servers().map(|server| server.id.is_none()).collect();
        let roles = self.cast();

        let login = options.login.filter(|login| !login.identity.trim().is_empty());
        let registry = (self.pastes.registry_revision, login.clone());
        let (snapshots, mut all) = (self.pastes.snapshots().to_vec(), Vec::new());
        for (at, (server, role)) in self.pastes.servers_mut().zip(&roles).enumerate() {
            let filed = role.snapshot.and_then(|at| snapshots[at].approval.as_ref()?.trusted_triage());
            let filed = filed.into_iter().flat_map(|triage| &triage.ignored_clients);
            server.agree_to(Terms {
                typed_name: self.dossiers.get(role.id).typed_name().map(str::to_owned),
                ignored_clients: filed.chain(&options.ignored_clients).cloned().collect(),
                clients: options.clients.clone(),
                snapshot: role.snapshot,
                registry: (at == 0).then(|| registry.clone()),
            });
            all.extend((roles.len() > 1).then(|| server.as_other(role.name.as_deref().unwrap_or_default())));
        }

        let large = self.pastes.inputs().map(|(_, bytes)| bytes.len()).sum::<usize>() > WORTH_PROGRESS;
        let (count, servers) = (checks::rules().count(), roles.len().max(1));
        let rules = |server: usize| {
            checks::rules().enumerate().map(move |(done, rule)| {
                if large {
                    progress((10 + (server * count + done) * 90 / (servers * count)) as u8);
                }
                *rule
            })
        };
        let request = Request { login, ..self.pastes.registry_request() };
        let submission = |refusals: &mut Vec<Refusal>| {
            refusals.clear();
            Submission::read(&request, refusals)
        };
        let refused = self.pastes.refusals.clone();
        for (at, (server, role)) in self.pastes.servers_mut().zip(roles).enumerate() {
            let others = others_of(at, &all);
            let is_renewed = server.audit().is_none();
            let audit = server.audited(&others, &snapshots, || submission(&mut self.registry_refusals), rules(at));
            audit.name = role.name;
            audit.refusals = [&refused[..], &self.registry_refusals].concat();
            audit.decide(&self.dossiers.get(role.id).choices);
            let history = self.histories.entry(role.id).or_default();
            if fresh[at] {
                history.add_edition(audit, sides.typed);
            }
            if fresh[at] || is_renewed || has_steps {
                history.note(audit);
            }
            history.mark_new_findings(audit);
        }
        let last_readable = self.readable_manifest.take();
        if fresh.is_empty() {
            let (snapshot, mut submission) = (snapshots.first().cloned(), submission(&mut self.registry_refusals));
            self.readable_manifest = if self.is_manifest_refused() { last_readable } else { request.server.clone() };
            if self.shows_earlier_manifest() {
                let earlier = Request { server: self.readable_manifest.clone(), ..request };
                submission = Submission::read(&earlier, &mut Vec::new());
            }
            let mut rest =
                Audit::of_server(Parts { home: Input::Tools, subject: None, snapshot, submission }, &[], rules(0));
            rest.refusals = [&refused[..], &self.registry_refusals].concat();
            rest.decide(&self.dossiers.without_server);
            self.rest = Some(rest);
        }
        self.revision = self.pastes.revision;
        self.decided = self.dossiers.saved();
        self.decided.clone()
    }

    fn is_manifest_refused(&self) -> bool {
        self.registry_refusals.iter().any(|refusal| refusal.input == Input::Server)
    }

    /// A half-typed `server.json` does not take the registry's last answer away.
    fn shows_earlier_manifest(&self) -> bool {
        self.readable_manifest.is_some() && self.is_manifest_refused()
    }

    /// Each server with its id and its audit, in pasted order.
    fn audits(&self) -> impl Iterator<Item = (ServerId, &Audit)> {
        self.pastes.servers().filter_map(|server| server.id.zip(server.audit()))
    }

    /// All servers, led by the one whose views are on show.
    fn team(&self) -> Option<Team<'_>> {
        let is_used = |at: usize| self.pastes.servers().any(|server: &Server| server.snapshot() == Some(at));
        let missing = self.pastes.snapshots().iter().enumerate().filter(|(at, _)| !is_used(*at));
        Some(Team {
            lead: self.audit()?,
            servers: self.audits().map(|(_, audit)| audit).collect(),
            missing: missing.map(|(_, snapshot)| snapshot).collect(),
        })
    }

    /// The server that the user opened, or else the first.
    fn current(&self) -> Option<(ServerId, &Audit)> {
        self.audits().find(|(id, _)| Some(*id) == self.dossiers.open).or_else(|| self.audits().next())
    }

    fn audit(&self) -> Option<&Audit> {
        self.current().map(|(_, audit)| audit).or(self.rest.as_ref())
    }

    fn shows_overview(&self) -> bool {
        self.dossiers.open.is_none() && self.team().is_some_and(|team| team.is_several())
    }

    /// What an export or an action is about: all servers in the overview, and else the one on show.
    fn shown(&self) -> Option<(Vec<ServerId>, Team<'_>)> {
        let team = self.team()?;
        if self.shows_overview() {
            return Some((self.audits().map(|(id, _)| id).collect(), team));
        }
        let (ids, servers) = self.current().into_iter().unzip();
        Some((ids, Team { servers, missing: Vec::new(), ..team }))
    }

    /// For the names of files. Empty for a server without one.
    fn name_on_show(&self) -> &str {
        if self.shows_overview() {
            "servers"
        } else {
            self.audit().and_then(|audit| audit.name.as_deref()).unwrap_or_default()
        }
    }

    /// The text of an input, laid out in rows of `columns` characters.
    fn source(&mut self, input: Input, columns: u32) -> (&str, &Layout) {
        self.sources.retain(|source| source.input != input || source.layout.columns == columns);
        let at = self.sources.iter().position(|source| source.input == input).unwrap_or(self.sources.len());
        if at == self.sources.len() {
            let bytes = self.pastes.inputs().find(|(own, _)| *own == input).map_or(&[][..], |(_, bytes)| bytes);
            let text = intake::read_text(input, bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into());
            self.sources.push(Source { input, layout: Layout::new(&text, columns), text });
        }
        (&self.sources[at].text, &self.sources[at].layout)
    }
}
