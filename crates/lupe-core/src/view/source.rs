//! A large paste, cut into rows of equal height so that the page draws only those in sight.

pub use lupe_wire::view::source::*;

use super::{Jump, LineColumn, Rich, Style, Window};

/// A checkpoint is kept for one row in this many.
const STRIDE: usize = 128;

#[derive(Debug, Clone, Copy)]
struct Row {
    offset: usize,
    at: LineColumn,
}

pub(crate) struct Layout {
    pub columns: u32,
    checkpoints: Vec<Row>,
    total: u32,
}

impl Layout {
    pub fn new(text: &str, columns: u32) -> Self {
        let mut layout = Self { columns, checkpoints: Vec::new(), total: 0 };
        for (row, _) in rows(text, Row { offset: 0, at: LineColumn::START }, columns) {
            if (layout.total as usize).is_multiple_of(STRIDE) {
                layout.checkpoints.push(row);
            }
            layout.total += 1;
        }
        layout
    }

    fn rows_from<'t>(&self, text: &'t str, checkpoint: usize) -> impl Iterator<Item = (Row, &'t str)> {
        self.checkpoints.get(checkpoint).into_iter().flat_map(|&row| rows(text, row, self.columns))
    }

    pub fn window(&self, text: &str, window: Window, marked: Option<Jump>) -> SourceRows {
        let first = window.offset.min(self.total.saturating_sub(window.limit));
        let rows = self.rows_from(text, first as usize / STRIDE).skip(first as usize % STRIDE);
        let rows = rows
            .take(window.limit as usize)
            .map(|(row, text)| ((row.at.column == 1).then_some(row.at.line), mark(text, row.at, marked)));
        SourceRows { total: self.total, first, rows: rows.collect() }
    }

    pub fn row_of(&self, text: &str, at: LineColumn) -> u32 {
        let reached = |row: &Row| (row.at.line, row.at.column) <= (at.line, at.column);
        let checkpoint = self.checkpoints.partition_point(reached).saturating_sub(1);
        let within = self.rows_from(text, checkpoint).take_while(|(row, _)| reached(row)).count();
        (checkpoint * STRIDE + within.saturating_sub(1)) as u32
    }
}

fn rows(text: &str, mut next: Row, columns: u32) -> impl Iterator<Item = (Row, &str)> {
    std::iter::from_fn(move || {
        let (row, rest) = (next, text.get(next.offset..).filter(|rest| !rest.is_empty())?);
        let most = &rest[..rest.ceil_char_boundary(columns.max(1) as usize)];
        let content = &most[..memchr::memchr2(b'\n', b'\r', most.as_bytes()).unwrap_or(most.len())];
        let line_end = ["\r\n", "\n", "\r"].into_iter().find(|end| rest[content.len()..].starts_with(end));
        next.offset += content.len() + line_end.map_or(0, str::len);
        next.at = match line_end {
            Some(_) => LineColumn { line: row.at.line + 1, column: 1 },
            None if content.is_ascii() => LineColumn { column: row.at.column + content.len() as u32, ..row.at },
            None => LineColumn { column: row.at.column + content.encode_utf16().count() as u32, ..row.at },
        };
        Some((row, content))
    })
}

fn mark(text: &str, start: LineColumn, marked: Option<Jump>) -> Rich {
    let Some(jump) = marked.filter(|jump| jump.at.line == start.line) else { return Rich::text(text) };
    let (mut rich, mut column) = (Rich::default(), start.column);
    for c in text.chars() {
        let inside = (jump.at.column..jump.at.column + jump.length).contains(&column);
        rich.push(c.encode_utf8(&mut [0; 4]), if inside { Style::Cause } else { Style::Plain });
        column += c.len_utf16() as u32;
    }
    rich
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_lines_wrap_and_keep_their_number() {
        let text = "abcdefgh\r\n\nxé".to_owned() + &"\nz".repeat(500);
        let layout = Layout::new(&text, 4);
        let shown = layout.window(&text, Window { offset: 0, limit: 4 }, None);
        let rows: Vec<_> = shown.rows.iter().map(|(line, text)| (*line, text.to_string())).collect();
        assert_eq!(
            rows,
            [(Some(1), "abcd".into()), (None, "efgh".into()), (Some(2), "".into()), (Some(3), "xé".into())]
        );
        assert_eq!(shown.total, 504);
        assert_eq!(layout.row_of(&text, LineColumn { line: 1, column: 6 }), 1);
        assert_eq!(layout.row_of(&text, LineColumn { line: 400, column: 1 }), 400);
    }
}
