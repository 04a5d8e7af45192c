//! Counting one split of the hidden ships into those that lie along the lines and those that cross them.
//!
//! The crossing ships, which are the fewer, are enumerated. What they leave of each line is a few runs of free cells,
//! and the parallel ships' count is the exponential of the sum of those runs' logarithms.

use std::cmp::Ordering;
use std::ops::Range;

use battleship_rules::Direction;

use super::lines::{Extent, Lines, crossings, offsets, run_index, runs, runs_per_line};
use super::series::Series;
use crate::geometry::SIDE;

/// A place has no more images in two mirrors, itself included.
const MOST_IMAGES: usize = 4;

/// One way to split the hidden ships, by their sizes.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Split {
    crossing: Vec<usize>,
    parallel: Vec<usize>,
    /// The direction of the parallel ships, and so of the lines.
    pub along: Direction,
}

/// The layouts of one split, summed over boards.
pub(super) struct SplitCount {
    pub layouts: i64,
    /// For each line and offset, the layouts that leave that cell as water.
    pub water: [[i64; SIDE]; SIDE],
}

/// Whether a lone board is the same with its lines in the opposite order, and with each line reversed.
#[derive(Clone, Copy)]
pub(super) struct Mirrors {
    pub lines: bool,
    pub offsets: bool,
}

impl Split {
    pub fn new(across: Vec<usize>, down: Vec<usize>) -> Self {
        if across.len() >= down.len() {
            Self {
                crossing: down,
                parallel: across,
                along: Direction::Across,
            }
        } else {
            Self {
                crossing: across,
                parallel: down,
                along: Direction::Down,
            }
        }
    }

    /// Counts the layouts on boards whose lines run [`Split::along`]. With mirrors the total is right, and the water
    /// is right once it has been averaged with its mirror images.
    pub fn count(&self, boards: &[Lines], extent: Extent, mirrors: Mirrors) -> SplitCount {
        let (&[board], &[size, _, ..], true) =
            (boards, &self.crossing[..], mirrors.lines || mirrors.offsets)
        else {
            return self.count_rest(boards, &self.crossing, extent);
        };
        // The first crossing ship keeps to one side of each mirror, and stands for its images.
        let mut by_images: [Vec<Lines>; MOST_IMAGES + 1] = Default::default();
        for (first, fits) in crossings(&board[..extent.lines], size).enumerate() {
            for offset in offsets(fits) {
                let images = images(mirrors.lines, first, extent.lines - size - first)
                    * images(mirrors.offsets, offset, extent.length - 1 - offset);
                if images > 0 {
                    by_images[images as usize].push(blocked(board, first..first + size, offset));
                }
            }
        }
        let mut total = SplitCount {
            layouts: 0,
            water: [[0; SIDE]; SIDE],
        };
        for (images, boards) in (0..)
            .zip(by_images)
            .filter(|(_, boards)| !boards.is_empty())
        {
            let count = self.count_rest(&boards, &self.crossing[1..], extent);
            total.layouts += images * count.layouts;
            for (sum, water) in total
                .water
                .as_flattened_mut()
                .iter_mut()
                .zip(count.water.as_flattened())
            {
                *sum += images * water;
            }
        }
        total
    }

    fn count_rest(&self, boards: &[Lines], crossing: &[usize], extent: Extent) -> SplitCount {
        match self.parallel.len() {
            1 => self.count_with::<2>(boards, crossing, extent),
            2 => self.count_with::<4>(boards, crossing, extent),
            3 => self.count_with::<8>(boards, crossing, extent),
            4 => self.count_with::<16>(boards, crossing, extent),
            5 => self.count_with::<32>(boards, crossing, extent),
            _ => self.count_with::<64>(boards, crossing, extent),
        }
    }

    /// `K` is the number of subsets of the parallel ships.
    fn count_with<const K: usize>(
        &self,
        boards: &[Lines],
        crossing: &[usize],
        extent: Extent,
    ) -> SplitCount {
        let mut counter = SplitCounter::<K>::new(extent, &self.parallel);
        for &board in boards {
            counter.lay(board, crossing);
        }
        SplitCount {
            layouts: counter.layouts,
            water: counter.water(),
        }
    }
}

/// How many places one stands for, given where its mirror image is.
fn images(has_mirror: bool, at: usize, image: usize) -> i64 {
    match at.cmp(&image) {
        Ordering::Less if has_mirror => 2,
        Ordering::Greater if has_mirror => 0,
        _ => 1,
    }
}

/// The board with a crossing ship on it.
fn blocked(mut board: Lines, lines: Range<usize>, offset: usize) -> Lines {
    for line in &mut board[lines] {
        *line &= !(1 << offset);
    }
    board
}

struct SplitCounter<const K: usize> {
    lines: usize,
    length: usize,
    /// The logarithm of a run of each length.
    logs: Vec<Series<K>>,
    /// What blocking one cell adds to the logarithm, by the run's length and the cell's place in it.
    cuts: Vec<Vec<Series<K>>>,
    layouts: i64,
    /// For each possible run of each line, the sum of the board's table over all the times that run was on it.
    with_run: Vec<Series<K>>,
    /// Scratch space for [`SplitCounter::sweep`], with an entry for each cell and one more line.
    prefix: Vec<Series<K>>,
    steps: Vec<Series<K>>,
}

impl<const K: usize> SplitCounter<K> {
    fn new(Extent { lines, length }: Extent, parallel: &[usize]) -> Self {
        let logs: Vec<Series<K>> = (0..=length)
            .map(|run| Series::of_run(run, parallel).log())
            .collect();
        let mut cuts = Vec::with_capacity(length + 1);
        for run in 0..=length {
            let of_run = (0..run).map(|at| logs[at] + logs[run - at - 1] - logs[run]);
            cuts.push(of_run.collect());
        }
        Self {
            lines,
            length,
            logs,
            cuts,
            layouts: 0,
            with_run: vec![Series::ZERO; lines * runs_per_line(length)],
            prefix: vec![Series::ZERO; (lines + 1) * length],
            steps: vec![Series::ZERO; (lines + 1) * length],
        }
    }

    /// Lays the crossing ships in every way.
    fn lay(&mut self, board: Lines, crossing: &[usize]) {
        match *crossing {
            [] => {
                let table = self.log(&board).exp();
                self.credit(&board, table);
            }
            [size] => self.sweep(&board, size),
            [size, ref rest @ ..] => {
                for (first, fits) in crossings(&board[..self.lines], size).enumerate() {
                    for offset in offsets(fits) {
                        self.lay(blocked(board, first..first + size, offset), rest);
                    }
                }
            }
        }
    }

    /// Lays the last crossing ship in every way, at a cost that does not depend on its size.
    fn sweep(&mut self, board: &Lines, size: usize) {
        let length = self.length;

        // The ship cuts one run in each line that it crosses, so its effect is a difference of prefix sums.
        for (line, &free) in board[..self.lines].iter().enumerate() {
            let (above, below) = self.prefix[line * length..].split_at_mut(length);
            for run in runs(free) {
                for (offset, &cut) in run.clone().zip(&self.cuts[run.len()]) {
                    below[offset] = above[offset] + cut;
                }
            }
        }

        // Each position's table is credited to the cells that it covers, as a step up and a step down.
        let uncut = self.log(board);
        let mut sum = Series::ZERO;
        self.steps.fill(Series::ZERO);
        for (first, fits) in crossings(&board[..self.lines], size).enumerate() {
            for offset in offsets(fits) {
                let bow = first * length + offset;
                let stern = (first + size) * length + offset;
                let table = (uncut + self.prefix[stern] - self.prefix[bow]).exp();
                sum += table;
                self.steps[bow] += table;
                self.steps[stern] -= table;
            }
        }

        // Credit every run as if it was never cut, then move each cut's share to the two pieces.
        self.credit(board, sum);
        for (line, &free) in board[..self.lines].iter().enumerate() {
            let (here, below) = self.steps[line * length..].split_at_mut(length);
            let with_run = &mut self.with_run[line * runs_per_line(length)..];
            for run in runs(free) {
                let mut all_cuts = Series::ZERO;
                for offset in run.clone() {
                    let cut = here[offset];
                    below[offset] += cut;
                    all_cuts += cut;
                    with_run[run_index(run.start..offset)] += cut;
                    with_run[run_index(offset + 1..run.end)] += cut;
                }
                with_run[run_index(run)] -= all_cuts;
            }
        }
    }

    /// The logarithm of the parallel ships' table on a board.
    #[inline]
    fn log(&self, board: &Lines) -> Series<K> {
        let mut log = Series::ZERO;
        for &free in &board[..self.lines] {
            for run in runs(free) {
                log += self.logs[run.len()];
            }
        }
        log
    }

    /// Adds a board's table to the count, and to each run on the board.
    #[inline]
    fn credit(&mut self, board: &Lines, table: Series<K>) {
        self.layouts += table.all();
        for (line, &free) in board[..self.lines].iter().enumerate() {
            let with_run = &mut self.with_run[line * runs_per_line(self.length)..];
            for run in runs(free) {
                with_run[run_index(run)] += table;
            }
        }
    }

    /// The backward pass. The layouts that leave a cell as water are those of the board with that cell blocked, and
    /// blocking it multiplies the board's table by the exponential of its cut, wherever the other runs were.
    fn water(&self) -> [[i64; SIDE]; SIDE] {
        let mut water = [[0; SIDE]; SIDE];
        for (run_length, cuts) in self.cuts.iter().enumerate() {
            let blocked: Vec<Series<K>> = cuts.iter().map(|cut| cut.exp()).collect();
            let lines = self.with_run.chunks(runs_per_line(self.length));
            for (line, with_run) in water.iter_mut().zip(lines) {
                for start in 0..=self.length - run_length {
                    let tables = &with_run[run_index(start..start + run_length)];
                    if *tables == Series::ZERO {
                        continue;
                    }
                    for (cell, cut) in line[start..].iter_mut().zip(&blocked) {
                        *cell += tables.all_with(cut);
                    }
                }
            }
        }
        water
    }
}
