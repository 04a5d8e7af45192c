//! Which games show how a player shoots, and measuring them.

use std::collections::BTreeMap;

use battleship_engine::Level;
use battleship_protocol::wire::{ProgressBody, Reply};
use battleship_protocol::{HuntLoss, PlayedGame, Player, PlayerId, Progress, Score};
use battleship_rules::{Name, RuleSet, Seat, Verdict};
use battleship_table::Game;
use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::games::readable_game;
use crate::jobs::{Cached, Job, JobResult};
use crate::session::{Outcome, Session};
use crate::store::Part;

/// How many of a player's latest games are measured.
const GAMES: usize = 30;
const READ_AT_ONCE: u32 = 64;

#[derive(Serialize, Deserialize)]
pub struct ProgressJob {
    name: Name,
    /// Oldest first.
    games: Vec<(PlayedGame, Hunt)>,
    lately: Vec<(Level, Verdict)>,
    against: BTreeMap<Level, Score>,
}

#[derive(Serialize, Deserialize)]
enum Hunt {
    Measured(HuntLoss),
    Unmeasured(Box<Game>, Seat),
}

impl Session<'_> {
    pub(crate) fn progress(&self) -> Result<Outcome> {
        Ok(match &self.user.player {
            Some(player) => Outcome::Job(self.progress_job(player)?),
            None => Outcome::Reply(Reply::Progress(None)),
        })
    }

    pub fn progress_job(&self, player: &Player) -> Result<Job> {
        let mut job = ProgressJob {
            name: player.name().clone(),
            games: Vec::new(),
            lately: Vec::new(),
            against: BTreeMap::new(),
        };
        if let Some(id) = self.id_of(player)? {
            job.games = self.games_to_measure(id)?;
            let latest = self.store.parts(id, None, 0, READ_AT_ONCE)?;
            let unassisted = latest.iter().filter(|part| !part.assisted);
            job.lately = unassisted
                .filter_map(|part| part.level.zip(part.verdict))
                .collect();
            job.against = self.store.results_against_levels(id)?;
        }
        Ok(Job::Progress(job))
    }

    /// Oldest first.
    fn games_to_measure(&self, player: PlayerId) -> Result<Vec<(PlayedGame, Hunt)>> {
        // In a practice hunt the player knows the fleet.
        let practice = self.practice_tries(player)?;
        let mut games = Vec::new();
        for skipped in (0..).step_by(READ_AT_ONCE as usize) {
            let parts = self.store.parts(player, None, skipped, READ_AT_ONCE)?;
            if parts.is_empty() || games.len() == GAMES {
                break;
            }
            for part in parts {
                if games.len() < GAMES
                    && !practice.contains(&part.game)
                    && let Some(played) = showing_shooting(&part)
                    && let Some(hunt) = self.hunt(part)?
                {
                    games.push((played, hunt));
                }
            }
        }
        games.reverse();
        Ok(games)
    }

    fn hunt(&self, part: Part) -> Result<Option<Hunt>> {
        Ok(match part.loss {
            Some(loss) => Some(Hunt::Measured(loss)),
            None => readable_game(self.store, &part.game)?
                .map(|game| Hunt::Unmeasured(Box::new(game), part.seat)),
        })
    }
}

/// The game, if it can be compared with others. One that was cut short has only the opening, where little is wasted.
fn showing_shooting(part: &Part) -> Option<PlayedGame> {
    let verdict = part.verdict.filter(|_| !part.assisted)?;
    (part.was_played_out && part.shots > 0).then(|| PlayedGame {
        id: part.game.clone(),
        rules: part.rules.clone(),
        identity: part.identity.clone(),
        level: part.level,
        ended: part.ended,
        verdict,
        shots: part.shots,
    })
}

impl ProgressJob {
    /// The rules of each game that has yet to be measured.
    pub(crate) fn rules(&self) -> Vec<&RuleSet> {
        let unmeasured = self.games.iter().filter_map(|(_, hunt)| match hunt {
            Hunt::Measured(_) => None,
            Hunt::Unmeasured(game, _) => Some(game.rules()),
        });
        unmeasured.collect()
    }

    pub(crate) fn run(self) -> Result<JobResult> {
        let mut games = Vec::new();
        let mut cached = Vec::new();
        for (played, hunt) in self.games {
            let loss = match hunt {
                Hunt::Measured(loss) => loss,
                Hunt::Unmeasured(game, seat) => {
                    let loss = HuntLoss::of(&game.view(seat)?);
                    cached.push(Cached::Loss(played.id.clone(), seat, loss.clone()));
                    loss
                }
            };
            games.push((played, loss));
        }
        let progress = Progress {
            name: self.name,
            games,
            lately: self.lately,
            against: self.against,
        };
        Ok(JobResult {
            reply: Reply::Progress(Some(ProgressBody::new(&progress))),
            cached,
        })
    }
}
