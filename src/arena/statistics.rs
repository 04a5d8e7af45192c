//! Means and their errors.

/// 95% of a normal distribution lies within this many standard deviations of its mean.
const Z: f64 = 1.96;
const FEWEST_TO_TELL: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SampleMean {
    pub value: f64,
    /// One game alone has none.
    pub standard_error: Option<f64>,
}

impl SampleMean {
    /// The mean of one value for each game.
    ///
    /// The games of one match are not independent when a bot learns, so the error is taken over whole matches. With
    /// only one match there is nothing for it but to take it over the games.
    pub fn of(values: &[f64], match_length: usize) -> Self {
        let games = values.len() as f64;
        let mean = values.iter().sum::<f64>() / games;

        let several_matches = values.len() > match_length;
        let clusters = values.chunks(if several_matches { match_length } else { 1 });
        let count = clusters.len() as f64;
        let mut squares = 0.0;
        for cluster in clusters {
            let deviation: f64 = cluster.iter().map(|value| value - mean).sum();
            squares += deviation * deviation;
        }
        let standard_error =
            (count > 1.0).then(|| (squares * count / (count - 1.0)).sqrt() / games);
        Self {
            value: mean,
            standard_error,
        }
    }

    /// Whether its 95% interval leaves out zero. A handful of values can agree by chance, and so prove nothing.
    pub fn is_surely_not_zero(self, values: usize) -> bool {
        values >= FEWEST_TO_TELL
            && self
                .standard_error
                .is_some_and(|error| self.value.abs() > Z * error)
    }
}

/// There must be at least one value.
pub fn median(values: &[f64]) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    f64::midpoint(sorted[(sorted.len() - 1) / 2], sorted[sorted.len() / 2])
}

/// Wilson's 95% interval for a share of the points, from as many independent games as would give its error.
pub fn interval(share: SampleMean, games: usize) -> [f64; 2] {
    let variance = share.value * (1.0 - share.value);
    let games = match share.standard_error {
        Some(error) if error > 0.0 => variance / (error * error),
        Some(_) | None => games as f64,
    };
    let centre = share.value + Z * Z / (2.0 * games);
    let spread = Z * (variance / games + Z * Z / (4.0 * games * games)).sqrt();
    let scale = 1.0 + Z * Z / games;
    let low = (centre - spread) / scale;
    let high = (centre + spread) / scale;
    [low.clamp(0.0, 1.0), high.clamp(0.0, 1.0)]
}

#[cfg(test)]
mod tests {
    use super::*;

    const VALUES: [f64; 4] = [1.0, 1.0, 3.0, 3.0];

    #[test]
    fn the_error_is_over_matches_when_there_are_several() {
        let over_matches = SampleMean::of(&VALUES, 2);
        assert_eq!(over_matches.value, 2.0);
        assert_eq!(over_matches.standard_error, Some(1.0));

        let over_games = SampleMean::of(&VALUES, 1).standard_error.unwrap();
        assert!((over_games - f64::sqrt(1.0 / 3.0)).abs() < 1e-12);
    }

    #[test]
    fn one_game_has_a_mean_but_no_error() {
        let mean = SampleMean::of(&[5.0], 1);
        assert_eq!(mean.value, 5.0);
        assert_eq!(mean.standard_error, None);
    }

    #[test]
    fn an_even_number_of_games_has_its_median_between_the_middle_two() {
        assert_eq!(median(&VALUES), 2.0);
    }

    #[test]
    fn a_clean_sweep_still_has_an_interval() {
        let sweep = SampleMean {
            value: 1.0,
            standard_error: Some(0.0),
        };
        let [low, high] = interval(sweep, 10);
        assert!((low - 0.7225).abs() < 1e-3);
        assert!(high > 0.999);
    }
}
