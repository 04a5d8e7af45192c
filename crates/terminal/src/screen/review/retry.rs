//! Trying a player's costly shots again, with no heat map.

use std::sync::Arc;

use anyhow::Result;
use battleship_language::t;
use battleship_protocol::messages::lessons::Lesson;
use battleship_protocol::{JudgedShot, Move, PlayerReport, Report};
use battleship_rules::Cell;
use crossterm::event::{KeyCode, MouseEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::legend;
use super::view::{ReviewLayout, grade_colour};
use crate::screen::board::geometry::{self, Geometry};
use crate::screen::board::{self, Board};
use crate::screen::input::keys::{self, Key};
use crate::screen::input::mouse;
use crate::screen::navigation::{Context, Screen, Transition};
use crate::screen::theme::{self, Theme};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Try {
    At(Cell),
    GivenUp,
}

pub struct RetryScreen {
    report: Arc<Report>,
    /// The indices of the player, and of the costly shot that is shown.
    player: usize,
    lesson: usize,
    cursor: Cell,
    tried: Option<Try>,
    geometry: Geometry,
}

impl RetryScreen {
    pub fn new(report: Arc<Report>, player: usize) -> Self {
        let mut screen = Self {
            cursor: geometry::middle(report.game.rules()),
            report,
            player,
            lesson: 0,
            tried: None,
            geometry: Geometry::default(),
        };
        screen.show_lesson(0);
        screen
    }

    fn player(&self) -> &PlayerReport {
        &self.report.players[self.player]
    }

    fn shown(&self) -> Option<(&Move, &JudgedShot)> {
        self.player().hunt.lessons().nth(self.lesson)
    }

    fn is_last(&self) -> bool {
        self.lesson + 1 >= self.player().hunt.costliest.len()
    }

    fn show_lesson(&mut self, lesson: usize) {
        self.lesson = lesson;
        self.tried = None;
        if let Some((_, shot)) = self.shown() {
            self.cursor = shot.cell;
        }
    }

    fn give_up(&mut self) {
        if let Some((_, shot)) = self.shown() {
            self.cursor = shot.better;
            self.tried = Some(Try::GivenUp);
        }
    }
}

impl Screen for RetryScreen {
    fn title(&self) -> String {
        t!(
            "screen-retry-title",
            number = self.lesson + 1,
            count = self.player().hunt.costliest.len()
        )
    }

    fn keys(&self) -> Vec<Key> {
        vec![
            Key::group(keys::ARROWS, "←↑↓→", t!("do-aim")),
            Key::new(KeyCode::Enter, t!("do-try")),
            Key::letter('s', t!("do-show-me")),
            Key::letter(
                'n',
                if self.is_last() {
                    t!("do-done")
                } else {
                    t!("do-next")
                },
            ),
            Key::back(t!("do-review")),
        ]
    }

    fn on_key(&mut self, key: KeyCode, _: &mut Context) -> Result<Transition> {
        match key {
            KeyCode::Char('n') if !self.is_last() => self.show_lesson(self.lesson + 1),
            KeyCode::Esc | KeyCode::Char('q' | 'n') => return Ok(Transition::Back),
            KeyCode::Enter => self.tried = Some(Try::At(self.cursor)),
            KeyCode::Char('s') => self.give_up(),
            arrow => self.cursor = geometry::stepped(self.report.game.rules(), self.cursor, arrow),
        }
        Ok(Transition::Stay)
    }

    fn on_mouse(&mut self, event: MouseEvent, _: &mut Context) -> Result<Transition> {
        if let Some(cell) = mouse::click(event).and_then(|point| self.geometry.cell_at(point)) {
            self.cursor = cell;
            self.tried = Some(Try::At(cell));
        }
        Ok(Transition::Stay)
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let Some((made, shot)) = self.shown() else {
            return;
        };
        let lesson = Lesson::new(self.player(), made);
        let layout = ReviewLayout::new(lesson.rules, area);
        let (judged, words) = match self.tried {
            None => (Some((shot.cell, &shot.rating)), lesson.challenge(shot)),
            Some(Try::At(cell)) => (
                shot.instead(cell).map(|rating| (cell, rating)),
                lesson.attempt(shot, cell),
            ),
            Some(Try::GivenUp) => (Some((shot.cell, &shot.rating)), lesson.solution(shot)),
        };
        let rating = judged.map(|(_, rating)| rating);
        let standing = made.cells_but(shot.cell);
        let board = Board {
            cursor: Some(self.cursor),
            picked: &standing,
            rejected: Some(shot.cell),
            shown: rating.map_or(&[], |rating| &rating.shown),
            ..Board::new(lesson.rules, &lesson.waters)
        };
        let block = theme::focused_panel(lesson.title());
        let geometry = board.draw(block, layout.board, layout.scale, buffer, theme);

        let mut words = Line::from(words);
        if let (Some(Try::At(_)), Some(rating)) = (self.tried, rating) {
            words = words.bold().fg(grade_colour(rating.grade));
        }
        let mut lines = vec![words, Line::default()];
        lines.extend(legend::afloat(&lesson.waters, judged, theme));
        let left = theme::note(
            theme::panel(t!("screen-retry")),
            lines,
            layout.notes,
            buffer,
        );
        let mut entries = vec![legend::entry(board::REJECTED, t!("key-first-choice"))];
        entries.extend(
            standing
                .first()
                .map(|_| legend::entry(board::PICKED, t!("key-in-the-salvo"))),
        );
        layout.draw_key(vec![legend::marks(entries, rating, theme)], left, buffer);
        self.geometry = geometry;
    }
}
