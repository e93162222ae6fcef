//! Turns what Trunk has staged into the site and the single file.

mod document;
mod notices;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use document::{Asset, Document};
use liblzma::stream::{Check, Filters, LzmaOptions, Stream};
use liblzma::write::XzEncoder;
use sha2::{Digest, Sha256};

use crate::shell::{Run, Shell};
use crate::tools;

pub const SINGLE_FILE: &str = "lupe.html";
pub const NOTICES_FILE: &str = "notices.txt";
pub const ENGINE: &str = "engine";

pub fn pack(shell: &mut Shell) -> Result<()> {
    let stage = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").context("`pack` is Trunk's hook; run `dist`")?);
    // Under a plain `trunk build`, nothing has installed esbuild or the loader's packages yet.
    tools::npm_packages(shell)?;
    let take = |name: &str| take(&stage.join(name));
    let minified = |name: &str| -> Result<String> {
        let code = shell.command("esbuild --minify").arg(stage.join(name)).read()?;
        take(name).and(Ok(code))
    };
    let script = |glue: &str, loader: &str| -> Result<String> {
        let loader = shell.command(&format!("esbuild web/loader/{loader} --bundle --minify --target=es2022")).read()?;
        Ok(minified(glue)? + &loader)
    };
    fs::write(stage.join("styles.css"), styles(&stage.join("styles"))?)?;

    let document = Document {
        template: String::from_utf8(take("index.html")?)?,
        styles: minified("styles.css")?,
        script: script("lupe-web.js", "page.ts")?,
    };
    let worker = script("lupe-worker.js", "worker.ts")?.into_bytes();
    let effort = if env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release") { 9 } else { 0 };
    let (page, engine) = (xz(&take("lupe-web_bg.wasm")?, effort)?, xz(&take("lupe-worker_bg.wasm")?, effort)?);
    let notices = notices::generate(shell)?.into_bytes();

    let in_site = [
        Asset { name: "page", bytes: &page, file: Some(file_name("page", &page, "wasm.xz")) },
        Asset { name: ENGINE, bytes: &engine, file: Some(file_name(ENGINE, &engine, "wasm.xz")) },
        Asset { name: "worker", bytes: &worker, file: Some(file_name(ENGINE, &worker, "js")) },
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

/// A quarter smaller than a host's gzip, which the download budgets need. web/loader/unpack.ts undoes it.
fn xz(wasm: &[u8], effort: u32) -> Result<Vec<u8>> {
    let mut options = LzmaOptions::new_preset(effort)?;
    // WebAssembly is not aligned, and the decoder allocates the whole dictionary.
    options.position_bits(0).dict_size(4 << 20);
    let stream = Stream::new_stream_encoder(Filters::new().lzma2(&options), Check::Crc32)?;
    let mut encoder = XzEncoder::new_stream(Vec::new(), stream);
    encoder.write_all(wasm)?;
    Ok(encoder.finish()?)
}

/// Named after its content, so that no cache can pair a new page with an old binary.
fn file_name(name: &str, bytes: &[u8], extension: &str) -> String {
    let digest: String = Sha256::digest(bytes)[..6].iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{name}-{digest}.{extension}")
}
