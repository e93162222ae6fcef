//! What a publisher sends to the MCP Registry, and what the registry makes of it.
//!
//! The rules in `checks/registry/` read a [`Submission`]. Each names the [`Stage`] that it fails, and the
//! registry's answer is the status of the earliest such stage.

pub mod address;
pub mod drift;
mod edit;
pub mod encoded;
mod entry;
pub mod facts;
pub mod gaps;
pub mod image;
pub mod layout;
pub mod login;
pub mod namespace;
pub mod package;
pub mod package_file;
mod placeholder;
pub mod proof;
#[cfg(test)]
mod publishers;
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

use std::{cell::OnceCell, rc::Rc};

pub use edit::{Patch, TextEdit, space_before};
pub use entry::{Entry, Value};
use login::UnusableLogin;
use package_file::PackageFile;
pub use stage::Stage;

use crate::{
    Input, Login,
    intake::File,
    json::{Document, Node},
};

pub struct Submission {
    pub manifest: Manifest,
    pub package_file: Option<Rc<PackageFile>>,
    pub readme: Option<Rc<str>>,
    /// The box, other than that of `server.json`, whose content could not be read.
    pub unread: Option<Input>,
    pub typed_login: Option<Result<Login, UnusableLogin>>,
    /// Each correction of a version asks for it, and it takes a search of the README.
    listable_version: OnceCell<Option<String>>,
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
        let files = self.manifest_file().into_iter().chain(self.package_file.as_ref().map(|package| &package.file));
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

    pub fn login(&self) -> Option<&Login> {
        self.typed_login.as_ref()?.as_ref().ok()
    }

    /// Whether `server.json` and the package file stood in each other's boxes.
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
