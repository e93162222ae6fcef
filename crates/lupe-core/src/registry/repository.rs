//! The address of a repository, in the forms in which people copy it.

use super::{Entry, Submission, TextEdit, Value, address::consists_of};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Forge {
    Github,
    Gitlab,
}

impl Forge {
    const ALL: [Self; 2] = [Self::Github, Self::Gitlab];

    /// The value of `source`.
    pub fn source(self) -> &'static str {
        match self {
            Self::Github => "github",
            Self::Gitlab => "gitlab",
        }
    }

    pub fn of_source(source: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|forge| forge.source() == source)
    }

    pub fn of_host(host: &str) -> Option<Self> {
        let host = host.to_ascii_lowercase();
        Self::of_source(host.strip_prefix("www.").unwrap_or(&host).strip_suffix(".com")?)
    }

    /// The owner, groups and name in `url`, if the registry takes it for this forge.
    pub fn accepted_path(self, url: &str) -> Option<&str> {
        let rest = url.strip_prefix("https://").or(url.strip_prefix("http://"))?;
        let path = rest.strip_prefix("www.").unwrap_or(rest).strip_prefix(self.source())?.strip_prefix(".com/")?;
        let path = path.strip_suffix('/').unwrap_or(path);
        let has_depth = match path.split('/').count() {
            2 => true,
            3.. => self == Self::Gitlab && path.split('/').all(|segment| segment != "-"),
            _ => false,
        };
        (has_depth && path.split('/').all(|segment| !segment.is_empty() && consists_of(segment, "_.-"))).then_some(path)
    }
}

pub struct Repository<'a> {
    pub forge: Forge,
    /// The owner, groups and name.
    pub path: &'a str,
    /// What follows the branch in a link to a folder.
    pub folder: Option<&'a str>,
}

impl<'a> Repository<'a> {
    /// Understands clone addresses, the forms of `package.json` and links into the tree.
    pub fn meant_by(url: &'a str) -> Option<Self> {
        let url = url.trim().split(['?', '#']).next()?;
        let rest = url.split_once("://").map_or(url, |(_, rest)| rest);
        let (host, path) = rest.strip_prefix("git@").unwrap_or(rest).split_once(['/', ':'])?;
        let forge = Forge::of_host(host).or(Forge::of_source(host))?;
        let path = path.trim_matches('/');
        let (path, page) = match forge {
            Forge::Github => path.match_indices('/').nth(1).map(|(at, _)| (&path[..at], &path[at + 1..])),
            Forge::Gitlab => path.split_once("/-/"),
        }
        .unwrap_or((path, ""));
        let folder = page.strip_prefix("tree/").and_then(|rest| rest.split_once('/')).map(|(_, folder)| folder);
        Some(Self { forge, path: path.strip_suffix(".git").unwrap_or(path), folder })
    }
}

impl Submission {
    pub fn repository(&self) -> Option<Entry<'_>> {
        Entry(self.root()?).entry("repository")
    }

    pub fn repository_url(&self) -> Option<Value<'_>> {
        self.repository()?.text("url")
    }

    /// The next step towards a `repository` that the registry takes: first the URL, then the source.
    pub fn repository_edits(&self) -> Option<Vec<TextEdit>> {
        let url = self.repository_url()?;
        let Repository { forge, path, folder } = Repository::meant_by(url.text)?;
        if forge.accepted_path(url.text).is_some() {
            return Some(vec![TextEdit::put(url.node, "source", forge.source())]);
        }
        let plain = format!("https://{}.com/{path}", forge.source());
        forge.accepted_path(&plain)?;
        let folder = folder.filter(|_| self.repository().is_some_and(|repository| repository.lacks("subfolder")));
        let subfolder = folder.map(|folder| TextEdit::put(url.node, "subfolder", folder));
        Some([TextEdit::set(url.node, &plain)].into_iter().chain(subfolder).collect())
    }
}
