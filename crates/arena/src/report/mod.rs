//! The result of a contest, in the shape of its JSON.

mod crosstable;
mod highlights;
pub mod pages;
mod ranking;
pub mod spreadsheet;
mod statistics;
mod text;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::iter::zip;
use std::time::Duration;

use battleship_protocol::Score;
use serde::Serialize;

use crate::bot::process_group::interruption;
use crate::contest::{Contest, ContestFormat};
use crate::play::Played;
use crate::play::fleets::FleetKind;
use crate::play::results::{BotResult, LineupResults};
use crosstable::{Crosstable, Matchup};
use highlights::{Highlight, highlights};
use statistics::{SampleMean, median};

#[derive(Serialize)]
pub struct ContestReport {
    /// The number of games for each pairing.
    pub games: usize,
    pub rules: String,
    pub seed: u64,
    /// Only in a trial.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fleets: Option<FleetKind>,
    /// A lone bot, whose fields stand at the top level.
    #[serde(flatten)]
    pub only: Option<BotReport>,
    /// Two bots in the order given, or more with the best first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub bots: Vec<BotReport>,
    /// Only in a paired trial.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difference: Option<ShotDifference>,
    /// Only in a tournament.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pairings: Vec<PairingReport>,
    /// Only when records are kept.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub worth_opening: Vec<Highlight>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub interrupted: bool,
}

/// The games between two bots, as they went for the first.
#[derive(Serialize)]
pub struct PairingReport {
    pub bots: [String; 2],
    #[serde(flatten)]
    pub head_to_head: HeadToHead,
    /// How many of the first bot's lost games the second lost too, because both failed.
    pub both_lost: u32,
}

/// The first bot's shots less the second's.
#[derive(Serialize)]
pub struct ShotDifference {
    pub mean_shots: f64,
    pub standard_error: Option<f64>,
}

#[derive(Serialize)]
pub struct BotReport {
    /// The bot's index among the contest's entrants.
    #[serde(skip)]
    pub entrant: usize,
    pub name: String,
    pub faults: usize,
    /// The rules in play that the bot never confirmed that it knows, so its figures may be unfair to it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unconfirmed_rules: Vec<&'static str>,
    /// Why the bot was retired. Its games from then on are faults.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub retired: Option<String>,
    /// In a tournament, the best and the worst place that its games leave open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub places: Option<[usize; 2]>,
    /// Only when there are other bots.
    #[serde(flatten)]
    pub head_to_head: Option<HeadToHead>,
    /// Only in a trial.
    #[serde(flatten)]
    pub shooting: Option<ShotStatistics>,
    pub timing: BotTiming,
}

/// A bot's games against others.
#[derive(Serialize)]
pub struct HeadToHead {
    #[serde(flatten)]
    pub score: Score,
    /// The bot's share of the points, from 0 to 1.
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
    pub fn new(
        contest: &Contest,
        Played {
            results,
            fault_records,
        }: &Played,
    ) -> Self {
        let is_trial = contest.format == ContestFormat::Trial;
        let mut report = Self {
            games: results[0].games.len(),
            rules: contest.rules.name().to_string(),
            seed: contest.seed,
            fleets: is_trial.then_some(contest.fleets),
            only: None,
            bots: Vec::new(),
            difference: None,
            pairings: Vec::new(),
            worth_opening: highlights(contest, results, None),
            interrupted: interruption().is_some(),
        };
        for (entrant, fault_record) in fault_records.iter().enumerate() {
            let mut bot = BotReport::new(entrant, &results_of(entrant, results), contest);
            bot.retired = fault_record.retired.clone();
            report.bots.push(bot);
        }
        if let [_] = report.bots[..] {
            report.only = report.bots.pop();
            return report;
        }

        let crosstable = Crosstable::new(contest, results);
        for (index, bot) in report.bots.iter_mut().enumerate() {
            bot.head_to_head = Some(HeadToHead::new(&crosstable.against_all(index), contest));
            bot.places = contest.is_tournament().then(|| crosstable.places(index));
        }
        if contest.is_tournament() {
            report.rank(contest, &crosstable);
        } else if is_trial {
            report.difference = Some(ShotDifference::new(
                &results_of(0, results),
                &results_of(1, results),
                contest,
            ));
        }
        report
    }

    fn rank(&mut self, contest: &Contest, crosstable: &Crosstable) {
        for [first, second] in contest.pairs() {
            let own = crosstable.between(first, second);
            let other = crosstable.between(second, first);
            self.pairings.push(PairingReport {
                bots: [first, second].map(|index| contest.entrants[index].name.clone()),
                head_to_head: HeadToHead::new(&own, contest),
                both_lost: own.score.lost - other.score.won,
            });
        }
        self.bots.sort_by_cached_key(|bot| {
            let points = bot.head_to_head.as_ref().map(|games| games.score.points());
            (Reverse(points), bot.name.clone())
        });
    }
}

fn results_of(entrant: usize, results: &[LineupResults]) -> Vec<&BotResult> {
    results.iter().flat_map(|each| each.of(entrant)).collect()
}

impl ShotDifference {
    fn new(first: &BotResults, second: &BotResults, contest: &Contest) -> Self {
        let differences: Vec<f64> = zip(first, second)
            .map(|(first, second)| first.shots as f64 - second.shots as f64)
            .collect();
        let mean = SampleMean::of(&differences, contest.group_length());
        Self {
            mean_shots: mean.value,
            standard_error: mean.standard_error(),
        }
    }
}

impl BotReport {
    /// The figures that depend only on this bot's own results.
    fn new(entrant: usize, results: &BotResults, contest: &Contest) -> Self {
        let shooting = match contest.format {
            ContestFormat::Trial => Some(ShotStatistics::new(results, contest)),
            ContestFormat::Duel => None,
        };
        let mut unconfirmed_rules = contest.needs();
        unconfirmed_rules.retain(|rule| results.iter().all(|each| each.unconfirmed.contains(rule)));
        Self {
            entrant,
            name: contest.entrants[entrant].name.clone(),
            unconfirmed_rules,
            faults: results.iter().filter(|result| result.faulted()).count(),
            retired: None,
            places: None,
            head_to_head: None,
            shooting,
            timing: BotTiming::new(results),
        }
    }
}

impl HeadToHead {
    fn new(matchup: &Matchup, contest: &Contest) -> Self {
        let share = SampleMean::of(&matchup.shares, contest.group_length());
        Self {
            score: matchup.score,
            share: share.value,
            share_interval: share.share_interval(),
        }
    }
}

impl ShotStatistics {
    fn new(results: &BotResults, contest: &Contest) -> Self {
        let mut histogram = BTreeMap::new();
        for result in results {
            *histogram.entry(result.shots).or_default() += 1;
        }
        let shots: Vec<f64> = results.iter().map(|result| result.shots as f64).collect();
        let mean = SampleMean::of(&shots, contest.group_length());
        Self {
            mean_shots: mean.value,
            standard_error: mean.standard_error(),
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
