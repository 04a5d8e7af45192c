//! The episodes of the environment.

use battleship_rules::{Battle, Cell, Dice, Grid, Seat};
use numpy::{PyArray1, PyArray2, PyArray3, PyArray4, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::planes::{self, Planes};
use crate::position::Position;
use crate::rules::Rules;
use crate::value_error;

/// An observation, its action mask, and whether the episode is terminated or truncated.
type Step<'py> = (
    Bound<'py, PyArray3<i8>>,
    Bound<'py, PyArray1<i8>>,
    bool,
    bool,
);
/// The same for many episodes, and then their rewards.
type Steps<'py> = (
    Bound<'py, PyArray4<i8>>,
    Bound<'py, PyArray2<i8>>,
    Bound<'py, PyArray1<bool>>,
    Bound<'py, PyArray1<bool>>,
    Bound<'py, PyArray1<f64>>,
);

/// One hunt for a uniform fleet, a cell at a time.
#[pyclass]
#[derive(Clone)]
pub struct Hunt {
    rules: Rules,
    battle: Battle,
    /// A salvo's cells are answered only once they are all chosen.
    aimed: Vec<Cell>,
    repeats: usize,
    planes: Planes,
}

impl Hunt {
    fn start(rules: &Rules, dice: &mut Dice) -> PyResult<Self> {
        let fleet = Grid::random(&rules.set, dice).map_err(value_error)?;
        Ok(Self {
            rules: rules.clone(),
            battle: Battle::hunt(fleet).map_err(value_error)?,
            aimed: Vec::new(),
            repeats: 0,
            planes: Planes::new(rules),
        })
    }

    fn shoot(&mut self, cell: Cell) -> PyResult<()> {
        if !self.planes.is_open(cell) {
            self.repeats += 1;
            return Ok(());
        }
        self.aimed.push(cell);
        self.planes.aim(cell);
        if self.aimed.len() == self.battle.shots_due() {
            let shots = self
                .battle
                .fire(Seat::First, &self.aimed)
                .map_err(value_error)?;
            shots.iter().for_each(|&shot| self.planes.add_shot(shot));
            // The cells after the one that sinks the last ship are never fired.
            if shots.len() < self.aimed.len() {
                self.planes = Planes::of(&self.rules, self.battle.chart(Seat::First), &[]);
            }
            self.aimed.clear();
        }
        Ok(())
    }

    fn is_terminated(&self) -> bool {
        self.battle.outcome().is_some()
    }

    /// An agent that is stuck is stopped, once it has done worse than firing at every cell.
    fn is_truncated(&self) -> bool {
        self.repeats >= self.rules.cell_count()
    }

    fn is_over(&self) -> bool {
        self.is_terminated() || self.is_truncated()
    }
}

#[pymethods]
impl Hunt {
    #[new]
    fn new(rules: &Rules, seed: u64) -> PyResult<Self> {
        Self::start(rules, &mut Dice::new(seed))
    }

    fn look<'py>(&self, py: Python<'py>) -> PyResult<Step<'py>> {
        let (observation, mask) = (self.planes.observation(py)?, self.planes.action_mask(py));
        Ok((observation, mask, self.is_terminated(), self.is_truncated()))
    }

    fn step<'py>(&mut self, cell: &Bound<'py, PyAny>) -> PyResult<Step<'py>> {
        if self.is_over() {
            return Err(PyRuntimeError::new_err("the episode is over: call reset()"));
        }
        self.shoot(self.rules.read_cell(cell)?)?;
        self.look(cell.py())
    }

    fn position(&self) -> Position {
        Position::of(&self.rules, self.battle.chart(Seat::First), &self.aimed)
    }

    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Self {
        self.clone()
    }
}

/// Many hunts that are stepped together. The step after one ends starts the next in its place.
#[pyclass]
pub struct Hunts {
    rules: Rules,
    hunts: Vec<Hunt>,
    /// Each place has its own, so its fleets do not depend on how the others are played.
    dice: Vec<Dice>,
    rewards: Vec<f64>,
}

#[pymethods]
impl Hunts {
    #[new]
    fn new(rules: &Rules, seeds: Vec<u64>) -> PyResult<Self> {
        let mut dice: Vec<Dice> = seeds.into_iter().map(Dice::new).collect();
        let hunts = dice.iter_mut().map(|dice| Hunt::start(rules, dice));
        Ok(Self {
            rules: rules.clone(),
            hunts: hunts.collect::<PyResult<_>>()?,
            rewards: vec![0.0; dice.len()],
            dice,
        })
    }

    fn look<'py>(&self, py: Python<'py>) -> PyResult<Steps<'py>> {
        let hunts = || self.hunts.iter();
        let joined = |part: fn(&Planes) -> &[i8]| {
            let parts: Vec<&[i8]> = hunts().map(|hunt| part(&hunt.planes)).collect();
            PyArray1::from_vec(py, parts.concat())
        };
        let (count, [planes, rows, columns]) = (self.hunts.len(), planes::shape(&self.rules.set));
        Ok((
            joined(|planes| &planes.values).reshape([count, planes, rows, columns])?,
            joined(|planes| &planes.mask).reshape([count, rows * columns])?,
            PyArray1::from_iter(py, hunts().map(Hunt::is_terminated)),
            PyArray1::from_iter(py, hunts().map(Hunt::is_truncated)),
            PyArray1::from_slice(py, &self.rewards),
        ))
    }

    /// If any action is refused, none is played.
    fn step<'py>(&mut self, actions: PyReadonlyArray1<'py, i64>) -> PyResult<Steps<'py>> {
        let py = actions.py();
        let actions = actions.as_array();
        if actions.len() != self.hunts.len() {
            let (given, wanted) = (actions.len(), self.hunts.len());
            return Err(value_error(format!(
                "that is {given} actions, for {wanted} environments"
            )));
        }
        let cells = actions.iter().map(|&action| self.rules.cell_of(action));
        for (index, cell) in cells.collect::<PyResult<Vec<_>>>()?.into_iter().enumerate() {
            let hunt = &mut self.hunts[index];
            if hunt.is_over() {
                *hunt = Hunt::start(&self.rules, &mut self.dice[index])?;
                self.rewards[index] = 0.0;
            } else {
                hunt.shoot(cell)?;
                self.rewards[index] = -1.0;
            }
        }
        self.look(py)
    }

    fn positions(&self) -> Vec<Position> {
        self.hunts.iter().map(Hunt::position).collect()
    }
}
