//! Builds the answers that the page draws. Their types are in `lupe_wire::view`.

pub mod approval;
mod card;
pub mod changes;
pub mod clients;
pub mod cost;
pub mod findings;
pub mod fixes;
pub mod formatted;
pub mod help;
mod jump;
#[cfg(test)]
mod manual;
pub mod overview;
pub mod registry;
pub mod score;
pub mod source;
pub mod summary;
pub mod tools;

use lupe_wire::view::{Acceptance, Jump, LineColumn, Window};

use crate::messages::{Arg, Message, Rich, Speaker, Style};
