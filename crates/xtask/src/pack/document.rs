//! Fills index.html with styles, code and assets, under a policy that allows exactly those.

use anyhow::{Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use sha2::{Digest, Sha256};

/// Something that web/loader/assets.ts reads.
pub struct Asset<'a> {
    pub name: &'static str,
    pub bytes: &'a [u8],
    /// The file beside the page that holds the bytes; without one, the document does.
    pub file: Option<String>,
}

impl Asset<'_> {
    fn data_block(&self) -> String {
        let start = format!(r#"<script type="application/octet-stream" id="asset-{}""#, self.name);
        match &self.file {
            Some(file) => format!("{start} data-file=\"{file}\" data-bytes=\"{}\"></script>\n", self.bytes.len()),
            None => format!("{start}>{}</script>\n", BASE64.encode(self.bytes)),
        }
    }
}

pub struct Document {
    pub template: String,
    pub styles: String,
    pub script: String,
}

impl Document {
    pub fn render(&self, assets: &[Asset]) -> Result<String> {
        let (style, style_hash) = inline("style", &self.styles)?;
        let (script, script_hash) = inline("script", &self.script)?;
        let connect = if assets.iter().any(|asset| asset.file.is_some()) { "'self'" } else { "'none'" };
        let policy = format!(
            "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; \
             script-src {script_hash} 'wasm-unsafe-eval'; style-src {style_hash}; img-src data:; worker-src blob:; \
             connect-src {connect}; form-action 'none'; base-uri 'none'\">"
        );
        let code = assets.iter().map(Asset::data_block).collect::<String>() + &script;

        let mut html = self.template.clone();
        for (slot, content) in [("policy", policy), ("styles", style), ("code", code)] {
            let marker = format!("<!-- pack:{slot} -->");
            ensure!(html.contains(&marker), "index.html lacks {marker}");
            html = html.replacen(&marker, &content, 1);
        }
        Ok(html)
    }
}

/// An inline element, and the policy's source expression for it.
fn inline(tag: &str, content: &str) -> Result<(String, String)> {
    // Browsers hash the text after they have normalised its line ends.
    let content = content.replace("\r\n", "\n");
    for ending in [&format!("</{tag}"), "<!--"] {
        ensure!(!content.to_ascii_lowercase().contains(ending), "an inline {tag} cannot hold `{ending}`");
    }
    let hash = BASE64.encode(Sha256::digest(&content));
    Ok((format!("<{tag}>{content}</{tag}>"), format!("'sha256-{hash}'")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hashes_what_the_browser_will_see() {
        assert_eq!(inline("style", "").unwrap().1, "'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='");
        assert_eq!(inline("style", "a\r\nb").unwrap(), inline("style", "a\nb").unwrap());
    }

    #[test]
    fn refuses_code_that_would_end_its_element() {
        assert!(inline("script", "let a = '</SCRIPT>';").is_err());
    }

    #[test]
    fn refuses_a_template_with_no_place_for_the_policy() {
        let template = "<!-- pack:styles --><!-- pack:code -->".into();
        let document = Document { template, styles: String::new(), script: String::new() };
        assert_eq!(document.render(&[]).unwrap_err().to_string(), "index.html lacks <!-- pack:policy -->");
    }
}
