//! Turns byte offsets into lines and columns.

pub use lupe_wire::view::LineColumn;

/// Checkpoints at even distances, not at line starts: a paste is often one line of megabytes.
#[derive(Debug)]
pub struct LineIndex(Vec<LineColumn>);

const STRIDE: usize = 512;

impl LineIndex {
    pub fn new(text: &str) -> Self {
        let mut points = vec![LineColumn::START];
        for step in 0..text.len() / STRIDE {
            points.push(points[step].advance(text.as_bytes(), step * STRIDE, (step + 1) * STRIDE));
        }
        Self(points)
    }

    pub fn locate(&self, text: &str, offset: usize) -> LineColumn {
        let offset = offset.min(text.len());
        self.0[offset / STRIDE].advance(text.as_bytes(), offset / STRIDE * STRIDE, offset)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_utf16_units_and_every_kind_of_line_end() {
        let text = "a\r\nb\rc\né😀x";
        assert_eq!(LineColumn::at(text, text.len() - 1), LineColumn { line: 4, column: 4 });
    }

    #[test]
    fn the_index_agrees_with_a_scan() {
        let text = "é😀\r\nab".repeat(300);
        let index = LineIndex::new(&text);
        for (offset, _) in text.char_indices() {
            assert_eq!(index.locate(&text, offset), LineColumn::at(&text, offset));
        }
    }
}
