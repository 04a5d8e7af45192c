//! A review's positions as lines of text.

use anstyle::Style;
use battleship_language::t;
use battleship_protocol::messages::lessons::Lesson;
use battleship_protocol::messages::names;
use battleship_protocol::messages::review::Finding;
use battleship_protocol::messages::{list, play, reasons};
use battleship_protocol::{Mark, Rating, Shortfall, whole_percent};
use battleship_rules::Cell;

use crate::columns;
use crate::plain::{self, BOLD, HIT, ROOMY_COLUMNS, WATER};

const MISS: char = '-';
const SUNK: char = '#';

/// What to point out on a lesson's board.
pub struct Marked<'a> {
    pub chosen: &'a [Cell],
    /// A cell and its rating, whose reason is drawn.
    pub judged: (Cell, &'a Rating),
    /// Whether to give the odds and the better cell.
    pub shows_answer: bool,
}

/// The board as the player saw it, its legend, and the ships afloat.
pub fn position(lesson: &Lesson, marked: &Marked) -> Vec<String> {
    let (cell, rating) = marked.judged;
    let better = lesson.made.better().filter(|_| marked.shows_answer);
    let is_roomy = marked.shows_answer && lesson.rules.columns() <= ROOMY_COLUMNS;
    let mut lines = plain::labelled(lesson.rules, if is_roomy { 5 } else { 4 }, 1, |cell| {
        let (style, text) = contents(lesson, cell, marked.shows_answer);
        if marked.chosen.contains(&cell) {
            (BOLD.invert(), format!("[{text}]"))
        } else if better == Some(cell) {
            (BOLD, format!("*{text}*"))
        } else if rating.shown.contains(&cell) {
            (style.underline(), format!("<{text}>"))
        } else {
            (style, format!("{text} "))
        }
    });

    let mut key = vec![format!("[ ] {}", t!("key-chosen"))];
    key.extend(better.map(|_| format!("* * {}", t!("key-better"))));
    let reason = rating.reason.filter(|_| !rating.shown.is_empty());
    key.extend(reason.map(|reason| format!("< > {}", reasons::shown(reason))));
    for (symbol, mark) in [
        (MISS, Mark::Miss),
        (plain::symbol(Mark::Hit), Mark::Hit),
        (SUNK, Mark::Sunk),
    ] {
        key.push(format!("{symbol} {}", play::mark(mark)));
    }
    lines.push(list(key));
    lines.extend(marked.shows_answer.then(|| t!("key-odds")));
    lines.push(play::afloat(&lesson.waters));
    if let Some(shortfall) = Shortfall::of(cell, rating, &lesson.waters) {
        lines.extend(gap_beside_ship(
            &shortfall,
            [plain::symbol(Mark::Water), plain::HULL],
        ));
    }
    lines
}

/// A gap above the ship that needed it, each drawn in its own symbol.
pub fn gap_beside_ship(shortfall: &Shortfall, [water, hull]: [char; 2]) -> [String; 2] {
    let row = |symbol: char, cells, name: &str| {
        let drawn = format!("{symbol} ").repeat(cells);
        format!("{} {name}", columns::pad(&drawn, 2 * shortfall.size))
    };
    [
        row(water, shortfall.gap, &t!("key-gap")),
        row(
            hull,
            shortfall.size,
            &names::ship(&shortfall.ship).to_string(),
        ),
    ]
}

fn contents(lesson: &Lesson, cell: Cell, shows_odds: bool) -> (Style, String) {
    match lesson.waters.mark(cell) {
        Mark::Miss => (Style::new(), MISS.into()),
        Mark::Sunk => (Style::new(), SUNK.into()),
        Mark::Hit => {
            let letter = plain::named_hit(lesson.rules, &lesson.waters, cell);
            (HIT, letter.unwrap_or(plain::symbol(Mark::Hit)).into())
        }
        Mark::Water if shows_odds => (WATER, whole_percent(lesson.made.odds.at(cell)).to_string()),
        open @ (Mark::Water | Mark::Empty) => (WATER, plain::symbol(open).into()),
    }
}

/// A review's figures, in columns.
pub fn findings(findings: &[Finding]) -> Vec<String> {
    let widest = |part: fn(&Finding) -> &str| {
        let widths = findings.iter().map(|finding| columns::width(part(finding)));
        widths.max().unwrap_or(0)
    };
    let (titles, figures) = (widest(|each| &each.title), widest(|each| &each.figure));
    let line = |Finding {
                    title,
                    figure,
                    words,
                }: &Finding| {
        format!(
            "{}  {}  {words}",
            columns::pad(title, titles),
            columns::to_right(figure, figures)
        )
    };
    findings.iter().map(line).collect()
}
