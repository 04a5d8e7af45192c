//! Stepping through a finished game's shots.

use std::sync::Arc;

use battleship_engine::Grade;
use crossterm::event::{KeyCode, MouseEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::symbols::Marker;
use ratatui::text::Line;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Padding, Paragraph, Widget, Wrap};

use super::app::{Context, Done, Go, Screen};
use super::board::{self, Board};
use super::keys::{self, Key};
use super::theme::{self, Theme};
use crate::league::Game;
use crate::present::marks::Waters;
use crate::present::review::{Report, Side, grade_word};
use crate::present::{sentence, story};

const NOTES_WIDTH: u16 = 41;

pub struct Review {
    title: String,
    ticket: u64,
    report: Option<Arc<Report>>,
    side: usize,
    shot: usize,
}

impl Review {
    pub fn new(game: Game, context: &mut Context) -> Self {
        let title = format!(
            "Review · {} · {}",
            game.rules().name(),
            story::pairing(&game)
        );
        let ticket = context.spawn(move |ticket| {
            Done::Review(
                ticket,
                Report::of(&game)
                    .map(Arc::new)
                    .map_err(|error| error.to_string()),
            )
        });
        Self {
            title,
            ticket,
            report: None,
            side: 0,
            shot: 0,
        }
    }

    fn side(&self) -> Option<&Side> {
        self.report.as_ref()?.sides.get(self.side)
    }

    fn draw_notes(&self, side: &Side, area: Rect, buffer: &mut Buffer) -> u16 {
        let mut lines = vec![Line::from(side.tally()).dim()];
        for (title, figure, words) in side.verdicts() {
            lines.push(Line::from(vec![
                format!("{title} {figure}").bold(),
                format!(": {words}").into(),
            ]));
        }
        let costliest = side.review.costliest();
        lines.extend((!costliest.is_empty()).then(|| {
            format!(
                "Costliest shots: {}",
                crate::present::list(costliest.iter().map(|i| i + 1))
            )
            .into()
        }));
        let notes = Paragraph::new(lines).wrap(Wrap { trim: true });
        let height = (notes.line_count(area.width - 4) as u16 + 2).min(area.height);
        notes
            .block(theme::panel(&side.name, false).padding(Padding::horizontal(1)))
            .render(Rect { height, ..area }, buffer);
        height
    }

    fn draw_chart(&self, report: &Report, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let points = |side: &Side| {
            std::iter::once(0)
                .chain(side.progress())
                .enumerate()
                .map(|(x, y)| (x as f64, y as f64))
                .collect()
        };
        let curves: Vec<Vec<(f64, f64)>> = report.sides.iter().map(points).collect();
        let (shots, hits) = curves
            .iter()
            .flatten()
            .fold((1.0f64, 1.0f64), |most, point| {
                (most.0.max(point.0), most.1.max(point.1))
            });
        let here: Vec<(f64, f64)> = curves[self.side]
            .get(self.shot + 1)
            .copied()
            .into_iter()
            .collect();
        // Without colour or Braille, each side has a mark of its own.
        let fine = theme.colour && !theme.ascii;
        let looks = [(theme::ACCENT, 'o'), (theme::WRECK, 'x')];
        let curve = |(curve, (colour, mark))| {
            let marker = if fine {
                Marker::Braille
            } else {
                Marker::Custom(mark)
            };
            Dataset::default()
                .data(curve)
                .graph_type(GraphType::Line)
                .marker(marker)
                .style(Style::new().fg(colour))
        };
        let mut sets: Vec<Dataset> = curves
            .iter()
            .map(Vec::as_slice)
            .zip(looks)
            .map(curve)
            .collect();
        sets.push(Dataset::default().data(&here).marker(Marker::Custom('●')));
        let key = |(side, (colour, mark)): (&Side, _)| {
            format!(
                " {} {} {} ",
                if fine { '─' } else { mark },
                side.name,
                side.chart.hits().len()
            )
            .fg(colour)
        };
        let axis = |most: f64| {
            Axis::default()
                .bounds([0.0, most])
                .labels(["0".to_owned(), most.to_string()])
                .style(Style::new().dim())
        };
        let block = theme::panel("Hits by shot", false)
            .title_bottom(Line::from_iter(report.sides.iter().zip(looks).map(key)).not_dim());
        Chart::new(sets)
            .x_axis(axis(shots))
            .y_axis(axis(hits))
            .block(block)
            .render(area, buffer);
    }
}

impl Screen for Review {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn keys(&self) -> Vec<Key> {
        let mut keys = Vec::new();
        if let (Some(report), Some(side)) = (&self.report, self.side()) {
            keys.push(Key::group(
                &[&[KeyCode::Right, KeyCode::Left], keys::SCROLLING].concat(),
                "←→",
                "step",
            ));
            keys.extend(
                (!side.review.costliest().is_empty()).then(|| Key::letter('c', "costliest")),
            );
            keys.extend((report.sides.len() > 1).then(|| Key::new(KeyCode::Tab, "other player")));
        }
        keys.push(Key::back("back"));
        keys
    }

    fn press(&mut self, key: KeyCode, _: &mut Context) -> anyhow::Result<Go> {
        let costliest = self
            .side()
            .map(|side| side.review.costliest())
            .unwrap_or_default();
        match key {
            KeyCode::Esc | KeyCode::Char('q') => return Ok(Go::Back),
            KeyCode::Tab => self.side = 1 - self.side,
            KeyCode::Char('c') => {
                let next = costliest
                    .iter()
                    .skip_while(|&&shot| shot != self.shot)
                    .nth(1);
                self.shot = next.or(costliest.first()).copied().unwrap_or(self.shot);
            }
            _ => {}
        }
        self.shot = keys::scrolled(
            self.shot,
            key,
            10,
            self.side()
                .map_or(0, |side| side.review.shots().len().saturating_sub(1)),
        );
        Ok(Go::Stay)
    }

    fn point(&mut self, mouse: MouseEvent, context: &mut Context) -> anyhow::Result<Go> {
        keys::wheel(mouse).map_or(Ok(Go::Stay), |key| self.press(key, context))
    }

    fn finish(&mut self, done: &Done, _: &mut Context) -> anyhow::Result<()> {
        if let Done::Review(ticket, report) = done
            && *ticket == self.ticket
        {
            self.report = Some(report.clone().map_err(anyhow::Error::msg)?);
        }
        Ok(())
    }

    fn status(&self) -> Line<'static> {
        let Some(side) = self.side() else {
            return "Counting the odds of every shot...".into();
        };
        let Some(shot) = side.review.shots().get(self.shot) else {
            return "No shots were fired.".into();
        };
        let colour = match shot.grade() {
            Grade::Best | Grade::Good => theme::HULL,
            Grade::Fair => theme::ACCENT,
            _ => theme::DANGER,
        };
        Line::from(vec![
            sentence(grade_word(shot.grade())).bold().fg(colour),
            format!(" {}", side.comment(shot)).into(),
        ])
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let (Some(report), Some(side)) = (&self.report, self.side()) else {
            return;
        };
        let rules = side.chart.rules();
        let scale = board::scale(rules, Size::new(area.width - NOTES_WIDTH, area.height), 0);
        let outer = board::outer(rules, scale);
        let columns =
            Layout::horizontal([Constraint::Length(outer.width.max(32)), Constraint::Fill(1)]);
        let [left, right] = columns.areas(theme::centred(
            area,
            outer.width + NOTES_WIDTH + 16,
            outer.height.max(21),
        ));

        let (before, shot) = (
            side.chart.after(self.shot),
            side.review.shots().get(self.shot),
        );
        let best = shot.map(|shot| shot.best());
        let heat = shot.map(|shot| (shot.odds(), best.as_slice()));
        let board = Board {
            cursor: shot.map(|shot| shot.torpedo().cell()),
            heat,
            ..Board::new(Waters::new(&before, None))
        };
        let title = shot.map_or("No shots".into(), |shot| {
            format!(
                "Shot {} of {}: {}",
                self.shot + 1,
                side.review.shots().len(),
                story::answer(&side.chart, shot.torpedo().answer())
            )
        });
        let block = theme::panel(title, true)
            .title_bottom(Line::from(" [ ] chosen · * likeliest ").centered());
        board.draw(
            block,
            Rect {
                height: outer.height,
                ..left
            }
            .intersection(area),
            scale,
            buffer,
            theme,
        );

        // The chart takes whichever column has more room left.
        let notes = self.draw_notes(side, right, buffer);
        let (column, used) = if outer.height < notes {
            (left, outer.height)
        } else {
            (right, notes)
        };
        self.draw_chart(
            report,
            Rect {
                y: column.y + used,
                height: column.height - used,
                ..column
            },
            buffer,
            theme,
        );
    }
}
