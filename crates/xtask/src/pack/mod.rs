//! Turns what Trunk has staged into the site and the single file.

mod document;
mod notices;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use document::{Asset, Document};
use sha2::{Digest, Sha256};

use crate::shell::{Run, Shell};

pub const SINGLE_FILE: &str = "lupe.html";
pub const NOTICES_FILE: &str = "notices.txt";
pub const ENGINE: &str = "engine";

pub fn pack(shell: &Shell) -> Result<()> {
    let stage = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").context("`pack` is Trunk's hook; run `dist`")?);
    let take = |name: &str| take(&stage.join(name));
    let script = |glue: &str, loader: &str| -> Result<String> {
        let loader = shell.command(&format!("esbuild web/loader/{loader} --bundle --target=es2022")).read()?;
        Ok(String::from_utf8(take(glue)?)? + &loader)
    };

    let document = Document {
        template: String::from_utf8(take("index.html")?)?,
        styles: styles(&stage.join("styles"))?,
        script: script("lupe-web.js", "page.ts")?,
    };
    let worker = script("lupe-worker.js", "worker.ts")?.into_bytes();
    let (page, engine) = (take("lupe-web_bg.wasm")?, take("lupe-worker_bg.wasm")?);
    let notices = notices::generate(shell)?.into_bytes();

    let in_site = [
        Asset { name: "page", bytes: &page, file: Some(wasm_file("page", &page)) },
        Asset { name: ENGINE, bytes: &engine, file: Some(wasm_file(ENGINE, &engine)) },
        Asset { name: "worker", bytes: &worker, file: None },
        Asset { name: "notices", bytes: &notices, file: Some(NOTICES_FILE.into()) },
    ];
    fs::write(stage.join("index.html"), document.render(&in_site)?)?;
    for asset in &in_site {
        if let Some(file) = &asset.file {
            fs::write(stage.join(file), asset.bytes)?;
        }
    }
    let embedded = in_site.map(|asset| Asset { file: None, ..asset });
    Ok(fs::write(stage.join(SINGLE_FILE), document.render(&embedded)?)?)
}

fn take(file: &Path) -> Result<Vec<u8>> {
    let bytes = fs::read(file).with_context(|| format!("Trunk left no {}", file.display()))?;
    fs::remove_file(file)?;
    Ok(bytes)
}

/// The stylesheets of a folder as one, in the order of their names.
fn styles(folder: &Path) -> Result<String> {
    let mut files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "css"));
    files.sort();
    let sheets = files.iter().map(fs::read_to_string).collect::<Result<String, _>>()?;
    fs::remove_dir_all(folder)?;
    Ok(sheets)
}

/// Named after its content, so that no cache can pair a new page with an old binary.
fn wasm_file(name: &str, bytes: &[u8]) -> String {
    let digest: String = Sha256::digest(bytes)[..6].iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{name}-{digest}.wasm")
}
