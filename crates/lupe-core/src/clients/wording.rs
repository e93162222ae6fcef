//! The messages for limits. An enum's variant selects its message by name, as `client-trigger.ToolCount` does.

use super::{
    Client, Confidence, Expect, Hit,
    limit::{Source, Test},
};
use crate::{
    messages::{Arg, Message},
    sort::Sort,
    subject::Subject,
};

impl Client {
    pub fn assumes(&self) -> Message {
        Message::new(format!("client-{}", self.id))
    }

    pub fn basis(&self) -> Message {
        match self.measured {
            Some(version) => Message::new("client-measured").arg("version", version),
            None => Message::new(format!("client-{}.basis", self.id)),
        }
    }
}

impl Expect {
    pub fn message(self) -> Message {
        Message::new(format!("spec-expect.{self:?}"))
    }
}

impl Hit {
    pub fn effect(self) -> Message {
        let family = if self.limit.confidence == Confidence::High { "client-effect" } else { "client-effect-expected" };
        let effect = Message::new(format!("{family}.{:?}", self.limit.effect));
        match self.limit.condition {
            Some(condition) => Message::new(format!("client-condition.{condition:?}")).arg("effect", effect),
            None => effect,
        }
    }

    /// For a card, which names no hosts of its own.
    pub fn effect_in_hosts(self) -> Message {
        match self.limit.hosts {
            [] => self.effect(),
            hosts => Message::new("client-title.troubled")
                .arg("title", self.effect())
                .arg("clients", Arg::list(hosts.iter().copied())),
        }
    }

    pub fn short_effect(self) -> Message {
        Message::new(format!("client-effect-short.{:?}", self.limit.effect))
    }

    /// `found` are the keys or strings that set it off.
    pub fn trigger_and_remedy<'a>(
        self,
        subject: &Subject,
        found: impl IntoIterator<Item = &'a str>,
    ) -> (Message, Message) {
        let (trigger, test) = (self.limit.trigger, self.limit.test);
        let (allowed, parts) = match test {
            Test::Outside(extra) | Test::OutsideOrOver(extra, _) | Test::NoLetterOr(extra) => (extra, 0),
            Test::ManyOver(parts, _) => ("", parts),
            _ => ("", 0),
        };
        let args = vec![
            ("limit", test.most(subject.server_name()).unwrap_or_default().into()),
            ("allowed", allowed.into()),
            ("parts", parts.into()),
            ("found", Arg::list(found.into_iter().map(Arg::code))),
        ];
        let message = |family, args| Message { id: format!("{family}.{trigger:?}").into(), args };
        (message("client-trigger", args.clone()), message("client-remedy", args))
    }

    /// The release of the client on which the limit was seen.
    pub fn measured_on(self) -> Option<&'static str> {
        self.limit.sources.iter().find_map(|source| match source {
            Source::Measured => self.client.measured,
            Source::MeasuredOn(version) => Some(version),
            _ => None,
        })
    }

    pub fn evidence(self) -> Message {
        let sources = self.limit.sources.iter().map(|source| match source {
            Source::Report(name) => Arg::from(*name),
            Source::Documentation => Message::new("client-source.documentation").into(),
            Source::Code => Message::new("client-source.code").into(),
            Source::Measured | Source::MeasuredOn(_) => Message::new("client-source.test").into(),
        });
        Message::new("client-evidence").arg("sources", Arg::list(sources))
    }
}

/// The names of the clients, in groups that share a key.
pub(super) fn clients_by<K: PartialEq>(hits: impl Iterator<Item = Hit>, key: impl Fn(Hit) -> K) -> Vec<(K, Arg)> {
    let mut groups: Vec<(K, Vec<&str>)> = Vec::new();
    for hit in hits {
        let key = key(hit);
        match groups.iter_mut().find(|(other, _)| *other == key) {
            Some((_, names)) => names.extend(hit.names()),
            None => groups.push((key, hit.names().to_vec())),
        }
    }
    groups.into_iter().map(|(key, names)| (key, Arg::list(names))).collect()
}

/// A sentence for each effect, the gravest first, each with a space before it.
pub(super) fn impact(hits: impl Iterator<Item = Hit>) -> Arg {
    let mut hits: Vec<_> = hits.collect();
    hits.order_by_key(|hit| (hit.limit.weight, hit.limit.effect));
    clients_by(hits.into_iter(), Hit::effect).into_iter().fold("".into(), |before, (effect, clients)| {
        Message::new("client-impact").arg("before", before).arg("effect", effect).arg("clients", clients).into()
    })
}
