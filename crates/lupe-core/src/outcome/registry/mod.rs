//! The registry's answer to `server.json`, and the corrected file.

mod answer;
pub mod correction;

pub use answer::{RegistryAnswer, failures};
