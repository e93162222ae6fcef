//! Visits `server.json` beside its layout.

use super::{
    Entry, Submission, Value,
    layout::{Field, Layout, ROOT, Shape},
};
use crate::json::{Kind, Node};

#[derive(Clone, Copy)]
pub enum Visit<'a> {
    /// A value of the right type. For an item of a list or map, `field` is the list's.
    Kept {
        node: Node<'a>,
        field: &'static Field,
        shape: Shape,
    },
    WrongType {
        node: Node<'a>,
        field: &'static Field,
        shape: Shape,
    },
    /// A known key that a later one overrides.
    Overridden {
        node: Node<'a>,
    },
    Unknown {
        node: Node<'a>,
        layout: &'static Layout,
    },
}

impl Shape {
    pub fn kind(self) -> Kind {
        match self {
            Self::Text => Kind::String,
            Self::Flag => Kind::Bool,
            Self::List(_) => Kind::Array,
            Self::Object(_) | Self::Map(_) | Self::Free => Kind::Object,
        }
    }
}

impl Submission {
    pub fn walk<'a>(&'a self, mut visit: impl FnMut(Visit<'a>)) {
        if let Some(root) = self.root() {
            value(root, &ROOT, ROOT.shape, &mut visit);
        }
    }

    /// Every string that stands in a known field, empty ones included.
    pub fn walk_texts<'a>(&'a self, mut visit: impl FnMut(Value<'a>, &'static Field)) {
        self.walk(|visited| {
            if let Visit::Kept { node, field, .. } = visited
                && let Some(text) = node.as_str()
            {
                visit(Value { node, text }, field);
            }
        });
    }

    /// What the walk says of one node.
    pub fn visit_of<'a>(&'a self, wanted: Node<'a>) -> Option<Visit<'a>> {
        let Some(parent) = wanted.parent() else { return Some(judge(wanted, &ROOT, ROOT.shape)) };
        let Visit::Kept { field, shape, .. } = self.visit_of(parent)? else { return None };
        match shape {
            Shape::List(inner) | Shape::Map(inner) => Some(judge(wanted, field, *inner)),
            Shape::Object(layout) => Some(match field_named(layout, wanted.key()?) {
                Some((_, field)) => judge(wanted, field, field.shape),
                None => Visit::Unknown { node: wanted, layout },
            }),
            _ => None,
        }
    }
}

fn judge<'a>(node: Node<'a>, field: &'static Field, shape: Shape) -> Visit<'a> {
    if node.is_null() || node.kind() == shape.kind() {
        Visit::Kept { node, field, shape }
    } else {
        Visit::WrongType { node, field, shape }
    }
}

fn field_named(layout: &Layout, key: &str) -> Option<(usize, &'static Field)> {
    layout.fields().enumerate().find(|(_, field)| field.key.eq_ignore_ascii_case(key))
}

fn value<'a>(node: Node<'a>, field: &'static Field, shape: Shape, visit: &mut dyn FnMut(Visit<'a>)) {
    let judged = judge(node, field, shape);
    visit(judged);
    match (judged, shape) {
        (Visit::Kept { .. }, Shape::Object(layout)) => members(node, layout, visit),
        (Visit::Kept { .. }, Shape::List(inner) | Shape::Map(inner)) => {
            node.children().for_each(|child| value(child, field, *inner, visit));
        }
        _ => {}
    }
}

fn members<'a>(object: Node<'a>, layout: &'static Layout, visit: &mut dyn FnMut(Visit<'a>)) {
    let mut winners = Vec::new();
    for (key, node) in object.members() {
        let Some((index, field)) = field_named(layout, key) else {
            visit(Visit::Unknown { node, layout });
            continue;
        };
        winners.resize(winners.len().max(index + 1), None);
        let winner = *winners[index].get_or_insert_with(|| Entry(object).member(key));
        match judge(node, field, field.shape) {
            _ if node.is_null() => {}
            // The decoder stops at a wrong type even where a later key would override it.
            Visit::Kept { .. } if winner != Some(node) => visit(Visit::Overridden { node }),
            _ => value(node, field, field.shape, visit),
        }
    }
}
