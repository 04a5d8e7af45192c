//! Which side of the board has letters, and which letters they are.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use unicode_normalization::char::is_combining_mark;

use crate::rule_file::error::RulesError;
use crate::text::excerpt;
use crate::text::message::{Message, MessageValue, message};
use crate::text::normal_form::nfkc;

const LATIN: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// Enough for a whole alphabet, of which a board uses the first few.
const MAX_LETTERS: usize = 64;

/// The side of the board that has letters. The other has numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum LetteredSide {
    #[default]
    Rows,
    Columns,
}

/// How a board is lettered. The default, with rows lettered from A, is what records and protocols use.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Lettering {
    pub side: LetteredSide,
    /// `None` for the Latin alphabet.
    pub letters: Option<Arc<str>>,
    /// Whether it only stands in for the default, as a rule set's traditional lettering does.
    pub is_traditional: bool,
}

/// The three alphabets that share shapes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Alphabet {
    Latin,
    Greek,
    Cyrillic,
}

impl Alphabet {
    pub fn of(letter: char) -> Option<Self> {
        match letter {
            'A'..='\u{24f}' => Some(Self::Latin),
            '\u{370}'..='\u{3ff}' => Some(Self::Greek),
            '\u{400}'..='\u{52f}' => Some(Self::Cyrillic),
            _ => None,
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Latin => message!("cell-letter-latin", "Latin"),
            Self::Greek => message!("cell-letter-greek", "Greek"),
            Self::Cyrillic => message!("cell-letter-cyrillic", "Cyrillic"),
        }
    }
}

impl LetteredSide {
    pub fn other(self) -> Self {
        self.first(Self::Rows, Self::Columns).1
    }

    /// Orders a value for the rows and one for the columns so that this side's comes first. Applying it twice restores
    /// the order.
    pub fn first<T>(self, of_rows: T, of_columns: T) -> (T, T) {
        match self {
            Self::Rows => (of_rows, of_columns),
            Self::Columns => (of_columns, of_rows),
        }
    }
}

impl Lettering {
    /// Checks a rule file's `letters`, which may have spaces or commas between them.
    pub fn new(
        side: LetteredSide,
        letters: Option<&str>,
        rows: usize,
        columns: usize,
    ) -> Result<Self, RulesError> {
        let is_separator = |each: &char| each.is_whitespace() || *each == ',';
        let written = nfkc(letters.unwrap_or(LATIN));
        let letters: String = written.chars().filter(|each| !is_separator(each)).collect();

        let (needed, _) = side.first(rows, columns);
        let count = letters.chars().count();
        if !(needed..=MAX_LETTERS).contains(&count) {
            let most = MAX_LETTERS;
            return Err(RulesError::new(match side {
                LetteredSide::Rows => message!(
                    "file-letters-for-rows",
                    "letters must have {needed} to {most} letters, for {needed} rows, not {count}",
                    needed,
                    most,
                    count
                ),
                LetteredSide::Columns => message!(
                    "file-letters-for-columns",
                    "letters must have {needed} to {most} letters, for {needed} columns, not {count}",
                    needed,
                    most,
                    count
                ),
            }));
        }
        check_letters(&letters)?;
        Ok(Self {
            side,
            letters: (!LATIN.starts_with(&letters)).then(|| letters.into()),
            is_traditional: false,
        })
    }

    pub fn has_alphabet_of(&self, letter: char) -> bool {
        Alphabet::of(letter) == Alphabet::of(self.letter(0))
    }

    fn alphabet(&self) -> &str {
        self.letters.as_deref().unwrap_or(LATIN)
    }

    /// The letter of a line counted from 0. After the last the alphabet starts again.
    pub fn letter(&self, line: usize) -> char {
        let mut letters = self.alphabet().chars();
        let line = line % letters.clone().count();
        letters.nth(line).unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    /// The line, from 0, that a letter of either case stands for.
    pub fn line_of(&self, letter: char) -> Option<usize> {
        let mut letters = self.alphabet().chars();
        letters.position(|each| is_same_letter(each, letter))
    }

    /// The letters of so many lines, as a message gives them.
    pub fn range(&self, lines: usize) -> MessageValue {
        match &self.letters {
            None => message!(
                "cell-range",
                "{first} to {last}",
                first = "A",
                last = self.letter(lines - 1)
            )
            .into(),
            Some(letters) => String::from_iter(letters.chars().take(lines)).into(),
        }
    }

    /// The label of a row and a column, each from 0.
    pub fn label(&self, row: usize, column: usize) -> String {
        let (lettered, numbered) = self.side.first(row, column);
        format!("{}{}", self.letter(lettered), numbered + 1)
    }
}

fn check_letters(letters: &str) -> Result<(), RulesError> {
    for (offset, letter) in letters.char_indices() {
        let text = excerpt(&letter.to_string(), 1);
        if !letter.is_alphabetic() || letter.is_numeric() || is_combining_mark(letter) {
            return Err(RulesError::new(message!(
                "file-not-a-letter",
                "letters has \"{text}\", which is not a letter",
                text
            )));
        }
        if letters[..offset].contains(|earlier| is_same_letter(earlier, letter)) {
            return Err(RulesError::new(message!(
                "file-letter-twice",
                "letters has {text} twice",
                text
            )));
        }
    }
    Ok(())
}

fn is_same_letter(one: char, other: char) -> bool {
    one.to_uppercase().eq(other.to_uppercase())
}
