//! The list of past games.

use crossterm::event::{KeyCode, MouseEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::app::{Context, Go, Screen, clicked_row};
use super::battle::Battle;
use super::keys::{self, Key};
use super::review::Review;
use super::theme::{self, Theme};
use crate::league::{Filter, Summary};
use crate::present::league;
use crate::table::Sitting;

const GAMES: u32 = 500;

pub struct History {
    games: Vec<Summary>,
    /// The headings, then a line for each game.
    lines: Vec<String>,
    chosen: usize,
    top: usize,
    list: Rect,
}

impl History {
    pub fn new(sitting: &Sitting) -> anyhow::Result<Self> {
        let games = sitting.league().map(|league| {
            league.games(Filter {
                limit: Some(GAMES),
                ..Filter::default()
            })
        });
        let games = games.transpose()?.unwrap_or_default();
        Ok(Self {
            lines: league::games(&games).lines(),
            games,
            chosen: 0,
            top: 0,
            list: Rect::ZERO,
        })
    }
}

impl Screen for History {
    fn title(&self) -> String {
        "History".into()
    }

    fn keys(&self) -> Vec<Key> {
        let Some(game) = self.games.get(self.chosen) else {
            return vec![Key::back("back")];
        };
        let open = Key::new(
            KeyCode::Enter,
            if game.ended.is_some() {
                "review"
            } else {
                "continue"
            },
        );
        vec![
            Key::group(keys::SCROLLING, "↑↓", "choose"),
            open,
            Key::back("back"),
        ]
    }

    fn press(&mut self, key: KeyCode, context: &mut Context) -> anyhow::Result<Go> {
        self.chosen = keys::scrolled(
            self.chosen,
            key,
            self.list.height.into(),
            self.games.len().saturating_sub(1),
        );
        Ok(
            match (key, self.games.get(self.chosen), context.sitting.league()) {
                (KeyCode::Enter, Some(game), Some(league)) if game.ended.is_some() => {
                    Go::Open(Box::new(Review::new(league.game(&game.id)?, context)))
                }
                (KeyCode::Enter, Some(game), _) => Go::Start(Box::new(Battle::new(
                    context.sitting.resume(Some(&game.id.to_string()))?,
                ))),
                (KeyCode::Esc | KeyCode::Char('q'), ..) => Go::Back,
                _ => Go::Stay,
            },
        )
    }

    fn point(&mut self, mouse: MouseEvent, context: &mut Context) -> anyhow::Result<Go> {
        let clicked = clicked_row(mouse, self.list)
            .map(|row| self.top + row)
            .filter(|&index| index < self.games.len());
        let again =
            clicked.is_some_and(|index| std::mem::replace(&mut self.chosen, index) == index);
        keys::wheel(mouse)
            .or(again.then_some(KeyCode::Enter))
            .map_or(Ok(Go::Stay), |key| self.press(key, context))
    }

    fn status(&self) -> Line<'static> {
        self.games
            .get(self.chosen)
            .map_or("There are no games yet.".into(), |game| {
                format!("Game {}", game.id)
            })
            .into()
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, _: Theme) {
        let (area, block) = (
            theme::centred(area, 104, area.height),
            theme::panel("The latest games", false),
        );
        let inner = block.inner(area);
        block.render(area, buffer);
        Line::from(format!("   {}", self.lines[0]))
            .dim()
            .render(inner, buffer);
        self.list = Rect {
            y: inner.y + 1,
            height: inner.height - 1,
            ..inner
        };
        self.top = self.top.clamp(
            (self.chosen + 1).saturating_sub(self.list.height.into()),
            self.chosen,
        );
        let rows = self.lines[1..]
            .iter()
            .enumerate()
            .skip(self.top)
            .take(self.list.height.into());
        Text::from_iter(rows.map(|(index, line)| theme::choice(line, 0, "", index == self.chosen)))
            .render(self.list, buffer);
    }
}
