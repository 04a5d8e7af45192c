//! Drawing the adviser: the pegs under the odds, and the advice beside them.

use battleship_client::BoardAdvice;
use battleship_language::t;
use battleship_protocol::messages::names;
use battleship_protocol::messages::{advice, rules, sentence};
use battleship_protocol::{Pegboard, UnplacedSinkings, Waters};
use battleship_rules::{Cell, Knowledge, TurnRule};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Padding, Paragraph, Widget, Wrap};

use crate::screen::board::Board;
use crate::screen::board::geometry::{self, Geometry};
use crate::screen::theme::{self, Theme};

/// The keys that mark a ship as sunk, one for each class.
pub const SHIP_KEYS: &str = "1234567890";

const NARROWEST_NOTES: u16 = 36;
const WIDEST_NOTES: u16 = 52;
/// Room for the title of a narrow board.
const NARROWEST_BOARD: u16 = 28;
const MIN_HEIGHT: u16 = 21;

pub struct AdviserView<'a> {
    pub board: &'a Pegboard,
    pub cursor: Cell,
    pub shots: usize,
    /// `None` until the host has answered.
    pub counsel: Option<&'a BoardAdvice>,
    pub theme: Theme,
}

impl AdviserView<'_> {
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) -> Geometry {
        let rules = self.board.rules();
        let Ok(known) = self.board.knowledge() else {
            return Geometry::default();
        };
        let room = Size::new(area.width - NARROWEST_NOTES, area.height);
        let scale = geometry::scale(rules, room, 0);
        let outer = geometry::outer(rules, scale);
        let width = outer.width.max(NARROWEST_BOARD);
        let both = theme::centred(area, width + WIDEST_NOTES, outer.height.max(MIN_HEIGHT));
        let [left, right] =
            Layout::horizontal([Constraint::Length(width), Constraint::Fill(1)]).areas(both);

        let notes = Paragraph::new(self.notes(&known)).wrap(Wrap { trim: true });
        let block = theme::panel(t!("screen-advice")).padding(Padding::horizontal(1));
        notes.block(block).render(right, buffer);

        let waters = Waters::known(&known);
        let mut board = Board::new(rules, &waters);
        board.cursor = Some(self.cursor);
        match self.counsel.map(|counsel| &counsel.advice) {
            Some(Ok(shot_advice)) => {
                board.heat = Some(&shot_advice.odds);
                board.starred = &shot_advice.best;
            }
            Some(Err(impossible)) => board.flash = impossible.cells(),
            None => {}
        }
        let block = theme::focused_panel(t!(
            "screen-their-waters",
            cell = rules::label(rules, self.cursor)
        ));
        let left = Rect {
            height: outer.height.min(left.height),
            ..left
        };
        board.draw(block, left, scale, buffer, self.theme)
    }

    fn notes(&self, known: &Knowledge) -> Vec<Line<'static>> {
        let rules = known.rules();
        let mut lines = vec![Line::from(rules::summary(rules)).dim(), Line::default()];
        match self.counsel.map(|counsel| &counsel.advice) {
            Some(Ok(shot_advice)) => {
                lines.push(
                    advice::best(shot_advice, rules)
                        .bold()
                        .fg(theme::ACCENT)
                        .into(),
                );
                lines.extend(
                    advice::notes(shot_advice, known)
                        .into_iter()
                        .map(Line::from),
                );
            }
            Some(Err(impossible)) => {
                let message = sentence(advice::impossible(*impossible, known));
                lines.push(message.bold().fg(theme::DANGER).into());
            }
            None => lines.push(t!("screen-counting").into()),
        }
        lines.push(Line::default());
        if rules.turn() == TurnRule::Salvo {
            lines.push(t!("screen-salvo-size", shots = self.shots).into());
        }
        let unplaced = self.board.unplaced();
        if !unplaced.is_empty() {
            lines.push(t!("screen-unplaced").into());
            lines.push(ship_keys(&unplaced));
        }
        lines
    }
}

fn ship_keys(classes: &[UnplacedSinkings]) -> Line<'static> {
    let mut line = Line::default();
    for (key, UnplacedSinkings { name, sunk }) in SHIP_KEYS.chars().zip(classes) {
        let ship = names::ships(name, (*sunk).max(1)).replace(' ', "\u{a0}");
        // No-break spaces keep each key with its ship.
        line.push_span(format!("{key}\u{a0}").bold().fg(theme::ACCENT));
        line.push_span(if *sunk == 0 {
            ship.into()
        } else {
            ship.reversed()
        });
        line.push_span("  ");
    }
    line
}
