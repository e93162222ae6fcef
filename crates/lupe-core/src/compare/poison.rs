//! Finds the hidden instructions that the approved copy did not have.

use std::{cell::LazyCell, rc::Rc};

use foldhash::{HashMap, HashSet};

use super::{Change, Concern, Delta, Pair, Remark, remarks::Carriers};
use crate::{
    catalog::{Catalog, texts},
    finding::Part,
    json::Node,
    poison::{Hit, Kind, Scan},
    subject::Subject,
};

pub struct Search<'a> {
    old: &'a Catalog,
    new: &'a Catalog,
    /// Of the approved catalog and today's. Where today's has no hits, the approved one is not scanned.
    scans: Option<[Rc<Scan>; 2]>,
    /// The hits of each side by the index of their tool, with `None` for `instructions`.
    owners: [HashMap<Option<usize>, Vec<usize>>; 2],
    /// The passages of tools that are gone, which may be back under another name with some edit.
    departed: HashSet<(bool, String)>,
}

impl<'a> Search<'a> {
    pub fn new(approved: &'a Subject, current: &'a Subject, pairs: &[Pair]) -> Self {
        let (old, new) = (&approved.catalog, &current.catalog);
        let scan = Some(current.analysis::<Scan>()).filter(|scan| !scan.hits().is_empty());
        let scans = scan.map(|scan| [approved.analysis::<Scan>(), scan]);
        let owners = scans.as_ref().map(|[a, b]| [by_owner(old, a), by_owner(new, b)]).unwrap_or_default();
        let mut search = Self { old, new, scans, owners, departed: HashSet::default() };
        let gone = pairs.iter().filter(|pair| pair.new.is_none()).flat_map(|pair| search.hits(0, pair.old));
        search.departed = gone.flat_map(halves).map(key).collect();
        search
    }

    fn hits(&self, side: usize, owner: Option<usize>) -> impl Iterator<Item = &Hit> {
        let indexes = self.owners[side].get(&owner).into_iter().flatten();
        indexes.filter_map(move |&at| self.scans.as_ref()?[side].hits().get(at))
    }

    /// Adds an alarm for each text that has a new hidden order. `changes` are those of `pair`.
    pub fn mark(&self, pair: Pair, changes: &mut Vec<Change>) {
        let is_server = pair == Pair::SERVER;
        if (is_server && changes.is_empty()) || (!is_server && pair.new.is_none()) {
            return;
        }
        let old =
            if is_server { self.old.root().get("instructions") } else { pair.old.map(|at| self.old.tool(at).node()) };
        let approved: HashSet<_> = old.iter().flat_map(|_| self.hits(0, pair.old)).flat_map(halves).map(key).collect();
        let approved = if old.is_some() { &approved } else { &self.departed };
        let old_texts = LazyCell::new(|| old.into_iter().flat_map(texts).map(|text| text.text).collect::<HashSet<_>>());
        let same_definition = changes.iter().all(|change| change.edit == Delta::ToolRenamed);

        let (mut judged, mut alarmed, mut carriers) = (HashMap::default(), HashSet::default(), None);
        for hit in self.hits(1, pair.new).flat_map(halves).filter(|hit| !approved.contains(&key(hit))) {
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

fn by_owner(catalog: &Catalog, scan: &Scan) -> HashMap<Option<usize>, Vec<usize>> {
    let mut owners: HashMap<_, Vec<_>> = HashMap::default();
    let instructions = catalog.root().get("instructions");
    for (at, hit) in scan.hits().iter().enumerate().filter(|(_, hit)| hit.kind.is_hidden_order()) {
        let tool = catalog.tool_at(hit.place.node).map(|tool| tool.index);
        if tool.is_some() || instructions.is_some_and(|node| node.contains(hit.place.node)) {
            owners.entry(tool).or_default().push(at);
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
