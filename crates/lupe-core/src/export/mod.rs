//! The exports, a module each.

mod fixed;
mod json;
mod markdown;
#[cfg(test)]
mod tests;
