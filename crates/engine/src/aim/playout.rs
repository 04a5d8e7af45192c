//! Looking ahead: when few layouts remain, list them all and play each candidate shot out over the list.

use std::collections::BTreeMap;

use battleship_rules::{Cell, CellSet};

use super::case::Case;
use crate::cover::each_cover;
use crate::layouts::each_layout;
use crate::work::Work;

const MOST_SHIPS: usize = 5;
const WORK_PER_LAYOUT: u64 = 400;

/// The open cells of the ships afloat, as bits of [`Playout::cells`], and the kind of each ship.
type Ships = [(u128, u8); MOST_SHIPS];

#[derive(Clone, Copy)]
struct Layout {
    cells: u128,
    weight: f32,
    ships: u32,
}

pub(super) struct Playout {
    /// The open cells that could hold a ship, in the order of their bits.
    cells: Vec<Cell>,
    ships: Vec<Ships>,
    layouts: Vec<Layout>,
}

impl Playout {
    /// Lists the layouts, whose ships lie within the `possible` cells. Gives `None` if there are far over `limit`.
    pub fn list(case: &Case, possible: CellSet, limit: f64) -> Option<Self> {
        let cells: Vec<Cell> = possible.iter().collect();
        if cells.len() > 128
            || case
                .evidence
                .kinds
                .iter()
                .map(|kind| kind.count)
                .sum::<usize>()
                > MOST_SHIPS
        {
            return None;
        }
        let mut bit = [0u128; 256];
        cells
            .iter()
            .enumerate()
            .for_each(|(index, cell)| bit[cell.index()] = 1 << index);
        let mut listed: BTreeMap<Ships, f64> = BTreeMap::new();
        let mut add = |afloat: &mut dyn Iterator<Item = (usize, CellSet)>, chance: f64| {
            let mut ships = Ships::default();
            for (ship, (kind, cells)) in ships.iter_mut().zip(afloat) {
                *ship = (
                    cells.iter().fold(0, |bits, cell| bits | bit[cell.index()]),
                    kind as u8,
                );
            }
            *listed.entry(ships).or_default() += chance;
        };
        for theory in case.theories() {
            let mut work = Work::new(limit as u64 * WORK_PER_LAYOUT);
            let walked = each_cover(theory.evidence, &mut work, |cover, work| {
                let orders: f64 = cover
                    .hidden
                    .iter()
                    .flat_map(|&ships| 1..=ships)
                    .map(f64::from)
                    .product();
                let chance = theory.chance_of(cover) * orders;
                each_layout(theory.evidence, cover, work, |hidden| {
                    let weights = hidden
                        .iter()
                        .map(|ship| theory.habit.weight(ship.berth.size, ship.berth.position));
                    let mut afloat = cover
                        .wounded
                        .iter()
                        .chain(hidden)
                        .map(|ship| (ship.kind, ship.berth.cells));
                    add(&mut afloat, chance * weights.product::<f64>());
                })
            });
            walked.ok()?;
        }
        for repeat in &case.repeats {
            add(
                &mut repeat
                    .afloat
                    .iter()
                    .map(|ship| (ship.kind, ship.berth.cells)),
                repeat.chance,
            );
        }
        let total: f64 = listed.values().sum();
        let layout = |(index, (ships, chance)): (usize, (&Ships, &f64))| Layout {
            cells: ships.iter().fold(0, |cells, ship| cells | ship.0),
            weight: (chance / total) as f32,
            ships: index as u32,
        };
        let layouts: Vec<Layout> = listed.iter().enumerate().map(layout).collect();
        (!layouts.is_empty()).then(|| Self {
            cells,
            ships: listed.into_keys().collect(),
            layouts,
        })
    }

    /// The misses to expect from firing at a cell and then always at the likeliest one; `None` if no ship lies there.
    pub fn misses_after(&self, cell: Cell) -> Option<f32> {
        let bit = self.cells.binary_search(&cell).ok()?;
        let possible = self
            .layouts
            .iter()
            .any(|layout| layout.cells >> bit & 1 == 1);
        possible.then(|| self.misses(&mut self.layouts.clone(), u128::MAX, Some(bit)))
    }

    /// The misses over these layouts, each counted by its weight. Every ship's cells must be hit in any case.
    fn misses(&self, mut layouts: &mut [Layout], mut open: u128, mut first: Option<usize>) -> f32 {
        match (&*layouts, first) {
            ([] | [_], None) => return 0.0,
            ([a, b], None) => {
                return if a.cells == b.cells {
                    0.0
                } else {
                    a.weight.min(b.weight)
                };
            }
            _ => {}
        }
        let (mut chance, mut weight, mut possible) = ([0.0f32; 128], 0.0, 0);
        for layout in &*layouts {
            bits(layout.cells & open).for_each(|bit| chance[bit] += layout.weight);
            weight += layout.weight;
            possible |= layout.cells & open;
        }
        let mut misses = 0.0;
        // Each pass fires one shot, hands the layouts that it hits to a deeper call, and goes on with the rest.
        while layouts.len() > 1 || first.is_some() {
            let likeliest =
                || bits(possible & open).reduce(|a, b| if chance[b] > chance[a] { b } else { a });
            let Some(bit) = first.take().or_else(likeliest) else {
                break;
            };
            open &= !(1 << bit);
            let (mut struck, missed) = partition(layouts, |layout| layout.cells >> bit & 1 == 1);
            if !missed.is_empty() && !struck.is_empty() {
                for layout in &*struck {
                    bits(layout.cells & open).for_each(|bit| chance[bit] -= layout.weight);
                    weight -= layout.weight;
                }
                misses += weight;
            }
            let sunk = |layout: &Layout| {
                self.ships[layout.ships as usize]
                    .iter()
                    .find(|ship| ship.0 >> bit & 1 == 1 && ship.0 & open == 0)
                    .map(|ship| ship.1)
            };
            while let Some(answer) = struck.first().map(sunk) {
                let (same, others) = partition(struck, |layout| sunk(layout) == answer);
                misses += self.misses(same, open, None);
                struck = others;
            }
            layouts = missed;
        }
        misses
    }
}

#[inline]
fn partition(
    layouts: &mut [Layout],
    test: impl Fn(&Layout) -> bool,
) -> (&mut [Layout], &mut [Layout]) {
    let mut passed = 0;
    for index in 0..layouts.len() {
        if test(&layouts[index]) {
            layouts.swap(index, passed);
            passed += 1;
        }
    }
    layouts.split_at_mut(passed)
}

#[inline]
fn bits(mut word: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize % 128)?;
        word &= word - 1;
        Some(bit)
    })
}
