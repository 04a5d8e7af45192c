//! The share of all possible fleets that have a ship on each cell.

pub(crate) mod impossible;
mod recommend;

use std::iter::repeat_n;

use battleship_rules::{Cell, CellSet, Chart, Knowledge};

use crate::count::{Count, count};
use crate::effort::Effort;
use crate::estimate::estimate;
use crate::evidence::{Evidence, Readings};
use crate::geometry::symmetry::Symmetry;
use crate::geometry::{CELLS, PerCell};
use impossible::{Impossible, plausible_readings};

/// For each cell, the share of the layouts that agree with a chart and have a ship there.
///
/// ```
/// use battleship_engine::Odds;
/// use battleship_rules::{Knowledge, RuleSet};
///
/// let known = Knowledge::parse("A1 hit\nB1 miss", &RuleSet::classic())?;
/// let odds = Odds::given(&known)?;
/// assert_eq!(odds.at("A2".parse()?), 1.0);
/// assert_eq!(odds.best(), Some("A2".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    known: Knowledge,
    shares: Box<PerCell<f64>>,
    exact: Option<ExactOdds>,
    error: f64,
    explained: bool,
}

#[derive(Clone, Debug, PartialEq)]
struct ExactOdds {
    layouts: u128,
    /// The layouts with a ship on each cell.
    ships: Box<PerCell<u128>>,
}

impl Odds {
    /// Counts the layouts where that is affordable, and estimates the odds where it is not.
    ///
    /// # Errors
    /// No layout agrees with the chart. That never happens to the chart of a real game.
    pub fn of(chart: &Chart) -> Result<Self, Impossible> {
        Self::given(&chart.into())
    }

    /// As [`Odds::of`], for any position.
    ///
    /// ```
    /// use battleship_engine::Odds;
    /// use battleship_rules::{Knowledge, RuleSet};
    ///
    /// let rules = RuleSet::named("solo").unwrap();
    /// let odds = Odds::given(&Knowledge::parse("hit A1 A2 A3\nsunk Destroyer", &rules)?)?;
    /// assert_eq!(odds.error(), 0.0);
    ///
    /// let walled_in = Odds::given(&Knowledge::parse("hit A1\nmiss A2 B1 G7", &rules)?);
    /// assert_eq!(walled_in.unwrap_err().cells().len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// No layout agrees with it. That never happens to a true position.
    pub fn given(known: &Knowledge) -> Result<Self, Impossible> {
        Self::with_effort(known, Effort::FULL).ok_or_else(|| Impossible::of(known))
    }

    /// As [`Odds::given`], in about a quarter of a second at most. So it estimates the first shots on the most crowded
    /// boards, which [`Odds::given`] takes longer to count.
    ///
    /// # Errors
    /// As [`Odds::given`].
    pub fn promptly(known: &Knowledge) -> Result<Self, Impossible> {
        Self::with_effort(known, Effort::PROMPT).ok_or_else(|| Impossible::of(known))
    }

    /// Returns `None` when no layout agrees with what is known.
    pub(crate) fn with_effort(known: &Knowledge, effort: Effort) -> Option<Self> {
        let readings = plausible_readings(known);
        if !readings.are_all {
            return Some(Self::estimated(known, &readings, effort));
        }
        match count(&readings.each, effort) {
            Some(Count { layouts: 0, .. }) => None,
            Some(count) => Some(Self::counted(known, &count)),
            None => Some(Self::estimated(known, &readings, effort)),
        }
    }

    fn counted(known: &Knowledge, count: &Count) -> Self {
        let layouts = count.layouts;
        let mut ships = Box::new([0; CELLS]);
        let mut shares = Box::new([0.0; CELLS]);
        let cells = (known.open() - known.known_empty()) | known.hits();
        for cell in cells.iter().map(Cell::index) {
            ships[cell] = layouts - count.water[cell];
            shares[cell] = ships[cell] as f64 / layouts as f64;
        }
        Self {
            known: known.clone(),
            shares,
            exact: Some(ExactOdds { layouts, ships }),
            error: 0.0,
            explained: true,
        }
    }

    fn estimated(known: &Knowledge, readings: &Readings, effort: Effort) -> Self {
        let unread = [Evidence::new(known)];
        let each = if readings.each.is_empty() {
            &unread
        } else {
            &readings.each[..]
        };
        let rules = known.rules();
        let mut symmetries: Vec<Symmetry> = Symmetry::all(rules.rows(), rules.columns()).collect();
        symmetries.retain(|symmetry| each.iter().all(|evidence| symmetry.keeps(evidence)));

        let estimate = estimate(each, &symmetries, effort);
        let mut shares = Box::new(estimate.shares);
        // A near miss may leave a hit bare.
        for hit in known.hits().iter() {
            shares[hit.index()] = 1.0;
        }
        Self {
            known: known.clone(),
            shares,
            exact: None,
            error: if readings.are_all {
                estimate.error
            } else {
                1.0
            },
            explained: estimate.explained && !readings.each.is_empty(),
        }
    }

    /// Estimates the odds by sampling, even where they could be counted, so that an estimate and its
    /// [error](Odds::error) can be checked against the exact odds. An impossible position is not refused: see
    /// [`Odds::is_explained`].
    pub fn estimate_only(known: &Knowledge) -> Self {
        Self::estimated(known, &plausible_readings(known), Effort::FULL)
    }

    /// The share of layouts with a ship on a cell: 1 on a hit, and 0 on a miss or off the board.
    pub fn at(&self, cell: Cell) -> f64 {
        self.shares[cell.index()]
    }

    /// Whether the odds are counted. If not, show them as an estimate.
    pub fn is_exact(&self) -> bool {
        self.exact.is_some()
    }

    /// 0 when the odds are exact. Otherwise every cell's share is within this of the truth, at least 19 times in 20.
    /// The error is 1 when nothing can be promised.
    pub fn error(&self) -> f64 {
        self.error
    }

    /// Whether some layout is known to agree with every answer. If not, the search could tell neither way within its
    /// limit, and the odds are those of layouts that nearly agree.
    pub fn is_explained(&self) -> bool {
        self.explained
    }

    /// The number of layouts, when exact. Ships of one class are interchangeable; ships of different classes are not.
    pub fn layouts(&self) -> Option<u128> {
        self.exact.as_ref().map(|exact| exact.layouts)
    }

    /// The number of layouts with a ship on a cell, when exact. Off the board it is 0.
    pub fn layouts_at(&self, cell: Cell) -> Option<u128> {
        self.exact.as_ref().map(|exact| exact.ships[cell.index()])
    }

    /// The open cell most likely to hold a ship; the first in reading order among equals.
    pub fn likeliest(&self) -> Option<Cell> {
        self.likeliest_of(self.possible())
    }

    /// The sizes of the ships afloat, longest first, unless the position leaves them in doubt.
    pub fn sizes_afloat(&self) -> Option<Vec<usize>> {
        let Readings { each, are_all } = plausible_readings(&self.known);
        let mut all_sizes = each.iter().map(|evidence| {
            let kinds = evidence.kinds.iter();
            let sizes = kinds.flat_map(|kind| repeat_n(kind.size(), kind.count));
            let is_settled = evidence.kinds.iter().all(|kind| kind.sunk.is_empty());
            is_settled.then(|| sizes.collect::<Vec<usize>>())
        });
        let first = all_sizes.next()??;
        (are_all && all_sizes.all(|sizes| sizes.as_ref() == Some(&first))).then_some(first)
    }

    pub(crate) fn known(&self) -> &Knowledge {
        &self.known
    }

    /// The open cells that hold a ship in some layout that was counted or met.
    pub(crate) fn possible(&self) -> CellSet {
        let open = self.known.open().iter();
        open.filter(|&cell| self.at(cell) > 0.0).collect()
    }

    /// The likeliest of these cells, and the first in reading order among equals.
    pub fn likeliest_of(&self, cells: CellSet) -> Option<Cell> {
        let mut likeliest = cells.iter().next()?;
        for cell in cells.iter() {
            if self.at(cell) > self.at(likeliest) {
                likeliest = cell;
            }
        }
        Some(likeliest)
    }
}
