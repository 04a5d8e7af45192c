//! What each shot would lose, and how many misses are still to come. `docs/internals/review.md` explains the method.

pub(super) mod loss;
pub(super) mod measures;
pub(super) mod need;
mod search;
pub(super) mod weights;

use battleship_rules::{Cell, Knowledge};

use self::loss::LossTerm;
use self::need::NeedTerm;
use super::playout::Playout;
use super::playout::layout_list::LayoutList;
use super::survey::Survey;
use super::survey::posterior::Posterior;
use measures::Measures;

/// With no more layouts than this, playing them all out is truer than the fitted weights.
const FEW_LAYOUTS: f64 = 30.0;

/// One position, as a hunt for the whole fleet with no limit on torpedoes.
pub(crate) struct Appraisal {
    pub(super) measures: Measures,
    playout: Option<Playout>,
}

impl Appraisal {
    pub(super) fn new(
        known: &Knowledge,
        posterior: &Posterior,
        survey: &Survey,
        chosen: &[Cell],
    ) -> Self {
        let measures = Measures::new(known, survey, chosen);
        let mut playout = None;
        // A playout assumes that each answer comes before the next shot, which is not so within a salvo.
        if chosen.is_empty() && survey.layouts <= FEW_LAYOUTS {
            playout = LayoutList::of(posterior, measures.possible).map(Playout::new);
        }
        Self { measures, playout }
    }

    /// How many shots longer, on average, firing at each cell makes the hunt than firing at `choice`.
    pub fn losses(&self, choice: Cell) -> impl Fn(Cell) -> f32 {
        let least = self.played_out(choice);
        move |cell| {
            let loss = match least.zip(self.played_out(cell)) {
                Some((least, misses)) => (misses - least).max(0.0),
                None if !self.measures.possible.contains(cell) => 1.0,
                None => self.measures.miss(cell) * self.wasted_share(cell),
            };
            // Only a miss can lose anything, since every ship's cell must be fired at eventually, and it loses at most
            // one shot.
            loss.min(self.measures.miss(cell))
        }
    }

    /// The misses to expect from here on, starting with a shot at `choice`.
    pub fn misses_left(&self, choice: Cell) -> f32 {
        self.played_out(choice).unwrap_or_else(|| {
            let terms = NeedTerm::ALL.iter().zip(need::terms(&self.measures));
            let weighted = terms
                .map(|(&term, value)| value * weights::need(term)[self.measures.family as usize]);
            weighted.sum::<f32>().clamp(0.0, self.measures.water())
        })
    }

    pub(super) fn played_out(&self, cell: Cell) -> Option<f32> {
        self.playout.as_ref()?.misses_after(cell)
    }

    /// The share of a miss at a cell that is of no use to the rest of the hunt.
    fn wasted_share(&self, cell: Cell) -> f32 {
        let terms = LossTerm::ALL.iter().zip(loss::terms(&self.measures, cell));
        let weighted =
            terms.map(|(&term, value)| value * weights::loss(term)[self.measures.family as usize]);
        weighted.sum::<f32>().clamp(0.0, 1.0)
    }
}
