//! A player's progress.

use std::sync::Arc;

use anyhow::Result;
use battleship_client::Update;
use battleship_language::t;
use battleship_protocol::Player;
use battleship_protocol::messages::progress;
use battleship_protocol::wire::{MeasuredGame, ProgressBody};
use battleship_text::columns;
use crossterm::event::KeyCode;
use jiff::tz::TimeZone;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Bar, BarChart, Widget};

use super::input::keys::Key;
use super::navigation::{Context, Screen, Transition};
use super::theme::{self, Theme};

const TALLEST: u16 = 30;
const NOTES_HEIGHT: u16 = 12;
const WIDEST_BAR: u16 = 4;

pub struct ProgressScreen {
    name: String,
    /// `None` until the host has answered.
    progress: Option<Arc<ProgressBody>>,
    /// The index of the trend that is shown.
    trend: usize,
}

impl ProgressScreen {
    pub fn new(context: &mut Context) -> Result<Self> {
        let name = context.choices.first_name.clone();
        context.client.progress(&Player::human(&name)?);
        Ok(Self {
            name,
            progress: None,
            trend: 0,
        })
    }

    fn trends(&self) -> usize {
        self.progress
            .as_ref()
            .map_or(0, |progress| progress.trends.len())
    }
}

fn draw_chart(title: &str, games: &[&MeasuredGame], area: Rect, buffer: &mut Buffer) {
    let room = (area.width - theme::BORDERS) / games.len().max(1) as u16;
    let gap = u16::from(room > 2);
    let width = (room - gap).min(WIDEST_BAR);
    let bar = |game: &&MeasuredGame| {
        let unit = if width >= WIDEST_BAR { "%" } else { "" };
        let label = format!("{}{unit}", game.percent);
        Bar::new(game.percent.into()).text_value("").label(label)
    };
    let span = format!(" {} ", progress::span(games, &TimeZone::system()));
    BarChart::new(games.iter().map(bar).collect::<Vec<_>>())
        .bar_width(width)
        .bar_gap(gap)
        .bar_style(Style::new().fg(theme::ACCENT))
        .block(theme::panel(title).title_bottom(span))
        .render(area, buffer);
}

impl Screen for ProgressScreen {
    fn title(&self) -> String {
        t!("screen-progress-title", name = self.name)
    }

    fn keys(&self) -> Vec<Key> {
        let other_rules = (self.trends() > 1).then(|| Key::new(KeyCode::Tab, t!("do-other-rules")));
        other_rules
            .into_iter()
            .chain([Key::back(t!("do-back"))])
            .collect()
    }

    fn on_key(&mut self, key: KeyCode, _: &mut Context) -> Result<Transition> {
        if key != KeyCode::Tab {
            return Ok(Transition::Back);
        }
        self.trend = (self.trend + 1) % self.trends();
        Ok(Transition::Stay)
    }

    fn on_update(&mut self, update: &Update, _: &mut Context) -> Transition {
        if let Update::Progress(progress) = update {
            self.progress = Some(progress.clone());
        }
        Transition::Stay
    }

    fn status(&self) -> Line<'static> {
        match self.progress {
            Some(_) => Line::default(),
            None => t!("screen-measuring-games").into(),
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, _: Theme) {
        let Some(progress) = &self.progress else {
            return;
        };
        let area = theme::centred(area, theme::WIDEST_TEXT, TALLEST);
        let record = &progress.record;
        let rows = columns::lines(record);
        let widest = rows
            .iter()
            .chain([&record.title])
            .map(|row| columns::width(row));
        let record_width = widest.max().unwrap_or(0) as u16 + theme::PADDED_BORDERS;
        let [chart, under] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(NOTES_HEIGHT)]).areas(area);
        let [notes, results] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(record_width)])
                .areas(under);
        let mut lines = Vec::new();
        if let Some(trend) = progress.trends.get(self.trend) {
            draw_chart(&trend.title, &progress.games_of(trend), chart, buffer);
            lines.extend(trend.lines.clone());
        }
        let lines = lines
            .into_iter()
            .chain(progress.advice.clone())
            .map(Line::from);
        theme::note(
            theme::panel(t!("screen-lately")),
            lines.collect(),
            notes,
            buffer,
        );
        let rows = rows.into_iter().map(Line::from);
        theme::note(theme::panel(&record.title), rows.collect(), results, buffer);
    }
}
