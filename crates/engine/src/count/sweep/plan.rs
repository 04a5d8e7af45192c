//! The order in which the cells are swept, and what can be done at each.
//!
//! The sweep goes in reading order, on a board that is transposed if that makes its rows shorter.

use std::ops::Range;

use battleship_rules::{Cell, CellSet, Direction, Spacing};

use super::remainder::{AlikeShips, Remainders};
use crate::evidence::Evidence;
use crate::geometry::symmetry::Symmetry;
use crate::geometry::{CELLS, PerCell, Placement};

/// The cells that are still to be swept, and that ships could still lie on.
pub(super) type Front = CellSet;

/// Starting a ship at a cell, or leaving the cell as water.
pub(super) struct Choice {
    /// The ship's cells, or none for water.
    pub cells: CellSet,
    /// The cells that the choice takes out of the front.
    pub taken: CellSet,
    /// The ship's group. `None` for water, and for a wreck that is the only ship that can cover one of its cells.
    pub group: Option<usize>,
}

/// A hit, or a cell at which a ship could start.
pub(super) struct Decision {
    pub cell: Cell,
    /// Indices into [`Plan::choices`].
    pub choices: Range<usize>,
    /// The cells that matter from here on. Fronts that differ only on others leave the same choices.
    pub ahead: CellSet,
}

pub(super) struct Plan {
    /// In the order of the sweep.
    pub decisions: Vec<Decision>,
    pub choices: Vec<Choice>,
    /// The indices of the decisions of each row that has any.
    pub rows: Vec<Range<usize>>,
    pub remainders: Remainders,
    /// What takes the board's cells to the sweep's, and back.
    pub turn: Symmetry,
    /// The symmetries of the position, as they move the board's own cells.
    pub symmetries: Vec<Symmetry>,
    /// The length of a row, if the position is the same with each row reversed.
    mirror: Option<usize>,
    decision_cells: CellSet,
    decision_at: PerCell<u8>,
    spacing: Spacing,
}

impl Plan {
    /// `None` if the fleet has too many parts to keep a count for each.
    pub fn new(evidence: &Evidence) -> Option<Self> {
        let usable = evidence.reach() | evidence.hits;
        let turn = Symmetry::transposing(span(usable, Cell::row) < span(usable, Cell::column));
        let (groups, ships) = groups_and_ships(evidence);
        let mut starting: Vec<Vec<Choice>> = (0..CELLS).map(|_| Vec::new()).collect();
        for (placement, group) in ships {
            let cells = turn.of_cells(placement.cells);
            starting[cells.iter().next()?.index()].push(Choice {
                cells,
                taken: evidence.zone(cells),
                group,
            });
        }

        // Sunk ships that have no known cell may swap groups in a mirror.
        let mut symmetries = evidence.symmetries();
        symmetries.retain(|symmetry| symmetry.is_identity() || evidence.unplaced_wrecks == 0);
        let (along, row_length) = if turn.transposes {
            (Direction::Down, evidence.rows)
        } else {
            (Direction::Across, evidence.columns)
        };
        let has_mirror = symmetries
            .iter()
            .any(|symmetry| symmetry.only_mirrors(along));
        let mut plan = Self {
            decisions: Vec::new(),
            choices: Vec::new(),
            rows: Vec::new(),
            remainders: Remainders::new(&groups)?,
            turn,
            symmetries,
            mirror: has_mirror.then_some(row_length),
            decision_cells: CellSet::EMPTY,
            decision_at: [0; CELLS],
            spacing: evidence.spacing,
        };
        let hits = turn.of_cells(evidence.hits);
        for (cell, ships) in (0..=u8::MAX).map(Cell::from_index).zip(starting) {
            if hits.contains(cell) || !ships.is_empty() {
                plan.add_decision(cell, hits.contains(cell), ships);
            }
        }
        plan.look_ahead();
        Some(plan)
    }

    fn add_decision(&mut self, cell: Cell, is_hit: bool, ships: Vec<Choice>) {
        let first_choice = self.choices.len();
        if !is_hit {
            self.choices.push(Choice {
                cells: CellSet::EMPTY,
                taken: cell.into(),
                group: None,
            });
        }
        self.choices.extend(ships);

        let index = self.decisions.len();
        let is_in_last_row = self
            .decisions
            .last()
            .is_some_and(|last| last.cell.row() == cell.row());
        match self.rows.last_mut() {
            Some(row) if is_in_last_row => row.end += 1,
            _ => self.rows.push(index..index + 1),
        }
        self.decision_cells.insert(cell);
        self.decision_at[cell.index()] = index as u8;
        self.decisions.push(Decision {
            cell,
            choices: first_choice..self.choices.len(),
            ahead: CellSet::EMPTY,
        });
    }

    fn look_ahead(&mut self) {
        let mut ahead = CellSet::EMPTY;
        for decision in self.decisions.iter_mut().rev() {
            ahead.insert(decision.cell);
            for choice in &self.choices[decision.choices.clone()] {
                ahead |= choice.cells;
            }
            decision.ahead = ahead;
        }
    }

    /// The cells that matter from a decision on: none after the last.
    pub fn ahead_of(&self, decision: usize) -> CellSet {
        let decision = self.decisions.get(decision);
        decision.map_or(CellSet::EMPTY, |decision| decision.ahead)
    }

    /// The index of the first decision that a front leaves, or the number of decisions if it leaves none.
    #[inline]
    pub fn next_decision(&self, front: Front) -> usize {
        match (front & self.decision_cells).iter().next() {
            Some(cell) => self.decision_at[cell.index()].into(),
            None => self.decisions.len(),
        }
    }

    /// Between two rows, a front and its mirror image have as many endings, so one of them stands for both.
    #[inline]
    pub fn unmirrored(&self, front: Front) -> Front {
        self.mirror
            .map_or(front, |length| front.min(front.mirrored(length)))
    }

    /// The most area that ships could still take up.
    #[inline]
    pub fn room(&self, front: Front) -> u16 {
        match self.spacing {
            Spacing::Apart => front.block_area() as u16,
            Spacing::MayTouch | Spacing::Corners => front.len() as u16,
        }
    }
}

/// How many rows, or columns, some cells are in.
fn span(cells: CellSet, line_of: fn(Cell) -> usize) -> u32 {
    let lines = cells
        .iter()
        .fold(0u32, |lines, cell| lines | 1 << line_of(cell));
    lines.count_ones()
}

/// The groups of ships that are alike, and every placement with its group.
fn groups_and_ships(evidence: &Evidence) -> (Vec<AlikeShips>, Vec<(Placement, Option<usize>)>) {
    let mut groups = Vec::new();
    let mut ships: Vec<(Placement, Option<usize>)> = Vec::new();
    let mut add_group = |count, placements: &mut dyn Iterator<Item = Placement>| {
        let first = ships.len();
        ships.extend(placements.map(|placement| (placement, Some(groups.len()))));
        let area = ships.get(first).map_or(0, |(placement, _)| {
            evidence.forms[placement.form]
                .shapes
                .least_area(evidence.spacing)
        });
        groups.push(AlikeShips { count, area });
    };
    for kind in &evidence.kinds {
        add_group(kind.count, &mut evidence.placements(kind));
    }
    let (placed, unplaced) = evidence
        .wrecks
        .split_at(evidence.wrecks.len() - evidence.unplaced_wrecks);
    for placements in unplaced {
        add_group(1, &mut placements.iter().copied());
    }
    ships.extend(placed.iter().flatten().map(|&placement| (placement, None)));
    (groups, ships)
}
