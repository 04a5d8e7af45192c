//! The first screen.

use anyhow::Result;
use battleship_client::{Presets, today};
use battleship_language::{Language, t};
use battleship_protocol::messages::league;
use battleship_protocol::messages::rules::label_style;
use crossterm::event::{KeyCode, MouseEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Widget};

use super::choices;
use super::language::LanguageScreen;
use super::new_game::NewGameScreen;
use super::who::WhoScreen;
use crate::screen::adviser::AdviserScreen;
use crate::screen::daily;
use crate::screen::history::HistoryScreen;
use crate::screen::input::keys::{self, Key};
use crate::screen::navigation::{Context, Screen, Transition};
use crate::screen::progress::ProgressScreen;
use crate::screen::theme::{self, Theme};
use crate::screen::widgets::ship::{SHIP, spaced_out};
use crate::screen::widgets::text_page::TextScreen;
use crate::screen::widgets::viewport::Viewport;

/// The least that the menu takes, so that it stays still as its descriptions change.
const MENU_WIDTH: u16 = 60;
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
    Language,
    Who,
    Help,
    Quit,
}

struct MenuItem {
    action: MenuAction,
    name: String,
    about: String,
}

pub struct HomeScreen {
    player: String,
    items: Vec<MenuItem>,
    chosen: usize,
    menu: Viewport,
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
            menu: Viewport::default(),
        }
    }
}

fn items(context: &mut Context) -> Vec<MenuItem> {
    let item = |action, name, about| MenuItem {
        action,
        name,
        about,
    };
    let mut items = Vec::new();
    if let Some(game) = context.client.unfinished_game() {
        items.push(item(
            MenuAction::Continue,
            t!("menu-continue"),
            league::progress(&game),
        ));
    }
    items.extend([
        item(
            MenuAction::Play,
            t!("menu-play"),
            choices::describe(&context.choices),
        ),
        item(
            MenuAction::NewGame,
            t!("menu-new-game"),
            t!("menu-new-game-about"),
        ),
        item(MenuAction::Daily, t!("menu-daily"), t!("menu-daily-about")),
        item(
            MenuAction::Standings,
            t!("menu-standings"),
            t!("menu-standings-about"),
        ),
        item(
            MenuAction::History,
            t!("menu-history"),
            t!("menu-history-about"),
        ),
        item(
            MenuAction::Progress,
            t!("menu-progress"),
            t!("menu-progress-about"),
        ),
        item(
            MenuAction::Adviser,
            t!("menu-adviser"),
            t!("menu-adviser-about"),
        ),
        item(
            MenuAction::Who,
            t!("menu-player"),
            context.choices.first_name.clone(),
        ),
        item(
            MenuAction::Labels,
            t!("menu-labels"),
            label_style(choices::label_preference(context)),
        ),
        item(
            MenuAction::Language,
            t!("menu-language"),
            Language::current().name(),
        ),
        item(MenuAction::Help, t!("menu-help"), String::new()),
        item(MenuAction::Quit, t!("menu-quit"), String::new()),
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
        MenuAction::Language => Transition::open(LanguageScreen::new()),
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
            Key::group(keys::SCROLLING, "↑↓", t!("do-choose")),
            Key::new(KeyCode::Enter, t!("do-open")),
            Key::letter('n', t!("do-new-game")),
            Key::letter('d', t!("do-daily")),
            Key::letter('a', t!("do-adviser")),
            WhoScreen::key(),
            LanguageScreen::key(),
            Key::letter('?', t!("do-help")),
            Key::letter('q', t!("do-quit")),
        ]
    }

    fn show(&mut self, context: &mut Context) {
        let was_chosen = self.items[self.chosen].action;
        self.player = context.choices.first_name.clone();
        self.items = items(context);
        // After a game, Enter continues it or plays another.
        let led_to_game = matches!(
            was_chosen,
            MenuAction::Continue
                | MenuAction::Play
                | MenuAction::NewGame
                | MenuAction::Who
                | MenuAction::Language
        );
        let same = self.items.iter().position(|item| item.action == was_chosen);
        self.chosen = same.filter(|_| !led_to_game).unwrap_or(0);
    }

    fn corner_status(&self) -> Line<'static> {
        Line::from(t!("menu-playing-as", name = self.player)).bold()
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
            LanguageScreen::KEY => perform(MenuAction::Language, context),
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
        let Some(row) = self.menu.clicked_row(event) else {
            return Ok(Transition::Stay);
        };
        self.chosen = row;
        self.on_key(KeyCode::Enter, context)
    }

    fn status(&self) -> Line<'static> {
        Line::from(t!("menu-status")).dim()
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, _: Theme) {
        let width = theme::name_column(self.items.iter().map(|item| &item.name), NAME_WIDTH);
        let rows = self.items.iter();
        let rows = rows.map(|item| theme::list_row(&item.name, width, &item.about));
        let list = theme::list(rows, Some(self.chosen));
        let menu_width = (list.width() as u16).clamp(MENU_WIDTH, area.width);
        let menu_height = Viewport::height(&list, menu_width);

        // The gaps go first when the room is short, and then the top of the ship.
        let spare = area.height.saturating_sub(menu_height);
        let line = if spare >= SHIP.len() as u16 + 4 { 2 } else { 1 };
        let ship_rows = spare.saturating_sub(2 * line).min(SHIP.len() as u16);
        let heights = [ship_rows, line, line, menu_height];
        let block = theme::centred(area, area.width, heights.iter().sum());
        let [ship, sea, name, menu] =
            Layout::vertical(heights.map(Constraint::Length)).areas(block);
        Text::from_iter(SHIP[SHIP.len() - usize::from(ship_rows)..].iter().copied())
            .centered()
            .dim()
            .render(ship, buffer);
        Line::from("~ ".repeat(31))
            .centered()
            .fg(theme::WATER)
            .render(sea, buffer);
        Line::from(spaced_out(&t!("game-name")))
            .centered()
            .bold()
            .render(name, buffer);

        let menu = theme::centred(menu, menu_width, menu.height);
        self.menu
            .draw(list, self.chosen, Block::new(), menu, buffer);
    }
}
