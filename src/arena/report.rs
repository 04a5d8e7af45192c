//! The result of a contest, in the shape of its JSON.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::iter::zip;
use std::time::Duration;

use battleship_rules::Verdict;
use battleship_table::Score;
use serde::Serialize;

use super::contest::{Contest, ContestFormat};
use super::entrant::Entrant;
use super::fleets::FleetKind;
use super::results::{BotResult, GameResult};
use super::statistics::{SampleMean, interval, median};

#[derive(Serialize)]
pub struct ContestReport {
    pub games: usize,
    pub rules: String,
    pub seed: u64,
    /// In a trial.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fleets: Option<FleetKind>,
    /// A lone bot, whose fields stand at the top level.
    #[serde(flatten)]
    pub only: Option<BotReport>,
    /// Both bots, when there are two.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub bots: Vec<BotReport>,
    /// In a paired trial.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difference: Option<ShotDifference>,
}

/// The first bot's shots less the second's.
#[derive(Serialize)]
pub struct ShotDifference {
    pub mean_shots: f64,
    pub standard_error: Option<f64>,
}

#[derive(Serialize)]
pub struct BotReport {
    pub name: String,
    pub faults: usize,
    /// The rules in play that it never said that it knows, so that its figures may not be its best.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unconfirmed_rules: Vec<&'static str>,
    /// When there are two bots.
    #[serde(flatten)]
    pub head_to_head: Option<HeadToHead>,
    /// In a trial.
    #[serde(flatten)]
    pub shooting: Option<ShotStatistics>,
    pub timing: BotTiming,
}

/// A bot's games against the other.
#[derive(Serialize)]
pub struct HeadToHead {
    #[serde(flatten)]
    pub score: Score,
    /// Of the points, from 0 to 1.
    pub share: f64,
    pub share_interval: [f64; 2],
}

#[derive(Serialize)]
pub struct ShotStatistics {
    pub mean_shots: f64,
    pub standard_error: Option<f64>,
    pub median_shots: f64,
    pub worst_shots: usize,
    /// How many games took each number of shots.
    pub histogram: BTreeMap<usize, usize>,
}

/// The one part of a report that differs from run to run.
#[derive(Serialize)]
pub struct BotTiming {
    pub ms_per_move: f64,
    pub ms_per_game: f64,
    pub slowest_move_ms: f64,
}

/// One bot's results, in the order of the games.
type BotResults<'a> = [&'a BotResult];

impl ContestReport {
    pub fn new(contest: &Contest, games: &[GameResult]) -> Self {
        let is_trial = contest.format == ContestFormat::Trial;
        let mut report = Self {
            games: games.len(),
            rules: contest.rules.name().to_string(),
            seed: contest.seed,
            fleets: is_trial.then_some(contest.fleets),
            only: None,
            bots: Vec::new(),
            difference: None,
        };
        let first = results_of(0, games);
        let mut first_report = BotReport::new(&contest.entrants[0], &first, contest);
        let Some(second_entrant) = contest.entrants.get(1) else {
            report.only = Some(first_report);
            return report;
        };
        let second = results_of(1, games);
        let mut second_report = BotReport::new(second_entrant, &second, contest);

        first_report.head_to_head = Some(HeadToHead::new(&first, &second, contest));
        second_report.head_to_head = Some(HeadToHead::new(&second, &first, contest));
        report.bots = vec![first_report, second_report];
        if is_trial {
            report.difference = Some(ShotDifference::new(&first, &second, contest));
        }
        report
    }
}

fn results_of(entrant: usize, games: &[GameResult]) -> Vec<&BotResult> {
    games.iter().map(|game| &game.bots[entrant]).collect()
}

impl ShotDifference {
    fn new(first: &BotResults, second: &BotResults, contest: &Contest) -> Self {
        let differences: Vec<f64> = zip(first, second)
            .map(|(first, second)| first.shots as f64 - second.shots as f64)
            .collect();
        let mean = SampleMean::of(&differences, contest.match_length as usize);
        Self {
            mean_shots: mean.value,
            standard_error: mean.standard_error,
        }
    }
}

impl BotReport {
    /// All that can be said of a bot without looking at the other.
    fn new(entrant: &Entrant, results: &BotResults, contest: &Contest) -> Self {
        let shooting = match contest.format {
            ContestFormat::Trial => Some(ShotStatistics::new(results, contest)),
            ContestFormat::Duel => None,
        };
        let mut unconfirmed_rules = contest.needs();
        unconfirmed_rules.retain(|rule| results.iter().all(|each| each.unconfirmed.contains(rule)));
        Self {
            name: entrant.name.clone(),
            unconfirmed_rules,
            faults: results.iter().filter(|result| result.faulted()).count(),
            head_to_head: None,
            shooting,
            timing: BotTiming::new(results),
        }
    }
}

impl HeadToHead {
    fn new(own: &BotResults, other: &BotResults, contest: &Contest) -> Self {
        let mut score = Score::default();
        let mut shares = Vec::new();
        for (own, other) in zip(own, other) {
            let verdict = match contest.format {
                ContestFormat::Trial => paired_verdict(own, other),
                ContestFormat::Duel => own.verdict,
            };
            score.add(verdict, 1);
            shares.push(f64::from(verdict.points()) / f64::from(Verdict::Won.points()));
        }
        let share = SampleMean::of(&shares, contest.match_length as usize);
        Self {
            score,
            share: share.value,
            share_interval: interval(share, shares.len()),
        }
    }
}

/// In a paired trial a fault loses, and otherwise fewer shots win.
fn paired_verdict(own: &BotResult, other: &BotResult) -> Verdict {
    let by_faults = own.faulted().cmp(&other.faulted());
    match by_faults.then(own.shots.cmp(&other.shots)) {
        Ordering::Less => Verdict::Won,
        Ordering::Equal => Verdict::Tied,
        Ordering::Greater => Verdict::Lost,
    }
}

impl ShotStatistics {
    fn new(results: &BotResults, contest: &Contest) -> Self {
        let mut histogram = BTreeMap::new();
        for result in results {
            *histogram.entry(result.shots).or_default() += 1;
        }
        let shots: Vec<f64> = results.iter().map(|result| result.shots as f64).collect();
        let mean = SampleMean::of(&shots, contest.match_length as usize);
        Self {
            mean_shots: mean.value,
            standard_error: mean.standard_error,
            median_shots: median(&shots),
            worst_shots: histogram.keys().max().copied().unwrap_or(0),
            histogram,
        }
    }
}

impl BotTiming {
    fn new(results: &BotResults) -> Self {
        let mut moves = 0;
        let mut total = Duration::ZERO;
        let mut slowest = Duration::ZERO;
        for result in results {
            moves += u64::from(result.thinking.moves);
            total += result.thinking.total;
            slowest = slowest.max(result.thinking.longest_move);
        }
        Self {
            ms_per_move: milliseconds(total) / moves.max(1) as f64,
            ms_per_game: milliseconds(total) / results.len() as f64,
            slowest_move_ms: milliseconds(slowest),
        }
    }
}

fn milliseconds(time: Duration) -> f64 {
    time.div_duration_f64(Duration::from_millis(1))
}
