//! Reading a cell as people type it.

use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use crate::cell::{Cell, MAX_SIDE, row_letter};
use crate::coordinates::Coordinates;
use crate::rule_set::RuleSet;
use crate::text::excerpt;

/// Why some text names no cell of the board. Its message gives the cause and what to type.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct CellError(String);

#[derive(Clone, Copy)]
enum Token {
    Letter(usize),
    Number(usize),
}

/// The letters' places in the alphabet, as x and y name axes.
const X: usize = 23;
const Y: usize = 24;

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
        self.read(text, rules.rows(), rules.columns())
    }

    fn read(self, text: &str, rows: usize, columns: usize) -> Result<Cell, CellError> {
        use Token::{Letter, Number};
        let shown = excerpt(text, 20);
        let off = |range: String| Err(CellError(format!("{shown} is off the board: {range}")));
        let (row, column) = match (self, tokens(text).unwrap_or_default().as_slice()) {
            (_, &[Letter(row), Number(column)] | &[Number(column), Letter(row)]) => match row {
                _ if row >= rows => return off(format!("rows are A to {}", row_letter(rows - 1))),
                _ if !(1..=columns).contains(&column) => {
                    return off(format!("columns are 1 to {columns}"));
                }
                _ => (row, column - 1),
            },
            (Self::Index, &[Number(index)]) if index < rows * columns => {
                (index / columns, index % columns)
            }
            (Self::Index, &[Number(_)]) => {
                return off(format!("cells are 0 to {}", rows * columns - 1));
            }
            (
                Self::Xy,
                &[Number(x), Number(y)]
                | &[Letter(X), Number(x), Letter(Y), Number(y)]
                | &[Letter(Y), Number(y), Letter(X), Number(x)],
            ) => match x {
                _ if !(1..=columns).contains(&x) => return off(format!("x is 1 to {columns}")),
                _ if !(1..=rows).contains(&y) => return off(format!("y is 1 to {rows}")),
                _ => (y - 1, x - 1),
            },
            _ => return Err(self.not_a_cell(&shown, columns)),
        };
        Cell::new(row, column).ok_or_else(|| self.not_a_cell(&shown, columns))
    }

    fn not_a_cell(self, shown: &str, columns: usize) -> CellError {
        let cause = if shown.is_empty() {
            "nothing was typed".into()
        } else {
            format!("\"{shown}\" is not a cell")
        };
        let example = self.write(1, 2, columns);
        CellError(match self {
            Self::Index => format!("{cause}: type one number, such as {example}"),
            Self::Letters => {
                format!("{cause}: type a row letter and a column number, such as {example}")
            }
            Self::Xy => format!("{cause}: type x and y, such as 3 2"),
        })
    }
}

/// Splits text into Latin letters and numbers, or gives `None` if it holds anything that no cell does.
fn tokens(text: &str) -> Option<Vec<Token>> {
    let mut tokens = Vec::new();
    let mut characters = text.nfkc().peekable();
    while let Some(c) = characters.next() {
        match c {
            'a'..='z' | 'A'..='Z' => tokens.push(Token::Letter(
                c.to_ascii_uppercase() as usize - 'A' as usize,
            )),
            '0'..='9' => {
                let mut number = c as usize - '0' as usize;
                while let Some(digit) = characters.next_if(char::is_ascii_digit) {
                    number = number
                        .saturating_mul(10)
                        .saturating_add(digit as usize - '0' as usize);
                }
                tokens.push(Token::Number(number));
            }
            // A dash joins a letter and a number. Anywhere else it is a minus sign, and no cell is negative.
            '-' if matches!(tokens[..], [Token::Letter(_)]) => {}
            '-' if matches!(tokens[..], [Token::Number(_)])
                && !characters.peek()?.is_ascii_digit() => {}
            ',' | '(' | ')' | '=' => {}
            _ if c.is_whitespace() => {}
            _ => return None,
        }
    }
    Some(tokens)
}

impl FromStr for Cell {
    type Err = CellError;

    fn from_str(text: &str) -> Result<Self, CellError> {
        Coordinates::Letters.read(text, MAX_SIDE, MAX_SIDE)
    }
}
