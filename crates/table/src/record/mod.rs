//! Game records: a finished game as plain text. `docs/formats.md` describes them.

mod read;
mod replay;
mod write;

pub use read::read;
pub use write::{Unfinished, write};

use battleship_rules::{Outcome, Seat};

const VERSION: u32 = 1;

/// As in chess, the first player's share comes first.
fn result(outcome: Outcome) -> &'static str {
    match outcome.winner() {
        Some(Seat::First) => "1-0",
        Some(Seat::Second) => "0-1",
        None => "1/2-1/2",
    }
}

fn number(seat: Seat) -> usize {
    seat as usize + 1
}
