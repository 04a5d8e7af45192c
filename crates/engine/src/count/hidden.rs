//! Counting hidden ships that may touch, as a sum over the ways to split them into across and down.

use std::collections::BTreeMap;

use battleship_rules::{CellSet, Direction};

use super::lines::{Lines, transposed};
use super::split;
use super::tally::Count;

/// The most ships that can be counted this way. With more, the smaller group is too slow to enumerate.
pub(super) const MOST_SHIPS: usize = 6;

/// One way to split the ships, with the direction of the larger group.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Split {
    crossing: Vec<usize>,
    parallel: Vec<usize>,
    along: Direction,
}

/// Every split, with the number of times that it arises from ships of equal size.
fn splits(sizes: &[usize]) -> BTreeMap<Split, u128> {
    let mut splits = BTreeMap::new();
    for across in 0..1usize << sizes.len() {
        let group = |bit| {
            (0..sizes.len())
                .filter(|ship| across >> ship & 1 == bit)
                .map(|ship| sizes[ship])
                .collect()
        };
        let (across, down): (Vec<usize>, Vec<usize>) = (group(1), group(0));
        let split = if across.len() >= down.len() {
            Split {
                crossing: down,
                parallel: across,
                along: Direction::Across,
            }
        } else {
            Split {
                crossing: across,
                parallel: down,
                along: Direction::Down,
            }
        };
        *splits.entry(split).or_default() += 1;
    }
    splits
}

/// The work that [`count`] does for one board with so many free cells.
pub(super) fn cost(ships: usize, cells: usize) -> u64 {
    let cells = cells as u64;
    match ships {
        0 => 0,
        1 => 300,
        2 => 30 * cells,
        3 => 100 * cells,
        4 => 40 * cells * cells,
        5 => 350 * cells * cells,
        _ => 250 * cells * cells * cells,
    }
}

/// Counts the layouts of ships of these sizes, each at least 2 and all told apart, summed over the boards.
pub(super) fn count(sizes: &[usize], boards: &[CellSet]) -> Count {
    let rows: Vec<Lines> = boards
        .iter()
        .map(|board| std::array::from_fn(|row| board.row_bits(row)))
        .collect();
    let columns: Vec<Lines> = rows.iter().map(|&rows| transposed(rows)).collect();
    let extent = |boards: &[Lines]| {
        16 - boards
            .iter()
            .flatten()
            .fold(1, |any, line| any | line)
            .leading_zeros() as usize
    };
    let (height, width) = (extent(&columns), extent(&rows));

    let mut count = Count::NONE;
    for (
        Split {
            crossing,
            parallel,
            along,
        },
        times,
    ) in splits(sizes)
    {
        let (boards, shape) = match along {
            Direction::Across => (&rows, (height, width)),
            Direction::Down => (&columns, (width, height)),
        };
        let count_split = match parallel.len() {
            1 => split::count::<2>,
            2 => split::count::<4>,
            3 => split::count::<8>,
            4 => split::count::<16>,
            5 => split::count::<32>,
            _ => split::count::<64>,
        };
        let tally = count_split(boards, shape, &crossing, &parallel);
        count.layouts += times * tally.layouts as u128;
        for cell in CellSet::rectangle(height, width).iter() {
            let water = match along {
                Direction::Across => tally.water[cell.row()][cell.column()],
                Direction::Down => tally.water[cell.column()][cell.row()],
            };
            count.water[cell.index()] += times * water as u128;
        }
    }
    count
}
