//! The controls for a rule file's fields, other than its ships.

use serde_json::{Map, Value};

use super::control::ControlGroup::{Board, Labels, Play};
use super::control::{Control, ControlGroup, ControlOption};

const SIDES: std::ops::RangeInclusive<usize> = 4..=16;
const SALVO_SIZES: std::ops::RangeInclusive<usize> = 2..=10;
const TORPEDO_STEP: usize = 5;

/// What has been chosen for each control, by its id. A field that a rule file leaves out is null.
#[derive(Clone, Debug)]
pub(super) struct Fields(pub Map<String, Value>);

impl Fields {
    pub fn get(&self, id: &str) -> &Value {
        self.0.get(id).unwrap_or(&Value::Null)
    }

    pub fn number(&self, id: &str) -> usize {
        let number = self.get(id).as_u64().and_then(|n| u32::try_from(n).ok());
        number.unwrap_or(0) as usize
    }

    pub fn longer_side(&self) -> usize {
        self.side("rows").max(self.side("columns"))
    }

    fn side(&self, id: &str) -> usize {
        self.number(id).min(*SIDES.end())
    }

    pub fn is_duel(&self) -> bool {
        self.get("players") == 2
    }

    pub fn control(
        &self,
        id: &str,
        group: ControlGroup,
        label: &str,
        options: Vec<ControlOption>,
    ) -> Control {
        Control::new(id, group, label, options, self.get(id))
    }

    pub fn board(&self) -> Vec<Control> {
        let touching = vec![
            ControlOption::new(true, "yes"),
            ControlOption::new("corners", "only at corners"),
            ControlOption::new(false, "never"),
        ];
        vec![
            self.control("rows", Board, "Rows", ControlOption::numbers(SIDES)),
            self.control("columns", Board, "Columns", ControlOption::numbers(SIDES)),
            self.control("touching", Board, "Ships may touch", touching),
        ]
    }

    pub fn play(&self) -> Vec<Control> {
        let players = vec![
            ControlOption::new(1, "one, hunting alone"),
            ControlOption::new(2, "two"),
        ];
        let named = vec![
            ControlOption::new("when-sunk", "when it sinks"),
            ControlOption::new("when-hit", "at every hit"),
        ];
        let wrecks = vec![
            ControlOption::new(Value::Null, "stays hidden"),
            ControlOption::new("shown", "is shown"),
        ];
        let cells = self.side("rows") * self.side("columns");
        let mut torpedoes = vec![ControlOption::new(Value::Null, "no limit")];
        torpedoes.extend(ControlOption::numbers(
            (TORPEDO_STEP..cells).step_by(TORPEDO_STEP),
        ));

        let mut controls = vec![self.control("players", Play, "Players", players)];
        if self.is_duel() {
            controls.extend(self.turns());
        }
        controls.extend([
            self.control("named", Play, "A ship is named", named),
            self.control("wrecks", Play, "A sunk ship", wrecks),
            self.control("torpedoes", Play, "Shots in all", torpedoes),
        ]);
        controls
    }

    fn turns(&self) -> Vec<Control> {
        let turns = vec![
            ControlOption::new("single", "one shot"),
            ControlOption::new("until-miss", "again after a hit"),
            ControlOption::new("second-on-hit", "once more on a hit"),
            ControlOption::new("salvo", "a salvo"),
        ];
        let mut controls = vec![self.control("turn", Play, "Each turn, fire", turns)];
        if self.get("turn") == "salvo" {
            let mut sizes = vec![ControlOption::new(Value::Null, "one for each ship")];
            sizes.extend(ControlOption::numbers(SALVO_SIZES));
            controls.push(self.control("shots", Play, "Shots in a salvo", sizes));
        }
        let last_turn = vec![
            ControlOption::new(Value::Null, "no"),
            ControlOption::new(true, "yes, to draw level"),
        ];
        controls.push(self.control("last_turn", Play, "A last turn", last_turn));
        controls
    }

    pub fn labels(&self) -> Vec<Control> {
        let styles = vec![
            ControlOption::new("index", "one number, in line mode only"),
            ControlOption::new("letters", "letter and number"),
            ControlOption::new("xy", "x and y"),
        ];
        let mut controls = vec![self.control("coordinates", Labels, "A cell is", styles)];
        if self.get("coordinates") == "letters" {
            let sides = vec![
                ControlOption::new(Value::Null, "the rows"),
                ControlOption::new("columns", "the columns"),
            ];
            let alphabets = vec![
                ControlOption::new(Value::Null, "Latin"),
                ControlOption::new("ABCDEFGHJKLMNOPQ", "Latin without I"),
                ControlOption::new("АБВГДЕЖЗИКЛМНОПР", "Cyrillic"),
                ControlOption::new("ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠ", "Greek"),
            ];
            controls.push(self.control("lettered", Labels, "Letters head", sides));
            controls.push(self.control("letters", Labels, "Alphabet", alphabets));
        }
        controls
    }
}
