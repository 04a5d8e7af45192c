//! How fast the odds are, beside a plain enumerator on the same core: `cargo bench -p battleship-engine`.
//!
//! Give `games`, `rules`, `files` or `plain` as an argument to run only that part.
#![allow(clippy::unwrap_used)]

use std::env;
use std::hint::black_box;
use std::time::{Duration, Instant};

use battleship_engine::{Computer, Level, Odds};
use battleship_rules::{Battle, CellSet, Chart, Dice, Grid, RuleSet, Seat};

/// On a board of more cells than this, only one position in so many is timed.
const USUAL_CELLS: usize = 100;
const LARGE_BOARD_STRIDE: usize = 8;

fn main() {
    let classic = RuleSet::classic();
    let empty = Chart::new(&classic);
    let fast = (0..50).map(|_| TimedOdds::of(&empty).time).min().unwrap();
    println!("classic, empty board: {fast:.2?}");

    if is_wanted("games") {
        time_games(&classic, Level::Hard, 1000);
        time_games(&classic, Level::Random, 20);
    }
    if is_wanted("rules") {
        for rules in RuleSet::built_in().skip(1) {
            time_games(&rules, Level::Hard, 5);
            time_games(&rules, Level::Random, 3);
        }
    }
    if is_wanted("files") {
        let crowded = include_str!("../tests/data/crowded.toml");
        for rules in [
            RuleSet::from_toml(crowded, "crowded").unwrap(),
            largest_board("16×16, 20 ships", &[(6, 2), (5, 3), (4, 5), (3, 5), (2, 5)]),
            largest_board(
                "16×16, 6 ships",
                &[(7, 1), (6, 1), (5, 1), (4, 1), (3, 1), (2, 1)],
            ),
            largest_board("16×16, 70% full", &[(10, 5), (9, 10), (8, 5)]),
        ] {
            time_games(&rules, Level::Random, 1);
        }
    }
    if is_wanted("plain") {
        let started = Instant::now();
        let layouts = plain_count(&classic);
        let plain = started.elapsed();
        assert_eq!(Odds::of(&empty).unwrap().layouts(), Some(layouts.into()));
        println!(
            "plain enumerator: {plain:.1?}, {:.0} times as long",
            plain.as_secs_f64() / fast.as_secs_f64()
        );
    }
}

fn is_wanted(part: &str) -> bool {
    let mut arguments = env::args().skip(1);
    arguments.all(|argument| argument.starts_with('-') || argument == part)
}

fn largest_board(name: &str, sizes_and_counts: &[(usize, usize)]) -> RuleSet {
    let mut toml = String::from("rows=16\ncolumns=16\n");
    for (size, count) in sizes_and_counts {
        toml += &format!("[[ships]]\nname='S{size}'\nsize={size}\ncount={count}\n");
    }
    RuleSet::from_toml(&toml, name).unwrap()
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
    unexplained: u32,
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
        self.unexplained += u32::from(!odds.is_explained());
    }
}

/// Times the positions of seeded games.
fn time_games(rules: &RuleSet, level: Level, games: u64) {
    let computer = Computer::new(level, rules);
    let is_large = rules.board().len() > USUAL_CELLS;
    let mut timings = OddsTimings::default();
    for game in 0..games {
        let mut dice = Dice::stream(1, game);
        let mut battle = Battle::hunt(Grid::random(rules, &mut dice).unwrap()).unwrap();
        while battle.outcome().is_none() {
            let chart = battle.chart(Seat::First);
            if !is_large || chart.shots().len().is_multiple_of(LARGE_BOARD_STRIDE) {
                timings.add(chart);
            }
            let shots = computer.shoot(chart, battle.shots_due(), &mut dice);
            battle.fire(Seat::First, &shots).unwrap();
        }
    }
    let OddsTimings {
        slowest,
        total,
        positions,
        exact,
        unexplained,
    } = timings;
    println!(
        "{}, {games} games by {level}: slowest {slowest:.1?}, mean {:.2?}; of {positions} positions {exact} exact, \
         {unexplained} unexplained",
        rules.name(),
        total / positions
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
