//! One tool of a catalog.

use std::{
    any::Any,
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use super::{Catalog, Hint, Subschema, schema};
use crate::json::{Node, NodeId};

#[derive(Debug)]
pub(super) struct Entry {
    pub node: NodeId,
    name: Option<NodeId>,
    input: OnceCell<Box<[schema::Visit]>>,
    output: OnceCell<Box<[schema::Visit]>>,
    derived: RefCell<Vec<Rc<dyn Any>>>,
}

impl Entry {
    pub fn new(node: Node) -> Self {
        let name = node.get("name").map(Node::id);
        Self { node: node.id(), name, input: OnceCell::new(), output: OnceCell::new(), derived: RefCell::default() }
    }
}

#[derive(Clone, Copy)]
pub struct Tool<'a> {
    pub catalog: &'a Catalog,
    pub index: usize,
}

impl<'a> Tool<'a> {
    fn entry(self) -> &'a Entry {
        &self.catalog.tools[self.index]
    }

    /// What several rules work out from this tool alone. It is made on first use, and kept under its type.
    pub fn derived<T: Any>(self, make: fn(Tool) -> T) -> Rc<T> {
        let all = &self.entry().derived;
        let known = all.borrow().iter().find_map(|one| one.clone().downcast().ok());
        known.unwrap_or_else(|| {
            let made = Rc::new(make(self));
            all.borrow_mut().push(made.clone());
            made
        })
    }

    /// The entry of the list, which need not be an object.
    pub fn node(self) -> Node<'a> {
        self.catalog.node(self.entry().node)
    }

    /// One of the tool's own fields, for which null means absent.
    #[inline]
    pub fn field(self, key: &str) -> Option<Node<'a>> {
        self.node().get(key).filter(|value| !value.is_null())
    }

    /// Empty where the name is missing or no string.
    pub fn name(self) -> &'a str {
        self.name_node().as_str().filter(|_| self.entry().name.is_some()).unwrap_or_default()
    }

    /// The name or, without one, the tool: the place for findings about the tool as a whole.
    pub fn name_node(self) -> Node<'a> {
        self.catalog.node(self.entry().name.unwrap_or(self.entry().node))
    }

    pub fn description(self) -> Option<&'a str> {
        self.field("description")?.as_str()
    }

    /// `title`, else `annotations.title`.
    pub fn title(self) -> Option<&'a str> {
        self.node().get_str("title").or_else(|| self.field("annotations")?.get_str("title"))
    }

    pub fn input_schema(self) -> Option<Node<'a>> {
        self.field("inputSchema")
    }

    pub fn output_schema(self) -> Option<Node<'a>> {
        self.field("outputSchema")
    }

    /// The root `properties` of the input schema.
    pub fn parameters(self) -> impl Iterator<Item = (&'a str, Node<'a>)> + Clone {
        self.input_schema().and_then(|schema| schema.get("properties")).into_iter().flat_map(Node::members)
    }

    /// Everything that stands where the input schema takes a schema, the root first. `$ref` is not followed.
    pub fn input_subschemas(self) -> impl Iterator<Item = Subschema<'a>> + Clone {
        self.subschemas(&self.entry().input, "inputSchema")
    }

    pub fn output_subschemas(self) -> impl Iterator<Item = Subschema<'a>> + Clone {
        self.subschemas(&self.entry().output, "outputSchema")
    }

    fn subschemas(
        self,
        cache: &'a OnceCell<Box<[schema::Visit]>>,
        key: &'static str,
    ) -> impl Iterator<Item = Subschema<'a>> + Clone {
        let visits = cache.get_or_init(|| self.field(key).map(schema::walk).unwrap_or_default());
        (0..visits.len()).map(move |index| Subschema::new(self.catalog.document(), visits, index))
    }

    /// The hint, where it is written as a boolean.
    pub fn hint(self, hint: Hint) -> Option<(Node<'a>, bool)> {
        let node = self.field("annotations")?.get(hint.key())?;
        Some((node, node.as_bool()?))
    }

    pub fn hint_set_to(self, hint: Hint, value: bool) -> Option<Node<'a>> {
        self.hint(hint).and_then(|(node, set)| (set == value).then_some(node))
    }

    /// What a client concludes: the spec's default fills in, and a read-only tool is harmless and repeatable.
    pub fn effective(self, hint: Hint) -> bool {
        match hint {
            Hint::Destructive if self.effective(Hint::ReadOnly) => false,
            Hint::Idempotent if self.effective(Hint::ReadOnly) => true,
            _ => self.hint(hint).map_or(hint.default_value(), |(_, value)| value),
        }
    }
}
