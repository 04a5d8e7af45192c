//! Shooters of every quality, for fitting what their shots lose.

use battleship_rules::{Cell, CellSet, Chart, Dice};

use crate::aim::appraisal::measures::Measures;
use crate::aim::simple;

/// One way to choose a shot.
#[derive(Clone, Copy)]
enum Strategy {
    Hard,
    Easy,
    Normal,
    Anywhere,
    AnywherePossible,
    /// With chances in proportion to a power of the chance of a hit, of a hidden ship, and so on.
    ByChance(i32),
    ByHidden(i32),
    ByShortest(i32),
    ByWounded(i32),
    /// Near to `hard`'s choice, within about so many shots by its score.
    ByGap(f32),
    /// As `hard` would if no ship were wounded.
    Seeking,
    OffPattern,
}

const STRATEGIES: [Strategy; 21] = [
    Strategy::Hard,
    Strategy::Hard,
    Strategy::Hard,
    Strategy::Easy,
    Strategy::Normal,
    Strategy::Normal,
    Strategy::Anywhere,
    Strategy::AnywherePossible,
    Strategy::ByChance(-1),
    Strategy::ByChance(2),
    Strategy::ByChance(12),
    Strategy::ByHidden(3),
    Strategy::ByHidden(12),
    Strategy::ByShortest(4),
    Strategy::ByWounded(1),
    Strategy::ByWounded(4),
    Strategy::ByGap(0.02),
    Strategy::ByGap(0.05),
    Strategy::ByGap(0.12),
    Strategy::Seeking,
    Strategy::OffPattern,
];

/// Two strategies, and how often the first is used.
#[derive(Clone, Copy)]
struct Mixture {
    strategies: [Strategy; 2],
    first_share: f64,
}

impl Mixture {
    fn random(dice: &mut Dice) -> Self {
        Self {
            strategies: [(); 2].map(|()| STRATEGIES[dice.below(STRATEGIES.len())]),
            first_share: (2.0 * dice.fraction()).min(1.0),
        }
    }
}

pub(super) struct Novice {
    seeking: Mixture,
    finishing: Mixture,
    /// The strategies for after `stamina` shots.
    tired: Mixture,
    stamina: usize,
}

impl Novice {
    pub fn random(cells: usize, dice: &mut Dice) -> Self {
        let seeking = Mixture::random(dice);
        let mut same_or_not = || {
            if dice.below(2) == 0 {
                seeking
            } else {
                Mixture::random(dice)
            }
        };
        Self {
            seeking,
            finishing: same_or_not(),
            tired: same_or_not(),
            stamina: dice.below(cells),
        }
    }

    /// `best` is `hard`'s shortlist, which it falls back on.
    pub fn choose(
        &self,
        chart: &Chart,
        measures: &Measures,
        best: CellSet,
        dice: &mut Dice,
    ) -> Option<Cell> {
        let is_wounded = |hit| measures.wounded.at(hit) > 0.5;
        let mixture = if chart.hits().iter().any(is_wounded) {
            &self.finishing
        } else if chart.shots().len() < self.stamina {
            &self.seeking
        } else {
            &self.tired
        };
        let strategy = mixture.strategies[usize::from(dice.fraction() > mixture.first_share)];
        let free = chart.open() - chart.known_empty();
        let preferred = match strategy {
            Strategy::Easy => simple::easy(chart, free),
            Strategy::Normal => simple::normal(chart, free),
            _ => CellSet::EMPTY,
        };
        let liking = |cell: Cell| -> f32 {
            let is_possible = measures.possible.contains(cell);
            match strategy {
                Strategy::Hard => 0.0,
                Strategy::Easy | Strategy::Normal | Strategy::Anywhere => {
                    f32::from(preferred.is_empty() || preferred.contains(cell))
                }
                _ if !is_possible => 0.0,
                Strategy::AnywherePossible => 1.0,
                Strategy::ByChance(power) => measures.chance[cell.index()].powi(power),
                Strategy::ByHidden(power) => measures.hidden.share(cell).powi(power),
                Strategy::ByShortest(power) => measures.shortest.share(cell).powi(power),
                Strategy::ByWounded(power) => measures.wounded.share(cell).powi(power),
                Strategy::ByGap(gap) => (-measures.whole.gaps[cell.index()] / gap).exp(),
                Strategy::Seeking => f32::from(measures.seeking.gaps[cell.index()] == 0.0),
                Strategy::OffPattern => {
                    f32::from(measures.seeking.off_pattern.contains(cell))
                        * measures.hidden.share(cell)
                }
            }
        };
        let total: f32 = free.iter().map(liking).sum();
        let mut roll = dice.fraction() as f32 * total;
        for cell in free.iter() {
            roll -= liking(cell);
            if roll < 0.0 {
                return Some(cell);
            }
        }
        dice.pick(best.iter())
    }
}
