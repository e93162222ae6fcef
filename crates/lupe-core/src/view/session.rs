//! What the worker keeps between questions: the inputs and their audit.

use serde::{Deserialize, Serialize};

use super::{Triage, source::Layout};
use crate::{Audit, Input, Login, Request, checks, intake};

/// Below this many bytes an audit is over before a progress bar could be read.
const WORTH_PROGRESS: usize = 3_000_000;

/// What the user entered beside the pastes.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub login: Option<Login>,
    pub server_name: String,
    pub triage: Triage,
}

#[derive(Default)]
pub struct Session {
    request: Request,
    pub(super) audit: Option<Audit>,
    /// The approved input has changed since the last audit, so what it carries has not been taken over yet.
    new_approval: bool,
    sources: Vec<Source>,
}

/// A large paste as the page shows it.
struct Source {
    input: Input,
    /// Only for an input that was refused; otherwise the audit holds the text.
    text: Option<String>,
    layout: Layout,
}

impl Session {
    pub(super) fn set_input(&mut self, input: Input, bytes: Option<Vec<u8>>) {
        // Dropped first, so that two audits are never in memory together.
        self.audit = None;
        self.sources.clear();
        self.new_approval |= input == Input::Approved;
        let request = &mut self.request;
        match (input, bytes) {
            (Input::Other(index), None) => request.others.truncate(index as usize),
            (Input::Other(index), Some(bytes)) => {
                request.others.resize(request.others.len().max(index as usize + 1), Vec::new());
                request.others[index as usize] = bytes;
            }
            (Input::Tools, bytes) => request.tools = bytes,
            (Input::Instructions, bytes) => request.instructions = bytes,
            (Input::Approved, bytes) => request.approved = bytes,
            (Input::Server, bytes) => request.server = bytes,
            (Input::Package, bytes) => request.package = bytes,
            (Input::Readme, bytes) => request.readme = bytes,
        }
    }

    pub(super) fn inputs(&self) -> impl Iterator<Item = (Input, &[u8])> {
        let request = &self.request;
        let single = [
            (Input::Tools, &request.tools),
            (Input::Instructions, &request.instructions),
            (Input::Approved, &request.approved),
            (Input::Server, &request.server),
            (Input::Package, &request.package),
            (Input::Readme, &request.readme),
        ];
        let others = (0..).map(Input::Other).zip(request.others.iter().map(Vec::as_slice));
        single.into_iter().filter_map(|(input, bytes)| Some((input, bytes.as_deref()?))).chain(others)
    }

    /// Returns the decisions that a newly pasted approval file brought, which the page then owns.
    pub(super) fn run(&mut self, mut options: Options, progress: &dyn Fn(u8)) -> Option<Triage> {
        self.audit = None;
        self.request.login = options.login.filter(|login| !login.identity.trim().is_empty());
        self.request.server_name = Some(options.server_name.trim().to_owned());
        let carried = std::mem::take(&mut self.new_approval).then(|| Triage::carried_by(&self.request)).flatten();
        options.triage.merge(carried.clone().unwrap_or_default());

        let large = self.inputs().map(|(_, bytes)| bytes.len()).sum::<usize>() > WORTH_PROGRESS;
        let total = checks::rules().count();
        let rules = checks::rules().enumerate().map(|(done, rule)| {
            if large {
                progress((10 + done * 90 / total) as u8);
            }
            *rule
        });
        self.audit = Some(Audit::with_rules(&self.request, &options.triage, rules));
        carried
    }

    /// The text of an input, laid out in rows of `columns` characters.
    pub(super) fn source(&mut self, input: Input, columns: u32) -> (&str, &Layout) {
        let audited = self.audit.as_ref().and_then(|audit| audit.document(input)).map(|document| document.text());
        let fits = |source: &Source| source.layout.columns == columns && source.text.is_some() == audited.is_none();
        self.sources.retain(|source| source.input != input || fits(source));
        let at = self.sources.iter().position(|source| source.input == input).unwrap_or(self.sources.len());
        if at == self.sources.len() {
            let bytes = self.inputs().find(|(own, _)| *own == input).map_or(&[][..], |(_, bytes)| bytes);
            let decode = || intake::read_text(input, bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into());
            let text = audited.is_none().then(decode);
            let layout = Layout::new(text.as_deref().or(audited).unwrap_or_default(), columns);
            self.sources.push(Source { input, text, layout });
        }
        let source = &self.sources[at];
        (source.text.as_deref().or(audited).unwrap_or_default(), &source.layout)
    }
}
