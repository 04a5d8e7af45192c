//! The levels that play as people do: hunt, then work outward from a hit.

use battleship_rules::{CellSet, Chart, Direction, Spacing};

use crate::cover::each_cover;
use crate::evidence::Evidence;
use crate::geometry::{CELLS, PerCell, Placement, around, beside, chequerboard};
use crate::work::Work;

/// The most work to spend on telling which hits are on ships afloat.
const WORK: u64 = 200_000;

/// The `free` cells next to an open hit: at its sides or, if its ship may not be straight, all around it.
pub(crate) fn easy(chart: &Chart, free: CellSet) -> CellSet {
    let evidence = Evidence::new(&chart.into());
    let hits = open_hits(&evidence);
    (around(hits) | (hits & evidence.shaped_hits()).halo()) & free
}

/// Of the `free` cells where a ship still fits: the ends of a line of open hits; else those next to one; else those of
/// the search pattern; else all.
pub(crate) fn normal(chart: &Chart, free: CellSet) -> CellSet {
    let evidence = Evidence::new(&chart.into());
    let hits = open_hits(&evidence);
    let room = free & evidence.reach();
    let straight = hits - evidence.shaped_hits();
    let ends = line_ends(straight, Direction::Across) | line_ends(straight, Direction::Down);
    for cells in [ends, evidence.next_to(hits), pattern(chart, &evidence)] {
        if cells.intersects(room) {
            return cells & room;
        }
    }
    room
}

/// The hits that may be on a ship afloat. A hit is set aside only when it is part of a sunk ship in every reading of
/// the chart, so that a ship which lay beside a sunk one is never forgotten.
fn open_hits(evidence: &Evidence) -> CellSet {
    let mut wounded = CellSet::EMPTY;
    let every_reading = each_cover(evidence, &mut Work::new(WORK), |cover, _| {
        for ship in &cover.wounded {
            if ship.placement.cells.intersects(evidence.open) {
                wounded |= ship.placement.cells;
            }
        }
        Ok(())
    });
    if every_reading.is_ok() {
        evidence.hits & wounded
    } else {
        evidence.hits - evidence.surely_sunk()
    }
}

/// The open cells of the first shot's colour, unless only ships of size 1 are afloat. Where ships keep apart, a long
/// one clears the most water as it sinks, so the pattern keeps to where the longest has the most room.
fn pattern(chart: &Chart, evidence: &Evidence) -> CellSet {
    let longest = evidence.kinds.first().filter(|kind| kind.size() > 1);
    let (Some(first), Some(longest)) = (chart.shots().first(), longest) else {
        return chart.open();
    };
    let colour = chequerboard(chart.open(), first.cell());
    if evidence.spacing == Spacing::MayTouch {
        return colour;
    }
    roomiest(colour, evidence.placements(longest))
}

/// Those of some cells that the most placements cover.
fn roomiest(cells: CellSet, placements: impl Iterator<Item = Placement>) -> CellSet {
    let mut ways: PerCell<usize> = [0; CELLS];
    for index in placements.flat_map(|placement| placement.indices()) {
        ways[index] += 1;
    }
    let most = cells.iter().map(|cell| ways[cell.index()]).max();
    cells
        .iter()
        .filter(|cell| Some(ways[cell.index()]) == most)
        .collect()
}

/// The cells in line with two neighbouring hits, and next to one of them.
fn line_ends(hits: CellSet, direction: Direction) -> CellSet {
    let in_line = hits & beside(hits, direction);
    beside(in_line, direction)
}
