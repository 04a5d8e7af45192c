//! Predicting where an opponent will shoot last, and how far to trust that prediction.
//!
//! Each past search is predicted from the ones before it. A good prediction earns credit, a bad one costs several times
//! as much, and the fleet is placed by the prediction only in proportion to the credit. An opponent who plays
//! predictably on purpose therefore loses more than they can gain.

use battleship_rules::{Cell, RuleSet};

use super::placement_weights::{PlacementWeights, to_quarters};
use crate::geometry::symmetry::Symmetry;
use crate::geometry::{CELLS, Form, PerCell, PerPlace, PlaceId};

/// The accuracy at which credit stays level, since chance alone gives a little.
const BREAK_EVEN: f64 = 0.1;
/// How many times as much an accuracy below break-even counts.
const SHORTFALL_FACTOR: f64 = 3.0;
/// The limit on credit, in either direction.
const CREDIT_LIMIT: f64 = 3.0;
/// The power of a place's lateness in its weight, in quarters: for each unit of credit, and at most.
const QUARTERS_PER_CREDIT: f64 = 24.0;
const MAX_QUARTERS: f64 = 32.0;

/// For each form, how many shots came before each place was struck.
struct Lateness {
    by_form: Vec<PerPlace>,
}

pub(super) struct Forecast {
    expected: Lateness,
    quarters: u32,
}

impl Forecast {
    /// `searches` holds the cells that the opponent fired at in each past game, oldest first.
    pub fn new(rules: &RuleSet, searches: &[Vec<Cell>], first: &PlacementWeights) -> Self {
        let mut expected = Lateness::none(&first.forms);
        let mut credit = 0.0;
        for (index, search) in searches.iter().enumerate() {
            let mut actual = Lateness::none(&first.forms);
            actual.add(rules, &first.forms, search, 1.0);
            if index > 0 {
                let earned = accuracy(rules, &expected, &actual, first) - BREAK_EVEN;
                credit += if earned < 0.0 {
                    SHORTFALL_FACTOR * earned
                } else {
                    earned
                };
                credit = credit.clamp(-CREDIT_LIMIT, CREDIT_LIMIT);
            }
            // Half of a search's weight goes to its mirror images, since many shooters start from any side.
            expected.add(rules, &first.forms, search, 1.0);
            let symmetries: Vec<Symmetry> = Symmetry::all(rules.rows(), rules.columns()).collect();
            for symmetry in &symmetries {
                let image: Vec<Cell> = search.iter().map(|&cell| symmetry.of_cell(cell)).collect();
                expected.add(rules, &first.forms, &image, 1.0 / symmetries.len() as f64);
            }
        }
        Self {
            expected,
            quarters: (credit * QUARTERS_PER_CREDIT).clamp(0.0, MAX_QUARTERS) as u32,
        }
    }

    /// How much more a place of the form with this index is to be favoured than for a stranger.
    pub fn liking(&self, form: usize, id: PlaceId) -> f64 {
        to_quarters(self.expected.by_form[form][id], self.quarters)
    }
}

/// How much of the lateness that was forecast came about: 1 for all of it, 0 for none, and less for its opposite.
fn accuracy(
    rules: &RuleSet,
    expected: &Lateness,
    actual: &Lateness,
    first: &PlacementWeights,
) -> f64 {
    let mut total = 0.0;
    for form in &first.forms {
        let weights = first.weights(form.index);
        let (expected, actual) = (&expected.by_form[form.index], &actual.by_form[form.index]);
        let places = form.within(rules.board());
        let mean = |lateness: &PerPlace| -> f64 {
            places.clone().map(|id| weights[id] * lateness[id]).sum()
        };
        let (expected_mean, actual_mean) = (mean(expected), mean(actual));
        let mut together = 0.0;
        let mut spread = f64::MIN_POSITIVE;
        for id in places {
            let forecast = expected[id] / expected_mean - 1.0;
            together += weights[id] * forecast * (actual[id] / actual_mean - 1.0);
            spread += weights[id] * forecast * forecast;
        }
        total += (together / spread).clamp(-1.0, 1.0);
    }
    total / first.forms.len() as f64
}

impl Lateness {
    fn none(forms: &[Form]) -> Self {
        Self {
            by_form: forms.iter().map(PerPlace::zero).collect(),
        }
    }

    fn add(&mut self, rules: &RuleSet, forms: &[Form], search: &[Cell], weight: f64) {
        let times = times(rules, search);
        for (form, lateness) in forms.iter().zip(&mut self.by_form) {
            for id in form.within(rules.board()) {
                let place = form.place(id);
                let first_struck = place
                    .indices()
                    .map(|cell| times[cell])
                    .fold(f64::MAX, f64::min);
                lateness[id] += weight * first_struck;
            }
        }
    }
}

/// The number of each cell's shot in a search, from 1.
fn times(rules: &RuleSet, search: &[Cell]) -> PerCell<f64> {
    // A cell that was never fired at would have come up, on average, halfway through those that were left.
    let never = (search.len() + rules.board().len()) as f64 / 2.0;
    let mut times = [never; CELLS];
    for (time, cell) in (1..).zip(search) {
        times[cell.index()] = f64::from(time);
    }
    times
}
