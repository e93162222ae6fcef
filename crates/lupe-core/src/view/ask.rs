//! Every question that the page can put to the worker, with the type and the source of its answer.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    Jump, LineColumn, Options, Rich, Session, Sides, Speaker, Window, approval, changes, clients, cost, findings,
    fixes, help, score, source, summary, tools,
};
use crate::{Input, Language, intake};

pub trait Question: Into<AnyQuestion> + 'static {
    type Answer: DeserializeOwned + Send + Sync + 'static;
}

/// What each message from the worker starts with.
#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// In percent.
    Progress(u8),
    /// The answer to the oldest open question follows.
    Answer,
}

/// The worker's way back to the page.
pub trait Responder {
    fn send(&self, reply: Reply, content: &impl Serialize);
}

macro_rules! questions {
    (
        |$session:ident, $audit:ident, $speaker:ident, $payload:ident, $progress:ident|
        session { $($(#[$doc:meta])* $name:ident($($arg:ident: $type:ty),*) -> $answer:ty = $body:expr;)* }
        audit { $($(#[$doc2:meta])* $name2:ident($($arg2:ident: $type2:ty),*) -> $answer2:ty = $body2:expr;)* }
    ) => {
        $(questions!(@define $(#[$doc])* $name($($type),*) -> $answer);)*
        $(questions!(@define $(#[$doc2])* $name2($($type2),*) -> Option<$answer2>);)*

        #[derive(Serialize, Deserialize)]
        pub enum AnyQuestion {
            $($name($name),)*
            $($name2($name2),)*
        }

        impl Session {
            pub fn answer(
                &mut self,
                question: AnyQuestion,
                language: Language,
                $payload: Option<Vec<u8>>,
                to: &impl Responder,
            ) {
                let ($session, $speaker) = (self, &Speaker::of(language));
                let $progress = &|percent| to.send(Reply::Progress(percent), &());
                match question {
                    $(AnyQuestion::$name($name($($arg),*)) => {
                        let answer: $answer = $body;
                        to.send(Reply::Answer, &answer);
                    })*
                    $(AnyQuestion::$name2($name2($($arg2),*)) => {
                        let answer: Option<$answer2> = $session.audit.as_ref().and_then(|$audit| $body2);
                        to.send(Reply::Answer, &answer);
                    })*
                }
            }
        }
    };
    (@define $(#[$doc:meta])* $name:ident($($type:ty),*) -> $answer:ty) => {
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
    };
}

questions! {
    |session, audit, speaker, payload, progress|

    session {
        /// The payload is the input; without one, the input is cleared.
        SetInput(input: Input) -> () = session.set_input(input, payload);
        Run(options: Options, sides: Sides) -> Option<Options> = session.run(options, sides, progress);
        Summary() -> Option<summary::Summary> = summary::of(session, speaker);
        /// The payload as text.
        Decode() -> Option<String> = payload.and_then(|bytes| intake::read_text(Input::Tools, &bytes).ok());
        Source(input: Input, columns: u32, window: Window, marked: Option<Jump>) -> source::SourceRows = {
            let (text, layout) = session.source(input, columns);
            layout.window(text, window, marked)
        };
        SourceRow(input: Input, columns: u32, at: LineColumn) -> u32 = {
            let (text, layout) = session.source(input, columns);
            layout.row_of(text, at)
        };
        Rules() -> Vec<help::Category> = help::categories(speaker);
        ScoreFormula() -> Rich = score::formula(speaker);
    }

    // These are answered with `None` while the audit lacks what they ask about.
    audit {
        RuleRows(filter: findings::Filter) -> Vec<findings::RuleRow> = Some(findings::rows(audit, speaker, &filter));
        RuleFindings(rule: String, filter: findings::Filter, window: Window) -> findings::RuleFindings =
            findings::of_rule(audit, speaker, &rule, &filter, window);
        Tools(order: tools::Order, window: Window) -> tools::ToolRows = tools::rows(audit, &order, window);
        Definition(tool: u32) -> tools::Definition = tools::definition(audit, tool);
        Cost(query: cost::CostQuery) -> cost::CostView = cost::overview(audit, speaker, &query);
        CostBars(window: Window) -> Vec<cost::Bar> = Some(cost::bars(audit, window.offset as _, window.limit as _));
        ToolCost(tool: u32) -> cost::ToolCost = cost::of_tool(audit, speaker, tool as _);
        Fixes(skipped: Vec<fixes::FixKind>) -> fixes::FixesView = fixes::overview(audit, speaker, &skipped);
        FixDiffs(skipped: Vec<fixes::FixKind>, window: Window) -> Vec<fixes::ToolDiff> =
            Some(fixes::diffs(audit, speaker, &skipped, window.offset as _, window.limit as _));
        FixedCatalog(skipped: Vec<fixes::FixKind>) -> String = audit.fixed_catalog_without(&skipped);
        Clients() -> clients::Clients = clients::overview(audit, speaker);
        ClientGrid(window: Window) -> Vec<clients::GridRow> =
            Some(clients::grid(audit, speaker, window.offset as _, window.limit as _));
        ChangeRows(section: changes::Section, window: Window) -> Vec<changes::Row> =
            Some(changes::rows(audit, speaker, section, window.offset as _, window.limit as _));
        ChangeDetail(row: usize, window: Window) -> changes::Detail =
            changes::detail(audit, speaker, row, window.offset as _, window.limit as _);
        Identity() -> approval::Identity = audit.subject().map(approval::Identity::of);
        Approving() -> approval::Approving = approval::approving(audit, speaker);
        Candidates(window: Window) -> Vec<approval::Candidate> =
            Some(approval::candidates(audit, speaker, window.offset as _, window.limit as _));
        Approve(draft: approval::Draft) -> Result<approval::Approved, Rich> =
            Some(approval::approve(audit, speaker, &draft));
        AllowedNames(decisions: Vec<approval::Decision>) -> String = Some(approval::allowed_names(audit, &decisions));
        Json() -> String = Some(audit.report(speaker.language).to_json());
        Markdown() -> String = Some(audit.markdown(speaker.language));
    }
}
