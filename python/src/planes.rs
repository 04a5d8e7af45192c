//! What an agent observes: boards of 0 and 1, made from the answers to its shots alone.

use battleship_rules::{Answer, Cell, CellSet, Chart, RuleSet, Torpedo};
use numpy::ndarray::{ArrayView1, ArrayView3};
use numpy::{PyArray1, PyArray3, ToPyArray};
use pyo3::prelude::*;

use crate::rules::Rules;

const MISS: usize = 0;
const HIT: usize = 1;
const SUNK: usize = 2;
const AIMED: usize = 3;
/// After these there is a plane for each class of ship, with the hits that are known to be on it.
const FIXED_NAMES: [&str; 4] = ["miss", "hit", "sunk", "aimed"];

pub fn names(rules: &RuleSet) -> Vec<String> {
    let classes = rules.classes().iter().map(|class| class.name().to_string());
    FIXED_NAMES
        .into_iter()
        .map(String::from)
        .chain(classes)
        .collect()
}

/// The planes, the rows and the columns.
pub fn shape(rules: &RuleSet) -> [usize; 3] {
    [
        FIXED_NAMES.len() + rules.classes().len(),
        rules.rows(),
        rules.columns(),
    ]
}

#[derive(Clone)]
pub struct Planes {
    rules: Rules,
    /// One board after another.
    pub values: Vec<i8>,
    /// 1 for each action that is not a repeat.
    pub mask: Vec<i8>,
}

impl Planes {
    pub fn new(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            values: vec![0; shape(&rules.set).iter().product()],
            mask: vec![1; rules.cell_count()],
        }
    }

    pub fn of(rules: &Rules, chart: &Chart, aimed: &[Cell]) -> Self {
        let mut planes = Self::new(rules);
        chart.shots().iter().for_each(|&shot| planes.add_shot(shot));
        aimed.iter().for_each(|&cell| planes.aim(cell));
        planes
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.mask[self.rules.action_at(cell)] == 1
    }

    /// Marks a cell of a salvo that has not been fired yet.
    pub fn aim(&mut self, cell: Cell) {
        self.set(AIMED, cell, 1);
        self.mask[self.rules.action_at(cell)] = 0;
    }

    pub fn add_shot(&mut self, shot: Torpedo) {
        let cell = shot.cell();
        self.set(AIMED, cell, 0);
        self.mask[self.rules.action_at(cell)] = 0;
        self.set(if shot.answer().is_hit() { HIT } else { MISS }, cell, 1);
        let Some(class) = shot.answer().class() else {
            return;
        };
        let on_the_ship = shot
            .wreck_cells(&self.rules.set)
            .unwrap_or(CellSet::from(cell));
        for cell in on_the_ship.iter() {
            self.set(FIXED_NAMES.len() + class.index(), cell, 1);
            self.set(SUNK, cell, matches!(shot.answer(), Answer::Sunk(_)).into());
        }
    }

    pub fn observation<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<i8>>> {
        let planes = ArrayView3::from_shape(shape(&self.rules.set), &self.values);
        Ok(planes.map_err(crate::value_error)?.to_pyarray(py))
    }

    pub fn action_mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i8>> {
        ArrayView1::from(&self.mask).to_pyarray(py)
    }

    fn set(&mut self, plane: usize, cell: Cell, value: i8) {
        self.values[plane * self.rules.cell_count() + self.rules.action_at(cell)] = value;
    }
}
