//! What a catalog takes of the model's context.

use crate::{
    catalog::Tool,
    json::Writer,
    subject::{Analysis, Subject},
    tokens,
};

pub struct Cost {
    tools: Vec<u32>,
}

impl Analysis for Cost {
    fn of(subject: &Subject) -> Self {
        Self { tools: subject.catalog.tools().map(|tool| tokens::count(&definition(tool))).collect() }
    }
}

impl Cost {
    pub fn of_tool(&self, tool: Tool) -> u32 {
        self.tools[tool.index]
    }

    pub fn total(&self) -> u64 {
        self.tools.iter().map(|&tokens| u64::from(tokens)).sum()
    }
}

/// The text that is counted.
fn definition(tool: Tool) -> String {
    let mut writer = Writer::compact();
    writer.object(|writer| {
        for (key, field) in [("name", "name"), ("description", "description"), ("input_schema", "inputSchema")] {
            if let Some(value) = tool.field(field) {
                writer.key(key).node(value);
            }
        }
    });
    writer.finish()
}
