//! What a catalog takes of the model's context.

mod layout;
mod parts;
pub mod peers;
mod saving;

use std::cell::{OnceCell, RefCell};

use foldhash::HashMap;
use layout::Layout;
pub use saving::has_seam;

use crate::{
    catalog::{Catalog, Instructions, Tool},
    json::{Movable, Node, Shift, Writer},
    sort::Sort,
    subject::{Analysis, Subject},
    tokens,
};

/// The members of the counted text, each with the tool's field that it holds.
const COUNTED: [(&str, &str); 3] = [("name", "name"), ("description", "description"), ("input_schema", "inputSchema")];

pub struct Cost {
    tools: Vec<Definition>,
    instructions: OnceCell<u32>,
    /// Long passages that a saving has counted. What is wasteful tends to be so in many tools.
    passages: RefCell<HashMap<Box<str>, u32>>,
}

struct Definition {
    text: String,
    tokens: u32,
    layout: OnceCell<Layout>,
}

impl Analysis for Cost {
    fn of(subject: &Subject) -> Self {
        let count = |text: String| Definition { tokens: tokens::count(&text), text, layout: OnceCell::new() };
        let known = subject.inherited(|earlier: Self| earlier.tools).into_iter();
        let tools = known.map(|(tool, known)| known.unwrap_or_else(|| count(definition(tool))));
        Self { tools: tools.collect(), instructions: OnceCell::new(), passages: RefCell::default() }
    }
}

impl Movable for Definition {
    fn shift(&mut self, by: Shift) {
        self.layout.shift(by);
    }
}

impl Cost {
    pub fn of_tool(&self, tool: Tool) -> u32 {
        self.tools[tool.index].tokens
    }

    pub fn total(&self) -> u64 {
        self.tools.iter().map(|tool| u64::from(tool.tokens)).sum()
    }

    pub fn of_instructions(&self, catalog: &Catalog) -> u32 {
        *self.instructions.get_or_init(|| instructions(catalog))
    }

    /// The tools, the largest first; equal ones in pasted order.
    pub fn ranking<'a>(&self, catalog: &'a Catalog) -> Vec<Tool<'a>> {
        let mut tools: Vec<_> = catalog.tools().collect();
        tools.order_by_key(|&tool| std::cmp::Reverse(self.of_tool(tool)));
        tools
    }

    /// The node as compact JSON, if it is part of the text that is counted.
    pub fn text_of(&self, tool: Tool, node: Node) -> Option<&str> {
        let extent = self.layout(tool).of(node.id())?;
        Some(&self.tools[tool.index].text[extent.value()])
    }

    fn layout(&self, tool: Tool) -> &Layout {
        let definition = &self.tools[tool.index];
        definition.layout.get_or_init(|| Layout::new(tool, &definition.text))
    }
}

fn instructions(catalog: &Catalog) -> u32 {
    match catalog.instructions() {
        Instructions::Set(_, text) => tokens::count(text),
        _ => 0,
    }
}

/// The text that is counted.
fn definition(tool: Tool) -> String {
    let mut writer = Writer::compact();
    writer.object(|writer| {
        for (key, field) in COUNTED {
            if let Some(value) = tool.field(field) {
                writer.key(key).node(value);
            }
        }
    });
    writer.finish()
}
