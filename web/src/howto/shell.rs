//! Puts together the commands that print a server's answers. Their parts are in `scripts/`.

use super::target;

/// The version that these commands were checked with. It needs Node 22.19.
const INSPECTOR: &str = "npx -y @modelcontextprotocol/inspector@2.12.0 --cli";
/// Ends the script that is given to Node. No line of it starts like this.
const END: &str = "LUPE_END";

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Shell {
    Posix,
    PowerShell,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Route {
    #[default]
    Stdio,
    Http,
    Sse,
    Inspector,
    /// Every server of a client's configuration file.
    Configuration,
}

macro_rules! scripts {
    ($($name:literal),+) => { concat!($(include_str!(concat!("scripts/", $name))),+) };
}

/// `typed` is the server's command or URL, or the path of the configuration.
pub fn command(shell: Shell, route: Route, typed: &str) -> String {
    let url = |example: &str| shell.quote(&target::url(typed).unwrap_or_else(|| example.to_owned()));
    let (name, value) = match route {
        Route::Stdio => (["SERVER", "$Server"], shell.quote(&shell.command_line(typed))),
        Route::Http => (["URL", "$Url"], url("https://example.com/mcp")),
        Route::Sse => (["URL", "$Url"], url("https://example.com/sse")),
        Route::Inspector => return inspector(shell, typed),
        Route::Configuration => return configuration(shell, typed),
    };
    let body = without_comments(match (shell, route) {
        (Shell::Posix, Route::Http) => scripts!("http.sh", "lists.sh"),
        (Shell::Posix, Route::Sse) => scripts!("sse.sh", "stream.sh", "lists.sh"),
        (Shell::Posix, _) => scripts!("stdio.sh", "stream.sh", "lists.sh"),
        (Shell::PowerShell, Route::Http) => scripts!("client.ps1", "http.ps1", "lists.ps1"),
        (Shell::PowerShell, Route::Sse) => scripts!("client.ps1", "stream.ps1", "sse.ps1", "lists.ps1"),
        (Shell::PowerShell, _) => scripts!("stream.ps1", "stdio.ps1", "lists.ps1"),
    });
    // A block of its own leaves the user's shell as it was.
    match shell {
        Shell::Posix => format!("( {}={value}\n{body})", name[0]),
        Shell::PowerShell => format!("& {{ {} = {value}\n$ErrorActionPreference = 'Stop'\n{body}}}", name[1]),
    }
}

/// An interactive zsh takes a comment for a command.
fn without_comments(script: &str) -> String {
    script.split_inclusive('\n').filter(|line| !line.trim_start().starts_with('#')).collect()
}

fn inspector(shell: Shell, typed: &str) -> String {
    let server = match target::url(typed) {
        Some(url) => format!("{} --transport {}", shell.quote(&url), if target::is_sse(&url) { "sse" } else { "http" }),
        None => {
            let line = shell.command_line(typed);
            let needs_shell = line.contains(['&', ';', '|', '#', '<', '>'])
                || line.split(' ').next().is_some_and(|word| word.contains('='));
            let line = match shell {
                Shell::Posix if needs_shell => format!("sh -c {}", shell.quote(&line)),
                _ => line,
            };
            // Without `--`, the Inspector would take the server's flags for its own. PowerShell would swallow a bare one.
            let separator = if shell == Shell::Posix { " --" } else { " '--'" };
            format!("{line}{}", if line.contains(" -") { separator } else { "" })
        }
    };
    format!("{INSPECTOR} {server} --method tools/list")
}

fn configuration(shell: Shell, path: &str) -> String {
    let is_type = |line: &&str| line.trim_start().starts_with("/** @") || line.trim().is_empty();
    let script: String = scripts!("servers.mjs").split_inclusive('\n').filter(|line| !is_type(line)).collect();
    let path = shell.quote(if path.is_empty() { ".mcp.json" } else { path.trim_matches(['"', '\'']) });
    match shell {
        Shell::Posix => format!("node --input-type=module - {path} <<'{END}'\n{script}{END}"),
        Shell::PowerShell => format!("$Config = {path}\n@'\n{script}'@ | node --input-type=module - $Config"),
    }
}

impl Shell {
    /// A command is typed as in a shell, and kept so. Only one that no shell could read is quoted, word by word.
    fn command_line(self, typed: &str) -> String {
        match self {
            _ if typed.is_empty() || target::url(typed).is_some() => "node server.js".to_owned(),
            Self::Posix if shlex::split(typed).is_none() => {
                typed.split_whitespace().map(|word| self.quote(word)).collect::<Vec<_>>().join(" ")
            }
            _ => typed.to_owned(),
        }
    }

    /// One word that stands for itself. A terminal would act on a control character before the shell sees it.
    fn quote(self, word: &str) -> String {
        let mut quoted = String::from("'");
        for character in word.chars().filter(|character| !character.is_control()) {
            match (self, character) {
                (Self::Posix, '\'') => quoted.push_str(r"'\''"),
                // PowerShell ends a string at a curly quote too.
                (Self::PowerShell, '\'' | '‘' | '’' | '‚' | '‛') => quoted.extend([character; 2]),
                _ => quoted.push(character),
            }
        }
        quoted + "'"
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_line(route: Route, typed: &str) -> Vec<String> {
        shlex::split(command(Shell::Posix, route, typed).lines().next().unwrap()).unwrap()
    }

    #[test]
    fn what_was_typed_stays_one_word() {
        let url = "https://example.com/mcp?a=1&b=$(id) 'x'";
        assert_eq!(first_line(Route::Inspector, url)[4], url);
        assert_eq!(first_line(Route::Http, url), ["(", &format!("URL={url}")]);
        assert_eq!(first_line(Route::Configuration, "my $(id)'s.json")[3], "my $(id)'s.json");
        assert_eq!(Shell::PowerShell.quote("a'b’$c\u{1b}"), "'a''b’’$c'");
    }

    #[test]
    fn a_lone_apostrophe_is_quoted_and_proper_quoting_is_kept() {
        assert_eq!(shlex::split(&Shell::Posix.command_line("node o'brien.js")).unwrap(), ["node", "o'brien.js"]);
        assert_eq!(Shell::Posix.command_line(r#"node "my server.js" ~/data"#), r#"node "my server.js" ~/data"#);
    }

    #[test]
    fn the_inspector_gets_a_compound_command_whole() {
        assert_eq!(
            first_line(Route::Inspector, "cd srv && node s.js")[4..8],
            ["sh", "-c", "cd srv && node s.js", "--"]
        );
    }
}
