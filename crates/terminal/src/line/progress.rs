//! A player's progress as lines of text.

use battleship_protocol::messages::progress;
use battleship_protocol::wire::{MeasuredGame, ProgressBody};
use battleship_text::plain::{BOLD, paint};
use battleship_text::plot::Plot;
use jiff::tz::TimeZone;

use super::console::output_mode::OutputMode;

const COLUMNS_PER_GAME: usize = 2;

pub fn progress_lines(progress: &ProgressBody, mode: OutputMode) -> Vec<String> {
    let mut lines = Vec::new();
    for trend in &progress.trends {
        let games = progress.games_of(trend);
        if mode == OutputMode::Drawn {
            lines.push(paint(BOLD, &trend.title));
            lines.extend(chart(&games));
        }
        lines.extend(trend.lines.clone());
        lines.push(String::new());
    }
    lines.extend(progress.advice.clone());
    let record = &progress.record;
    if !record.rows.is_empty() {
        lines.push(paint(BOLD, &record.title));
        lines.extend(mode.listing(record));
    }
    lines
}

fn chart(games: &[&MeasuredGame]) -> Vec<String> {
    let highest = games.iter().map(|game| game.percent).max().unwrap_or(0);
    let mut plot = Plot::new(COLUMNS_PER_GAME * games.len(), highest.into());
    for (index, game) in games.iter().enumerate() {
        plot.mark(COLUMNS_PER_GAME * index + 1, game.percent.into(), 'o');
    }
    plot.lines("%", &progress::span(games, &TimeZone::system()))
}
