//! Counting one split of the hidden ships into those that lie along the lines and those that cross them.
//!
//! The crossing ships, which are the fewer, are enumerated. What they leave of each line is a few runs of free cells,
//! and the parallel ships' count is the exponential of the sum of those runs' logarithms.

use super::lines::{Lines, bits, crossings, run_index, runs, runs_per_line};
use super::series::Series;

/// The result of a split, summed over boards.
pub(super) struct Tally {
    pub layouts: i64,
    /// For each line and offset, the layouts that leave that cell as water.
    pub water: [[i64; 16]; 16],
}

/// Counts the layouts on each board of so many `lines`, each `length` long. `K` is 2 to the number of parallel ships.
pub(super) fn count<const K: usize>(
    boards: &[Lines],
    (lines, length): (usize, usize),
    crossing: &[usize],
    parallel: &[usize],
) -> Tally {
    let logs: Vec<Series<K>> = (0..=length)
        .map(|run| Series::of_run(run, parallel).log())
        .collect();
    let cuts = (0..=length)
        .map(|run| {
            (0..run)
                .map(|at| logs[at] + logs[run - at - 1] - logs[run])
                .collect()
        })
        .collect();
    let mut split = Split {
        lines,
        length,
        logs,
        cuts,
        layouts: 0,
        with_run: vec![Series::ZERO; lines * runs_per_line(length)],
        prefix: vec![Series::ZERO; (lines + 1) * length],
        steps: vec![Series::ZERO; (lines + 1) * length],
    };
    boards.iter().for_each(|&board| split.lay(board, crossing));
    Tally {
        layouts: split.layouts,
        water: split.water(),
    }
}

struct Split<const K: usize> {
    lines: usize,
    length: usize,
    /// The logarithm of a run of each length.
    logs: Vec<Series<K>>,
    /// What blocking one cell adds to the logarithm, by the run's length and the cell's place in it.
    cuts: Vec<Vec<Series<K>>>,
    layouts: i64,
    /// For each possible run of each line, the sum of the board's table over all the times that run was on it.
    with_run: Vec<Series<K>>,
    /// Scratch space for [`Split::sweep`], with an entry for each cell and one more line.
    prefix: Vec<Series<K>>,
    steps: Vec<Series<K>>,
}

impl<const K: usize> Split<K> {
    /// Lays the crossing ships in every way.
    fn lay(&mut self, board: Lines, crossing: &[usize]) {
        match *crossing {
            [] => {
                let table = self.log(&board).exp();
                self.credit(&board, table);
            }
            [size] => self.sweep(&board, size),
            [size, ref rest @ ..] => {
                for (first, offsets) in crossings(&board[..self.lines], size) {
                    for offset in bits(offsets) {
                        let mut blocked = board;
                        blocked[first..first + size]
                            .iter_mut()
                            .for_each(|line| *line &= !(1 << offset));
                        self.lay(blocked, rest);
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
        for (first, offsets) in crossings(&board[..self.lines], size) {
            for offset in bits(offsets) {
                let (bow, stern) = (first * length + offset, (first + size) * length + offset);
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

    #[inline]
    fn log(&self, board: &Lines) -> Series<K> {
        let runs = board[..self.lines].iter().flat_map(|&free| runs(free));
        runs.fold(Series::ZERO, |log, run| log + self.logs[run.len()])
    }

    #[inline]
    fn credit(&mut self, board: &Lines, table: Series<K>) {
        self.layouts += table.all();
        for (line, &free) in board[..self.lines].iter().enumerate() {
            let with_run = &mut self.with_run[line * runs_per_line(self.length)..];
            runs(free).for_each(|run| with_run[run_index(run)] += table);
        }
    }

    /// The backward pass. The layouts that leave a cell as water are those of the board with that cell blocked, and
    /// blocking it multiplies the board's table by the exponential of its cut, wherever the other runs were.
    fn water(&self) -> [[i64; 16]; 16] {
        let mut water = [[0; 16]; 16];
        for (run_length, cuts) in self.cuts.iter().enumerate() {
            let blocked: Vec<Series<K>> = cuts.iter().map(|cut| cut.exp()).collect();
            for (water, with_run) in water
                .iter_mut()
                .zip(self.with_run.chunks(runs_per_line(self.length)))
            {
                for start in 0..=self.length - run_length {
                    let tables = &with_run[run_index(start..start + run_length)];
                    if *tables != Series::ZERO {
                        water[start..]
                            .iter_mut()
                            .zip(&blocked)
                            .for_each(|(cell, cut)| *cell += tables.all_with(cut));
                    }
                }
            }
        }
        water
    }
}
