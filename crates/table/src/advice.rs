//! The odds of a position, and the shots that they recommend.

use battleship_engine::{Impossible, Odds};
use battleship_rules::{Cell, Chart, RuleSet};
use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

/// A message gives each share in this many parts.
const PARTS: f64 = 1000.0;

/// Each cell's chance of holding a ship, by row and column.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
pub struct Heat(Vec<Vec<f64>>);

impl Heat {
    pub fn of(odds: &Odds, rules: &RuleSet) -> Self {
        let mut rows = vec![Vec::new(); rules.rows()];
        for cell in rules.board().iter() {
            rows[cell.row()].push(odds.at(cell));
        }
        Self(rows)
    }

    pub fn at(&self, cell: Cell) -> f64 {
        let share = self
            .0
            .get(cell.row())
            .and_then(|row| row.get(cell.column()));
        share.copied().unwrap_or(0.0)
    }

    /// In full precision.
    pub fn rows(&self) -> &[Vec<f64>] {
        &self.0
    }
}

/// A share is cut, so that rounding it to a percentage is not rounding twice; but never down to nothing.
impl Serialize for Heat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cut = |&share: &f64| {
            let least = if share > 0.0 { 1.0 } else { 0.0 };
            (share * PARTS).floor().max(least) / PARTS
        };
        let rows = self
            .0
            .iter()
            .map(|row| row.iter().map(cut).collect::<Vec<f64>>());
        serializer.collect_seq(rows)
    }
}

/// What some odds rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Basis {
    /// An exact count of so many layouts.
    Counted(u128),
    /// A sample of the layouts.
    Sampled,
    /// A sample of layouts that nearly agree with the answers, since none that did was found.
    Rough,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub odds: Heat,
    pub basis: Basis,
    /// The shot or the salvo to fire. It is empty once every ship is sunk.
    pub best: Vec<Cell>,
    /// The open cell most likely to hold a ship, which need not be the best shot.
    pub likeliest: Option<Cell>,
}

impl Advice {
    /// Advises so many `shots` together.
    pub fn of(chart: &Chart, shots: usize) -> Result<Self, Impossible> {
        let odds = Odds::of(chart)?;
        let basis = match odds.layouts() {
            Some(layouts) => Basis::Counted(layouts),
            None if odds.is_explained() => Basis::Sampled,
            None => Basis::Rough,
        };
        Ok(Self {
            odds: Heat::of(&odds, chart.rules()),
            basis,
            best: odds.best_salvo(shots),
            likeliest: odds.likeliest(),
        })
    }

    pub fn is_exact(&self) -> bool {
        matches!(self.basis, Basis::Counted(_))
    }
}

/// Advice for one moment of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    /// The sequence number of the snapshot that it belongs to.
    pub sequence: usize,
    /// How many shots the asker had fired.
    pub shots: usize,
    pub advice: Advice,
}
