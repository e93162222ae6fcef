//! What the worker keeps between questions: the inputs and their audit.

mod answers;

pub use answers::Responder;
use lupe_wire::view::{Options, Sides, approval::Identity};

use crate::{
    Audit, Input, Request, approval, checks, intake,
    messages::Speaker,
    view::{source::Layout, summary},
};

/// Below this many bytes an audit is over before a progress bar could be read.
const WORTH_PROGRESS: usize = 3_000_000;
const MOST_SERVERS: usize = 100;

#[derive(Default)]
pub struct Session {
    request: Request,
    audit: Option<Audit>,
    /// The servers whose lists were pasted, the latest last, each with its number.
    servers: Vec<(Identity, u32)>,
    sources: Vec<Source>,
    formatted: crate::view::formatted::Kept,
}

/// A large paste as the page shows it.
struct Source {
    input: Input,
    /// Only for an input that was refused; otherwise the audit holds the text.
    text: Option<String>,
    layout: Layout,
}

impl Session {
    fn set_input(&mut self, input: Input, bytes: Option<Vec<u8>>) {
        // Dropped first, so that two audits are never in memory together.
        self.audit = None;
        self.sources.clear();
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
            _ => {}
        }
    }

    fn inputs(&self) -> impl Iterator<Item = (Input, &[u8])> {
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

    /// Returns the options anew if an approval file has come or gone.
    fn run(&mut self, mut options: Options, sides: Sides, progress: &dyn Fn(u8)) -> Option<Options> {
        self.audit = None;
        self.request.login = options.login.clone().filter(|login| !login.identity.trim().is_empty());
        self.request.server_name = Some(options.server_name.trim().to_owned());
        let is_new = options.carried_from != sides.approved;
        if is_new {
            options.triage.subtract(&options.carried);
            (options.carried, options.carried_from) =
                (approval::carried_triage(&self.request).unwrap_or_default(), sides.approved);
            options.carried.subtract(&options.triage);
            options.triage.extend(options.carried.clone());
        }

        let large = self.inputs().map(|(_, bytes)| bytes.len()).sum::<usize>() > WORTH_PROGRESS;
        let total = checks::rules().count();
        let rules = checks::rules().enumerate().map(|(done, rule)| {
            if large {
                progress((10 + done * 90 / total) as u8);
            }
            *rule
        });
        let described = if sides.swapped { Input::Approved } else { Input::Tools };
        self.audit = Some(Audit::new(&self.request, described, &options.triage, rules));
        self.note_server();
        is_new.then_some(options)
    }

    /// `None` while there is no input.
    fn summary(&self, speaker: &Speaker) -> Option<summary::Summary> {
        let inputs: Vec<_> = self.inputs().map(|(input, _)| input).collect();
        let audit = self.audit.as_ref().filter(|_| !inputs.is_empty())?;
        Some(summary::of(audit, &inputs, self.servers.last().map_or(0, |&(_, number)| number), speaker))
    }

    /// A server keeps its number while its list is edited or updated. The number comes from the first list seen, and
    /// not from a count, so that it survives a restart of the worker.
    fn note_server(&mut self) {
        let Some(subject) = self.audit.as_ref().and_then(Audit::subject) else { return };
        let now = Identity { server: subject.catalog.origin.server_name.clone(), ..approval::identity(subject) };
        let known = self.servers.iter().rposition(|(seen, _)| seen.recognises(&now) || now.recognises(seen));
        let fresh = now.tools.iter().fold(0, |number, hash| number ^ hash);
        let number = known.map_or(fresh, |at| self.servers.remove(at).1);
        self.servers.drain(..self.servers.len().saturating_sub(MOST_SERVERS));
        self.servers.push((now, number));
    }

    /// The text of an input, laid out in rows of `columns` characters.
    fn source(&mut self, input: Input, columns: u32) -> (&str, &Layout) {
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
