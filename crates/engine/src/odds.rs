//! The share of all possible fleets that have a ship on each cell.

use battleship_rules::{Cell, CellSet, Chart};

use crate::evidence::Evidence;
use crate::geometry::PerCell;
use crate::work::Work;
use crate::{count, estimate};

/// Enough for the fast count of any position with five long ships on a 10×10 board.
const FAST_COUNT_WORK: u64 = 700_000_000;

/// How hard to try on any other position.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// The work for each of enumerating, drawing and walking.
    work: u64,
    /// The worth of the sample to aim for, in independent layouts.
    sample: f64,
}

impl Effort {
    /// For each of a whole game's positions.
    pub const BRIEF: Self = Self {
        work: 10_000_000,
        sample: 1_500.0,
    };

    /// For one position that someone is waiting for.
    fn full(chart: &Chart) -> Self {
        Self {
            work: if is_large(chart) {
                200_000_000
            } else {
                90_000_000
            },
            sample: 20_000.0,
        }
    }
}

fn is_large(chart: &Chart) -> bool {
    chart.rules().board().len() > 100
}

/// For each cell, the share of the layouts that agree with a chart and have a ship there.
///
/// ```
/// use battleship_engine::Odds;
/// use battleship_rules::{RuleSet, ShotLog};
///
/// let log = ShotLog::parse("A1 hit\nB1 miss", &RuleSet::classic())?;
/// let odds = Odds::of(log.chart())?;
/// assert_eq!(odds.at("A2".parse()?), 1.0);
/// assert_eq!(odds.best(), Some("A2".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    chart: Chart,
    shares: Box<PerCell<f64>>,
    /// The number of layouts, and of those with a ship on each cell.
    exact: Option<(u128, Box<PerCell<u128>>)>,
    explained: bool,
}

/// No fleet gives these answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no fleet could have given these answers")]
pub struct Impossible {
    shot: usize,
}

impl Impossible {
    /// The index in the chart of the first shot whose answer is shown to be impossible.
    pub fn shot(self) -> usize {
        self.shot
    }
}

impl Odds {
    /// Counts the layouts where that is affordable, and estimates the odds where it is not.
    ///
    /// # Errors
    /// No layout agrees with the chart. That never happens to the chart of a real game.
    pub fn of(chart: &Chart) -> Result<Self, Impossible> {
        Self::with_effort(chart, Effort::full(chart)).ok_or_else(|| {
            let shots: Vec<usize> = (1..chart.shots().len()).collect();
            let stands =
                |&shots: &usize| match Self::with_effort(&chart.after(shots), Effort::BRIEF) {
                    Some(odds) if !odds.explained => {
                        Self::with_effort(&odds.chart, Effort::full(chart)).is_some()
                    }
                    odds => odds.is_some(),
                };
            Impossible {
                shot: shots.partition_point(stands),
            }
        })
    }

    /// Gives `None` when no layout agrees with the chart.
    pub(crate) fn with_effort(chart: &Chart, effort: Effort) -> Option<Self> {
        let evidence = Evidence::new(chart);
        if !evidence.hits.is_subset(evidence.reach()) {
            return None;
        }
        let count = if count::is_fast(&evidence) {
            count::count(
                &evidence,
                &mut Work::new(if is_large(chart) {
                    3 * effort.work
                } else {
                    FAST_COUNT_WORK
                }),
            )
        } else if estimate::rough_count(&evidence) < effort.work as f64 / 150.0 {
            count::count(&evidence, &mut Work::new(effort.work))
        } else {
            None
        };
        let mut odds = Self {
            chart: chart.clone(),
            shares: Box::new([0.0; 256]),
            exact: None,
            explained: true,
        };
        match count {
            Some(count::Count { layouts: 0, .. }) => return None,
            Some(count::Count { layouts, water }) => {
                let mut ships = Box::new([0; 256]);
                for cell in (evidence.open | evidence.hits).iter().map(Cell::index) {
                    ships[cell] = layouts - water[cell];
                    odds.shares[cell] = ships[cell] as f64 / layouts as f64;
                }
                odds.exact = Some((layouts, ships));
            }
            None => {
                let estimate = estimate::estimate(&evidence, effort.sample, effort.work);
                (*odds.shares, odds.explained) = (estimate.shares, estimate.explained);
                evidence
                    .hits
                    .iter()
                    .for_each(|hit| odds.shares[hit.index()] = 1.0);
            }
        }
        Some(odds)
    }

    /// The share of layouts with a ship on a cell: 1 on a hit, 0 on a miss.
    pub fn at(&self, cell: Cell) -> f64 {
        self.shares[cell.index()]
    }

    /// Whether the odds are counted. If not, show them as an estimate.
    pub fn is_exact(&self) -> bool {
        self.exact.is_some()
    }

    /// Whether some layout is known to agree with every answer. If not, the search could tell neither way within its
    /// limit, and the odds are those of layouts that nearly agree.
    pub fn is_explained(&self) -> bool {
        self.explained
    }

    /// The number of layouts, when exact. Ships of one class are interchangeable; ships of different classes are not.
    pub fn layouts(&self) -> Option<u128> {
        self.exact.as_ref().map(|exact| exact.0)
    }

    /// The number of layouts with a ship on a cell, when exact.
    pub fn layouts_at(&self, cell: Cell) -> Option<u128> {
        self.exact.as_ref().map(|exact| exact.1[cell.index()])
    }

    /// The open cell most likely to hold a ship; the first in reading order among equals.
    pub fn likeliest(&self) -> Option<Cell> {
        self.likeliest_of(self.possible())
    }

    pub(crate) fn chart(&self) -> &Chart {
        &self.chart
    }

    /// The open cells that hold a ship in some layout that was counted or met.
    pub(crate) fn possible(&self) -> CellSet {
        self.chart
            .open()
            .iter()
            .filter(|&cell| self.at(cell) > 0.0)
            .collect()
    }

    pub(crate) fn likeliest_of(&self, cells: CellSet) -> Option<Cell> {
        cells.iter().reduce(|best, cell| {
            if self.at(cell) > self.at(best) {
                cell
            } else {
                best
            }
        })
    }
}
