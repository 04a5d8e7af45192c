//! Drawing a review: the board before a move, the comments on the move and the game, and the chart.

use battleship_engine::Grade;
use battleship_language::t;
use battleship_protocol::messages::lessons::{self, Lesson};
use battleship_protocol::messages::names;
use battleship_protocol::messages::play::Voice;
use battleship_protocol::messages::{review, sentence};
use battleship_protocol::{Move, PlayerReport, Report};
use battleship_rules::RuleSet;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

use super::{chart, legend};
use crate::screen::board::{self, Board, geometry};
use crate::screen::theme::{self, Theme};

const NARROWEST_NOTES: u16 = 41;
const WIDEST_NOTES: u16 = 57;
/// Room for the title of a narrow board.
const NARROWEST_BOARD: u16 = 32;
const MIN_HEIGHT: u16 = 21;
/// The board is drawn small rather than leave the chart fewer rows than this.
const CHART_ROWS: u16 = 8;

pub struct ReviewLayout {
    pub scale: Size,
    pub board: Rect,
    pub under_board: Rect,
    pub notes: Rect,
}

impl ReviewLayout {
    pub fn new(rules: &RuleSet, area: Rect) -> Self {
        let scale = geometry::scale(
            rules,
            Size::new(area.width - NARROWEST_NOTES, area.height),
            CHART_ROWS,
        );
        let outer = geometry::outer(rules, scale);
        let width = outer.width.max(NARROWEST_BOARD);
        let both = theme::centred(
            area,
            width + WIDEST_NOTES,
            MIN_HEIGHT.max(outer.height + CHART_ROWS),
        );
        let [left, notes] =
            Layout::horizontal([Constraint::Length(width), Constraint::Fill(1)]).areas(both);
        let [board, under_board] =
            Layout::vertical([Constraint::Length(outer.height), Constraint::Fill(1)]).areas(left);
        Self {
            scale,
            board,
            under_board,
            notes,
        }
    }

    /// Draws a legend under the board or, beside a tall board, `under_notes`. Returns the room that is left in both.
    pub fn draw_key(&self, key: Vec<Line>, under_notes: Rect, buffer: &mut Buffer) -> [Rect; 2] {
        let mut spaces = [self.under_board, under_notes];
        let space = &mut spaces[usize::from(self.under_board.height < CHART_ROWS)];
        *space = theme::note(theme::panel(t!("screen-key")), key, *space, buffer);
        spaces
    }
}

/// What a move's board shows, besides what the player knew.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overlay {
    Reason,
    Odds,
    Fleet,
}

pub struct ReviewView<'a> {
    pub report: &'a Report,
    pub player: &'a PlayerReport,
    /// `None` for the game as a whole.
    pub made: Option<&'a Move>,
    pub voice: Voice,
    pub overlay: Overlay,
    pub theme: Theme,
}

impl ReviewView<'_> {
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        let layout = ReviewLayout::new(self.report.game.rules(), area);
        let [under_board, under_notes] = match self.made {
            Some(made) => self.draw_move(&Lesson::new(self.player, made), &layout, buffer),
            None => self.draw_whole(&layout, buffer),
        };
        let mut spaces = [under_board, under_notes].into_iter();
        if let Some(space) = spaces.find(|space| space.height >= CHART_ROWS) {
            chart::draw(
                self.report,
                self.player,
                self.made,
                space,
                buffer,
                self.theme,
            );
        }
    }

    /// It names no better cell, so that the costly shots can be tried again first. Returns the room that is left.
    fn draw_whole(&self, layout: &ReviewLayout, buffer: &mut Buffer) -> [Rect; 2] {
        let waters = self.player.final_waters();
        let board = Board::new(self.report.game.rules(), &waters);
        board.draw(
            theme::panel(t!("screen-at-the-end")),
            layout.board,
            layout.scale,
            buffer,
            self.theme,
        );

        let mut lines = vec![Line::from(review::summary(self.player, self.voice)).bold()];
        if let Some(tip) = review::tip(self.player) {
            lines.extend([Line::default(), tip.into()]);
        }
        if !self.player.hunt.costliest.is_empty() {
            let next = t!("screen-review-next");
            lines.extend([Line::default(), Line::from(next).fg(theme::ACCENT)]);
        }
        let left = theme::note(
            theme::focused_panel(names::player(&self.player.name)),
            lines,
            layout.notes,
            buffer,
        );
        [layout.under_board, left]
    }

    /// Returns the room that is left.
    fn draw_move(&self, lesson: &Lesson, layout: &ReviewLayout, buffer: &mut Buffer) -> [Rect; 2] {
        let made = lesson.made;
        let judged = made.costliest().map(|shot| (shot.cell, &shot.rating));
        let drawn = judged
            .map(|(_, rating)| rating)
            .filter(|_| self.overlay == Overlay::Reason);
        let (cells, better) = (made.cells(), made.better());
        let mut waters = lesson.waters.clone();
        if self.overlay == Overlay::Fleet {
            waters.ships = self.player.quarry.clone();
        }
        let board = Board {
            picked: &cells,
            starred: better.as_slice(),
            shown: drawn.map_or(&[], |rating| &rating.shown),
            heat: (self.overlay == Overlay::Odds).then_some(&made.odds),
            ..Board::new(lesson.rules, &waters)
        };
        let title = t!(
            "screen-step",
            shot = lesson.title(),
            shots = self.player.shots.len()
        );
        board.draw(
            theme::focused_panel(title),
            layout.board,
            layout.scale,
            buffer,
            self.theme,
        );

        let grade = sentence(lessons::grade(made.grade()))
            .bold()
            .fg(grade_colour(made.grade()));
        let mut lines = vec![
            Line::from(vec![grade, format!(" {}", lesson.comment()).into()]),
            Line::from(sentence(lesson.answers())).dim(),
        ];
        lines.extend(legend::afloat(&lesson.waters, judged, self.theme));
        let left = theme::note(
            theme::panel(names::player(&self.player.name)),
            lines,
            layout.notes,
            buffer,
        );

        let mut entries = vec![legend::entry(board::PICKED, t!("key-chosen"))];
        entries.extend(better.map(|_| legend::entry('*', t!("key-better"))));
        let mut key = vec![legend::marks(entries, drawn, self.theme)];
        key.extend((self.overlay == Overlay::Odds).then(|| board::odds_key(layout.scale).into()));
        layout.draw_key(key, left, buffer)
    }
}

#[deny(clippy::wildcard_enum_match_arm)]
pub fn grade_colour(grade: Grade) -> Color {
    match grade {
        Grade::Best | Grade::Good => theme::HULL,
        Grade::Fair => theme::ACCENT,
        Grade::Mistake | Grade::Wasted => theme::DANGER,
        _ => Color::Reset,
    }
}
