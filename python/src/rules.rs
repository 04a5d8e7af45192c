//! A rule set, and the names of its cells.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use battleship_engine::Reviewer;
use battleship_rules::{Cell, CellSet, Coordinates, MAX_FILE_BYTES, RuleSet, decode};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyString};

use crate::value_error;

/// A rule set, from a built-in name or the path of a rule file.
#[pyclass(frozen, module = "battleship_engine")]
#[derive(Clone)]
pub struct Rules {
    /// It has no limit on torpedoes, so every hunt ends with the fleet sunk.
    pub set: RuleSet,
    /// Under house rules it takes a moment to make.
    reviewer: Arc<OnceLock<Reviewer>>,
}

/// The names of the built-in rule sets.
#[pyfunction]
pub fn rule_names() -> Vec<String> {
    RuleSet::built_in()
        .map(|rules| rules.name().to_string())
        .collect()
}

impl Rules {
    pub fn of(rules: &RuleSet) -> Self {
        Self {
            set: rules.unlimited(),
            reviewer: Arc::default(),
        }
    }

    pub fn reviewer(&self) -> &Reviewer {
        self.reviewer.get_or_init(|| Reviewer::new(&self.set))
    }

    pub fn cell_count(&self) -> usize {
        self.set.rows() * self.set.columns()
    }

    pub fn action_at(&self, cell: Cell) -> usize {
        cell.row() * self.set.columns() + cell.column()
    }

    pub fn label_at(&self, cell: Cell) -> String {
        Coordinates::Letters.label(cell, &self.set)
    }

    pub fn cell_of(&self, action: i64) -> PyResult<Cell> {
        let columns = self.set.columns();
        let index = usize::try_from(action)
            .ok()
            .filter(|&index| index < self.cell_count());
        index
            .and_then(|index| Cell::new(index / columns, index % columns))
            .ok_or_else(|| self.off_the_board(action))
    }

    /// Reads an action or a label.
    pub fn read_cell(&self, cell: &Bound<PyAny>) -> PyResult<Cell> {
        if let Ok(label) = cell.cast::<PyString>() {
            return Coordinates::Letters
                .parse(label.to_str()?, &self.set)
                .map_err(value_error);
        }
        if cell.is_instance_of::<PyBool>() {
            return Err(not_a_cell(cell));
        }
        match cell.extract() {
            Ok(action) => self.cell_of(action),
            Err(error) if error.is_instance_of::<PyTypeError>(cell.py()) => Err(not_a_cell(cell)),
            Err(_) => Err(self.off_the_board(cell)),
        }
    }

    /// Writes a value at each of the cells, in a board that is laid out by action.
    pub fn fill<T: Copy>(&self, board: &mut [T], cells: CellSet, value: T) {
        for cell in cells.iter() {
            board[self.action_at(cell)] = value;
        }
    }

    fn off_the_board(&self, action: impl std::fmt::Display) -> PyErr {
        let last = self.cell_count() - 1;
        value_error(format!(
            "action {action} is off the board, where actions run from 0 to {last}"
        ))
    }
}

fn not_a_cell(given: &Bound<PyAny>) -> PyErr {
    PyTypeError::new_err(format!(
        "a cell is a whole number, row * columns + column, or a label such as \"B7\", and not {given:?}"
    ))
}

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (rules = None))]
    pub fn new(rules: Option<&Bound<PyAny>>) -> PyResult<Self> {
        let Some(given) = rules else {
            return Ok(Self::of(&RuleSet::classic()));
        };
        if let Ok(rules) = given.cast::<Self>() {
            return Ok(rules.get().clone());
        }
        if let Some(rules) = given.extract().ok().and_then(RuleSet::named) {
            return Ok(Self::of(&rules));
        }
        let path: PathBuf = given.extract().map_err(|_| {
            PyTypeError::new_err(format!(
                "rules are a name, a path or a Rules, and not {given:?}"
            ))
        })?;
        if given.is_instance_of::<PyString>() && !path.exists() {
            let names = rule_names().join(", ");
            return Err(value_error(format!(
                "{given:?} is not a rule file, nor one of {names}"
            )));
        }
        read_file(&path).map(|rules| Self::of(&rules))
    }

    /// The rules that have a rule file's fields, given as a JSON object.
    #[staticmethod]
    pub fn from_json(fields: &str) -> PyResult<Self> {
        let rules = serde_json::from_str(fields).map_err(value_error)?;
        Ok(Self::of(&rules))
    }

    #[getter]
    fn name(&self) -> String {
        self.set.name().to_string()
    }

    #[getter]
    fn rows(&self) -> usize {
        self.set.rows()
    }

    #[getter]
    fn columns(&self) -> usize {
        self.set.columns()
    }

    /// The name and size of each ship of a fleet.
    #[getter]
    fn ships(&self) -> Vec<(String, usize)> {
        let fleet = self.set.fleet();
        fleet
            .map(|class| (class.name().to_string(), class.size()))
            .collect()
    }

    /// What each plane of an observation marks.
    #[getter]
    fn planes(&self) -> Vec<String> {
        crate::planes::names(&self.set)
    }

    /// The action that fires at a cell: row * columns + column.
    fn action(&self, cell: &Bound<PyAny>) -> PyResult<usize> {
        Ok(self.action_at(self.read_cell(cell)?))
    }

    /// A cell's label, such as "B7".
    fn label(&self, cell: &Bound<PyAny>) -> PyResult<String> {
        Ok(self.label_at(self.read_cell(cell)?))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.set == other.set
    }

    fn __hash__(&self) -> usize {
        self.cell_count() * self.set.fleet_cells()
    }

    fn __repr__(&self) -> String {
        format!(
            "<Rules {}, {}×{}>",
            self.name(),
            self.rows(),
            self.columns()
        )
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        let fields = serde_json::to_string(&this.get().set).map_err(value_error)?;
        Ok((this.get_type().getattr("from_json")?, (fields,)))
    }
}

fn read_file(path: &Path) -> PyResult<RuleSet> {
    let in_file = |cause: &dyn std::error::Error| format!("{}: {cause}", path.display());
    // One byte more than is allowed is enough to show that there are too many.
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| io::Error::new(error.kind(), in_file(&error)))?;
    let text = decode(&bytes).map_err(|error| value_error(in_file(&error)))?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    RuleSet::from_toml(&text, &stem).map_err(|error| value_error(in_file(&error)))
}
