//! One way in which somebody may place ships.

use std::sync::Arc;

use battleship_rules::{Grid, RuleSet, Ship, Spacing};

use super::clash::Clashes;
use super::placement_weights::PlacementWeights;
use crate::cover::KINDS;
use crate::geometry::{Form, PerPlace, Placement};

/// Chances are divided by clearances, so two ships that can hardly avoid each other are still given this much.
const MIN_CLEARANCE: f64 = 1e-3;

/// Each ship is drawn by its own weights, and the fleet is drawn again if any two clash.
#[derive(Clone, Debug)]
pub(crate) struct Habit {
    /// How near two ships may lie before they clash.
    pub spacing: Spacing,
    placement_weights: Arc<PlacementWeights>,
    /// By the indices of two forms: the chance that such ships do not clash.
    clearance: [[f64; KINDS]; KINDS],
    /// The chance that a whole fleet has no clash, taking its pairs as independent.
    pub fleet_clearance: f64,
}

impl Habit {
    /// Every legal layout is as likely as any other.
    pub fn uniform(rules: &RuleSet) -> Self {
        Self::new(
            rules,
            Arc::new(PlacementWeights::even(rules)),
            rules.spacing(),
        )
    }

    pub(super) fn new(
        rules: &RuleSet,
        placement_weights: Arc<PlacementWeights>,
        spacing: Spacing,
    ) -> Self {
        let mut habit = Self {
            spacing,
            clearance: clearances(rules, &placement_weights, spacing),
            placement_weights,
            fleet_clearance: 1.0,
        };
        let forms = &habit.placement_weights.forms;
        habit.fleet_clearance =
            habit.clearance_of(rules.fleet().map(|class| Form::of(forms, class).index));
        habit
    }

    /// The chance of each place of a ship of the form with this index, before clashes.
    #[inline]
    pub fn weights(&self, form: usize) -> &PerPlace {
        self.placement_weights.weights(form)
    }

    #[inline]
    pub fn weight(&self, placement: &Placement) -> f64 {
        self.weights(placement.form)[placement.id]
    }

    /// The chance that no two ships of the forms with these indices clash, taking the pairs as independent.
    pub fn clearance_of(&self, mut forms: impl Iterator<Item = usize> + Clone) -> f64 {
        let mut clearance = 1.0;
        while let Some(form) = forms.next() {
            let of_later_ships = forms.clone().map(|other| self.clearance[form][other]);
            clearance *= of_later_ships.product::<f64>();
        }
        clearance
    }

    /// The chance of this very fleet.
    pub fn chance_of(&self, fleet: &Grid) -> f64 {
        let ships = fleet.ships();
        if self.spacing == Spacing::Apart && ships.iter().any(|ship| touches_another(ship, fleet)) {
            return 0.0;
        }
        let weights = ships.iter().map(|ship| {
            let form = Form::of(
                &self.placement_weights.forms,
                fleet.rules().class(ship.class()),
            );
            self.weight(&form.placement_at(ship.place()))
        });
        weights.product::<f64>() / self.fleet_clearance
    }
}

fn touches_another(ship: &Ship, fleet: &Grid) -> bool {
    ship.cells().halo().intersects(fleet.cells() - ship.cells())
}

fn clearances(
    rules: &RuleSet,
    placement_weights: &PlacementWeights,
    spacing: Spacing,
) -> [[f64; KINDS]; KINDS] {
    let mut clearances = [[1.0; KINDS]; KINDS];
    let forms = &placement_weights.forms;
    for smaller in forms {
        let clashes = Clashes::new(smaller, placement_weights.weights(smaller.index), spacing);
        for larger in &forms[smaller.index..] {
            let weights = placement_weights.weights(larger.index);
            let clash: f64 = larger
                .within(rules.board())
                .map(|id| weights[id] * clashes.with(larger.place(id)))
                .sum();
            let clearance = (1.0 - clash).max(MIN_CLEARANCE);
            clearances[smaller.index][larger.index] = clearance;
            clearances[larger.index][smaller.index] = clearance;
        }
    }
    clearances
}
