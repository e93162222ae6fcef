//! Reads the three inputs, and recognises a file in the wrong box.

use std::rc::Rc;

use super::namespace::Owner;
use super::{Manifest, Submission, facts, root_of, strict};
use crate::{
    Input, Login, Request,
    intake::{self, File},
    json::{LineColumn, Node},
    messages::Message,
    refusal::Refusal,
};

/// What one box holds.
struct Pasted<'a> {
    input: Input,
    bytes: &'a [u8],
    file: Result<File, Refusal>,
    /// The box that the content looks meant for, if it looks like anything.
    meant_for: Option<Input>,
}

impl Submission {
    pub fn read(request: &Request, refusals: &mut Vec<Refusal>) -> Option<Self> {
        let mut server = request.server.as_deref().map(|bytes| Pasted::new(Input::Server, bytes));
        let mut package = request.package.as_deref().map(|bytes| Pasted::new(Input::Package, bytes));
        let readme = request.readme.as_deref().filter(|bytes| !bytes.trim_ascii().is_empty());
        if server.is_none() && package.is_none() && readme.is_none() {
            return None;
        }
        if let (Some(first), Some(second)) = (&mut server, &mut package)
            && first.file.is_ok()
            && matches!(first.meant_for, None | Some(Input::Package))
            && second.meant_for == Some(Input::Server)
        {
            std::mem::swap(first, second);
        }
        Some(Self {
            manifest: server.map_or(Manifest::Absent, |pasted| pasted.into_manifest(refusals)),
            package_file: package.and_then(|pasted| pasted.into_package().map_err(|why| refusals.push(why)).ok()),
            readme: readme.and_then(|bytes| read_readme(bytes).map_err(|why| refusals.push(why)).ok()),
            login: request.login.as_ref().and_then(tidy),
        })
    }

    /// The same submission with another `server.json`.
    pub fn with_manifest(&self, text: &str) -> Option<Self> {
        let file = intake::read_file(self.root()?.document().input(), text.as_bytes()).ok()?;
        Some(Self {
            manifest: Manifest::Read(file),
            package_file: self.package_file.clone(),
            readme: self.readme.clone(),
            login: self.login.clone(),
        })
    }
}

impl<'a> Pasted<'a> {
    fn new(input: Input, bytes: &'a [u8]) -> Self {
        let file = intake::read_file(input, bytes);
        let meant_for = match &file {
            Ok(file) => recognise(root_of(file)),
            Err(refusal) => refusal.belongs_in,
        };
        Self { input, bytes, file, meant_for }
    }

    fn misplaced(&self, role: Input) -> Option<Refusal> {
        let home = self.meant_for.filter(|home| *home != role)?;
        let message = Message::new("registry-wrong-box").arg("home", home.to_string());
        Some(Refusal { input: self.input, code: "wrong-box", message, at: LineColumn::START, belongs_in: Some(home) })
    }

    fn into_manifest(self, refusals: &mut Vec<Refusal>) -> Manifest {
        if let Some(refusal) = self.misplaced(Input::Server) {
            refusals.push(refusal);
            return Manifest::Absent;
        }
        match self.file {
            Ok(mut file) => {
                strict::complete_repairs(&mut file, self.bytes);
                Manifest::Read(file)
            }
            Err(refusal) => {
                refusals.push(refusal);
                Manifest::Unreadable { bytes: self.bytes.len() }
            }
        }
    }

    fn into_package(self) -> Result<Rc<File>, Refusal> {
        if let Some(refusal) = self.misplaced(Input::Package) {
            return Err(refusal);
        }
        let file = self.file?;
        let root = root_of(&file);
        if !root.is_object() {
            let at = file.document.line_column(root.span().start);
            let message = Message::new("registry-package-not-an-object");
            return Err(Refusal { input: self.input, code: "not-an-object", message, at, belongs_in: None });
        }
        Ok(Rc::new(file))
    }
}

fn read_readme(bytes: &[u8]) -> Result<Rc<str>, Refusal> {
    let text = intake::read_text(Input::Readme, bytes)?;
    if text.trim_start().starts_with('{')
        && let Some(refusal) = Pasted::new(Input::Readme, bytes).misplaced(Input::Readme)
    {
        return Err(refusal);
    }
    Ok(text.into())
}

fn recognise(root: Node) -> Option<Input> {
    let is_list = |node: Option<Node>| node.is_some_and(Node::is_array);
    // In an npm name, only a scope has a slash.
    let has_namespace = root.get_str("name").is_some_and(|name| name.contains('/') && !name.starts_with('@'));
    let has_schema = root.get_str("$schema").is_some_and(|url| url.contains("modelcontextprotocol"));
    if has_namespace || has_schema || is_list(root.get("packages")) || is_list(root.get("remotes")) {
        return Some(Input::Server);
    }
    if facts::PACKAGE_JSON_KEYS.iter().any(|key| root.get(key).is_some()) {
        return Some(Input::Package);
    }
    let text = root.document().text();
    let has_tools = is_list(root.get("result").unwrap_or(root).get("tools"))
        || ["\"inputSchema\"", "\"input_schema\""].iter().any(|key| text.contains(key));
    (has_tools && root.get("version").is_none()).then_some(Input::Tools)
}

/// People copy an account with its `@`, and a domain from the address bar.
fn tidy(login: &Login) -> Option<Login> {
    let typed = login.identity.trim();
    let identity = match login.is_github() {
        true => typed.trim_start_matches('@'),
        false => typed.rsplit("://").next()?.trim_end_matches('/'),
    };
    (!identity.is_empty()).then(|| Login::new(login.method, identity))
}
