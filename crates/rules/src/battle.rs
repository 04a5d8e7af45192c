//! The state machine of a game in play.

use crate::battle_error::BattleError;
use crate::cell::Cell;
use crate::chart::Chart;
use crate::grid::Grid;
use crate::outcome::{Ending, Outcome};
use crate::round::Round;
use crate::rule_options::{Naming, TurnRule};
use crate::rule_set::RuleSet;
use crate::seat::{BySeat, Seat};
use crate::stock::Stock;
use crate::torpedo::{Answer, Torpedo};
use crate::view::View;

/// A game in play: the fleets, and the rounds so far. A refused call changes nothing and costs nothing.
///
/// It knows both fleets. Hand a player, a front end or an engine a [`View`] instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    rules: RuleSet,
    grids: BySeat<Option<Grid>>,
    /// The shots that each seat has fired.
    charts: BySeat<Chart>,
    stocks: BySeat<Option<Stock>>,
    rounds: Vec<Round>,
    first: Seat,
    outcome: Option<Outcome>,
}

impl Battle {
    /// Two fleets, in seat order, that fire at each other.
    ///
    /// # Errors
    /// A fleet is incomplete, or the fleets are not under the same two-player rules.
    pub fn duel(fleets: [Grid; 2], first: Seat) -> Result<Self, BattleError> {
        let rules = fleets[0].rules().clone();
        if rules != *fleets[1].rules() || rules.players() != 2 {
            return Err(BattleError::NotADuel);
        }
        Self::new(rules, BySeat(fleets.map(Some)), first)
    }

    /// The first seat hunts a fleet that never fires back. Under salvo rules every salvo is a full fleet's.
    ///
    /// # Errors
    /// The fleet is incomplete.
    pub fn hunt(fleet: Grid) -> Result<Self, BattleError> {
        Self::new(
            fleet.rules().clone(),
            BySeat([None, Some(fleet)]),
            Seat::First,
        )
    }

    fn new(rules: RuleSet, grids: BySeat<Option<Grid>>, first: Seat) -> Result<Self, BattleError> {
        if let Some(grid) = grids.0.iter().flatten().find(|grid| !grid.is_complete()) {
            return Err(BattleError::FleetIncomplete(
                grid.ships().len(),
                rules.fleet().count(),
            ));
        }
        let charts = BySeat::from_fn(|_| Chart::new(&rules));
        let stocks = BySeat::from_fn(|_| rules.torpedoes().map(Stock::full));
        Ok(Self {
            rules,
            grids,
            charts,
            stocks,
            rounds: Vec::new(),
            first,
            outcome: None,
        })
    }

    /// The rounds so far. The last may still be open.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The shots that a seat has fired.
    pub fn chart(&self, seat: Seat) -> &Chart {
        &self.charts[seat]
    }

    /// How the battle ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whose shot it is; `None` once the battle is over.
    pub fn turn(&self) -> Option<Seat> {
        let next = match self.rounds.last() {
            _ if self.outcome.is_some() => return None,
            None => self.first,
            Some(round) if round.check_room().is_ok() => round.thrower(),
            Some(round) => round.thrower().other(),
        };
        [next, next.other()]
            .into_iter()
            .find(|&seat| self.shots_left(seat) > 0)
    }

    /// How many cells the next [`Battle::fire`] takes: 1, a salvo's size, or 0 once the battle is over.
    pub fn shots_due(&self) -> usize {
        match self.turn() {
            None => 0,
            Some(seat) if self.rules.turn() == TurnRule::Salvo => self.charts[seat.other()]
                .ships_afloat()
                .min(self.shots_left(seat)),
            Some(_) => 1,
        }
    }

    /// Fires the shots that are due: one, or a whole salvo. Those after a winning shot are dropped.
    ///
    /// # Errors
    /// It is not this seat's turn, the count is wrong, or a cell cannot be fired at.
    pub fn fire(&mut self, seat: Seat, cells: &[Cell]) -> Result<&[Torpedo], BattleError> {
        if self.turn().ok_or(BattleError::Over)? != seat {
            return Err(BattleError::OutOfTurn);
        } else if cells.len() != self.shots_due() {
            return Err(BattleError::WrongCount(cells.len(), self.shots_due()));
        }
        self.charts[seat].check(cells)?;
        if !self
            .rounds
            .last()
            .is_some_and(|round| round.thrower() == seat && round.check_room().is_ok())
        {
            self.add_round(seat, cells.len());
        }
        let (round, before) = (self.rounds.len() - 1, self.charts[seat].shots().len());
        for &cell in cells {
            let answer = self.answer(seat, cell);
            self.stocks[seat]
                .as_mut()
                .map(Stock::remove_torpedo)
                .transpose()?;
            self.charts[seat].add_shot(self.rounds[round].add_torpedo(cell, answer)?)?;
            if matches!(answer, Answer::Sunk(_)) && self.charts[seat].ships_afloat() == 0 {
                self.outcome = Some(Outcome {
                    winner: Some(seat),
                    ending: Ending::FleetSunk,
                });
                break;
            }
        }
        if self.outcome.is_none() && self.turn().is_none() {
            self.outcome = Some(Outcome {
                winner: self.leader(),
                ending: Ending::OutOfTorpedoes,
            });
        }
        Ok(&self.charts[seat].shots()[before..])
    }

    /// Gives up, in or out of turn.
    ///
    /// # Errors
    /// The battle is over.
    pub fn resign(&mut self, seat: Seat) -> Result<(), BattleError> {
        self.turn().ok_or(BattleError::Over)?;
        self.outcome = Some(Outcome {
            winner: Some(seat.other()),
            ending: Ending::Resigned,
        });
        Ok(())
    }

    /// Takes back whole rounds through this seat's last one, and gives how many.
    ///
    /// # Errors
    /// The battle is over, or the seat has played no round.
    pub fn undo(&mut self, seat: Seat) -> Result<usize, BattleError> {
        self.turn().ok_or(BattleError::Over)?;
        let last = self
            .rounds
            .iter()
            .rposition(|round| round.thrower() == seat)
            .ok_or(BattleError::NothingToUndo)?;
        let rounds = last..self.rounds.len();
        rounds
            .clone()
            .rev()
            .try_for_each(|index| self.remove_round(index))?;
        Ok(rounds.len())
    }

    /// Removes the round at this index and returns its torpedoes to their stock.
    ///
    /// # Errors
    /// The battle is over, or the round is not the last.
    pub fn remove_round(&mut self, index: usize) -> Result<(), BattleError> {
        self.turn().ok_or(BattleError::Over)?;
        let is_last = self.rounds.len().checked_sub(1) == Some(index);
        let mut round = self
            .rounds
            .pop_if(|_| is_last)
            .ok_or(BattleError::NotLastRound)?;
        loop {
            self.charts[round.thrower()].remove_shot();
            self.stocks[round.thrower()]
                .as_mut()
                .map(Stock::add_torpedo)
                .transpose()?;
            if round.remove_torpedo().is_err() {
                return Ok(());
            }
        }
    }

    /// All that one seat may know.
    pub fn view(&self, seat: Seat) -> View {
        View {
            seat,
            charts: self.charts.clone(),
            stocks: self.stocks,
            fleet: self.grids[seat].clone(),
            enemy_fleet: self.outcome.and_then(|_| self.grids[seat.other()].clone()),
            rounds: self.rounds.clone(),
            turn: self.turn(),
            shots_due: self.shots_due(),
            outcome: self.outcome,
        }
    }

    fn add_round(&mut self, thrower: Seat, due: usize) {
        self.rounds
            .push(Round::new(thrower, self.rules.turn(), due));
    }

    fn shots_left(&self, seat: Seat) -> usize {
        let cells = if self.grids[seat.other()].is_some() {
            self.charts[seat].open().len()
        } else {
            0
        };
        self.stocks[seat].map_or(cells, |stock| stock.left().min(cells))
    }

    fn answer(&self, seat: Seat, cell: Cell) -> Answer {
        match self.grids[seat.other()]
            .as_ref()
            .and_then(|grid| grid.ship_at(cell))
        {
            None => Answer::Miss,
            Some(ship) if ship.cells() - self.charts[seat].hits() == cell.into() => {
                Answer::Sunk(ship.class())
            }
            Some(ship) => {
                Answer::Hit((self.rules.naming() == Naming::WhenHit).then(|| ship.class()))
            }
        }
    }

    /// Who wins when the torpedoes run out.
    fn leader(&self) -> Option<Seat> {
        if self.grids[Seat::First].is_none() {
            return Some(Seat::Second);
        }
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.charts[seat].value_sunk() > self.charts[seat.other()].value_sunk())
    }
}
