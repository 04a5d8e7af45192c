//! Boards and heat maps as lines of text. The colour in them is dropped wherever it is not wanted.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use battleship_language::{Language, t};
use battleship_protocol::messages::rules::headings;
use battleship_protocol::messages::{advice, percent, play};
use battleship_protocol::{Advice, Heat, Mark, Waters};
use battleship_rules::{Cell, Knowledge, Naming, RuleSet};
use unicode_width::UnicodeWidthChar;

use crate::columns::{self, to_right};

pub const BOLD: Style = Style::new().bold();
pub const HIT: Style = AnsiColor::Red.on_default().bold();
const SHIP: Style = AnsiColor::Green.on_default().bold();
pub(crate) const WATER: Style = AnsiColor::Blue.on_default();

/// A cell of a ship that has not been hit.
pub const HULL: char = '#';

/// With more columns than this, a heat map fits a page only without its percent signs.
pub(crate) const ROOMY_COLUMNS: usize = 15;

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub fn symbol(mark: Mark) -> char {
    match mark {
        Mark::Water => '~',
        Mark::Empty => '.',
        Mark::Miss => ' ',
        Mark::Hit | Mark::Sunk => 'O',
    }
}

/// The columns of a terminal that the widest row heading takes up.
pub fn row_heading_width(rules: &RuleSet) -> usize {
    let [rows, _] = headings(rules);
    rows.iter()
        .map(|row| columns::width(row))
        .max()
        .unwrap_or(0)
}

/// A board under its column headings, with each cell drawn `width` wide. A heading ends `inset` columns before its cells.
pub(crate) fn labelled(
    rules: &RuleSet,
    width: usize,
    inset: usize,
    draw: impl Fn(Cell) -> (Style, String),
) -> Vec<String> {
    let margin = row_heading_width(rules);
    let [rows, columns] = headings(rules);
    let mut headings = " ".repeat(margin);
    for column in columns {
        headings += &to_right(&column, width - inset);
        headings += &" ".repeat(inset);
    }
    let mut rows: Vec<String> = rows.iter().map(|row| to_right(row, margin)).collect();
    for cell in rules.board().iter() {
        let (style, text) = draw(cell);
        rows[cell.row()] += &paint(style, format!("{text:>width$}"));
    }
    rows.insert(0, headings);
    rows
}

/// The letter of the ship that a hit is on, where the rules name every hit, and it takes one column.
pub fn named_hit(rules: &RuleSet, waters: &Waters, cell: Cell) -> Option<char> {
    let is_named = rules.naming() == Naming::WhenHit && waters.mark(cell).is_hit();
    let letter = waters.struck_at(cell).filter(|_| is_named)?.letter;
    (letter.width() == Some(1)).then_some(letter)
}

pub fn grid(rules: &RuleSet, waters: &Waters) -> Vec<String> {
    labelled(rules, 3, 0, |cell| {
        let mark = waters.mark(cell);
        if mark.is_open() && waters.ship_at(cell).is_some() {
            return (SHIP, HULL.into());
        }
        let style = match mark {
            Mark::Water => WATER,
            Mark::Hit | Mark::Sunk => HIT,
            Mark::Empty | Mark::Miss => Style::new(),
        };
        (
            style,
            named_hit(rules, waters, cell)
                .unwrap_or(symbol(mark))
                .into(),
        )
    })
}

/// A grid under a title.
pub fn board(title: &str, rules: &RuleSet, waters: &Waters) -> Vec<String> {
    let mut lines = vec![paint(BOLD, title)];
    lines.extend(grid(rules, waters));
    lines
}

/// Each open cell's odds in percent. The `starred` cells are marked with `*`.
fn heat_map(rules: &RuleSet, waters: &Waters, odds: &Heat, starred: &[Cell]) -> Vec<String> {
    let is_cramped = rules.columns() > ROOMY_COLUMNS;
    labelled(rules, if is_cramped { 4 } else { 5 }, 0, |cell| {
        match waters.mark(cell) {
            Mark::Hit | Mark::Sunk => return (BOLD, "O".into()),
            Mark::Miss => return (Style::new(), "-".into()),
            Mark::Water | Mark::Empty => {}
        }
        // A grid has no room for a language's own way with the sign.
        let figure = Language::ENGLISH.speak(|| percent(odds.at(cell)));
        let figure = if is_cramped {
            figure.trim_end_matches('%')
        } else {
            &figure
        };
        if starred.contains(&cell) {
            return (BOLD.invert(), format!("*{figure}"));
        }
        let style = match odds.warmth(cell) {
            0.9.. => HIT,
            0.7.. => AnsiColor::Magenta.on_default(),
            0.4.. => Style::new(),
            _ => WATER,
        };
        (style, figure.into())
    })
}

/// A hint in a game.
pub fn odds(rules: &RuleSet, waters: &Waters, given: &Advice) -> Vec<String> {
    with_heat_map(rules, waters, given, Some(play::afloat(waters)))
}

/// The adviser's output, for a position typed in from a physical board.
pub fn advised(known: &Knowledge, given: &Advice) -> Vec<String> {
    let afloat = advice::afloat(given, known);
    with_heat_map(known.rules(), &Waters::known(known), given, afloat)
}

/// The heat map, the number of layouts, the ships afloat and the best shot.
fn with_heat_map(
    rules: &RuleSet,
    waters: &Waters,
    given: &Advice,
    afloat: Option<String>,
) -> Vec<String> {
    let mut lines = heat_map(rules, waters, &given.odds, &given.best);
    lines.push(t!("odds-key"));
    lines.push(advice::basis(given));
    lines.extend(afloat);
    lines.push(paint(BOLD, advice::best(given, rules)));
    lines.extend(advice::reason(given, rules));
    lines
}
