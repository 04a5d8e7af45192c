//! The levels that play as people do: hunt, then work outward from a hit.

use battleship_rules::{CellSet, Chart, Direction, Spacing};

use crate::cover::each_cover;
use crate::evidence::Evidence;
use crate::geometry::{CELLS, PerCell, around, beside, chequerboard};
use crate::work::Work;

/// The most work to spend on telling which hits are on ships afloat.
const WORK: u64 = 200_000;

/// The `free` cells next to an open hit.
pub(crate) fn easy(chart: &Chart, free: CellSet) -> CellSet {
    around(open_hits(&Evidence::new(&chart.into()))) & free
}

/// Of the `free` cells where a ship still fits: the ends of a line of open hits; else those next to one; else those of
/// the search pattern; else all.
pub(crate) fn normal(chart: &Chart, free: CellSet) -> CellSet {
    let evidence = Evidence::new(&chart.into());
    let hits = open_hits(&evidence);
    let room = free & evidence.reach();
    let ends = line_ends(hits, Direction::Across) | line_ends(hits, Direction::Down);
    for cells in [ends, around(hits), pattern(chart, &evidence)] {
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
            wounded |= ship.placement.cells;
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
    let longest = evidence.kinds.first().filter(|kind| kind.size > 1);
    let (Some(first), Some(longest)) = (chart.shots().first(), longest) else {
        return chart.open();
    };
    let colour = chequerboard(chart.open(), first.cell());
    if evidence.spacing == Spacing::MayTouch {
        return colour;
    }
    let mut ways: PerCell<usize> = [0; CELLS];
    for index in evidence
        .placements(longest)
        .flat_map(|place| place.indices())
    {
        ways[index] += 1;
    }
    let most = colour
        .iter()
        .map(|cell| ways[cell.index()])
        .max()
        .unwrap_or(0);
    let roomy = colour.iter().filter(|cell| ways[cell.index()] == most);
    roomy.collect()
}

/// The cells in line with two neighbouring hits, and next to one of them.
fn line_ends(hits: CellSet, direction: Direction) -> CellSet {
    let in_line = hits & beside(hits, direction);
    beside(in_line, direction)
}
