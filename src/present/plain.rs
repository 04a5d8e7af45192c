//! Boards and heat maps as lines of text. The colour in them is dropped wherever it is not wanted.

use anstyle::{AnsiColor, Style};
use battleship_engine::Odds;
use battleship_rules::{Cell, Chart, RuleSet};

use super::marks::{Mark, Waters, row_cells};
use super::{percent, story};
use crate::table::Hint;

pub const BOLD: Style = Style::new().bold();
pub const HIT: Style = AnsiColor::Red.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();

pub fn paint(style: Style, text: impl std::fmt::Display) -> String {
    format!("{style}{text}{style:#}")
}

/// A board under its column headings, with each cell drawn `width` wide.
fn labelled(rules: &RuleSet, width: usize, draw: impl Fn(Cell) -> (Style, String)) -> Vec<String> {
    let style = rules.coordinates();
    let margin = style.row_label(rules.rows() - 1, rules).len();
    let headings: String = (0..rules.columns())
        .map(|column| format!("{:>width$}", style.column_label(column)))
        .collect();
    let row = |row| {
        let cells = row_cells(rules, row)
            .map(&draw)
            .map(|(style, text)| paint(style, format!("{text:>width$}")));
        format!(
            "{:>margin$}{}",
            style.row_label(row, rules),
            cells.collect::<String>()
        )
    };
    std::iter::once(format!("{:margin$}{headings}", ""))
        .chain((0..rules.rows()).map(row))
        .collect()
}

pub fn board(title: &str, waters: &Waters) -> Vec<String> {
    let mut lines = labelled(waters.rules(), 3, |cell| {
        let mark = waters.mark(cell);
        let style = match mark {
            Mark::Water => AnsiColor::Blue.on_default(),
            Mark::Hit | Mark::Sunk => HIT,
            Mark::Ship => GOOD,
            Mark::Empty | Mark::Miss => Style::new(),
        };
        (style, mark.ascii().to_string())
    });
    lines.insert(0, paint(BOLD, title));
    lines
}

/// Each open cell's odds in percent. The `starred` cells are marked with `*`.
pub fn heat_map(chart: &Chart, odds: &Odds, starred: &[Cell]) -> Vec<String> {
    let most = odds.likeliest().map_or(1.0, |cell| odds.at(cell));
    labelled(
        chart.rules(),
        if chart.rules().columns() > 15 { 4 } else { 5 },
        |cell| {
            let star = if starred.contains(&cell) { "*" } else { "" };
            let style = match odds.at(cell) / most {
                _ if starred.contains(&cell) => BOLD.invert(),
                0.9.. => HIT,
                0.7.. => AnsiColor::Magenta.on_default(),
                0.4.. => Style::new(),
                _ => AnsiColor::Blue.on_default(),
            };
            match chart.answer_at(cell) {
                Some(answer) if answer.is_hit() => (BOLD, "O".into()),
                Some(_) => (Style::new(), "-".into()),
                None if chart.rules().columns() > 15 => (
                    style,
                    format!("{star}{}", percent(odds.at(cell)).trim_end_matches('%')),
                ),
                None => (style, format!("{star}{}", percent(odds.at(cell)))),
            }
        },
    )
}

/// The heat map, the best shot, the number of layouts and the ships afloat.
pub fn odds(chart: &Chart, hint: &Hint) -> Vec<String> {
    let mut lines = heat_map(chart, &hint.odds, &hint.cells);
    lines.push("The chance of a ship on each cell. * best shot, O hit, - miss.".into());
    lines.push(story::layouts(&hint.odds));
    lines.push(format!("Afloat: {}.", story::afloat(chart)));
    lines.push(paint(BOLD, story::advice(hint, chart)));
    lines.extend(story::reason(hint).map(String::from));
    lines
}
