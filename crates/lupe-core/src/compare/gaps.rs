//! What could not be compared.

use super::{Area, Comparison};
use crate::{
    catalog::{Catalog, Dump, Instructions, Listing},
    messages::{Arg, Message},
};

impl Comparison {
    pub fn gaps(&self) -> Vec<Message> {
        let (old, new) = (&self.approved.catalog, &self.current.catalog);
        let unknown = |catalog: &Catalog| matches!(catalog.instructions(), Instructions::Unknown);
        let mut gaps = Vec::new();
        for (side, this, other) in [("approved", old, new), ("current", new, old)] {
            let gap = |id| Message::new(id).arg("side", side);
            if unknown(this) && !unknown(other) {
                gaps.push(gap("changes-gap-instructions"));
            }
            let lacks = |listing| this.listing(listing).is_none() && other.items(listing).next().is_some();
            for listing in
                Listing::ALL.into_iter().filter(|&listing| lacks(listing) || this.origin.unfinished.contains(&listing))
            {
                gaps.push(gap("listings-gap").arg("listing", listing.key()));
            }
            let doubts = [
                (this.origin.ambiguous, "listings-gap-ambiguous"),
                (this.origin.tools_missing, "listings-gap-no-tools"),
                (this.origin.lacks_schemas, "listings-gap-no-schemas"),
            ];
            gaps.extend(doubts.into_iter().filter(|(holds, _)| *holds).map(|(_, id)| gap(id)));
            if this.origin.dump == Some(Dump::Vendor) {
                gaps.push(gap("changes-gap-vendor"));
            }
        }
        if old.origin.incomplete {
            gaps.push(Message::new("changes-gap-approved-page"));
        }
        if new.origin.incomplete {
            let unseen = || old.tools().filter(|tool| new.tool_named(tool.name()).is_none());
            let names = Arg::list(unseen().map(|tool| Arg::code(tool.name())));
            gaps.push(Message::new("changes-gap-current-page").arg("count", unseen().count()).arg("tools", names));
        }
        let mut filled: Vec<_> = self.changes.iter().filter(|c| c.area == Area::FilledInput).map(|c| c.pair).collect();
        filled.dedup();
        if !filled.is_empty() {
            gaps.push(Message::new("changes-gap-empty-schemas").arg("count", filled.len()));
        }
        gaps
    }
}
