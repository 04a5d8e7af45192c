//! The headings of a drawn board. Marks are read by their places, so headings that say otherwise are refused.

use crate::cell::coordinates::Coordinates;
use crate::notation::LogError;
use crate::rule_set::RuleSet;
use crate::text::excerpt;
use crate::text::message::{Message, MessageValue, message};

/// How many characters of some headings are quoted back.
const QUOTED: usize = 50;
/// Fewer words than this may be a cell, such as `B 7`.
const MIN_HEADINGS: usize = 3;

/// The headings that have been read so far.
///
/// Besides the rules' lettering they may be numbers from 1, or those of the index style: columns from 0, and each row
/// headed by the index of its first cell. No one takes a lettered cell for a cell of that style.
#[derive(Default)]
pub(super) struct Headings {
    /// Whether the first row is headed 0.
    has_index_rows: bool,
    /// Each line of column numbers, and the number that it starts from.
    column_numbers: Vec<(usize, usize)>,
}

impl Headings {
    /// Reads a line that is not a row, and returns whether it holds the columns' headings.
    pub fn add_columns(
        &mut self,
        words: &[&str],
        line: usize,
        rules: &RuleSet,
    ) -> Result<bool, LogError> {
        let text = words.concat();
        if let Some(first) = first_column_number(&text, rules) {
            self.column_numbers.push((line, first));
            return Ok(true);
        }
        let letters = text.chars().map(|letter| rules.lettering().line_of(letter));
        if letters.eq((0..rules.columns()).map(Some)) {
            if !rules.has_lettered_columns() {
                return Err(LogError::new(message!(
                    "board-letters-columns",
                    "this board letters its columns, and these rules their rows: use rules with lettered = \"columns\", \
                     or leave the headings out"
                )));
            }
            return Ok(true);
        }
        let is_label = |word: &&str| is_number(word) || is_letter(word);
        let is_long = words.len() >= MIN_HEADINGS || text.chars().count() >= rules.columns();
        if is_long && words.iter().all(is_label) {
            return Err(wrong_columns(
                excerpt(&words.join(" "), QUOTED).into(),
                rules,
            ));
        }
        Ok(false)
    }

    /// Checks the heading of a row, counted from 0. A row without one has an empty heading.
    pub fn add_row(&mut self, heading: &str, row: usize, rules: &RuleSet) -> Result<(), LogError> {
        let number = heading.parse::<usize>().ok();
        self.has_index_rows |= row == 0 && number == Some(0);
        let Some(first) = heading.chars().next() else {
            return Ok(());
        };
        if self.has_index_rows {
            if number == Some(row * rules.columns()) {
                return Ok(());
            }
            let rows = row_range(rules);
            return Err(LogError::new(message!(
                "board-rows-from-zero",
                "this board's rows are headed from 0, and the game's are {rows}: change the headings to match, or leave them out",
                rows
            )));
        }
        if first.is_alphabetic() && rules.has_lettered_columns() {
            return Err(LogError::new(message!(
                "board-letters-rows",
                "these rules letter the columns, and not the rows"
            )));
        }
        let expected = if first.is_alphabetic() {
            if rules.lettering().line_of(first) == Some(row) {
                return Ok(());
            }
            rules.lettering().letter(row).to_string()
        } else {
            if number == Some(row + 1) {
                return Ok(());
            }
            (row + 1).to_string()
        };
        Err(LogError::new(message!(
            "board-wrong-row",
            "row {expected} comes next, and not {heading}: the game's rows are {rows}, from the top",
            expected,
            heading = excerpt(heading, QUOTED),
            rows = row_range(rules)
        )))
    }

    /// Checks the columns' numbers, which may start from 0 only over rows in the index style.
    pub fn finish(&self, rules: &RuleSet) -> Result<(), LogError> {
        let expected = usize::from(!self.has_index_rows);
        let mut lines = self.column_numbers.iter();
        let Some(&(line, first)) = lines.find(|(_, first)| *first != expected) else {
            return Ok(());
        };
        let error = if first == 0 {
            wrong_columns(
                range("0".into(), (rules.columns() - 1).to_string()).into(),
                rules,
            )
        } else {
            LogError::new(message!(
                "board-mixed-headings",
                "this board's columns are headed from 1, and its rows from 0: change the headings to match, or leave them out"
            ))
        };
        Err(error.on_line(line))
    }
}

/// 0 or 1, if the text counts the columns from there. A narrow board may show only each number's last digit.
fn first_column_number(text: &str, rules: &RuleSet) -> Option<usize> {
    [0, 1].into_iter().find(|&first| {
        let numbers = first..first + rules.columns();
        let whole: String = numbers.clone().map(|number| number.to_string()).collect();
        let last_digits: String = numbers.map(|number| (number % 10).to_string()).collect();
        text == whole || text == last_digits
    })
}

fn wrong_columns(headings: MessageValue, rules: &RuleSet) -> LogError {
    let lettered = rules.with_coordinates(Coordinates::Letters);
    let [first, last] = [0, rules.columns() - 1].map(|column| lettered.column_heading(column));
    LogError::new(message!(
        "board-wrong-columns",
        "this board's columns are headed {headings}, and the game's are {first} to {last}: change the headings to match, or leave them out",
        headings,
        first,
        last
    ))
}

fn row_range(rules: &RuleSet) -> Message {
    let [first, last] = [0, rules.rows() - 1].map(|row| Coordinates::Letters.row_label(row, rules));
    range(first, last)
}

fn range(first: String, last: String) -> Message {
    message!("cell-range", "{first} to {last}", first, last)
}

fn is_number(word: &str) -> bool {
    word.chars().all(|each| each.is_ascii_digit())
}

fn is_letter(word: &str) -> bool {
    word.chars().count() == 1 && word.chars().all(char::is_alphabetic)
}
