//! The battle screen's state and input, from the first shot to the result.

mod crosshair;
mod finale;
mod playback;
mod roster;
mod shortcuts;
mod view;

use anyhow::Result;
use battleship_client::Update;
use battleship_language::t;
use battleship_protocol::messages::names;
use battleship_protocol::messages::play::{self, Voice};
use battleship_protocol::messages::{ending, rules};
use battleship_protocol::{Advice, Firing, Hint, Mark, Player, Request, Snapshot};
use battleship_rules::Cell;
use crossterm::event::{KeyCode, MouseEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::board::geometry::{self, Geometry};
use super::daily::DailyScreen;
use super::input::keys::{self, Key};
use super::input::mouse;
use super::navigation::{Context, Screen, Transition};
use super::presence;
use super::review::ReviewScreen;
use super::sayings::SayingsScreen;
use super::theme::{self, Theme};
use super::widgets::text_page::TextScreen;
use crosshair::Crosshair;
use finale::Finale;
use playback::Playback;
use view::BattleView;

/// An action that the user is being asked to confirm.
#[derive(Clone, Copy)]
enum Question {
    Resign,
    Undo,
    Heat,
}

pub struct BattleScreen {
    firing: Firing,
    crosshair: Crosshair,
    /// Whether a shot has been sent, and not yet answered.
    is_firing: bool,
    shows_heat: bool,
    hint: Option<Hint>,
    question: Option<Question>,
    playback: Playback,
    /// Shown once the last shot has landed.
    finale: Option<Finale>,
    /// Whether this is a daily hunt that does not count.
    is_practice: bool,
    /// The running score or the player's best, once the game is over.
    score: String,
    target: Geometry,
}

impl BattleScreen {
    pub fn new(firing: Firing) -> Self {
        Self {
            crosshair: Crosshair::new(firing.rules()),
            playback: Playback::new(firing.clone()),
            firing,
            finale: None,
            is_practice: false,
            is_firing: false,
            shows_heat: false,
            hint: None,
            question: None,
            score: String::new(),
            target: Geometry::default(),
        }
    }

    fn cursor(&self) -> Cell {
        self.crosshair.cell(&self.firing)
    }

    fn advice(&self) -> Option<&Advice> {
        let hint = self
            .hint
            .as_ref()
            .filter(|hint| self.shows_heat && hint.sequence == self.firing.sequence)?;
        Some(&hint.advice)
    }

    fn advance(&mut self, next: &Firing, context: &mut Context) {
        let events = next.events_since(&self.firing);
        if self.firing.result.is_none() {
            self.finale = Finale::of(next);
        }
        self.firing = next.clone();
        if !events.is_empty() {
            self.crosshair.start_turn();
            if self.shows_heat && next.due() > 0 {
                context.client.send(Request::Hint);
            }
        }
        self.playback.add(next.clone());
        if next.result.is_some() {
            self.score = if next.seating.daily.is_some() {
                t!("screen-daily-next")
            } else if next.seating.is_solo() {
                ending::best(context.client.fewest_shots(&next.seating.id))
            } else {
                ending::games_won(&next.seating).unwrap_or_default()
            };
        }
    }

    /// Asks for confirmation where it is needed: always to resign, and for a game's first hint or undo, unless the
    /// table is sure to refuse it.
    fn ask(&mut self, question: Question, context: &mut Context) {
        let needs_yes = match question {
            Question::Resign => true,
            Question::Undo => self.firing.can_undo && !self.firing.assisted,
            Question::Heat => !self.firing.assisted,
        };
        if needs_yes {
            self.question = Some(question);
        } else {
            self.carry_out(question, context);
        }
    }

    fn carry_out(&mut self, question: Question, context: &mut Context) {
        match question {
            Question::Resign => context.client.send(Request::Resign),
            Question::Undo => context.client.send(Request::Undo {
                sequence: self.firing.sequence,
            }),
            Question::Heat => {
                self.shows_heat = true;
                context.client.send(Request::Hint);
            }
        }
    }

    /// Fires at the cell typed or aimed at; in a salvo, picks it or unpicks it, and fires once all are picked.
    fn fire(&mut self, context: &mut Context) -> Result<()> {
        if self.is_firing {
            return Ok(());
        }
        if let Some(cells) = self.crosshair.pick(&self.firing)? {
            self.is_firing = true;
            self.playback.skip();
            context.client.send(Request::Fire {
                sequence: self.firing.sequence,
                cells,
            });
        }
        Ok(())
    }

    fn press_in_play(&mut self, key: KeyCode, context: &mut Context) -> Result<Transition> {
        match key {
            KeyCode::Esc | KeyCode::Char('q') if self.crosshair.has_begun_to_choose() => {
                self.crosshair.clear()
            }
            KeyCode::Esc | KeyCode::Char('q') => return Ok(Transition::Back),
            KeyCode::Char('?') => {
                return Ok(Transition::open(TextScreen::rules(self.firing.rules())));
            }
            KeyCode::Char('s') => {
                return Ok(Transition::open(TextScreen::ships_and_rounds(&self.firing)));
            }
            KeyCode::Char('r') => self.ask(Question::Resign, context),
            KeyCode::Char('u') => self.ask(Question::Undo, context),
            KeyCode::Char('t') if self.shows_heat => self.shows_heat = false,
            KeyCode::Char('t') => self.ask(Question::Heat, context),
            KeyCode::Char(character) => self.crosshair.type_character(character, &self.firing),
            KeyCode::Backspace => self.crosshair.backspace(&self.firing),
            KeyCode::Enter => self.fire(context)?,
            arrow => {
                let next = geometry::stepped(self.firing.rules(), self.cursor(), arrow);
                self.crosshair.aim_at(next, &self.firing);
            }
        }
        Ok(Transition::Stay)
    }

    fn press_at_end(&mut self, key: KeyCode, context: &mut Context) -> Result<Transition> {
        self.finale = None;
        let seating = &self.firing.seating;
        if let (KeyCode::Char('d'), Some(date)) = (key, seating.daily) {
            return Ok(Transition::open(DailyScreen::new(
                seating.you.as_str(),
                date,
                context,
            )?));
        }
        Ok(match key {
            KeyCode::Char('v') => {
                Transition::open(ReviewScreen::new(&self.firing.seating.id, context))
            }
            KeyCode::Char('s') => Transition::open(TextScreen::ships_and_rounds(&self.firing)),
            KeyCode::Char('r') => {
                context.client.send(Request::Rematch);
                Transition::Stay
            }
            _ => Transition::Back,
        })
    }
}

impl Screen for BattleScreen {
    fn title(&self) -> String {
        let uncounted = if self.is_practice {
            Some(t!("screen-practice"))
        } else if self.firing.assisted {
            Some(t!("screen-assisted"))
        } else {
            self.firing.seeded.then(|| t!("screen-seeded"))
        };
        let mut parts = vec![names::rule_set(self.firing.rules().name())];
        parts.extend(uncounted);
        parts.push(play::pairing(&self.firing.seating));
        parts.join(" · ")
    }

    fn keys(&self) -> Vec<Key> {
        if self.question.is_some() {
            return keys::yes_or_no();
        }
        if self.firing.result.is_some() {
            let daily = self
                .firing
                .seating
                .daily
                .map(|_| Key::letter('d', t!("do-the-days-results")));
            let keys = [
                Key::letter('v', t!("do-review")),
                Key::letter(
                    'r',
                    if self.firing.seating.rematch_offered {
                        t!("do-join-the-rematch")
                    } else {
                        t!("do-rematch")
                    },
                ),
                Key::letter('s', t!("do-ships-and-rounds")),
                Key::back(t!("do-home")),
            ];
            let say = SayingsScreen::key(&self.firing.seating);
            return daily.into_iter().chain(say).chain(keys).collect();
        }
        let mut overdue = presence::keys(&self.firing.seating);
        if !overdue.is_empty() {
            overdue.extend([Key::letter('s', t!("do-ships")), Key::back(t!("do-home"))]);
            return overdue;
        }
        let aim = format!("←↑↓→/{}", rules::example_cell(self.firing.rules()));
        let is_last_pick = self.crosshair.salvo().len() + 1 >= self.firing.due();
        let rules = self.firing.rules();
        let own_rules = rules.clone();
        let mut keys = vec![
            Key::text(
                move |typed| shortcuts::is_cell_character(typed, &own_rules),
                aim,
                t!("do-aim"),
            )
            .and(keys::ARROWS),
            Key::new(
                KeyCode::Enter,
                if is_last_pick {
                    t!("do-fire")
                } else {
                    t!("do-pick")
                },
            ),
        ];
        if self.firing.can_assist {
            keys.extend([
                shortcuts::command('t', t!("do-hint"), rules),
                shortcuts::command('u', t!("do-undo"), rules),
            ]);
        }
        keys.extend(
            SayingsScreen::key(&self.firing.seating)
                .filter(|_| !shortcuts::is_cell_character('z', rules)),
        );
        keys.extend([
            Key::letter('s', t!("do-ships")),
            shortcuts::command('r', t!("do-resign"), rules),
            Key::letter('?', t!("do-rules")),
            Key::back(if self.crosshair.has_begun_to_choose() {
                t!("do-clear")
            } else {
                t!("do-home")
            }),
        ]);
        keys
    }

    fn on_key(&mut self, key: KeyCode, context: &mut Context) -> Result<Transition> {
        if let Some(question) = self.question.take() {
            if key == KeyCode::Char('y') {
                self.carry_out(question, context);
            }
            return Ok(Transition::Stay);
        }
        if let Some(request) = presence::request(&self.firing.seating, key) {
            context.client.send(request);
            return Ok(Transition::Stay);
        }
        match self.firing.result {
            Some(_) if key == SayingsScreen::KEY => Ok(Transition::open(SayingsScreen::default())),
            None if key == SayingsScreen::KEY
                && !shortcuts::is_cell_character('z', self.firing.rules()) =>
            {
                Ok(Transition::open(SayingsScreen::default()))
            }
            Some(_) => self.press_at_end(key, context),
            None => self.press_in_play(key, context),
        }
    }

    /// A click aims, and a click on the cell aimed at fires.
    fn on_mouse(&mut self, event: MouseEvent, context: &mut Context) -> Result<Transition> {
        let clicked = mouse::click(event).and_then(|point| self.target.cell_at(point));
        if let Some(cell) = clicked
            && self.question.is_none()
            && self.firing.result.is_none()
        {
            let was_aimed_at = cell == self.cursor();
            self.crosshair.aim_at(cell, &self.firing);
            // Only Enter wastes a shot on water that is known to be empty.
            if was_aimed_at && self.firing.target.mark(cell) != Mark::Empty {
                self.fire(context)?;
            }
        }
        Ok(Transition::Stay)
    }

    fn on_update(&mut self, update: &Update, context: &mut Context) -> Transition {
        if matches!(update, Update::Snapshot(_) | Update::Refused(_)) {
            self.is_firing = false;
        }
        match update {
            Update::Snapshot(Snapshot::Firing(next))
                if next.seating.id == self.firing.seating.id =>
            {
                self.advance(next, context);
            }
            Update::Snapshot(rematch) => return Transition::Play(rematch.clone()),
            Update::Hint(hint) if hint.sequence == self.firing.sequence => {
                self.hint = Some(hint.clone())
            }
            _ => {}
        }
        Transition::Stay
    }

    fn is_busy(&self) -> bool {
        let is_against_friend = self.firing.seating.allowance.is_some();
        let is_computers_turn = self.firing.turn.is_some() && self.firing.due() == 0;
        (self.is_firing || is_computers_turn) && !is_against_friend
    }

    fn corner_status(&self) -> Line<'static> {
        presence::corner_status(&self.firing.seating)
    }

    fn show(&mut self, context: &mut Context) {
        let seating = &self.firing.seating;
        if let (Some(date), Ok(player)) = (seating.daily, Player::human(seating.you.as_str()))
            && let Ok(standing) = context.client.daily(&player, date)
        {
            self.is_practice = standing.first.is_some_and(|first| first != seating.id);
        }
    }

    fn awaits_user(&self) -> bool {
        self.firing.awaits_viewer()
    }

    fn is_timed(&self) -> bool {
        self.firing.seating.clock.is_some()
    }

    fn is_game(&self) -> bool {
        true
    }

    fn is_animating(&self) -> bool {
        self.playback.is_running() || self.finale.is_some()
    }

    fn tick(&mut self) {
        if self.playback.is_running() {
            self.playback.tick();
        } else {
            self.finale = self.finale.take().and_then(Finale::next);
        }
    }

    fn status(&self) -> Line<'static> {
        if self.is_firing {
            return t!("screen-sending").into();
        }
        if let Some(alert) = presence::alert(&self.firing.seating) {
            return alert;
        }
        let mut line = Line::from(
            ending::status(&self.firing, Voice::of(&self.firing.seating))
                .bold()
                .fg(theme::ACCENT),
        );
        if self.firing.result.is_some() {
            line.push_span(format!("  {}", self.score));
        } else if self.firing.due() > 0 {
            let parts = self.crosshair.describe(&self.firing, self.advice());
            line.extend(parts.iter().map(|part| format!(" · {part}").into()));
        }
        line
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let view = BattleView {
            firing: self.playback.shown(),
            cursor: self.cursor(),
            salvo: self.crosshair.salvo(),
            advice: self.advice(),
            playback: &self.playback,
            theme,
        };
        self.target = view.draw(area, buffer);
        if let Some(finale) = self.finale.as_ref().filter(|_| !self.playback.is_running()) {
            finale.draw(area, buffer);
        }
        let resigning = play::before_resigning(&self.firing, Voice::of(&self.firing.seating));
        let warning = play::assistance_warning(&self.firing.seating);
        let (title, text) = match self.question {
            None => return,
            Some(Question::Resign) => (t!("screen-ask-resign"), resigning),
            Some(Question::Undo) => (t!("screen-ask-undo"), warning),
            Some(Question::Heat) => (t!("screen-ask-hint"), warning),
        };
        view::draw_question(&title, &text, area, buffer);
    }
}
