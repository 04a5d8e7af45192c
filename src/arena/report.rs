//! The result of a contest, in the shape of its JSON.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Serialize;

use super::contest::{Contest, ContestFormat};
use super::fleets::FleetKind;
use super::results::GameResult;
use super::statistics::{interval, mean_and_error, median};
use crate::league::Score;

/// With one bot, its fields stand at the top level.
#[derive(Serialize)]
pub struct ContestReport {
    pub games: usize,
    pub rules: String,
    pub seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fleets: Option<FleetKind>,
    #[serde(flatten)]
    pub only: Option<BotReport>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub bots: Vec<BotReport>,
    /// The first bot's shots less the second's, in a paired trial.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difference: Option<ShotDifference>,
}

#[derive(Serialize)]
pub struct ShotDifference {
    pub mean_shots: f64,
    pub standard_error: Option<f64>,
}

#[derive(Serialize)]
pub struct BotReport {
    pub name: String,
    pub faults: usize,
    #[serde(flatten)]
    pub record: Option<HeadToHead>,
    #[serde(flatten)]
    pub shooting: Option<ShotStatistics>,
    pub timing: BotTiming,
}

/// Against the other bot. In a paired trial, fewer shots win.
#[derive(Serialize)]
pub struct HeadToHead {
    #[serde(flatten)]
    pub score: Score,
    pub share: f64,
    pub share_interval: [f64; 2],
}

#[derive(Serialize)]
pub struct ShotStatistics {
    pub mean_shots: f64,
    pub standard_error: Option<f64>,
    pub median_shots: f64,
    pub worst_shots: usize,
    pub histogram: BTreeMap<usize, usize>,
}

/// The one part of a report that differs from run to run.
#[derive(Serialize)]
pub struct BotTiming {
    pub ms_per_move: f64,
    pub ms_per_game: f64,
    pub slowest_move_ms: f64,
}

impl ContestReport {
    pub fn new(contest: &Contest, games: &[GameResult]) -> Self {
        let trial = contest.format == ContestFormat::Trial;
        let mut bots: Vec<BotReport> = (0..contest.entrants.len())
            .map(|index| BotReport::new(contest, games, index))
            .collect();
        let difference = (trial && bots.len() == 2).then(|| {
            let differences: Vec<f64> = games
                .iter()
                .map(|game| game.bots[0].shots as f64 - game.bots[1].shots as f64)
                .collect();
            let (mean_shots, standard_error) =
                mean_and_error(&differences, contest.match_length as usize);
            ShotDifference {
                mean_shots,
                standard_error,
            }
        });
        let only = bots.pop_if(|_| contest.entrants.len() == 1);
        let (rules, fleets) = (
            contest.rules.name().to_string(),
            trial.then_some(contest.fleets),
        );
        Self {
            games: games.len(),
            rules,
            seed: contest.seed,
            fleets,
            only,
            bots,
            difference,
        }
    }
}

impl BotReport {
    fn new(contest: &Contest, games: &[GameResult], index: usize) -> Self {
        use battleship_rules::Verdict::{Lost, Tied, Won};
        let (trial, match_length) = (
            contest.format == ContestFormat::Trial,
            contest.match_length as usize,
        );
        let sides = || games.iter().map(|game| &game.bots[index]);
        let record = (contest.entrants.len() == 2).then(|| {
            let cost = |side: &super::results::BotResult| (side.faulted(), side.shots);
            let verdicts = games.iter().map(|game| {
                match cost(&game.bots[index]).cmp(&cost(&game.bots[1 - index])) {
                    _ if !trial => game.bots[index].verdict,
                    std::cmp::Ordering::Less => Won,
                    std::cmp::Ordering::Equal => Tied,
                    std::cmp::Ordering::Greater => Lost,
                }
            });
            let mut score = Score::default();
            verdicts.clone().for_each(|verdict| score.add(verdict, 1));
            let shares: Vec<f64> = verdicts
                .map(|verdict| f64::from(verdict.points()) / 2.0)
                .collect();
            let (share, error) = mean_and_error(&shares, match_length);
            HeadToHead {
                score,
                share,
                share_interval: interval(share, error, games.len()),
            }
        });
        let shooting = trial.then(|| {
            let shots: Vec<f64> = sides().map(|side| side.shots as f64).collect();
            let (mean_shots, standard_error) = mean_and_error(&shots, match_length);
            let mut histogram = BTreeMap::new();
            sides().for_each(|side| *histogram.entry(side.shots).or_default() += 1);
            let worst_shots = sides().map(|side| side.shots).max().unwrap_or(0);
            ShotStatistics {
                mean_shots,
                standard_error,
                median_shots: median(&shots),
                worst_shots,
                histogram,
            }
        });
        let ms = |time: Duration| time.as_secs_f64() * 1000.0;
        let thinking = ms(sides().map(|side| side.thinking.total).sum());
        let timing = BotTiming {
            ms_per_move: thinking
                / sides()
                    .map(|side| f64::from(side.thinking.moves))
                    .sum::<f64>()
                    .max(1.0),
            ms_per_game: thinking / games.len() as f64,
            slowest_move_ms: ms(sides()
                .map(|side| side.thinking.longest_move)
                .max()
                .unwrap_or_default()),
        };
        let faults = sides().filter(|side| side.faulted()).count();
        Self {
            name: contest.entrants[index].name.clone(),
            faults,
            record,
            shooting,
            timing,
        }
    }
}
