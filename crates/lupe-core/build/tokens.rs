//! Packs the o200k_base vocabulary and the character classes of its pre-tokeniser.
//!
//! Every token but the 256 single bytes is two earlier tokens joined, and their ranks compress better than its bytes.
//! A rank is stored as a size class, which gzip codes well, and its low bits, which nothing could.

use std::{collections::HashMap, error::Error, fmt::Write, fs, path::Path};

use regex_syntax::hir::{Class, HirKind};

/// The ordinary tokens, without the special ones.
const TOKENS: u32 = 199_998;
/// Named as in `src/tokens/classes.rs`. What none of them matches is `Other`.
const CLASSES: [(&str, &str); 7] = [
    ("Upper", r"[\p{Lu}\p{Lt}]"),
    ("Lower", r"\p{Ll}"),
    ("Caseless", r"[\p{Lm}\p{Lo}]"),
    ("Mark", r"\p{M}"),
    ("Number", r"\p{N}"),
    ("Newline", r"[\r\n]"),
    ("Space", r"[\s--[\r\n]]"),
];

pub fn pack(out: &Path) -> Result<(), Box<dyn Error>> {
    // The script runs again for every edited message, and this part takes seconds.
    let table = out.join("o200k.bin");
    let built = fs::metadata(std::env::current_exe()?)?.modified()?;
    if fs::metadata(&table).and_then(|table| table.modified()).is_ok_and(|packed| packed > built) {
        return Ok(());
    }
    fs::write(out.join("token_classes.rs"), classes()?)?;
    let draft = table.with_extension("part");
    fs::write(&draft, vocabulary()?)?;
    Ok(fs::rename(draft, table)?)
}

/// The single bytes by rank, the left size classes, the right ones, and all low bits.
fn vocabulary() -> Result<Vec<u8>, Box<dyn Error>> {
    let reference = tiktoken_rs::o200k_base()?;
    let tokens = (0..TOKENS).map(|rank| reference.decode_bytes(&[rank])).collect::<Result<Vec<_>, _>>()?;
    let mut ranks: HashMap<&[u8], u32> = HashMap::with_capacity(tokens.len());
    let (mut singles, mut classes, mut low_bits) = (Vec::new(), [Vec::new(), Vec::new()], Vec::new());
    let (mut pending, mut pending_bits) = (0u32, 0);
    for (rank, token) in (0..).zip(&tokens) {
        if rank < 256 {
            singles.extend(token);
        } else {
            let splits = (1..token.len()).filter_map(|at| Some([*ranks.get(&token[..at])?, *ranks.get(&token[at..])?]));
            let halves = splits.min_by_key(|&[left, right]| u64::from(left + 64) * u64::from(right + 64));
            for (half, classes) in halves.ok_or("a token is not made of earlier ones")?.into_iter().zip(&mut classes) {
                let bits = (half | 16).ilog2() - 4;
                classes.push((bits * 16 + (half >> bits)) as u8);
                pending |= (half & ((1 << bits) - 1)) << pending_bits;
                pending_bits += bits;
                while pending_bits >= 8 {
                    low_bits.push(pending as u8);
                    (pending, pending_bits) = (pending >> 8, pending_bits - 8);
                }
            }
        }
        ranks.insert(token, rank);
    }
    low_bits.extend(pending.to_le_bytes());
    let [left, right] = classes;
    Ok([singles, left, right, low_bits].concat())
}

/// Rust source for the runs of characters that share a class.
fn classes() -> Result<String, Box<dyn Error>> {
    let (mut starts, mut ends) = (std::collections::BTreeMap::new(), vec![0]);
    for (name, pattern) in CLASSES {
        let HirKind::Class(Class::Unicode(class)) = regex_syntax::parse(pattern)?.into_kind() else {
            return Err(format!("{pattern} is no class").into());
        };
        starts.extend(class.ranges().iter().map(|range| (u32::from(range.start()), name)));
        ends.extend(class.ranges().iter().map(|range| u32::from(range.end()) + 1));
    }
    for end in ends {
        starts.entry(end).or_insert("Other");
    }
    let mut source = format!("static RUNS: [(u32, Class); {}] = [", starts.len());
    let mut previous = 0;
    for (start, name) in starts {
        write!(source, "({}, Class::{name}),", start - previous)?;
        previous = start;
    }
    Ok(source + "];")
}
