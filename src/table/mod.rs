//! A game in progress. The table neither waits nor thinks: it takes an action and says what follows from it.

mod setup;
mod sitting;

use std::sync::Arc;

use battleship_engine::{Computer, Odds};
use battleship_rules::{BySeat, Cell, Chart, Dice, Seat, Torpedo, View};
use jiff::Timestamp;

pub use self::setup::{computer_for, start};
pub use self::sitting::{Sitting, Wishes};
use crate::league::{Action, Entry, Game, GameError, Player};

/// What an action brought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Shot(Seat, Torpedo),
    /// So many rounds were taken back.
    Undone(usize),
}

/// A game that has started, with the computer if it plays.
#[derive(Clone)]
pub struct Table {
    game: Game,
    views: BySeat<View>,
    computer: Option<Arc<Computer>>,
}

impl Table {
    pub fn new(game: Game, computer: Option<Arc<Computer>>) -> Result<Self, GameError> {
        Ok(Self {
            views: BySeat([game.view(Seat::First)?, game.view(Seat::Second)?]),
            game,
            computer,
        })
    }

    /// The table as it would be after an action. Show it only once its game is saved.
    pub fn after(
        &self,
        seat: Seat,
        action: Action,
        now: Timestamp,
    ) -> Result<(Self, Vec<Event>), GameError> {
        let mut game = self.game.clone();
        game.act(Entry { seat, action }, now)?;
        let next = Self::new(game, self.computer.clone())?;
        let shots = next
            .view(seat)
            .target()
            .shots()
            .iter()
            .skip(self.view(seat).target().shots().len());
        let undone = self
            .game
            .rounds()
            .len()
            .saturating_sub(next.game.rounds().len());
        let events = shots
            .map(|&shot| Event::Shot(seat, shot))
            .chain((undone > 0).then_some(Event::Undone(undone)));
        let events = events.collect();
        Ok((next, events))
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn view(&self, seat: Seat) -> &View {
        &self.views[seat]
    }

    /// The number that the next entry will have. An action meant for another number is stale or doubled.
    pub fn sequence(&self) -> usize {
        self.game.log().len()
    }

    /// Whose shot it is; `None` once the game is over.
    pub fn turn(&self) -> Option<Seat> {
        self.view(Seat::First).turn()
    }

    /// The seat that a single screen speaks to: the only human's, or that of the one whose turn it is.
    pub fn audience(&self) -> Seat {
        let human = |&seat: &Seat| self.game.player(seat).is_some_and(Player::is_human);
        self.turn()
            .into_iter()
            .chain(Seat::BOTH)
            .find(human)
            .unwrap_or(Seat::First)
    }

    /// What the computer has to think on, when it is its turn.
    pub fn thought(&self) -> Option<Thought> {
        let seat = self.turn().filter(|&seat| {
            self.game
                .player(seat)
                .is_some_and(|player| !player.is_human())
        })?;
        let dice = Dice::stream(self.game.start()?.seed, self.sequence() as u64);
        Some(Thought {
            computer: self.computer.clone()?,
            view: self.view(seat).clone(),
            dice,
        })
    }
}

/// The computer's next move, yet to be worked out on whatever thread suits.
pub struct Thought {
    computer: Arc<Computer>,
    view: View,
    dice: Dice,
}

impl Thought {
    pub fn think(mut self) -> (Seat, Action) {
        (
            self.view.seat(),
            Action::Fire(self.computer.shoot(
                self.view.target(),
                self.view.shots_due(),
                &mut self.dice,
            )),
        )
    }
}

/// The odds for a position, and the shots that they recommend.
#[derive(Clone)]
pub struct Hint {
    pub odds: Odds,
    pub cells: Vec<Cell>,
}

impl Hint {
    /// Log an [`Action::Hint`] before showing this.
    pub fn of(chart: &Chart, shots_due: usize) -> Option<Self> {
        let odds = Odds::of(chart).ok()?;
        Some(Self {
            cells: odds.best_salvo(shots_due.max(1)),
            odds,
        })
    }
}
