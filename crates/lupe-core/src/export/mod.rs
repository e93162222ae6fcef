//! The exports, a module each.

mod fixed;
mod json;
mod markdown;
mod record;
mod settings;
#[cfg(test)]
mod tests;
