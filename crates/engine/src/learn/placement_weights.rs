//! The chance of each place of each ship, ignoring the other ships.

use battleship_rules::{Cell, CellSet, RuleSet};

use crate::geometry::{CELLS, Form, PerCell, PerPlace, PlaceId, SIDE};

const FITTING_ROUNDS: usize = 16;
const LEVELLING_ROUNDS: usize = 30;

/// For each form in the fleet, the chance of each place.
#[derive(Debug)]
pub(super) struct PlacementWeights {
    pub forms: Vec<Form>,
    by_form: Vec<PerPlace>,
}

impl PlacementWeights {
    /// Every place of a ship is as likely as any other.
    pub fn even(rules: &RuleSet) -> Self {
        Self::of_forms(OneForm::each_even(rules))
    }

    /// The weights, near to even, whose ships cover each region about in proportion to its cells' `occupancy`.
    /// `region` numbers the regions, below [`CELLS`].
    pub fn fitted(
        rules: &RuleSet,
        occupancy: &PerCell<f64>,
        region: impl Fn(Cell) -> usize,
    ) -> Self {
        let wanted = by_region(rules, occupancy, &region);
        let mut forms = OneForm::each_even(rules);
        // Expectation maximisation: each place grows by how far its cells fall short, on average.
        for _ in 0..FITTING_ROUNDS {
            let mut covered = [f64::MIN_POSITIVE; CELLS];
            for form in &forms {
                form.add_cover(&mut covered);
            }
            let covered = by_region(rules, &covered, &region);

            let mut shortfall = [0.0; CELLS];
            for cell in rules.board().iter() {
                let region = region(cell);
                shortfall[cell.index()] = wanted[region] / covered[region];
            }
            for form in &mut forms {
                form.grow(&shortfall);
            }
        }
        Self::of_forms(forms)
    }

    /// Each ship is as likely to cover one cell as another, as nearly as its shape allows.
    pub fn level(rules: &RuleSet) -> Self {
        let mut forms = OneForm::each_even(rules);
        for form in &mut forms {
            for _ in 0..LEVELLING_ROUNDS {
                let mut covered = [f64::MIN_POSITIVE; CELLS];
                form.add_cover(&mut covered);
                form.grow(&covered.map(|covered| 1.0 / covered));
            }
        }
        Self::of_forms(forms)
    }

    /// A copy with each weight changed by a function of its form's index, its place and itself.
    pub fn changed(&self, change: impl Fn(usize, PlaceId, f64) -> f64) -> Self {
        let mut by_form = self.by_form.clone();
        for (form, weights) in self.forms.iter().zip(&mut by_form) {
            for id in form.within(CellSet::rectangle(SIDE, SIDE)) {
                if weights[id] > 0.0 {
                    weights[id] = change(form.index, id, weights[id]);
                }
            }
            weights.normalise();
        }
        Self {
            forms: self.forms.clone(),
            by_form,
        }
    }

    fn of_forms(fitted: Vec<OneForm>) -> Self {
        let (forms, by_form) = fitted
            .into_iter()
            .map(|one| (one.form, one.weights))
            .unzip();
        Self { forms, by_form }
    }

    /// The weights of the form with this index.
    #[inline]
    pub fn weights(&self, form: usize) -> &PerPlace {
        &self.by_form[form]
    }
}

/// A power in quarters. Square roots round alike on every platform, as other powers do not.
pub(super) fn to_quarters(base: f64, quarters: u32) -> f64 {
    let root = base.sqrt().sqrt();
    (0..quarters).fold(1.0, |power, _| power * root)
}

fn by_region(
    rules: &RuleSet,
    values: &PerCell<f64>,
    region: impl Fn(Cell) -> usize,
) -> [f64; CELLS] {
    let mut sums = [0.0; CELLS];
    for cell in rules.board().iter() {
        sums[region(cell)] += values[cell.index()];
    }
    sums
}

/// The ships of one form, while their weights are fitted.
struct OneForm {
    form: Form,
    ships: f64,
    places: Vec<PlaceId>,
    weights: PerPlace,
}

impl OneForm {
    fn each_even(rules: &RuleSet) -> Vec<Self> {
        let forms = Form::all(rules).into_iter();
        forms.map(|form| Self::even(rules, form)).collect()
    }

    fn even(rules: &RuleSet, form: Form) -> Self {
        let places: Vec<PlaceId> = form.within(rules.board()).collect();
        let mut weights = PerPlace::zero(&form);
        for &id in &places {
            weights[id] = 1.0;
        }
        weights.normalise();
        let ships = rules
            .fleet()
            .filter(|class| class.shapes().all() == form.shapes.all());
        Self {
            ships: ships.count() as f64,
            form,
            places,
            weights,
        }
    }

    /// Adds the number of these ships to expect on each cell.
    fn add_cover(&self, covered: &mut PerCell<f64>) {
        for &id in &self.places {
            let ships = self.ships * self.weights[id];
            for cell in self.form.place(id).indices() {
                covered[cell] += ships;
            }
        }
    }

    fn grow(&mut self, shortfall: &PerCell<f64>) {
        for &id in &self.places {
            let place = self.form.place(id);
            self.weights[id] *= place.indices().map(|cell| shortfall[cell]).sum::<f64>();
        }
        self.weights.normalise();
    }
}
