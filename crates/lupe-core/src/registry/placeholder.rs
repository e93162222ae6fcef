//! Many projects commit `server.json` as a template, and a release job writes the versions and hashes into it.

use std::{ops::Range, sync::LazyLock};

use regex_lite::Regex;

use super::{Stage, Submission, Value, package::PackageType};

pub struct Placeholder<'a> {
    pub key: &'static str,
    pub value: Value<'a>,
    pub bytes: Range<usize>,
    /// The stage that the file fails as it is, since the registry expands nothing.
    pub fails: Option<Stage>,
}

/// The first `${X}`, `$X`, `$(X)`, `{{X}}`, `__X__` or `<X>`. A URL template's `{x}` is none.
pub fn find(text: &str) -> Option<Range<usize>> {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
        let pattern =
            r"\$?\{\{[^{}]+\}\}|\$\{[^{}]+\}|\$\(\w+\)|\$[A-Za-z_]\w*|__[A-Z][A-Z0-9_]*__|<[A-Za-z][A-Za-z _-]*>";
        Regex::new(pattern).expect("the pattern is fixed")
    });
    text.contains(['$', '{', '_', '<']).then(|| PATTERN.find(text))?.map(|found| found.range())
}

impl Value<'_> {
    /// Whether it has no placeholder, so that its form can be judged.
    pub fn is_final(&self) -> bool {
        find(self.text).is_none()
    }
}

impl<'a> Placeholder<'a> {
    fn of(key: &'static str, value: Option<Value<'a>>, fails: Option<Stage>) -> Option<Self> {
        let value = value?;
        match find(value.text) {
            Some(bytes) => Some(Self { key, value, bytes, fails }),
            // This could be published, so it fails nothing by itself.
            None if key == "version" && value.text.split('-').next() == Some("0.0.0") => {
                Some(Self { key, value, bytes: 0..value.text.len(), fails: None })
            }
            None => None,
        }
    }
}

impl Submission {
    pub fn placeholders(&self) -> impl Iterator<Item = Placeholder<'_>> {
        let in_packages = self.packages().flat_map(|package| {
            let identifier = package.identifier();
            let has_space = identifier.is_some_and(|identifier| identifier.text.contains(' '));
            // A bundle is fetched by its address alone.
            let looked_up = (!package.is(PackageType::Mcpb)).then_some(Stage::Packages);
            [
                Placeholder::of(
                    "identifier",
                    identifier,
                    Some(if has_space { Stage::Meaning } else { Stage::Packages }),
                ),
                Placeholder::of("version", package.entry.text("version"), looked_up),
                Placeholder::of("fileSha256", package.entry.text("fileSha256"), Some(Stage::Shape)),
            ]
        });
        std::iter::once(Placeholder::of("version", self.top_version(), None)).chain(in_packages).flatten()
    }
}
