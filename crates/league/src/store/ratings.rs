//! Keeping ratings.

use battleship_protocol::{Glicko, Player};
use battleship_rules::{RuleSet, Seat};
use battleship_table::Game;

use super::columns;
use crate::connection::League;
use crate::error::Query;

impl League {
    pub(crate) fn stored_rating(&self, player: &Player, rules: &RuleSet) -> Query<Option<Glicko>> {
        let sql = "SELECT json FROM ratings WHERE family = ? AND player = ?";
        let values = (self.family(rules)?, player.id().map(|id| id.0));
        self.row(sql, values, |row| columns::json(row, "json"))
    }

    /// Changes both players' ratings, if the game has just ended and counts.
    pub(crate) fn rate(&self, game: &Game) -> Query<()> {
        let Some(ended) = game.ended().filter(|_| game.is_counted()) else {
            return Ok(());
        };
        let mut before = Vec::new();
        for player in game.players() {
            before.push(
                self.stored_rating(player, game.rules())?
                    .unwrap_or(Glicko::newcomer(ended)),
            );
        }
        for (index, (seat, player)) in Seat::BOTH.into_iter().zip(game.players()).enumerate() {
            if let Some(verdict) = game.verdict(seat) {
                let after = before[index].after(verdict, before[1 - index], ended);
                let values = (
                    self.family(game.rules())?,
                    player.id().map(|id| id.0),
                    columns::to_json(&after)?,
                );
                self.execute("REPLACE INTO ratings VALUES (?, ?, ?)", values)?;
            }
        }
        Ok(())
    }
}
