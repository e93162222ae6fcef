//! Every question that the page can put to the worker, with the type of its answer.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    Decided, Jump, LineColumn, Options, Rich, Sides, Step, Window, approval, changes, clients, cost, effects, findings,
    fixes, formatted, help, overview, source, summary, tools,
};
use crate::Input;

pub trait Question: Into<AnyQuestion> + 'static {
    type Answer: Serialize + DeserializeOwned + Send + Sync + 'static;
}

/// What each message from the worker starts with.
#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// In percent.
    Progress(u8),
    /// The answer to the oldest open question follows.
    Answer,
}

macro_rules! questions {
    ($($(#[$doc:meta])* $name:ident($($arg:ident: $type:ty),*) -> $answer:ty;)*) => {
        #[derive(Serialize, Deserialize)]
        pub enum AnyQuestion {
            $($name($name),)*
        }

        $(
            $(#[$doc])*
            #[derive(Serialize, Deserialize)]
            pub struct $name($(pub $type),*);

            impl Question for $name {
                type Answer = $answer;
            }

            impl From<$name> for AnyQuestion {
                fn from(question: $name) -> Self {
                    Self::$name(question)
                }
            }
        )*
    };
}

questions! {
    /// The payload is the input; without one, the input is cleared.
    SetInput(input: Input, file_name: Option<String>) -> ();
    /// Takes the steps, and brings the audits up to date.
    Run(options: Options, sides: Sides, steps: Vec<Step>) -> Decided;
    Summary() -> Option<summary::Summary>;
    /// The payload as text.
    Decode() -> Option<String>;
    /// Whether the payload may hold a client's secrets, and so must not be stored.
    IsClientConfiguration() -> bool;
    Source(input: Input, columns: u32, window: Window, marked: Option<Jump>) -> source::SourceRows;
    SourceRow(input: Input, columns: u32, at: LineColumn) -> u32;
    Rules() -> Vec<help::Chapter>;
    ScoreFormula() -> Rich;

    // These are about the servers on show: all of them in the overview, and else one.
    /// `revision` is that of the summary which the user saw.
    Sweep(revision: u32, sweep: approval::Sweep, filter: effects::EffectFilter) -> Result<approval::Proposal<Vec<Step>>, Rich>;
    Approve(revision: u32, date: String) -> Result<approval::Proposal<approval::Download>, Rich>;
    /// `stored` has, by name, the files that the browser holds under the servers' names.
    Remember(revision: u32, date: String, stored: Vec<(String, String)>) -> Result<approval::Proposal<Vec<approval::Remembered>>, Rich>;
    /// The names of the remembered approvals that are worth comparing with.
    Recognised(remembered: Vec<(String, approval::Identity)>) -> Vec<String>;
    Settings() -> Vec<approval::ClientSettings>;
    Printed(date: String) -> Vec<overview::Line>;
    Json() -> Option<approval::Download>;
    Markdown(date: String) -> Option<approval::Download>;

    // These are answered with `None` while the audit lacks what they ask about.
    RuleRows(filter: findings::Filter) -> Option<Vec<findings::RuleRow>>;
    RuleFindings(rule: String, filter: findings::Filter, window: Window) -> Option<findings::RuleFindings>;
    Tools(order: tools::Order, window: Window) -> Option<tools::ToolRows>;
    Definition(tool: u32) -> Option<tools::Definition>;
    Cost(query: cost::CostQuery) -> Option<cost::CostView>;
    CostBars(window: Window) -> Option<Vec<cost::Bar>>;
    ToolCost(tool: u32) -> Option<cost::ToolCost>;
    Fixes(skipped: Vec<fixes::FixKind>) -> Option<fixes::FixesView>;
    FixDiffs(skipped: Vec<fixes::FixKind>, window: Window) -> Option<Vec<fixes::ToolDiff>>;
    FixedCatalog(skipped: Vec<fixes::FixKind>) -> Option<String>;
    Clients() -> Option<clients::Clients>;
    ClientGrid(window: Window) -> Option<Vec<clients::GridRow>>;
    NewSentences(window: Window) -> Option<Vec<changes::Sentence>>;
    ChangeRows(section: changes::Section, window: Window) -> Option<Vec<changes::Row>>;
    ChangeDetail(row: usize, window: Window) -> Option<changes::Detail>;
    Approving() -> Option<approval::Approving>;
    Candidates(filter: effects::EffectFilter, window: Window) -> Option<approval::Candidates>;
    ToolChanges(tool: String) -> Option<changes::Part>;

    Checklist(sdk: findings::Sdk) -> Option<String>;
    FormattedOutline(layout: formatted::Layout) -> Option<formatted::Outline>;
    FormattedRows(layout: formatted::Layout, window: Window, selected: Option<u32>) -> Option<formatted::Rows>;
    FormattedAddress(layout: formatted::Layout, row: u32) -> Option<Vec<Rich>>;
    FormattedFinding(layout: formatted::Layout, selection: formatted::Selection) -> Option<formatted::Selected>;
}
