//! Reading a record's lines into its parts. Nothing here knows the rules.

use std::collections::HashMap;

use battleship_rules::{BySeat, Seat, excerpt, fields};
use jiff::Timestamp;

use super::{VERSION, replay};
use crate::Game;

const HEADERS: [&str; 10] = [
    "id", "rules", "player 1", "player 2", "level", "seeded", "first", "started", "ended", "result",
];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {0}: {1}")]
pub struct RecordError(pub(super) usize, pub(super) String);

/// Some text, and the line that it stood on.
#[derive(Clone)]
pub(super) struct Line {
    pub number: usize,
    pub text: String,
}

impl Line {
    pub fn error(&self, cause: impl ToString) -> RecordError {
        RecordError(self.number, cause.to_string())
    }
}

#[derive(Default)]
pub(super) struct Parts {
    pub headers: HashMap<&'static str, Line>,
    /// The rule file, with blank lines where the record has others, so that its errors name the record's lines.
    pub rule_file: String,
    pub fleets: BySeat<Vec<Line>>,
    pub moves: Vec<Line>,
    pub last_line: usize,
}

enum Section {
    Headers,
    Fleet(Seat),
    Moves,
}

/// Reads a record and replays it through the rules. One with no times is dated `now`.
pub fn read(text: &str, now: Timestamp) -> Result<Game, RecordError> {
    let mut lines = (1..)
        .zip(text.lines())
        .filter(|(_, text)| !fields(text).is_empty());
    let (number, first) = lines.next().unwrap_or((1, ""));
    match fields(&first.to_lowercase())[..] {
        ["battleship", "record", version] if version.parse() == Ok(VERSION) => {}
        ["battleship", "record", _] => {
            return Err(RecordError(
                number,
                format!("this battleship reads version {VERSION} records: upgrade it"),
            ));
        }
        _ => {
            return Err(RecordError(
                number,
                format!("a record starts with \"battleship record {VERSION}\""),
            ));
        }
    }

    let mut parts = Parts {
        last_line: number,
        ..Parts::default()
    };
    let (mut section, mut rule_lines) = (Section::Headers, 1);
    for (number, text) in lines {
        parts.last_line = number;
        let line = Line {
            number,
            text: text.to_owned(),
        };
        match (fields(&text.to_lowercase()).as_slice(), &section) {
            (["fleet", "1"], _) => section = Section::Fleet(Seat::First),
            (["fleet", "2"], _) => section = Section::Fleet(Seat::Second),
            (["shots"], _) => section = Section::Moves,
            (_, Section::Fleet(seat)) => parts.fleets[*seat].push(line),
            (["result", ..], Section::Moves) => parts.add_header(&line)?,
            (_, Section::Moves) => parts.moves.push(line),
            (["rule", ..], Section::Headers) => {
                parts.rule_file +=
                    &"\n".repeat(number - std::mem::replace(&mut rule_lines, number));
                parts.rule_file += after_words(text, 1);
            }
            (_, Section::Headers) => parts.add_header(&line)?,
        }
    }
    replay::replay(&parts, now)
}

impl Parts {
    fn add_header(&mut self, line: &Line) -> Result<(), RecordError> {
        let lower = line.text.to_lowercase();
        let key = HEADERS
            .into_iter()
            .find(|key| fields(&lower).starts_with(&fields(key)))
            .ok_or_else(|| {
                line.error(format!(
                    "\"{}\" is not understood: the headers are {}",
                    excerpt(&line.text, 30),
                    HEADERS.join(", ")
                ))
            })?;
        let value = after_words(&line.text, fields(key).len());
        let text = match serde_json::Deserializer::from_str(value)
            .into_iter::<String>()
            .next()
        {
            Some(Ok(quoted)) => quoted,
            _ => value
                .split('#')
                .next()
                .unwrap_or_default()
                .trim_end_matches(is_separator)
                .to_owned(),
        };
        match self.headers.insert(
            key,
            Line {
                number: line.number,
                text,
            },
        ) {
            Some(earlier) => Err(line.error(format!(
                "\"{key}\" was given already, on line {}",
                earlier.number
            ))),
            None => Ok(()),
        }
    }
}

fn is_separator(c: char) -> bool {
    c != '#' && fields(c.encode_utf8(&mut [0; 4])).is_empty()
}

/// What follows a line's first fields and their separators.
fn after_words(line: &str, words: usize) -> &str {
    let skip =
        |rest| str::trim_start_matches(rest, is_separator).trim_start_matches(|c| !is_separator(c));
    (0..words)
        .fold(line, |rest, _| skip(rest))
        .trim_start_matches(is_separator)
}
