//! The result of a contest, as JSON and as text.

use std::collections::BTreeMap;
use std::time::Duration;

use battleship_rules::excerpt;
use serde::Serialize;

use super::referee::Played;
use super::statistics::{interval, mean_and_error, median};
use super::{Contest, Fleets, Format};
use crate::league::Score;
use crate::present::count;

/// With one bot, its fields stand at the top level.
#[derive(Serialize)]
pub struct Report {
    games: usize,
    rules: String,
    seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    fleets: Option<Fleets>,
    #[serde(flatten)]
    only: Option<Bot>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bots: Vec<Bot>,
    /// The first bot's shots less the second's, in a paired trial.
    #[serde(skip_serializing_if = "Option::is_none")]
    difference: Option<Difference>,
}

#[derive(Serialize)]
struct Difference {
    mean_shots: f64,
    standard_error: Option<f64>,
}

#[derive(Serialize)]
struct Bot {
    name: String,
    faults: usize,
    #[serde(flatten)]
    record: Option<Record>,
    #[serde(flatten)]
    shooting: Option<Shooting>,
    timing: Timing,
}

/// Against the other bot. In a paired trial, fewer shots win.
#[derive(Serialize)]
struct Record {
    #[serde(flatten)]
    score: Score,
    share: f64,
    share_interval: [f64; 2],
}

#[derive(Serialize)]
struct Shooting {
    mean_shots: f64,
    standard_error: Option<f64>,
    median_shots: f64,
    worst_shots: usize,
    histogram: BTreeMap<usize, usize>,
}

/// The one part of a report that differs from run to run.
#[derive(Serialize)]
struct Timing {
    ms_per_move: f64,
    ms_per_game: f64,
    slowest_move_ms: f64,
}

impl Report {
    pub fn new(contest: &Contest, games: &[Played]) -> Self {
        let trial = contest.format == Format::Trial;
        let mut bots: Vec<Bot> = (0..contest.entrants.len())
            .map(|index| Bot::new(contest, games, index))
            .collect();
        let difference = (trial && bots.len() == 2).then(|| {
            let differences: Vec<f64> = games
                .iter()
                .map(|game| game.sides[0].shots as f64 - game.sides[1].shots as f64)
                .collect();
            let (mean_shots, standard_error) =
                mean_and_error(&differences, contest.match_length as usize);
            Difference {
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

    pub fn lines(&self) -> Vec<String> {
        let fleets = self
            .fleets
            .map(|fleets| format!(" against {fleets:?} fleets").to_lowercase())
            .unwrap_or_default();
        let mut lines = vec![format!(
            "{} of {}{fleets}, seed {}",
            count(self.games, "game"),
            self.rules,
            self.seed
        )];
        lines.extend(self.only.iter().chain(&self.bots).flat_map(Bot::lines));
        lines.extend(
            self.only
                .iter()
                .flat_map(|bot| &bot.shooting)
                .flat_map(Shooting::histogram),
        );
        if let Some(Difference {
            mean_shots,
            standard_error,
        }) = self.difference
        {
            lines.push(format!(
                "\nThe first less the second: {mean_shots:+.2}{} shots",
                plus_minus(standard_error)
            ));
        }
        lines
    }
}

impl Bot {
    fn new(contest: &Contest, games: &[Played], index: usize) -> Self {
        use battleship_rules::Verdict::{Lost, Tied, Won};
        let (trial, match_length) = (
            contest.format == Format::Trial,
            contest.match_length as usize,
        );
        let sides = || games.iter().map(|game| &game.sides[index]);
        let record = (contest.entrants.len() == 2).then(|| {
            let cost = |side: &super::referee::Side| (side.fault.is_some(), side.shots);
            let verdicts = games.iter().map(|game| {
                match cost(&game.sides[index]).cmp(&cost(&game.sides[1 - index])) {
                    _ if !trial => game.sides[index].verdict,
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
            Record {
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
            Shooting {
                mean_shots,
                standard_error,
                median_shots: median(&shots),
                worst_shots,
                histogram,
            }
        });
        let ms = |time: Duration| time.as_secs_f64() * 1000.0;
        let thinking = ms(sides().map(|side| side.thinking).sum());
        let timing = Timing {
            ms_per_move: thinking
                / sides()
                    .map(|side| f64::from(side.moves))
                    .sum::<f64>()
                    .max(1.0),
            ms_per_game: thinking / games.len() as f64,
            slowest_move_ms: ms(sides()
                .map(|side| side.longest_move)
                .max()
                .unwrap_or_default()),
        };
        let faults = sides().filter(|side| side.fault.is_some()).count();
        Self {
            name: contest.entrants[index].name.clone(),
            faults,
            record,
            shooting,
            timing,
        }
    }

    fn lines(&self) -> Vec<String> {
        let mut lines = vec![format!("\n{}", excerpt(&self.name, 200))];
        if let Some(Shooting {
            mean_shots,
            standard_error,
            median_shots,
            worst_shots,
            ..
        }) = self.shooting
        {
            let error = plus_minus(standard_error);
            lines.push(format!(
                "  shots   mean {mean_shots:.2}{error}, median {median_shots}, worst {worst_shots}"
            ));
        }
        if let Some(Record {
            score: Score { won, tied, lost },
            share,
            share_interval,
        }) = self.record
        {
            let [share, low, high] =
                [share, share_interval[0], share_interval[1]].map(|share| share * 100.0);
            lines.push(format!("  games   won {won}, tied {tied}, lost {lost}"));
            lines.push(format!(
                "  points  {share:.1}% (95% interval {low:.1}% to {high:.1}%)"
            ));
        }
        let Timing {
            ms_per_move,
            ms_per_game,
            slowest_move_ms,
        } = self.timing;
        lines.push(format!(
            "  time    {ms_per_move:.3} ms a move, {ms_per_game:.1} ms a game, slowest move {slowest_move_ms:.1} ms"
        ));
        lines.extend(
            (self.faults > 0).then(|| format!("  faults  {}, each a game lost", self.faults)),
        );
        lines
    }
}

impl Shooting {
    fn histogram(&self) -> Vec<String> {
        let least = self.histogram.keys().next().copied().unwrap_or(0);
        let step = (self.worst_shots - least + 1).div_ceil(16);
        let games = |from: usize| {
            self.histogram
                .range(from..from + step)
                .map(|(_, games)| games)
                .sum::<usize>()
        };
        let bins = (least..=self.worst_shots).step_by(step);
        let most = bins.clone().map(games).max().unwrap_or(1);
        let bar = |from| {
            format!(
                "  {from:3}-{:<3} {:50} {}",
                from + step - 1,
                "#".repeat((games(from) * 50).div_ceil(most)),
                games(from)
            )
        };
        std::iter::once(String::new())
            .chain(bins.map(bar))
            .collect()
    }
}

fn plus_minus(error: Option<f64>) -> String {
    error
        .map(|error| format!(" ± {error:.2}"))
        .unwrap_or_default()
}
