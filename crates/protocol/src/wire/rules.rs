//! A rule set, as a page needs it.

use battleship_rules::{Cell, Name, Naming, RuleSet, Shapes};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::messages;
use crate::messages::names;
use crate::snapshot::values_matter;

/// The board's shape and labels, and the rules in words.
#[derive(Serialize, Deserialize, TS)]
pub struct RulesSheet {
    name: Name,
    summary: String,
    explanation: Vec<String>,
    players: usize,
    /// Whether ships' values matter.
    valued: bool,
    /// Whether every hit names its ship.
    names_hits: bool,
    /// The headings of the rows.
    rows: Vec<String>,
    /// The headings of the columns.
    columns: Vec<String>,
    /// What each ship is called, by its slot.
    #[serde(default)]
    ships: Vec<String>,
    /// The shape of each ship, by its slot. It is left out where all are straight.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<ShipShape>>", optional)]
    shapes: Vec<ShipShape>,
    /// Every cell, in reading order, as messages write it.
    cells: Vec<Cell>,
    /// The same cells, as people are shown them.
    labels: Vec<String>,
    /// The rules themselves, with the fields of a rule file.
    #[ts(type = "object")]
    pub(super) file: RuleSet,
}

#[derive(Serialize, Deserialize, TS)]
pub struct ShipShape {
    /// The ship drawn with `#` and `.`. One whose shape is free is drawn straight.
    rows: Vec<String>,
    /// Its size and shape in words.
    words: String,
    can_mirror: bool,
    can_bend: bool,
}

impl ShipShape {
    fn of(rules: &RuleSet, shapes: &Shapes) -> Self {
        Self {
            rows: shapes.drawn().rows(),
            words: messages::shapes::size_and_shape(rules, shapes),
            can_mirror: shapes.has_mirror_images(),
            can_bend: shapes.is_free(),
        }
    }
}

impl RulesSheet {
    pub fn new(rules: &RuleSet) -> Self {
        let cells = rules.board().iter();
        let [rows, columns] = messages::rules::headings(rules);
        let shaped = rules.fleet().filter(|_| rules.has_shapes());
        let slots = 0..rules.fleet().count();
        Self {
            name: rules.name().clone(),
            summary: messages::rules::summary(rules),
            explanation: messages::rules::explanation(rules),
            players: rules.players(),
            valued: values_matter(rules),
            names_hits: rules.naming() == Naming::WhenHit,
            rows,
            columns,
            ships: slots
                .map(|slot| names::ship_in(rules, slot).to_string())
                .collect(),
            shapes: shaped
                .map(|class| ShipShape::of(rules, class.shapes()))
                .collect(),
            cells: cells.clone().collect(),
            labels: cells
                .map(|cell| messages::rules::label(rules, cell))
                .collect(),
            file: rules.clone(),
        }
    }
}
