//! The share of all possible fleets that have a ship on each cell.

use battleship_rules::{Cell, CellSet, Chart};

use crate::count::{self, Count};
use crate::effort::Effort;
use crate::estimate;
use crate::evidence::Evidence;
use crate::geometry::{CELLS, PerCell};
use crate::work::Work;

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
    exact: Option<ExactOdds>,
    explained: bool,
}

#[derive(Clone, Debug, PartialEq)]
struct ExactOdds {
    layouts: u128,
    /// The layouts with a ship on each cell.
    ships: Box<PerCell<u128>>,
}

/// No fleet gives these answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no fleet could have given these answers")]
pub struct Impossible {
    shot: usize,
}

impl Impossible {
    /// The index in the chart of the first shot whose answer is shown to be impossible.
    /// If the rules' fleet does not fit their board it is 0, even when the chart has no shots.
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
        Self::with_effort(chart, Effort::full(chart.rules())).ok_or_else(|| Impossible {
            shot: first_impossible_shot(chart),
        })
    }

    /// Gives `None` when no layout agrees with the chart.
    pub(crate) fn with_effort(chart: &Chart, effort: Effort) -> Option<Self> {
        let evidence = Evidence::new(chart);
        if !evidence.hits.is_subset(evidence.reach()) {
            return None;
        }
        match affordable_count(chart, &evidence, effort) {
            Some(Count { layouts: 0, .. }) => None,
            Some(count) => Some(Self::counted(chart, &evidence, &count)),
            None => Some(Self::estimated(chart, &evidence, effort)),
        }
    }

    fn counted(chart: &Chart, evidence: &Evidence, count: &Count) -> Self {
        let layouts = count.layouts;
        let mut ships = Box::new([0; CELLS]);
        let mut shares = Box::new([0.0; CELLS]);
        for cell in (evidence.open | evidence.hits).iter().map(Cell::index) {
            ships[cell] = layouts - count.water[cell];
            shares[cell] = ships[cell] as f64 / layouts as f64;
        }
        Self {
            chart: chart.clone(),
            shares,
            exact: Some(ExactOdds { layouts, ships }),
            explained: true,
        }
    }

    fn estimated(chart: &Chart, evidence: &Evidence, effort: Effort) -> Self {
        let estimate = estimate::estimate(evidence, effort.sample, effort.work);
        let mut shares = Box::new(estimate.shares);
        // A near miss may leave a hit bare.
        for hit in evidence.hits.iter() {
            shares[hit.index()] = 1.0;
        }
        Self {
            chart: chart.clone(),
            shares,
            exact: None,
            explained: estimate.explained,
        }
    }

    /// The share of layouts with a ship on a cell: 1 on a hit, and 0 on a miss or off the board.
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

    pub(crate) fn chart(&self) -> &Chart {
        &self.chart
    }

    /// The open cells that hold a ship in some layout that was counted or met.
    pub(crate) fn possible(&self) -> CellSet {
        let open = self.chart.open().iter();
        open.filter(|&cell| self.at(cell) > 0.0).collect()
    }

    /// The first in reading order among equals.
    pub(crate) fn likeliest_of(&self, cells: CellSet) -> Option<Cell> {
        let mut likeliest = cells.iter().next()?;
        for cell in cells.iter() {
            if self.at(cell) > self.at(likeliest) {
                likeliest = cell;
            }
        }
        Some(likeliest)
    }
}

fn affordable_count(chart: &Chart, evidence: &Evidence, effort: Effort) -> Option<Count> {
    let work = if count::is_fast(evidence) {
        effort.fast_count_work(chart.rules())
    } else if estimate::rough_count(evidence) < effort.enumerable_layouts() {
        effort.work
    } else {
        return None;
    };
    count::count(evidence, &mut Work::new(work))
}

/// Bisects a chart that is impossible as a whole. Further shots never make a chart possible again.
fn first_impossible_shot(chart: &Chart) -> usize {
    let lengths: Vec<usize> = (1..chart.shots().len()).collect();
    lengths.partition_point(|&shots| may_be_possible(&chart.after(shots)))
}

fn may_be_possible(chart: &Chart) -> bool {
    let Some(odds) = Odds::with_effort(chart, Effort::BRIEF) else {
        return false;
    };
    odds.explained || Odds::with_effort(chart, Effort::full(chart.rules())).is_some()
}
