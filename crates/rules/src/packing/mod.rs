//! Finding legal layouts: uniformly where that is affordable, and by a bounded search where the fleet is too dense.
//!
//! A layout here is a place for each slot of the fleet.

mod layout;
mod search;
mod thinned;
mod uniform;

use self::search::search;
use self::uniform::uniform;
use crate::cell::set::CellSet;
use crate::dice::Dice;
use crate::fleet::shape::Place;
use crate::fleet::shapes::Shapes;
use crate::rule_set::RuleSet;

/// Random moves for each ship after a search, which would otherwise leave the fleet packed toward the top.
const PERTURBATIONS: usize = 50;
const FIXED_SEED: u64 = 0;

/// A random layout, which is uniform unless the fleet is too dense for that.
pub(crate) fn random(rules: &RuleSet, dice: &mut Dice) -> Option<Vec<Place>> {
    if let Some(layout) = uniform(rules, dice) {
        return Some(layout);
    }
    let mut layout = search(rules, dice).or_else(|| fixed_layout(rules))?;
    perturb(rules, &mut layout, dice);
    Some(layout)
}

/// A layout from a fixed seed. The result never varies, so a rule set that was found to fit can always be played.
pub(crate) fn fixed_layout(rules: &RuleSet) -> Option<Vec<Place>> {
    search(rules, &mut Dice::new(FIXED_SEED))
}

fn perturb(rules: &RuleSet, layout: &mut [Place], dice: &mut Dice) {
    for _ in 0..PERTURBATIONS {
        for (slot, class) in rules.fleet().enumerate() {
            let mut taken = CellSet::EMPTY;
            for (other, place) in layout.iter().enumerate() {
                if other != slot {
                    taken |= place.cells();
                }
            }
            if let Some(place) = free_place(rules, &class.shapes, taken, dice) {
                layout[slot] = place;
            }
        }
    }
}

/// A random place for one ship among other ships that cover `taken`.
pub(crate) fn free_place(
    rules: &RuleSet,
    shapes: &Shapes,
    taken: CellSet,
    dice: &mut Dice,
) -> Option<Place> {
    dice.pick(shapes.places_within(rules.board() - rules.zone(taken)))
}
