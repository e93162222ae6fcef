//! What the user has chosen in the how-to. It outlives the views, and is never stored: a command can hold a secret.

use leptos::prelude::*;

use super::{
    shell::{self, Route, Shell},
    target,
};

#[derive(Clone, PartialEq)]
pub struct Form {
    pub route: Route,
    pub shell: Shell,
    /// A command or a URL.
    pub server: String,
    /// The path of a client's configuration.
    pub path: String,
}

pub fn form() -> RwSignal<Form> {
    thread_local!(static FORM: ArcRwSignal<Form> = ArcRwSignal::new(Form::for_this_system()));
    FORM.with(|form| form.clone().into())
}

impl Form {
    fn for_this_system() -> Self {
        let is_windows = window().navigator().user_agent().is_ok_and(|agent| agent.contains("Windows"));
        let shell = if is_windows { Shell::PowerShell } else { Shell::Posix };
        Self { route: Route::default(), shell, server: String::new(), path: String::new() }
    }

    /// Also takes the route that fits, unless the chosen one serves for any server.
    pub fn name_server(&mut self, typed: String) {
        let text = typed.trim();
        let may_become_url = ["https://", "http://", "localhost"].iter().any(|start| start.starts_with(text));
        self.route = match (self.route, target::url(text)) {
            (Route::Inspector, _) => Route::Inspector,
            (_, Some(url)) if target::is_sse(&url) => Route::Sse,
            // An event stream need not be at `/sse`.
            (Route::Sse, Some(_)) if !target::is_sse(self.server.trim()) => Route::Sse,
            (_, Some(_)) => Route::Http,
            (route, None) if may_become_url => route,
            (_, None) => Route::Stdio,
        };
        self.server = typed;
    }

    pub fn command(&self) -> String {
        let typed = if self.route == Route::Configuration { &self.path } else { &self.server };
        shell::command(self.shell, self.route, typed.trim())
    }
}
