//! The first screen.

use crossterm::event::{KeyCode, MouseEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::app::{Context, Go, Screen, clicked_row};
use super::battle::Battle;
use super::choices::Choices;
use super::history::History;
use super::keys::{self, Key};
use super::page::Page;
use super::setup::Setup;
use super::theme::{self, Theme};
use crate::present::league;

const SHIP: [&str; 4] = [
    "                     ▄  █                         ",
    "          ▄▄▄▄     ▄██▄███▄ ▄█▄      ▄▄▄▄         ",
    "▄▄▄▄▄▄▄▄▄▄▄▄███▄▄▄█████████████▄▄▄▄███▄▄▄▄▄▄▄▄▄▄▄▄",
    "  ▀▀████████████████████████████████████████████▀ ",
];

#[derive(Clone, Copy)]
enum Item {
    Continue,
    Play,
    NewGame,
    Standings,
    History,
    Help,
    Quit,
}

#[derive(Default)]
pub struct Home {
    items: Vec<(Item, &'static str, String)>,
    chosen: usize,
    list: Rect,
}

impl Screen for Home {
    fn title(&self) -> String {
        String::new()
    }

    fn keys(&self) -> Vec<Key> {
        let (choose, open) = (
            Key::group(keys::SCROLLING, "↑↓", "choose"),
            Key::new(KeyCode::Enter, "open"),
        );
        vec![
            choose,
            open,
            Key::letter('n', "new game"),
            Key::letter('?', "help"),
            Key::letter('q', "quit"),
        ]
    }

    fn show(&mut self, context: &mut Context) {
        let unfinished = context
            .sitting
            .unfinished()
            .map(|game| (Item::Continue, "Continue", league::progress(&game)));
        let rest = [
            (
                Item::Play,
                "Play",
                Choices::recall(&context.sitting).describe(),
            ),
            (
                Item::NewGame,
                "New game",
                "choose the rules, the opponent and the names".into(),
            ),
            (
                Item::Standings,
                "Standings",
                "wins, points and best scores".into(),
            ),
            (Item::History, "History", "review a past game".into()),
            (Item::Help, "Help", String::new()),
            (Item::Quit, "Quit", String::new()),
        ];
        // Someone who named rules or a level on the command line came to play those.
        let wished =
            context.sitting.wishes.rules.is_some() || context.sitting.wishes.level.is_some();
        self.chosen = usize::from(self.items.is_empty() && wished && unfinished.is_some());
        self.items = unfinished.into_iter().chain(rest).collect();
    }

    fn press(&mut self, key: KeyCode, context: &mut Context) -> anyhow::Result<Go> {
        self.chosen = keys::scrolled(self.chosen, key, self.items.len(), self.items.len() - 1);
        let item = match key {
            KeyCode::Enter => self.items[self.chosen].0,
            KeyCode::Char('n') => Item::NewGame,
            KeyCode::Char('?') => Item::Help,
            KeyCode::Char('q') => Item::Quit,
            _ => return Ok(Go::Stay),
        };
        let sitting = &mut context.sitting;
        Ok(Go::Open(match item {
            Item::Continue => Box::new(Battle::new(sitting.resume(None)?)),
            Item::Play => return Choices::recall(sitting).start(context),
            Item::NewGame => Box::new(Setup::new(Choices::recall(sitting))),
            Item::Standings => Box::new(Page::standings(
                &sitting
                    .league()
                    .map(|league| league.standings(None))
                    .transpose()?
                    .unwrap_or_default(),
            )),
            Item::History => Box::new(History::new(sitting)?),
            Item::Help => Box::new(Page::help()),
            Item::Quit => return Ok(Go::Quit),
        }))
    }

    fn point(&mut self, mouse: MouseEvent, context: &mut Context) -> anyhow::Result<Go> {
        let Some(row) = clicked_row(mouse, self.list) else {
            return Ok(Go::Stay);
        };
        self.chosen = row.min(self.items.len() - 1);
        self.press(KeyCode::Enter, context)
    }

    fn status(&self) -> Line<'static> {
        Line::from("battleship serve: a friend by link  ·  battleship --plain: line mode").dim()
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, _: Theme) {
        let rows = [4, 2, 2, self.items.len() as u16].map(Constraint::Length);
        let [ship, sea, name, list] =
            Layout::vertical(rows).areas(theme::centred(area, 66, 8 + self.items.len() as u16));
        Text::from_iter(SHIP).centered().dim().render(ship, buffer);
        Line::from("~ ".repeat(31))
            .centered()
            .fg(theme::WATER)
            .render(sea, buffer);
        Line::from("B A T T L E S H I P")
            .centered()
            .bold()
            .render(name, buffer);
        self.list = Rect {
            x: list.x + 4,
            width: area.right() - list.x - 4,
            ..list
        };
        let row = |(index, (_, name, about)): (usize, &(Item, &str, String))| {
            theme::choice(name, 12, about, index == self.chosen)
        };
        Text::from_iter(self.items.iter().enumerate().map(row)).render(self.list, buffer);
    }
}
