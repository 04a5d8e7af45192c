//! The first screen at a site: the games that are under way there.

use anyhow::Result;
use battleship_client::{Update, today};
use battleship_language::t;
use battleship_protocol::messages::names;
use battleship_protocol::messages::rules::first_offered;
use battleship_protocol::messages::{league, list};
use battleship_protocol::wire::{ListedGame, Seeker};
use battleship_rules::RuleSet;
use crossterm::event::{KeyCode, MouseEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::language::LanguageScreen;
use super::new_game::NewGameScreen;
use crate::screen::daily;
use crate::screen::history::HistoryScreen;
use crate::screen::input::keys::{self, Key};
use crate::screen::input::mouse;
use crate::screen::navigation::{Context, Screen, Transition};
use crate::screen::progress::ProgressScreen;
use crate::screen::theme::{self, Theme};
use crate::screen::widgets::text_page::TextScreen;
use crate::screen::widgets::viewport::Viewport;

const WIDTH: u16 = 78;
const STATE_WIDTH: usize = 25;

pub struct SiteScreen {
    title: String,
    /// `None` until the site has answered.
    games: Option<Vec<ListedGame>>,
    /// Why a game was recently removed from the list.
    notice: Option<String>,
    seekers: Vec<Seeker>,
    chosen: usize,
    viewport: Viewport,
}

impl SiteScreen {
    pub fn new(title: String) -> Self {
        Self {
            title,
            games: None,
            notice: None,
            seekers: Vec::new(),
            chosen: 0,
            viewport: Viewport::default(),
        }
    }

    fn games(&self) -> &[ListedGame] {
        self.games.as_deref().unwrap_or_default()
    }

    fn chosen_game(&self) -> Option<&ListedGame> {
        self.games().get(self.chosen)
    }

    /// Replaces the list of games, and keeps the same game selected.
    fn list(&mut self, games: &[ListedGame]) {
        let chosen = self.chosen_game().map(|game| game.summary.id.clone());
        let unfinished = games.iter().filter(|game| game.summary.ended.is_none());
        self.games = Some(unfinished.cloned().collect());
        let place = self
            .games()
            .iter()
            .position(|game| Some(&game.summary.id) == chosen.as_ref());
        self.chosen = place.unwrap_or(0);
    }

    /// Joins the first who is waiting. With nobody there, waits under the rules and pace of the last game.
    fn play_anyone(&self, context: &mut Context) -> Result<Transition> {
        let last = RuleSet::built_in()
            .find(|rules| *rules == context.choices.rules && rules.players() == 2);
        let sought = self
            .seekers
            .first()
            .and_then(|seeker| Some((RuleSet::named(seeker.rules.as_str())?, seeker.pace)));
        let (rules, pace) =
            sought.unwrap_or((last.unwrap_or_else(first_offered), context.choices.pace));
        Ok(Transition::Play(context.client.play_anyone(&rules, pace)?))
    }

    fn text(&self) -> Text<'static> {
        let row = |game: &ListedGame| {
            let about = format!(
                "{}, {}",
                league::pairing(&game.summary),
                names::rule_set(&game.summary.rules)
            );
            let state = list([&game.result].into_iter().chain(&game.time));
            theme::list_row(&format!("{state} "), STATE_WIDTH, &about)
        };
        match self.games.as_deref() {
            None => format!(" {}", t!("site-asking")).dim().into(),
            Some([]) => format!(" {}", t!("site-nothing-under-way")).into(),
            Some(games) => theme::list(games.iter().map(row), Some(self.chosen)),
        }
    }
}

impl Screen for SiteScreen {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn keys(&self) -> Vec<Key> {
        let mut keys = Vec::new();
        if let Some(game) = self.chosen_game() {
            keys.push(Key::group(keys::SCROLLING, "↑↓", t!("do-choose")));
            keys.push(Key::new(
                KeyCode::Enter,
                if game.invited {
                    t!("do-accept")
                } else {
                    t!("do-play")
                },
            ));
            keys.extend(game.invited.then(|| Key::letter('x', t!("do-decline"))));
        }
        keys.extend([
            Key::letter('y', t!("do-play-anyone")),
            Key::letter('n', t!("do-new-game")),
            Key::letter('d', t!("do-daily")),
            Key::letter('h', t!("do-history")),
            Key::letter('s', t!("do-standings")),
            Key::letter('p', t!("do-progress")),
            Key::letter('a', t!("do-add-a-device")),
            LanguageScreen::key(),
            Key::letter('q', t!("do-quit")),
        ]);
        keys
    }

    fn show(&mut self, context: &mut Context) {
        self.title = context.client.whereabouts().unwrap_or_default();
        context.client.watch_games();
    }

    fn on_key(&mut self, key: KeyCode, context: &mut Context) -> Result<Transition> {
        let chosen = self.chosen_game().map(|game| game.summary.id.clone());
        match (key, chosen) {
            (KeyCode::Enter, Some(id)) => {
                return Ok(Transition::Play(context.client.resume(&id)?));
            }
            (KeyCode::Char('x'), Some(id)) => {
                context.client.decline(&id)?;
                context.client.watch_games();
            }
            (KeyCode::Char('y'), _) => return self.play_anyone(context),
            (KeyCode::Char('n'), _) => return Ok(Transition::open(NewGameScreen::new(context))),
            (KeyCode::Char('h'), _) => return Ok(Transition::open(HistoryScreen::new(context)?)),
            (KeyCode::Char('s'), _) => {
                return Ok(Transition::open(TextScreen::standings(
                    context.client.standings()?,
                )));
            }
            (KeyCode::Char('d'), _) => return daily::open(today(), context),
            (KeyCode::Char('p'), _) => return Ok(Transition::open(ProgressScreen::new(context)?)),
            (KeyCode::Char('a'), _) => {
                let lines = context.client.add_device()?;
                return Ok(Transition::open(TextScreen::new(
                    t!("site-add-device"),
                    lines,
                )));
            }
            (LanguageScreen::KEY, _) => return Ok(Transition::open(LanguageScreen::new())),
            (KeyCode::Char('q'), _) => return Ok(Transition::Quit),
            _ => {
                let games = self.games().len();
                self.chosen = keys::scrolled(self.chosen, key, games, games.saturating_sub(1));
            }
        }
        Ok(Transition::Stay)
    }

    /// A click chooses a game, and a click on the chosen one opens it.
    fn on_mouse(&mut self, event: MouseEvent, context: &mut Context) -> Result<Transition> {
        if let Some(key) = mouse::wheel(event) {
            return self.on_key(key, context);
        }
        match self.viewport.clicked_row(event) {
            Some(row) if row == self.chosen => return self.on_key(KeyCode::Enter, context),
            Some(row) if row < self.games().len() => self.chosen = row,
            _ => {}
        }
        Ok(Transition::Stay)
    }

    fn on_update(&mut self, update: &Update, _: &mut Context) -> Transition {
        if let Update::Games(page) = update {
            self.list(&page.games);
            self.seekers = page.seekers.clone();
            self.notice = page.notices.first().cloned();
        }
        Transition::Stay
    }

    fn awaits_user(&self) -> bool {
        self.games().iter().any(|game| game.yours)
    }

    fn status(&self) -> Line<'static> {
        match self.games().iter().filter(|game| game.yours).count() {
            0 => Line::default(),
            1 => t!("site-one-waiting").bold().fg(theme::ACCENT).into(),
            many => t!("site-several-waiting", games = many)
                .bold()
                .fg(theme::ACCENT)
                .into(),
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, _: Theme) {
        let seekers = self.seekers.iter().map(|seeker| seeker.words.as_str());
        let notices = Text::from_iter(self.notice.as_deref().into_iter().chain(seekers));
        let notices = Paragraph::new(notices).centered().wrap(Wrap { trim: true });
        let notice_rows = (notices.line_count(area.width) as u16).min(area.height / 2);
        let [area, foot] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(notice_rows)]).areas(area);
        notices.render(foot, buffer);
        let text = self.text();
        let rows =
            Viewport::height(&text, WIDTH - theme::BORDERS).min(area.height - theme::BORDERS);
        let area = theme::centred(area, WIDTH, rows + theme::BORDERS);
        self.viewport.draw(
            text,
            self.chosen,
            theme::focused_panel(t!("site-your-games")),
            area,
            buffer,
        );
    }
}
