//! Stepping through a finished game's moves.

mod chart;
mod legend;
mod retry;
mod view;

use std::sync::Arc;

use anyhow::Result;
use battleship_client::Update;
use battleship_language::t;
use battleship_protocol::messages::names;
use battleship_protocol::messages::play::{self, Voice};
use battleship_protocol::messages::review;
use battleship_protocol::messages::{ending, list};
use battleship_protocol::{GameId, PlayerReport, Report};
use battleship_rules::Seat;
use battleship_text::lesson;
use crossterm::event::KeyCode;
use jiff::tz::TimeZone;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::input::keys::{self, Key};
use super::navigation::{Context, Screen, Transition};
use super::theme::Theme;
use super::widgets::text_page::TextScreen;
use retry::RetryScreen;
use view::{Overlay, ReviewView};

const MOVES_PER_PAGE: usize = 10;

pub struct ReviewScreen {
    game: GameId,
    /// `None` until the host has answered.
    report: Option<Arc<Report>>,
    percent: usize,
    /// The seat that the text addresses as "you".
    reader: Option<Seat>,
    /// The index of the player who is shown.
    player: usize,
    /// The number of the move that is shown, from 1; or 0 for the game as a whole.
    step: usize,
    overlay: Overlay,
}

impl ReviewScreen {
    pub fn new(game: &GameId, context: &mut Context) -> Self {
        context.client.review(game);
        Self {
            game: game.clone(),
            report: None,
            percent: 0,
            reader: None,
            player: 0,
            step: 0,
            overlay: Overlay::Reason,
        }
    }

    fn shown(&self) -> Option<&PlayerReport> {
        self.report.as_ref()?.players.get(self.player)
    }

    /// The numbers of the moves that the costliest shots were in.
    fn costly_moves(&self) -> Vec<usize> {
        let Some(PlayerReport { hunt, .. }) = self.shown() else {
            return Vec::new();
        };
        hunt.costliest
            .iter()
            .map(|&number| hunt.move_of(number) + 1)
            .collect()
    }

    fn show_player(&mut self, player: usize) {
        self.player = player;
        self.step = 0;
    }

    fn show_next_costly(&mut self) {
        let costly = self.costly_moves();
        let next = costly.iter().skip_while(|&&step| step != self.step).nth(1);
        self.step = next.or(costly.first()).copied().unwrap_or(self.step);
    }

    fn toggle(&mut self, overlay: Overlay) {
        self.overlay = if self.overlay == overlay {
            Overlay::Reason
        } else {
            overlay
        };
    }
}

/// A page with the game's story, and the figures that the main screen has no room for.
fn details(report: &Report) -> TextScreen {
    let mut lines = vec![ending::headline_by_name(&report.game)];
    lines.extend(review::story(report));
    lines.push(review::date(report, &TimeZone::system()));
    for player in &report.players {
        let tally = review::tally(player.hunt.shots().map(|shot| shot.rating.grade));
        lines.extend([
            String::new(),
            format!("{}: {tally}", names::player(&player.name)),
        ]);
        lines.extend(lesson::findings(&review::findings(player)));
    }
    lines.push(String::new());
    lines.extend(review::caveats(report));
    TextScreen::new(t!("screen-the-game"), lines)
}

impl Screen for ReviewScreen {
    fn title(&self) -> String {
        match &self.report {
            Some(report) => format!(
                "{} · {} · {}",
                t!("screen-review"),
                names::rule_set(report.game.rules().name()),
                play::pairing(&report.game.seating)
            ),
            None => t!("screen-review"),
        }
    }

    fn keys(&self) -> Vec<Key> {
        let mut keys = Vec::new();
        if let Some(report) = &self.report {
            keys.push(
                Key::group(&[KeyCode::Right, KeyCode::Left], "←→", t!("do-step"))
                    .and(keys::SCROLLING),
            );
            if !self.costly_moves().is_empty() {
                keys.extend([
                    Key::letter('c', t!("do-costly")),
                    Key::letter('t', t!("do-try-again")),
                ]);
            }
            if self.step > 0 {
                keys.extend([
                    Key::letter('o', t!("do-odds")),
                    Key::letter('f', t!("do-fleet")),
                ]);
            }
            keys.extend([
                Key::letter('l', t!("do-list")),
                Key::letter('m', t!("do-sums")),
            ]);
            if report.players.len() > 1 {
                keys.push(Key::new(KeyCode::Tab, t!("do-side")));
            }
        }
        keys.push(Key::back(t!("do-back")));
        keys
    }

    fn on_key(&mut self, key: KeyCode, _: &mut Context) -> Result<Transition> {
        if keys::is_back(key) {
            return Ok(Transition::Back);
        }
        let Some(report) = self.report.clone() else {
            return Ok(Transition::Stay);
        };
        let player = &report.players[self.player];
        match key {
            KeyCode::Tab => self.show_player(1 - self.player),
            KeyCode::Char('c') => self.show_next_costly(),
            KeyCode::Char('f') => self.toggle(Overlay::Fleet),
            KeyCode::Char('o') => self.toggle(Overlay::Odds),
            KeyCode::Char('l') => {
                return Ok(Transition::open(TextScreen::listing(&review::every_shot(
                    player,
                ))));
            }
            KeyCode::Char('m') => return Ok(Transition::open(details(&report))),
            KeyCode::Char('t') => {
                return Ok(Transition::open(RetryScreen::new(report, self.player)));
            }
            _ => {
                let last = player.hunt.moves.len();
                self.step = keys::scrolled(self.step, key, MOVES_PER_PAGE, last);
            }
        }
        Ok(Transition::Stay)
    }

    fn on_update(&mut self, update: &Update, context: &mut Context) -> Transition {
        match update {
            Update::Reviewing(percent) => self.percent = *percent,
            Update::Review(report) if report.game.seating.id == self.game => {
                self.reader = report.lone_person(&context.choices.first_name);
                self.report = Some(report.clone());
                self.show_player(
                    report
                        .players
                        .iter()
                        .position(|player| player.is_human)
                        .unwrap_or(0),
                );
            }
            _ => {}
        }
        Transition::Stay
    }

    fn status(&self) -> Line<'static> {
        let Some(PlayerReport { hunt, .. }) = self.shown() else {
            return t!("screen-measuring", percent = self.percent).into();
        };
        let mut status = match hunt.costliest[..] {
            [] => t!("screen-nothing-wasted"),
            _ => t!("screen-costliest", shots = list(&hunt.costliest)),
        };
        if hunt.is_rough {
            status += &format!(" {}", t!("screen-rough"));
        }
        Line::from(status).dim()
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let (Some(report), Some(player)) = (&self.report, self.shown()) else {
            return;
        };
        let view = ReviewView {
            report,
            player,
            made: self
                .step
                .checked_sub(1)
                .and_then(|index| player.hunt.moves.get(index)),
            voice: if self.reader == Some(player.seat) {
                Voice::Direct
            } else {
                Voice::ByName
            },
            overlay: self.overlay,
            theme,
        };
        view.draw(area, buffer);
    }
}
