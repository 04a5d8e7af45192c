//! The compiled part of the Python package. It carries values between Python and the two libraries, which have all the
//! rules. `battleship_engine/_native.pyi` gives its types.

mod bot;
mod engine;
mod hunt;
mod planes;
mod position;
mod rules;

use std::fmt::Display;
use std::time::{Duration, Instant};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// How long work on a batch may go on before Python is asked whether Ctrl-C was pressed.
const STRETCH: Duration = Duration::from_millis(100);

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        bot::BotGame,
        engine::{Shooter, count_odds, draw_fleets, judge_shots, level_names},
        hunt::{Hunt, Hunts},
        position::Position,
        rules::{Rules, rule_names},
    };
}

fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// Does some work for each index below `count`, while other Python threads run.
fn for_each_detached(
    py: Python,
    count: usize,
    mut work: impl FnMut(usize) -> PyResult<()> + Send,
) -> PyResult<()> {
    let mut next = 0;
    while next < count {
        py.detach(|| {
            let start = Instant::now();
            while next < count && start.elapsed() < STRETCH {
                work(next)?;
                next += 1;
            }
            PyResult::Ok(())
        })?;
        py.check_signals()?;
    }
    Ok(())
}
