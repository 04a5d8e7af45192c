//! The first screen.

use anyhow::Result;
use battleship_client::{Presets, today};
use battleship_protocol::messages::league;
use battleship_protocol::messages::rules::label_style;
use crossterm::event::{KeyCode, MouseEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::choices;
use super::new_game::NewGameScreen;
use super::who::WhoScreen;
use crate::screen::adviser::AdviserScreen;
use crate::screen::daily;
use crate::screen::history::HistoryScreen;
use crate::screen::input::keys::{self, Key};
use crate::screen::input::mouse;
use crate::screen::navigation::{Context, Screen, Transition};
use crate::screen::progress::ProgressScreen;
use crate::screen::theme::{self, Theme};
use crate::screen::widgets::ship::SHIP;
use crate::screen::widgets::text_page::TextScreen;

const WIDTH: u16 = 66;
const MENU_INDENT: u16 = 4;
const NAME_WIDTH: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum MenuAction {
    Continue,
    Play,
    NewGame,
    Daily,
    Standings,
    History,
    Progress,
    Adviser,
    Labels,
    Who,
    Help,
    Quit,
}

struct MenuItem {
    action: MenuAction,
    name: &'static str,
    about: String,
}

pub struct HomeScreen {
    player: String,
    items: Vec<MenuItem>,
    chosen: usize,
    menu: Rect,
}

impl HomeScreen {
    pub fn new(context: &mut Context, presets: &Presets) -> Self {
        let items = items(context);
        // Someone who named rules or a level on the command line came to play those.
        let came_to_play =
            presets.rules.is_some() || presets.level.is_some() || presets.bot.is_some();
        let chosen = items
            .iter()
            .position(|item| came_to_play && item.action == MenuAction::Play);
        Self {
            player: context.choices.first_name.clone(),
            items,
            chosen: chosen.unwrap_or(0),
            menu: Rect::ZERO,
        }
    }
}

fn items(context: &mut Context) -> Vec<MenuItem> {
    let item = |action, name, about: &str| MenuItem {
        action,
        name,
        about: about.into(),
    };
    let mut items = Vec::new();
    if let Some(game) = context.client.unfinished_game() {
        items.push(item(
            MenuAction::Continue,
            "Continue",
            &league::progress(&game),
        ));
    }
    items.extend([
        item(
            MenuAction::Play,
            "Play",
            &choices::describe(&context.choices),
        ),
        item(
            MenuAction::NewGame,
            "New game",
            "choose the rules, the opponent and the names",
        ),
        item(
            MenuAction::Daily,
            "Daily hunt",
            "one fleet a day, the same for everyone",
        ),
        item(
            MenuAction::Standings,
            "Standings",
            "wins, points and best scores",
        ),
        item(MenuAction::History, "History", "review a past game"),
        item(
            MenuAction::Progress,
            "Progress",
            "whether you waste fewer shots than before",
        ),
        item(
            MenuAction::Adviser,
            "Adviser",
            "the best shot in a game on a real board",
        ),
        item(
            MenuAction::Who,
            "Player",
            &context.choices.first_name.clone(),
        ),
        item(
            MenuAction::Labels,
            "Labels",
            label_style(choices::label_preference(context)),
        ),
        item(MenuAction::Help, "Help", ""),
        item(MenuAction::Quit, "Quit", ""),
    ]);
    items
}

fn perform(action: MenuAction, context: &mut Context) -> Result<Transition> {
    Ok(match action {
        MenuAction::Continue => Transition::Play(context.client.resume_at_home(None)?),
        MenuAction::Play => choices::start(context.choices.clone(), context)?,
        MenuAction::NewGame => Transition::open(NewGameScreen::new(context)),
        MenuAction::Standings => {
            Transition::open(TextScreen::standings(context.client.standings()?))
        }
        MenuAction::History => Transition::open(HistoryScreen::new(context)?),
        MenuAction::Adviser => Transition::open(AdviserScreen::new(context)),
        MenuAction::Daily => daily::open(today(), context)?,
        MenuAction::Progress => Transition::open(ProgressScreen::new(context)?),
        MenuAction::Labels => {
            choices::change_labels(context)?;
            Transition::Stay
        }
        MenuAction::Who => Transition::open(WhoScreen::new(context)?),
        MenuAction::Help => Transition::open(TextScreen::help()),
        MenuAction::Quit => Transition::Quit,
    })
}

impl Screen for HomeScreen {
    fn title(&self) -> String {
        String::new()
    }

    fn keys(&self) -> Vec<Key> {
        vec![
            Key::group(keys::SCROLLING, "↑↓", "choose"),
            Key::new(KeyCode::Enter, "open"),
            Key::letter('n', "new game"),
            Key::letter('d', "daily"),
            Key::letter('a', "adviser"),
            WhoScreen::key(),
            Key::letter('?', "help"),
            Key::letter('q', "quit"),
        ]
    }

    fn show(&mut self, context: &mut Context) {
        let was_chosen = self.items[self.chosen].action;
        self.player = context.choices.first_name.clone();
        self.items = items(context);
        // After a game, Enter continues it or plays another.
        let led_to_game = matches!(
            was_chosen,
            MenuAction::Continue | MenuAction::Play | MenuAction::NewGame | MenuAction::Who
        );
        let same = self.items.iter().position(|item| item.action == was_chosen);
        self.chosen = same.filter(|_| !led_to_game).unwrap_or(0);
    }

    fn corner_status(&self) -> Line<'static> {
        Line::from(format!("Playing as {}", self.player)).bold()
    }

    fn on_key(&mut self, key: KeyCode, context: &mut Context) -> Result<Transition> {
        match key {
            KeyCode::Enter => {
                let transition = perform(self.items[self.chosen].action, context)?;
                if matches!(transition, Transition::Stay) {
                    self.items = items(context);
                }
                Ok(transition)
            }
            KeyCode::Char('n') => perform(MenuAction::NewGame, context),
            KeyCode::Char('d') => perform(MenuAction::Daily, context),
            KeyCode::Char('a') => perform(MenuAction::Adviser, context),
            WhoScreen::KEY => perform(MenuAction::Who, context),
            KeyCode::Char('?') => perform(MenuAction::Help, context),
            KeyCode::Char('q') => perform(MenuAction::Quit, context),
            _ => {
                self.chosen =
                    keys::scrolled(self.chosen, key, self.items.len(), self.items.len() - 1);
                Ok(Transition::Stay)
            }
        }
    }

    fn on_mouse(&mut self, event: MouseEvent, context: &mut Context) -> Result<Transition> {
        let Some(row) = mouse::clicked_row(event, self.menu) else {
            return Ok(Transition::Stay);
        };
        self.chosen = row.min(self.items.len() - 1);
        self.on_key(KeyCode::Enter, context)
    }

    fn status(&self) -> Line<'static> {
        Line::from("battleship serve: a friend by link  ·  battleship --plain: line mode").dim()
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, _: Theme) {
        let heights = [SHIP.len() as u16, 2, 2, self.items.len() as u16];
        let block = theme::centred(area, WIDTH, heights.iter().sum());
        let [ship, sea, name, menu] =
            Layout::vertical(heights.map(Constraint::Length)).areas(block);
        Text::from_iter(SHIP).centered().dim().render(ship, buffer);
        Line::from("~ ".repeat(31))
            .centered()
            .fg(theme::WATER)
            .render(sea, buffer);
        Line::from("B A T T L E S H I P")
            .centered()
            .bold()
            .render(name, buffer);

        // A long description may run on past the picture.
        let x = menu.x + MENU_INDENT;
        self.menu = Rect {
            x,
            width: area.right() - x,
            ..menu
        };
        let rows = self
            .items
            .iter()
            .map(|item| theme::list_row(item.name, NAME_WIDTH, &item.about));
        theme::list(rows, Some(self.chosen)).render(self.menu, buffer);
    }
}
