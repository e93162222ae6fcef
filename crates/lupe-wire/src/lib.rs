//! What Lupe's page and its engine share: the questions and answers between them, and the rendering of text.
//!
//! Only what `lupe-core` re-exports is public API.

#![forbid(unsafe_code)]

mod area;
mod category;
mod effect;
mod input;
mod severity;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod view;

pub use area::Area;
pub use category::Category;
pub use effect::Effect;
pub use input::{Input, Login, LoginMethod};
pub use severity::Severity;
pub use text::Language;
