//! People's records against each other.

use battleship_rules::Verdict;
use battleship_table::{Player, Rivalry, Score};

use super::columns;
use super::error::LeagueError;
use super::store::League;

const RIVALRIES_LISTED: u32 = 50;

impl League {
    /// The pairs who have played the most games that count: all, or those of one player, who then comes first in each.
    pub fn rivalries(&self, of: Option<&Player>) -> Result<Vec<Rivalry>, LeagueError> {
        let whose = match of.and_then(Player::id) {
            Some(id) => format!("own.player = {}", id.0),
            None => "own.player < other.player".into(),
        };
        let sql = format!(
            "SELECT (SELECT name FROM players WHERE id = own.player) AS name_1,
                    (SELECT name FROM players WHERE id = other.player) AS name_2,
                    sum(own.points = ?1) AS won, sum(own.points = ?2) AS tied, sum(own.points = ?3) AS lost
             FROM seats own CROSS JOIN seats other ON other.game = own.game AND other.seat != own.seat
             WHERE {whose} AND own.counted AND own.against IS NULL AND other.against IS NULL
             GROUP BY own.player, other.player ORDER BY count(*) DESC, name_1, name_2 LIMIT {RIVALRIES_LISTED}"
        );
        let points = [Verdict::Won, Verdict::Tied, Verdict::Lost].map(Verdict::points);
        self.attempt(|| {
            self.rows(&sql, points, |row| {
                Ok(Rivalry {
                    names: [columns::text(row, "name_1")?, columns::text(row, "name_2")?],
                    score: Score {
                        won: row.get("won")?,
                        tied: row.get("tied")?,
                        lost: row.get("lost")?,
                    },
                })
            })
        })
    }
}
