//! Chooses the cuts in a run of blocks at the least total cost, by dynamic programming.

use super::pieces;
use crate::Block;

/// Under 80 Latin characters, a passage says too little to be found.
const MIN_USEFUL_SIZE: usize = 160;

/// Each passage's text, and the figures of the blocks that begin in it.
pub(super) fn passages(blocks: &[Block], target: usize) -> Vec<(String, Vec<usize>)> {
    let limit = pieces::limit(target);
    let pieces = pieces::split(blocks, limit);
    // For the text from each piece on: the least cost, and where its first passage then ends.
    let mut best = vec![(0, pieces.len()); pieces.len() + 1];
    for start in (0..pieces.len()).rev() {
        let mut size = 0;
        let mut choice = (usize::MAX, start + 1);
        // The size limit bounds this loop, which keeps the whole linear.
        for end in start + 1..=pieces.len() {
            size += pieces[end - 1].size;
            if size > limit && end > start + 1 {
                break;
            }
            let cost = size_cost(size, target) + best[end].0;
            if cost <= choice.0 {
                choice = (cost, end);
            }
        }
        best[start] = (choice.0 + pieces[start].boundary as usize, choice.1);
    }

    let text: String = blocks.iter().flat_map(|block| [block.text.as_str(), "\n"]).collect();
    let mut passages = Vec::new();
    let mut start = 0;
    let mut rest = text.as_str();
    let mut unplaced = blocks.iter().peekable();
    let mut block_start = 0;
    while start < pieces.len() {
        let end = best[start].1;
        let (passage, after) = rest.split_at(pieces[start..end].iter().map(|piece| piece.bytes).sum());
        let mut figures = Vec::new();
        while let Some(block) = unplaced.next_if(|_| block_start < text.len() - after.len()) {
            figures.extend(&block.figures);
            block_start += block.text.len() + 1;
        }
        figures.sort_unstable();
        figures.dedup();
        passages.push((passage.trim().to_owned(), figures));
        (start, rest) = (end, after);
    }
    passages
}

/// Zero at the target, and 25 at half of it or at the limit.
fn size_cost(size: usize, target: usize) -> usize {
    let distance = if size > target { (size - target) * 5 / 2 } else { target - size };
    let scrap = if size < MIN_USEFUL_SIZE { 200 } else { 0 };
    distance.pow(2) * 100 / target.pow(2) + scrap
}
