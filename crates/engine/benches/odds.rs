//! How fast the odds are, beside a plain enumerator on the same core: `cargo bench -p battleship-engine`.
//!
//! Give `games`, `rules`, `waits` or `plain` as an argument to run only that part.
#![allow(clippy::unwrap_used)]

use std::env;
use std::hint::black_box;
use std::time::{Duration, Instant};

use battleship_engine::{Computer, Level, Odds};
use battleship_rules::{Battle, CellSet, Chart, Dice, Grid, RuleSet, Seat};

fn main() {
    let classic = RuleSet::classic();
    let empty = Chart::new(&classic);
    let fast = (0..50).map(|_| TimedOdds::of(&empty).time).min().unwrap();
    println!("classic, empty board: {fast:.2?}");

    let mut slowest = None;
    if is_wanted("games") {
        slowest = Some(time_games(&classic, Level::Hard, 1000));
        time_games(&classic, Level::Random, 20);
    }
    if is_wanted("rules") {
        for rules in RuleSet::built_in().skip(1) {
            time_games(&rules, Level::Hard, 5);
            time_games(&rules, Level::Random, 3);
        }
    }
    if is_wanted("waits") {
        RuleSet::built_in().for_each(|rules| time_waits(&rules));
    }
    if is_wanted("plain") {
        let started = Instant::now();
        let layouts = plain_count(&classic);
        let plain = started.elapsed();
        assert_eq!(Odds::of(&empty).unwrap().layouts(), Some(layouts.into()));
        println!(
            "plain enumerator: {plain:.1?}, {:.0} times as long",
            plain.div_duration_f64(fast)
        );
        if let Some(slowest) = slowest {
            let ratio = plain.div_duration_f64(slowest);
            println!("and {ratio:.0} times as long as the slowest position");
        }
    }
}

fn is_wanted(part: &str) -> bool {
    let mut arguments = env::args().skip(1);
    arguments.all(|argument| argument.starts_with('-') || argument == part)
}

struct TimedOdds {
    odds: Odds,
    time: Duration,
}

impl TimedOdds {
    fn of(chart: &Chart) -> Self {
        let started = Instant::now();
        let odds = black_box(Odds::of(black_box(chart))).unwrap();
        Self {
            odds,
            time: started.elapsed(),
        }
    }
}

#[derive(Default)]
struct OddsTimings {
    slowest: Duration,
    total: Duration,
    positions: u32,
    exact: u32,
    worst_error: f64,
}

impl OddsTimings {
    fn add(&mut self, chart: &Chart) {
        let TimedOdds { odds, mut time } = TimedOdds::of(chart);
        // A new record is timed again, in case it was the machine that paused.
        if time > self.slowest {
            time = time.min(TimedOdds::of(chart).time);
        }
        self.slowest = self.slowest.max(time);
        self.total += time;
        self.positions += 1;
        self.exact += u32::from(odds.is_exact());
        self.worst_error = self.worst_error.max(odds.error());
    }
}

/// Times the positions of seeded games, and gives the longest time.
fn time_games(rules: &RuleSet, level: Level, games: u64) -> Duration {
    let computer = Computer::new(level, rules);
    let mut timings = OddsTimings::default();
    for game in 0..games {
        let mut dice = Dice::stream(1, game);
        let mut battle = Battle::hunt(Grid::random(rules, &mut dice).unwrap()).unwrap();
        while battle.outcome().is_none() {
            let chart = battle.chart(Seat::First);
            timings.add(chart);
            let shots = computer.shoot(chart, battle.shots_due(), &mut dice);
            battle.fire(Seat::First, &shots).unwrap();
        }
    }
    let OddsTimings {
        slowest,
        total,
        positions,
        exact,
        worst_error,
    } = timings;
    println!(
        "{}, {games} games by {level}: slowest {slowest:.1?}, mean {:.2?}; of {positions} positions {exact} exact, \
         greatest error {worst_error:.3}",
        rules.name(),
        total / positions
    );
    slowest
}

/// The longest that a player waits for a hint, and for a move by `master`, in seeded games by each kind of shooter.
fn time_waits(rules: &RuleSet) {
    let master = Computer::new(Level::Master, rules);
    let (mut hint, mut shot) = (Duration::ZERO, Duration::ZERO);
    let (mut hints, mut exact, mut worst_error) = (0, 0, 0.0);
    for (game, &level) in (0..).zip(Level::ALL) {
        let player = Computer::new(level, rules);
        let mut dice = Dice::stream(2, game);
        let mut battle = Battle::hunt(Grid::random(rules, &mut dice).unwrap()).unwrap();
        while battle.outcome().is_none() {
            let (chart, due) = (battle.chart(Seat::First), battle.shots_due());
            let started = Instant::now();
            let odds = Odds::promptly(&chart.into()).unwrap();
            black_box((odds.best_salvo(due), odds.motive()));
            hint = hint.max(started.elapsed());
            hints += 1;
            exact += u32::from(odds.is_exact());
            worst_error = odds.error().max(worst_error);

            let started = Instant::now();
            black_box(master.shoot(chart, due, &mut dice));
            shot = shot.max(started.elapsed());
            let shots = player.shoot(chart, due, &mut dice);
            battle.fire(Seat::First, &shots).unwrap();
        }
    }
    println!(
        "{}: slowest hint {hint:.0?}, slowest move {shot:.0?}; of {hints} hints {exact} exact, greatest error \
         {worst_error:.3}",
        rules.name()
    );
}

/// Tries every position of every ship on 128-bit boards, and counts the layouts alone, with no odds for each cell.
fn plain_count(rules: &RuleSet) -> u64 {
    let ships: Vec<Vec<u128>> = rules
        .fleet()
        .map(|class| bitboards(rules, class.size()))
        .collect();
    count_around(&ships, 0)
}

/// Each position of a ship of this size.
fn bitboards(rules: &RuleSet, size: usize) -> Vec<u128> {
    let mut boards = Vec::new();
    for position in rules.positions(size) {
        let mut board = 0;
        for cell in CellSet::line(position, size).iter() {
            board |= 1 << (cell.row() * rules.columns() + cell.column());
        }
        boards.push(board);
    }
    boards
}

fn count_around(ships: &[Vec<u128>], taken: u128) -> u64 {
    let free = ships[0].iter().filter(|&&ship| ship & taken == 0);
    if ships.len() == 1 {
        free.count() as u64
    } else {
        free.map(|ship| count_around(&ships[1..], taken | ship))
            .sum()
    }
}
