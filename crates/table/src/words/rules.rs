//! Rule sets and levels in plain words.

use battleship_engine::Level;
use battleship_rules::{Cell, Coordinates, Naming, RuleSet, ShipClass, TurnRule};

use super::text::{count, list};
use crate::snapshot::values_matter;

/// What is said of a variant that the libraries have gained and these words have not. Lints keep it from being seen.
pub(super) const UNDESCRIBED: &str = "not described";

/// A cell in the rules' style.
pub fn label(rules: &RuleSet, cell: Cell) -> String {
    rules.coordinates().label(cell, rules)
}

/// A cell as it is typed in the rules' style.
pub fn example_cell(rules: &RuleSet) -> String {
    match rules.coordinates() {
        Coordinates::Index => (rules.columns() + 2).to_string(),
        Coordinates::Xy => "3 2".into(),
        Coordinates::Letters => "B3".into(),
        _ => UNDESCRIBED.into(),
    }
}

/// `3 long`, or `3 long, worth 5` where values matter.
pub fn measures(rules: &RuleSet, size: usize, value: u32) -> String {
    match worth(rules, value) {
        Some(worth) => format!("{size} long, {worth}"),
        None => format!("{size} long"),
    }
}

/// `worth 5`, where values matter.
pub fn worth(rules: &RuleSet, value: u32) -> Option<String> {
    values_matter(rules).then(|| format!("worth {value}"))
}

/// One line: the board, the fleet, and whatever differs from the classic game.
pub fn summary(rules: &RuleSet) -> String {
    let mut traits = Vec::new();
    if let Some(limit) = rules.torpedoes() {
        traits.push(count(limit, "torpedo"));
    }
    if rules.players() == 1 {
        traits.push("hunt a hidden fleet alone".into());
    }
    if !rules.touching() {
        traits.push("ships never touch".into());
    }
    match rules.turn() {
        TurnRule::Single => {}
        TurnRule::SecondOnHit => traits.push("a hit earns a second shot".into()),
        TurnRule::UntilMiss => traits.push("fire until you miss".into()),
        TurnRule::Salvo => traits.push("a shot for each ship".into()),
        _ => traits.push(UNDESCRIBED.into()),
    }
    match rules.naming() {
        Naming::WhenSunk => {}
        Naming::WhenHit => traits.push("hits name the ship".into()),
        _ => traits.push(UNDESCRIBED.into()),
    }
    if traits.is_empty() {
        traits.push("one shot a turn".into());
    }
    let ships = count(rules.fleet().count(), "ship");
    format!(
        "{}x{}, {ships}: {}",
        rules.rows(),
        rules.columns(),
        list(traits)
    )
}

/// The whole rules, a paragraph to an entry.
pub fn explanation(rules: &RuleSet) -> Vec<String> {
    let board = format!(
        "a board of {} rows and {} columns",
        rules.rows(),
        rules.columns()
    );
    let hiding = match rules.players() {
        1 => format!("A fleet is hidden on {board}."),
        _ => format!("Each player hides a fleet on {board}."),
    };
    let fleet = list(rules.classes().iter().map(|class| ships_of(rules, class)));
    let touching = if rules.touching() {
        "may touch"
    } else {
        "never touch, even at a corner"
    };
    vec![
        hiding,
        format!("The fleet: {fleet}."),
        format!("Ships lie across or down, and {touching}."),
        format!("{} {}", turns(rules), naming(rules)),
        winning(rules),
    ]
}

fn ships_of(rules: &RuleSet, class: &ShipClass) -> String {
    let ship = format!(
        "{} ({})",
        class.name(),
        measures(rules, class.size(), class.value())
    );
    match class.count() {
        1 => ship,
        many => format!("{many} x {ship}"),
    }
}

fn turns(rules: &RuleSet) -> &'static str {
    if rules.players() == 1 {
        return "Fire at one cell at a time.";
    }
    match rules.turn() {
        TurnRule::Single => "Take turns to fire one shot.",
        TurnRule::SecondOnHit => {
            "Take turns to fire. A hit earns a second shot, but never a third."
        }
        TurnRule::UntilMiss => "Take turns to fire, and keep firing until you miss.",
        TurnRule::Salvo => {
            "Take turns to fire a salvo: one shot for each of your ships afloat, all chosen first."
        }
        _ => UNDESCRIBED,
    }
}

fn naming(rules: &RuleSet) -> &'static str {
    match rules.naming() {
        Naming::WhenSunk => "A hit does not say which ship it struck; a sinking does.",
        Naming::WhenHit => "Every hit names the ship that it struck.",
        _ => UNDESCRIBED,
    }
}

fn winning(rules: &RuleSet) -> String {
    let torpedoes = rules.torpedoes().map(|limit| count(limit, "torpedo"));
    match (rules.players(), torpedoes) {
        (1, None) => "Sink every ship in as few shots as you can.".into(),
        (1, Some(torpedoes)) => format!("Sink every ship with at most {torpedoes}."),
        (_, None) => "The first to sink the other's fleet wins. A win scores 2 points.".into(),
        (_, Some(torpedoes)) => format!(
            "Each player has {torpedoes}. Sinking the whole fleet wins at once; otherwise the greater \
             value sunk wins, and equal values tie. A win scores 2 points, a tie 1."
        ),
    }
}

pub fn level_summary(level: Level) -> &'static str {
    match level {
        Level::Random => "fires anywhere",
        Level::Easy => "hunts at random, then works outward from a hit",
        Level::Normal => "searches in a pattern and follows a line of hits",
        Level::Hard => "weighs every place where your ships could lie",
        Level::Master => "plays the person: hides well and learns your habits",
        _ => UNDESCRIBED,
    }
}
