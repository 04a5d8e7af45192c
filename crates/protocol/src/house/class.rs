//! The controls for one kind of ship that a draft's fleet may have.

use battleship_language::t;
use battleship_rules::{Name, Shapes, ShipClass};
use serde_json::{Value, json};

use super::control::ControlGroup::Fleet;
use super::control::{Control, ControlOption};
use super::fields::Fields;
use crate::messages::{names, shapes};

const MOST_OF_A_CLASS: usize = 10;
const MOST_WORTH: usize = 20;
const MOST_SHOTS: usize = 5;
/// A smaller ship is offered a shape only if it has one already.
const SMALLEST_SHAPED: usize = 3;
const ANY: &str = "any";

/// What has been chosen for the class is among the draft's fields. Its shape there is null for a straight ship, `any`,
/// or the rows of a drawing joined by `/`.
#[derive(Clone, Debug)]
pub(super) struct DraftClass {
    /// Tells the class's controls from those of the others.
    number: usize,
    /// `None` for a size that the first rules did not have, whose ships get its usual name.
    pub name: Option<Name>,
    /// The size of its ships, unless they are drawn.
    pub size: usize,
}

impl DraftClass {
    /// A class that the first rules have.
    pub fn of(class: &ShipClass, number: usize, fields: &mut Fields) -> Self {
        let draft = Self {
            number,
            name: Some(class.name().clone()),
            size: class.size(),
        };
        let shapes = class.shapes();
        let shape = if shapes.is_free() {
            Some(ANY.into())
        } else {
            (!shapes.is_straight()).then(|| shapes.drawn().rows().join("/"))
        };
        draft.set(
            fields,
            [
                json!(class.count()),
                json!(class.value()),
                json!(shape),
                json!(class.shots()),
            ],
        );
        draft
    }

    /// A class of which the fleet has no ships yet.
    pub fn spare(size: usize, number: usize, fields: &mut Fields) -> Self {
        let draft = Self {
            number,
            name: None,
            size,
        };
        draft.set(fields, [json!(0), json!(size), Value::Null, json!(1)]);
        draft
    }

    fn set(&self, fields: &mut Fields, values: [Value; 4]) {
        for (field, value) in ["count", "value", "shape", "shots"].into_iter().zip(values) {
            fields.0.insert(self.id(field), value);
        }
    }

    fn id(&self, field: &str) -> String {
        format!("{field}-{}", self.number)
    }

    pub fn count(&self, fields: &Fields) -> usize {
        fields.number(&self.id("count"))
    }

    pub fn is_straight(&self, fields: &Fields) -> bool {
        fields.get(&self.id("shape")).is_null()
    }

    fn drawing<'a>(&self, fields: &'a Fields) -> Option<&'a str> {
        fields
            .get(&self.id("shape"))
            .as_str()
            .filter(|&shape| shape != ANY)
    }

    pub fn controls(&self, fields: &Fields) -> Vec<Control> {
        let mut counts = vec![ControlOption::new(0, t!("editor-none"))];
        counts.extend(ControlOption::numbers(1..=MOST_OF_A_CLASS));
        let mut controls =
            vec![fields.control(&self.id("count"), Fleet, self.label(fields), counts)];
        if self.count(fields) == 0 {
            return controls;
        }
        let part = |field, label: String, options| {
            fields.control(&self.id(field), Fleet, format!("  {label}"), options)
        };
        if self.size >= SMALLEST_SHAPED || !self.is_straight(fields) {
            let drawing = self.drawing(fields);
            controls.push(Control {
                grid: drawing.map_or(Vec::new(), grid),
                ..part("shape", t!("editor-shape"), self.shapes(drawing))
            });
        }
        if fields.values_matter() {
            controls.push(part(
                "value",
                t!("editor-worth"),
                ControlOption::numbers(0..=MOST_WORTH),
            ));
        }
        if fields.has_ship_shots() {
            controls.push(part(
                "shots",
                t!("editor-ship-shots"),
                ControlOption::numbers(1..=MOST_SHOTS),
            ));
        }
        controls
    }

    fn label(&self, fields: &Fields) -> String {
        let size = self
            .drawing(fields)
            .map_or(self.size, |drawing| drawing.matches('#').count());
        match (
            self.name.as_ref().map(names::ship),
            self.is_straight(fields),
        ) {
            (Some(ship), true) => t!("editor-class", ship, size),
            (None, true) => t!("editor-size", size),
            (Some(ship), false) => t!("editor-shaped-class", ship, size),
            (None, false) => t!("editor-shaped-size", size),
        }
    }

    /// The last option is the person's own drawing, which starts as a line.
    fn shapes(&self, drawing: Option<&str>) -> Vec<ControlOption> {
        let mut options = vec![ControlOption::new(Value::Null, t!("editor-straight"))];
        if self.size <= Shapes::MAX_FREE_SIZE {
            options.push(ControlOption::new(ANY, t!("shape-any")));
        }
        options.extend(shapes::common().map(|(drawing, name)| ControlOption::new(drawing, name)));
        let own = drawing.filter(|&drawing| options.iter().all(|option| option.value != drawing));
        let line = "#".repeat(self.size.min(Shapes::MAX_DRAWN_SIDE));
        options.push(ControlOption::new(own.unwrap_or(&line), t!("editor-drawn")));
        options
    }

    /// The class as an entry of a rule file's `ships`.
    pub fn entry(&self, fields: &Fields) -> Value {
        let field = |name| fields.get(&self.id(name));
        let mut entry = json!({ "name": self.name, "count": field("count") });
        match self.drawing(fields) {
            Some(drawing) => entry["shape"] = shapes::rows_of(drawing).into(),
            None => {
                entry["size"] = self.size.into();
                entry["shape"] = field("shape").clone();
            }
        }
        // A value that nobody has chosen follows the size of a drawing.
        if fields.values_matter() || *field("value") != self.size {
            entry["value"] = field("value").clone();
        }
        if fields.has_ship_shots() {
            entry["shots"] = field("shots").clone();
        }
        entry
    }
}

fn grid(drawing: &str) -> Vec<Vec<bool>> {
    let mut grid = vec![vec![false; Shapes::MAX_DRAWN_SIDE]; Shapes::MAX_DRAWN_SIDE];
    for (squares, row) in grid.iter_mut().zip(drawing.split('/')) {
        for (square, mark) in squares.iter_mut().zip(row.chars()) {
            *square = mark == '#';
        }
    }
    grid
}
