//! Whether there is room for another game.

use std::collections::HashSet;

use battleship_table::wire::Code;
use battleship_table::{GameError, GameId, Player};

use super::asker::Source;
use super::openings::Reservation;
use super::rejection::Rejection;
use super::site::Site;
use crate::league::League;

/// How many challenges can wait for one player's answer.
const MOST_CHALLENGES: usize = 10;

/// The member of this name, if a player may challenge them.
pub fn challengeable(
    league: &League,
    name: &str,
    challenger: &Player,
) -> Result<Player, Rejection> {
    let member = league.player(name)?;
    if !member.is_human() {
        return Err(GameError::NotHuman.into());
    }
    let name = member.name();
    let waiting = league.challengers(&member)?;
    if challenger.id().is_some_and(|id| waiting.contains(&id)) {
        let cause = format!("you have challenged {name} already: that game is among your games");
        return Err(Rejection::new(Code::Limit, cause));
    }
    if waiting.len() >= MOST_CHALLENGES {
        let cause = format!("too many challenges are waiting for {name}: send them a link instead");
        return Err(Rejection::new(Code::Limit, cause));
    }
    Ok(member)
}

impl Site {
    /// Counts a new game against its source's hour. A client that keeps no cookie is a new visitor every time, so the
    /// limit for each visitor is not enough.
    pub fn reserve_game(&self, source: Source, game: &GameId) -> Result<Reservation, Rejection> {
        let most = self.limits.max_games_per_hour.get() as usize;
        let cause = "too many new games from this address: try again later";
        let reservation = self.openings.reserve(source, game, most);
        reservation.ok_or_else(|| Rejection::new(Code::Limit, cause))
    }

    /// Refuses a player another seat if they have too many unfinished games.
    pub fn check_seat(&self, league: &League, player: &Player) -> Result<(), Rejection> {
        let games = league.open_tables_of(player)?;
        if games >= self.limits.max_games_per_visitor.get() {
            let cause = format!(
                "you have {games} unfinished games, which is the limit: finish, resign or call off one"
            );
            return Err(Rejection::new(Code::Limit, cause));
        }
        Ok(())
    }

    /// Refuses a player a new game if they, or the server, have too many.
    pub fn check_new_game(
        &self,
        league: &League,
        player: &Player,
        source: Source,
    ) -> Result<(), Rejection> {
        self.check_seat(league, player)?;
        let most = self.limits.max_games.get() as usize;
        if self.rooms.count() + self.openings.count(source) < most {
            return Ok(());
        }
        // A game that nobody is at counts only against the source that opened it, so leaving games shuts nobody else out.
        let mut games: HashSet<GameId> = self.rooms.watched().into_iter().collect();
        games.extend(self.openings.games(source));
        if games.len() >= most && league.open_tables_among(&games)? as usize >= most {
            let cause = "the server has as many games as it can take: try again later";
            return Err(Rejection::new(Code::Limit, cause));
        }
        Ok(())
    }
}
