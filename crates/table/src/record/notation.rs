//! What reading and writing a record agree on.

use std::ops::RangeInclusive;

use battleship_rules::{Outcome, Seat};

use crate::model::Game;
use crate::novelty::are_original;

/// Version 2 differs only in that it may be a daily hunt, have bots or end on time, and its rules may have fields that
/// version 1's cannot.
pub(super) const VERSIONS: RangeInclusive<u32> = 1..=2;

/// The oldest version that can hold a game, so that as many programs as possible can read it.
pub(super) fn version_for(game: &Game) -> u32 {
    let has_novelty = game.daily().is_some() || game.bot_seat().is_some() || game.ended_on_time();
    if are_original(game.rules()) && !has_novelty {
        1
    } else {
        2
    }
}

/// As in chess, the first player's share comes first.
pub(super) fn result(outcome: Outcome) -> &'static str {
    match outcome.winner() {
        Some(Seat::First) => "1-0",
        Some(Seat::Second) => "0-1",
        None => "1/2-1/2",
    }
}

pub(super) fn seat_number(seat: Seat) -> usize {
    match seat {
        Seat::First => 1,
        Seat::Second => 2,
    }
}

/// People who type a list put a full stop after each number.
pub(super) fn parse_seat(text: &str) -> Option<Seat> {
    let number: usize = text.trim_end_matches('.').parse().ok()?;
    Seat::BOTH
        .into_iter()
        .find(|&seat| seat_number(seat) == number)
}
