//! Where the answer to each of the page's questions comes from.

use lupe_wire::view::{
    AnyQuestion, Question, Reply,
    approval::{Download, file_stem},
    ask,
};
use serde::Serialize;

use super::{Session, approving::spoken};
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
        let mut formatted = std::mem::take(&mut self.formatted);
        if matches!(question, AnyQuestion::SetInput(_) | AnyQuestion::Run(_)) {
            formatted = Default::default();
        }
        answer! {
            question, to;
            SetInput(input, file_name) => self.set_input(input, payload, file_name);
            Run(options, sides, steps) => self.run(options, sides, steps, progress);
            Summary() => self.summary(speaker);
            Decode() => payload.and_then(|bytes| intake::read_text(Input::Tools, &bytes).ok());
            IsClientConfiguration() => payload.is_some_and(|bytes| intake::is_client_configuration(&bytes));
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

            Sweep(revision, sweep, filter) => spoken(self.sweep(revision, sweep, filter), speaker);
            Approve(revision, date) => spoken(self.approve(revision, &date), speaker);
            Remember(revision, date, stored) => spoken(self.remember(revision, &date, &stored), speaker);
            Recognised(remembered) => self.recognised(&remembered);
            Settings() => self.shown().map(|(_, team)| team.client_settings(speaker)).unwrap_or_default();
            Printed(date) => self.shown().map(|(_, team)| team.printed(&date, speaker)).unwrap_or_default();
            Json() => self.team().map(|team| self.download("json", team.report(language).to_json()));
            Markdown(date) => self.shown().map(|(_, team)| self.download("md", team.markdown(Some(&date), language)));
            Checklist(sdk) => self.shown().map(|(_, team)| team.checklist(language, sdk));

            @given audit = self.audit();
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
            NewSentences(window) => Some(changes::new_sentences(audit, window.offset as _, window.limit as _));
            ChangeRows(section, window) =>
                Some(changes::rows(audit, speaker, section, window.offset as _, window.limit as _));
            ChangeDetail(row, window) =>
                changes::detail(audit, speaker, row, window.offset as _, window.limit as _);
            FormattedOutline(layout) => Some(formatted.get(audit, layout)?.outline(audit, speaker));
            FormattedRows(layout, window, selected) =>
                formatted.get(audit, layout)?.rows(audit, speaker, window, selected);
            FormattedAddress(layout, row) => formatted.get(audit, layout)?.address(audit, speaker, row);
            FormattedFinding(layout, selection) => formatted.get(audit, layout)?.select(audit, speaker, &selection);

            Approving() => self.current().and_then(|(id, _)| approval::approving(audit, self.corrections(id, audit, speaker), speaker));
            Candidates(filter, window) => approval::candidates(audit, speaker, filter, window);
            ToolChanges(tool) => approval::tool_changes(audit, speaker, &tool);
        }
        self.formatted = formatted;
    }

    fn download(&self, extension: &str, text: String) -> Download {
        let stem = file_stem(self.name_on_show()).map(|stem| stem + ".").unwrap_or_default();
        Download { file_name: format!("{stem}lupe-report.{extension}"), text }
    }
}
