//! What the specification and each client make of a catalog.
//!
//! One [`Survey`] goes over the catalog and notes each [`Cause`] with the [`Trigger`]s that it sets off. It knows no
//! client: the tables in `table/` say which triggers each one minds, from what size on, and with what effect.

mod cause;
mod choice;
mod hits;
mod limit;
mod protocol;
mod remedy;
mod renaming;
#[cfg(test)]
pub mod samples;
mod seen;
mod survey;
mod table;
mod trigger;
mod validity;
mod wording;

pub use cause::{Cause, HeaderFault, IconFault, PrefixFault};
pub use choice::Choice;
pub use hits::Hit;
pub use limit::{Confidence, Weight};
pub use protocol::Protocol;
pub use seen::{Seen, for_each_reported};
pub use survey::Survey;
pub use table::{CLIENTS, Client, ClientGroup, claude_code};
pub use trigger::Trigger;
pub use validity::Expect;
