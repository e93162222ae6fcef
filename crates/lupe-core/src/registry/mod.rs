//! What a publisher sends to the MCP Registry, and what the registry makes of it.
//!
//! The rules in `checks/registry/` read a [`Submission`]. Each names the [`Stage`] that it fails, and the
//! registry's answer is the status of the earliest such stage.

pub mod address;
mod edit;
pub mod encoded;
mod entry;
pub mod facts;
pub mod image;
pub mod layout;
pub mod namespace;
pub mod package;
mod read;
pub mod repository;
mod stage;
pub mod strict;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
pub mod transport;
pub mod versions;
pub mod walk;

use std::rc::Rc;

pub use edit::{Patch, TextEdit};
pub use entry::{Entry, Value};
pub use stage::Stage;

use crate::{
    Input, Login,
    intake::File,
    json::{Document, Node},
};

pub struct Submission {
    pub manifest: Manifest,
    pub package_file: Option<Rc<File>>,
    pub readme: Option<Rc<str>>,
    pub login: Option<Login>,
}

/// `server.json`
pub enum Manifest {
    Absent,
    /// Not even the forgiving reader made sense of it.
    Unreadable {
        bytes: usize,
    },
    Read(File),
}

impl Submission {
    pub fn document(&self, input: Input) -> Option<&Document> {
        let files = self.manifest_file().into_iter().chain(self.package_file.as_deref());
        files.map(|file| &file.document).find(|document| document.input() == input)
    }

    pub fn manifest_file(&self) -> Option<&File> {
        match &self.manifest {
            Manifest::Read(file) => Some(file),
            _ => None,
        }
    }

    /// The top of `server.json`.
    pub fn root(&self) -> Option<Node<'_>> {
        self.manifest_file().map(root_of)
    }

    /// The top of `package.json`.
    pub fn package_json(&self) -> Option<Node<'_>> {
        self.package_file.as_deref().map(root_of)
    }

    /// Whether `server.json` and `package.json` stood in each other's boxes.
    pub fn is_swapped(&self) -> bool {
        self.root().is_some_and(|root| root.document().input() == Input::Package)
    }

    /// A top-level string of `server.json`.
    pub fn text(&self, key: &str) -> Option<Value<'_>> {
        Entry(self.root()?).text(key)
    }

    /// The objects of a top-level array of `server.json`.
    pub fn entries(&self, key: &'static str) -> impl Iterator<Item = Entry<'_>> {
        self.root().into_iter().flat_map(move |root| Entry(root).entries(key))
    }
}

fn root_of(file: &File) -> Node<'_> {
    file.document.node(file.root)
}
