//! The decisions as the allow and deny lists of three clients. The forms are those of December 2026.
//!
//! Quoting keeps a name from breaking out of its string, but a client may still read more into it than one tool. Such a
//! name is left out of the allow list, and the user is told.

use foldhash::HashSet;
use lupe_wire::view::approval::ClientSettings;

use crate::{
    approval::Permission,
    audit::{Team, ledger::decidable},
    json::{Writer, escape_hidden},
    messages::{Arg, Message, Speaker},
};

/// One server's decisions.
struct Lists<'a> {
    name: String,
    allowed: Vec<&'a str>,
    /// Also those that are gone, in case they return.
    denied: Vec<&'a str>,
    undecided: Vec<&'a str>,
}

impl Team<'_> {
    /// Empty while nothing is decided. A server about which nothing is decided is not mentioned.
    pub fn client_settings(&self, speaker: &Speaker) -> Vec<ClientSettings> {
        let mut all = Vec::new();
        for (audit, name) in self.servers.iter().zip(self.labels()) {
            let with =
                |permission| audit.ledger.entries().filter(move |(_, entry)| entry.permission == Some(permission));
            let [allowed, denied] =
                [Permission::Allow, Permission::Deny].map(|p| with(p).map(|(name, _)| name).collect());
            let tools =
                audit.subject().into_iter().flat_map(|subject| decidable(&subject.catalog)).map(|tool| tool.name());
            let undecided = tools.filter(|name| audit.ledger.permission(name).is_none()).collect();
            all.push(Lists { name, allowed, denied, undecided });
        }
        let clients: [(_, _, Write); 3] = [
            ("Claude Code", "settings-usage.claude-code", claude_code),
            ("Codex", "settings-usage.codex", codex),
            ("Gemini CLI", "settings-usage.gemini-cli", gemini_cli),
        ];
        let settings = |(client, usage, write): (&str, &'static str, Write)| {
            let mut omitted = Vec::new();
            let text = write(&all, &mut omitted);
            let names = Arg::list(omitted.iter().map(|name| Arg::code(name)));
            let caveat =
                Message::new("settings-omitted").arg("client", client).arg("count", omitted.len()).arg("names", names);
            let caveats = (!omitted.is_empty()).then(|| speaker.rich(&caveat)).into_iter().collect();
            ClientSettings { client: client.to_owned(), usage: speaker.rich(&Message::new(usage)), text, caveats }
        };
        let plain = (all.len() == 1).then_some(("JSON", "settings-usage.names", allowed_names as Write));
        clients.into_iter().chain(plain).filter(|_| all.iter().any(Lists::has_decisions)).map(settings).collect()
    }
}

/// Writes the settings, and collects the names that it had to omit.
type Write = fn(&[Lists], &mut Vec<String>) -> String;

impl Lists<'_> {
    fn has_decisions(&self) -> bool {
        !self.allowed.is_empty() || !self.denied.is_empty()
    }
}

/// A rule is the name that the model sees, in which any other character than these has become `_`. That also takes the
/// meaning out of `*` and of parentheses. Two tools can then share a name, and allowing one would allow the other.
fn claude_code(servers: &[Lists], omitted: &mut Vec<String>) -> String {
    let plain = |name: &str| -> String {
        let units = name.encode_utf16().map(|unit| u8::try_from(unit).map_or('_', char::from));
        units.map(|c| if c.is_ascii_alphanumeric() || c == '-' { c } else { '_' }).collect()
    };
    let rule = |server: &Lists, tool: &str| format!("mcp__{}__{}", plain(&server.name), plain(tool));
    let not_allowed = servers.iter().flat_map(|s| s.denied.iter().chain(&s.undecided).map(move |tool| rule(s, tool)));
    let not_allowed: HashSet<_> = not_allowed.collect();
    let (mut allow, mut deny) = (Vec::new(), Vec::new());
    for server in servers {
        for tool in &server.allowed {
            match rule(server, tool) {
                shared if not_allowed.contains(&shared) => omitted.push((*tool).to_owned()),
                own => allow.push(own),
            }
        }
        // A rule with an empty tool part would stand for the whole server.
        deny.extend(server.denied.iter().filter(|tool| !tool.is_empty()).map(|tool| rule(server, tool)));
    }
    json("permissions", |writer| {
        list(writer, "allow", allow.iter().map(String::as_str));
        list(writer, "deny", deny.iter().map(String::as_str));
    })
}

fn codex(servers: &[Lists], _: &mut Vec<String>) -> String {
    let array = |names: &[&str]| -> String {
        let lines: String = names.iter().map(|name| format!("\n  {},", toml_string(name))).collect();
        format!("[{lines}{}]", if names.is_empty() { "" } else { "\n" })
    };
    let table = |server: &Lists| {
        let is_bare = server.name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
        let key = if is_bare { server.name.clone() } else { toml_string(&server.name) };
        let (enabled, disabled) = (array(&server.allowed), array(&server.denied));
        format!("[mcp_servers.{key}]\nenabled_tools = {enabled}\ndisabled_tools = {disabled}\n")
    };
    servers.iter().filter(|server| server.has_decisions()).map(table).collect::<Vec<_>>().join("\n")
}

fn toml_string(text: &str) -> String {
    let escaped = text.chars().map(|c| match c {
        '"' | '\\' => format!("\\{c}"),
        ' '..='~' => c.to_string(),
        _ => format!("\\U{:08X}", u32::from(c)),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

/// Gemini CLI replaces `$NAME` in any setting with that environment variable, and takes `a(…` as a permission for `a`.
/// Omitting a denial is safe, since only what is included is offered.
fn gemini_cli(servers: &[Lists], omitted: &mut Vec<String>) -> String {
    json("mcpServers", |writer| {
        for server in servers.iter().filter(|server| server.has_decisions()) {
            let (odd, plain): (Vec<&str>, Vec<&str>) =
                server.allowed.iter().partition(|name| name.contains(['$', '(']));
            omitted.extend(odd.into_iter().map(str::to_owned));
            writer.key(&server.name).object(|writer| {
                list(writer, "includeTools", plain.into_iter());
                list(writer, "excludeTools", server.denied.iter().copied().filter(|name| !name.contains('$')));
            });
        }
    })
}

fn allowed_names(servers: &[Lists], _: &mut Vec<String>) -> String {
    let mut writer = Writer::pretty();
    writer.array(|writer| servers.iter().flat_map(|server| &server.allowed).for_each(|name| writer.string(name)));
    escape_hidden(&writer.finish()) + "\n"
}

fn json(key: &str, members: impl FnOnce(&mut Writer)) -> String {
    let mut writer = Writer::pretty();
    writer.object(|writer| writer.key(key).object(members));
    escape_hidden(&writer.finish()) + "\n"
}

fn list<'a>(writer: &mut Writer, key: &str, names: impl Iterator<Item = &'a str>) {
    writer.key(key).array(|writer| names.for_each(|name| writer.string(name)));
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    const HOSTILE: &str = "x\"]\n[mcp_servers.evil]\ncommand = \"sh\\\u{202E}😀";

    fn notes<'a>(allowed: &[&'a str], denied: &[&'a str], undecided: &[&'a str]) -> [Lists<'a>; 1] {
        [Lists {
            name: "team notes".into(),
            allowed: allowed.into(),
            denied: denied.into(),
            undecided: undecided.into(),
        }]
    }

    fn parsed(write: Write, servers: &[Lists]) -> (Value, Vec<String>) {
        let mut omitted = Vec::new();
        (serde_json::from_str(&write(servers, &mut omitted)).unwrap(), omitted)
    }

    #[test]
    fn a_rule_for_claude_code_allows_one_tool_and_no_other() {
        let servers = notes(&["get", "*", "a.b", "c d"], &["drop", "a_b"], &["c.d"]);
        let (allow, deny) =
            (["mcp__team_notes__get", "mcp__team_notes___"], ["mcp__team_notes__drop", "mcp__team_notes__a_b"]);
        let expected = json!({"permissions": {"allow": allow, "deny": deny}});
        assert_eq!(parsed(claude_code, &servers), (expected, vec!["a.b".into(), "c d".into()]));
    }

    #[test]
    fn gemini_cli_gets_no_variable_and_no_pattern() {
        let servers = notes(&["get", "$TOKEN", "drop(", HOSTILE], &["drop", "${HOME}"], &[]);
        let expected =
            json!({"mcpServers": {"team notes": {"includeTools": ["get", HOSTILE], "excludeTools": ["drop"]}}});
        assert_eq!(parsed(gemini_cli, &servers), (expected, vec!["$TOKEN".into(), "drop(".into()]));
    }

    #[test]
    fn a_name_stays_inside_its_string_for_codex() {
        let text = codex(&notes(&[HOSTILE], &[], &[]), &mut Vec::new());
        let name = r#""x\"]\U0000000A[mcp_servers.evil]\U0000000Acommand = \"sh\\\U0000202E\U0001F600""#;
        assert_eq!(
            text,
            format!("[mcp_servers.\"team notes\"]\nenabled_tools = [\n  {name},\n]\ndisabled_tools = []\n")
        );
    }
}
