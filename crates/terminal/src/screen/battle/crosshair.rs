//! Aiming on the battle screen: by the arrows, by a click or by typing a cell, and picking the cells of a salvo.

use anyhow::{Result, bail};
use battleship_language::t;
use battleship_protocol::messages::{advice, percent, rules};
use battleship_protocol::{Advice, Firing, Mark};
use battleship_rules::{BySeat, Cell, RuleSet};

use crate::screen::board::geometry;

/// The limit on typed text, in bytes. Every cell's label is shorter.
const MAX_TYPED: usize = 16;

pub struct Crosshair {
    /// Where each seat is aiming.
    cursors: BySeat<Cell>,
    typed: String,
    /// Whether the cursor has moved since the last shot. Two people at one keyboard must aim before firing, so that an
    /// extra Enter does not fire the other player's shot.
    has_aimed: bool,
    salvo: Vec<Cell>,
}

impl Crosshair {
    pub fn new(rules: &RuleSet) -> Self {
        Self {
            cursors: BySeat([geometry::middle(rules); 2]),
            typed: String::new(),
            has_aimed: false,
            salvo: Vec::new(),
        }
    }

    pub fn cell(&self, firing: &Firing) -> Cell {
        self.cursors[firing.seating.seat]
    }

    pub fn salvo(&self) -> &[Cell] {
        &self.salvo
    }

    pub fn has_begun_to_choose(&self) -> bool {
        !self.typed.is_empty() || !self.salvo.is_empty()
    }

    pub fn clear(&mut self) {
        self.typed.clear();
        self.salvo.clear();
    }

    /// Resets the salvo. Typed text is kept, since it may be meant for the new turn.
    pub fn start_turn(&mut self) {
        self.salvo.clear();
        self.has_aimed = false;
    }

    pub fn aim_at(&mut self, cell: Cell, firing: &Firing) {
        self.has_aimed = true;
        self.typed.clear();
        self.cursors[firing.seating.seat] = cell;
    }

    pub fn type_character(&mut self, character: char, firing: &Firing) {
        self.has_aimed = true;
        let is_leading_space = character == ' ' && self.typed.is_empty();
        if self.typed.len() < MAX_TYPED && !is_leading_space {
            self.typed.push(character);
        }
        self.follow_typing(firing);
    }

    /// Deletes the last typed character or, if there is none, the salvo's last cell.
    pub fn backspace(&mut self, firing: &Firing) {
        if self.typed.pop().is_none() {
            self.salvo.pop();
        }
        self.follow_typing(firing);
    }

    fn follow_typing(&mut self, firing: &Firing) {
        let rules = firing.rules();
        if let Ok(cell) = rules::read_cell(rules, &self.typed) {
            self.cursors[firing.seating.seat] = cell;
        }
    }

    /// Picks the cell typed or aimed at, or unpicks it. Returns the cells to fire at, once all that are due are picked.
    pub fn pick(&mut self, firing: &Firing) -> Result<Option<Vec<Cell>>> {
        if firing.due() == 0 {
            bail!(t!("error-out-of-turn"));
        }
        if firing.seating.shared && !self.has_aimed {
            bail!(t!("screen-aim-first"));
        }
        let rules = firing.rules();
        let typed = std::mem::take(&mut self.typed);
        let cell = if typed.is_empty() {
            self.cell(firing)
        } else {
            rules::read_cell(rules, &typed)?
        };
        firing.check(&[cell])?;
        if self.salvo.contains(&cell) {
            self.salvo.retain(|&picked| picked != cell);
        } else {
            self.salvo.push(cell);
        }
        Ok((self.salvo.len() == firing.due()).then(|| std::mem::take(&mut self.salvo)))
    }

    /// The cells picked, the cell aimed at with its odds, and the best shot if there is a hint.
    pub fn describe(&self, firing: &Firing, hint: Option<&Advice>) -> Vec<String> {
        let rules = firing.rules();
        let cell = self.cell(firing);
        let is_salvo = firing.due() > 1;
        let is_empty = firing.target.mark(cell) == Mark::Empty;
        let hint = hint.filter(|_| !is_empty);
        let mut aim = if self.typed.is_empty() {
            rules::label(rules, cell)
        } else {
            format!("{}_", self.typed)
        };
        if let Some(shot_advice) = hint {
            aim += &format!(" ({})", percent(shot_advice.odds.at(cell)));
        }
        let parts = [
            is_salvo.then(|| t!("screen-picked", cells = self.salvo.len())),
            Some(t!("screen-aiming", cell = aim)),
            is_empty.then(|| t!("screen-known-empty")),
            hint.filter(|_| !is_salvo)
                .map(|shot_advice| advice::best(shot_advice, rules)),
        ];
        parts.into_iter().flatten().collect()
    }
}
