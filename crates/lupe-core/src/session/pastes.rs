//! The pastes, and the servers that were read from them. A paste that has not changed is not read again.

mod unchanged;

use std::{collections::BTreeMap, rc::Rc};

use lupe_wire::view::Sides;

use super::server::Server;
use crate::{
    Input, Request,
    approval::Snapshot,
    intake::{self, Allowance, Apart, Weight},
    refusal::Refusal,
};

/// The last result of a larger paste is not kept while the next is read: the two might not fit the memory together.
const LARGEST_KEPT: usize = 10 << 20;

/// Two of them are the same paste if they are the same allocation.
type Bytes = Rc<Vec<u8>>;

#[derive(Default)]
pub struct Pastes {
    boxes: BTreeMap<Input, Paste>,
    lists: Vec<List>,
    approved: Option<Approved>,
    /// Of the latest reading.
    pub refusals: Vec<Refusal>,
    /// Grows whenever a paste changes.
    pub revision: u32,
    /// Grows whenever a paste for the registry changes.
    pub registry_revision: u32,
}

struct Paste {
    bytes: Bytes,
    file_name: Option<String>,
}

/// A paste, with the instructions that were given for it in their own box.
#[derive(Clone)]
struct Source(Bytes, Option<Bytes>);

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        let address = |source: &Self| (Rc::as_ptr(&source.0), source.1.as_ref().map(Rc::as_ptr));
        address(self) == address(other)
    }
}

/// The servers of one box.
struct List {
    input: Input,
    source: Source,
    file_name: Option<String>,
    servers: Vec<Server>,
    /// Why the box cannot be read now. Its servers are then those of the last paste that could.
    refusal: Option<Refusal>,
}

struct Approved {
    source: Source,
    snapshots: Result<Vec<Snapshot>, Refusal>,
}

impl Pastes {
    pub fn set(&mut self, input: Input, bytes: Option<Vec<u8>>, file_name: Option<String>) {
        self.revision += 1;
        self.registry_revision += u32::from(matches!(input, Input::Server | Input::Package | Input::Readme));
        let Some(bytes) = bytes else { return drop(self.boxes.remove(&input)) };
        // When a box goes, those after it move up with the pastes that they had.
        let known = self.lists.iter().map(|list| &list.source.0).find(|known| ***known == bytes);
        self.boxes.insert(input, Paste { bytes: known.cloned().unwrap_or_else(|| Rc::new(bytes)), file_name });
    }

    pub fn inputs(&self) -> impl Iterator<Item = (Input, &[u8])> {
        self.boxes.iter().map(|(input, paste)| (*input, paste.bytes.as_slice()))
    }

    pub fn file_name(&self, input: Input) -> Option<&str> {
        self.boxes.get(&input)?.file_name.as_deref()
    }

    /// In pasted order.
    pub fn servers(&self) -> impl Iterator<Item = &Server> + Clone {
        self.lists.iter().flat_map(|list| &list.servers)
    }

    pub fn servers_mut(&mut self) -> impl Iterator<Item = &mut Server> {
        self.lists.iter_mut().flat_map(|list| &mut list.servers)
    }

    pub fn snapshots(&self) -> &[Snapshot] {
        self.approved.as_ref().and_then(|approved| approved.snapshots.as_deref().ok()).unwrap_or_default()
    }

    /// Whether the servers of this box are those of an earlier paste, since the present one cannot be read.
    pub fn is_outdated(&self, input: Input) -> bool {
        self.lists.iter().any(|list| list.input == input && list.refusal.is_some() && !list.servers.is_empty())
    }

    /// The pastes for the registry.
    pub fn registry_request(&self) -> Request {
        let admitted = |input| self.refusals.iter().all(|refusal| refusal.input != input);
        let bytes = |input| self.boxes.get(&input).filter(|_| admitted(input)).map(|paste| paste.bytes.to_vec());
        Request {
            server: bytes(Input::Server),
            package: bytes(Input::Package),
            readme: bytes(Input::Readme),
            ..Request::default()
        }
    }

    pub fn read(&mut self, sides: Sides) {
        let mut allowance = Allowance::default();
        self.refusals =
            self.inputs().filter_map(|(input, bytes)| allowance.admit(input, Weight::of(bytes)).err()).collect();
        let admitted =
            self.boxes.iter().filter(|(input, _)| self.refusals.iter().all(|refusal| refusal.input != **input));
        let admitted: BTreeMap<_, _> = admitted.map(|(input, paste)| (*input, paste.bytes.clone())).collect();

        let instructions = admitted.get(&Input::Instructions);
        let apart = instructions.map_or(Ok(None), |bytes| intake::read_instructions(bytes));
        let apart = apart.map_err(|refusal| self.refusals.push(refusal)).unwrap_or_default();
        let described = if sides.swapped { Input::Approved } else { Input::Tools };
        let source = |(&input, bytes): (&Input, &Bytes)| {
            (input, Source(bytes.clone(), instructions.filter(|_| input == described).cloned()))
        };
        let lists = admitted.iter().filter(|(input, _)| matches!(input, Input::Tools | Input::Other(_)));
        let approved = admitted.get_key_value(&Input::Approved).map(|paste| source(paste).1);

        if self.approved.as_ref().map(|approved| &approved.source) != approved.as_ref() {
            // Audits hold their snapshots, and would keep them in memory beside the new ones.
            self.approved = None;
            self.servers_mut().for_each(Server::forget_audit);
            self.approved = approved.map(|source| Approved {
                snapshots: Snapshot::read(&source.0, source.1.as_ref().and(apart.as_ref())),
                source,
            });
        }
        self.read_lists(lists.map(source).collect(), apart.as_ref());
        self.refusals.extend(self.lists.iter().filter_map(|list| list.refusal.clone()));
        self.refusals.extend(self.approved.iter().filter_map(|approved| approved.snapshots.as_ref().err().cloned()));
    }

    fn read_lists(&mut self, wanted: Vec<(Input, Source)>, apart: Option<&Apart>) {
        let mut old = std::mem::take(&mut self.lists);
        let mut take = |fits: &dyn Fn(&List) -> bool| Some(old.remove(old.iter().position(fits)?));
        let stayed: Vec<_> =
            wanted.iter().map(|(input, source)| take(&|list| list.input == *input && list.source == *source)).collect();
        let moved = |((_, source), stayed): (&(Input, Source), Option<List>)| {
            stayed.or_else(|| take(&|list| list.source == *source))
        };
        let kept: Vec<_> = wanted.iter().zip(stayed).map(moved).collect();
        old.retain(|list| list.source.0.len() <= LARGEST_KEPT);

        for ((input, source), kept) in wanted.into_iter().zip(kept) {
            let mut list = kept.unwrap_or_else(|| {
                let last = old.iter().position(|list| list.input == input).map(|at| old.remove(at));
                let file_name = self.file_name(input).map(str::to_owned);
                // Another file is no half-typed edit of the last one.
                let is_edit = last.as_ref().is_some_and(|last| file_name.is_none() || file_name == last.file_name);
                let last = last.map(|last| last.servers);
                let (servers, refusal) =
                    match intake::read_servers(Input::Tools, &source.0, source.1.as_ref().and(apart)) {
                        Ok(catalogs) => (unchanged::servers(catalogs, last.unwrap_or_default(), source.0.len()), None),
                        Err(refusal) => {
                            let last = last.filter(|_| is_edit && !source.0.trim_ascii().is_empty());
                            (last.unwrap_or_default(), Some(refusal))
                        }
                    };
                List { input, source, file_name, servers, refusal }
            });
            list.input = input;
            list.refusal.iter_mut().for_each(|refusal| refusal.input = input);
            list.servers.iter_mut().for_each(|server| server.home = input);
            self.lists.push(list);
        }
    }
}
