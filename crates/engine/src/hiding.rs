//! Measuring how well a fleet is hidden.

use battleship_rules::{Battle, Dice, Grid, RuleSet, Seat};

use crate::aim::Aim;
use crate::compatible::fleet_under;
use crate::learn::Belief;

/// The work for one fleet's hunts, where a hunt costs the board's cells times the square of the number of ships.
const WORK: usize = 100_000;
const FEWEST_HUNTS: usize = 2;
const MOST_HUNTS: usize = 60;
/// Random fleets differ as well as the hunts for them, so their mean takes this many times the hunts.
const TYPICAL_HUNTS_FACTOR: u64 = 2;
/// The dice are fixed, so that a fleet always measures the same.
const SEED: u64 = 1;

/// Hunts fleets as `hard` does, without looking ahead, to see how long they last.
#[derive(Clone, Debug)]
pub struct Hiding {
    rules: RuleSet,
    belief: Belief,
}

impl Hiding {
    /// A measure for fleets under these rules. They are hunted a shot at a time, with no limit on torpedoes.
    pub fn new(rules: &RuleSet) -> Self {
        Self {
            rules: rules.unlimited().single_shot(),
            belief: Belief::neutral(rules),
        }
    }

    /// The mean number of shots that sink this fleet; `None` unless it is a whole fleet of these rules.
    /// Its own rules may differ from them as far as a chart's may for [`Computer::shoot`](crate::Computer::shoot).
    pub fn shots(&self, fleet: &Grid) -> Option<f64> {
        let fleet = fleet_under(&self.rules, fleet)?;
        self.mean_shots(self.hunts(), |_| Some(fleet.clone()))
    }

    /// The mean number of shots that sink a random fleet; `None` if the rules' fleet does not fit their board.
    pub fn typical(&self) -> Option<f64> {
        let hunts = TYPICAL_HUNTS_FACTOR * self.hunts();
        self.mean_shots(hunts, |dice| Grid::random(&self.rules, dice).ok())
    }

    /// 40 on the classic board, and fewer where each takes longer.
    fn hunts(&self) -> u64 {
        let ships = self.rules.fleet().count();
        let work_per_hunt = self.rules.board().len() * ships * ships;
        (WORK / work_per_hunt).clamp(FEWEST_HUNTS, MOST_HUNTS) as u64
    }

    fn mean_shots(&self, hunts: u64, place: impl Fn(&mut Dice) -> Option<Grid>) -> Option<f64> {
        let mut shots = 0;
        for hunt in 0..hunts {
            let mut dice = Dice::stream(SEED, hunt);
            let fleet = place(&mut dice)?;
            shots += self.shots_to_sink(fleet, &mut dice)?;
        }
        Some(shots as f64 / hunts as f64)
    }

    fn shots_to_sink(&self, fleet: Grid, dice: &mut Dice) -> Option<usize> {
        let mut battle = Battle::hunt(fleet).ok()?;
        while battle.outcome().is_none() {
            let chart = battle.chart(Seat::First);
            let shortlist = Aim::new(&chart.into(), &self.belief).shortlist_by_score();
            let cell = dice
                .pick(shortlist.iter())
                .or_else(|| chart.open().iter().next())?;
            battle.fire(Seat::First, &[cell]).ok()?;
        }
        Some(battle.chart(Seat::First).shots().len())
    }
}
