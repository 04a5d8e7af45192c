//! Marginals: the chance that a ship lies at each place, and the expected numbers of ships.

use battleship_rules::{Cell, Place, Shape};

use crate::geometry::{PerSize, SIDE};

/// A size counts as hidden when more than this many ships of it are expected to be.
const PROBABLY_HIDDEN: f32 = 0.4;

/// The chance that a ship of some kind lies at some place.
#[derive(Clone, Copy)]
pub(crate) struct Marginal {
    pub place: Place,
    pub value: u32,
    /// How many of the ship's cells have not been hit.
    pub unhit: usize,
    pub chance: f32,
}

impl Marginal {
    #[inline]
    pub fn size(&self) -> usize {
        self.place.shape.size()
    }

    #[inline]
    pub fn is_hidden(&self) -> bool {
        self.unhit == self.size()
    }

    #[inline]
    pub fn indices(&self) -> impl Iterator<Item = usize> {
        self.place.indices()
    }

    pub fn covers(&self, cell: Cell) -> bool {
        self.place.cells().contains(cell)
    }
}

/// Marginals in a row that have the same shape.
pub(crate) fn by_shape(marginals: &[Marginal]) -> impl Iterator<Item = (Shape, &[Marginal])> {
    let runs = marginals.chunk_by(|one, next| one.place.shape == next.place.shape);
    runs.map(|same| (same[0].place.shape, same))
}

/// The ships afloat, in groups that are worth different amounts to hit.
#[derive(Clone, Copy)]
pub(crate) enum ShipGroup {
    Wounded,
    /// Hidden ships of the size [`ShipCounts::shortest`].
    Shortest,
    /// Hidden ships of the size [`ShipCounts::next`].
    Next,
    /// Any other hidden ships.
    Other,
}

/// One entry for each [`ShipGroup`].
pub(crate) type PerGroup<T> = [T; 4];

/// The expected numbers and sizes of the ships afloat.
#[derive(Clone, Copy)]
pub(crate) struct ShipCounts {
    /// The shortest size, of 2 or more, that is probably still hidden.
    pub shortest: Option<usize>,
    /// The next shortest.
    pub next: Option<usize>,
    /// Whether a ship of size 1 is probably still hidden.
    pub has_boat: bool,
    /// How many ships are hidden.
    pub hidden: f32,
    /// How many ships are wounded.
    pub wounded: f32,
}

impl ShipCounts {
    pub fn of(marginals: &[Marginal]) -> Self {
        let mut hidden: PerSize<f32> = [0.0; SIDE + 1];
        let mut wounded = 0.0;
        for marginal in marginals {
            if marginal.is_hidden() {
                hidden[marginal.size()] += marginal.chance;
            } else {
                wounded += marginal.chance;
            }
        }
        let mut sizes = (2..=SIDE).filter(|&size| hidden[size] > PROBABLY_HIDDEN);
        Self {
            shortest: sizes.next(),
            next: sizes.next(),
            has_boat: hidden[1] > PROBABLY_HIDDEN,
            hidden: hidden.iter().sum(),
            wounded,
        }
    }

    #[inline]
    pub fn group_of(&self, marginal: &Marginal) -> ShipGroup {
        if marginal.is_hidden() {
            self.group_of_hidden(marginal.size())
        } else {
            ShipGroup::Wounded
        }
    }

    #[inline]
    pub fn group_of_hidden(&self, size: usize) -> ShipGroup {
        if self.shortest == Some(size) {
            ShipGroup::Shortest
        } else if self.next == Some(size) {
            ShipGroup::Next
        } else {
            ShipGroup::Other
        }
    }
}
