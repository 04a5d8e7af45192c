//! The list of past games.

use anyhow::Result;
use battleship_protocol::Summary;
use battleship_protocol::messages::league;
use battleship_protocol::wire::ListedGame;
use battleship_text::columns;
use crossterm::event::{KeyCode, MouseEvent};
use jiff::tz::TimeZone;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::input::keys::{self, Key};
use super::input::mouse;
use super::navigation::{Context, Screen, Transition};
use super::review::ReviewScreen;
use super::theme::{self, Theme};

/// Longer names are truncated, so that the result stays in view. The status line has them in full.
const WIDEST_COLUMN: usize = 24;

pub struct HistoryScreen {
    games: Vec<ListedGame>,
    headings: String,
    /// One formatted row for each game.
    rows: Vec<String>,
    chosen: usize,
    /// The first row in view.
    top: usize,
    list: Rect,
}

impl HistoryScreen {
    pub fn new(context: &mut Context) -> Result<Self> {
        let games = context.client.games()?;
        let summaries: Vec<Summary> = games.iter().map(|game| game.summary.clone()).collect();
        let mut listing = league::games(&summaries, &TimeZone::system());
        for text in listing.rows.iter_mut().flatten() {
            *text = columns::shortened(text, WIDEST_COLUMN);
        }
        let mut rows = columns::lines(&listing);
        Ok(Self {
            games,
            headings: rows.remove(0),
            rows,
            chosen: 0,
            top: 0,
            list: Rect::ZERO,
        })
    }

    fn open_chosen(&self, context: &mut Context) -> Result<Transition> {
        let Some(ListedGame { summary: game, .. }) = self.games.get(self.chosen) else {
            return Ok(Transition::Stay);
        };
        if game.ended.is_none() {
            return Ok(Transition::Play(context.client.resume(&game.id)?));
        }
        Ok(Transition::open(ReviewScreen::new(&game.id, context)))
    }
}

impl Screen for HistoryScreen {
    fn title(&self) -> String {
        "History".into()
    }

    fn keys(&self) -> Vec<Key> {
        let Some(game) = self.games.get(self.chosen) else {
            return vec![Key::back("back")];
        };
        vec![
            Key::group(keys::SCROLLING, "↑↓", "choose"),
            Key::new(
                KeyCode::Enter,
                if game.summary.ended.is_some() {
                    "review"
                } else {
                    "continue"
                },
            ),
            Key::back("back"),
        ]
    }

    fn on_key(&mut self, key: KeyCode, context: &mut Context) -> Result<Transition> {
        if key == KeyCode::Enter {
            return self.open_chosen(context);
        }
        if keys::is_back(key) {
            return Ok(Transition::Back);
        }
        let last = self.games.len().saturating_sub(1);
        self.chosen = keys::scrolled(self.chosen, key, self.list.height.into(), last);
        Ok(Transition::Stay)
    }

    /// A click chooses a game, and a click on the chosen one opens it.
    fn on_mouse(&mut self, event: MouseEvent, context: &mut Context) -> Result<Transition> {
        if let Some(key) = mouse::wheel(event) {
            return self.on_key(key, context);
        }
        match mouse::clicked_row(event, self.list).map(|row| self.top + row) {
            Some(index) if index == self.chosen => return self.open_chosen(context),
            Some(index) if index < self.games.len() => self.chosen = index,
            _ => {}
        }
        Ok(Transition::Stay)
    }

    fn status(&self) -> Line<'static> {
        match self.games.get(self.chosen) {
            Some(game) => {
                let about = game.which_try.as_ref().unwrap_or(&game.pairing);
                format!("Game {}: {about}", game.summary.id).into()
            }
            None => "There are no games yet.".into(),
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, _: Theme) {
        let area = theme::centred(area, theme::WIDEST_TEXT, area.height);
        let block = theme::panel("The latest games");
        let inner = block.inner(area);
        block.render(area, buffer);
        Line::from(format!("   {}", self.headings))
            .dim()
            .render(inner, buffer);

        self.list = Rect {
            y: inner.y + 1,
            height: inner.height - 1,
            ..inner
        };
        let height = usize::from(self.list.height);
        self.top = self
            .top
            .clamp((self.chosen + 1).saturating_sub(height), self.chosen);
        let rows = self
            .rows
            .iter()
            .skip(self.top)
            .take(height)
            .map(|row| theme::list_row(row, 0, ""));
        theme::list(rows, Some(self.chosen - self.top)).render(self.list, buffer);
    }
}
