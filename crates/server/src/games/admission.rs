//! Whether there is room for another game.

use std::collections::HashSet;

use battleship_language::phrase;
use battleship_league::League;
use battleship_protocol::wire::Code;
use battleship_protocol::{GameId, Player};

use super::openings::Reservation;
use crate::error::ApiError;
use crate::site::Site;
use crate::visitors::client_id::Source;

impl Site {
    /// Counts a new game against its source's hour. A client that keeps no cookie is a new visitor every time, so the
    /// limit for each visitor is not enough.
    pub fn reserve_game(&self, source: Source, game: &GameId) -> Result<Reservation, ApiError> {
        let most = self.limits.max_games_per_hour.get() as usize;
        let cause = phrase!("server-too-many-new-games");
        let reservation = self.openings.reserve(source, game, most);
        reservation.map_err(|wait| ApiError::limit_for(wait, cause))
    }

    /// Refuses a seat that has just been saved, if it gives the player too many unfinished games.
    pub fn check_seats(&self, league: &League, player: Option<&Player>) -> Result<(), ApiError> {
        let most = self.limits.max_games_per_visitor.get();
        if player.map_or(Ok(0), |player| league.open_tables_of(player))? > most {
            let cause = phrase!("server-too-many-unfinished", most);
            return Err(ApiError::new(Code::Limit, cause));
        }
        Ok(())
    }

    /// Refuses a game that has just been saved, if it gives the player or the server too many.
    pub fn check_games(
        &self,
        league: &League,
        player: Option<&Player>,
        source: Source,
    ) -> Result<(), ApiError> {
        self.check_seats(league, player)?;
        let most = self.limits.max_games.get() as usize;
        if self.rooms.count() + self.openings.count(source) <= most {
            return Ok(());
        }
        // A game that nobody is at counts only against the source that opened it, so leaving games shuts nobody else out.
        let mut games: HashSet<GameId> = self.rooms.watched().into_iter().collect();
        games.extend(self.openings.games(source));
        if games.len() > most && league.open_tables_among(&games)? as usize > most {
            let cause = phrase!("server-too-many-games");
            return Err(ApiError::new(Code::Limit, cause));
        }
        Ok(())
    }
}
