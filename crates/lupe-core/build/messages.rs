//! Joins each language's Fluent files, so that a new file needs no entry in a list.

use std::{fs, io, path::Path};

pub fn join(out: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed=messages");
    for language in fs::read_dir("messages")? {
        let language = language?;
        let mut files = fs::read_dir(language.path())?.map(|file| Ok(file?.path())).collect::<io::Result<Vec<_>>>()?;
        files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
        files.sort();
        let texts = files.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
        fs::write(out.join(language.file_name()).with_extension("ftl"), texts.join("\n"))?;
    }
    Ok(())
}
