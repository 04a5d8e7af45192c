//! Ships, as a viewer is shown them.

use battleship_rules::{CellSet, Chart, Grid, Location, Name, Place, RuleSet, ShipClass};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::messages::names;

/// Whether ships' values can decide a game, and so are worth showing.
pub fn values_matter(rules: &RuleSet) -> bool {
    rules.torpedoes().is_some() && rules.players() == 2
}

/// A ship's number among those of its class, if the fleet has several.
pub(crate) fn ship_number(rules: &RuleSet, slot: usize) -> Option<usize> {
    let class = rules.fleet().nth(slot).filter(|class| class.count() > 1)?;
    let earlier = rules.fleet().take(slot);
    Some(earlier.filter(|other| other.id() == class.id()).count() + 1)
}

/// A ship's stored name, with any number: `Cruiser 2`.
pub fn ship_name(rules: &RuleSet, slot: usize) -> String {
    let name = rules
        .fleet()
        .nth(slot)
        .map_or("", |class| class.name().as_str());
    match ship_number(rules, slot) {
        Some(number) => format!("{name} {number}"),
        None => name.into(),
    }
}

/// A capital for each class, in the rules' order: the first of its shown name that no earlier class has. It never looks
/// like an O or an X, which on a board are hits.
fn class_letters(rules: &RuleSet) -> Vec<char> {
    let mut letters = Vec::new();
    for class in rules.classes() {
        let name = names::ship(class.name()).to_string();
        let own = name.chars().flat_map(char::to_uppercase);
        let mut candidates = own
            .filter(|letter| letter.is_alphanumeric())
            .chain('A'..='Z');
        let letter =
            candidates.find(|letter| !letters.contains(letter) && !"OXОХ".contains(*letter));
        letters.push(letter.unwrap_or('#'));
    }
    letters
}

/// A ship that the viewer can see.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct PlacedShip {
    /// The ship's place in the rules' fleet, which is how a request names it.
    pub slot: usize,
    /// Numbered if the fleet has several of its class.
    pub name: String,
    pub class: Name,
    pub size: usize,
    pub value: u32,
    #[serde(flatten)]
    pub location: Location,
    pub sunk: bool,
}

impl PlacedShip {
    /// The ships on a grid, in slot order.
    pub fn list(grid: &Grid, hits: CellSet) -> Vec<Self> {
        let ships = grid.ships().iter();
        ships
            .map(|ship| Self {
                slot: ship.slot(),
                name: ship_name(grid.rules(), ship.slot()),
                class: ship.name().clone(),
                size: ship.size(),
                value: ship.value(),
                location: ship.place().into(),
                sunk: ship.cells().is_subset(hits),
            })
            .collect()
    }

    /// The sunk ships whose places were shown. Those of one class take its slots in the order that they sank.
    pub fn wrecks(chart: &Chart) -> Vec<Self> {
        let mut shown = Grid::new(chart.rules());
        for shot in chart.shots() {
            if let (Some(class), Some(location)) = (shot.answer().class(), shot.wreck_location()) {
                // Only a false answer could make this fail.
                let _ = shown.add_ship(class, location);
            }
        }
        Self::list(&shown, chart.hits())
    }

    /// `None` only for a ship that no rules allow.
    pub fn place(&self) -> Option<Place> {
        self.location.place(self.size)
    }

    pub fn cells(&self) -> CellSet {
        self.location.cells(self.size)
    }
}

/// One ship of a fleet, with the damage that can be seen or that the answers have announced.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct ShipStatus {
    pub name: Name,
    /// What stands for its class on a board.
    pub letter: char,
    pub size: usize,
    pub value: u32,
    pub hits: usize,
}

impl ShipStatus {
    /// Every ship of the fleet that a chart's shots were fired at, in slot order.
    pub fn roster(chart: &Chart, fleet: Option<&Grid>) -> Vec<Self> {
        let mut roster = Vec::new();
        for (class, letter) in chart
            .rules()
            .classes()
            .iter()
            .zip(class_letters(chart.rules()))
        {
            for nth in 0..class.count() {
                let slot = roster.len();
                let hits = match fleet.and_then(|fleet| fleet.ship(slot)) {
                    Some(ship) => (ship.cells() & chart.hits()).len(),
                    None => announced_hits(chart, class, nth),
                };
                roster.push(Self {
                    name: class.name().clone(),
                    letter,
                    size: class.size(),
                    value: class.value(),
                    hits,
                });
            }
        }
        roster
    }

    pub fn is_sunk(&self) -> bool {
        self.hits >= self.size
    }
}

/// The hits that are known to be on the `nth` ship of a class, counting its sunk ships first.
fn announced_hits(chart: &Chart, class: &ShipClass, nth: usize) -> usize {
    let afloat = chart.afloat(class.id());
    let sunk = class.count() - afloat;
    if nth < sunk {
        return class.size();
    }
    if afloat > 1 {
        // A named hit could be on any of them.
        return 0;
    }
    let shots = chart.shots().iter();
    let named = shots.filter(|shot| shot.answer().class() == Some(class.id()));
    named.count().saturating_sub(sunk * class.size())
}
