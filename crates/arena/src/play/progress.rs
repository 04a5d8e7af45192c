//! The progress bar and the fault messages on standard error while a contest runs.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{HumanDuration, ProgressBar, ProgressState, ProgressStyle};

const TICK: Duration = Duration::from_millis(250);
/// Where there is no terminal to draw a bar on, a line is written this often.
const LINE_INTERVAL: Duration = Duration::from_secs(10);

pub struct Progress {
    bar: ProgressBar,
    /// The entrants whose first fault has been shown.
    have_failed: Mutex<BTreeSet<usize>>,
    last_line: Mutex<Instant>,
}

impl Progress {
    pub fn new(games: u64) -> Result<Self> {
        let write_status = |state: &ProgressState, line: &mut dyn fmt::Write| {
            let _ = line.write_str(&status(
                state.pos(),
                state.len().unwrap_or(0),
                state.elapsed(),
            )); // Writing to a string cannot fail.
        };
        let style =
            ProgressStyle::with_template("{wide_bar} {status}")?.with_key("status", write_status);
        let bar = ProgressBar::new(games).with_style(style);
        bar.enable_steady_tick(TICK);
        Ok(Self {
            bar,
            have_failed: Mutex::default(),
            last_line: Mutex::new(Instant::now()),
        })
    }

    pub fn say(&self, text: &str) {
        self.bar.suspend(|| battleship_text::complain(text));
    }

    /// Shows an entrant's fault, if it is its first.
    pub fn fault(&self, entrant: usize, game: u64, complaint: &str) {
        if lock(&self.have_failed).insert(entrant) {
            self.say(&format!("game {}: {complaint}", game + 1));
        }
    }

    pub fn game_played(&self) {
        self.bar.inc(1);
        let mut last_line = lock(&self.last_line);
        if self.bar.is_hidden() && last_line.elapsed() >= LINE_INTERVAL {
            *last_line = Instant::now();
            self.say(&status(
                self.bar.position(),
                self.bar.length().unwrap_or(0),
                self.bar.elapsed(),
            ));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

/// Every round has every pairing, so the mean pace so far is the best guide.
fn status(played: u64, games: u64, elapsed: Duration) -> String {
    if played == 0 {
        return format!(
            "0/{games} games after {}, so the time left is not known yet",
            HumanDuration(elapsed)
        );
    }
    let left = elapsed.mul_f64(games.saturating_sub(played) as f64 / played as f64);
    format!("{played}/{games} games, about {} left", HumanDuration(left))
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
