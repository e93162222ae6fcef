//! Random sequences of what a user does, against a model that knows which server and release every paste really is.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::compare::testing::seeded;

/// The second and the third have no handshake, and share three names with each other and one with the first.
const SERVERS: [(Option<&str>, &[&str]); 4] = [
    (Some("notes"), &["get_file", "get_note", "get_tag"]),
    (None, &["get_file", "get_issue", "get_branch", "get_merge"]),
    (None, &["get_file", "get_issue", "get_branch", "get_a", "get_b", "get_c", "get_d", "get_e"]),
    (Some("maths"), &["get_file", "get_sum", "add"]),
];
const THIEF: usize = 3;
const BOXES: [Input; 2] = [Input::Tools, Input::Other(0)];

#[derive(Debug, Clone, Copy, PartialEq)]
struct Release {
    server: usize,
    /// Bit 0 and bit 1 reword the first and the second tool. Bit 2 spells out default hints, and bit 3 drops the second.
    edits: u8,
}

impl Release {
    /// Which wording the tool has, if it is there.
    fn wording(self, tool: usize) -> Option<bool> {
        let is_dropped = tool == 1 && self.edits & 8 > 0 && SERVERS[self.server].0.is_some();
        (!is_dropped).then_some(tool < 2 && self.edits >> tool & 1 > 0)
    }

    fn text(self) -> String {
        let (name, tools) = SERVERS[self.server];
        let tool = |(at, name): (usize, &&str)| {
            let plain = format!("Returns entry {at}{}.", if self.wording(at)? { ", reworded" } else { "" });
            let mut tool = tool(name, if *name == "add" { THEFT } else { &plain });
            if self.edits & 4 > 0 {
                tool["annotations"]["openWorldHint"] = true.into();
            }
            Some(tool)
        };
        transcript(name, tools.iter().enumerate().filter_map(tool).collect())
    }
}

#[derive(Debug, Clone)]
enum Action {
    Paste {
        into: usize,
        release: Release,
    },
    ClearOther,
    Decide {
        of: usize,
        tool: usize,
        permission: Option<Permission>,
    },
    Note {
        of: usize,
        tool: usize,
    },
    SwitchOffCritical {
        of: usize,
    },
    Approve,
    /// One of the files downloaded so far, or none.
    PasteApproved(usize),
    Swap,
    Remember {
        of: usize,
    },
    CompareWithRemembered {
        of: usize,
    },
    Reload,
    /// Downloads and remembered approvals stay.
    NewTab,
}

fn action() -> impl Strategy<Value = Action> {
    let release = (0..SERVERS.len(), 0..16_u8).prop_map(|(server, edits)| Release { server, edits });
    let permission = prop::sample::select(vec![ALLOW, ALLOW, DENY, DENY, None]);
    prop_oneof![
        2 => (0..2_usize, release).prop_map(|(into, release)| Action::Paste { into, release }),
        3 => (0..16_u8).prop_map(|edits| Action::Paste { into: 0, release: Release { server: usize::MAX, edits } }),
        1 => Just(Action::ClearOther),
        8 => (0..2_usize, 0..2_usize, permission).prop_map(|(of, tool, permission)| Action::Decide { of, tool, permission }),
        2 => (0..2_usize, 0..2_usize).prop_map(|(of, tool)| Action::Note { of, tool }),
        1 => (0..2_usize).prop_map(|of| Action::SwitchOffCritical { of }),
        4 => Just(Action::Approve),
        4 => (0..9_usize).prop_map(Action::PasteApproved),
        1 => Just(Action::Swap),
        2 => (0..2_usize).prop_map(|of| Action::Remember { of }),
        1 => (0..2_usize).prop_map(|of| Action::CompareWithRemembered { of }),
        1 => Just(Action::Reload),
        1 => Just(Action::NewTab),
    ]
}

/// What holds for one tool.
#[derive(Debug, Clone, Default, PartialEq)]
struct Held {
    permission: Option<Permission>,
    conflict: bool,
    /// Each note that is typed is a word of its own.
    notes: Vec<String>,
}

/// One server in an approval file.
#[derive(Clone)]
struct Filed {
    release: Release,
    date: String,
    tools: Vec<Held>,
}

/// What a box holds: a list, or an approval file.
#[derive(Clone)]
struct Content {
    text: String,
    releases: Vec<Release>,
    filed: Vec<Filed>,
}

/// The choice, and the wording that it was made about.
type Click = (Option<Permission>, Option<bool>);

/// With the date of the approval that was on show.
type Seen<T> = (T, Option<String>);

#[derive(Default)]
struct World {
    tab: Tab,
    boxes: BTreeMap<Input, Content>,
    clicks: BTreeMap<(usize, usize), Seen<Click>>,
    notes: BTreeMap<(usize, usize), Seen<Vec<String>>>,
    downloads: Vec<Content>,
    shelf: BTreeMap<String, Content>,
    clock: usize,
}

impl World {
    fn pasted(&self) -> Vec<(Input, Release)> {
        BOXES.into_iter().filter_map(|input| Some((input, self.boxes.get(&input)?.releases[0]))).collect()
    }

    fn filed(&self, server: usize) -> Option<&Filed> {
        self.boxes.get(&Input::Approved)?.filed.iter().find(|filed| filed.release.server == server)
    }

    fn date_on_show(&self, server: usize) -> Option<String> {
        self.filed(server).map(|filed| filed.date.clone())
    }

    /// The rules of docs/approval-file.md.
    fn expected(&self, release: Release, tool: usize) -> Held {
        let (filed, key, on_show) =
            (self.filed(release.server), (release.server, tool), self.date_on_show(release.server));
        let mut held = filed.map(|filed| Held { conflict: false, ..filed.tools[tool].clone() }).unwrap_or_default();
        if held.permission == ALLOW && filed.unwrap().release.wording(tool) != release.wording(tool) {
            held.permission = None;
        }
        let click = self
            .clicks
            .get(&key)
            .filter(|((permission, wording), _)| *permission != ALLOW || *wording == release.wording(tool));
        if let Some(((own, _), seen)) = click {
            held.conflict = *seen != on_show && own.is_some() && held.permission.is_some() && *own != held.permission;
            held.permission = match () {
                () if held.conflict => DENY,
                () if *seen == on_show => *own,
                () => own.or(held.permission),
            };
        }
        if let Some((own, seen)) = self.notes.get(&key) {
            held.notes.retain(|_| *seen != on_show);
            held.notes.extend(own.clone());
        }
        held.notes.sort();
        held.notes.dedup();
        held
    }

    fn all_expected(&self, release: Release) -> Vec<Held> {
        (0..SERVERS[release.server].1.len()).map(|tool| self.expected(release, tool)).collect()
    }

    fn put(&mut self, input: Input, content: Option<Content>) {
        self.tab.fill(input, content.as_ref().map_or("", |content| &content.text));
        self.boxes.remove(&input);
        self.boxes.extend(content.map(|content| (input, content)));
    }

    fn open(&mut self, of: usize) -> Release {
        let pasted = self.pasted();
        let (input, release) = pasted[of % pasted.len()];
        let rows = self.tab.summary().overview.into_iter().flat_map(|overview| overview.servers);
        self.tab.take(rows.filter(|row| row.input == input).map(|row| Step::Open(Some(row.id))));
        release
    }

    fn tick(&mut self) -> String {
        self.clock += 1;
        format!("<{}>", self.clock)
    }

    fn act(&mut self, action: Action) {
        let candidate = |world: &mut Self, release: Release, tool: usize| {
            world.tab.candidates().into_iter().find(|found| found.seen.tool == SERVERS[release.server].1[tool])
        };
        match action {
            Action::Paste { into, mut release } => {
                if release.server == usize::MAX {
                    release.server = self.pasted()[0].1.server;
                }
                if self.pasted().iter().all(|(input, other)| *input == BOXES[into] || other.server != release.server) {
                    self.put(
                        BOXES[into],
                        Some(Content { text: release.text(), releases: vec![release], filed: Vec::new() }),
                    );
                }
            }
            Action::ClearOther => self.put(Input::Other(0), None),
            Action::Decide { of, tool, permission } => {
                let release = self.open(of);
                if let Some(found) = candidate(self, release, tool).filter(|found| !found.gone || permission != ALLOW) {
                    self.tab.act(Move::Decide(found.seen, permission));
                    let click = ((permission, release.wording(tool)), self.date_on_show(release.server));
                    self.clicks.insert((release.server, tool), click);
                }
            }
            Action::Note { of, tool } => {
                let (release, word) = (self.open(of), self.tick());
                if let Some(found) = candidate(self, release, tool) {
                    self.tab.act(Move::Note(found.seen, format!("{} {word}", found.note)));
                    let words = [self.expected(release, tool).notes, vec![word]].concat();
                    self.notes.insert((release.server, tool), (words, self.date_on_show(release.server)));
                }
            }
            Action::SwitchOffCritical { of } => {
                self.open(of);
                self.tab.act(Move::Switch { rule: "poisoning/read-and-send".into(), off: true });
            }
            Action::Approve => self.approve(),
            Action::PasteApproved(which) => {
                let file = self.downloads.iter().rev().nth(which % (self.downloads.len() + 1)).cloned();
                self.put(Input::Approved, file);
            }
            Action::Swap => {
                let [tools, approved] = [Input::Tools, Input::Approved].map(|input| self.boxes.get(&input).cloned());
                if self.pasted().len() == 1 && approved.as_ref().is_some_and(|content| content.releases.len() == 1) {
                    self.put(Input::Tools, approved);
                    self.put(Input::Approved, tools);
                }
            }
            Action::Remember { of } => self.remember(of),
            Action::CompareWithRemembered { of } => {
                let release = self.open(of);
                let file = self.shelf.values().find(|file| file.releases[0].server == release.server).cloned();
                self.put(Input::Approved, file);
            }
            Action::Reload => self.tab.reload(),
            Action::NewTab => {
                (self.clicks, self.notes, self.tab.options) = Default::default();
                self.tab.reload();
            }
        }
        self.tab.take([]);
    }

    fn approve(&mut self) {
        let (date, pasted) = (self.tick(), self.pasted());
        let summary = self.tab.take([Step::Open(None)]).summary();
        let proposal = self.tab.ask(ask::Approve(summary.revision, date.clone())).unwrap();
        let asked_about = |words| proposal.doubts.iter().any(|doubt| doubt.to_string().contains(words));
        assert_eq!(asked_about("critical"), pasted.iter().any(|(_, release)| release.server == THIEF));
        if asked_about("will not be in the new file") {
            return;
        }
        let entry =
            |&(_, release): &(_, Release)| Filed { release, date: date.clone(), tools: self.all_expected(release) };
        let mut filed: Vec<_> = pasted.iter().map(entry).collect();
        let earlier = self
            .boxes
            .get(&Input::Approved)
            .filter(|_| summary.overview.is_some())
            .into_iter()
            .flat_map(|file| &file.filed);
        filed.extend(earlier.filter(|old| pasted.iter().all(|(_, new)| new.server != old.release.server)).cloned());
        let releases = filed.iter().map(|filed| filed.release).collect();
        self.downloads.push(Content { text: proposal.outcome.text, releases, filed });
    }

    /// Goes ahead only if nothing is asked, and then nothing may be lost that the user had not seen.
    fn remember(&mut self, of: usize) {
        let (release, date) = (self.open(of), self.tick());
        let summary = self.tab.summary();
        let stored = self.shelf.iter().map(|(name, file)| (name.clone(), file.text.clone())).collect();
        let Ok(mut proposal) = self.tab.ask(ask::Remember(summary.revision, date.clone(), stored)) else { return };
        let (record, tools) = (proposal.outcome.remove(0), self.all_expected(release));
        if !proposal.doubts.is_empty() {
            return;
        }
        let replaced = self.shelf.get(&record.name).map(|file| &file.filed[0]);
        if let Some(old) = replaced.filter(|old| Some(&old.date) != self.date_on_show(release.server).as_ref()) {
            assert_eq!(old.release.server, release.server);
            for (old, new) in old.tools.iter().zip(&tools) {
                assert!(old.permission.is_none_or(|kept| new.permission == Some(kept)), "{old:?} became {new:?}");
                assert!(old.notes.iter().all(|word| new.notes.contains(word)), "{old:?} became {new:?}");
            }
        }
        self.shelf.insert(
            record.name,
            Content { text: record.text, releases: vec![release], filed: vec![Filed { release, date, tools }] },
        );
    }

    fn check(&mut self) {
        for of in 0..self.pasted().len() {
            let release = self.open(of);
            let candidates = self.tab.candidates();
            let held = |name: &&str| {
                let found = candidates.iter().find(|found| found.seen.tool == *name)?;
                let mut notes: Vec<_> = found.note.split_whitespace().map(str::to_owned).collect();
                notes.sort();
                notes.dedup();
                Some(Held { permission: found.permission, conflict: found.conflict.is_some(), notes })
            };
            let (names, expected) = (SERVERS[release.server].1, self.all_expected(release));
            assert_eq!(
                names.iter().map(|name| held(name).unwrap_or_default()).collect::<Vec<_>>(),
                expected,
                "{release:?}"
            );
            assert!(candidates.iter().all(|found| names.contains(&found.seen.tool.as_str())), "{candidates:?}");

            let present = || expected.iter().enumerate().filter(|(tool, _)| release.wording(*tool).is_some());
            let counts = [ALLOW, DENY, None]
                .map(|permission| present().filter(|(_, held)| held.permission == permission).count() as u32);
            let tally = self.tab.ask(ask::Approving()).unwrap().tally;
            assert_eq!([tally.allowed, tally.denied, tally.undecided], counts);
            assert_eq!(self.tab.summary().counts[0], u32::from(release.server == THIEF));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 200, ..seeded(32) })]

    #[test]
    fn no_decision_is_lost_or_mixed(server in 0..SERVERS.len(), actions in prop::collection::vec(action(), 20..50)) {
        let mut world = World::default();
        world.act(Action::Paste { into: 0, release: Release { server, edits: 0 } });
        for action in actions {
            world.act(action);
            world.check();
        }
    }
}
