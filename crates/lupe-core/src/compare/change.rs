//! One difference, and what makes it matter.

use std::ops::Range;

use lupe_wire::text::credentials::masked;

use crate::{
    compare::{ChangeKind, Rank},
    effects::Effect,
    finding::Place,
    json::{Node, NodeId},
};

/// Names are cut here, so that many changes under one huge key do not each repeat it.
const LONGEST_NAME: usize = 160;

/// The index of a tool in each catalog.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pair {
    pub old: Option<usize>,
    pub new: Option<usize>,
}

impl Pair {
    pub const SERVER: Self = Self { old: None, new: None };
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Delta {
    Poison,
    ServerName,
    ServerVersion,
    SameVersion,
    Instructions,
    Prompt,
    /// A resource or a resource template.
    Resource,
    ToolAdded,
    ToolRemoved,
    ToolRenamed,
    PropertyRemoved,
    PropertyAdded,
    NowRequired,
    NowOptional,
    Keyword,
    /// A keyword whose value is prose.
    Prose,
    /// An entry of `$defs` that only one side has, and that nothing refers to.
    Definition,
    Description,
    HintWeakened,
    HintChanged,
    HintSpeltOut,
    HintLeftOut,
    /// A member of `annotations` that is not a hint, or `annotations` itself where it is no object.
    Annotation,
    /// Any other member of a tool, or the tool itself where it is no object.
    Field,
    /// The schemas differ further, but the bound on work was reached.
    Unfinished,
}

/// The part of a tool that a change is in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Area {
    Definition,
    Input,
    /// An input schema of which the approved copy said nothing at all.
    FilledInput,
    Output,
    /// An entry of `$defs` that nothing refers to.
    Unused,
}

/// Why a change is not ordinary, in the order in which such changes are listed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Concern {
    Poison,
    NoLongerReadOnly,
    NowDestructive,
    /// The tool can do something that it could not. `read_only` is what its hint still says.
    Gained {
        effect: Effect,
        read_only: bool,
    },
    ParametersVanished,
    ServerName,
    SameVersion,
    Unfinished,
    NewDeleter,
    Directive,
    Invisible,
    Address,
    NowReadOnly,
    NowOpenWorld,
    NewTool,
    Outlet,
    AcceptsMore,
}

/// Something in the new text that a person should read.
#[derive(Debug, Clone)]
pub struct Remark {
    pub concern: Concern,
    pub place: Place,
    /// The sentence; of hidden instructions, as decoded.
    pub sentence: String,
}

#[derive(Debug, Clone)]
pub struct Change {
    pub edit: Delta,
    pub pair: Pair,
    pub area: Area,
    /// The property, as `options.labels[].name`. Empty outside any.
    pub path: String,
    /// The keyword, hint or field.
    pub key: String,
    pub before: Option<NodeId>,
    pub after: Option<NodeId>,
    /// What holds the change in today's catalog.
    pub anchor: NodeId,
    pub concern: Option<Concern>,
    /// A second concern, which is the less grave.
    pub lesser: Option<Concern>,
    pub remark: Option<Box<Remark>>,
    pub breaking: bool,
    /// Only punctuation or spacing differs.
    pub cosmetic: bool,
    /// An alarm shows this very text, so it needs no row or finding of its own.
    pub shown_by_alarm: bool,
}

impl Change {
    pub fn new(edit: Delta, pair: Pair, anchor: Node) -> Self {
        Self {
            edit,
            pair,
            area: Area::Definition,
            path: String::new(),
            key: String::new(),
            before: None,
            after: None,
            anchor: anchor.id(),
            concern: None,
            lesser: None,
            remark: None,
            breaking: false,
            cosmetic: false,
            shown_by_alarm: false,
        }
    }

    pub fn values(self, key: &str, before: Option<Node>, after: Option<Node>) -> Self {
        let texts = before.and_then(Node::as_str).zip(after.and_then(Node::as_str));
        let prose = matches!(self.edit, Delta::Description | Delta::Instructions | Delta::Prose) || key == "title";
        let cosmetic = prose && texts.is_some_and(|(old, new)| super::wording::same_words(old, new));
        Self { key: cut(key).to_owned(), before: before.map(Node::id), after: after.map(Node::id), cosmetic, ..self }
    }

    pub fn because(self, concern: impl Into<Option<Concern>>) -> Self {
        Self { concern: concern.into(), ..self }
    }

    pub fn concern_too(&mut self, concern: Concern) {
        self.lesser = self.concern.map(|own| own.max(concern));
        self.concern = Some(self.concern.map_or(concern, |own| own.min(concern)));
    }

    pub fn breaks(self, breaking: bool) -> Self {
        Self { breaking, ..self }
    }

    /// The key that messages select on.
    pub fn how(&self) -> &'static str {
        match (self.before, self.after) {
            (None, Some(_)) => "added",
            (Some(_), None) => "removed",
            _ => "changed",
        }
    }

    pub fn concerns(&self) -> impl Iterator<Item = Concern> {
        self.concern.into_iter().chain(self.lesser).chain(self.remark.as_ref().map(|remark| remark.concern))
    }

    pub fn gravest(&self) -> Option<Concern> {
        self.concerns().min()
    }

    pub fn rank(&self) -> Rank {
        match self.gravest() {
            Some(Concern::Poison | Concern::NoLongerReadOnly | Concern::NowDestructive) => Rank::Alarm,
            Some(_) => Rank::Review,
            None => Rank::Ordinary,
        }
    }

    pub fn kind(&self) -> ChangeKind {
        let input = matches!(self.area, Area::Input | Area::FilledInput);
        match self.edit {
            Delta::Poison => ChangeKind::PoisonAdded,
            Delta::Instructions => ChangeKind::InstructionsChanged,
            Delta::Prompt => ChangeKind::PromptChanged,
            Delta::Resource => ChangeKind::ResourceChanged,
            Delta::ToolAdded => ChangeKind::ToolAdded,
            Delta::ToolRemoved => ChangeKind::ToolRemoved,
            Delta::ToolRenamed => ChangeKind::ToolRenamed,
            Delta::Description => ChangeKind::DescriptionChanged,
            Delta::HintWeakened => ChangeKind::AnnotationWeakened,
            Delta::HintChanged | Delta::HintSpeltOut | Delta::HintLeftOut | Delta::Annotation => {
                ChangeKind::AnnotationChanged
            }
            Delta::PropertyAdded if input => ChangeKind::ParameterAdded,
            Delta::PropertyRemoved if input => ChangeKind::ParameterRemoved,
            _ if input && !self.path.is_empty() => ChangeKind::ParameterChanged,
            _ => ChangeKind::OtherChanged,
        }
    }
}

impl Remark {
    pub fn new(concern: Concern, place: Place, text: &str, sentence: Range<usize>) -> Self {
        let sentence = &*masked(text.get(sentence).unwrap_or(text));
        Self { concern, place, sentence: sentence[..sentence.floor_char_boundary(4 * LONGEST_NAME)].to_owned() }
    }
}

pub fn cut(name: &str) -> &str {
    &name[..name.floor_char_boundary(LONGEST_NAME)]
}
