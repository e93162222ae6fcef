//! A server's name is a namespace, one slash and a name.

use crate::{
    checks::{Findings, registry::Check},
    registry::{Stage, Submission, namespace},
};

pub const CHECK: Check = Check::refusal("registry/malformed-name", Stage::Shape, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let Some(name) = submission.text("name").filter(|name| namespace::split(name.text).is_none()) else { return };
    let stray = name.first(|c| !c.is_ascii_alphanumeric() && !"./_-".contains(c));
    let underscore = || name.first(|c| "_/".contains(c)).filter(|(_, found)| *found == "_" && name.text.contains('/'));
    match stray.or_else(underscore) {
        Some((place, character)) => findings.at(place).arg("kind", "character").arg("character", character),
        None => findings.at(name).arg("kind", "slash"),
    };
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn flags_slashes_and_characters() {
        for name in ["tides", "a.b/c/d", "/tides", "a.b/", "@sample/tides", "com.my_site/tides", "a.b/tí", "a.b/cd\n"]
        {
            CHECK.flags(server(json!({"name": name})), "/name");
        }
    }

    #[test]
    fn takes_capitals_and_an_underscore_after_the_slash() {
        CHECK.ignores(server(json!({"name": "com.Example-1/Tides_v2.x"})));
    }
}
