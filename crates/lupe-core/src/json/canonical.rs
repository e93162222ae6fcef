//! One spelling for each JSON value. Fingerprints are made of it, so it must never change.

use super::{Kind, Node, Writer};
use crate::sort::Sort;

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// Every array keeps its order.
    Kept,
    /// Arrays under a key `required` or `enum` are sorted.
    SetsSorted,
}

/// Compact, with keys sorted and numbers in one form. Both values of a repeated key stay, in their order.
///
/// Credentials are sealed, so that a catalog equals its copy in an approval file.
pub fn canonical(node: Node, order: Order) -> String {
    spell(Writer::compact().sealed(), node, order)
}

/// The same with every string as it stands, to verify what a file holds.
pub fn canonical_as_stored(node: Node, order: Order) -> String {
    spell(Writer::compact(), node, order)
}

/// Indented, for a person to read.
pub fn canonical_pretty(node: Node, order: Order) -> String {
    spell(Writer::pretty().sealed(), node, order)
}

fn spell(mut writer: Writer, node: Node, order: Order) -> String {
    write(&mut writer, node, order);
    writer.finish()
}

fn write(writer: &mut Writer, node: Node, order: Order) {
    match node.kind() {
        Kind::Number => writer.raw(&number(node.number_text().unwrap_or_default())),
        Kind::Object => {
            let mut members: Vec<_> = node.members().collect();
            members.order_by_key(|&(key, _)| key);
            writer.object(|writer| members.iter().for_each(|&(key, value)| write(writer.key(key), value, order)));
        }
        Kind::Array if order == Order::SetsSorted && matches!(node.key(), Some("required" | "enum")) => {
            let mut items: Vec<_> = node.items().map(|item| spell(writer.for_part(), item, order)).collect();
            items.order();
            writer.array(|writer| items.iter().for_each(|item| writer.raw(item)));
        }
        Kind::Array => writer.array(|writer| node.items().for_each(|item| write(writer, item, order))),
        _ => writer.node(node),
    }
}

/// Laid out as JavaScript does, but with every digit: a float would take two long ids for the same.
fn number(written: &str) -> String {
    let (sign, unsigned) = written.strip_prefix('-').map_or(("", written), |rest| ("-", rest));
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let all = [whole, fraction].concat();
    let (Ok(exponent), true) = (exponent.parse::<i32>(), all.bytes().all(|byte| byte.is_ascii_digit())) else {
        return written.to_owned();
    };
    let significant = all.trim_start_matches('0');
    let point = significant.len() as i64 - fraction.len() as i64 + i64::from(exponent);
    let digits = significant.trim_end_matches('0');
    let len = digits.len() as i64;
    match point {
        _ if digits.is_empty() => "0".to_owned(),
        1..=21 if point >= len => format!("{sign}{digits}{}", "0".repeat((point - len) as usize)),
        1..=21 => format!("{sign}{}.{}", &digits[..point as usize], &digits[point as usize..]),
        -5..=0 => format!("{sign}0.{}{digits}", "0".repeat(-point as usize)),
        _ => format!("{sign}{}{}{}e{:+}", &digits[..1], if len > 1 { "." } else { "" }, &digits[1..], point - 1),
    }
}

/// Equal node by node, in the same order. It allocates nothing, and most tools are unchanged.
pub fn verbatim(a: Node, b: Node) -> bool {
    a.descendants().zip(b.descendants()).all(|(x, y)| {
        (x.kind(), x.len(), x.as_bool(), x.number_text()) == (y.kind(), y.len(), y.as_bool(), y.number_text())
            && (x.as_str() == y.as_str() || x.sealed_str() == y.sealed_str())
            && (x == a || x.key() == y.key())
    })
}

/// The same JSON value, or both absent.
pub fn same(a: Option<Node>, b: Option<Node>) -> bool {
    match (a, b) {
        (Some(a), Some(b)) if verbatim(a, b) => true,
        (Some(a), Some(b)) if a.kind() == b.kind() && a.len() == b.len() && a.kind() != Kind::String => {
            canonical(a, Order::Kept) == canonical(b, Order::Kept)
        }
        _ => a.is_none() && b.is_none(),
    }
}

#[cfg(test)]
mod tests {
    use super::number;

    #[test]
    fn a_number_has_one_spelling_and_keeps_every_digit() {
        for (written, expected) in [
            ("100", "100"),
            ("1.0E2", "100"),
            ("-0.0", "0"),
            ("0.50", "0.5"),
            ("-12.5e-1", "-1.25"),
            ("1e-6", "0.000001"),
            ("0.00000012", "1.2e-7"),
            ("1e21", "1e+21"),
            ("9007199254740993", "9007199254740993"),
            ("1e99999999999", "1e99999999999"),
        ] {
            assert_eq!(number(written), expected);
        }
    }
}
