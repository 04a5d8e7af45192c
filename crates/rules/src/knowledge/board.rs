//! A board that has been drawn in text, a row to a line.

use super::headings::Headings;
use crate::cell::Cell;
use crate::cell::set::CellSet;
use crate::notation::LogError;
use crate::rule_set::RuleSet;
use crate::text::message::message;
use crate::text::normal_form::nfkc;

/// The cells with each mark.
#[derive(Default)]
pub(super) struct DrawnBoard {
    headings: Headings,
    rows: usize,
    last_line: usize,
    pub misses: CellSet,
    pub hits: CellSet,
    pub sunk: CellSet,
    /// The cells marked `o`, which some people use for a miss and others for a hit.
    rings: CellSet,
    first_line_with_ring: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Open,
    Miss,
    Hit,
    Sunk,
    Ring,
}

impl Mark {
    fn of(character: char) -> Option<Self> {
        match character {
            '~' | '.' | '·' => Some(Self::Open),
            '-' | '–' | '−' => Some(Self::Miss),
            'x' | 'X' | '×' | 'х' | 'Х' => Some(Self::Hit),
            '*' => Some(Self::Sunk),
            'o' | 'O' | 'о' | 'О' => Some(Self::Ring),
            _ => None,
        }
    }
}

impl DrawnBoard {
    /// Reads the line if it is part of a board, and returns whether it was: a row, the columns' headings or a ruled
    /// line.
    pub fn add_line(&mut self, text: &str, line: usize, rules: &RuleSet) -> Result<bool, LogError> {
        let is_separator = |each: char| each.is_whitespace() || "|│,;:\"".contains(each);
        let text = nfkc(text);
        let words: Vec<&str> = text
            .split(is_separator)
            .filter(|word| !word.is_empty())
            .collect();
        let text = words.concat();
        if is_ruled_line(&text, rules) {
            return Ok(true);
        }
        let row = split_row(&text, rules);
        let first_letter = row
            .as_ref()
            .map_or(&text[..], |(heading, _)| heading)
            .chars()
            .next();
        let rules = &lettered_like(first_letter, rules);
        let Some((heading, marks)) = row else {
            return self.headings.add_columns(&words, line, rules);
        };
        if self.rows == rules.rows() {
            return Err(LogError::new(message!(
                "board-too-many-rows",
                "the board has only {rows} rows: --rules chooses another",
                rows = rules.rows()
            )));
        }
        if marks.len() != rules.columns() {
            return Err(LogError::new(message!(
                "board-row-length",
                "a row has {columns} cells, and this one has {cells}: ~ is open, - a miss, x a hit and * a sunk ship",
                columns = rules.columns(),
                cells = marks.len()
            )));
        }
        self.headings.add_row(heading, self.rows, rules)?;
        self.add_row(&marks, line);
        Ok(true)
    }

    fn add_row(&mut self, marks: &[Mark], line: usize) {
        if self.rings.is_empty() {
            self.first_line_with_ring = line;
        }
        for (column, mark) in marks.iter().enumerate() {
            let cell = Cell::new(self.rows, column).into_iter().collect();
            match mark {
                Mark::Open => {}
                Mark::Miss => self.misses |= cell,
                Mark::Hit => self.hits |= cell,
                Mark::Sunk => self.sunk |= cell,
                Mark::Ring => self.rings |= cell,
            }
        }
        self.rows += 1;
        self.last_line = line;
    }

    /// Checks that the board is whole, if there is one, and decides whether `o` means a miss or a hit.
    pub fn finish(&mut self, rules: &RuleSet) -> Result<(), LogError> {
        self.headings.finish(rules)?;
        if self.rows != 0 && self.rows != rules.rows() {
            let cause = message!(
                "board-too-few-rows",
                "the board has {rows} rows, and this one ends after {drawn}",
                rows = rules.rows(),
                drawn = self.rows
            );
            return Err(LogError::new(cause).on_line(self.last_line));
        }
        if !self.hits.is_empty() {
            self.misses |= self.rings;
        } else if !self.misses.is_empty() {
            self.hits |= self.rings;
        } else if !self.rings.is_empty() {
            let cause = message!(
                "board-ambiguous-ring",
                "o is ambiguous on a board with neither x nor -: write - for a miss, and x for a hit"
            );
            return Err(LogError::new(cause).on_line(self.first_line_with_ring));
        }
        Ok(())
    }
}

/// The rules in whichever of their letterings a line is headed in.
fn lettered_like(letter: Option<char>, rules: &RuleSet) -> RuleSet {
    match letter.zip(rules.second_lettering()) {
        Some((letter, second)) if second.has_alphabet_of(letter) => rules.with_lettering(second),
        _ => rules.clone(),
    }
}

/// `+---+---+`, or more dashes than a row of misses has.
fn is_ruled_line(text: &str, rules: &RuleSet) -> bool {
    let is_rule = |each: char| "-=+_".contains(each) || ('─'..='╿').contains(&each);
    let is_all_misses = text.chars().all(|each| each == '-');
    text.chars().all(is_rule) && (!is_all_misses || text.len() > rules.columns())
}

/// A row's heading, which may be empty or be there again at the end, and its marks.
fn split_row<'a>(text: &'a str, rules: &RuleSet) -> Option<(&'a str, Vec<Mark>)> {
    let marks_of = |text: &str| text.chars().map(Mark::of).collect::<Option<Vec<_>>>();
    let unheaded = marks_of(text);
    let first = text.chars().next()?;
    let heading_length = if first.is_ascii_digit() {
        text.find(|each: char| !each.is_ascii_digit())?
    } else {
        first.len_utf8()
    };
    let (heading, rest) = text.split_at(heading_length);
    // A row's letter may be O or X.
    let is_headed = match &unheaded {
        Some(marks) => first.is_alphabetic() && marks.len() > rules.columns(),
        None => first.is_alphanumeric(),
    };
    if !is_headed {
        return Some(("", unheaded?));
    }
    let is_too_long = rest.chars().count() > rules.columns();
    let rest = rest
        .strip_suffix(heading)
        .filter(|_| is_too_long)
        .unwrap_or(rest);
    let marks = marks_of(rest).filter(|marks| !marks.is_empty())?;
    Some((heading, marks))
}
