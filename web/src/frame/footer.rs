//! The links at the foot of the page.

use leptos::prelude::*;

use crate::{host, language::t};

#[component]
pub fn Footer() -> impl IntoView {
    let download = || view! { <a href="lupe.html" download>{t("footer.download")}</a> };
    view! {
        <footer class="colophon">
            {(!host::is_single_file()).then(download)}
            <a href=host::notices_url() target="_blank" rel="noreferrer">{t("footer.licences")}</a>
        </footer>
    }
}
