//! Odds, fleets, levels and reviews.

use battleship_engine::{Computer, Impossible, Judgement, Level, Odds};
use battleship_rules::{Dice, Grid, Knowledge};
use numpy::{PyArray1, PyArray3, PyArrayMethods};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use serde::Serialize;

use crate::position::{Position, read_position};
use crate::rules::Rules;
use crate::{for_each_detached, value_error};

#[derive(FromPyObject)]
pub enum GivenPosition {
    Text(String),
    Read(Py<Position>),
}

/// The layouts if they were counted, the error, and the likeliest open cell.
type Summary = (Option<u128>, f64, Option<String>);

/// Returns a grid for each position, and its summary.
#[pyfunction]
pub fn count_odds<'py>(
    py: Python<'py>,
    positions: Vec<GivenPosition>,
    rules: &Rules,
) -> PyResult<(Bound<'py, PyArray3<f64>>, Vec<Summary>)> {
    let (mut grids, mut summaries) = (Vec::new(), Vec::new());
    for_each_detached(py, positions.len(), |index| {
        let odds = odds_of(&positions[index], rules).map_err(|cause| match positions.len() {
            1 => value_error(cause),
            _ => value_error(format!("position {index}: {cause}")),
        })?;
        grids.extend(rules.set.board().iter().map(|cell| odds.at(cell)));
        let best = match &positions[index] {
            GivenPosition::Text(_) => odds.likeliest(),
            GivenPosition::Read(position) => odds.likeliest_of(position.get().open()),
        };
        let best = best.map(|cell| rules.label_at(cell));
        summaries.push((odds.layouts(), odds.error(), best));
        Ok(())
    })?;
    let shape = [positions.len(), rules.set.rows(), rules.set.columns()];
    Ok((PyArray1::from_vec(py, grids).reshape(shape)?, summaries))
}

fn odds_of(position: &GivenPosition, rules: &Rules) -> Result<Odds, String> {
    match position {
        GivenPosition::Text(text) => possible_odds(&read_position(text, &rules.set)?, rules),
        GivenPosition::Read(position) => {
            let Position {
                known, rules: own, ..
            } = position.get();
            if own.set != rules.set {
                let (own, other) = (own.set.name(), rules.set.name());
                return Err(format!(
                    "the position is under the rules {own}, and not {other}"
                ));
            }
            possible_odds(known, rules)
        }
    }
}

fn possible_odds(known: &Knowledge, rules: &Rules) -> Result<Odds, String> {
    let located = |impossible: Impossible| match impossible.line() {
        Some(line) => format!("line {line}: {impossible}"),
        None => {
            let labels: Vec<String> = impossible
                .cells()
                .iter()
                .map(|cell| rules.label_at(cell))
                .collect();
            format!("{impossible}: see {}", labels.join(", "))
        }
    };
    Odds::given(known).map_err(located)
}

/// In each board 0 is water, and a ship's cells have its place in the fleet, from 1.
#[pyfunction]
pub fn draw_fleets<'py>(
    py: Python<'py>,
    count: usize,
    rules: &Rules,
    seed: u64,
) -> PyResult<Bound<'py, PyArray3<i8>>> {
    let cells = rules.cell_count();
    let mut boards = Vec::new();
    boards
        .try_reserve_exact(count.saturating_mul(cells))
        .map_err(|_| PyMemoryError::new_err(format!("there is no room for {count} fleets")))?;
    let mut dice = Dice::new(seed);
    for_each_detached(py, count, |index| {
        let fleet = Grid::random(&rules.set, &mut dice).map_err(value_error)?;
        boards.resize((index + 1) * cells, 0);
        for (number, ship) in (1..).zip(fleet.ships()) {
            rules.fill(&mut boards[index * cells..], ship.cells(), number);
        }
        Ok(())
    })?;
    PyArray1::from_vec(py, boards).reshape([count, rules.set.rows(), rules.set.columns()])
}

/// The names of the computer's levels, weakest first.
#[pyfunction]
pub fn level_names() -> Vec<&'static str> {
    Level::ALL.iter().map(|level| level.name()).collect()
}

/// One of the computer's levels, under the rules of whatever position it is given.
#[pyclass]
pub struct Shooter {
    level: Level,
    dice: Dice,
    /// The computer for the rules last met.
    latest: Option<(Rules, Computer)>,
}

#[pymethods]
impl Shooter {
    #[new]
    fn new(level: &str, seed: u64) -> PyResult<Self> {
        let unknown = |_| {
            value_error(format!(
                "{level:?} is not one of the levels {}",
                level_names().join(", ")
            ))
        };
        Ok(Self {
            level: level.parse().map_err(unknown)?,
            dice: Dice::new(seed),
            latest: None,
        })
    }

    fn choose(&mut self, position: &Position) -> PyResult<usize> {
        let rules = &position.rules;
        self.latest.take_if(|(latest, _)| latest.set != rules.set);
        let (_, computer) = self
            .latest
            .get_or_insert_with(|| (rules.clone(), Computer::new(self.level, &rules.set)));
        match computer.add_to_salvo(position.chart()?, &position.aimed, 1, &mut self.dice)[..] {
            [cell] => Ok(rules.action_at(cell)),
            _ => Err(value_error("no cell is left to fire at")),
        }
    }
}

/// The fields of Python's `GradedShot`.
#[derive(IntoPyObject)]
pub struct GradedShot {
    cell: String,
    answer: &'static str,
    chance: f64,
    lost: f64,
    grade: Option<String>,
    reason: Option<String>,
    better: String,
}

impl GradedShot {
    fn of(shot: &Judgement, rules: &Rules) -> Self {
        Self {
            cell: rules.label_at(shot.torpedo().cell()),
            answer: shot.torpedo().answer().word(),
            chance: shot.chance(),
            lost: shot.lost(),
            grade: word_in_json(shot.grade()),
            reason: word_in_json(shot.reason()),
            better: rules.label_at(shot.better()),
        }
    }
}

/// Grades and reasons go by the words that `battleship review --json` has for them.
fn word_in_json(value: impl Serialize) -> Option<String> {
    serde_json::to_value(value).ok()?.as_str().map(String::from)
}

/// Returns the rules' par, and each shot's grade.
#[pyfunction]
pub fn judge_shots(py: Python, position: &Position) -> PyResult<(f64, Vec<GradedShot>)> {
    let (rules, chart) = (&position.rules, position.chart()?);
    py.detach(|| {
        possible_odds(&position.known, rules).map_err(value_error)?;
        let review = rules.reviewer().review_hunt(chart);
        let shots = review
            .shots()
            .iter()
            .map(|shot| GradedShot::of(shot, rules));
        Ok((review.par(), shots.collect()))
    })
}
