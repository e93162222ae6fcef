//! Numbers as prose writes them.

/// Between two units of time, size or share.
const CONVERSIONS: [f64; 14] =
    [7.0, 24.0, 60.0, 100.0, 1e3, 1024.0, 1440.0, 3600.0, 6e4, 86_400.0, 1e6, 1_048_576.0, 3.6e6, 8.64e7];

#[derive(Debug, Clone, Copy)]
pub struct StatedNumber<'a> {
    pub value: f64,
    pub written: &'a str,
    pub rest: &'a str,
}

impl<'a> StatedNumber<'a> {
    /// The number that the text starts with: `25`, `-0.5`, `1,000`, `10_000`.
    pub fn opening(text: &'a str) -> Option<Self> {
        let bytes = text.as_bytes();
        let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
        let mut end = usize::from(text.starts_with('-'));
        if !is_digit(end) {
            return None;
        }
        let is_group = |at: usize| (1..=3).all(|step| is_digit(at + step)) && !is_digit(at + 4);
        while is_digit(end)
            || (bytes.get(end) == Some(&b'.') && is_digit(end + 1))
            || (matches!(bytes.get(end), Some(b',' | b'_' | b' ')) && is_group(end))
        {
            end += 1;
        }
        let (written, rest) = text.split_at(end);
        Some(Self { value: written.replace([',', '_', ' '], "").parse().ok()?, written, rest })
    }

    /// The word after the number, as in "30 seconds".
    pub fn unit(self) -> &'a str {
        let rest = self.rest.trim_start_matches(' ');
        &rest[..rest.find(|c: char| !(c.is_alphabetic() || c == '%')).unwrap_or(rest.len())]
    }

    /// It is only the start of something: `2π`, `1e6`, `2^31`, `16:9`, `2024-01-01`, `0,5`.
    pub fn is_fragment(self) -> bool {
        let mut next = self.rest.chars();
        match next.next() {
            Some('^' | '*' | '×' | 'π') => true,
            Some(':' | '-' | '/' | ',' | 'e' | 'x') => next.next().is_some_and(|c| c.is_ascii_digit()),
            _ => matches!(self.unit(), "pi" | "π" | "x" | "million" | "billion" | "thousand"),
        }
    }

    /// Whether it can stand for `actual`: equal, in another unit, or with a point between the thousands.
    pub fn may_mean(self, actual: f64) -> bool {
        let is_near = |a: f64, b: f64| (a - b).abs() <= 1e-9 * a.abs().max(b.abs());
        let converts = |&factor: &f64| is_near(self.value * factor, actual) || is_near(actual * factor, self.value);
        let has_thousands = self.written.rsplit_once('.').is_some_and(|(_, group)| group.len() == 3);
        is_near(self.value, actual)
            || (has_thousands && is_near(self.value * 1e3, actual))
            || (!self.unit().is_empty() && CONVERSIONS.iter().any(converts))
    }
}

#[cfg(test)]
mod tests {
    use super::StatedNumber;

    #[test]
    fn a_number_may_be_grouped_or_in_another_unit() {
        let means = |text, actual| StatedNumber::opening(text).unwrap().may_mean(actual);
        assert!(means("1,000).", 1e3) && means("1.000", 1e3) && means("30 seconds", 3e4) && means("50%", 0.5));
        assert!(!means("25)", 10.0) && !means("30", 3e4));
    }
}
