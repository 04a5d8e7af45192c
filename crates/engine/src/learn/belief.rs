//! What is believed about a hidden fleet before any shot.

use battleship_rules::{Grid, RuleSet};

use super::habit::Habit;

/// A chance for each way that the hidden fleet may have been placed.
#[derive(Clone, Debug)]
pub(crate) struct Belief {
    pub habits: Vec<(f64, Habit)>,
    pub fleets: Vec<(f64, Grid)>,
}

impl Belief {
    /// Assumes nothing.
    pub fn neutral(rules: &RuleSet) -> Self {
        Self {
            habits: vec![(1.0, Habit::uniform(rules))],
            fleets: Vec::new(),
        }
    }
}
