//! Odds, as a message gives them.

use serde::Serialize;
use ts_rs::TS;

use crate::advice::Heat;

const PARTS: f64 = 1000.0;

/// Each cell's chance of holding a ship, by row and column, to three places.
#[derive(Clone, Serialize, TS)]
pub struct Shares(Vec<Vec<f64>>);

impl Shares {
    pub(super) fn new(heat: &Heat) -> Self {
        let rows = heat.rows.iter();
        Self(
            rows.map(|row| row.iter().copied().map(cut).collect())
                .collect(),
        )
    }
}

/// Cut, so that rounding it to a percentage is not rounding twice; but never down to nothing.
fn cut(share: f64) -> f64 {
    if share == 0.0 {
        return 0.0;
    }
    (share * PARTS).floor().max(1.0) / PARTS
}
