//! Builds submissions for tests, and holds every flagged one to the promise of the corrections.

use serde_json::Value;
pub use serde_json::json;

use super::facts;
use crate::{
    Language, Login, LoginMethod, Request, audit,
    checks::{
        registry::{Check, Consequence},
        testing::{assert_flags, assert_quiet},
    },
    messages::Speaker,
    outcome::registry::correction,
    view,
};

pub const NAME: &str = "io.github.sample-dev/tides";
/// Could be a package registry, for all that Lupe knows.
pub const PLAUSIBLE_BASE: &str = "https://modelcontextprotocol.io";

#[derive(Debug, Clone)]
pub struct Case(pub Request);

fn merged(mut base: Value, changes: Value) -> Value {
    base.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    base
}

pub fn raw(text: impl Into<Vec<u8>>) -> Case {
    Case(Request { server: Some(text.into()), ..Request::default() })
}

/// The text of an acceptable manifest with these members changed.
pub fn manifest(changes: Value) -> String {
    let base = json!({"$schema": facts::SCHEMA_URL, "name": NAME, "description": "Tide tables", "version": "1.2.0"});
    format!("{:#}\n", merged(base, changes))
}

pub fn server(changes: Value) -> Case {
    raw(manifest(changes))
}

/// An acceptable npm entry with these members changed.
pub fn entry(changes: Value) -> Value {
    let base =
        json!({"registryType": "npm", "identifier": "tides", "version": "1.2.0", "transport": {"type": "stdio"}});
    merged(base, changes)
}

pub fn package(changes: Value) -> Case {
    server(json!({"packages": [entry(changes)]}))
}

pub fn argument(argument: Value) -> Case {
    package(json!({"packageArguments": [argument]}))
}

pub fn remote(url: &str) -> Case {
    server(json!({"remotes": [{"type": "sse", "url": url}]}))
}

pub fn repository(url: &str, source: &str) -> Case {
    server(json!({"repository": {"url": url, "source": source}}))
}

/// The top-level version, the npm entry's and that of `package.json`.
pub fn versions(top: &str, listed: &str, local: &str) -> Case {
    server(json!({"version": top, "packages": [entry(json!({"version": listed}))]})).npm(json!({"version": local}))
}

/// A PyPI entry, and a `pyproject.toml` that has its name and then `rest`.
pub fn pypi(rest: &str) -> Case {
    package(json!({"registryType": "pypi"})).package_file(&format!("[project]\nname = 'tides'\n{rest}"))
}

/// A Cargo entry, and a `Cargo.toml` that has its name and then `rest`.
pub fn cargo(rest: &str) -> Case {
    package(json!({"registryType": "cargo"})).package_file(&format!("[package]\nname = 'tides'\n{rest}"))
}

impl Case {
    pub fn package_file(mut self, text: &str) -> Self {
        self.0.package = Some(text.into());
        self
    }

    /// The package file after its place in the first finding of `rule` is selected, and the finding's text pasted there.
    pub fn with_remedy_pasted(&self, rule: &str) -> Option<Self> {
        let first = lupe_wire::view::Window { offset: 0, limit: 1 };
        let found = view::findings::of_rule(
            &audit(&self.0),
            &Speaker::of(Language::English),
            rule,
            &Default::default(),
            first,
        )?;
        let exhibits = &found.findings.first()?.exhibits;
        let (jump, copied) = (exhibits[0].jump?, exhibits[1].to_copy.as_ref()?);
        // As a `textarea` holds it.
        let text = str::from_utf8(self.0.package.as_ref()?).unwrap().replace("\r\n", "\n");
        let lines = text.split_inclusive('\n').take(jump.at.line as usize - 1);
        let start = lines.flat_map(str::encode_utf16).count() + jump.at.column as usize - 1;
        let mut units: Vec<_> = text.encode_utf16().collect();
        units.splice(start..start + jump.length as usize, copied.encode_utf16());
        Some(self.clone().package_file(&String::from_utf16(&units).unwrap()))
    }

    /// With the `package.json` of [`entry`], these members changed.
    pub fn npm(self, changes: Value) -> Self {
        let base = json!({"name": "tides", "version": "1.2.0", "mcpName": NAME});
        self.package_file(&merged(base, changes).to_string())
    }

    pub fn login(mut self, method: LoginMethod, identity: &str) -> Self {
        self.0.login = Some(Login::new(method, identity));
        self
    }

    pub fn readme(mut self, text: &str) -> Self {
        self.0.readme = Some(text.into());
        self
    }

    pub fn status(&self) -> u16 {
        audit(&self.0).report(Language::English).registry.unwrap().status
    }

    pub fn view(&self) -> view::registry::Registry {
        let audit = audit(&self.0);
        view::registry::of(&audit, &Speaker::of(Language::German));
        view::registry::of(&audit, &Speaker::of(Language::English)).unwrap()
    }

    pub fn rules(&self) -> Vec<String> {
        audit(&self.0).report(Language::English).findings.into_iter().map(|finding| finding.rule).collect()
    }

    /// The corrected manifest, after checking that it has lost findings, gained none and needs no more corrections.
    #[track_caller]
    pub fn corrected(&self) -> Option<String> {
        let correct = |case: &Self| {
            let audit = audit(&case.0);
            correction::correct(audit.scope.submission.as_ref()?, &audit.groups)
        };
        let corrected = correct(self)?;
        let after = self.with_text(&corrected.text);
        let mut left = self.rules();
        for rule in after.rules() {
            let known = left.iter().position(|old| *old == rule);
            left.remove(known.unwrap_or_else(|| panic!("{rule} is new in {}", corrected.text)));
        }
        assert!(!left.is_empty(), "no finding is gone from {}", corrected.text);
        assert_eq!(after.status(), corrected.verdict.status());
        assert_eq!(correct(&after).map(|again| again.text), None);
        Some(corrected.text)
    }

    pub fn with_text(&self, text: &str) -> Self {
        let swapped = audit(&self.0).scope.submission.unwrap().is_swapped();
        let mut request = self.0.clone();
        *(if swapped { &mut request.package } else { &mut request.server }) = Some(text.into());
        Self(request)
    }
}

impl Check {
    /// Also asserts the status: the stage's, or 200 for advice.
    #[track_caller]
    pub fn flags(self, case: Case, pointer_end: &str) {
        assert_flags(self.rule, case.0.clone(), pointer_end);
        let status = if let Consequence::Fails(stage) = self.consequence { stage.status() } else { 200 };
        assert_eq!(case.status(), status, "{:?}", case.rules());
        case.corrected();
    }

    #[track_caller]
    pub fn ignores(self, case: Case) {
        assert_quiet(self.rule, case.0);
    }

    /// The correction removes the finding and leaves `expected` at `pointer`; null stands for nothing.
    #[track_caller]
    pub fn corrects(self, case: Case, pointer: &str, expected: impl Into<Value>) {
        assert_flags(self.rule, case.0.clone(), "");
        let text = case.corrected().expect("no correction");
        let corrected: Value = serde_json::from_str(&text).unwrap();
        assert_eq!(corrected.pointer(pointer).unwrap_or(&Value::Null), &expected.into(), "{text}");
        self.ignores(case.with_text(&text));
    }
}
