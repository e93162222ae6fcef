#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[allow(missing_docs, reason = "what `view` re-exports is not public API")]
mod approval;
mod audit;
mod catalog;
mod checks;
mod clients;
mod compare;
mod cost;
mod export;
mod fix;
mod intake;
#[allow(missing_docs, reason = "what `view` re-exports is not public API")]
mod json;
#[allow(missing_docs, reason = "what `view` re-exports is not public API")]
mod messages;
mod poison;
mod refusal;
mod registry;
pub mod report;
mod request;
mod score;
mod subject;
mod tokens;
#[allow(missing_docs, reason = "what `view` re-exports is not public API")]
mod triage;
#[doc(hidden)]
pub mod view;
mod words;

pub use audit::{Audit, audit};
pub use checks::Severity;
pub use messages::Language;
pub use report::Report;
pub use request::{Input, Login, LoginMethod, Request};
