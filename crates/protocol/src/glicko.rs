//! Glicko-2 ratings. Each game is rated as it ends.

use std::fmt;

use battleship_rules::Verdict;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

/// A rating is provisional while its deviation is above this.
const PROVISIONAL_ABOVE: f64 = 110.0;
/// A rating grows less certain with each such time that passes without a game.
const PERIOD: SignedDuration = SignedDuration::from_hours(7 * 24);

/// Its JSON is part of the league's format.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Glicko {
    rating: f64,
    deviation: f64,
    volatility: f64,
    last_played: Timestamp,
}

impl Glicko {
    pub fn newcomer(now: Timestamp) -> Self {
        Self::at(Glicko2Rating::new(), now)
    }

    fn at(rating: Glicko2Rating, last_played: Timestamp) -> Self {
        let Glicko2Rating {
            rating,
            deviation,
            volatility,
        } = rating;
        Self {
            rating,
            deviation,
            volatility,
            last_played,
        }
    }

    pub fn after(self, verdict: Verdict, opponent: Self, now: Timestamp) -> Self {
        let outcome = match verdict {
            Verdict::Won => Outcomes::WIN,
            Verdict::Tied => Outcomes::DRAW,
            Verdict::Lost => Outcomes::LOSS,
        };
        let (own, _) = glicko2(
            &self.aged(now),
            &opponent.aged(now),
            &outcome,
            &Glicko2Config::new(),
        );
        Self::at(own, now)
    }

    fn aged(self, now: Timestamp) -> Glicko2Rating {
        let periods = now.duration_since(self.last_played).as_secs() / PERIOD.as_secs();
        let rating = Glicko2Rating::from((self.rating, self.deviation, self.volatility));
        (0..periods).fold(rating, |rating, _| decay_deviation(&rating))
    }
}

/// `1662`, or `1662?` while it is provisional.
impl fmt::Display for Glicko {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if self.deviation > PROVISIONAL_ABOVE {
            "?"
        } else {
            ""
        };
        write!(f, "{:.0}{mark}", self.rating)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_is_provisional_at_first_and_after_years_away() {
        let start = Timestamp::UNIX_EPOCH;
        let newcomer = Glicko::newcomer(start);
        assert_eq!(
            newcomer.after(Verdict::Won, newcomer, start).to_string(),
            "1662?"
        );
        assert_eq!(
            newcomer.after(Verdict::Lost, newcomer, start).to_string(),
            "1338?"
        );

        let regular = (0..20).fold(newcomer, |own, _| own.after(Verdict::Tied, own, start));
        assert_eq!(regular.to_string(), "1500");
        let returned = regular.after(Verdict::Tied, regular, start + PERIOD * 150);
        assert_eq!(returned.to_string(), "1500?");
    }
}
