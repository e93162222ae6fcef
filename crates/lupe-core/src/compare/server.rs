//! Compares what the server says of itself.

use super::{Change, Concern, Delta, Pair, remarks::Remarks, tool::present};
use crate::{catalog::Catalog, json::canonical::same};

/// Nothing, unless both pastes show whether there are instructions.
pub fn instructions(old: &Catalog, new: &Catalog, remarks: &mut Remarks) -> Vec<Change> {
    let values @ [Some(_), Some(holder)] = [old, new].map(|catalog| catalog.root().get("instructions")) else {
        return Vec::new();
    };
    let [before, after] = present(values);
    if same(before, after) {
        return Vec::new();
    }
    let mut changes =
        vec![Change::new(Delta::Instructions, Pair::SERVER, holder).values("instructions", before, after)];
    remarks.add(before, holder, Pair::SERVER, &mut changes);
    changes
}

/// The name and the version, each where both pastes show it.
pub fn identity(old: &Catalog, new: &Catalog, catalog_changed: bool) -> Vec<Change> {
    let change = |edit| Change::new(edit, Pair::SERVER, new.list());
    let differ = |a: &Option<String>, b: &Option<String>| Some(a.as_ref()? != b.as_ref()?);
    let mut changes = Vec::new();
    if differ(&old.origin.server_name, &new.origin.server_name) == Some(true) {
        changes.push(change(Delta::ServerName).because(Concern::ServerName));
    }
    match differ(&old.origin.server_version, &new.origin.server_version) {
        Some(true) => changes.push(change(Delta::ServerVersion)),
        Some(false) if catalog_changed => changes.push(change(Delta::SameVersion).because(Concern::SameVersion)),
        _ => {}
    }
    changes
}
