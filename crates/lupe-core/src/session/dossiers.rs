//! What the tab knows about each server that it has seen. It outlives the pastes, the worker and a reload.

use std::collections::BTreeMap;

use lupe_wire::view::{Decided, Move, NO_SERVER, ServerId, Step};
use serde::{Deserialize, Serialize};

use crate::approval::{self, Choices, Click, Identity, Note};

/// So many servers that are no longer pasted, and about which nothing was decided, are still recognised.
const MOST_IDLE: usize = 20;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Dossiers {
    /// The most recently pasted last.
    all: Vec<Dossier>,
    next_id: ServerId,
    /// The server that the user opened from the overview.
    pub open: Option<ServerId>,
    /// The keys of approved servers that the next approval file omits.
    pub left_out: Vec<u64>,
    /// What was set aside while only a manifest was pasted.
    pub without_server: Choices,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Dossier {
    pub id: ServerId,
    /// Of its latest list.
    pub looks: Looks,
    /// Its list is among the pastes.
    pub present: bool,
    /// As the user typed it.
    pub name: String,
    pub choices: Choices,
    /// By a snapshot's key: whether the user says that it is of this server.
    pub snapshots: BTreeMap<u64, bool>,
    /// The dossier as it was before the latest list was taken for this server, in case that was wrong.
    pub earlier: Option<Box<Dossier>>,
}

/// All that a list can be recognised by.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Looks {
    pub identity: Identity,
    /// The key under which a file of several servers lists it.
    pub key: Option<String>,
    /// What it is called until the user names it. No two pasted servers share one.
    pub label: String,
    /// A digest of its names and descriptions.
    pub wording: u64,
}

impl Dossiers {
    pub fn open_from(decided: &Decided) -> Self {
        serde_json::from_str(&decided.0).unwrap_or_default()
    }

    pub fn saved(&self) -> Decided {
        Decided(serde_json::to_string(self).expect("dossiers are plain data"))
    }

    pub fn get(&self, id: ServerId) -> &Dossier {
        self.all.iter().find(|dossier| dossier.id == id).expect("a pasted server has a dossier")
    }

    /// The servers that are no longer pasted and about which something was decided, the latest first.
    pub fn waiting(&self) -> impl Iterator<Item = &Dossier> {
        self.all.iter().rev().filter(|dossier| !dossier.present && dossier.holds_work())
    }

    /// Finds or starts the dossier of each pasted server. One whose paste is unchanged brings its id along.
    pub fn recognise(&mut self, servers: &[(Option<ServerId>, Looks)]) -> Vec<ServerId> {
        let fit = |at: usize, known: usize| {
            let ((id, looks), dossier) = (&servers[at], &self.all[known]);
            if id.is_some() {
                return (*id == Some(dossier.id)).then_some((true, None));
            }
            let likeness = approval::likeness(&dossier.looks.identity, &looks.identity)?;
            if looks.key.is_some() && dossier.looks.key.is_some() && looks.key != dossier.looks.key {
                return None;
            }
            let (same_label, same_wording) =
                (looks.label == dossier.looks.label, looks.wording == dossier.looks.wording);
            Some((false, Some((same_wording, likeness, same_label, dossier.present, known))))
        };
        let partners = approval::pair_up(servers.len(), self.all.len(), fit);

        let mut known: Vec<_> = std::mem::take(&mut self.all).into_iter().map(Some).collect();
        let mut present = Vec::new();
        for ((_, looks), partner) in servers.iter().zip(partners) {
            let mut dossier = partner.and_then(|at| known[at].take()).unwrap_or_else(|| self.start());
            if !dossier.present {
                // The overview shows what was found in a server that has just come.
                self.open = None;
            }
            if (&dossier.looks.identity, dossier.looks.wording) != (&looks.identity, looks.wording) {
                dossier.earlier = dossier.holds_work().then(|| dossier.as_earlier());
            }
            present.push(Dossier { looks: looks.clone(), present: true, ..dossier });
        }
        let ids: Vec<_> = present.iter().map(|dossier| dossier.id).collect();
        self.open = self.open.filter(|open| ids.contains(open));

        self.all = known.into_iter().flatten().map(|dossier| Dossier { present: false, ..dossier }).collect();
        let newest_idle = self.all.len().saturating_sub(MOST_IDLE);
        let mut place = 0..;
        self.all.retain(|dossier| place.next() >= Some(newest_idle) || dossier.holds_work());
        self.all.extend(present);
        ids
    }

    fn start(&mut self) -> Dossier {
        self.next_id += 1;
        Dossier { id: self.next_id, ..Dossier::default() }
    }

    pub fn apply(&mut self, step: Step) {
        match step {
            Step::Open(server) => self.open = server,
            Step::LeaveOut { snapshot, left_out } => {
                self.left_out.retain(|&key| key != snapshot);
                self.left_out.extend(left_out.then_some(snapshot));
            }
            Step::On(id, change) => match self.all.iter().position(|dossier| dossier.id == id) {
                Some(at) => self.change(at, change),
                None if id == NO_SERVER => choose(&mut self.without_server, change),
                None => {}
            },
        }
    }

    fn change(&mut self, at: usize, change: Move) {
        let dossier = &mut self.all[at];
        match change {
            Move::Rename(typed) => dossier.name = typed.trim().to_owned(),
            Move::Compare { snapshot, belongs } => _ = dossier.snapshots.insert(snapshot, belongs),
            Move::Separate => self.separate(at),
            Move::SameAs(earlier) => self.join(at, earlier),
            choice => choose(&mut dossier.choices, choice),
        }
    }

    fn separate(&mut self, at: usize) {
        let Some(earlier) = self.all[at].earlier.take() else { return };
        let dossier = &mut self.all[at];
        dossier.choices.disown(&earlier.choices);
        dossier.snapshots.retain(|key, _| !earlier.snapshots.contains_key(key));
        if dossier.name == earlier.name {
            dossier.name.clear();
        }
        let id = self.start().id;
        self.all.insert(0, Dossier { id, ..*earlier });
    }

    fn join(&mut self, at: usize, earlier: ServerId) {
        let Some(from) = self.all.iter().position(|dossier| dossier.id == earlier && !dossier.present) else { return };
        let earlier = self.all[from].as_earlier();
        let dossier = &mut self.all[at];
        dossier.choices.inherit(&earlier.choices);
        if dossier.name.is_empty() {
            dossier.name.clone_from(&earlier.name);
        }
        dossier.earlier = Some(earlier);
        self.all.remove(from);
    }
}

fn choose(choices: &mut Choices, choice: Move) {
    match choice {
        Move::Decide(seen, permission) => {
            choices.clicks.insert(seen.tool, Click { permission, definition: seen.definition, over: seen.approval });
        }
        Move::Note(seen, text) => _ = choices.notes.insert(seen.tool, Note { text, over: seen.approval }),
        Move::Accept(acceptance) => _ = choices.accepted.insert(acceptance.digest.clone(), Some(acceptance)),
        Move::Withdraw(digest) => _ = choices.accepted.insert(digest, None),
        Move::Switch { rule, off } => _ = choices.switches.insert(rule, off),
        Move::Rename(_) | Move::Compare { .. } | Move::Separate | Move::SameAs(_) => {}
    }
}

impl Dossier {
    fn holds_work(&self) -> bool {
        !self.choices.is_empty() || !self.name.is_empty() || !self.snapshots.is_empty()
    }

    fn as_earlier(&self) -> Box<Self> {
        Box::new(Self { present: false, earlier: None, ..self.clone() })
    }

    pub fn typed_name(&self) -> Option<&str> {
        Some(self.name.as_str()).filter(|name| !name.is_empty())
    }
}
