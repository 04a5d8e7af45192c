//! A fleet's ships and their damage, in as little room as there is.

use battleship_language::t;
use battleship_protocol::messages::names;
use battleship_protocol::{Mark, ShipStatus, values_matter};
use battleship_rules::RuleSet;
use battleship_text::columns::width;
use ratatui::layout::Size;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::screen::theme::{self, Theme};

/// The ships by name, in as few columns as fit the room; or, when they do not fit, the sizes of those afloat.
pub fn lines(
    rules: &RuleSet,
    ships: &[ShipStatus],
    room: Size,
    theme: Theme,
) -> Vec<Line<'static>> {
    let classes: Vec<&[ShipStatus]> = ships.chunk_by(|one, next| one.name == next.name).collect();
    for rows in (1..=classes.len().min(room.height.into())).rev() {
        let columns = classes.len().div_ceil(rows);
        let lines = in_columns(rules, &classes, columns, theme);
        if lines.iter().all(|line| line.width() <= room.width.into()) {
            return lines;
        }
    }
    vec![sizes_afloat(ships).into()]
}

fn in_columns(
    rules: &RuleSet,
    classes: &[&[ShipStatus]],
    columns: usize,
    theme: Theme,
) -> Vec<Line<'static>> {
    // A ship's value already ends in a space, so it needs no further gap.
    let gap = if values_matter(rules) { 0 } else { 1 };
    let mut lines = vec![Line::default(); classes.len().div_ceil(columns)];
    let mut start = 0;
    for column in classes.chunks(lines.len()) {
        let name_width = column
            .iter()
            .map(|class| width(&names::ship(&class[0].name).to_string()))
            .max()
            .unwrap_or(0);
        for (line, class) in lines.iter_mut().zip(column) {
            line.push_span(" ".repeat(start - line.width()));
            line.extend(entry(rules, class, name_width, theme));
        }
        start = lines.iter().map(Line::width).max().unwrap_or(0) + gap;
    }
    lines
}

fn entry(
    rules: &RuleSet,
    class: &[ShipStatus],
    name_width: usize,
    theme: Theme,
) -> Vec<Span<'static>> {
    let ShipStatus {
        name,
        letter,
        value,
        ..
    } = &class[0];
    let all_sunk = class.iter().all(ShipStatus::is_sunk);
    let style = if all_sunk {
        Style::new().dim().crossed_out()
    } else {
        Style::new()
    };
    // The letter that marks the ship on the board is underlined in its name.
    let name = &names::ship(name).to_string();
    let found = name
        .char_indices()
        .find(|(_, each)| each.to_uppercase().eq([*letter]));
    let (start, end) = found.map_or((0, 0), |(at, each)| (at, at + each.len_utf8()));
    let mut spans = vec![
        Span::styled(name[..start].to_owned(), style),
        Span::styled(name[start..end].to_owned(), style.underlined()),
        Span::styled(name[end..].to_owned(), style),
        " ".repeat(name_width + 1 - width(name)).into(),
    ];
    for ship in class {
        let (mark, colour) = if ship.is_sunk() {
            (Mark::Sunk, theme::WRECK)
        } else {
            (Mark::Hit, theme::DANGER)
        };
        let unhit = ship.size.saturating_sub(ship.hits);
        spans.push(theme.glyph(mark).to_string().repeat(ship.hits).fg(colour));
        spans.push(format!("{} ", theme.hull().to_string().repeat(unhit)).fg(theme::HULL));
    }
    if values_matter(rules) {
        spans.push(format!("{value} ").dim());
    }
    spans
}

/// `3 of 5 afloat: 1x5 2x3`.
fn sizes_afloat(ships: &[ShipStatus]) -> String {
    let sizes: Vec<usize> = ships
        .iter()
        .filter(|ship| !ship.is_sunk())
        .map(|ship| ship.size)
        .collect();
    let mut text = t!("screen-afloat", afloat = sizes.len(), ships = ships.len());
    for same in sizes.chunk_by(|one, next| one == next) {
        text += &format!(" {}x{}", same.len(), same[0]);
    }
    text
}
