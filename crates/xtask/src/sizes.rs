//! Holds the site to its download budgets.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::pack::{ENGINE, NOTICES_FILE, SINGLE_FILE};

const BEFORE_A_PASTE: usize = 450_000;
const WHOLE_SITE: usize = 2_600_000;

pub fn check(dist: &Path) -> Result<()> {
    let mut files = Vec::new();
    for entry in fs::read_dir(dist)? {
        let entry = entry?;
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        gzip.write_all(&fs::read(entry.path())?)?;
        files.push((entry.file_name().to_string_lossy().into_owned(), gzip.finish()?.len()));
    }
    judge(&files)
}

fn judge(files: &[(String, usize)]) -> Result<()> {
    let site = || files.iter().filter(|(name, _)| name != SINGLE_FILE && name != NOTICES_FILE);
    let whole: usize = site().map(|(_, size)| size).sum();
    let first: usize = site().filter(|(name, _)| !name.starts_with(ENGINE)).map(|(_, size)| size).sum();
    println!("Download before the page takes a paste: {} KB gzip (at most {})", first / 1000, BEFORE_A_PASTE / 1000);
    println!("The whole site: {} KB gzip (at most {})", whole / 1000, WHOLE_SITE / 1000);
    ensure!(first <= BEFORE_A_PASTE, "the page is {} bytes over its budget", first - BEFORE_A_PASTE);
    ensure!(whole <= WHOLE_SITE, "the site is {} bytes over its budget", whole - WHOLE_SITE);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(page: usize, engine: usize) -> Result<(), String> {
        let files = [("index.html", 1), ("page-1.wasm", page), ("engine-1.wasm", engine), (SINGLE_FILE, WHOLE_SITE)];
        judge(&files.map(|(name, size)| (name.to_owned(), size))).map_err(|error| error.to_string())
    }

    #[test]
    fn passes_at_the_budgets_and_fails_one_byte_above() {
        assert_eq!(verdict(449_999, 2_150_000), Ok(()));
        assert_eq!(verdict(450_000, 0), Err("the page is 1 bytes over its budget".into()));
        assert_eq!(verdict(449_999, 2_150_001), Err("the site is 1 bytes over its budget".into()));
    }
}
