//! Sorting a record's lines into its parts. Nothing here knows the rules.

use std::collections::HashMap;

use battleship_language::{Phrase, phrase};
use battleship_protocol::messages::Explain;
use battleship_rules::{BySeat, Seat, excerpt, fields};

use super::line::{RecordError, RecordLine};
use super::notation::VERSIONS;

const HEADERS: [&str; 12] = [
    "id", "rules", "player 1", "player 2", "level", "seeded", "daily", "bots", "first", "started",
    "ended", "result",
];

#[derive(Default)]
pub(super) struct Parts {
    pub headers: HashMap<&'static str, RecordLine>,
    /// The lines of a rule file.
    pub rules: Vec<RecordLine>,
    pub fleets: BySeat<Vec<RecordLine>>,
    pub moves: Vec<RecordLine>,
    last_line: usize,
}

#[derive(Clone, Copy)]
enum Section {
    Headers,
    Fleet(Seat),
    Moves,
}

/// A line, after its number in its file.
pub(super) type NumberedLine<'a> = (usize, &'a str);

/// The lines that are neither blank nor comments.
pub(super) fn numbered_lines(text: &str) -> Vec<NumberedLine<'_>> {
    let lines = (1..).zip(text.lines());
    lines.filter(|(_, text)| !fields(text).is_empty()).collect()
}

pub(super) fn starts_record(line: &str) -> bool {
    matches!(
        fields(&line.to_lowercase())[..],
        ["battleship", "record", _]
    )
}

impl Parts {
    pub fn of(lines: &[NumberedLine]) -> Result<Self, RecordError> {
        let mut lines = lines.iter().copied();
        let (number, first) = lines.next().unwrap_or((1, ""));
        check_version(number, first)?;

        let mut parts = Self {
            last_line: number,
            ..Self::default()
        };
        let mut section = Section::Headers;
        for (number, text) in lines {
            parts.last_line = number;
            let line = RecordLine {
                number,
                text: text.to_owned(),
            };
            match (fields(&text.to_lowercase()).as_slice(), section) {
                (["fleet", "1"], _) => section = Section::Fleet(Seat::First),
                (["fleet", "2"], _) => section = Section::Fleet(Seat::Second),
                (["shots"], _) => section = Section::Moves,
                (_, Section::Fleet(seat)) => parts.fleets[seat].push(line),
                (["result", ..], Section::Moves) => parts.add_header(&line)?,
                (_, Section::Moves) => parts.moves.push(line),
                (["rule", ..], Section::Headers) => parts.rules.push(RecordLine {
                    number,
                    text: after_fields(text, 1).to_owned(),
                }),
                (_, Section::Headers) => parts.add_header(&line)?,
            }
        }
        Ok(parts)
    }

    /// The value of a header that may be left out. `wanted` says what `parse` takes.
    pub fn header<T>(
        &self,
        key: &str,
        wanted: Phrase,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, RecordError> {
        let Some(line) = self.headers.get(key) else {
            return Ok(None);
        };
        match parse(&line.text) {
            Some(value) => Ok(Some(value)),
            None => Err(line.error(phrase!("record-bad-header", key, wanted))),
        }
    }

    /// An error about something that the record lacks.
    pub fn error_at_end(&self, cause: impl Explain) -> RecordError {
        RecordError::new(self.last_line, cause)
    }

    fn add_header(&mut self, line: &RecordLine) -> Result<(), RecordError> {
        let lower_case = line.text.to_lowercase();
        let words = fields(&lower_case);
        let Some(key) = HEADERS
            .into_iter()
            .find(|key| words.starts_with(&fields(key)))
        else {
            let shown = excerpt(&line.text, 30);
            let headers = HEADERS.join(", ");
            return Err(line.error(phrase!("record-unknown-header", shown, headers)));
        };
        if let Some(earlier) = self.headers.get(key) {
            let earlier = earlier.number;
            return Err(line.error(phrase!("record-repeated-header", key, earlier)));
        }
        let value = RecordLine {
            number: line.number,
            text: header_value(after_fields(&line.text, fields(key).len())),
        };
        self.headers.insert(key, value);
        Ok(())
    }
}

fn check_version(number: usize, first_line: &str) -> Result<(), RecordError> {
    let cause = match fields(&first_line.to_lowercase())[..] {
        ["battleship", "record", version]
            if version
                .parse()
                .is_ok_and(|version| VERSIONS.contains(&version)) =>
        {
            return Ok(());
        }
        ["battleship", "record", _] => {
            phrase!("record-too-new", version = VERSIONS.end())
        }
        _ => phrase!("record-no-start"),
    };
    Err(RecordError::new(number, cause))
}

/// A JSON string, or else all that stands before any comment.
fn header_value(text: &str) -> String {
    let mut strings = serde_json::Deserializer::from_str(text).into_iter::<String>();
    if let Some(Ok(quoted)) = strings.next() {
        return quoted;
    }
    let uncommented = text.split('#').next().unwrap_or_default();
    uncommented.trim_end_matches(is_separator).to_owned()
}

fn is_separator(character: char) -> bool {
    character != '#' && fields(&character.to_string()).is_empty()
}

/// What follows a line's first fields and their separators.
fn after_fields(line: &str, count: usize) -> &str {
    let mut rest = line.trim_start_matches(is_separator);
    for _ in 0..count {
        rest = rest.trim_start_matches(|character| !is_separator(character));
        rest = rest.trim_start_matches(is_separator);
    }
    rest
}
