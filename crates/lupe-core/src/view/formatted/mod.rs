//! The source view: an input as formatted JSON with its findings marked, in rows of equal height.

mod marks;
mod rows;
#[cfg(test)]
mod tests;
mod text;

use std::{cell::RefCell, collections::BTreeSet, ops::Range, rc::Rc};

pub use lupe_wire::view::formatted::*;
use marks::Marked;
use rows::{Cursor, Step, Walk};

use super::{Speaker, Window, card};
use crate::{
    Audit, Input,
    audit::{address, triage::Digests},
    json::{Document, Node, NodeId},
    messages::Rich,
    sort::Sort,
};

/// A cursor is kept for one row in this many.
const STRIDE: usize = 64;
const MOST_TICKS: u64 = 120;
const FEWEST_COLUMNS: usize = 20;

/// One pass over a document finds where its rows start. After it, any rows cost only their own length.
pub struct Formatted {
    layout: Layout,
    input: Input,
    /// The input's own tree, and those beside it that hold a finding.
    trees: Vec<NodeId>,
    marks: Vec<Marked>,
    /// The row of each mark's caption.
    caption_rows: Vec<u32>,
    cursors: Vec<Cursor>,
    rows: u32,
}

/// The last [`Formatted`], kept while the user scrolls. Whatever changes an audit must empty it.
#[derive(Default)]
pub struct Kept(RefCell<Option<Rc<Formatted>>>);

impl Kept {
    pub fn get(&self, audit: &Audit, layout: Layout) -> Option<Rc<Formatted>> {
        let kept = self.0.take().filter(|kept| kept.layout == layout);
        let formatted = kept.or_else(|| Formatted::new(audit, layout).map(Rc::new))?;
        self.0.replace(Some(formatted.clone()));
        Some(formatted)
    }
}

fn root(audit: &Audit, input: Input) -> Option<Node<'_>> {
    match (input, audit.scope.submission.as_ref()) {
        (Input::Server, Some(submission)) => submission.manifest_file().map(|file| file.document.node(file.root)),
        (Input::Package, Some(submission)) => submission.package_file.as_ref().map(|file| file.root()),
        _ => audit.catalog(input).map(|catalog| catalog.root()),
    }
}

fn inputs(audit: &Audit) -> impl Iterator<Item = Input> {
    [Input::Tools, Input::Server, Input::Package, Input::Approved]
        .into_iter()
        .filter(|&input| root(audit, input).is_some())
}

impl Formatted {
    fn new(audit: &Audit, layout: Layout) -> Option<Self> {
        let input = inputs(audit).find(|&input| input == layout.input).or_else(|| inputs(audit).next())?;
        let (root, document) = (root(audit, input)?, audit.document(input)?);
        let marks = marks::of(audit, input, document, layout.with_suggestions);
        let top = |mark: &Marked| std::iter::successors(Some(document.node(mark.node)), |node| node.parent()).last();
        let beside = marks.iter().filter(|mark| !root.contains(mark.node)).filter_map(top);
        let trees = Vec::from_iter(beside.chain([root]).map(Node::id).collect::<BTreeSet<_>>());

        let mut formatted = Self { layout, input, trees, marks, caption_rows: vec![], cursors: vec![], rows: 0 };
        let mut walk = formatted.walk(document, Cursor::start(formatted.trees.first().copied()));
        let (mut caption_rows, mut cursors, mut rows) = (Vec::new(), vec![walk.cursor], 0);
        while let Some((_, step)) = walk.next() {
            caption_rows.extend(matches!(step, Step::Caption(_)).then_some(rows));
            rows += 1;
            cursors.extend((rows as usize).is_multiple_of(STRIDE).then_some(walk.cursor));
        }
        (formatted.caption_rows, formatted.cursors, formatted.rows) = (caption_rows, cursors, rows);
        Some(formatted)
    }

    fn walk<'a>(&'a self, document: &'a Document, cursor: Cursor) -> Walk<'a> {
        Walk {
            document,
            trees: &self.trees,
            marks: &self.marks,
            columns: FEWEST_COLUMNS.max(self.layout.columns as usize),
            cursor,
        }
    }

    fn walk_from<'a>(&'a self, document: &'a Document, row: u32) -> impl Iterator<Item = (usize, Step<'a>)> {
        let cursor = self.cursors.get(row as usize / STRIDE);
        cursor.into_iter().flat_map(|&cursor| self.walk(document, cursor)).skip(row as usize % STRIDE)
    }

    fn mark(&self, number: usize) -> Mark {
        Mark { number: number as u32, severity: self.marks[number].severity }
    }

    pub fn outline(&self, audit: &Audit, speaker: &Speaker) -> Outline {
        let all = self.caption_rows.iter().enumerate().map(|(number, &row)| Tick { row, mark: self.mark(number) });
        let stretch = |tick: &Tick| u64::from(tick.row) * MOST_TICKS / u64::from(self.rows);
        let mut ticks: Vec<Tick> = Vec::new();
        for tick in all {
            match ticks.last_mut().filter(|last| stretch(last) == stretch(&tick)) {
                Some(last) if tick.mark.severity < last.mark.severity => *last = tick,
                Some(_) => {}
                None => ticks.push(tick),
            }
        }
        Outline {
            input: self.input,
            inputs: inputs(audit).map(|input| (input, speaker.plain(&address::of_input(input)))).collect(),
            rows: self.rows,
            marks: self.marks.len() as u32,
            ticks,
        }
    }

    pub fn rows(&self, audit: &Audit, speaker: &Speaker, window: Window, selected: Option<u32>) -> Option<Rows> {
        let (document, catalog) = (audit.document(self.input)?, audit.catalog(self.input));
        let first = window.offset.min(self.rows.saturating_sub(window.limit));
        let rows = self.walk_from(document, first).take(window.limit as usize).map(|(indent, step)| {
            let content = match step {
                Step::Caption(number) => {
                    Content::Caption { mark: self.mark(number), fact: self.fact(audit, speaker, number) }
                }
                Step::Code { node, closes, mut line, number, bytes } => {
                    if catalog.and_then(|catalog| catalog.tool_at(node.id())).is_some_and(|t| t.name_node() == node) {
                        line = line.of_tool_name();
                    }
                    let here = if closes { Vec::new() } else { self.marks_on(node, &bytes, selected) };
                    let mark_of = |atom: Range<usize>| {
                        here.iter().find(|&&at| overlap(&self.marks[at].bytes, &atom)).map(|&at| self.mark(at))
                    };
                    let tokens = line.tokens(bytes.clone(), mark_of);
                    Content::Code { line: (bytes.start == 0).then_some(number), tokens }
                }
            };
            Row { indent: indent as u32, content }
        });
        Some(Rows { first, rows: rows.collect() })
    }

    /// The numbers of the marks in a row: the selected one first, then the gravest.
    fn marks_on(&self, node: Node, bytes: &Range<usize>, selected: Option<u32>) -> Vec<usize> {
        let first = self.marks.partition_point(|mark| mark.node < node.id());
        let on_node = (first..self.marks.len()).take_while(|&at| self.marks[at].node == node.id());
        let mut here: Vec<_> = on_node.filter(|&at| overlap(&self.marks[at].bytes, bytes)).collect();
        here.order_by_key(|&at| (Some(at as u32) != selected, self.marks[at].severity));
        here
    }

    fn fact(&self, audit: &Audit, speaker: &Speaker, number: usize) -> Rich {
        let Marked { group, finding, .. } = self.marks[number];
        let group = &audit.groups[group];
        speaker.rich(&finding.map_or(group.rule.message("name"), |at| audit.located(group, &group.listed[at]).fact()))
    }

    /// Where the reader is: the address of the first code from `row` on.
    pub fn address(&self, audit: &Audit, speaker: &Speaker, row: u32) -> Option<Vec<Rich>> {
        let node = self.walk_from(audit.document(self.input)?, row).find_map(|(_, step)| match step {
            Step::Code { node, .. } => Some(node),
            Step::Caption(_) => None,
        })?;
        Some(address::of(audit.site(&node.into())).iter().take(2).map(|step| speaker.rich(step)).collect())
    }

    pub fn select(&self, audit: &Audit, speaker: &Speaker, selection: &Selection) -> Option<Selected> {
        let number = match selection {
            Selection::Gravest => None,
            Selection::Number(number) => Some(self.marks.len().checked_sub(1)?.min(*number as usize)),
            Selection::Finding(id) => self.marks.iter().position(|mark| {
                mark.finding == Some(id.index as usize) && audit.groups[mark.group].rule.id == id.rule
            }),
        };
        let number = number.or_else(|| (0..self.marks.len()).min_by_key(|&at| self.marks[at].severity))?;
        let Marked { group, finding, .. } = self.marks[number];
        let group = &audit.groups[group];
        Some(Selected {
            mark: self.mark(number),
            row: self.caption_rows[number],
            rule: group.rule.id.to_owned(),
            rule_name: speaker.rich(&group.rule.message("name")),
            card: finding.map(|index| card::of(audit, speaker, group, index, &mut Digests::new(audit))),
        })
    }
}

fn overlap(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}
