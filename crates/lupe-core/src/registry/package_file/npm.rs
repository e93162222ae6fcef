//! `package.json`

use super::{Ecosystem, Obstacle, Readme, Release, Setting, root_of};
use crate::intake::{File, Repair};

pub fn release(file: &File) -> Release<'_> {
    let root = root_of(file);
    let [name, version] = ["name", "version"].map(|key| Setting::of(root, key));
    let mut release = Release::new(Ecosystem::Npm, name, version, Readme::Unknown);
    let private = root.get("private").filter(|private| private.as_bool() == Some(true));
    release.obstacles.extend(private.map(|private| (private.into(), Obstacle::Private)));
    let is_fatal = |repair: &Repair| !matches!(repair, Repair::ByteOrderMark | Repair::Encoding | Repair::Surroundings);
    let fatal = file.repairs.iter().find(|(repair, _)| is_fatal(repair));
    release.obstacles.extend(fatal.map(|&(_, offset)| (root.into(), Obstacle::Syntax(offset))));
    release
}
