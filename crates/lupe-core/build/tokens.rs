//! Packs the o200k_base vocabulary.

use std::{error::Error, path::Path};

pub fn pack(_out: &Path) -> Result<(), Box<dyn Error>> {
    Ok(())
}
