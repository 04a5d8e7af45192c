//! A review's chart of hits against shots.

use battleship_table::{PlayerReport, Report};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use ratatui::symbols::Marker;
use ratatui::text::Line;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};

use super::theme::{self, Theme};

/// Each player's colour, and the mark that stands for them without colour or Braille.
const LOOKS: [(Color, char); 2] = [(theme::ACCENT, 'o'), (theme::WRECK, 'x')];

/// Marks one player's shot, each given by its index.
pub fn draw(
    report: &Report,
    player: usize,
    shot: usize,
    area: Rect,
    buffer: &mut Buffer,
    theme: Theme,
) {
    let curves: Vec<Vec<(f64, f64)>> = report.players.iter().map(curve).collect();
    let is_fine = theme.colour && !theme.is_ascii();
    let mut datasets = Vec::new();
    let mut key = Line::default().not_dim();
    for ((each, curve), (colour, mark)) in report.players.iter().zip(&curves).zip(LOOKS) {
        let marker = if is_fine {
            Marker::Braille
        } else {
            Marker::Custom(mark)
        };
        let dataset = Dataset::default().data(curve).graph_type(GraphType::Line);
        datasets.push(dataset.marker(marker).style(Style::new().fg(colour)));
        let sample = if is_fine { '─' } else { mark };
        key.push_span(format!(" {sample} {} {} ", each.name, each.chart.hits().len()).fg(colour));
    }
    let marked = curves[player].get(shot + 1..=shot + 1).unwrap_or_default();
    datasets.push(Dataset::default().data(marked).marker(Marker::Custom('●')));

    let players = report.players.iter();
    let most_shots = players.clone().map(|each| each.shots.len()).max();
    let most_hits = players.map(|each| each.chart.hits().len()).max();
    Chart::new(datasets)
        .x_axis(axis(most_shots))
        .y_axis(axis(most_hits))
        .block(theme::panel("Hits by shot").title_bottom(key))
        .render(area, buffer);
}

/// The shots fired and the hits scored, from before the first shot.
fn curve(player: &PlayerReport) -> Vec<(f64, f64)> {
    let hits = [0].into_iter().chain(player.progress());
    hits.enumerate()
        .map(|(shots, hits)| (shots as f64, hits as f64))
        .collect()
}

fn axis(most: Option<usize>) -> Axis<'static> {
    let most = most.unwrap_or(0).max(1);
    Axis::default()
        .bounds([0.0, most as f64])
        .labels(["0".to_owned(), most.to_string()])
        .style(Style::new().dim())
}
