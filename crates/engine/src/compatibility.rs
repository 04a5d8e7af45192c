//! Charts and fleets that come with a rule set of their own, which may not be the one in use.
//!
//! Two rule sets are *compatible* when they have the same board and fleet, and give the same answers. They may differ
//! in name, labels, players, turns, torpedoes and whether wrecks are shown, and they may list their ships in another
//! order. A [`ClassId`] is a place in that list, so between rule sets a class is known only by its name.

use battleship_rules::{ClassId, Grid, RuleSet, Ship, ShipClass};

/// Whether the rule sets are compatible. This allocates nothing, and takes one comparison when one rule set is a clone
/// of the other.
pub(crate) fn are_compatible(ours: &RuleSet, theirs: &RuleSet) -> bool {
    if ours == theirs {
        return true;
    }
    ours.board() == theirs.board()
        && ours.spacing() == theirs.spacing()
        && ours.naming() == theirs.naming()
        && ours.classes().len() == theirs.classes().len()
        && ours.classes().iter().all(|class| has_class(theirs, class))
}

fn has_class(rules: &RuleSet, class: &ShipClass) -> bool {
    rules.classes().iter().any(|other| {
        other.name() == class.name()
            && other.shapes().all() == class.shapes().all()
            && other.count() == class.count()
            && other.value() == class.value()
    })
}

/// The class that a ship has under other rules.
pub(crate) fn class_under(rules: &RuleSet, ship: &Ship) -> Option<ClassId> {
    let mut classes = rules.classes().iter();
    classes
        .find(|class| class.name() == ship.name())
        .map(ShipClass::id)
}

/// A fleet laid again under other rules; `None` unless it is whole and they are compatible with its own.
pub(crate) fn fleet_under(rules: &RuleSet, fleet: &Grid) -> Option<Grid> {
    if !fleet.is_complete() || !are_compatible(rules, fleet.rules()) {
        return None;
    }
    let mut grid = Grid::new(rules);
    for ship in fleet.ships() {
        grid.add_ship(class_under(rules, ship)?, ship.place())
            .ok()?;
    }
    Some(grid)
}
