//! Wins and points, derived from the games.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use battleship_engine::Level;
use battleship_rules::{RuleSet, Verdict};

use super::games::level_from;
use super::store::nonsense;
use super::{League, LeagueError, Player};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Score {
    pub won: u32,
    pub tied: u32,
    pub lost: u32,
}

impl Score {
    pub fn add(&mut self, verdict: Verdict, games: u32) {
        *match verdict {
            Verdict::Won => &mut self.won,
            Verdict::Tied => &mut self.tied,
            Verdict::Lost => &mut self.lost,
        } += games;
    }

    pub fn games(self) -> u32 {
        self.won + self.tied + self.lost
    }

    pub fn points(self) -> u32 {
        self.won * Verdict::Won.points() + self.tied * Verdict::Tied.points()
    }
}

/// One player's results under one rule set.
#[derive(Clone, Debug, Default)]
pub struct Standing {
    pub name: String,
    pub score: Score,
    pub shots: u32,
    pub hits: u32,
    /// The fewest shots that have sunk a whole fleet, in a one-player game.
    pub fewest: Option<u32>,
    pub against: BTreeMap<Level, Score>,
}

impl Standing {
    /// Adds the results under another rule set.
    pub fn absorb(&mut self, other: &Self) {
        let add = |total: &mut Score, more: Score| {
            *total = Score {
                won: total.won + more.won,
                tied: total.tied + more.tied,
                lost: total.lost + more.lost,
            };
        };
        add(&mut self.score, other.score);
        other
            .against
            .iter()
            .for_each(|(&level, &score)| add(self.against.entry(level).or_default(), score));
        (self.shots, self.hits) = (self.shots + other.shots, self.hits + other.hits);
        self.fewest = self.fewest.into_iter().chain(other.fewest).min();
    }
}

/// The standings under one rule set, the leader first.
#[derive(Clone, Debug)]
pub struct Division {
    pub rules: RuleSet,
    pub standings: Vec<Standing>,
}

impl League {
    /// The standings under one rule set, or under each that has a counted game.
    pub fn standings(&self, only: Option<&RuleSet>) -> Result<Vec<Division>, LeagueError> {
        self.attempt(|| {
            let family = only.map(|rules| self.family(rules)).transpose()?.map(Option::unwrap_or_default);
            let sql = "SELECT sums.*, players.name, json FROM (
                           SELECT family, player, against, points, count(*) AS games, sum(shots) AS shots,
                                  sum(hits) AS hits, min(shots) AS fewest
                           FROM seats INDEXED BY seats_counted WHERE counted AND family BETWEEN ? AND ?
                           GROUP BY family, player, against, points
                       ) AS sums JOIN players ON players.id = player JOIN rule_sets ON rule_sets.id = family";
            let mut statement = self.db.prepare(sql)?;
            let mut rows = statement.query([family.unwrap_or(0), family.unwrap_or(i64::MAX)])?;
            let mut families: BTreeMap<i64, (RuleSet, BTreeMap<String, Standing>)> = BTreeMap::new();
            while let Some(row) = rows.next()? {
                let (rules, players) = match families.entry(row.get("family")?) {
                    std::collections::btree_map::Entry::Occupied(known) => known.into_mut(),
                    std::collections::btree_map::Entry::Vacant(new) => {
                        let rules = serde_json::from_str(&row.get::<_, String>("json")?).map_err(nonsense)?;
                        new.insert((rules, BTreeMap::new()))
                    }
                };
                let standing = players.entry(row.get("name")?).or_default();
                let points: u32 = row.get("points")?;
                let verdict = [Verdict::Won, Verdict::Tied].into_iter().find(|verdict| verdict.points() == points);
                let (verdict, games) = (verdict.unwrap_or(Verdict::Lost), row.get("games")?);
                standing.score.add(verdict, games);
                standing.shots += row.get::<_, u32>("shots")?;
                standing.hits += row.get::<_, u32>("hits")?;
                if let Some(level) = level_from(row, "against")? {
                    standing.against.entry(level).or_default().add(verdict, games);
                }
                if rules.players() == 1 && verdict == Verdict::Won {
                    standing.fewest = row.get("fewest")?;
                }
            }
            Ok(families.into_values().map(|(rules, players)| division(rules, players)).collect())
        })
    }

    /// A player's best in a one-player game.
    pub fn fewest_shots(
        &self,
        player: &Player,
        rules: &RuleSet,
    ) -> Result<Option<u32>, LeagueError> {
        self.attempt(|| {
            let sql = "SELECT min(shots) FROM seats INDEXED BY seats_counted
                       WHERE counted AND family = ? AND player = ? AND against IS NULL AND points = 2";
            let values = (self.family(rules)?, self.id_of(&player.name)?.map(|id| id.0));
            Ok(self.db.query_row(sql, values, |row| row.get(0))?)
        })
    }
}

fn division(rules: RuleSet, players: BTreeMap<String, Standing>) -> Division {
    let mut standings: Vec<Standing> = players
        .into_iter()
        .map(|(name, rest)| Standing { name, ..rest })
        .collect();
    standings.sort_by_key(|s| {
        (
            s.fewest.unwrap_or(u32::MAX),
            Reverse(s.score.points()),
            s.score.games(),
        )
    });
    Division { rules, standings }
}
