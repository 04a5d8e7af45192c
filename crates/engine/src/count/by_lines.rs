//! The fast count, whose cost does not grow with the number of layouts.
//!
//! A hidden ship of size 1, a *boat*, fits on any spare cell. So only the *long* ships are laid, and the boats multiply
//! their count. A hidden ship that is not straight is enumerated, as if it were part of the cover.

use std::collections::BTreeMap;
use std::iter::repeat_n;

use battleship_rules::CellSet;

use super::hidden;
use super::tally::{Count, Tally};
use crate::combinatorics::choices;
use crate::cover::{Cover, KINDS, PlacedShip, each_cover};
use crate::estimate::rough_covers;
use crate::evidence::Evidence;
use crate::layouts::each_layout_of;
use crate::work::{OutOfWork, Work};

/// Covers are enumerated for this much work before it is estimated whether the rest can be afforded.
const TRIAL_WORK: u64 = 30_000_000;
/// What enumerating one cover takes, on average, apart from counting its hidden ships.
const WORK_PER_COVER: f64 = 100.0;

/// Returns `None` when the work runs out or the count overflows.
pub(super) fn by_lines(evidence: &Evidence, work: &mut Work) -> Option<Count> {
    let groups = match group_covers(evidence, &mut Work::new(TRIAL_WORK.min(work.left()))) {
        Ok(groups) => groups,
        Err(OutOfWork) if work.left() <= TRIAL_WORK => return None,
        Err(OutOfWork) if rough_work(evidence) > work.left() as f64 => return None,
        Err(OutOfWork) => group_covers(evidence, work).ok()?,
    };
    let mut total = Count::NONE;
    for group in groups.values() {
        group.add_to(&mut total, evidence.open)?;
    }
    Some(total)
}

/// Groups the covers by the ships that they leave hidden, and spends the work that counting those will take.
fn group_covers(
    evidence: &Evidence,
    work: &mut Work,
) -> Result<BTreeMap<[u8; KINDS], CoverGroup>, OutOfWork> {
    let mut groups = BTreeMap::new();
    each_cover(evidence, work, |cover, work| {
        let CoverGroup {
            shaped_kinds,
            work_per_cover,
            covers,
            ..
        } = groups
            .entry(cover.hidden)
            .or_insert_with(|| CoverGroup::like(cover, evidence));
        let free = evidence.open - cover.taken;
        if shaped_kinds.is_empty() {
            covers.add(cover, &[], free);
            return work.spend(*work_per_cover);
        }
        each_layout_of(evidence, shaped_kinds, free, work, |shaped, work| {
            covers.add(cover, shaped, free);
            work.spend(*work_per_cover)
        })
    })?;
    Ok(groups)
}

fn rough_work(evidence: &Evidence) -> f64 {
    rough_covers(evidence, |cover| {
        let group = CoverGroup::like(cover, evidence);
        let mut work = WORK_PER_COVER + group.work_per_cover as f64;
        for twins in group.shaped_kinds.chunk_by(|one, next| one == next) {
            let form = &evidence.kinds[twins[0]].form;
            let places = form.within(evidence.open - cover.taken).count() as f64;
            work = (1..=twins.len()).fold(work, |work, nth| work * places / nth as f64);
        }
        work
    })
}

/// The covers that leave the same ships hidden.
struct CoverGroup {
    /// The kind of each ship that is not straight.
    shaped_kinds: Vec<usize>,
    /// The sizes of the long ships.
    sizes: Vec<usize>,
    /// The ways to reorder long ships of one kind, which [`hidden::count`] tells apart.
    swaps: u128,
    /// How many boats there are of each kind.
    boats: Vec<usize>,
    /// How many cells the other ships leave for the boats: the same for every cover and layout.
    spare: usize,
    work_per_cover: u64,
    covers: Covers,
}

enum Covers {
    /// The free cells that each cover leaves, when there are long ships to lay on them.
    Boards(Vec<CellSet>),
    /// The covers themselves, when there are none.
    Tallied(Box<Tally>),
}

impl Covers {
    /// Adds a cover that leaves some cells `free`, with some `shaped` ships laid on those.
    #[inline]
    fn add(&mut self, cover: &Cover, shaped: &[PlacedShip], free: CellSet) {
        match self {
            Self::Boards(boards) => {
                boards.push(
                    shaped
                        .iter()
                        .fold(free, |free, ship| free - ship.placement.cells),
                );
            }
            Self::Tallied(tally) => {
                tally.add_layout(&cover.wounded);
                tally.add_ships(shaped, 1);
            }
        }
    }
}

impl CoverGroup {
    /// An empty group for covers like this one.
    fn like(cover: &Cover, evidence: &Evidence) -> Self {
        let mut shaped_kinds = Vec::new();
        let mut sizes = Vec::new();
        let mut swaps = 1;
        let mut boats = Vec::new();
        let mut free_cells = (evidence.open - cover.taken).len();
        for ((index, kind), ships) in evidence.kinds.iter().enumerate().zip(cover.hidden) {
            if kind.size() == 1 {
                boats.push(ships.into());
            } else if kind.form.shapes.is_straight() {
                sizes.extend(repeat_n(kind.size(), ships.into()));
                swaps *= (1..=u128::from(ships)).product::<u128>();
            } else {
                shaped_kinds.extend(repeat_n(index, ships.into()));
                free_cells = free_cells.saturating_sub(kind.size() * usize::from(ships));
            }
        }
        let ship_cells: usize = sizes.iter().sum();
        let spare = free_cells.saturating_sub(ship_cells);
        Self {
            work_per_cover: hidden::cost(sizes.len(), spare + ship_cells),
            covers: if sizes.is_empty() {
                Covers::Tallied(Box::new(Tally::NONE))
            } else {
                Covers::Boards(Vec::new())
            },
            shaped_kinds,
            sizes,
            swaps,
            boats,
            spare,
        }
    }

    /// Counts the group's layouts into a total. Returns `None` if it overflows.
    fn add_to(&self, total: &mut Count, open: CellSet) -> Option<()> {
        let long_ships = match &self.covers {
            Covers::Boards(boards) => hidden::count(&self.sizes, boards),
            Covers::Tallied(tally) => tally.count(open),
        };
        let boats_anywhere = self.boat_layouts(self.spare)?;
        let boats_off_one_cell = self.boat_layouts(self.spare.saturating_sub(1))?;

        let layouts = (long_ships.layouts / self.swaps).checked_mul(boats_anywhere)?;
        total.layouts = total.layouts.checked_add(layouts)?;
        for (sum, water) in total.water.iter_mut().zip(long_ships.water) {
            *sum += water / self.swaps * boats_off_one_cell;
        }
        Some(())
    }

    fn boat_layouts(&self, cells: usize) -> Option<u128> {
        choices(cells, self.boats.iter().copied())
    }
}
