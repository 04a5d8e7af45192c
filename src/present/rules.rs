//! Rule sets and levels in plain words.

use battleship_engine::Level;
use battleship_rules::{Coordinates, Naming, RuleSet, TurnRule};

use super::{count, list};

/// One line: the board, the fleet, and whatever differs from the classic game.
pub fn summary(rules: &RuleSet) -> String {
    let turn = match rules.turn() {
        TurnRule::SecondOnHit => Some("a hit earns a second shot"),
        TurnRule::UntilMiss => Some("fire until you miss"),
        TurnRule::Salvo => Some("a shot for each ship"),
        _ => None,
    };
    let mut traits: Vec<String> = rules
        .torpedoes()
        .map(|limit| count(limit, "torpedo"))
        .into_iter()
        .collect();
    let others = [
        (rules.players() == 1).then_some("hunt a hidden fleet alone"),
        (!rules.touching()).then_some("ships never touch"),
        turn,
        (rules.naming() == Naming::WhenHit).then_some("hits name the ship"),
    ];
    traits.extend(others.into_iter().flatten().map(String::from));
    let traits = if traits.is_empty() {
        "one shot a turn".to_owned()
    } else {
        list(traits)
    };
    format!(
        "{}x{}, {}: {traits}",
        rules.rows(),
        rules.columns(),
        count(rules.fleet().count(), "ship")
    )
}

/// The whole rules, a paragraph to an entry.
pub fn explanation(rules: &RuleSet) -> Vec<String> {
    let (alone, limited) = (rules.players() == 1, rules.torpedoes().is_some());
    let board = format!(
        "a board of {} rows and {} columns",
        rules.rows(),
        rules.columns()
    );
    let ship = |class: &battleship_rules::ShipClass| {
        let many = if class.count() > 1 {
            format!("{} x ", class.count())
        } else {
            String::new()
        };
        let value = if limited && !alone {
            format!(", worth {}", class.value())
        } else {
            String::new()
        };
        format!("{many}{} ({} long{value})", class.name(), class.size())
    };
    let turn = match rules.turn() {
        _ if alone => "Fire at one cell at a time.",
        TurnRule::SecondOnHit => {
            "Take turns to fire. A hit earns a second shot, but never a third."
        }
        TurnRule::UntilMiss => "Take turns to fire, and keep firing until you miss.",
        TurnRule::Salvo => {
            "Take turns to fire a salvo: one shot for each of your ships afloat, all chosen first."
        }
        _ => "Take turns to fire one shot.",
    };
    let naming = match rules.naming() {
        Naming::WhenHit => "Every hit names the ship that it struck.",
        _ => "A hit does not say which ship it struck; a sinking does.",
    };
    let end = match (alone, rules.torpedoes()) {
        (true, None) => "Sink every ship in as few shots as you can.".to_owned(),
        (true, Some(limit)) => format!("Sink every ship with at most {}.", count(limit, "torpedo")),
        (false, None) => {
            "The first to sink the other's fleet wins. A win scores 2 points.".to_owned()
        }
        (false, Some(limit)) => format!(
            "Each player has {}. Sinking the whole fleet wins at once; otherwise the greater value sunk wins, and \
             equal values tie. A win scores 2 points, a tie 1.",
            count(limit, "torpedo")
        ),
    };
    vec![
        if alone {
            format!("A fleet is hidden on {board}.")
        } else {
            format!("Each player hides a fleet on {board}.")
        },
        format!("The fleet: {}.", list(rules.classes().iter().map(ship))),
        format!(
            "Ships lie across or down, and {}.",
            if rules.touching() {
                "may touch"
            } else {
                "never touch, even at a corner"
            }
        ),
        format!("{turn} {naming}"),
        end,
    ]
}

/// A cell as it is typed in the rules' style.
pub fn example_cell(rules: &RuleSet) -> String {
    match rules.coordinates() {
        Coordinates::Index => (rules.columns() + 2).to_string(),
        Coordinates::Xy => "3 2".into(),
        _ => "B3".into(),
    }
}

pub fn level_summary(level: Level) -> &'static str {
    match level {
        Level::Random => "fires anywhere",
        Level::Easy => "hunts at random, then works outward from a hit",
        Level::Normal => "searches in a pattern and follows a line of hits",
        Level::Hard => "weighs every place where your ships could lie",
        _ => "plays the person: hides well and learns your habits",
    }
}
