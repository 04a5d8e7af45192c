//! Reporting the progress of a long review.

use battleship_language::t;

use std::cell::Cell;
use std::io::{IsTerminal, Write, stderr};
use std::time::{Duration, Instant};

/// The time between reports, so that a quick review prints none.
const INTERVAL: Duration = Duration::from_secs(1);

/// Prints progress to standard error, if that is a terminal. Each report is a whole line, which suits a screen reader.
pub struct ProgressMeter {
    last: Cell<Instant>,
}

impl Default for ProgressMeter {
    fn default() -> Self {
        Self::new()
    }
}

impl ProgressMeter {
    pub fn new() -> Self {
        Self {
            last: Cell::new(Instant::now()),
        }
    }

    pub fn show(&self, percent: usize) {
        if self.last.get().elapsed() >= INTERVAL && stderr().is_terminal() {
            self.last.set(Instant::now());
            // A progress line that cannot be written must not stop the review.
            let _ = writeln!(stderr(), "{}", t!("reviewing", percent));
        }
    }
}
