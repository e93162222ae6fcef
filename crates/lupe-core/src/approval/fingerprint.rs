//! The fingerprint of a catalog. Stored files depend on every byte that is hashed here.

use sha2::{Digest, Sha256};

use crate::{
    json::{
        Node,
        canonical::{Order, canonical, canonical_as_stored},
    },
    sort::Sort,
};

/// The lists beside `tools`, in the order of their keys.
const LISTINGS: [&str; 3] = ["prompts", "resourceTemplates", "resources"];

/// `root` has the shape `{"tools": […], "instructions": …}`, and may have prompts and resources.
///
/// It is that of the catalog as a file stores it: with its credentials sealed.
pub fn fingerprint(root: Node) -> String {
    digest(root, canonical)
}

/// That of the catalog in a file, letter for letter. An older file may hold credentials that are not sealed.
pub fn stored_fingerprint(root: Node) -> String {
    digest(root, canonical_as_stored)
}

type Spelling = fn(Node, Order) -> String;

fn digest(root: Node, canonical: Spelling) -> String {
    let mut hash = Sha256::new();
    hash.update("{");
    if let Some(instructions) = root.get("instructions") {
        hash.update(format!("\"instructions\":{},", canonical(instructions, Order::SetsSorted)));
    }
    for key in LISTINGS.into_iter().filter(|key| root.get(key).is_some_and(Node::is_array)) {
        add_list(&mut hash, root, key, canonical);
        hash.update(",");
    }
    add_list(&mut hash, root, "tools", canonical);
    hash.update("}");
    hash.finalize().iter().fold("sha256:".to_owned(), |text, byte| text + &format!("{byte:02x}"))
}

fn add_list(hash: &mut Sha256, root: Node, key: &str, canonical: Spelling) {
    let mut items: Vec<_> =
        root.get(key).into_iter().flat_map(Node::items).map(|item| sort_key(item, canonical)).collect();
    items.order();
    hash.update(format!("\"{key}\":["));
    for (index, (_, text)) in items.iter().enumerate() {
        hash.update(if index == 0 { "" } else { "," });
        hash.update(text);
    }
    hash.update("]");
}

fn sort_key(item: Node<'_>, canonical: Spelling) -> (&str, String) {
    (item.get_str("name").unwrap_or_default(), canonical(item, Order::SetsSorted))
}
