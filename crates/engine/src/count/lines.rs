//! A board as lines of bits, and the runs of free cells in them. The lines are its rows or its columns.

use std::ops::Range;

use crate::geometry::SIDE;

/// A board's free cells: a bit for each, one number a line.
pub(super) type Lines = [u16; SIDE];

/// How much of the largest board is in use.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub lines: usize,
    pub length: usize,
}

/// The least length, of 1 or more, that holds every free cell of every line.
pub(super) fn line_length(boards: &[Lines]) -> usize {
    let used = boards.iter().flatten().fold(1, |used, line| used | line);
    SIDE - used.leading_zeros() as usize
}

/// Swaps the off-diagonal blocks of 8, then of 4, 2 and 1.
pub(super) fn transposed(mut lines: Lines) -> Lines {
    for (block, low_bits) in [(8, 0x00ff), (4, 0x0f0f), (2, 0x3333), (1, 0x5555)] {
        for line in (0..SIDE).filter(|line| line & block == 0) {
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
    let firsts = offsets(free & !(free << 1));
    let lasts = offsets(free & !(free >> 1));
    firsts.zip(lasts).map(|(first, last)| first..last + 1)
}

/// For each line that a crossing ship could start on, in order, the cells of that line from which it fits.
#[inline]
pub(super) fn crossings(board: &[u16], size: usize) -> impl Iterator<Item = u16> {
    board
        .windows(size)
        .map(|lines| lines.iter().fold(u16::MAX, |fits, free| fits & free))
}

/// The offsets of some cells of a line, lowest first.
#[inline]
pub(super) fn offsets(mut cells: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if cells == 0 {
            return None;
        }
        let offset = cells.trailing_zeros() as usize;
        cells &= cells - 1;
        Some(offset)
    })
}
