//! A row or a column in words, for those who hear the game.

use battleship_rules::Cell;

use crate::present::marks::{Mark, Waters, label};

/// `axis` is `row` or `column`, and `which` its heading. A row's letter works in every style.
pub fn line(axis: &str, which: &str, waters: &Waters) -> Result<String, String> {
    let (rules, is_row) = (waters.rules(), axis == "row");
    let style = rules.coordinates();
    let headings: Vec<String> = match is_row {
        true => (0..rules.rows())
            .map(|row| style.row_label(row, rules))
            .collect(),
        false => (0..rules.columns())
            .map(|column| style.column_label(column))
            .collect(),
    };
    let lettered = style
        .parse(&format!("{which}1"), rules)
        .ok()
        .filter(|_| is_row && which.starts_with(char::is_alphabetic));
    let index = headings
        .iter()
        .position(|heading| heading.eq_ignore_ascii_case(which))
        .or(lettered.map(Cell::row));
    let index = index.ok_or_else(|| {
        format!(
            "name a {axis} by its heading, {} to {}",
            headings[0],
            headings[headings.len() - 1]
        )
    })?;

    let cells = rules
        .board()
        .iter()
        .filter(|cell| if is_row { cell.row() } else { cell.column() } == index);
    let word = |cell| match (waters.ship_at(cell), waters.mark(cell)) {
        (Some(ship), Mark::Ship) => ship.name().to_string(),
        (Some(ship), mark) => format!("{} {}", ship.name(), mark.word()),
        (None, mark) => mark.word().to_owned(),
    };
    let cells: Vec<(Cell, String)> = cells.map(|cell| (cell, word(cell))).collect();
    let stretch = |same: &[(Cell, String)]| match same {
        [(first, word), .., (last, _)] => {
            format!("{} to {} {word}", label(rules, *first), label(rules, *last))
        }
        _ => same
            .iter()
            .map(|(cell, word)| format!("{} {word}", label(rules, *cell)))
            .collect(),
    };
    let stretches: Vec<String> = cells.chunk_by(|a, b| a.1 == b.1).map(stretch).collect();
    Ok(format!(
        "{} {}: {}.",
        if is_row { "Row" } else { "Column" },
        headings[index],
        stretches.join("; ")
    ))
}
