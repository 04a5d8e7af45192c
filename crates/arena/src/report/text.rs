//! A report as people read it.
use battleship_protocol::Score;
use battleship_protocol::messages::list;

use super::highlights::Highlight;
use super::ranking::{self, percent};
use super::{BotReport, BotTiming, ContestReport, HeadToHead, ShotDifference, ShotStatistics};
use crate::bot::entrant::shown_name;

/// The most bars that a histogram has.
const BARS: usize = 16;
/// The length of a histogram's longest bar, in characters.
const BAR_LENGTH: usize = 50;

impl ContestReport {
    pub fn lines(&self) -> Vec<String> {
        let mut lines = vec![self.heading()];
        if let Some(bot) = &self.only {
            lines.extend(bot.lines());
            if let Some(shooting) = &bot.shooting {
                lines.push(String::new());
                lines.extend(shooting.histogram_lines());
            }
        }
        if self.pairings.is_empty() {
            lines.extend(self.bots.iter().flat_map(BotReport::lines));
        } else {
            lines.extend(ranking::lines(self));
        }
        if let Some(difference) = &self.difference {
            lines.push(String::new());
            lines.push(difference.line());
        }
        for bot in self.only.iter().chain(&self.bots) {
            if let Some(cause) = &bot.retired {
                lines.push(format!(
                    "\n{} was retired, and lost the rest of its games:\n  {cause}",
                    shown_name(&bot.name)
                ));
            }
        }
        if !self.worth_opening.is_empty() {
            lines.push("\nWorth opening with `battleship review`:".into());
        }
        for Highlight { file, why } in &self.worth_opening {
            lines.push(format!("  {file}  {why}"));
        }
        lines
    }

    /// A warning for each bot that may have been playing by other rules.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        for bot in self.only.iter().chain(&self.bots) {
            if !bot.unconfirmed_rules.is_empty() {
                warnings.push(format!(
                    "{} may not know the rules in play, so its figures may not be fair to it. \
                     A bot that does adds \"knows\": {:?} to an answer.",
                    shown_name(&bot.name),
                    bot.unconfirmed_rules
                ));
            }
        }
        warnings
    }

    pub(super) fn heading(&self) -> String {
        let Self { rules, seed, .. } = self;
        let mut games = count(self.games, "game");
        if self.interrupted {
            games = format!("Interrupted after {games}");
        }
        if !self.pairings.is_empty() {
            games += " a pairing,";
        }
        match self.fleets {
            Some(kind) => format!("{games} of {rules} against {kind} fleets, seed {seed}"),
            None => format!("{games} of {rules}, seed {seed}"),
        }
    }
}

impl BotReport {
    fn lines(&self) -> Vec<String> {
        [vec![String::new(), shown_name(&self.name)], self.figures()].concat()
    }

    pub(super) fn figures(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(shooting) = &self.shooting {
            lines.push(shooting.line());
        }
        if let Some(head_to_head) = &self.head_to_head {
            lines.extend(head_to_head.lines());
        }
        lines.push(self.timing.line());
        if self.faults > 0 {
            lines.push(format!("  faults  {}, each a game lost", self.faults));
        }
        if !self.unconfirmed_rules.is_empty() {
            let rules = list(&self.unconfirmed_rules);
            lines.push(format!("  rules   it never said that it knows {rules}"));
        }
        lines
    }
}

impl ShotDifference {
    fn line(&self) -> String {
        let mean = self.mean_shots;
        let error = plus_or_minus(self.standard_error);
        format!("The first less the second: {mean:+.2}{error} shots")
    }
}

impl HeadToHead {
    fn lines(&self) -> [String; 2] {
        let Score { won, tied, lost } = self.score;
        let share = percent(self.share);
        let [low, high] = self.share_interval.map(percent);
        [
            format!("  games   won {won}, tied {tied}, lost {lost}"),
            format!("  points  {share} (95% interval {low} to {high})"),
        ]
    }
}

impl BotTiming {
    fn line(&self) -> String {
        format!(
            "  time    {:.3} ms a move, {:.1} ms a game, slowest move {:.1} ms",
            self.ms_per_move, self.ms_per_game, self.slowest_move_ms
        )
    }
}

/// The games that took from `fewest` to `most` shots.
pub(super) struct HistogramBar {
    pub fewest: usize,
    pub most: usize,
    pub games: usize,
}

impl ShotStatistics {
    fn line(&self) -> String {
        let error = plus_or_minus(self.standard_error);
        format!(
            "  shots   mean {:.2}{error}, median {}, worst {}",
            self.mean_shots, self.median_shots, self.worst_shots
        )
    }

    fn histogram_lines(&self) -> Vec<String> {
        let bars = self.bars();
        let longest = bars.iter().map(|bar| bar.games).max().unwrap_or(1);
        let mut lines = Vec::new();
        for HistogramBar {
            fewest,
            most,
            games,
        } in bars
        {
            let bar = "#".repeat((games * BAR_LENGTH).div_ceil(longest));
            lines.push(format!("  {fewest:3}-{most:<3} {bar:BAR_LENGTH$} {games}"));
        }
        lines
    }

    pub(super) fn bars(&self) -> Vec<HistogramBar> {
        let best = self.histogram.keys().min().copied().unwrap_or(0);
        let width = (self.worst_shots - best + 1).div_ceil(BARS);
        let mut bars = Vec::new();
        for fewest in (best..=self.worst_shots).step_by(width) {
            let most = fewest + width - 1;
            let games = self.histogram.range(fewest..=most).map(|(_, games)| games);
            bars.push(HistogramBar {
                fewest,
                most,
                games: games.sum(),
            });
        }
        bars
    }
}

fn plus_or_minus(error: Option<f64>) -> String {
    match error {
        Some(error) => format!(" ± {error:.2}"),
        None => String::new(),
    }
}

/// `1 game`, `2 games`. The arena speaks English only.
pub(super) fn count(number: usize, noun: &str) -> String {
    match number {
        1 => format!("1 {noun}"),
        _ => format!("{number} {noun}s"),
    }
}
