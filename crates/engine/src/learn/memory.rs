//! What has been seen of an opponent, and the belief that follows from it.

use battleship_rules::{Cell, Chart, Dice, Grid, PlaceError, RuleSet};

use super::belief::Belief;
use super::habit::{Habit, ring};
use super::hide;
use crate::geometry::PerCell;

/// How many finished games are remembered.
pub(crate) const GAMES: usize = 24;

/// How often people's fleets cover a cell of the rim, of the next ring and further in, in C. Liam Brown's game data.
const PEOPLE: [f64; 3] = [0.188, 0.168, 0.153];
/// The trust placed in each habit before any game, in the order of [`Memory::habits`].
const FIRST_TRUST: [f64; 4] = [0.4, 0.54, 0.04, 0.02];
/// The share of each habit's first trust that goes to its variant in which ships never touch.
const APART: f64 = 0.2;
/// The share of trust that returns to its first division after each game, since people change their ways.
const DOUBT: f64 = 0.004;
/// Habits trusted less than this are not consulted.
const NEGLIGIBLE: f64 = 0.004;

/// What has been seen of one opponent under one rule set, oldest first.
#[derive(Clone, Debug)]
pub(crate) struct Memory {
    rules: RuleSet,
    fleets: Vec<Grid>,
    searches: Vec<Vec<Cell>>,
    habits: Vec<Habit>,
    trust: Vec<f64>,
}

impl Memory {
    pub fn new(rules: &RuleSet) -> Self {
        let habits = [
            Habit::uniform(rules),
            Habit::fitted(rules, &people(rules), |cell| ring(rules, cell)),
        ];
        let habits = [0, 1, 1, 1]
            .into_iter()
            .flat_map(|habit| variants(rules, habits[habit].clone()))
            .collect();
        Self {
            rules: rules.clone(),
            fleets: Vec::new(),
            searches: Vec::new(),
            habits,
            trust: first_trust(rules),
        }
    }

    /// Learns from a finished game: the opponent's fleet, and their shots.
    pub fn learn(&mut self, fleet: &Grid, shots: &Chart) {
        if !self.fleets.iter().any(|old| old.cells() == fleet.cells()) {
            let weigh = |(trust, habit): (&f64, &Habit)| trust * habit.chance_of(fleet);
            let weighed: Vec<f64> = self.trust.iter().zip(&self.habits).map(weigh).collect();
            let total: f64 = weighed.iter().sum();
            let revise =
                |(weighed, first): (&f64, f64)| (1.0 - DOUBT) * weighed / total + DOUBT * first;
            self.trust = weighed
                .iter()
                .zip(first_trust(&self.rules))
                .map(revise)
                .collect();
        }
        remember(&mut self.fleets, fleet.clone());
        if !shots.shots().is_empty() {
            remember(
                &mut self.searches,
                shots.shots().iter().map(|shot| shot.cell()).collect(),
            );
        }
        self.refit();
    }

    /// The habits are: uniform, as people place, this person's liking for each ring, and for each cell.
    fn refit(&mut self) {
        let (rules, fleets) = (&self.rules, self.distinct_fleets());
        // Each starts from how people place, counted as a fraction of a game or as several.
        let occupancy = |games: f64| {
            let mut occupancy = people(rules).map(|share| games * share);
            fleets
                .iter()
                .flat_map(|fleet| fleet.cells().iter())
                .for_each(|cell| occupancy[cell.index()] += 1.0);
            occupancy
        };
        let by_ring = Habit::fitted(rules, &occupancy(0.2), |cell| ring(rules, cell));
        let by_cell = Habit::fitted(rules, &occupancy(4.0), Cell::index);
        let learnt = [by_ring, by_cell]
            .into_iter()
            .flat_map(|habit| variants(rules, habit));
        self.habits.splice(self.habits.len() / 2.., learnt);
    }

    /// The fleets seen, latest first, without repeats.
    fn distinct_fleets(&self) -> Vec<&Grid> {
        let mut distinct: Vec<&Grid> = Vec::new();
        for fleet in self.fleets.iter().rev() {
            if !distinct.iter().any(|seen| seen.cells() == fleet.cells()) {
                distinct.push(fleet);
            }
        }
        distinct
    }

    pub fn belief(&self) -> Belief {
        let fleets = self.distinct_fleets();
        let (games, repeats) = (
            self.fleets.len() as f64,
            (self.fleets.len() - fleets.len()) as f64,
        );
        let reuse = if fleets.is_empty() {
            0.0
        } else {
            (repeats + 0.05) / (games + 0.2)
        };
        let recency = |age: usize| 1.0 / ((age + 1) * (age + 1)) as f64;
        let total: f64 = (0..fleets.len()).map(recency).sum();
        let fleets = fleets
            .into_iter()
            .enumerate()
            .map(|(age, fleet)| (reuse * recency(age) / total, fleet.clone()));
        // The uniform habit always stays, because it alone can explain any answers.
        let habits = self.trust.iter().zip(&self.habits).enumerate();
        let habits = habits.filter(|&(index, (&trust, _))| index == 0 || trust >= NEGLIGIBLE);
        Belief {
            habits: habits
                .map(|(_, (trust, habit))| ((1.0 - reuse) * trust, habit.clone()))
                .collect(),
            fleets: fleets.collect(),
        }
    }

    /// A fleet that this opponent should be slow to find.
    pub fn hide(&self, dice: &mut Dice) -> Result<Grid, PlaceError> {
        hide::hide(&self.rules, &self.searches, dice)
    }
}

fn remember<T>(items: &mut Vec<T>, item: T) {
    items.push(item);
    items.drain(..items.len().saturating_sub(GAMES));
}

/// The habit, and where the rules let ships touch, its variant in which they never do.
fn variants(rules: &RuleSet, habit: Habit) -> impl Iterator<Item = Habit> + use<> {
    let apart = rules.touching().then(|| habit.apart(rules));
    std::iter::once(habit).chain(apart)
}

fn first_trust(rules: &RuleSet) -> Vec<f64> {
    let shares: &[f64] = if rules.touching() {
        &[1.0 - APART, APART]
    } else {
        &[1.0]
    };
    FIRST_TRUST
        .iter()
        .flat_map(|trust| shares.iter().map(move |share| trust * share))
        .collect()
}

fn people(rules: &RuleSet) -> PerCell<f64> {
    let mut occupancy = [0.0; 256];
    rules
        .board()
        .iter()
        .for_each(|cell| occupancy[cell.index()] = PEOPLE[ring(rules, cell)]);
    occupancy
}
