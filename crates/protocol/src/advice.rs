//! The odds of a position, and the shots that they recommend.

use battleship_engine::{Impossible, Motive, Odds};
use battleship_rules::{Cell, Knowledge, RuleSet};
use serde::{Deserialize, Serialize};

/// An estimate with a greater error than this is called rough.
const ROUGH: f64 = 0.1;
const THOUSANDTHS: f64 = 1000.0;
/// Enough to keep a chance such as 0.565 from being read as 0.56499.
const FLOAT_ERROR: f64 = 1e-6;

fn thousandths(share: f64) -> f64 {
    (share * THOUSANDTHS + FLOAT_ERROR).floor()
}

/// A share as a whole percentage, which is the same after [`Heat::to_three_places`]. It is 0 or 100 only if that
/// is exact.
pub fn whole_percent(share: f64) -> u32 {
    let percent = (thousandths(share) as u32 + 5) / 10;
    if share > 0.0 && share < 1.0 {
        percent.clamp(1, 99)
    } else {
        percent
    }
}

/// Each cell's chance of holding a ship.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heat {
    /// By row and column.
    pub rows: Vec<Vec<f64>>,
    /// The open cell most likely to hold a ship, which need not be the best shot.
    pub likeliest: Option<Cell>,
}

impl Heat {
    pub fn of(odds: &Odds, rules: &RuleSet) -> Self {
        let mut rows = vec![Vec::new(); rules.rows()];
        for cell in rules.board().iter() {
            rows[cell.row()].push(odds.at(cell));
        }
        Self {
            rows,
            likeliest: odds.likeliest(),
        }
    }

    pub fn at(&self, cell: Cell) -> f64 {
        let share = self
            .rows
            .get(cell.row())
            .and_then(|row| row.get(cell.column()));
        share.copied().unwrap_or(0.0)
    }

    /// Chances are truncated, so that a percentage is not rounded twice, but never to 0 or 1.
    pub fn to_three_places(&self) -> Self {
        let mut cut = self.clone();
        for share in cut.rows.iter_mut().flatten().filter(|share| **share > 0.0) {
            *share = if *share < 1.0 {
                thousandths(*share).clamp(1.0, THOUSANDTHS - 1.0) / THOUSANDTHS
            } else {
                1.0
            };
        }
        cut
    }

    /// A cell's chance as a share of the likeliest cell's.
    pub fn warmth(&self, cell: Cell) -> f64 {
        self.at(cell) / self.likeliest.map_or(1.0, |likeliest| self.at(likeliest))
    }
}

/// How some odds were worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Basis {
    /// An exact count of so many layouts.
    Counted(u128),
    /// A sample of the layouts.
    Sampled,
    /// Too poor a sample to rely on, or one of layouts that only nearly agree with the answers.
    Rough,
}

impl Basis {
    pub fn of(layouts: Option<u128>, error: f64) -> Self {
        match layouts {
            Some(layouts) => Self::Counted(layouts),
            None if error <= ROUGH => Self::Sampled,
            None => Self::Rough,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub odds: Heat,
    pub basis: Basis,
    /// The shot or the salvo to fire. It is empty once every ship is sunk.
    pub best: Vec<Cell>,
    /// As [`Odds::error`].
    pub error: f64,
    pub motive: Option<Motive>,
    pub sizes_afloat: Option<Vec<usize>>,
}

impl Advice {
    /// Advises so many `shots` together.
    pub fn of(known: &Knowledge, shots: usize) -> Result<Self, Impossible> {
        Ok(Self::from_odds(&Odds::given(known)?, known.rules(), shots))
    }

    /// The same without delay, for a game in play.
    pub fn promptly(known: &Knowledge, shots: usize) -> Result<Self, Impossible> {
        Ok(Self::from_odds(
            &Odds::promptly(known)?,
            known.rules(),
            shots,
        ))
    }

    fn from_odds(odds: &Odds, rules: &RuleSet, shots: usize) -> Self {
        Self {
            odds: Heat::of(odds, rules),
            basis: Basis::of(odds.layouts(), odds.error()),
            best: odds.best_salvo(shots),
            error: odds.error(),
            motive: odds.motive(),
            sizes_afloat: odds.sizes_afloat(),
        }
    }

    /// How many layouts are possible, if they were counted.
    pub fn layouts(&self) -> Option<u128> {
        match self.basis {
            Basis::Counted(layouts) => Some(layouts),
            Basis::Sampled | Basis::Rough => None,
        }
    }

    pub fn is_exact(&self) -> bool {
        self.layouts().is_some()
    }
}

/// Advice for one moment of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    /// The sequence number of the snapshot that it belongs to.
    pub sequence: usize,
    /// How many shots the player who asked had fired.
    pub shots: usize,
    pub advice: Advice,
}
