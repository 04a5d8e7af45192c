//! A report as people read it.

use battleship_rules::excerpt;

use super::report::{
    BotReport, BotTiming, ContestReport, HeadToHead, ShotDifference, ShotStatistics,
};
use crate::league::Score;
use crate::present::count;

impl ContestReport {
    pub fn lines(&self) -> Vec<String> {
        let fleets = self
            .fleets
            .map(|fleets| format!(" against {fleets} fleets"))
            .unwrap_or_default();
        let mut lines = vec![format!(
            "{} of {}{fleets}, seed {}",
            count(self.games, "game"),
            self.rules,
            self.seed
        )];
        lines.extend(
            self.only
                .iter()
                .chain(&self.bots)
                .flat_map(BotReport::lines),
        );
        lines.extend(
            self.only
                .iter()
                .flat_map(|bot| &bot.shooting)
                .flat_map(ShotStatistics::histogram),
        );
        if let Some(ShotDifference {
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

impl BotReport {
    fn lines(&self) -> Vec<String> {
        let mut lines = vec![format!("\n{}", excerpt(&self.name, 200))];
        if let Some(ShotStatistics {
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
        if let Some(HeadToHead {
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
        let BotTiming {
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

impl ShotStatistics {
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
