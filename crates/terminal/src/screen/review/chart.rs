//! A review's chart of the shots that each side still needed.

use battleship_language::t;
use battleship_protocol::messages::names;
use battleship_protocol::{Move, PlayerReport, Report};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use ratatui::symbols::Marker;
use ratatui::text::Line;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};

use crate::screen::theme::{self, Colours, Theme};

/// Each player's colour, and the mark that stands for them without colour or Braille.
const PLAYER_STYLES: [(Color, char); 2] = [(theme::ACCENT, 'o'), (theme::WRECK, 'x')];

/// Marks one player's mistakes, and the move of theirs that is shown.
pub fn draw(
    report: &Report,
    player: &PlayerReport,
    shown: Option<&Move>,
    area: Rect,
    buffer: &mut Buffer,
    theme: Theme,
) {
    let curves: Vec<Vec<(f64, f64)>> = report.players.iter().map(curve).collect();
    let is_fine = theme.colours != Colours::None && !theme.is_ascii();
    let mut datasets = Vec::new();
    let mut key = Line::default().not_dim();
    for ((each, curve), (colour, mark)) in report.players.iter().zip(&curves).zip(PLAYER_STYLES) {
        let marker = if is_fine {
            Marker::Braille
        } else {
            Marker::Custom(mark)
        };
        let dataset = Dataset::default().data(curve).graph_type(GraphType::Line);
        datasets.push(dataset.marker(marker).style(Style::new().fg(colour)));
        let sample = if is_fine { '─' } else { mark };
        key.push_span(format!(" {sample} {}", names::player(&each.name)).fg(colour));
    }
    let point = |made: &Move| (made.fired_before as f64, made.needed);
    let moves = player.hunt.moves.iter();
    let mistakes: Vec<(f64, f64)> = moves.filter(|made| made.has_mistake()).map(point).collect();
    let marked = shown.map(point);
    datasets.push(
        Dataset::default()
            .data(&mistakes)
            .marker(Marker::Custom('!'))
            .style(Style::new().fg(theme::DANGER)),
    );
    datasets.push(
        Dataset::default()
            .data(marked.as_slice())
            .marker(Marker::Custom('●')),
    );
    key.push_span(format!(" ! {} ", t!("grade-mistake")).fg(theme::DANGER));

    let points = curves.iter().flatten();
    let most_shots = points.clone().map(|&(shots, _)| shots as usize).max();
    let most_needed = points.map(|&(_, needed)| needed.ceil() as usize).max();
    Chart::new(datasets)
        .x_axis(axis(most_shots))
        .y_axis(axis(most_needed))
        .block(theme::panel(t!("shots-still-needed")).title_bottom(key))
        .render(area, buffer);
}

fn curve(player: &PlayerReport) -> Vec<(f64, f64)> {
    let race = player.hunt.race().into_iter();
    race.map(|(shots, needed)| (shots as f64, needed)).collect()
}

fn axis(most: Option<usize>) -> Axis<'static> {
    let most = most.unwrap_or(0).max(1);
    Axis::default()
        .bounds([0.0, most as f64])
        .labels(["0".to_owned(), most.to_string()])
        .style(Style::new().dim())
}
