//! Keeps the audits of those servers of a paste that an edit has not touched.

use super::Server;
use crate::{catalog::Catalog, json::Node};

/// A kept server holds on to the whole paste that it was read from. This bounds their sum.
const MOST_BYTES_KEPT: usize = 64 << 20;

/// The servers of a paste of `bytes`, which takes the place of the one that `last` were read from.
pub fn servers(catalogs: Vec<Catalog>, last: Vec<Server>, bytes: usize) -> Vec<Server> {
    let can_keep = catalogs.len() > 1 && catalogs.len().saturating_mul(bytes) <= MOST_BYTES_KEPT;
    let mut last = last.into_iter();
    let server = |new: Catalog| match last.next() {
        Some(old) if can_keep && is_untouched(old.catalog(), &new) => old,
        old => Server::new(new, old),
    };
    catalogs.into_iter().map(server).collect()
}

/// Its findings would be the same, down to their lines and columns.
fn is_untouched(old: &Catalog, new: &Catalog) -> bool {
    // These say where in the paste something else is.
    let stands_alone = |catalog: &Catalog| {
        let origin = &catalog.origin;
        origin.left_out.is_empty()
            && origin.repeated_outside.is_empty()
            && origin.mended.is_none()
            && !origin.instructions_apart
    };
    let facts = |catalog: &Catalog| {
        let origin = &catalog.origin;
        let names =
            [&origin.key, &origin.server_name, &origin.server_version, &origin.protocol_version].map(Clone::clone);
        (
            names,
            origin.understood.clone(),
            origin.announced.clone(),
            [origin.ambiguous, origin.incomplete, origin.lossy],
        )
    };
    stands_alone(old)
        && stands_alone(new)
        && facts(old) == facts(new)
        && parts(old).map(written).eq(parts(new).map(written))
}

/// The handshake, each entry of each list, and every other member.
fn parts(catalog: &Catalog) -> impl Iterator<Item = Node<'_>> {
    let members = catalog.root().children();
    members.flat_map(|member| member.items().chain((!member.is_array()).then_some(member))).chain(catalog.handshake())
}

fn written(node: Node<'_>) -> impl PartialEq {
    let document = node.document();
    (document.line_column(node.span().start), document.text().get(node.span()), node.key())
}
