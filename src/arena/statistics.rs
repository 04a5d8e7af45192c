//! Means and their errors.

/// The mean of the games, and its standard error if it has one.
///
/// The games of one match are not independent when a bot learns, so the error is taken over whole matches. With only
/// one match there is nothing for it but to take it over the games.
pub fn mean_and_error(values: &[f64], match_length: usize) -> (f64, Option<f64>) {
    let games = values.len() as f64;
    let mean = values.iter().sum::<f64>() / games;
    let matches = values.chunks(if values.len() > match_length {
        match_length
    } else {
        1
    });
    let count = matches.len() as f64;
    let squares: f64 = matches
        .map(|games| games.iter().map(|value| value - mean).sum::<f64>().powi(2))
        .sum();
    (
        mean,
        (count > 1.0).then(|| (squares * count / (count - 1.0)).sqrt() / games),
    )
}

pub fn median(values: &[f64]) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    f64::midpoint(sorted[(sorted.len() - 1) / 2], sorted[sorted.len() / 2])
}

/// Wilson's 95% interval for a share of the points, from as many independent games as would give its error.
pub fn interval(share: f64, error: Option<f64>, games: usize) -> [f64; 2] {
    const Z: f64 = 1.96;
    let games = error
        .filter(|&error| error > 0.0)
        .map_or(games as f64, |error| {
            share * (1.0 - share) / (error * error)
        });
    let centre = share + Z * Z / (2.0 * games);
    let spread = Z * (share * (1.0 - share) / games + Z * Z / (4.0 * games * games)).sqrt();
    [centre - spread, centre + spread].map(|end| (end / (1.0 + Z * Z / games)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_error_is_over_matches_when_there_are_several() {
        let values = [1.0, 1.0, 3.0, 3.0];
        assert_eq!(mean_and_error(&values, 2), (2.0, Some(1.0)));
        assert!((mean_and_error(&values, 1).1.unwrap() - (1.0f64 / 3.0).sqrt()).abs() < 1e-12);
        assert_eq!(
            (mean_and_error(&[5.0], 1), median(&values)),
            ((5.0, None), 2.0)
        );
    }

    #[test]
    fn a_clean_sweep_still_has_an_interval() {
        let [low, high] = interval(1.0, Some(0.0), 10);
        assert!((low - 0.7225).abs() < 1e-3 && high > 0.999);
    }
}
