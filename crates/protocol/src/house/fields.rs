//! The controls for a rule file's fields, other than its ships.

use battleship_language::t;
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

    pub fn values_matter(&self) -> bool {
        self.is_duel() && !self.get("torpedoes").is_null()
    }

    /// Whether a salvo is made of the shots of each ship afloat.
    pub fn has_ship_shots(&self) -> bool {
        self.is_duel() && self.get("turn") == "salvo" && self.get("shots").is_null()
    }

    pub fn control(
        &self,
        id: &str,
        group: ControlGroup,
        label: String,
        options: Vec<ControlOption>,
    ) -> Control {
        Control::new(id, group, label, options, self.get(id))
    }

    pub fn board(&self) -> Vec<Control> {
        let touching = vec![
            ControlOption::new(true, t!("editor-touching-yes")),
            ControlOption::new("corners", t!("editor-touching-corners")),
            ControlOption::new(false, t!("editor-touching-never")),
        ];
        vec![
            self.control(
                "rows",
                Board,
                t!("editor-rows"),
                ControlOption::numbers(SIDES),
            ),
            self.control(
                "columns",
                Board,
                t!("editor-columns"),
                ControlOption::numbers(SIDES),
            ),
            self.control("touching", Board, t!("editor-touching"), touching),
        ]
    }

    pub fn play(&self) -> Vec<Control> {
        let players = vec![
            ControlOption::new(1, t!("editor-players-one")),
            ControlOption::new(2, t!("editor-players-two")),
        ];
        let named = vec![
            ControlOption::new("when-sunk", t!("editor-named-when-sunk")),
            ControlOption::new("when-hit", t!("editor-named-when-hit")),
            ControlOption::new("never", t!("editor-named-never")),
        ];
        let wrecks = vec![
            ControlOption::new(Value::Null, t!("editor-wrecks-hidden")),
            ControlOption::new("shown", t!("editor-wrecks-shown")),
        ];
        let cells = self.side("rows") * self.side("columns");
        let mut torpedoes = vec![ControlOption::new(Value::Null, t!("editor-torpedoes-none"))];
        torpedoes.extend(ControlOption::numbers(
            (TORPEDO_STEP..cells).step_by(TORPEDO_STEP),
        ));

        let mut controls = vec![self.control("players", Play, t!("editor-players"), players)];
        if self.is_duel() {
            controls.extend(self.turns());
        }
        controls.push(self.control("named", Play, t!("editor-named"), named));
        if self.get("named") != "never" {
            controls.push(self.control("wrecks", Play, t!("editor-wrecks"), wrecks));
        }
        controls.push(self.control("torpedoes", Play, t!("editor-torpedoes"), torpedoes));
        controls
    }

    fn turns(&self) -> Vec<Control> {
        let turns = vec![
            ControlOption::new("single", t!("editor-turn-single")),
            ControlOption::new("until-miss", t!("editor-turn-until-miss")),
            ControlOption::new("second-on-hit", t!("editor-turn-second")),
            ControlOption::new("salvo", t!("editor-turn-salvo")),
        ];
        let mut controls = vec![self.control("turn", Play, t!("editor-turn"), turns)];
        if self.get("turn") == "salvo" {
            let mut sizes = vec![ControlOption::new(Value::Null, t!("editor-shots-each"))];
            sizes.extend(ControlOption::numbers(SALVO_SIZES));
            controls.push(self.control("shots", Play, t!("editor-shots"), sizes));
        }
        let last_turn = vec![
            ControlOption::new(Value::Null, t!("editor-last-turn-no")),
            ControlOption::new(true, t!("editor-last-turn-yes")),
        ];
        controls.push(self.control("last_turn", Play, t!("editor-last-turn"), last_turn));
        controls
    }

    pub fn labels(&self) -> Vec<Control> {
        let styles = vec![
            ControlOption::new("index", t!("editor-cell-index")),
            ControlOption::new("letters", t!("editor-cell-letters")),
            ControlOption::new("xy", t!("editor-cell-xy")),
        ];
        let mut controls = vec![self.control("coordinates", Labels, t!("editor-cell"), styles)];
        if self.get("coordinates") == "letters" {
            let sides = vec![
                ControlOption::new(Value::Null, t!("editor-lettered-rows")),
                ControlOption::new("columns", t!("editor-lettered-columns")),
            ];
            let alphabets = vec![
                ControlOption::new(Value::Null, t!("editor-latin")),
                ControlOption::new("ABCDEFGHJKLMNOPQ", t!("editor-latin-without-i")),
                ControlOption::new("АБВГДЕЖЗИКЛМНОПР", t!("editor-cyrillic")),
                ControlOption::new("ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠ", t!("editor-greek")),
            ];
            controls.push(self.control("lettered", Labels, t!("editor-lettered"), sides));
            controls.push(self.control("letters", Labels, t!("editor-alphabet"), alphabets));
        }
        controls
    }
}
