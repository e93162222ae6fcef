//! Reads the three boxes, and recognises a file in the wrong one.

use std::{cell::OnceCell, rc::Rc};

use super::{
    Manifest, Submission, facts, login,
    package_file::{Ecosystem, PackageFile, toml},
    root_of, strict,
};
use crate::{
    Input, Request,
    intake::{self, File},
    json::{LineColumn, Node},
    messages::Message,
    refusal::Refusal,
};

/// What one box holds.
struct Pasted<'a> {
    input: Input,
    bytes: &'a [u8],
    content: Content,
    /// The box that the content looks meant for, if it looks like anything.
    meant_for: Option<Input>,
}

enum Content {
    Json(Result<File, Refusal>),
    Toml(Result<PackageFile, Refusal>),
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
            && matches!(first.content, Content::Json(Ok(_)) | Content::Toml(Ok(_)))
            && matches!(first.meant_for, None | Some(Input::Package))
            && second.meant_for == Some(Input::Server)
        {
            std::mem::swap(first, second);
        }
        let manifest = server.map_or(Manifest::Absent, |pasted| pasted.into_manifest(refusals));
        let before = refusals.len();
        Some(Self {
            manifest,
            package_file: package.and_then(|pasted| pasted.into_package().map_err(|why| refusals.push(why)).ok()),
            readme: readme.and_then(|bytes| read_readme(bytes).map_err(|why| refusals.push(why)).ok()),
            unread: refusals.get(before).map(|refusal| refusal.input),
            typed_login: request.login.as_ref().and_then(login::read),
            listable_version: OnceCell::new(),
        })
    }

    /// The same submission with another `server.json`.
    pub fn with_manifest(&self, text: &str) -> Option<Self> {
        let file = intake::read_file(self.root()?.document().input(), text.as_bytes()).ok()?;
        Some(Self {
            manifest: Manifest::Read(file),
            package_file: self.package_file.clone(),
            readme: self.readme.clone(),
            unread: self.unread,
            typed_login: self.typed_login.clone(),
            listable_version: OnceCell::new(),
        })
    }
}

impl<'a> Pasted<'a> {
    fn new(input: Input, bytes: &'a [u8]) -> Self {
        let text = intake::read_text(input, bytes).unwrap_or_default();
        if toml::resembles(&text) {
            let file = toml::read(input, &text);
            if file.is_ok() || input == Input::Package {
                return Self { input, bytes, content: Content::Toml(file), meant_for: Some(Input::Package) };
            }
        }
        let file = intake::read_file(input, bytes);
        // Most READMEs have a piece of JSON in them.
        let is_mostly_json = file.as_ref().is_ok_and(|file| root_of(file).span().len() * 2 > text.len());
        let meant_for = match &file {
            _ if resembles_readme(&text) && !is_mostly_json => Some(Input::Readme),
            Ok(file) => recognise(root_of(file)).or(resembles_readme(&text).then_some(Input::Readme)),
            Err(refusal) => refusal.belongs_in,
        };
        Self { input, bytes, content: Content::Json(file), meant_for }
    }

    fn misplaced(&self, role: Input) -> Option<Refusal> {
        let home = self.meant_for.filter(|home| *home != role)?;
        let file = match &self.content {
            Content::Toml(Ok(file)) => file.ecosystem.file_name(),
            _ => Ecosystem::Npm.file_name(),
        };
        let message = Message::new("registry-wrong-box").arg("home", home.to_string()).arg("file", file);
        Some(Refusal { input: self.input, code: "wrong-box", message, at: LineColumn::START, belongs_in: Some(home) })
    }

    fn into_manifest(self, refusals: &mut Vec<Refusal>) -> Manifest {
        let misplaced = self.misplaced(Input::Server);
        match self.content {
            Content::Json(Ok(mut file)) if misplaced.is_none() => {
                strict::complete_repairs(&mut file, self.bytes);
                Manifest::Read(file)
            }
            Content::Json(Err(refusal)) if misplaced.is_none() => {
                refusals.push(refusal);
                Manifest::Unreadable { bytes: self.bytes.len() }
            }
            _ => {
                refusals.extend(misplaced);
                Manifest::Absent
            }
        }
    }

    fn into_package(self) -> Result<Rc<PackageFile>, Refusal> {
        if let Some(refusal) = self.misplaced(Input::Package) {
            return Err(refusal);
        }
        let file = match self.content {
            Content::Toml(file) => return file.map(Rc::new),
            Content::Json(Err(refusal)) if refusal.code == "no-json" => {
                return Err(Refusal { message: Message::new("registry-package-file.unknown"), ..refusal });
            }
            Content::Json(file) => file?,
        };
        let root = root_of(&file);
        if !root.is_object() {
            let at = file.document.line_column(root.span().start);
            let message = Message::new("registry-package-file.not-an-object");
            return Err(Refusal { input: self.input, code: "not-an-object", message, at, belongs_in: None });
        }
        Ok(Rc::new(PackageFile { file, ecosystem: Ecosystem::Npm }))
    }
}

fn read_readme(bytes: &[u8]) -> Result<Rc<str>, Refusal> {
    let text = intake::read_text(Input::Readme, bytes)?;
    if (text.trim_start().starts_with('{') || toml::resembles(&text))
        && let Some(refusal) = Pasted::new(Input::Readme, bytes).misplaced(Input::Readme)
    {
        return Err(refusal);
    }
    Ok(text.into())
}

/// It has the marker or a Markdown heading, or starts with a heading, a link or HTML.
fn resembles_readme(text: &str) -> bool {
    let text = text.trim_start();
    let is_underline = |line: &str| line.len() > 2 && line.trim_end().bytes().all(|byte| b"=-".contains(&byte));
    let has_link = |line: &str| (line.contains("](") || line.contains("][")) && !line.contains('{');
    let starts = ["# ", "<!--", "<h1", "<p", "<div", "<img", "<a "];
    !text.starts_with('{')
        && (starts.iter().any(|start| text.starts_with(start))
            || text.lines().take(3).any(|line| is_underline(line) || has_link(line))
            || text.lines().any(|line| line.starts_with("## ") || line.starts_with("### "))
            || text.contains(facts::README_MARKER))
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
