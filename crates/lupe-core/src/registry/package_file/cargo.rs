//! `Cargo.toml`

use super::{Ecosystem, Obstacle, Readme, Release, Setting};
use crate::json::Node;

pub fn release(root: Node<'_>) -> Option<Release<'_>> {
    let package = root.get("package").filter(|table| table.is_object())?;
    let inherited = |key| root.get("workspace")?.get("package")?.get(key);
    let setting = |key| match Setting::of(package, key) {
        Setting::Written(node) if node.get("workspace").is_some() => {
            inherited(key).map_or(Setting::Elsewhere, Setting::Written)
        }
        setting => setting,
    };
    let readme = match setting("readme") {
        Setting::Written(node) if node.as_bool() == Some(false) => Readme::Absent(node.into()),
        Setting::Written(node) => Readme::Files(vec![node.as_str().unwrap_or("README.md")]),
        // Without the key, Cargo takes whichever README lies beside the manifest.
        Setting::Missing(_) | Setting::Elsewhere => Readme::Unknown,
    };
    let mut release = Release::new(Ecosystem::Cargo, Setting::of(package, "name"), setting("version"), readme);
    if let Setting::Written(publish) = setting("publish")
        && publish.as_bool() != Some(true)
        && !publish.items().any(|registry| registry.as_str() == Some("crates-io"))
    {
        release.obstacles.push((publish.into(), Obstacle::Private));
    }
    Some(release)
}
