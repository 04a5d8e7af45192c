//! The daily hunt: who is to play it, their streak or their result, and everyone's results.

use anyhow::Result;
use battleship_language::t;
use battleship_protocol::Player;
use battleship_protocol::messages;
use battleship_protocol::messages::daily::{self, GradeMarks};
use battleship_protocol::wire::DailyBody;
use battleship_text::columns;
use crossterm::event::KeyCode;
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::input::keys::{self, Key};
use super::menu::who::WhoScreen;
use super::navigation::{Context, Screen, Transition};
use super::review::ReviewScreen;
use super::theme::{self, Theme};

const WIDTH: u16 = 78;

pub struct DailyScreen {
    player: Player,
    date: Date,
    standing: DailyBody,
    /// Whether another player can be chosen, which at a site they cannot.
    can_switch: bool,
    /// The first line in view.
    top: usize,
}

impl DailyScreen {
    pub fn new(name: &str, date: Date, context: &mut Context) -> Result<Self> {
        let player = Player::human(name)?;
        Ok(Self {
            standing: context.client.daily(&player, date)?,
            can_switch: !context.client.is_at_site(),
            player,
            date,
            top: 0,
        })
    }
}

/// The screen for whoever is playing.
pub fn open(date: Date, context: &mut Context) -> Result<Transition> {
    let name = context.choices.first_name.clone();
    Ok(Transition::open(DailyScreen::new(&name, date, context)?))
}

impl Screen for DailyScreen {
    fn title(&self) -> String {
        t!("screen-daily-title", date = messages::date(self.date))
    }

    fn corner_status(&self) -> Line<'static> {
        Line::from(self.player.name().to_string()).bold()
    }

    fn keys(&self) -> Vec<Key> {
        let mut keys = vec![match &self.standing {
            standing if standing.is_done() => Key::letter('p', t!("do-practise")),
            standing if standing.unfinished.is_some() => {
                Key::new(KeyCode::Enter, t!("do-continue"))
            }
            _ => Key::new(KeyCode::Enter, t!("do-start")),
        }];
        keys.extend(
            self.standing
                .result
                .is_some()
                .then(|| Key::letter('v', t!("do-review"))),
        );
        keys.extend(self.can_switch.then(WhoScreen::key));
        keys.extend([
            Key::group(keys::SCROLLING, "↑↓", t!("do-scroll")),
            Key::back(t!("do-back")),
        ]);
        keys
    }

    fn on_key(&mut self, key: KeyCode, context: &mut Context) -> Result<Transition> {
        Ok(match (key, &self.standing.result) {
            (KeyCode::Char('v'), Some(counted)) => {
                Transition::open(ReviewScreen::new(&counted.result.id, context))
            }
            (KeyCode::Char('p') | KeyCode::Enter, _) => {
                Transition::Play(context.client.open_daily(&self.player, self.date)?)
            }
            (WhoScreen::KEY, _) => Transition::open(WhoScreen::new(context)?),
            _ if keys::is_back(key) => Transition::Back,
            _ => {
                self.top = keys::scrolled(self.top, key, 10, u16::MAX.into());
                Transition::Stay
            }
        })
    }

    fn on_player_change(&mut self, context: &mut Context) -> Result<()> {
        *self = Self::new(&context.choices.first_name.clone(), self.date, context)?;
        Ok(())
    }

    /// The result has no border, so that it can be copied cleanly.
    fn draw(&mut self, area: Rect, buffer: &mut Buffer, _: Theme) {
        let mut lines = Vec::new();
        if !self.standing.used_up {
            lines.push(
                Line::from(t!("screen-daily-ready", name = self.player.name().as_str())).bold(),
            );
        }
        lines.extend(
            daily::lines(&self.standing, GradeMarks::PLAIN)
                .into_iter()
                .map(Line::from),
        );
        let everyone = &self.standing.everyone;
        if !everyone.rows.is_empty() {
            lines.extend([
                Line::default(),
                Line::from(everyone.title.clone()).bold().fg(theme::ACCENT),
            ]);
            lines.extend(columns::lines(everyone).into_iter().skip(1).map(Line::from));
        }
        let text = Paragraph::new(lines).wrap(Wrap { trim: false });
        let height = text.line_count(WIDTH);
        self.top = self.top.min(height.saturating_sub(area.height.into()));
        text.scroll((self.top as u16, 0))
            .render(theme::centred(area, WIDTH, height as u16), buffer);
    }
}
