//! Estimated odds, against exact counts by a method that shares nothing with the engine's.
#![allow(clippy::unwrap_used)]

mod common;

use std::collections::{BTreeMap, HashMap};

use battleship_engine::Odds;
use battleship_rules::{Answer, Cell, CellSet, Chart, Direction, Position, ShipClass};
use common::{built_in, custom, random_chart, random_fleet};

/// Counts layouts by passing over the cells in reading order, and at each either starting a ship or not. Partial
/// layouts that leave the same [`Frontier`] are counted together, so even billions take little time.
struct CellSweep<'a> {
    chart: &'a Chart,
    /// The ways to finish from each frontier.
    endings: HashMap<Frontier, u128>,
}

/// All that the cells already passed mean for the rest.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Frontier {
    /// The cells not yet passed that no ship keeps others off.
    free: CellSet,
    /// How many ships of each class are still to lay.
    ships: [usize; 4],
}

/// A decision about the first free cell.
struct SweepStep {
    /// The ship started there, or no cells.
    ship: CellSet,
    next: Frontier,
}

impl<'a> CellSweep<'a> {
    /// The exact odds of each cell.
    fn odds(chart: &'a Chart) -> BTreeMap<Cell, f64> {
        let mut start = Frontier {
            free: chart.open() | chart.hits(),
            ships: [0; 4],
        };
        for class in chart.rules().classes() {
            start.ships[class.id().index()] = class.count();
        }
        let mut sweep = Self {
            chart,
            endings: HashMap::new(),
        };
        let layouts = sweep.endings(start) as f64;

        let mut odds: BTreeMap<Cell, f64> = chart
            .rules()
            .board()
            .iter()
            .map(|cell| (cell, 0.0))
            .collect();
        // The ways to reach each frontier, by its first free cell. Every step leads to a later one.
        let mut beginnings = BTreeMap::from([(
            start.free.iter().next().unwrap(),
            HashMap::from([(start, 1)]),
        )]);
        while let Some((_, frontiers)) = beginnings.pop_first() {
            for (frontier, ways) in frontiers {
                for SweepStep { ship, next } in sweep.steps(frontier) {
                    let through: u128 = ways * sweep.endings(next);
                    for cell in ship.iter() {
                        *odds.get_mut(&cell).unwrap() += through as f64 / layouts;
                    }
                    if through > 0
                        && let Some(first) = next.free.iter().next()
                    {
                        *beginnings
                            .entry(first)
                            .or_default()
                            .entry(next)
                            .or_default() += ways;
                    }
                }
            }
        }
        odds
    }

    fn endings(&mut self, frontier: Frontier) -> u128 {
        if frontier.ships == [0; 4] {
            return u128::from(!frontier.free.intersects(self.chart.hits()));
        }
        if let Some(&ways) = self.endings.get(&frontier) {
            return ways;
        }
        let steps = self.steps(frontier);
        let ways = steps.iter().map(|step| self.endings(step.next)).sum();
        self.endings.insert(frontier, ways);
        ways
    }

    fn steps(&self, frontier: Frontier) -> Vec<SweepStep> {
        let rules = self.chart.rules();
        let hits = self.chart.hits();
        let mut steps = Vec::new();
        let Some(at) = frontier.free.iter().next() else {
            return steps;
        };
        if !hits.contains(at) {
            let mut next = frontier;
            next.free.remove(at);
            steps.push(SweepStep {
                ship: CellSet::EMPTY,
                next,
            });
        }
        for class in rules.classes() {
            for &direction in Direction::for_size(class.size()) {
                let ship = CellSet::line(Position { at, direction }, class.size());
                let zone = if rules.touching() { ship } else { ship.halo() };
                if frontier.ships[class.id().index()] > 0
                    && (ship & frontier.free).len() == class.size()
                    && !(zone - ship).intersects(hits)
                    && self.gives_the_answers(class, ship)
                {
                    let mut next = frontier;
                    next.free = next.free - zone;
                    next.ships[class.id().index()] -= 1;
                    steps.push(SweepStep { ship, next });
                }
            }
        }
        steps
    }

    fn gives_the_answers(&self, class: &ShipClass, ship: CellSet) -> bool {
        let mut unhit = class.size();
        let shots = self.chart.shots().iter();
        shots.filter(|shot| ship.contains(shot.cell())).all(|shot| {
            unhit -= 1;
            match shot.answer() {
                Answer::Miss => false,
                Answer::Hit(named) => unhit > 0 && named.is_none_or(|id| id == class.id()),
                Answer::Sunk(id) => unhit == 0 && id == class.id(),
            }
        })
    }
}

/// The furthest that any cell's odds are from the sweep's.
fn worst_error(odds: &Odds, chart: &Chart) -> f64 {
    let exact = CellSweep::odds(chart).into_iter();
    exact
        .map(|(cell, exact)| (odds.at(cell) - exact).abs())
        .fold(0.0, f64::max)
}

#[test]
fn the_sweep_agrees_with_exact_odds() {
    for seed in 0..5 {
        let chart = random_chart(&built_in("solo"), seed, 25);
        let odds = Odds::of(&chart).unwrap();
        assert!(odds.is_exact());
        assert!(worst_error(&odds, &chart) < 1e-9);
    }
}

#[track_caller]
fn assert_estimated_within(tolerance: f64, chart: &Chart) {
    let odds = Odds::of(chart).unwrap();
    assert!(!odds.is_exact(), "the position no longer tests an estimate");
    assert!(odds.is_explained());
    let error = worst_error(&odds, chart);
    assert!(error < tolerance, "some cell is off by {error}");
}

/// Laying ships one by one without weighting the layouts is off by 6 to 17 points on these.
#[test]
fn an_estimate_of_a_dense_board_is_within_three_points_at_every_cell() {
    let crowded = custom(include_str!("data/crowded.toml"));
    let packed =
        custom("rows=6\ncolumns=6\nships=[{name='A',size=2,count=9},{name='B',size=3,count=4}]");
    for shots in [0, 5] {
        assert_estimated_within(0.03, &random_chart(&crowded, 1, shots));
    }
    for shots in [0, 5, 10] {
        assert_estimated_within(0.03, &random_chart(&packed, 1, shots));
    }
}

/// So few draws succeed here that the estimate comes from the walk, which is the rougher method.
#[test]
fn an_estimate_of_a_nearly_full_board_is_within_seven_points_at_every_cell() {
    let tight = custom(
        "rows=9\ncolumns=9\ntouching=false\nships=[{name='A',size=4,count=4},{name='B',size=3,count=6}]",
    );
    assert_estimated_within(0.07, &random_chart(&tight, 2, 5));
}

#[test]
fn an_estimate_of_the_largest_board_allows_for_the_real_fleet() {
    let rules = custom(
        "rows=16\ncolumns=16\nships=[{name='A',size=5,count=10},{name='B',size=3,count=10}]",
    );
    let seed = 5;
    let chart = random_chart(&rules, seed, 85);
    let odds = Odds::of(&chart).unwrap();
    assert!(!odds.is_exact());
    assert!(odds.is_explained());
    for cell in random_fleet(&rules, seed).cells().iter() {
        assert!(odds.at(cell) > 0.0, "{cell}");
    }
    for shot in chart.shots() {
        assert_eq!(odds.at(shot.cell()), f64::from(shot.answer().is_hit()));
    }
    assert!(odds.at(odds.best().unwrap()) > 0.0);
}
