//! The levels that play as people do: hunt, then work outward from a hit.

use battleship_rules::{Cell, CellSet, Chart, Direction};

use crate::cover::each_cover;
use crate::evidence::Evidence;
use crate::work::Work;

/// The hits that may be on a ship afloat. A hit is set aside only when it is part of a sunk ship in every reading of
/// the chart, so that a ship which lay beside a sunk one is never forgotten.
fn open_hits(evidence: &Evidence) -> CellSet {
    let mut open = CellSet::EMPTY;
    let read = each_cover(evidence, &mut Work::new(200_000), |cover, _| {
        cover
            .wounded
            .iter()
            .for_each(|ship| open |= ship.berth.cells & evidence.hits);
        Ok(())
    });
    let surely_sunk = |berths: &Vec<crate::geometry::Berth>| {
        berths.iter().fold(evidence.hits, |all, b| all & b.cells)
    };
    if read.is_ok() {
        open
    } else {
        evidence
            .wrecks
            .iter()
            .fold(evidence.hits, |hits, berths| hits - surely_sunk(berths))
    }
}

fn beside(cells: CellSet, direction: Direction) -> CellSet {
    cells.back(direction) | cells.forward(direction)
}

fn around(cells: CellSet) -> CellSet {
    beside(cells, Direction::Across) | beside(cells, Direction::Down)
}

/// The cells next to an open hit.
pub(crate) fn easy(chart: &Chart, free: CellSet) -> CellSet {
    around(open_hits(&Evidence::new(chart))) & free
}

/// The ends of a line of open hits; else the cells next to one; else the shortest ship's lattice through the first shot.
pub(crate) fn normal(chart: &Chart, free: CellSet) -> CellSet {
    let evidence = Evidence::new(chart);
    let hits = open_hits(&evidence);
    let ends = |direction| beside(hits & beside(hits, direction), direction);
    let period = evidence
        .kinds
        .iter()
        .map(|kind| kind.size)
        .min()
        .unwrap_or(1)
        .min(2);
    let diagonal = |cell: Cell| (cell.row() + cell.column()) % period;
    let phase = chart.shots().first().map(|shot| diagonal(shot.cell()));
    let lattice: CellSet = free
        .iter()
        .filter(|&cell| phase.is_none_or(|phase| diagonal(cell) == phase))
        .collect();
    let room = free & evidence.reach();
    let choices = [
        ends(Direction::Across) | ends(Direction::Down),
        around(hits),
        lattice,
        room,
    ];
    choices
        .into_iter()
        .map(|cells| cells & room)
        .find(|cells| !cells.is_empty())
        .unwrap_or_default()
}
