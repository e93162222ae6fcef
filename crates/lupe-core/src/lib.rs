//! Audits MCP tool catalogs and registry manifests, offline.
//!
//! Put what you have into a [`Request`], pass it to [`audit`], and ask the [`Audit`] for a [`Report`] or an export.
//!
//! ```
//! use lupe_core::{Language, Request, audit};
//!
//! let mut request = Request::default();
//! request.tools = Some(br#"[{"name": "delete_user", "inputSchema": {"type": "object"}}]"#.to_vec());
//!
//! let report = audit(&request).report(Language::English);
//! assert_eq!(report.catalog.unwrap().tools[0].name, "delete_user");
//! for finding in &report.findings {
//!     println!("{}:{} {}", finding.line, finding.column, finding.message);
//! }
//! ```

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
