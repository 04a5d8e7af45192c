//! What stands under a review's board: the ships afloat, and what the marks mean.

use battleship_protocol::messages::{play, reasons};
use battleship_protocol::{Mark, Rating, Shortfall, Waters};
use battleship_rules::Cell;
use battleship_text::lesson::gap_beside_ship;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::screen::theme::Theme;

/// One entry of a legend, which is never broken across lines.
pub fn entry(symbol: impl std::fmt::Display, meaning: String) -> String {
    format!("{symbol} {meaning}").replace(' ', "\u{a0}")
}

/// The `entries`, then that of the reason that is drawn, and then those of the board's own marks.
pub fn marks(mut entries: Vec<String>, drawn: Option<&Rating>, theme: Theme) -> Line<'static> {
    let reason = drawn.and_then(|rating| rating.reason.filter(|_| !rating.shown.is_empty()));
    entries.extend(reason.map(|reason| entry("<>", reasons::shown(reason))));
    for mark in [Mark::Miss, Mark::Hit, Mark::Sunk] {
        // In ASCII a miss is a blank, and a sunk ship is drawn as hits.
        if !theme.is_ascii() || mark == Mark::Hit {
            entries.push(entry(theme.glyph(mark), play::mark(mark)));
        }
    }
    entries.join("  ").into()
}

/// The ships afloat and, for a cell in too short a gap, that gap above the smallest of them.
pub fn afloat(
    waters: &Waters,
    judged: Option<(Cell, &Rating)>,
    theme: Theme,
) -> Vec<Line<'static>> {
    let mut lines = vec![Line::from(play::afloat(waters)).bold()];
    if let Some(shortfall) = judged.and_then(|(cell, rating)| Shortfall::of(cell, rating, waters)) {
        let symbols = [theme.glyph(Mark::Water), theme.hull()];
        lines.extend(gap_beside_ship(&shortfall, symbols).map(Line::from));
    }
    lines
}
