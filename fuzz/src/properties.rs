//! What more than one target asserts.

use std::fmt::Display;

use battleship_rules::decode;
use battleship_table::Game;
use battleship_table::record::{self, RecordError};
use jiff::Timestamp;
use jiff::tz::{TimeZone, offset};

/// No refusal needs more characters, however long the input. The longest lists twenty ships.
const LONGEST_MESSAGE: usize = 1000;

/// A message may quote the input, but must stay one short line that cannot disturb a terminal.
#[track_caller]
pub fn assert_fit_to_show(message: impl Display) {
    let message = message.to_string();
    assert!(!message.is_empty());
    assert!(!message.contains(disturbs_terminal), "{message:?}");
    assert!(message.chars().count() <= LONGEST_MESSAGE, "{message:?}");
}

fn disturbs_terminal(c: char) -> bool {
    let overrides_direction = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    c.is_control() || overrides_direction
}

/// Reads a record in a zone that is not UTC, so that a local time has to be converted.
pub fn read_record(text: &str) -> Result<Game, RecordError> {
    record::read(text, Timestamp::UNIX_EPOCH, &TimeZone::fixed(offset(-5)))
}

/// Exporting a finished game and importing the file must give the same game.
pub fn assert_record_reads_back(game: &Game) {
    let written = record::write(game).unwrap();
    let text = decode(written.as_bytes()).unwrap();
    let again = read_record(&text).unwrap_or_else(|error| panic!("{error}, in:\n{written}"));
    assert_eq!(again.as_onlooker(), game.as_onlooker());
    assert_eq!(record::write(&again).unwrap(), written);
}
