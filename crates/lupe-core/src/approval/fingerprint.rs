//! The fingerprint of a catalog. Stored files depend on every byte that is hashed here.

use sha2::{Digest, Sha256};

use crate::json::{
    Node,
    canonical::{Order, canonical},
};

/// `root` has the shape `{"tools": […], "instructions": …}`.
pub fn fingerprint(root: Node) -> String {
    hash(root, root.get("instructions"))
}

/// As if the paste did not show the instructions.
pub fn fingerprint_of_tools(root: Node) -> String {
    hash(root, None)
}

fn hash(root: Node, instructions: Option<Node>) -> String {
    let mut tools: Vec<_> = root.get("tools").into_iter().flat_map(Node::items).map(sort_key).collect();
    tools.sort_unstable();

    let mut hash = Sha256::new();
    hash.update("{");
    if let Some(instructions) = instructions {
        hash.update(format!("\"instructions\":{},", canonical(instructions, Order::SetsSorted)));
    }
    hash.update("\"tools\":[");
    for (index, (_, text)) in tools.iter().enumerate() {
        hash.update(if index == 0 { "" } else { "," });
        hash.update(text);
    }
    hash.update("]}");
    hash.finalize().iter().fold("sha256:".to_owned(), |text, byte| text + &format!("{byte:02x}"))
}

fn sort_key(tool: Node<'_>) -> (&str, String) {
    (tool.get_str("name").unwrap_or_default(), canonical(tool, Order::SetsSorted))
}
