//! Advice for a game on a real board: the screen's state and input.

mod view;

use anyhow::Result;
use battleship_client::{BoardAdvice, Update};
use battleship_language::t;
use battleship_protocol::messages::names;
use battleship_protocol::{Peg, PegChange, Pegboard, shots_to_advise};
use battleship_rules::{Cell, Coordinates, RuleSet, TurnRule};
use crossterm::event::{KeyCode, MouseEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::board::geometry::{self, Geometry};
use super::input::keys::{self, Key};
use super::input::mouse;
use super::navigation::{Context, Screen, Transition};
use super::rules::list::RulesList;
use super::theme::Theme;
use view::{AdviserView, SHIP_KEYS};

pub struct AdviserScreen {
    board: Pegboard,
    earlier: Vec<Pegboard>,
    rule_sets: Vec<RuleSet>,
    /// The salvo size that the user chose, if any.
    shots: Option<usize>,
    cursor: Cell,
    /// Whether the cursor goes to the best shot once that is known.
    follows_advice: bool,
    /// The host's latest answer, which may be about an earlier board.
    counsel: Option<BoardAdvice>,
    is_asking: bool,
    geometry: Geometry,
}

/// The rules with lettered coordinates, as a physical board has.
fn lettered(rules: &RuleSet) -> RuleSet {
    rules.with_coordinates(Coordinates::Letters)
}

impl AdviserScreen {
    pub fn new(context: &mut Context) -> Self {
        let last = context.client.last_pegboard();
        let board = last.unwrap_or_else(|| Pegboard::new(&lettered(&context.choices.rules)));
        let list = RulesList::new(&mut context.client, &context.choices.rules);
        let mut rule_sets: Vec<RuleSet> = list.rule_sets.iter().map(lettered).collect();
        if !rule_sets.contains(board.rules()) {
            rule_sets.push(board.rules().clone());
        }
        Self {
            cursor: geometry::middle(board.rules()),
            board,
            earlier: Vec::new(),
            rule_sets,
            shots: None,
            follows_advice: true,
            counsel: None,
            is_asking: false,
            geometry: Geometry::default(),
        }
    }

    fn shots(&self) -> usize {
        shots_to_advise(self.board.rules(), self.shots)
    }

    fn current_advice(&self) -> Option<&BoardAdvice> {
        let counsel = self.counsel.as_ref();
        counsel.filter(|counsel| counsel.board == self.board && counsel.shots == self.shots())
    }

    fn best_shot(&self) -> Option<Cell> {
        let advice = self.current_advice()?.advice.as_ref().ok()?;
        advice.best.first().copied()
    }

    /// Requests advice for the current board. Only one request runs at a time, however fast the board changes.
    fn ask(&mut self, context: &mut Context) {
        if !self.is_asking && self.current_advice().is_none() {
            self.is_asking = true;
            context.client.advise(&self.board, self.shots());
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Pegboard)) {
        let before = self.board.clone();
        change(&mut self.board);
        if self.board != before {
            self.earlier.push(before);
        }
    }

    /// Puts a peg at the cursor. After the suggested shot, the cursor moves to the next suggestion, except in a salvo,
    /// whose other cells need their answers first.
    fn mark(&mut self, peg: Peg) {
        let cell = self.cursor;
        self.follows_advice = self.best_shot() == Some(cell) && self.shots() == 1;
        self.change(|board| board.put(cell, peg));
    }

    fn tap(&mut self, cell: Cell) {
        self.cursor = cell;
        self.change(|board| board.change(PegChange::Tap(cell)));
    }

    fn reset(&mut self, rules: &RuleSet) {
        self.change(|board| *board = Pegboard::new(rules));
        self.follows_advice = true;
    }

    fn step_rules(&mut self, steps: usize) {
        let now = self
            .rule_sets
            .iter()
            .position(|rules| rules == self.board.rules());
        let next = (now.unwrap_or(0) + steps) % self.rule_sets.len();
        self.shots = None;
        self.reset(&self.rule_sets[next].clone());
    }

    fn after_input(&mut self, context: &mut Context) {
        let rules = self.board.rules();
        if !rules.board().contains(self.cursor) {
            self.cursor = geometry::middle(rules);
        }
        context.client.keep_pegboard(&self.board);
        self.ask(context);
    }
}

impl Screen for AdviserScreen {
    fn title(&self) -> String {
        t!(
            "screen-adviser-title",
            rules = names::rule_set(self.board.rules().name())
        )
    }

    fn keys(&self) -> Vec<Key> {
        let mut more = vec![KeyCode::Enter, KeyCode::Char(' '), KeyCode::Backspace];
        more.extend(keys::ARROWS);
        let ships = SHIP_KEYS.chars().take(self.board.unplaced().len());
        more.extend(ships.map(KeyCode::Char));
        if self.board.rules().turn() == TurnRule::Salvo {
            more.extend(['+', '-'].map(KeyCode::Char));
        }
        vec![
            Key::letter('m', t!("do-miss")),
            Key::letter('h', t!("do-hit")),
            Key::letter('s', t!("do-sunk")),
            Key::letter('e', t!("do-erase")).and(&more),
            Key::letter('u', t!("do-undo")),
            Key::letter('c', t!("do-clear")),
            Key::new(KeyCode::Tab, t!("do-rules")).and(&[KeyCode::BackTab]),
            Key::back(t!("do-home")),
        ]
    }

    fn show(&mut self, context: &mut Context) {
        self.ask(context);
    }

    fn on_key(&mut self, key: KeyCode, context: &mut Context) -> Result<Transition> {
        self.follows_advice = false;
        match key {
            KeyCode::Esc | KeyCode::Char('q') => return Ok(Transition::Back),
            KeyCode::Char('m') => self.mark(Peg::Miss),
            KeyCode::Char('h') => self.mark(Peg::Hit),
            KeyCode::Char('s') => self.mark(Peg::Sunk),
            KeyCode::Char('e') | KeyCode::Backspace => self.mark(Peg::None),
            KeyCode::Enter | KeyCode::Char(' ') => self.tap(self.cursor),
            KeyCode::Char('u') => {
                if let Some(earlier) = self.earlier.pop() {
                    self.board = earlier;
                    self.follows_advice = true;
                }
            }
            KeyCode::Char('c') => self.reset(&self.board.rules().clone()),
            KeyCode::Tab => self.step_rules(1),
            KeyCode::BackTab => self.step_rules(self.rule_sets.len() - 1),
            KeyCode::Char('+') => self.shots = Some(self.shots() + 1),
            KeyCode::Char('-') => self.shots = Some(self.shots() - 1),
            KeyCode::Char(ship) => {
                if let Some(index) = SHIP_KEYS.find(ship) {
                    self.change(|board| board.change(PegChange::Sink(index)));
                }
            }
            arrow => self.cursor = geometry::stepped(self.board.rules(), self.cursor, arrow),
        }
        self.after_input(context);
        Ok(Transition::Stay)
    }

    fn on_mouse(&mut self, event: MouseEvent, context: &mut Context) -> Result<Transition> {
        if let Some(cell) = mouse::click(event).and_then(|point| self.geometry.cell_at(point)) {
            self.follows_advice = false;
            self.tap(cell);
            self.after_input(context);
        }
        Ok(Transition::Stay)
    }

    fn on_update(&mut self, update: &Update, context: &mut Context) -> Transition {
        if let Update::Advice(counsel) = update {
            self.counsel = Some(BoardAdvice::clone(counsel));
            self.is_asking = false;
            if let Some(best) = self.best_shot().filter(|_| self.follows_advice) {
                self.cursor = best;
            }
            self.ask(context);
        }
        Transition::Stay
    }

    /// Holds input until the next suggestion arrives, since an answer typed ahead is meant for that cell.
    fn is_busy(&self) -> bool {
        self.is_asking && self.follows_advice && !self.board.code().is_empty()
    }

    fn status(&self) -> Line<'static> {
        t!("screen-adviser-status").into()
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let view = AdviserView {
            board: &self.board,
            cursor: self.cursor,
            shots: self.shots(),
            counsel: self.current_advice(),
            theme,
        };
        self.geometry = view.draw(area, buffer);
    }
}
