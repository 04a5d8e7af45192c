//! What a hunter knows.

use battleship_rules::{Cell, CellSet, Chart, Knowledge, RuleSet, decode};
use numpy::{PyArray1, PyArray2, PyArray3, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::planes::Planes;
use crate::rules::Rules;
use crate::value_error;

/// What a hunter knows: a log of shots or a drawn board. It never holds the hidden fleet.
#[pyclass(frozen, module = "battleship_engine")]
pub struct Position {
    #[pyo3(get)]
    pub rules: Rules,
    pub known: Knowledge,
    source: Source,
    /// The cells of a salvo that has not been fired yet.
    pub aimed: Vec<Cell>,
}

enum Source {
    Shots(Chart),
    /// Text that does not give every shot in order.
    Marks(String),
}

/// Reads text as the program reads a position's file.
pub fn read_position(text: &str, rules: &RuleSet) -> Result<Knowledge, String> {
    let text = decode(text.as_bytes()).map_err(|error| error.to_string())?;
    Knowledge::parse(&text, rules).map_err(|error| error.to_string())
}

impl Position {
    pub fn of(rules: &Rules, chart: &Chart, aimed: &[Cell]) -> Self {
        Self {
            rules: rules.clone(),
            known: chart.into(),
            source: Source::Shots(chart.clone()),
            aimed: aimed.to_vec(),
        }
    }

    pub fn chart(&self) -> PyResult<&Chart> {
        match &self.source {
            Source::Shots(chart) => Ok(chart),
            Source::Marks(_) => Err(value_error(
                "this needs the shots in order, each with its whole answer, as in \"B7 miss\" or \"C4 sunk Destroyer\"",
            )),
        }
    }

    fn aimed_cells(&self) -> CellSet {
        self.aimed.iter().copied().collect()
    }

    fn lines(&self) -> Vec<String> {
        match &self.source {
            Source::Shots(chart) => chart
                .shots()
                .iter()
                .map(|shot| shot.notation(&self.rules.set))
                .collect(),
            Source::Marks(text) => vec![text.clone()],
        }
    }

    pub fn open(&self) -> CellSet {
        self.known.open() - self.aimed_cells()
    }
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (text = "", rules = None, aimed = Vec::new()))]
    fn new(text: &str, rules: Option<&Bound<PyAny>>, aimed: Vec<Bound<PyAny>>) -> PyResult<Self> {
        let rules = Rules::new(rules)?;
        let known = read_position(text, &rules.set).map_err(value_error)?;
        let mut position = Self {
            source: known
                .chart()
                .map_or_else(|| Source::Marks(text.into()), Source::Shots),
            rules,
            known,
            aimed: Vec::new(),
        };
        for cell in aimed {
            let cell = position.rules.read_cell(&cell)?;
            if !position.open().contains(cell) {
                let label = position.rules.label_at(cell);
                return Err(value_error(format!(
                    "{label} has been fired at, or is aimed at twice"
                )));
            }
            position.aimed.push(cell);
        }
        Ok(position)
    }

    /// The board: 0 for an open cell, 1 for a miss, 2 for a hit, 3 for one that is said to be sunk, 4 for one aimed at.
    #[getter]
    fn grid<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i8>>> {
        let (rules, known) = (&self.rules, &self.known);
        let fired = rules.set.board() - known.open();
        let mut grid = vec![0; rules.cell_count()];
        for (mark, cells) in
            (1..).zip([fired, known.hits(), known.sunk_cells(), self.aimed_cells()])
        {
            rules.fill(&mut grid, cells, mark);
        }
        PyArray1::from_vec(py, grid).reshape([rules.set.rows(), rules.set.columns()])
    }

    /// How many cells have been fired at.
    #[getter]
    fn shots(&self) -> usize {
        self.rules.cell_count() - self.known.open().len()
    }

    /// The planes that the environment would show.
    #[getter]
    fn observation<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<i8>>> {
        Planes::of(&self.rules, self.chart()?, &self.aimed).observation(py)
    }

    /// 1 for each action that is not a repeat.
    #[getter]
    fn action_mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i8>> {
        let mut mask = vec![0; self.rules.cell_count()];
        self.rules.fill(&mut mask, self.open(), 1);
        PyArray1::from_vec(py, mask)
    }

    /// The labels of the cells of a salvo that has not been fired yet.
    #[getter]
    fn aimed(&self) -> Vec<String> {
        self.aimed
            .iter()
            .map(|&cell| self.rules.label_at(cell))
            .collect()
    }

    /// Text that reads back as this position. The cells that are aimed at are only in a comment.
    fn __str__(&self) -> String {
        let mut lines = self.lines();
        if !self.aimed.is_empty() {
            lines.push(format!(
                "# Aimed at in this salvo: {}",
                self.aimed().join(" ")
            ));
        }
        lines.join("\n")
    }

    fn __repr__(this: &Bound<Self>) -> PyResult<String> {
        drawn(this, "as_text")
    }

    fn _repr_svg_(this: &Bound<Self>) -> PyResult<String> {
        drawn(this, "as_svg")
    }

    fn __reduce__<'py>(
        this: &Bound<'py, Self>,
    ) -> (Bound<'py, PyType>, (String, Rules, Vec<String>)) {
        let position = this.get();
        (
            this.get_type(),
            (
                position.lines().join("\n"),
                position.rules.clone(),
                position.aimed(),
            ),
        )
    }
}

fn drawn(position: &Bound<Position>, function: &str) -> PyResult<String> {
    let drawing = position.py().import("battleship_engine._drawing")?;
    drawing.call_method1(function, (position,))?.extract()
}
