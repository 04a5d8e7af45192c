//! One thing about the rules that can be changed. Every one is a list to pick from, and a ship's shape may have a
//! grid to draw on too.

use battleship_language::t;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Control {
    pub id: String,
    pub group: ControlGroup,
    /// That of its group.
    pub heading: String,
    pub label: String,
    pub options: Vec<ControlOption>,
    /// An index into the options.
    pub chosen: usize,
    /// The rows of the grid to draw on, if there is one, with `true` for each square of the ship. A drawing's value is
    /// its rows in `#` and `.`, joined by `/`.
    pub grid: Vec<Vec<bool>>,
}

/// A group of controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub enum ControlGroup {
    Board,
    Fleet,
    Play,
    Labels,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ControlOption {
    /// What the rule file's field is then, or null if it is left out.
    #[ts(type = "string | number | boolean | null")]
    pub value: Value,
    pub label: String,
}

impl ControlGroup {
    fn heading(self) -> String {
        match self {
            Self::Board => t!("editor-group-board"),
            Self::Fleet => t!("editor-group-fleet"),
            Self::Play => t!("editor-group-play"),
            Self::Labels => t!("editor-group-labels"),
        }
    }
}

impl ControlOption {
    pub(super) fn new(value: impl Into<Value>, label: impl ToString) -> Self {
        Self {
            value: value.into(),
            label: label.to_string(),
        }
    }

    pub(super) fn numbers(numbers: impl IntoIterator<Item = usize>) -> Vec<Self> {
        let numbers = numbers.into_iter();
        numbers.map(|number| Self::new(number, number)).collect()
    }
}

impl Control {
    /// A rule file may have a value that is not among the options, which then gain it.
    pub(super) fn new(
        id: &str,
        group: ControlGroup,
        label: String,
        mut options: Vec<ControlOption>,
        value: &Value,
    ) -> Self {
        let listed = options.iter().position(|option| option.value == *value);
        let chosen = listed.unwrap_or_else(|| {
            let is_greater = |option: &ControlOption| option.value.as_u64() > value.as_u64();
            let greater = options.iter().position(is_greater);
            let place = greater.unwrap_or(options.len());
            let label = value.as_str().map_or(value.to_string(), String::from);
            options.insert(place, ControlOption::new(value.clone(), label));
            place
        });
        Self {
            id: id.into(),
            group,
            heading: group.heading(),
            label,
            options,
            chosen,
            grid: Vec::new(),
        }
    }

    /// The value that the control has once a square of its grid is pressed.
    pub fn with_square_pressed(&self, row: usize, column: usize) -> Value {
        let mut grid = self.grid.clone();
        grid[row][column] ^= true;
        let marks = |row: &Vec<bool>| {
            row.iter()
                .map(|&is_ship| if is_ship { '#' } else { '.' })
                .collect()
        };
        grid.iter()
            .map(marks)
            .collect::<Vec<String>>()
            .join("/")
            .into()
    }

    pub fn chosen(&self) -> &ControlOption {
        &self.options[self.chosen]
    }
}
