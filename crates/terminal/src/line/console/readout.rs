//! A row or a column in words, for screen readers.

use battleship_language::t;
use battleship_protocol::Waters;
use battleship_protocol::messages::names;
use battleship_protocol::messages::play;
use battleship_protocol::messages::rules::{as_shown, headings, label, read_cell};
use battleship_rules::{Cell, RuleSet};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

impl Axis {
    pub fn named(word: &str) -> Option<Self> {
        match word {
            "row" => Some(Self::Row),
            "column" => Some(Self::Column),
            _ => None,
        }
    }

    fn index_of(self, cell: Cell) -> usize {
        match self {
            Self::Row => cell.row(),
            Self::Column => cell.column(),
        }
    }

    fn headings(self, rules: &RuleSet) -> Vec<String> {
        let [rows, columns] = headings(rules);
        match self {
            Self::Row => rows,
            Self::Column => columns,
        }
    }
}

/// Describes the row or column with this heading. If there is none, says which headings exist.
pub fn line(axis: Axis, heading: &str, rules: &RuleSet, waters: &Waters) -> String {
    let headings = axis.headings(rules);
    let index = headings
        .iter()
        .position(|each| each.eq_ignore_ascii_case(heading));
    let Some(index) = index.or_else(|| lettered_line(axis, heading, rules)) else {
        let (first, last) = (&headings[0], &headings[headings.len() - 1]);
        return match axis {
            Axis::Row => t!("readout-which-row", first, last),
            Axis::Column => t!("readout-which-column", first, last),
        };
    };

    let cells: Vec<Cell> = rules
        .board()
        .iter()
        .filter(|&cell| axis.index_of(cell) == index)
        .collect();
    let mut stretches = Vec::new();
    for alike in cells.chunk_by(|&one, &next| content(waters, one) == content(waters, next)) {
        let first = label(rules, alike[0]);
        let content = content(waters, alike[0]);
        stretches.push(match alike {
            [_, .., last] => t!(
                "readout-stretch",
                first,
                last = label(rules, *last),
                content
            ),
            _ => format!("{first} {content}"),
        });
    }
    let (heading, cells) = (&headings[index], stretches.join("; "));
    match axis {
        Axis::Row => t!("readout-row", heading, cells),
        Axis::Column => t!("readout-column", heading, cells),
    }
}

/// The index of the row or column with this letter. Letters are accepted in every style of labels.
fn lettered_line(axis: Axis, letter: &str, rules: &RuleSet) -> Option<usize> {
    let is_lettered = (axis == Axis::Column) == as_shown(rules).has_lettered_columns();
    if !is_lettered || !letter.starts_with(char::is_alphabetic) {
        return None;
    }
    let first_cell = read_cell(rules, &format!("{letter}1")).ok()?;
    Some(axis.index_of(first_cell))
}

fn content(waters: &Waters, cell: Cell) -> String {
    let mark = waters.mark(cell);
    match waters.ship_at(cell) {
        Some(ship) if mark.is_open() => names::ship(&ship.class).to_string(),
        Some(ship) => t!(
            "readout-ship",
            ship = names::ship(&ship.class),
            mark = play::mark(mark)
        ),
        None => play::mark(mark),
    }
}
