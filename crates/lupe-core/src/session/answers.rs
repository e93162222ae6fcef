//! Where the answer to each of the page's questions comes from.

use lupe_wire::view::{AnyQuestion, Question, Reply, ask};
use serde::Serialize;

use super::Session;
use crate::{
    Input, Language, intake,
    messages::Speaker,
    view::{approval, changes, clients, cost, findings, fixes, help, score, tools},
};

/// The worker's way back to the page.
pub trait Responder {
    fn send(&self, reply: Reply, content: &impl Serialize);
}

/// Sends the answer to `$question`, and holds it to the type that the question declares.
macro_rules! answer {
    (
        $question:ident, $to:ident;
        $($name:ident($($arg:ident),*) => $body:expr;)*
        @given $audit:ident = $source:expr;
        $($name2:ident($($arg2:ident),*) => $body2:expr;)*
    ) => {
        match $question {
            $(AnyQuestion::$name(ask::$name($($arg),*)) => {
                let answer: <ask::$name as Question>::Answer = $body;
                $to.send(Reply::Answer, &answer);
            })*
            $(AnyQuestion::$name2(ask::$name2($($arg2),*)) => {
                let answer: <ask::$name2 as Question>::Answer = $source.and_then(|$audit| $body2);
                $to.send(Reply::Answer, &answer);
            })*
        }
    };
}

impl Session {
    pub fn answer(&mut self, question: AnyQuestion, language: Language, payload: Option<Vec<u8>>, to: &impl Responder) {
        let speaker = &Speaker::of(language);
        let progress = &|percent| to.send(Reply::Progress(percent), &());
        if matches!(question, AnyQuestion::SetInput(_) | AnyQuestion::Run(_)) {
            self.formatted = Default::default();
        }
        answer! {
            question, to;
            SetInput(input) => self.set_input(input, payload);
            Run(options, sides) => self.run(options, sides, progress);
            Summary() => self.summary(speaker);
            Decode() => payload.and_then(|bytes| intake::read_text(Input::Tools, &bytes).ok());
            Source(input, columns, window, marked) => {
                let (text, layout) = self.source(input, columns);
                layout.window(text, window, marked)
            };
            SourceRow(input, columns, at) => {
                let (text, layout) = self.source(input, columns);
                layout.row_of(text, at)
            };
            Rules() => help::categories(speaker);
            ScoreFormula() => score::formula(speaker);

            @given audit = self.audit.as_ref();
            RuleRows(filter) => Some(findings::rows(audit, speaker, &filter));
            RuleFindings(rule, filter, window) => findings::of_rule(audit, speaker, &rule, &filter, window);
            Tools(order, window) => tools::rows(audit, &order, window);
            Definition(tool) => tools::definition(audit, tool);
            Cost(query) => cost::overview(audit, speaker, &query);
            CostBars(window) => Some(cost::bars(audit, window.offset as _, window.limit as _));
            ToolCost(tool) => cost::of_tool(audit, speaker, tool as _);
            Fixes(skipped) => fixes::overview(audit, speaker, &skipped);
            FixDiffs(skipped, window) =>
                Some(fixes::diffs(audit, speaker, &skipped, window.offset as _, window.limit as _));
            FixedCatalog(skipped) => audit.fixed_catalog_without(&skipped);
            Clients() => clients::overview(audit, speaker);
            ClientGrid(window) => Some(clients::grid(audit, speaker, window.offset as _, window.limit as _));
            ChangeRows(section, window) =>
                Some(changes::rows(audit, speaker, section, window.offset as _, window.limit as _));
            ChangeDetail(row, window) =>
                changes::detail(audit, speaker, row, window.offset as _, window.limit as _);
            Identity() => audit.subject().map(crate::approval::identity);
            Approving() => approval::approving(audit, speaker);
            Candidates(window) => Some(approval::candidates(audit, speaker, window.offset as _, window.limit as _));
            Approve(draft) => Some(approval::approve(audit, speaker, &draft));
            AllowedNames(decisions) => Some(approval::allowed_names(audit, &decisions));
            Json() => Some(audit.report(speaker.language).to_json());
            Markdown() => Some(audit.markdown(speaker.language));

            Checklist(sdk) => Some(audit.checklist(speaker.language, sdk));
            FormattedOutline(layout) => Some(self.formatted.get(audit, layout)?.outline(audit, speaker));
            FormattedRows(layout, window, selected) =>
                self.formatted.get(audit, layout)?.rows(audit, speaker, window, selected);
            FormattedAddress(layout, row) => self.formatted.get(audit, layout)?.address(audit, speaker, row);
            FormattedFinding(layout, selection) => self.formatted.get(audit, layout)?.select(audit, speaker, &selection);
        }
    }
}
