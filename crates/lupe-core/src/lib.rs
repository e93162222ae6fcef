#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod approval;
mod audit;
mod catalog;
mod checks;
mod clients;
mod compare;
mod cost;
mod effects;
mod export;
mod finding;
mod fix;
mod intake;
mod json;
mod messages;
mod outcome;
mod poison;
mod refusal;
mod registry;
pub mod report;
mod request;
#[doc(hidden)]
#[allow(missing_docs, reason = "only Lupe's own worker uses it")]
pub mod session;
mod sort;
mod subject;
mod tokens;
mod view;
mod words;

pub use audit::{Audit, audit};
pub use checks::Sdk;
pub use effects::Effect;
pub use finding::{Category, Severity};
pub use messages::Language;
pub use report::{Report, rules};
pub use request::{Input, Login, LoginMethod, Request};
