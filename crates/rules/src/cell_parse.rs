//! Reading a cell as people type it.

use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use crate::cell::{Cell, MAX_SIDE, row_letter};
use crate::coordinates::Coordinates;
use crate::rule_set::RuleSet;
use crate::text::excerpt;

/// How many characters of a refused text are quoted back.
const QUOTED: usize = 20;
/// The cell that a refusal gives as an example, B3, has this row and column.
const EXAMPLE_ROW: usize = 1;
const EXAMPLE_COLUMN: usize = 2;

/// Why some text names no cell of the board. Its message gives the cause and what to type.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct CellError(String);

impl Coordinates {
    /// Reads a cell as a person types it.
    ///
    /// ```
    /// use battleship_rules::{Coordinates, RuleSet};
    ///
    /// let rules = RuleSet::classic();
    /// assert_eq!(Coordinates::Index.parse("16", &rules), Coordinates::Xy.parse("x=7 y=2", &rules));
    /// assert_eq!(Coordinates::Index.parse("7 b", &rules), "B7".parse());
    /// ```
    ///
    /// # Errors
    /// The text is no cell, belongs to another style, or is off the board.
    pub fn parse(self, text: &str, rules: &RuleSet) -> Result<Cell, CellError> {
        let reader = CellReader {
            text,
            style: self,
            rows: rules.rows(),
            columns: rules.columns(),
        };
        reader.read()
    }
}

impl FromStr for Cell {
    type Err = CellError;

    fn from_str(text: &str) -> Result<Self, CellError> {
        let reader = CellReader {
            text,
            style: Coordinates::Letters,
            rows: MAX_SIDE,
            columns: MAX_SIDE,
        };
        reader.read()
    }
}

/// What was typed, and the board that it should name a cell of.
struct CellReader<'a> {
    text: &'a str,
    style: Coordinates,
    rows: usize,
    columns: usize,
}

impl CellReader<'_> {
    fn read(&self) -> Result<Cell, CellError> {
        use CellToken::{Letter, Number};

        let tokens = tokens(self.text).ok_or_else(|| self.not_a_cell())?;
        match (self.style, tokens.as_slice()) {
            (_, &[Letter(row), Number(column)] | &[Number(column), Letter(row)]) => {
                self.lettered(row, column)
            }
            (Coordinates::Index, &[Number(index)]) => self.indexed(index),
            (
                Coordinates::Xy,
                &[Number(x), Number(y)]
                | &[Letter(b'X'), Number(x), Letter(b'Y'), Number(y)]
                | &[Letter(b'Y'), Number(y), Letter(b'X'), Number(x)],
            ) => self.xy(x, y),
            _ => Err(self.not_a_cell()),
        }
    }

    fn lettered(&self, letter: u8, number: usize) -> Result<Cell, CellError> {
        let row = usize::from(letter - b'A');
        if row >= self.rows {
            let last = row_letter(self.rows - 1);
            return Err(self.off_board(&format!("rows are A to {last}")));
        }
        if !(1..=self.columns).contains(&number) {
            return Err(self.off_board(&format!("columns are 1 to {}", self.columns)));
        }
        self.cell(row, number - 1)
    }

    fn indexed(&self, index: usize) -> Result<Cell, CellError> {
        let last = self.rows * self.columns - 1;
        if index > last {
            return Err(self.off_board(&format!("cells are 0 to {last}")));
        }
        self.cell(index / self.columns, index % self.columns)
    }

    fn xy(&self, x: usize, y: usize) -> Result<Cell, CellError> {
        if !(1..=self.columns).contains(&x) {
            return Err(self.off_board(&format!("x is 1 to {}", self.columns)));
        }
        if !(1..=self.rows).contains(&y) {
            return Err(self.off_board(&format!("y is 1 to {}", self.rows)));
        }
        self.cell(y - 1, x - 1)
    }

    fn cell(&self, row: usize, column: usize) -> Result<Cell, CellError> {
        Cell::new(row, column).ok_or_else(|| self.not_a_cell())
    }

    fn off_board(&self, range: &str) -> CellError {
        let shown = excerpt(self.text, QUOTED);
        CellError(format!("{shown} is off the board: {range}"))
    }

    fn not_a_cell(&self) -> CellError {
        let shown = excerpt(self.text, QUOTED);
        let cause = if shown.is_empty() {
            "nothing was typed".to_owned()
        } else {
            format!("\"{shown}\" is not a cell")
        };
        let form = match self.style {
            Coordinates::Index => "one number",
            Coordinates::Letters => "a row letter and a column number",
            Coordinates::Xy => "x and y",
        };
        let example = match self.style {
            Coordinates::Index | Coordinates::Letters => {
                self.style.write(EXAMPLE_ROW, EXAMPLE_COLUMN, self.columns)
            }
            // The label's brackets and comma need not be typed.
            Coordinates::Xy => format!("{} {}", EXAMPLE_COLUMN + 1, EXAMPLE_ROW + 1),
        };
        CellError(format!("{cause}: type {form}, such as {example}"))
    }
}

#[derive(Clone, Copy)]
enum CellToken {
    /// An ASCII capital.
    Letter(u8),
    Number(usize),
}

/// Splits text into Latin letters and numbers, or gives `None` if it holds anything that no cell does.
fn tokens(text: &str) -> Option<Vec<CellToken>> {
    let mut tokens = Vec::new();
    let mut characters = text.nfkc().peekable();
    while let Some(character) = characters.next() {
        if character.is_ascii_alphabetic() {
            tokens.push(CellToken::Letter(character.to_ascii_uppercase() as u8));
        } else if character.is_ascii_digit() {
            let mut digits = String::from(character);
            while let Some(digit) = characters.next_if(char::is_ascii_digit) {
                digits.push(digit);
            }
            // A number too large to hold is off the board like any other large one.
            tokens.push(CellToken::Number(digits.parse().unwrap_or(usize::MAX)));
        } else if character == '-' {
            if !dash_joins(&tokens, characters.peek()) {
                return None;
            }
        } else if !character.is_whitespace() && !",()=".contains(character) {
            return None;
        }
    }
    Some(tokens)
}

/// A dash joins a letter and a number. Anywhere else it is a minus sign, and no cell is negative.
fn dash_joins(before: &[CellToken], next: Option<&char>) -> bool {
    match before {
        [CellToken::Letter(_)] => true,
        [CellToken::Number(_)] => next.is_some_and(|next| !next.is_ascii_digit()),
        _ => false,
    }
}
