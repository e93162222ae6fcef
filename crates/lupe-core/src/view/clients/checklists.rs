//! The checklists of the directories.

use super::{ChecklistItem, Directory, ItemStatus, MOST_PLACES};
use crate::{
    Audit,
    catalog::Catalog,
    messages::{Message, Speaker},
    outcome::directories::{Criterion, DIRECTORIES, LONGEST_NAME},
};

pub(super) fn all(audit: &Audit, catalog: &Catalog, speaker: &Speaker) -> Vec<Directory> {
    let directories = DIRECTORIES.iter().map(|directory| Directory {
        id: directory.id.into(),
        name: speaker.rich(&Message::new(format!("directory-{}", directory.id))),
        checked: directory.checked.into(),
        evidence: speaker.rich(&Message::new(format!("directory-{}.evidence", directory.id))),
        items: directory.criteria.iter().map(|&criterion| item(audit, catalog, speaker, criterion)).collect(),
    });
    directories.collect()
}

fn item(audit: &Audit, catalog: &Catalog, speaker: &Speaker, criterion: Criterion) -> ChecklistItem {
    let shortfalls = criterion.shortfalls(audit, catalog);
    let status = match &shortfalls {
        None => ItemStatus::Unknown,
        Some(tools) if tools.is_empty() => ItemStatus::Met,
        Some(_) if criterion.is_exact() => ItemStatus::Unmet,
        Some(_) => ItemStatus::Review,
    };
    let tools = shortfalls.unwrap_or_default();
    let requirement = Message::new(format!("directory-criterion.{criterion:?}")).arg("limit", LONGEST_NAME);
    ChecklistItem {
        requirement: speaker.rich(&requirement),
        status,
        label: speaker.rich(&Message::new(format!("directory-status.{status:?}")).arg("count", tools.len())),
        tools: tools.len() as u32,
        places: tools.iter().take(MOST_PLACES).map(|tool| super::spot(audit, &tool.name_node().into())).collect(),
    }
}
