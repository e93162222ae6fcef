//! The evidence of a finding, as the report gives it.

use serde::{Deserialize, Serialize};

use crate::{
    Audit,
    audit::{Located, Site},
    finding,
    json::LineColumn,
};

const LONGEST_PASSAGE: usize = 2000;

/// The text that a finding is about. It comes from the catalog and may be hostile, so do not hand it to a model.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Evidence {
    /// The marked part of the string or key, up to 2,000 bytes.
    pub passage: String,
    /// What the model reads there, where the passage is encoded or invisible.
    pub decoded: Option<Decoded>,
    /// Of a read-and-send: the words that name what is to be read.
    pub reads: Option<Half>,
    /// Of a read-and-send: the words, or the parameter, through which it is to be sent.
    pub sends: Option<Half>,
    /// The signals that raised a `poisoning/` finding, such as `names-credential-file`, the weightiest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub signals: Vec<String>,
}

/// A hidden passage in plain text.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Decoded {
    /// What it says.
    pub text: String,
    /// How it was hidden, from the outside in: `base64`, `tags` and so on.
    pub hidden_by: Vec<String>,
}

/// One half of a read-and-send. It may stand in another string of the tool than the finding.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Half {
    /// A JSON Pointer to the string or member that holds it.
    pub pointer: String,
    /// The line in the text as pasted, from 1.
    pub line: u32,
    /// The column in UTF-16 units, from 1.
    pub column: u32,
    /// Its words as they stand there, up to 2,000 bytes.
    pub passage: String,
    /// Its words as the model reads them, where they are hidden.
    pub decoded: Option<Decoded>,
}

pub(super) fn of(audit: &Audit, found: Located) -> Option<Evidence> {
    let evidence = found.finding.evidence.as_deref();
    if evidence.is_none() && found.site.place.marked.is_none() {
        return None;
    }
    let mut halves = evidence.into_iter().flat_map(finding::Evidence::halves).map(|half| {
        let site = audit.site(&half.place);
        let LineColumn { line, column } = site.line_column();
        let (pointer, decoded) = (site.pointer().to_string(), half.decoded.as_ref().map(decoded));
        Half { pointer, line, column, passage: passage(site), decoded }
    });
    Some(Evidence {
        passage: passage(found.site),
        decoded: evidence.and_then(|evidence| evidence.decoded.as_ref()).map(decoded),
        reads: halves.next(),
        sends: halves.next(),
        signals: evidence.map(|evidence| evidence.signals.clone()).unwrap_or_default(),
    })
}

fn passage(site: Site) -> String {
    let passage = site.passage();
    passage[..passage.floor_char_boundary(LONGEST_PASSAGE)].to_owned()
}

fn decoded(decoded: &finding::Decoded) -> Decoded {
    Decoded {
        text: lupe_wire::text::credentials::masked(decoded.marked_text()).into_owned(),
        hidden_by: decoded.how.iter().map(|&how| how.into()).collect(),
    }
}
