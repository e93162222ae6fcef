//! `server.json`, `package.json`, a README and a GitHub account, with a line `%%` between them.

#![no_main]

use lupe_core::{Input, Login, LoginMethod};
use lupe_wire::view::{Options, ask};
use lupe_fuzz::Page;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut page, mut rest) = (Page::default(), bytes);
    for input in [Input::Server, Input::Package, Input::Readme] {
        let end = rest.windows(4).position(|window| window == b"\n%%\n").unwrap_or(rest.len());
        if end > 0 || input == Input::Server {
            page.paste(input, &rest[..end]);
        }
        rest = rest.get(end + 4..).unwrap_or_default();
    }
    let login = Some(Login::new(LoginMethod::Github, String::from_utf8_lossy(rest)));
    page.ask(ask::Run(Options { login, ..Options::default() }, Default::default(), Vec::new()));
    let summary = page.ask(ask::Summary()).expect("there is an input");
    page.open_findings(&summary);
    page.ask(ask::Markdown(String::new()));
});
