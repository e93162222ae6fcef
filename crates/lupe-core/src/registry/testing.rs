//! Builds submissions for tests, and holds every flagged one to the promise of the corrections.

use serde_json::Value;
pub use serde_json::json;

use super::facts;
use crate::{
    Language, Login, LoginMethod, Request, audit,
    checks::{
        registry::Check,
        testing::{assert_flags, assert_quiet},
    },
    messages::Speaker,
    outcome::registry::correction,
    view,
};

pub const NAME: &str = "io.github.sample-dev/tides";

#[derive(Clone)]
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

impl Case {
    /// With the `package.json` of [`entry`], these members changed.
    pub fn npm(mut self, changes: Value) -> Self {
        let base = json!({"name": "tides", "version": "1.2.0", "mcpName": NAME});
        self.0.package = Some(merged(base, changes).to_string().into());
        self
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
        assert_eq!(case.status(), self.stage.map_or(200, |stage| stage.status()), "{:?}", case.rules());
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
