//! The state machine of a game in play.

pub(crate) mod chart;
pub(crate) mod error;
pub(crate) mod outcome;
pub(crate) mod round;
pub(crate) mod seat;
pub(crate) mod stock;
pub(crate) mod torpedo;
pub(crate) mod view;

use std::cmp::Ordering;

use crate::cell::Cell;
use crate::cell::set::CellSet;
use crate::fleet::grid::Grid;
use crate::fleet::ship::{Ship, ShipClass};
use crate::rule_set::RuleSet;
use crate::rule_set::options::TurnRule;
use chart::Chart;
use error::BattleError;
use outcome::{Ending, Outcome};
use round::Round;
use seat::{BySeat, Seat};
use stock::Stock;
use torpedo::{Answer, Torpedo};
use view::View;

/// A game in play: the fleets, and the rounds so far. A refused call changes nothing and costs nothing.
///
/// A battle knows both fleets. Hand a player, a front end or an engine a [`View`] instead.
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
        if self.is_last_turn() {
            let second = self.first.other();
            let last_round = self.rounds.last();
            let has_had_it =
                last_round.is_some_and(|round| round.thrower() == second && !round.is_open());
            return (!has_had_it && self.shots_left(second) > 0).then_some(second);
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
                let fixed = self.rules.salvo_size();
                let salvo = fixed.unwrap_or_else(|| self.shots_of_ships(seat));
                salvo.min(self.shots_left(seat))
            }
        }
    }

    /// Fires the shots that are due: one, or a whole salvo. Those after the last ship sinks are dropped.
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
            if answer.is_hit() && self.has_sunk_fleet(seat) {
                break;
            }
        }
        self.outcome = self.decide();
        Ok(&self.charts[seat].shots()[fired_before..])
    }

    /// Gives up, in or out of turn.
    ///
    /// # Errors
    /// The battle is over, or nobody plays the seat.
    pub fn resign(&mut self, seat: Seat) -> Result<(), BattleError> {
        self.check_can_act(seat)?;
        self.outcome = Some(Outcome {
            winner: Some(seat.other()),
            ending: Ending::Resigned,
        });
        Ok(())
    }

    /// Takes back whole rounds through this seat's last one, and returns how many.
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
            is_last_turn: self.outcome.is_none() && self.is_last_turn(),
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
        // A host copies a battle for each shot, so room that doubled would never be used.
        if self.rounds.len() == self.rounds.capacity() {
            self.rounds.reserve_exact(8);
        }
        self.rounds.push(round);
    }

    /// Takes a torpedo from the seat's stock, and adds it to the last round and the seat's chart.
    fn throw(&mut self, seat: Seat, cell: Cell) -> Result<Answer, BattleError> {
        let torpedo = self.answered(seat, cell);
        if let Some(stock) = &mut self.stocks[seat] {
            stock.remove_torpedo()?;
        }
        if let Some(round) = self.rounds.last_mut() {
            round.add_torpedo(torpedo)?;
        }
        self.charts[seat].add_shot(torpedo)?;
        Ok(torpedo.answer())
    }

    /// Takes the seat's last shot off its chart, and puts the torpedo back in its stock.
    fn return_torpedo(&mut self, seat: Seat) -> Result<(), BattleError> {
        self.charts[seat].remove_shot();
        if let Some(stock) = &mut self.stocks[seat] {
            stock.add_torpedo()?;
        }
        Ok(())
    }

    fn has_sunk_fleet(&self, seat: Seat) -> bool {
        self.charts[seat].ships_afloat() == 0
    }

    /// Whether the seat that went first has sunk the fleet, under rules that let the other answer.
    fn is_last_turn(&self) -> bool {
        self.rules.has_last_turn() && self.has_sunk_fleet(self.first)
    }

    /// The shots of a seat's ships afloat. In a last turn those are the ships that it had before the salvo that
    /// finished them. A lone hunter fires as a whole fleet would.
    fn shots_of_ships(&self, seat: Seat) -> usize {
        let mut hits = self.charts[seat.other()].hits();
        if let Some(salvo) = self.rounds.last().filter(|_| self.is_last_turn()) {
            hits = hits - salvo.torpedoes().iter().map(|shot| shot.cell()).collect();
        }
        let whole: usize = self.rules.fleet().map(ShipClass::shots).sum();
        let lost: usize = self
            .ships_within(seat, hits)
            .map(|ship| ship.class.shots)
            .sum();
        whole - lost
    }

    /// Those of a seat's ships that some hits have sunk, announced or not.
    fn ships_within(&self, seat: Seat, hits: CellSet) -> impl Iterator<Item = &Ship> {
        let ships = self.grids[seat].iter().flat_map(Grid::ships);
        ships.filter(move |ship| ship.cells().is_subset(hits))
    }

    /// The outcome, if the shots so far have ended the battle.
    fn decide(&self) -> Option<Outcome> {
        let second = self.first.other();
        let (winner, ending) = match (self.has_sunk_fleet(self.first), self.has_sunk_fleet(second))
        {
            (true, true) => (None, Ending::FleetSunk),
            (false, true) => (Some(second), Ending::FleetSunk),
            (true, false) if self.is_last_turn() && self.turn().is_some() => return None,
            (true, false) => (Some(self.first), Ending::FleetSunk),
            (false, false) if self.turn().is_some() => return None,
            (false, false) => (self.leader(), Ending::OutOfTorpedoes),
        };
        Some(Outcome { winner, ending })
    }

    /// Whether somebody plays the seat. In a hunt the second seat only holds the hidden fleet.
    fn is_played(&self, seat: Seat) -> bool {
        self.grids[seat.other()].is_some()
    }

    fn shots_left(&self, seat: Seat) -> usize {
        if !self.is_played(seat) {
            return 0;
        }
        let open_cells = self.rules.rows() * self.rules.columns() - self.charts[seat].shots().len();
        match self.stocks[seat] {
            Some(stock) => stock.left().min(open_cells),
            None => open_cells,
        }
    }

    /// This seat's shot at a cell, with all that the defender says to it.
    fn answered(&self, seat: Seat, cell: Cell) -> Torpedo {
        let target = self.grids[seat.other()].as_ref();
        let Some(ship) = target.and_then(|grid| grid.ship_at(cell)) else {
            return Torpedo::new(cell, Answer::Miss);
        };
        let unhit = ship.cells() - self.charts[seat].hits();
        if unhit != cell.into() || !self.rules.announces_sinkings() {
            let named = self.rules.naming().names_every_hit().then(|| ship.class());
            return Torpedo::new(cell, Answer::Hit(named));
        }
        let sinking = Torpedo::new(cell, Answer::Sunk(ship.class()));
        if self.rules.shows_wrecks() {
            sinking.with_wreck(ship.place())
        } else {
            sinking
        }
    }

    /// Who wins when the torpedoes run out: the hidden fleet in a hunt, or whoever sank more value.
    fn leader(&self) -> Option<Seat> {
        if !self.is_played(Seat::Second) {
            return Some(Seat::Second);
        }
        let value_sunk_by = |seat: Seat| -> u32 {
            let sunk = self.ships_within(seat.other(), self.charts[seat].hits());
            sunk.map(Ship::value).sum()
        };
        match value_sunk_by(Seat::First).cmp(&value_sunk_by(Seat::Second)) {
            Ordering::Greater => Some(Seat::First),
            Ordering::Equal => None,
            Ordering::Less => Some(Seat::Second),
        }
    }
}
