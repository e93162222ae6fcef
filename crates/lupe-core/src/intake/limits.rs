//! What an input may have. Past these it is refused.

pub const MOST_MEGABYTES: usize = 50;
pub const MOST_BYTES: usize = MOST_MEGABYTES << 20;
pub const MOST_TOOLS: usize = 50_000;
pub const MOST_LEVELS: usize = 128;
/// Real catalogs have under a third of this in 50 MB. Denser JSON would not fit into the memory of a browser tab.
pub const MOST_VALUES: usize = 8_000_000;
