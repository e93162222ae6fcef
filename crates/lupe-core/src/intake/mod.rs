//! Finds the JSON in whatever was pasted.
//!
//! `decode` makes text of the bytes, `scan` runs the one parser over it, `shape` tells what each value is, `verdict`
//! refuses what is not whole, `select` joins the pages, and `canonical` builds the catalog.

mod apart;
mod canonical;
mod cuts;
mod decode;
mod describe;
mod file;
mod limits;
mod parse;
mod plain;
mod problem;
mod scan;
mod select;
mod shape;
mod spelling;
#[cfg(test)]
mod tests;
mod value;
mod verdict;

pub use apart::{Apart, read_instructions};
use decode::Decoded;
pub use plain::without_extras;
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
    repairs.extend(notes.repairs);
    Ok(File { document: builder.finish(), root, repairs })
}

/// Instructions that are given `apart` win over those in `bytes`.
pub fn read_catalog(input: Input, bytes: &[u8], apart: Option<&Apart>) -> Result<Catalog, Refusal> {
    let Decoded { text, encoding, .. } = decode_filled(input, bytes)?;
    let mut builder = Builder::new(input, text);
    let scan = scan::scan(&mut builder);
    let document = builder.document();
    let selection = verdict::judge(&scan, document.text())
        .and_then(|best| select::select(&scan, document, best).ok_or(Problem::NoTools.at(0)))
        .map_err(|failure| refuse(failure, &builder))?;

    let mut origin = describe::origin(document, &selection, encoding);
    origin.instructions_apart = apart.is_some();
    let root = canonical::build(&mut builder, &selection, apart.map(|apart| apart.0.as_deref()), &mut origin)
        .map_err(|failure| refuse(failure, &builder))?;
    let root = builder.keep_only(root);
    let mut catalog = Catalog::new(builder.finish(), root, origin);
    catalog.origin.understood = describe::understood(&catalog, &selection, encoding);
    Ok(catalog)
}

fn decode_filled(input: Input, bytes: &[u8]) -> Result<Decoded, Refusal> {
    let filled = |decoded: Decoded| if decoded.text.trim().is_empty() { Err(Problem::Empty) } else { Ok(decoded) };
    decode::decode(bytes).and_then(filled).map_err(|problem| problem.at(0).refusal(input, ""))
}

fn refuse(failure: Failure, builder: &Builder) -> Refusal {
    failure.refusal(builder.document().input(), builder.document().text())
}
