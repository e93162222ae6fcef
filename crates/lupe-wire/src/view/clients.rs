//! The Clients view: a card per client, a grid of affected tools, and the directory checklists.

use serde::{Deserialize, Serialize};

use super::{LineColumn, Rich};
use crate::Input;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Clients {
    /// The protocol version that the list is judged by: `2026-07-28`.
    pub protocol_version: String,
    /// A sentence that names that version and says why.
    pub protocol_note: Rich,
    pub server_name: ServerName,
    /// Group by group.
    pub cards: Vec<Card>,
    /// The names of the clients that have a cell in some row of the grid.
    pub columns: Vec<String>,
    /// The number of rows in the grid.
    pub affected_tools: u32,
    pub directories: Vec<Directory>,
}

/// The name that clients put before each tool's name.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ServerName {
    pub name: Option<Rich>,
    pub source: NameSource,
    /// A sentence that says which name was used, and where it came from.
    pub note: Rich,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum NameSource {
    User,
    Paste,
    Unknown,
}

/// The gravest sorts last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Support {
    Ok,
    Warns,
    Breaks,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClientGroup {
    App,
    Api,
    Sdk,
    /// Hosts of which too little is known for a verdict.
    Other,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Card {
    /// As in the report and in `Options::clients`.
    pub id: String,
    pub name: String,
    pub group: ClientGroup,
    /// The route and the settings that the verdict assumes.
    pub assumes: Rich,
    pub verdict: Support,
    /// It warns only of what most catalogs have, or of older versions. Draw it as a note.
    pub is_minor: bool,
    /// The verdict in a few words: "Breaks", "Expected to break", "Needs conversion", "Nothing found".
    pub label: Rich,
    /// It breaks only on what adapters convert, and this says so. Draw it as a note, not as an error.
    pub conversion_note: Option<Rich>,
    /// It is one of those that the user has chosen.
    pub ticked: bool,
    /// The release that the limits were measured on.
    pub measured_on: Option<String>,
    /// When the client's limits were last checked: `2026-12`.
    pub checked: String,
    /// What those limits rest on.
    pub basis: Rich,
    /// The gravest first; one for each kind of cause.
    pub causes: Vec<Cause>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Cause {
    pub verdict: Support,
    pub is_minor: bool,
    /// Adapters usually convert this away.
    pub convertible: bool,
    /// What sets it off: "An array has no `items`".
    pub trigger: Rich,
    /// What happens, with "expected to" at medium confidence: "Every request fails".
    pub effect: Rich,
    pub confidence: Confidence,
    /// What people will see, in the client's own words.
    pub error_text: Option<String>,
    /// A portable way to write it.
    pub remedy: Rich,
    /// Of the newest evidence: `2026-08`.
    pub date: String,
    pub evidence: Rich,
    /// The release on which this limit was measured.
    pub measured_on: Option<String>,
    /// How many tools have it; 0 where it concerns the list as a whole.
    pub tools: u32,
    /// The first few places.
    pub places: Vec<Spot>,
}

/// A place to jump to.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    /// The tool's name, or `tools` or `instructions`.
    pub label: Rich,
    pub input: Input,
    pub at: LineColumn,
}

/// A tool that one of the user's clients has trouble with. Needing conversion alone earns no row.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct GridRow {
    /// The tool's index in the list.
    pub index: u32,
    pub tool: Spot,
    /// One for each of [`Clients::columns`].
    pub cells: Vec<Option<Cell>>,
}

/// The gravest thing that one tool does to one client.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    pub verdict: Support,
    /// A word or two: "request fails", "dropped".
    pub label: Rich,
    pub trigger: Rich,
    pub input: Input,
    pub at: LineColumn,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Directory {
    pub id: String,
    pub name: Rich,
    /// When its criteria were last checked: `2026-12`.
    pub checked: String,
    pub evidence: Rich,
    pub items: Vec<ChecklistItem>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ChecklistItem {
    pub requirement: Rich,
    pub status: ItemStatus,
    /// The status in words: "3 tools fall short".
    pub label: Rich,
    /// How many tools fall short.
    pub tools: u32,
    /// The first few of them.
    pub places: Vec<Spot>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ItemStatus {
    Met,
    Unmet,
    /// Names or wording suggest a fault; a person has to decide.
    Review,
    /// The paste cannot show it.
    Unknown,
}

/// What rests on less than medium confidence has no row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Confidence {
    /// The vendor's text, source code, a measurement or several reports.
    High,
    /// One report, dated evidence or inference.
    Medium,
}
