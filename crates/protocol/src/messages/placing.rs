//! What is said while a fleet is placed.

use battleship_language::t;
use battleship_rules::{Direction, Location, Position, RuleSet};

use super::names;
use super::rules::{label, labels, measures};
use crate::snapshot::Placing;

/// What the viewer has to do, or is waiting for.
pub fn status(placing: &Placing) -> String {
    if !placing.ready && placing.seating.shared {
        return t!(
            "placing-status-by-name",
            name = placing.seating.you.as_str()
        );
    }
    if !placing.ready {
        return t!("placing-status");
    }
    match &placing.seating.opponent {
        Some(opponent) if opponent.invited => {
            t!("placing-awaits-answer", name = opponent.name.as_str())
        }
        Some(opponent) => t!("placing-awaits", name = names::player(&opponent.name)),
        None if placing.seating.with_anyone => t!("placing-awaits-anyone"),
        None => t!("placing-awaits-friend"),
    }
}

/// `Carrier at B3 across`, or `Seaplane on A2, B1, B3`.
pub fn whereabouts(rules: &RuleSet, slot: usize, location: Location) -> String {
    let ship = names::ship_in(rules, slot);
    match location {
        Location::Line(Position { at, direction }) => {
            let cell = label(rules, at);
            match direction {
                Direction::Across => t!("placing-across", ship, cell),
                Direction::Down => t!("placing-down", ship, cell),
            }
        }
        Location::Cells(cells) => t!("placing-on", ship, cells = labels(rules, cells.iter())),
    }
}

/// One ship in full, whether or not it is on the board.
pub fn ship(placing: &Placing, slot: usize) -> String {
    let rules = placing.rules();
    let ship = names::ship_in(rules, slot);
    let (Some(placed), Some(class)) = (placing.ship(slot), rules.fleet().nth(slot)) else {
        return t!("placing-not-placed", ship);
    };
    let measures = measures(rules, class);
    match placed.location {
        Location::Line(Position { at, direction }) => {
            let cell = label(rules, at);
            match direction {
                Direction::Across => t!("placing-lies-across", ship, measures, cell),
                Direction::Down => t!("placing-lies-down", ship, measures, cell),
            }
        }
        Location::Cells(cells) => {
            t!(
                "placing-lies-on",
                ship,
                measures,
                cells = labels(rules, cells.iter())
            )
        }
    }
}
