//! Byte-pair merging: of all neighbours that make a token, the lowest rank joins first, and of equals the leftmost.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::vocabulary::Vocabulary;

/// A longer piece is merged this many bytes at a time.
const WINDOW: usize = 1024;
const NO_RANK: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Part {
    /// The lengths of this part and of the one before it.
    length: u8,
    before: u8,
    /// The rank of this part joined with the next.
    rank: u32,
}

/// Keeps its buffers from piece to piece.
#[derive(Default)]
pub struct Merger {
    /// By the offset at which they start.
    parts: Vec<Part>,
    /// The rank above the offset.
    queue: BinaryHeap<Reverse<u64>>,
    /// The lengths of the tokens of the last merge.
    merged: Vec<u8>,
}

impl Merger {
    pub fn count(&mut self, vocabulary: &Vocabulary, piece: &[u8]) -> usize {
        if piece.len() > WINDOW {
            return self.count_in_windows(vocabulary, piece);
        }
        self.merge(vocabulary, piece);
        self.merged.len()
    }

    /// Tokens are the merge of their text exactly if each two neighbours are the merge of theirs. So a window may
    /// start at any token found so far, and fits on if it begins with that same token. If not, it starts further back.
    fn count_in_windows(&mut self, vocabulary: &Vocabulary, piece: &[u8]) -> usize {
        let (mut lengths, mut done, mut overlap) = (Vec::<u8>::new(), 0, 2);
        let mut previous: &[u8] = &[];
        while done < piece.len() {
            let kept = lengths.len().saturating_sub(overlap);
            let start = done - lengths[kept..].iter().map(|&length| usize::from(length)).sum::<usize>();
            let window = &piece[start..piece.len().min(done + WINDOW)];
            if window != previous {
                self.merge(vocabulary, window);
                previous = window;
            }
            if kept == 0 || self.merged[0] == lengths[kept] {
                lengths.truncate(kept);
                lengths.extend(&self.merged);
                done = start + window.len();
                overlap = overlap.min(8);
            } else {
                overlap *= 2;
            }
        }
        lengths.len()
    }

    fn merge(&mut self, vocabulary: &Vocabulary, bytes: &[u8]) {
        self.parts.clear();
        self.parts.resize(bytes.len(), Part { length: 1, before: 1, rank: NO_RANK });
        (0..bytes.len()).for_each(|at| self.offer(vocabulary, bytes, at));
        while let Some(Reverse(entry)) = self.queue.pop() {
            let (rank, at) = ((entry >> 32) as u32, entry as u32 as usize);
            let part = self.parts[at];
            if part.rank != rank {
                continue;
            }
            let next = &mut self.parts[at + usize::from(part.length)];
            let length = part.length + next.length;
            next.rank = NO_RANK;
            self.parts[at].length = length;
            if let Some(following) = self.parts.get_mut(at + usize::from(length)) {
                following.before = length;
            }
            self.offer(vocabulary, bytes, at);
            if at > 0 {
                self.offer(vocabulary, bytes, at - usize::from(part.before));
            }
        }
        self.merged.clear();
        let mut at = 0;
        while let Some(part) = self.parts.get(at) {
            self.merged.push(part.length);
            at += usize::from(part.length);
        }
    }

    /// Queues the joining of the part at `at` with the next, if that makes a token.
    fn offer(&mut self, vocabulary: &Vocabulary, bytes: &[u8], at: usize) {
        let middle = at + usize::from(self.parts[at].length);
        let rank =
            self.parts.get(middle).and_then(|next| vocabulary.rank(&bytes[at..middle + usize::from(next.length)]));
        self.parts[at].rank = rank.unwrap_or(NO_RANK);
        if let Some(rank) = rank {
            self.queue.push(Reverse(u64::from(rank) << 32 | at as u64));
        }
    }
}
