//! Reading a cell as people type it.

use std::str::FromStr;

use super::coordinates::Coordinates;
use super::lettering::{Alphabet, LetteredSide, Lettering};
use crate::cell::{Cell, MAX_SIDE};
use crate::rule_set::RuleSet;
use crate::text::excerpt;
use crate::text::message::{Message, MessageValue, message};
use crate::text::normal_form::nfkc;

/// How many characters of a refused text are quoted back.
const QUOTED: usize = 20;
/// The cell that a refusal gives as an example, B3, has this row and column.
const EXAMPLE_ROW: usize = 1;
const EXAMPLE_COLUMN: usize = 2;

/// Why some text names no cell of the board. Its message gives the cause and what to type.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct CellError(Message);

impl CellError {
    /// The message as data.
    pub fn message(&self) -> &Message {
        &self.0
    }

    pub(crate) fn not_in_line(stretch: &str) -> Self {
        Self(message!(
            "cell-not-in-line",
            "the ends of {text} are in no one row or column",
            text = excerpt(stretch, QUOTED)
        ))
    }
}

impl Coordinates {
    /// Reads a cell as a person types it, in the rules' lettering.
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
            lettering: rules.lettering(),
            second_lettering: rules.second_lettering(),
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
            lettering: &Lettering::default(),
            second_lettering: None,
            rows: MAX_SIDE,
            columns: MAX_SIDE,
        };
        reader.read()
    }
}

/// Some typed text, and the board whose cell it should name.
struct CellReader<'a> {
    text: &'a str,
    style: Coordinates,
    lettering: &'a Lettering,
    second_lettering: Option<Lettering>,
    rows: usize,
    columns: usize,
}

impl CellReader<'_> {
    fn read(&self) -> Result<Cell, CellError> {
        use Token::{Letter, Number};

        let tokens = tokens(self.text).ok_or_else(|| self.not_a_cell())?;
        match (self.style, tokens.as_slice()) {
            (_, &[Letter(letter), Number(number)] | &[Number(number), Letter(letter)]) => {
                let second = self.second_lettering.as_ref();
                let second = second.filter(|second| second.has_alphabet_of(letter));
                self.lettered(letter, number, second.unwrap_or(self.lettering))
            }
            (Coordinates::Index, &[Number(index)]) => self.indexed(index),
            (
                Coordinates::Xy,
                &[Number(x), Number(y)]
                | &[Letter('x' | 'X'), Number(x), Letter('y' | 'Y'), Number(y)]
                | &[Letter('y' | 'Y'), Number(y), Letter('x' | 'X'), Number(x)],
            ) => self.xy(x, y),
            _ => Err(self.not_a_cell()),
        }
    }

    fn lettered(
        &self,
        letter: char,
        number: usize,
        lettering: &Lettering,
    ) -> Result<Cell, CellError> {
        let side = lettering.side;
        let (letters, last) = side.first(self.rows, self.columns);
        let Some(line) = lettering.line_of(letter).filter(|&line| line < letters) else {
            return Err(self.no_such_letter(letter, lettering, letters));
        };
        if !(1..=last).contains(&number) {
            let range = message!("cell-range", "{first} to {last}", first = "1", last);
            return Err(self.off_board(side.other(), range.into()));
        }
        let (row, column) = side.first(line, number - 1);
        self.cell(row, column)
    }

    /// A letter of another alphabet may look just like one of the board's.
    fn no_such_letter(&self, letter: char, lettering: &Lettering, lines: usize) -> CellError {
        let (text, range) = (self.shown(), lettering.range(lines));
        let alphabets = Alphabet::of(letter).zip(Alphabet::of(lettering.letter(0)));
        let Some((typed, wanted)) = alphabets.filter(|(typed, wanted)| typed != wanted) else {
            return self.off_board(lettering.side, range);
        };
        let (typed, wanted) = (typed.name(), wanted.name());
        CellError(match lettering.side {
            LetteredSide::Rows => message!(
                "cell-alphabet-rows",
                "the {letter} in \"{text}\" is {typed}, and this board's rows are {wanted}: {range}",
                letter,
                text,
                typed,
                wanted,
                range
            ),
            LetteredSide::Columns => message!(
                "cell-alphabet-columns",
                "the {letter} in \"{text}\" is {typed}, and this board's columns are {wanted}: {range}",
                letter,
                text,
                typed,
                wanted,
                range
            ),
        })
    }

    fn indexed(&self, index: usize) -> Result<Cell, CellError> {
        let (text, last) = (self.shown(), self.rows * self.columns - 1);
        if index > last {
            return Err(CellError(message!(
                "cell-off-index",
                "{text} is off the board: cells are 0 to {last}",
                text,
                last
            )));
        }
        self.cell(index / self.columns, index % self.columns)
    }

    fn xy(&self, x: usize, y: usize) -> Result<Cell, CellError> {
        let text = self.shown();
        if !(1..=self.columns).contains(&x) {
            return Err(CellError(message!(
                "cell-off-x",
                "{text} is off the board: x is 1 to {last}",
                text,
                last = self.columns
            )));
        }
        if !(1..=self.rows).contains(&y) {
            return Err(CellError(message!(
                "cell-off-y",
                "{text} is off the board: y is 1 to {last}",
                text,
                last = self.rows
            )));
        }
        self.cell(y - 1, x - 1)
    }

    fn cell(&self, row: usize, column: usize) -> Result<Cell, CellError> {
        Cell::new(row, column).ok_or_else(|| self.not_a_cell())
    }

    fn shown(&self) -> String {
        excerpt(self.text, QUOTED)
    }

    fn off_board(&self, side: LetteredSide, range: MessageValue) -> CellError {
        let text = self.shown();
        CellError(match side {
            LetteredSide::Rows => message!(
                "cell-off-rows",
                "{text} is off the board: rows are {range}",
                text,
                range
            ),
            LetteredSide::Columns => message!(
                "cell-off-columns",
                "{text} is off the board: columns are {range}",
                text,
                range
            ),
        })
    }

    fn not_a_cell(&self) -> CellError {
        let (text, advice) = (self.shown(), self.what_to_type());
        CellError(if text.is_empty() {
            message!("cell-empty", "nothing was typed: {advice}", advice)
        } else {
            message!(
                "cell-unknown",
                "\"{text}\" is not a cell: {advice}",
                text,
                advice
            )
        })
    }

    fn what_to_type(&self) -> Message {
        let example = self.lettering.label(EXAMPLE_ROW, EXAMPLE_COLUMN);
        match (self.style, self.lettering.side) {
            (Coordinates::Index, _) => message!(
                "cell-type-index",
                "type one number, such as {example}",
                example = EXAMPLE_ROW * self.columns + EXAMPLE_COLUMN
            ),
            (Coordinates::Letters, LetteredSide::Rows) => message!(
                "cell-type-row-first",
                "type a row letter and a column number, such as {example}",
                example
            ),
            (Coordinates::Letters, LetteredSide::Columns) => message!(
                "cell-type-column-first",
                "type a column letter and a row number, such as {example}",
                example
            ),
            // The label's brackets and comma need not be typed.
            (Coordinates::Xy, _) => message!(
                "cell-type-xy",
                "type x and y, such as {example}",
                example = format!("{} {}", EXAMPLE_COLUMN + 1, EXAMPLE_ROW + 1)
            ),
        }
    }
}

#[derive(Clone, Copy)]
enum Token {
    Letter(char),
    Number(usize),
}

/// Splits text into letters and numbers, or returns `None` if it holds anything that no cell does.
fn tokens(text: &str) -> Option<Vec<Token>> {
    let mut tokens = Vec::new();
    let text = nfkc(text);
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        if character.is_alphabetic() {
            tokens.push(Token::Letter(character));
        } else if character.is_ascii_digit() {
            let mut digits = String::from(character);
            while let Some(digit) = characters.next_if(char::is_ascii_digit) {
                digits.push(digit);
            }
            // A number too large to hold is off the board like any other large one.
            tokens.push(Token::Number(digits.parse().unwrap_or(usize::MAX)));
        } else if character == '-' {
            if !dash_joins(&tokens, characters.peek()) {
                return None;
            }
        } else if !character.is_whitespace() && !",()=|".contains(character) {
            return None;
        }
    }
    Some(tokens)
}

/// A dash joins a letter and a number. Anywhere else it is a minus sign, and no cell is negative.
fn dash_joins(before: &[Token], next: Option<&char>) -> bool {
    match before {
        [Token::Letter(_)] => true,
        [Token::Number(_)] => next.is_some_and(|next| !next.is_ascii_digit()),
        _ => false,
    }
}
