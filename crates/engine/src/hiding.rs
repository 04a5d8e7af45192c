//! Measuring how well a fleet is hidden.

use battleship_rules::{Battle, Dice, Grid, RuleSet, Seat};

use crate::aim;
use crate::learn::Belief;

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
    pub fn shots(&self, fleet: &Grid) -> Option<f64> {
        let mut own = Grid::new(&self.rules);
        fleet
            .ships()
            .iter()
            .try_for_each(|ship| own.add_ship(ship.class(), ship.position()).map(drop))
            .ok()?;
        self.mean(self.hunts(), |_| Some(own.clone()))
    }

    /// The mean number of shots that sink a random fleet; `None` if the rules' fleet does not fit their board.
    pub fn typical(&self) -> Option<f64> {
        self.mean(2 * self.hunts(), |dice| {
            Grid::random(&self.rules, dice).ok()
        })
    }

    /// 40 on the classic board, and fewer where each takes longer.
    fn hunts(&self) -> u64 {
        (100_000 / (self.rules.board().len() * self.rules.fleet().count().pow(2))).clamp(2, 60)
            as u64
    }

    fn mean(&self, hunts: u64, fleet: impl Fn(&mut Dice) -> Option<Grid>) -> Option<f64> {
        let hunt = |number| {
            let mut dice = Dice::stream(1, number);
            self.hunt(fleet(&mut dice)?, &mut dice)
        };
        Some((0..hunts).map(hunt).sum::<Option<usize>>()? as f64 / hunts as f64)
    }

    fn hunt(&self, fleet: Grid, dice: &mut Dice) -> Option<usize> {
        let mut battle = Battle::hunt(fleet).ok()?;
        while battle.outcome().is_none() {
            let chart = battle.chart(Seat::First);
            let shortlist = aim::shortlist_within(chart, &self.belief, &[], 0.0);
            let cell = dice
                .pick(shortlist.iter())
                .or_else(|| chart.open().iter().next())?;
            battle.fire(Seat::First, &[cell]).ok()?;
        }
        Some(battle.chart(Seat::First).shots().len())
    }
}
