//! Looking ahead: playing a candidate shot out to the end over every layout that remains.

pub(crate) mod layout_list;

use battleship_rules::Cell;

use layout_list::{LayoutList, ListedFleet, MAX_CELLS};

/// One layout, in the few bytes that are sorted at every shot.
#[derive(Clone, Copy)]
struct ListedLayout {
    /// The open cells of all the layout's ships, as bits of [`Playout::cells`].
    cells: u128,
    weight: f32,
    /// An index into [`Playout::fleets`].
    fleet: u32,
}

impl ListedLayout {
    #[inline]
    fn covers(&self, bit: usize) -> bool {
        self.cells >> bit & 1 == 1
    }
}

pub(crate) struct Playout {
    /// The open cells that could hold a ship, in the order of their bits.
    cells: Vec<Cell>,
    fleets: Vec<ListedFleet>,
    layouts: Vec<ListedLayout>,
    announces_sinkings: bool,
}

impl Playout {
    pub fn new(listing: LayoutList) -> Self {
        let total: f64 = listing.chances.values().sum();
        let mut fleets = Vec::with_capacity(listing.chances.len());
        let mut layouts = Vec::with_capacity(listing.chances.len());
        for (fleet, chance) in listing.chances {
            layouts.push(ListedLayout {
                cells: fleet.iter().fold(0, |cells, ship| cells | ship.cells),
                weight: (chance / total) as f32,
                fleet: fleets.len() as u32,
            });
            fleets.push(fleet);
        }
        Self {
            cells: listing.cells,
            fleets,
            layouts,
            announces_sinkings: listing.announces_sinkings,
        }
    }

    /// The misses to expect from firing at a cell and then always at the likeliest one; `None` if no ship lies there.
    pub fn misses_after(&self, cell: Cell) -> Option<f32> {
        let bit = self.cells.binary_search(&cell).ok()?;
        if !self.layouts.iter().any(|layout| layout.covers(bit)) {
            return None;
        }
        Some(self.misses_from(&mut self.layouts.clone(), u128::MAX, Some(bit)))
    }

    /// The misses over these layouts, each counted by its weight, from always firing at the likeliest `open` cell.
    /// Hits are not counted, since every ship's cells must be hit in any case.
    #[inline]
    fn misses(&self, layouts: &mut [ListedLayout], open: u128) -> f32 {
        match layouts {
            [] | [_] => 0.0,
            [a, b] if a.cells == b.cells => 0.0,
            [a, b] => a.weight.min(b.weight),
            _ => self.misses_from(layouts, open, None),
        }
    }

    /// As [`Playout::misses`], but the `first` shot may be given.
    fn misses_from(
        &self,
        mut layouts: &mut [ListedLayout],
        mut open: u128,
        mut first: Option<usize>,
    ) -> f32 {
        let mut chances = [0.0f32; MAX_CELLS];
        let mut weight = 0.0;
        let mut possible = 0;
        for layout in &*layouts {
            for bit in bits(layout.cells & open) {
                chances[bit] += layout.weight;
            }
            weight += layout.weight;
            possible |= layout.cells & open;
        }

        let mut misses = 0.0;
        // Each pass fires one shot, hands the layouts that it hits to a deeper call, and goes on with the rest.
        while layouts.len() > 1 || first.is_some() {
            let Some(shot) = first
                .take()
                .or_else(|| likeliest(&chances, possible & open))
            else {
                break;
            };
            open &= !(1 << shot);
            let (mut struck, missed) = partition(layouts, |layout| layout.covers(shot));
            if !missed.is_empty() && !struck.is_empty() {
                for layout in &*struck {
                    for bit in bits(layout.cells & open) {
                        chances[bit] -= layout.weight;
                    }
                    weight -= layout.weight;
                }
                misses += weight;
            }
            // The answer tells apart the layouts in which the shot sinks different kinds, or none.
            while let Some(layout) = struck.first() {
                let answer = self.kind_sunk(layout, shot, open);
                let (alike, others) = partition(struck, |layout| {
                    self.kind_sunk(layout, shot, open) == answer
                });
                misses += self.misses(alike, open);
                struck = others;
            }
            layouts = missed;
        }
        misses
    }

    /// The kind of ship that a shot is announced to sink in a layout, given the cells still `open` after it.
    #[inline]
    fn kind_sunk(&self, layout: &ListedLayout, shot: usize, open: u128) -> Option<u8> {
        if !self.announces_sinkings {
            return None;
        }
        self.fleets[layout.fleet as usize]
            .iter()
            .find(|ship| ship.cells >> shot & 1 == 1 && ship.cells & open == 0)
            .map(|ship| ship.kind)
    }
}

/// The likeliest of the cells, and the first among equals.
#[inline]
fn likeliest(chances: &[f32; MAX_CELLS], cells: u128) -> Option<usize> {
    let mut bits = bits(cells);
    let mut likeliest = bits.next()?;
    for bit in bits {
        if chances[bit] > chances[likeliest] {
            likeliest = bit;
        }
    }
    Some(likeliest)
}

/// Splits the layouts, in place, into those that pass a test and those that fail it.
#[inline]
fn partition(
    layouts: &mut [ListedLayout],
    test: impl Fn(&ListedLayout) -> bool,
) -> (&mut [ListedLayout], &mut [ListedLayout]) {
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
fn bits(mut cells: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if cells == 0 {
            return None;
        }
        // The `%` changes no value, and lets the compiler drop the bounds checks.
        let bit = cells.trailing_zeros() as usize % MAX_CELLS;
        cells &= cells - 1;
        Some(bit)
    })
}
