//! A game is its rules, its fleets and its log, so every copy of one is made by playing that log again.

use battleship_protocol::{GameError, GameId, Player};
use battleship_rules::{Coordinates, Grid, Round, RuleSet, Seat};
use jiff::Timestamp;

use super::action::Entry;
use super::game::{Game, Start};
use super::placement::Placement;

impl Game {
    /// Starts a game whose sides are filled, and plays a log. If the log ends the game, it ends at `ended`.
    pub fn replay(
        mut self,
        start: Start,
        log: &[Entry],
        ended: Option<Timestamp>,
    ) -> Result<Self, GameError> {
        self.begin(start)?;
        for entry in log {
            self.act(entry.clone(), ended.unwrap_or(start.time))?;
        }
        Ok(self)
    }

    /// The same game, with its board labelled in another style.
    pub fn relabelled(&self, style: Coordinates) -> Result<Self, GameError> {
        let start = self.start().ok_or(GameError::NotStarted)?;
        let rules = self.rules().with_coordinates(style);
        let mut unstarted = self.unstarted(self.id().clone(), &rules)?;
        if self.is_counted() && self.outcome().is_some() {
            unstarted.keep_counted();
        }
        unstarted.replay(start, self.log(), self.ended())
    }

    /// The same game, with these players in its seats.
    pub fn played_by(&self, players: &[Player]) -> Result<Self, GameError> {
        let start = self.start().ok_or(GameError::NotStarted)?;
        let mut game = self.unstarted(self.id().clone(), self.rules())?;
        for seat in self.seats() {
            game.remove_player(seat)?;
        }
        for (seat, player) in self.seats().zip(players) {
            game.add_player(seat, player.clone())?;
        }
        game.replay(start, self.log(), self.ended())
    }

    /// Two games may share an id if they had the same fleets, the same shots and the same end, whoever played them and
    /// whenever.
    pub fn check_same_play(&self, other: &Self) -> Result<(), GameError> {
        let play = |game: &Self| {
            let fleets: Vec<_> = game
                .grids()
                .map(|(_, grid)| Placement::list(grid))
                .collect();
            let shots: Vec<_> = game
                .rounds()
                .iter()
                .flat_map(Round::torpedoes)
                .map(|shot| shot.cell())
                .collect();
            (
                game.rules().identity(),
                fleets,
                shots,
                game.log().len(),
                game.outcome(),
            )
        };
        if play(self) != play(other) {
            return Err(GameError::IdTaken(self.id().clone()));
        }
        Ok(())
    }

    /// A game of the same players and fleets that has not started. The rules may differ in their labels alone.
    pub(crate) fn unstarted(&self, id: GameId, rules: &RuleSet) -> Result<Self, GameError> {
        let mut game = Self::new(id, rules, self.origin()).with_daily(self.daily());
        for seat in Seat::BOTH {
            if let Some(player) = self.player(seat) {
                game.add_player(seat, player.clone())?;
            }
        }
        for (seat, original) in self.grids() {
            let mut grid = Grid::new(rules);
            for ship in original.ships() {
                grid.add_ship(ship.class(), ship.place())?;
            }
            game.add_grid(seat, grid)?;
        }
        Ok(game)
    }
}
