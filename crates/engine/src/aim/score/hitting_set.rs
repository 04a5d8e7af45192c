//! Hitting sets: small sets of cells that meet every place where a ship could lie.
//!
//! Most games end in a hunt for the shortest ship, so a shot that belongs to a small hitting set is worth more than its
//! odds.

use battleship_rules::{Cell, CellSet, Direction, Position};

use crate::aim::survey::marginal::Marginal;
use crate::geometry::{ByDirection, CELLS, PerCell};

/// Places with less than this share of the likeliest place's chance are ignored.
pub(crate) const FAINT: f32 = 0.08;

/// For each cell, the cell that it is matched with.
type Matching = PerCell<Option<Cell>>;

/// The places where a hidden ship of one size could lie straight.
pub(crate) struct HittingSet {
    size: usize,
    /// The top or left cell of each place.
    places: ByDirection<CellSet>,
}

impl HittingSet {
    pub fn new(marginals: &[Marginal], size: usize) -> Self {
        let hidden = marginals
            .iter()
            .filter(|marginal| marginal.size() == size && marginal.is_hidden());
        let likeliest = hidden
            .clone()
            .map(|marginal| marginal.chance)
            .fold(0.0, f32::max);
        let mut places = ByDirection([CellSet::EMPTY; 2]);
        for marginal in hidden {
            if marginal.chance >= FAINT * likeliest
                && let Some(position) = marginal.place.position()
            {
                places[position.direction].insert(position.at);
            }
        }
        Self { size, places }
    }

    /// For each cell, in how many of its two lines a shot there lowers the number of shots that the line needs.
    pub fn cuts(&self) -> PerCell<f32> {
        let mut cuts = [0.0; CELLS];
        for direction in Direction::BOTH {
            let starts = self.places[direction];
            let firsts = starts - starts.forward(direction);
            for at in firsts.iter() {
                let first = Position { at, direction };
                let length = self.stretch_from(first);
                for (offset, cell) in CellSet::line(first, length).iter().enumerate() {
                    if offset % self.size >= length % self.size {
                        cuts[cell.index()] += 1.0;
                    }
                }
            }
        }
        cuts
    }

    /// How many cells are covered by a place and by those that follow it in line without a gap.
    fn stretch_from(&self, Position { at, direction }: Position) -> usize {
        let following = (1..)
            .map_while(|steps| at.step(direction, steps))
            .take_while(|&next| self.places[direction].contains(next));
        self.size + following.count()
    }

    /// For a ship of size 2, the cells that belong to some smallest hitting set. For any other size, none.
    ///
    /// The places are the edges of a bipartite graph and a hitting set is a vertex cover. A cell is in some smallest
    /// cover just when every largest matching uses it: when no alternating path reaches it from an unmatched cell.
    pub fn smallest(&self) -> CellSet {
        if self.size != 2 {
            return CellSet::EMPTY;
        }
        let mut cells = CellSet::EMPTY;
        for direction in Direction::BOTH {
            cells |= self.places[direction] | self.places[direction].forward(direction);
        }
        let mates = self.largest_matching(cells);

        let unmatched = cells.iter().filter(|cell| mates[cell.index()].is_none());
        let mut avoidable: CellSet = unmatched.collect();
        let mut frontier = avoidable;
        while !frontier.is_empty() {
            let neighbours = self.neighbours(frontier).iter();
            let reached: CellSet = neighbours.filter_map(|cell| mates[cell.index()]).collect();
            frontier = reached - avoidable;
            avoidable |= frontier;
        }
        cells - avoidable
    }

    fn largest_matching(&self, cells: CellSet) -> Matching {
        let mut mates = [None; CELLS];
        for cell in cells.iter() {
            let is_black = (cell.row() + cell.column()) % 2 == 0;
            if is_black {
                self.augment(cell, &mut mates, &mut CellSet::default());
            }
        }
        mates
    }

    /// Matches a cell with a neighbour that is unmatched, or whose partner can be matched elsewhere. Returns whether
    /// that succeeded.
    fn augment(&self, cell: Cell, mates: &mut Matching, seen: &mut CellSet) -> bool {
        let untried = self.neighbours(cell.into()) - *seen;
        *seen |= untried;
        let mut available = untried.iter().find(|other| mates[other.index()].is_none());
        if available.is_none() {
            available = untried.iter().find(|other| {
                mates[other.index()].is_some_and(|mate| self.augment(mate, mates, seen))
            });
        }
        let Some(other) = available else {
            return false;
        };
        mates[cell.index()] = Some(other);
        mates[other.index()] = Some(cell);
        true
    }

    /// The cells that share a place of size 2 with one of these.
    fn neighbours(&self, cells: CellSet) -> CellSet {
        let along = |direction: Direction| {
            let starts = self.places[direction];
            (cells & starts).forward(direction) | (cells.back(direction) & starts)
        };
        along(Direction::Across) | along(Direction::Down)
    }
}
