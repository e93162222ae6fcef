//! What the user's other servers take.

use super::{definition, instructions};
use crate::{
    Input,
    subject::{Analysis, Subject},
    tokens,
};

pub struct Others {
    /// In the order of `Setting::others`.
    pub servers: Vec<Server>,
}

pub struct Server {
    pub input: Input,
    pub tools: usize,
    /// Of the tools and the instructions.
    pub tokens: u64,
}

impl Analysis for Others {
    fn of(subject: &Subject) -> Self {
        let servers = subject.setting.others.iter().map(|catalog| {
            let tools = catalog.tools().map(|tool| tokens::count(&definition(tool)));
            let tokens = tools.chain([instructions(catalog)]).map(u64::from).sum();
            Server { input: catalog.document().input(), tools: catalog.len(), tokens }
        });
        Self { servers: servers.collect() }
    }
}

impl Others {
    pub fn tools(&self) -> usize {
        self.servers.iter().map(|server| server.tools).sum()
    }

    pub fn tokens(&self) -> u64 {
        self.servers.iter().map(|server| server.tokens).sum()
    }
}
