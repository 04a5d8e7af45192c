//! Which of a log's columns holds each part of a shot.

use crate::notation::answer_word::AnswerWord;
use crate::text::message::{Message, message};
use crate::text::{excerpt, fields};

/// How many characters of a refused value are quoted back.
pub(super) const QUOTED: usize = 30;

// Where a log has two headings of one list, the earlier in the list is read: beside "cell", "shot" is a number.
const CELL: [&str; 7] = [
    "cell",
    "square",
    "coordinate",
    "coordinates",
    "target",
    "position",
    "shot",
];
const ROW: [&str; 1] = ["row"];
const COLUMN: [&str; 2] = ["column", "col"];
const OUTCOME: [&str; 3] = ["outcome", "result", "answer"];
const SHIP: [&str; 2] = ["ship", "ship name"];
const WRECK: [&str; 1] = ["wreck"];

pub(super) struct Columns {
    /// A cell's column, or else those of its row and its column.
    cell: Vec<usize>,
    outcome: usize,
    /// The ship and its cells, where the log has them.
    details: Vec<usize>,
    headings: Vec<String>,
}

impl Columns {
    /// `None` unless the values are headings, with at least a cell and an outcome.
    pub fn of(values: &[String]) -> Option<Self> {
        let headings: Vec<String> = values
            .iter()
            .map(|value| value.trim().trim_end_matches(':').to_lowercase())
            .collect();
        let find = |names: &[&str]| {
            names
                .iter()
                .find_map(|name| headings.iter().position(|heading| heading == name))
        };
        let outcome = find(&OUTCOME)?;
        let cell = match (find(&CELL[..1]), find(&ROW), find(&COLUMN)) {
            (None, Some(row), Some(column)) => vec![row, column],
            _ => vec![find(&CELL)?],
        };
        let details = find(&SHIP).into_iter().chain(find(&WRECK)).collect();
        Some(Self {
            cell,
            outcome,
            details,
            headings,
        })
    }

    /// The heading that some words lack, if they have the other one that is needed. A shot may name any ship.
    pub fn missing_heading(words: &[String]) -> Option<&'static str> {
        let has = |names: &[&str]| {
            let is_named = |word: &String| names.iter().any(|name| word.eq_ignore_ascii_case(name));
            words.iter().any(is_named)
        };
        match (has(&CELL), has(&OUTCOME)) {
            _ if words.iter().any(|word| AnswerWord::read(&[word]).is_some()) => None,
            (true, false) => Some(OUTCOME[0]),
            (false, true) => Some(CELL[0]),
            _ => None,
        }
    }

    pub fn len(&self) -> usize {
        self.headings.len()
    }

    /// The heading of a column that is read, if another column has it too.
    pub fn repeated_heading(&self) -> Option<&str> {
        let is_repeated =
            |heading: &&String| self.headings.iter().filter(|each| each == heading).count() > 1;
        let mut read = self.in_order().map(|column| &self.headings[column]);
        read.find(is_repeated).map(String::as_str)
    }

    /// The word that a row's outcome starts with, if it is miss, hit or sunk.
    pub fn answer(&self, values: &[String]) -> Option<AnswerWord> {
        Some(AnswerWord::read(&words(values, self.outcome))?.0)
    }

    /// A row as a line of a plain shot log, which is empty if all the columns that are read are.
    pub fn shot(&self, values: &[String]) -> Result<String, Message> {
        let parts: Vec<&str> = self
            .in_order()
            .flat_map(|column| words(values, column))
            .collect();
        if parts.is_empty() {
            return Ok(String::new());
        }
        if self.answer(values).is_none() {
            let outcome = values.get(self.outcome).map_or("", String::as_str);
            return Err(message!(
                "sheet-bad-outcome",
                "this row's outcome is \"{text}\": write miss, hit or sunk",
                text = excerpt(outcome, QUOTED)
            ));
        }
        if self
            .cell
            .iter()
            .all(|&column| words(values, column).is_empty())
        {
            return Err(message!(
                "sheet-no-cell",
                "this row has no cell: write the one that was fired at"
            ));
        }
        Ok(parts.join(" "))
    }

    fn in_order(&self) -> impl Iterator<Item = usize> {
        let columns = self.cell.iter().chain([&self.outcome]);
        columns.chain(&self.details).copied()
    }
}

/// The words in one column of a row. A row may omit its trailing empty columns.
fn words(values: &[String], column: usize) -> Vec<&str> {
    values.get(column).map_or(Vec::new(), |value| fields(value))
}
