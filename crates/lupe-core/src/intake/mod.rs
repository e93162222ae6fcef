//! Finds the JSON in whatever was pasted.
//!
//! `decode` makes text of the bytes, `scan` runs the one parser over it, `shape` tells what each value is, `verdict`
//! refuses what is not whole, `split` tells the servers apart, `select` joins each one's pages, `leftovers` gathers
//! what that leaves out, and `canonical` builds the catalogs.

mod apart;
mod canonical;
mod cuts;
mod decode;
mod describe;
mod file;
mod formats;
mod instructions;
mod leftovers;
mod limits;
mod mistake;
mod notation;
mod parse;
mod plain;
mod position;
mod problem;
mod scan;
mod select;
mod shape;
mod spelling;
mod split;
#[cfg(test)]
mod tests;
mod value;
mod verdict;
mod wrapped;

use std::rc::Rc;

pub use apart::{Apart, read_instructions};
use decode::Decoded;
pub use limits::{Allowance, MOST_SERVERS, MOST_TOOLS, Weight};
pub use mistake::is_client_configuration;
pub use plain::without_extras;
pub use position::spelling_of;
use problem::{Failure, Problem};

use crate::{
    Input,
    catalog::Catalog,
    json::{Builder, Document, NodeId},
    refusal::Refusal,
};

/// A file that is one JSON value, such as `server.json`.
pub struct File {
    pub document: Document,
    pub root: NodeId,
    /// What had to be forgiven, each kind once, with the offset at which it first occurs.
    pub repairs: Vec<(Repair, usize)>,
}

/// A way in which a text was not plain JSON in UTF-8.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Repair {
    ByteOrderMark,
    /// UTF-16, or bytes that are not valid UTF-8.
    Encoding,
    Comment,
    TrailingComma,
    /// Curly, single or missing quotes.
    Quotes,
    /// Text before or after the value, such as a Markdown fence.
    Surroundings,
    /// Anything else that JSON does not allow.
    Syntax,
}

pub fn read_text(input: Input, bytes: &[u8]) -> Result<String, Refusal> {
    Ok(decode::decode(bytes).map_err(|problem| problem.at(0).refusal(input, ""))?.text)
}

pub fn read_file(input: Input, bytes: &[u8]) -> Result<File, Refusal> {
    let Decoded { text, mut repairs, .. } = decode_filled(input, bytes)?;
    let mut builder = Builder::new(input, text);
    let (root, notes) = file::read(&mut builder).map_err(|failure| refuse(failure, &builder))?;
    let node = builder.document().node(root);
    // Findings would quote its values, which may be secrets. A manifest has a name.
    if node.get("name").is_none() && mistake::is_configuration(node) {
        return Err(refuse(mistake::configuration(node).at(node.span().start), &builder));
    }
    repairs.extend(notes.repairs);
    Ok(File { document: builder.finish(), root, repairs })
}

/// The last server of the paste.
#[cfg(test)]
pub fn read_catalog(input: Input, bytes: &[u8], apart: Option<&Apart>) -> Result<Catalog, Refusal> {
    Ok(read_servers(input, bytes, apart)?.pop().expect("a paste that was read has a server"))
}

/// One catalog for each server in the paste, in order, and at least one. They share one document.
///
/// Instructions that are given `apart` belong to the last, and win over those in `bytes`.
pub fn read_servers(input: Input, bytes: &[u8], apart: Option<&Apart>) -> Result<Vec<Catalog>, Refusal> {
    let Decoded { text, encoding, .. } = decode_filled(input, bytes)?;
    let mut builder = Builder::new(input, text);
    let scan = scan::scan(&mut builder);
    let document = builder.document();
    let best = verdict::judge(&scan, document.text()).map_err(|failure| refuse(failure, &builder))?;
    let servers = split::split(&scan, document, best);
    let selections: Vec<_> = servers.iter().filter_map(|server| select::select(server, document, best)).collect();
    within_limits(&selections, document).map_err(|failure| refuse(failure, &builder))?;

    // Wasm never returns what growing leaves behind.
    builder.reserve(builder.len() + 16 * selections.len());
    let mut built = Vec::new();
    for (index, selection) in selections.iter().enumerate() {
        let apart = apart.filter(|_| index + 1 == selections.len());
        let mut origin = describe::origin(builder.document(), selection, &scan, encoding);
        origin.instructions_apart = apart.is_some();
        origin.place_apart = apart.and_then(|apart| apart.place.clone());
        let debris = if index == 0 { &scan.debris[..] } else { &[] };
        let trees =
            canonical::build(&mut builder, selection, apart.map(|apart| apart.text.as_deref()), debris, &mut origin);
        built.push((trees, origin));
    }
    let moved = builder.keep_from(built[0].0.root);
    let document = Rc::new(builder.finish());
    let catalogs = built.into_iter().zip(&selections).map(|((trees, origin), selection)| {
        let mut catalog = Catalog::new(document.clone(), trees.map(&moved), origin);
        catalog.origin.understood = describe::understood(&catalog, selection, encoding);
        catalog
    });
    Ok(catalogs.collect())
}

fn within_limits(selections: &[select::Selection], document: &Document) -> Result<(), Failure> {
    let mut tools = selections.iter().flat_map(|selection| &selection.pages).flat_map(|page| page.tools(document));
    match (selections.get(MOST_SERVERS), tools.nth(MOST_TOOLS)) {
        _ if selections.is_empty() => Err(Problem::NoTools.at(0)),
        (Some(extra), _) => Err(Problem::TooManyServers.at(document.node(extra.pages[0].node).span().start)),
        (_, Some(extra)) => Err(Problem::TooManyTools.at(extra.span().start)),
        _ => Ok(()),
    }
}

fn decode_filled(input: Input, bytes: &[u8]) -> Result<Decoded, Refusal> {
    let filled = |decoded: Decoded| if decoded.text.trim().is_empty() { Err(Problem::Empty) } else { Ok(decoded) };
    decode::decode(bytes).and_then(filled).map_err(|problem| problem.at(0).refusal(input, ""))
}

fn refuse(failure: Failure, builder: &Builder) -> Refusal {
    failure.refusal(builder.document().input(), builder.document().text())
}
