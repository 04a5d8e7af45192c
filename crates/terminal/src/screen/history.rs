//! The list of past games.

use std::iter;

use anyhow::Result;
use battleship_language::t;
use battleship_protocol::Summary;
use battleship_protocol::messages::league;
use battleship_protocol::wire::ListedGame;
use battleship_text::columns;
use crossterm::event::{KeyCode, MouseEvent};
use jiff::tz::TimeZone;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Block, Padding};

use super::input::keys::{self, Key};
use super::input::mouse;
use super::navigation::{Context, Screen, Transition};
use super::review::ReviewScreen;
use super::theme::{self, Theme};
use super::widgets::viewport::Viewport;

/// Longer names are truncated, so that more of a row stays in view. The status line has them in full.
const WIDEST_COLUMN: usize = 36;

pub struct HistoryScreen {
    games: Vec<ListedGame>,
    headings: String,
    /// One formatted row for each game.
    rows: Vec<String>,
    chosen: usize,
    list: Viewport,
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
            list: Viewport::default(),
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
        t!("menu-history")
    }

    fn keys(&self) -> Vec<Key> {
        let Some(game) = self.games.get(self.chosen) else {
            return vec![Key::back(t!("do-back"))];
        };
        vec![
            Key::group(keys::SCROLLING, "↑↓", t!("do-choose")),
            Key::new(
                KeyCode::Enter,
                if game.summary.ended.is_some() {
                    t!("do-review")
                } else {
                    t!("do-continue")
                },
            ),
            Key::back(t!("do-back")),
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
        self.chosen = keys::scrolled(self.chosen, key, self.list.area.height.into(), last);
        Ok(Transition::Stay)
    }

    /// A click chooses a game, and a click on the chosen one opens it.
    fn on_mouse(&mut self, event: MouseEvent, context: &mut Context) -> Result<Transition> {
        if let Some(key) = mouse::wheel(event) {
            return self.on_key(key, context);
        }
        match self.list.clicked_row(event) {
            Some(index) if index == self.chosen => return self.open_chosen(context),
            Some(index) => self.chosen = index,
            None => {}
        }
        Ok(Transition::Stay)
    }

    fn status(&self) -> Line<'static> {
        match self.games.get(self.chosen) {
            Some(game) => {
                let about = game.which_try.as_ref().unwrap_or(&game.pairing);
                t!(
                    "screen-history-game",
                    id = game.summary.id,
                    about,
                    result = game.result
                )
                .into()
            }
            None => t!("screen-no-games").into(),
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, _: Theme) {
        let area = theme::centred(area, theme::WIDEST_TEXT, area.height);
        let block = theme::panel(t!("screen-latest-games"));
        let inner = block.inner(area);
        let headings = theme::list(iter::once(theme::list_row("", 0, &self.headings)), None);
        let block = block.padding(Padding::top(Viewport::height(&headings, inner.width)));
        let rows = self.rows.iter().map(|row| theme::list_row("", 0, row));
        let list = theme::list(rows, Some(self.chosen));
        self.list.draw(list, self.chosen, block, area, buffer);
        Viewport::default().draw(headings, 0, Block::new(), inner, buffer);
    }
}
