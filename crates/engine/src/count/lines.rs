//! A board as lines of bits, and the runs of free cells in them.

use std::ops::Range;

/// A board's free cells: a bit for each, one number a line.
pub(super) type Lines = [u16; 16];

/// Swaps the off-diagonal blocks of 8, then of 4, 2 and 1.
pub(super) fn transposed(mut lines: Lines) -> Lines {
    for (block, low_bits) in [(8, 0x00ff), (4, 0x0f0f), (2, 0x3333), (1, 0x5555)] {
        for line in (0..16).filter(|line| line & block == 0) {
            let differing = (lines[line] >> block ^ lines[line + block]) & low_bits;
            lines[line] ^= differing << block;
            lines[line + block] ^= differing;
        }
    }
    lines
}

/// Numbers the runs of a line, empty ones included, by their ends.
#[inline]
pub(super) fn run_index(run: Range<usize>) -> usize {
    run.end * (run.end + 1) / 2 + run.start
}

#[inline]
pub(super) fn runs_per_line(length: usize) -> usize {
    run_index(length..length) + 1
}

/// The unbroken runs of free cells in a line.
#[inline]
pub(super) fn runs(free: u16) -> impl Iterator<Item = Range<usize>> {
    bits(free & !(free << 1))
        .zip(bits(free & !(free >> 1)))
        .map(|(first, last)| first..last + 1)
}

/// For each line that a crossing ship could start on, the offsets at which it fits.
#[inline]
pub(super) fn crossings(board: &[u16], size: usize) -> impl Iterator<Item = (usize, u16)> {
    board
        .windows(size)
        .map(|lines| lines.iter().fold(u16::MAX, |fits, free| fits & free))
        .enumerate()
}

#[inline]
pub(super) fn bits(mut word: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}
