//! The tokens of o200k_base, unpacked from the table that `build/tokens.rs` writes.

const PACKED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/o200k.bin"));
const TOKENS: usize = 199_998;
const SINGLE_BYTES: usize = 256;
/// The bytes of all tokens, and a little room.
const CAPACITY: usize = 1_400_000;
const SLOT_BITS: u32 = 19;
const RANK_BITS: u32 = 18;
const VACANT: u32 = u32::MAX;

pub const LONGEST_TOKEN: usize = 128;

pub struct Vocabulary {
    bytes: Vec<u8>,
    /// Where each token starts in `bytes`, and where the last one ends.
    starts: Vec<u32>,
    /// Open addressing. A slot holds a rank and, above it, more of the hash, so that a miss seldom reads a token.
    slots: Vec<u32>,
    /// The rank of each two bytes. Half of a merge's look-ups are for these, and this table stays in the cache.
    pairs: Vec<u32>,
}

/// The slot at which to start looking, and the bits above the rank.
fn hash(token: &[u8]) -> (usize, u32) {
    let hash = token.iter().fold(1u32, |hash, &byte| (hash.rotate_left(5) ^ u32::from(byte)).wrapping_mul(0x9E37_79B9));
    ((hash >> (32 - SLOT_BITS)) as usize, hash << RANK_BITS)
}

impl Vocabulary {
    pub fn unpack() -> Self {
        let (singles, rest) = PACKED.split_at(SINGLE_BYTES);
        let (left, rest) = rest.split_at(TOKENS - SINGLE_BYTES);
        let (right, low_bits) = rest.split_at(TOKENS - SINGLE_BYTES);
        let (mut bytes, mut starts) = (Vec::with_capacity(CAPACITY), Vec::with_capacity(TOKENS + 1));
        bytes.extend(singles);
        starts.extend(0..=SINGLE_BYTES as u32);
        let mut bit = 0;
        for (&left, &right) in left.iter().zip(right) {
            for class in [left, right].map(usize::from) {
                let bits = (class / 16).saturating_sub(1);
                let window = u32::from_le_bytes(low_bits[bit / 8..].first_chunk().copied().unwrap_or_default());
                let rank = (class - bits * 16) << bits | (window as usize >> (bit % 8)) & ((1 << bits) - 1);
                bit += bits;
                bytes.extend_from_within(starts[rank] as usize..starts[rank + 1] as usize);
            }
            starts.push(bytes.len() as u32);
        }
        let mut vocabulary = Self { bytes, starts, slots: vec![VACANT; 1 << SLOT_BITS], pairs: vec![VACANT; 1 << 16] };
        for rank in 0..TOKENS as u32 {
            if let Ok(pair) = vocabulary.token(rank).try_into() {
                vocabulary.pairs[usize::from(u16::from_le_bytes(pair))] = rank;
                continue;
            }
            let (mut slot, tag) = hash(vocabulary.token(rank));
            while vocabulary.slots[slot] != VACANT {
                slot = (slot + 1) % (1 << SLOT_BITS);
            }
            vocabulary.slots[slot] = tag | rank;
        }
        vocabulary
    }

    fn token(&self, rank: u32) -> &[u8] {
        &self.bytes[self.starts[rank as usize] as usize..self.starts[rank as usize + 1] as usize]
    }

    pub fn rank(&self, bytes: &[u8]) -> Option<u32> {
        if let Ok(pair) = bytes.try_into() {
            return Some(self.pairs[usize::from(u16::from_le_bytes(pair))]).filter(|&rank| rank != VACANT);
        }
        if bytes.len() > LONGEST_TOKEN {
            return None;
        }
        let (mut slot, tag) = hash(bytes);
        while self.slots[slot] != VACANT {
            let rank = self.slots[slot] ^ tag;
            if rank >> RANK_BITS == 0 && self.token(rank) == bytes {
                return Some(rank);
            }
            slot = (slot + 1) % (1 << SLOT_BITS);
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn has_every_token_of_the_reference_at_its_rank() {
        let (vocabulary, reference) = (Vocabulary::unpack(), tiktoken_rs::o200k_base_singleton());
        for rank in 0..TOKENS as u32 {
            assert_eq!(vocabulary.rank(&reference.decode_bytes(&[rank]).unwrap()), Some(rank));
        }
        assert!(reference.decode_bytes(&[TOKENS as u32]).is_err());
        assert!(vocabulary.bytes.len() <= CAPACITY);
    }
}
