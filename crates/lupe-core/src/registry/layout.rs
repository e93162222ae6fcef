//! The fields of `server.json` as the registry's own types define them. Dated by `facts::AS_OF`.

use super::facts::{LONGEST_NAME, LONGEST_VERSION, PUBLISHER_BLOCK};

pub struct Layout {
    groups: &'static [&'static [Field]],
    /// Keys of earlier layouts, other than the snake-case spellings of today's.
    former: &'static [(&'static str, Successor)],
}

#[derive(Clone, Copy)]
pub struct Field {
    pub key: &'static str,
    pub shape: Shape,
    /// Missing or empty is refused before the login is looked at.
    pub required: bool,
    /// In code points.
    pub longest: Option<usize>,
    pub form: Form,
}

#[derive(Clone, Copy)]
pub enum Shape {
    Text,
    Flag,
    Object(&'static Layout),
    List(&'static Shape),
    /// An object whose keys the author chooses.
    Map(&'static Shape),
    /// Any object.
    Free,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Any,
    Uri,
    Sha256,
    /// An empty string is dropped on the way.
    OneOf(&'static [&'static str]),
    /// An empty string is sent, and refused.
    StrictlyOneOf(&'static [&'static str]),
}

/// What became of a key of an earlier layout.
#[derive(Clone, Copy, PartialEq)]
pub enum Successor {
    Renamed(&'static str),
    /// The member of this name inside it moved up a level.
    Unwrapped(&'static str),
    Removed,
}

impl Layout {
    pub fn fields(&self) -> impl Iterator<Item = &'static Field> + use<> {
        self.groups.iter().copied().flatten()
    }

    pub fn successor(&self, key: &str) -> Option<Successor> {
        let letters = || key.bytes().filter(|byte| !b"_-".contains(byte)).map(|byte| byte.to_ascii_lowercase());
        let respelt = |field: &&Field| letters().eq(field.key.bytes().map(|byte| byte.to_ascii_lowercase()));
        let former = self.former.iter().find(|(old, _)| *old == key).map(|(_, successor)| *successor);
        former.or_else(|| self.fields().find(respelt).map(|field| Successor::Renamed(field.key)))
    }
}

impl Field {
    const fn required(self) -> Self {
        Self { required: true, ..self }
    }

    const fn at_most(self, code_points: usize) -> Self {
        Self { longest: Some(code_points), ..self }
    }

    const fn form(self, form: Form) -> Self {
        Self { form, ..self }
    }
}

const fn field(key: &'static str, shape: Shape) -> Field {
    Field { key, shape, required: false, longest: None, form: Form::Any }
}

const fn text(key: &'static str) -> Field {
    field(key, Shape::Text)
}

/// The file as a whole.
pub const ROOT: Field = field("server.json", Shape::Object(&SERVER));

const SERVER: Layout = Layout {
    groups: &[&[
        text("$schema").required().form(Form::Uri),
        text("name").required().at_most(LONGEST_NAME),
        text("description").required().at_most(100),
        text("version").required().at_most(LONGEST_VERSION),
        text("title").at_most(100),
        text("websiteUrl").form(Form::Uri),
        field("repository", Shape::Object(&REPOSITORY)),
        field("icons", Shape::List(&Shape::Object(&ICON))),
        field("packages", Shape::List(&Shape::Object(&PACKAGE))),
        field("remotes", Shape::List(&Shape::Object(&TRANSPORT))),
        field("_meta", Shape::Object(&META)),
    ]],
    former: &[("version_detail", Successor::Unwrapped("version")), ("status", Successor::Removed)],
};

const META: Layout = Layout {
    groups: &[&[field(PUBLISHER_BLOCK, Shape::Free)]],
    former: &[("io.modelcontextprotocol.registry/official", Successor::Removed)],
};

const REPOSITORY: Layout =
    Layout { groups: &[&[text("url").form(Form::Uri), text("source"), text("id"), text("subfolder")]], former: &[] };

const ICON: Layout = Layout {
    groups: &[&[
        text("src").required().at_most(255).form(Form::Uri),
        text("mimeType").form(Form::StrictlyOneOf(&[
            "image/png",
            "image/jpeg",
            "image/jpg",
            "image/svg+xml",
            "image/webp",
        ])),
        field("sizes", Shape::List(&Shape::Text)),
        text("theme").form(Form::StrictlyOneOf(&["light", "dark"])),
    ]],
    former: &[],
};

const PACKAGE: Layout = Layout {
    groups: &[&[
        text("registryType").required(),
        text("identifier").required(),
        field("transport", Shape::Object(&TRANSPORT)).required(),
        text("version").at_most(LONGEST_VERSION),
        text("registryBaseUrl").form(Form::Uri),
        text("fileSha256").form(Form::Sha256),
        text("runtimeHint"),
        field("runtimeArguments", Shape::List(&Shape::Object(&ARGUMENT))),
        field("packageArguments", Shape::List(&Shape::Object(&ARGUMENT))),
        field("environmentVariables", Shape::List(&Shape::Object(&KEY_VALUE))),
    ]],
    former: &[("registry_name", Successor::Renamed("registryType")), ("name", Successor::Renamed("identifier"))],
};

const TRANSPORT: Layout = Layout {
    groups: &[&[text("type"), text("url"), field("headers", Shape::List(&Shape::Object(&KEY_VALUE))), VARIABLES]],
    former: &[("transport_type", Successor::Renamed("type"))],
};

const INPUT: &[Field] = &[
    text("description"),
    text("value"),
    text("default"),
    text("placeholder"),
    field("isRequired", Shape::Flag),
    field("isSecret", Shape::Flag),
    text("format").form(Form::OneOf(&["string", "number", "boolean", "filepath"])),
    field("choices", Shape::List(&Shape::Text)),
];

const VARIABLES: Field = field("variables", Shape::Map(&Shape::Object(&Layout { groups: &[INPUT], former: &[] })));

const KEY_VALUE: Layout = Layout { groups: &[INPUT, &[VARIABLES, text("name")]], former: &[] };

const ARGUMENT: Layout = Layout {
    groups: &[INPUT, &[VARIABLES, text("type"), text("name"), text("valueHint"), field("isRepeated", Shape::Flag)]],
    former: &[],
};
