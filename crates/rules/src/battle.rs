//! The state machine of a game in play.

use std::cmp::Ordering;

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
    /// The fleet that each seat defends. A lone hunter has none.
    grids: BySeat<Option<Grid>>,
    /// The shots that each seat has fired.
    charts: BySeat<Chart>,
    stocks: BySeat<Option<Stock>>,
    rounds: Vec<Round>,
    /// Who has the opening shot.
    first: Seat,
    outcome: Option<Outcome>,
}

impl Battle {
    /// Two fleets, in seat order, that fire at each other.
    ///
    /// # Errors
    /// A fleet is incomplete, or the fleets are not under the same two-player rules.
    pub fn duel(fleets: [Grid; 2], first: Seat) -> Result<Self, BattleError> {
        let [first_fleet, second_fleet] = fleets;
        let rules = first_fleet.rules().clone();
        if rules != *second_fleet.rules() || rules.players() != 2 {
            return Err(BattleError::NotADuel);
        }
        let grids = BySeat([Some(first_fleet), Some(second_fleet)]);
        Self::new(rules, grids, first)
    }

    /// The first seat hunts a fleet that never fires back. Under salvo rules every salvo is a full fleet's.
    ///
    /// # Errors
    /// The fleet is incomplete.
    pub fn hunt(fleet: Grid) -> Result<Self, BattleError> {
        let rules = fleet.rules().clone();
        Self::new(rules, BySeat([None, Some(fleet)]), Seat::First)
    }

    fn new(rules: RuleSet, grids: BySeat<Option<Grid>>, first: Seat) -> Result<Self, BattleError> {
        for seat in Seat::BOTH {
            if let Some(grid) = &grids[seat]
                && !grid.is_complete()
            {
                let placed = grid.ships().len();
                return Err(BattleError::FleetIncomplete(placed, rules.fleet().count()));
            }
        }
        Ok(Self {
            charts: BySeat::from_fn(|_| Chart::new(&rules)),
            stocks: BySeat::from_fn(|_| rules.torpedoes().map(Stock::full)),
            rules,
            grids,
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
        if self.outcome.is_some() {
            return None;
        }
        let next = match self.rounds.last() {
            None => self.first,
            Some(round) if round.is_open() => round.thrower(),
            Some(round) => round.thrower().other(),
        };
        // A seat with nothing left to fire is passed over.
        [next, next.other()]
            .into_iter()
            .find(|&seat| self.shots_left(seat) > 0)
    }

    /// How many cells the next [`Battle::fire`] takes: 1, a salvo's size, or 0 once the battle is over.
    pub fn shots_due(&self) -> usize {
        let Some(seat) = self.turn() else {
            return 0;
        };
        match self.rules.turn() {
            TurnRule::Single | TurnRule::SecondOnHit | TurnRule::UntilMiss => 1,
            TurnRule::Salvo => {
                let own_ships = self.charts[seat.other()].ships_afloat();
                own_ships.min(self.shots_left(seat))
            }
        }
    }

    /// Fires the shots that are due: one, or a whole salvo. Those after a winning shot are dropped.
    ///
    /// # Errors
    /// The battle is over, nobody plays the seat, it is not its turn, the count is wrong, or a cell cannot be fired at.
    pub fn fire(&mut self, seat: Seat, cells: &[Cell]) -> Result<&[Torpedo], BattleError> {
        self.check_can_act(seat)?;
        if self.turn() != Some(seat) {
            return Err(BattleError::OutOfTurn);
        }
        let due = self.shots_due();
        if cells.len() != due {
            return Err(BattleError::WrongCount(cells.len(), due));
        }
        self.charts[seat].check(cells)?;

        if !self.is_mid_round(seat) {
            self.add_round(seat, due);
        }
        let fired_before = self.charts[seat].shots().len();
        for &cell in cells {
            let answer = self.throw(seat, cell)?;
            if matches!(answer, Answer::Sunk(_)) && self.charts[seat].ships_afloat() == 0 {
                self.end(Some(seat), Ending::FleetSunk);
                break;
            }
        }
        if self.outcome.is_none() && self.turn().is_none() {
            self.end(self.leader(), Ending::OutOfTorpedoes);
        }
        Ok(&self.charts[seat].shots()[fired_before..])
    }

    /// Gives up, in or out of turn.
    ///
    /// # Errors
    /// The battle is over, or nobody plays the seat.
    pub fn resign(&mut self, seat: Seat) -> Result<(), BattleError> {
        self.check_can_act(seat)?;
        self.end(Some(seat.other()), Ending::Resigned);
        Ok(())
    }

    /// Takes back whole rounds through this seat's last one, and gives how many.
    ///
    /// # Errors
    /// The battle is over, nobody plays the seat, or it has played no round.
    pub fn undo(&mut self, seat: Seat) -> Result<usize, BattleError> {
        self.check_can_act(seat)?;
        let last = self
            .rounds
            .iter()
            .rposition(|round| round.thrower() == seat)
            .ok_or(BattleError::NothingToUndo)?;
        let played = self.rounds.len();
        for index in (last..played).rev() {
            self.remove_round(index)?;
        }
        Ok(played - last)
    }

    /// Removes the round at this index and returns its torpedoes to their stock.
    ///
    /// # Errors
    /// The battle is over, or the round is not the last.
    pub fn remove_round(&mut self, index: usize) -> Result<(), BattleError> {
        self.check_in_play()?;
        let is_last = self.rounds.len().checked_sub(1) == Some(index);
        let mut round = self
            .rounds
            .pop_if(|_| is_last)
            .ok_or(BattleError::NotLastRound)?;
        let thrower = round.thrower();
        while round.torpedoes().len() > 1 {
            round.remove_torpedo()?;
            self.return_torpedo(thrower)?;
        }
        // A round is never empty, so its first torpedo leaves with it.
        self.return_torpedo(thrower)
    }

    /// All that one seat may know.
    ///
    /// In a hunt the second seat's own fleet is the hidden one, so its view is not for the hunter.
    pub fn view(&self, seat: Seat) -> View {
        let enemy_fleet = match self.outcome {
            Some(_) => self.grids[seat.other()].clone(),
            None => None,
        };
        View {
            seat,
            charts: self.charts.clone(),
            stocks: self.stocks,
            fleet: self.grids[seat].clone(),
            enemy_fleet,
            rounds: self.rounds.clone(),
            turn: self.turn(),
            shots_due: self.shots_due(),
            outcome: self.outcome,
        }
    }

    fn check_in_play(&self) -> Result<(), BattleError> {
        match self.outcome {
            Some(_) => Err(BattleError::Over),
            None => Ok(()),
        }
    }

    fn check_can_act(&self, seat: Seat) -> Result<(), BattleError> {
        self.check_in_play()?;
        if !self.is_played(seat) {
            return Err(BattleError::UnplayedSeat);
        }
        Ok(())
    }

    fn is_mid_round(&self, seat: Seat) -> bool {
        self.rounds
            .last()
            .is_some_and(|round| round.thrower() == seat && round.is_open())
    }

    fn add_round(&mut self, thrower: Seat, due: usize) {
        let round = Round::new(thrower, self.rules.turn(), due);
        self.rounds.push(round);
    }

    /// Takes a torpedo from the seat's stock, and adds it to the last round and the seat's chart.
    fn throw(&mut self, seat: Seat, cell: Cell) -> Result<Answer, BattleError> {
        let answer = self.answer(seat, cell);
        if let Some(stock) = &mut self.stocks[seat] {
            stock.remove_torpedo()?;
        }
        if let Some(round) = self.rounds.last_mut() {
            round.add_torpedo(cell, answer)?;
        }
        self.charts[seat].add_shot(Torpedo::new(cell, answer))?;
        Ok(answer)
    }

    /// Takes the seat's last shot off its chart, and puts the torpedo back in its stock.
    fn return_torpedo(&mut self, seat: Seat) -> Result<(), BattleError> {
        self.charts[seat].remove_shot();
        if let Some(stock) = &mut self.stocks[seat] {
            stock.add_torpedo()?;
        }
        Ok(())
    }

    fn end(&mut self, winner: Option<Seat>, ending: Ending) {
        self.outcome = Some(Outcome { winner, ending });
    }

    /// Whether somebody plays the seat. In a hunt the second seat only holds the hidden fleet.
    fn is_played(&self, seat: Seat) -> bool {
        self.grids[seat.other()].is_some()
    }

    fn shots_left(&self, seat: Seat) -> usize {
        if !self.is_played(seat) {
            return 0;
        }
        let open_cells = self.charts[seat].open().len();
        match self.stocks[seat] {
            Some(stock) => stock.left().min(open_cells),
            None => open_cells,
        }
    }

    /// What the defender says when this seat fires at a cell.
    fn answer(&self, seat: Seat, cell: Cell) -> Answer {
        let target = self.grids[seat.other()].as_ref();
        let Some(ship) = target.and_then(|grid| grid.ship_at(cell)) else {
            return Answer::Miss;
        };
        let unhit = ship.cells() - self.charts[seat].hits();
        if unhit == cell.into() {
            return Answer::Sunk(ship.class());
        }
        match self.rules.naming() {
            Naming::WhenSunk => Answer::Hit(None),
            Naming::WhenHit => Answer::Hit(Some(ship.class())),
        }
    }

    /// Who wins when the torpedoes run out: the hidden fleet in a hunt, or whoever sank more value.
    fn leader(&self) -> Option<Seat> {
        if !self.is_played(Seat::Second) {
            return Some(Seat::Second);
        }
        let first = self.charts[Seat::First].value_sunk();
        let second = self.charts[Seat::Second].value_sunk();
        match first.cmp(&second) {
            Ordering::Greater => Some(Seat::First),
            Ordering::Equal => None,
            Ordering::Less => Some(Seat::Second),
        }
    }
}
