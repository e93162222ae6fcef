//! Finds the hidden instructions that the approved copy did not have.

use std::{cell::LazyCell, rc::Rc};

use foldhash::{HashMap, HashSet};

use super::{Change, Concern, Delta, Pair, Remark, remarks::Carriers};
use crate::{
    catalog::{Catalog, texts},
    finding::Part,
    json::{Node, NodeId},
    poison::{Hit, Kind, Scan},
    subject::Subject,
};

pub struct Search<'a> {
    new: &'a Catalog,
    /// Of the approved catalog and today's. Where today's has no hits, the approved one is not scanned.
    scans: Option<[Rc<Scan>; 2]>,
    /// The hits of each side by what they are in: a tool, a prompt, a resource or `instructions`.
    owners: [HashMap<NodeId, Vec<usize>>; 2],
    /// The passages of tools that are gone, which may be back under another name with some edit.
    departed: HashSet<(bool, String)>,
}

impl<'a> Search<'a> {
    pub fn new(approved: &'a Subject, current: &'a Subject, pairs: &[Pair]) -> Self {
        let (old, new) = (&approved.catalog, &current.catalog);
        let scan = Some(current.analysis::<Scan>())
            .filter(|scan| scan.hits().iter().any(|hit| hit.kind.is_hidden_instruction()));
        let scans = scan.map(|scan| [approved.analysis::<Scan>(), scan]);
        let owners = scans.as_ref().map(|[a, b]| [by_owner(old, a), by_owner(new, b)]).unwrap_or_default();
        let mut search = Self { new, scans, owners, departed: HashSet::default() };
        let gone = pairs.iter().filter(|pair| pair.new.is_none()).filter_map(|pair| pair.old);
        let gone = gone.flat_map(|at| search.hits(0, old.tool(at).node()));
        search.departed = gone.flat_map(halves).map(key).collect();
        search
    }

    fn hits(&self, side: usize, owner: Node) -> impl Iterator<Item = &Hit> + use<'_, 'a> {
        let indexes = self.owners[side].get(&owner.id()).into_iter().flatten();
        indexes.filter_map(move |&at| self.scans.as_ref()?[side].hits().get(at))
    }

    /// Adds an alarm for each text of `new` with a hidden instruction that `old` lacks. `changes` are those between them.
    pub fn mark(&self, pair: Pair, old: Option<Node>, new: Node, changes: &mut Vec<Change>) {
        let approved: HashSet<_> = old.iter().flat_map(|&old| self.hits(0, old)).flat_map(halves).map(key).collect();
        let approved = if old.is_some() { &approved } else { &self.departed };
        let old_texts = LazyCell::new(|| old.into_iter().flat_map(texts).map(|text| text.text).collect::<HashSet<_>>());
        let same_definition = changes.iter().all(|change| change.edit == Delta::ToolRenamed);

        let (mut judged, mut alarmed, mut carriers) = (HashMap::default(), HashSet::default(), None);
        for hit in self.hits(1, new).flat_map(halves).filter(|hit| !approved.contains(&key(hit))) {
            let node = self.new.node(hit.place.node);
            let is_key = hit.place.part == Part::Key;
            let text = if is_key { node.key() } else { node.as_str() }.unwrap_or_default();
            // An unchanged text can turn into a hit through its surroundings, as when the tool that it names is gone.
            let by_surroundings = same_definition || matches!(hit.kind, Kind::OtherTool | Kind::Preference);
            let unchanged =
                by_surroundings && *judged.entry((node.id(), is_key)).or_insert_with(|| old_texts.contains(text));
            if unchanged || !alarmed.insert(node.id()) {
                continue;
            }
            let carriers = carriers.get_or_insert_with(|| Carriers::new(changes));
            let at = carriers.of(node).unwrap_or_else(|| carriers.stand_in(node, pair, changes));
            let alarm = alarm(&mut changes[at], node, hit);
            changes.push(alarm);
        }
    }
}

fn alarm(carrier: &mut Change, node: Node, hit: &Hit) -> Change {
    let whole = carrier.after == Some(node.id()) && node.as_str().is_some() && hit.place.part != Part::Key;
    carrier.cosmetic = false;
    carrier.shown_by_alarm |= whole && carrier.concern.is_none() && !carrier.breaking;
    Change {
        area: carrier.area,
        path: carrier.path.clone(),
        before: carrier.before.filter(|_| whole),
        remark: Some(Box::new(Remark::new(Concern::Poison, hit.place.clone(), &hit.passage, 0..hit.passage.len()))),
        ..Change::new(Delta::Poison, carrier.pair, node).values(node.key().unwrap_or_default(), None, Some(node))
    }
}

fn by_owner(catalog: &Catalog, scan: &Scan) -> HashMap<NodeId, Vec<usize>> {
    let mut owners: HashMap<_, Vec<_>> = HashMap::default();
    let instructions = catalog.root().get("instructions");
    let is_owner = |node: &Node| {
        Some(*node) == instructions
            || node.parent().is_some_and(|list| Some(list) != instructions && list.parent() == Some(catalog.root()))
    };
    for (at, hit) in scan.hits().iter().enumerate().filter(|(_, hit)| hit.kind.is_hidden_instruction()) {
        if let Some(owner) =
            std::iter::successors(Some(catalog.node(hit.place.node)), |node| node.parent()).find(is_owner)
        {
            owners.entry(owner.id()).or_default().push(at);
        }
    }
    owners
}

fn halves(hit: &Hit) -> impl Iterator<Item = &Hit> {
    [hit].into_iter().chain(hit.sending.as_deref())
}

/// Making an approved sentence invisible is new. Its other kinds are not: they shift with the sentences around it.
fn key(hit: &Hit) -> (bool, String) {
    (hit.kind == Kind::Invisible, hit.passage.clone())
}
