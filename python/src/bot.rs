//! One game of a bot in the arena.

use battleship_rules::{Answer, Cell, Chart, Dice, Grid, Location, Torpedo};
use pyo3::prelude::*;
use serde::Deserialize;

use crate::position::Position;
use crate::rules::Rules;
use crate::value_error;

/// The protocol's `result`.
#[derive(Deserialize)]
struct ShotResult {
    cell: Cell,
    outcome: String,
    ship: Option<String>,
    wreck: Option<Location>,
}

#[pyclass]
pub struct BotGame {
    rules: Rules,
    chart: Chart,
    aimed: Vec<Cell>,
}

#[pymethods]
impl BotGame {
    #[new]
    fn new(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            chart: Chart::new(&rules.set),
            aimed: Vec::new(),
        }
    }

    /// The name and the cells of each ship of a uniform fleet.
    fn place(&self, seed: u64) -> PyResult<Vec<(String, Vec<String>)>> {
        let fleet = Grid::random(&self.rules.set, &mut Dice::new(seed)).map_err(value_error)?;
        let ships = fleet.ships().iter().map(|ship| {
            let labels = ship.cells().iter().map(|cell| cell.to_string());
            (ship.name().to_string(), labels.collect())
        });
        Ok(ships.collect())
    }

    fn position(&self) -> Position {
        Position::of(&self.rules, &self.chart, &self.aimed)
    }

    /// Adds a cell to the salvo, and returns its label.
    fn aim(&mut self, cell: &Bound<PyAny>) -> PyResult<String> {
        let cell = self.rules.read_cell(cell)?;
        self.aimed.push(cell);
        Ok(cell.to_string())
    }

    fn add_result(&mut self, message: &[u8]) -> PyResult<()> {
        let result: ShotResult = serde_json::from_slice(message).map_err(value_error)?;
        let class = result
            .ship
            .and_then(|name| Some(self.rules.set.find_class(&name)?.id()));
        let answer = match (result.outcome.as_str(), class) {
            ("miss", None) => Answer::Miss,
            ("hit", class) => Answer::Hit(class),
            ("sunk", Some(class)) => Answer::Sunk(class),
            (outcome, _) => {
                return Err(value_error(format!(
                    "{outcome:?} is not an answer under these rules"
                )));
            }
        };
        let shot = Torpedo::new(result.cell, answer);
        self.aimed.clear();
        self.chart
            .add_shot(result.wreck.map_or(shot, |wreck| shot.with_wreck(wreck)))
            .map_err(value_error)
    }
}
