//! How fast the odds are, beside a plain enumerator on the same core: `cargo bench -p battleship-engine`.
#![allow(clippy::unwrap_used)]

use std::hint::black_box;
use std::time::{Duration, Instant};

use battleship_engine::{Computer, Level, Odds};
use battleship_rules::{Battle, CellSet, Chart, Dice, Grid, RuleSet, Seat};

fn main() {
    let wanted = |part: &str| {
        std::env::args()
            .skip(1)
            .all(|argument| argument.starts_with('-') || argument == part)
    };
    let classic = RuleSet::classic();
    let empty = Chart::new(&classic);
    let fast = (0..50).map(|_| time(&empty).0).min().unwrap();
    println!("classic, empty board: {fast:.2?}");

    if wanted("games") {
        slowest(&classic, Level::Hard, 1000);
        slowest(&classic, Level::Random, 20);
    }
    if wanted("rules") {
        for rules in RuleSet::built_in().skip(1) {
            slowest(&rules, Level::Hard, 5);
            slowest(&rules, Level::Random, 3);
        }
    }
    if wanted("files") {
        let fleet = |sizes: &[(usize, usize)]| {
            let ship = |(size, count): &(usize, usize)| {
                format!("{{name='S{size}', size={size}, count={count}}}")
            };
            format!(
                "rows=16\ncolumns=16\nships=[{}]",
                sizes.iter().map(ship).collect::<Vec<_>>().join(",")
            )
        };
        let files = [
            (
                "crowded",
                include_str!("../tests/data/crowded.toml").to_owned(),
            ),
            (
                "16×16, 20 ships",
                fleet(&[(6, 2), (5, 3), (4, 5), (3, 5), (2, 5)]),
            ),
            (
                "16×16, 6 ships",
                fleet(&[(7, 1), (6, 1), (5, 1), (4, 1), (3, 1), (2, 1)]),
            ),
            ("16×16, 70% full", fleet(&[(10, 5), (9, 10), (8, 5)])),
        ];
        for (name, text) in files {
            slowest(&RuleSet::from_toml(&text, name).unwrap(), Level::Random, 1);
        }
    }
    if wanted("plain") {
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

fn time(chart: &Chart) -> (Duration, Odds) {
    let started = Instant::now();
    let odds = black_box(Odds::of(black_box(chart))).unwrap();
    (started.elapsed(), odds)
}

/// Times the positions of seeded games: every one, or every eighth on a large board.
fn slowest(rules: &RuleSet, level: Level, games: u64) {
    let computer = Computer::new(level, rules);
    let (mut slowest, mut total, mut positions, mut exact, mut unexplained) =
        (Duration::ZERO, Duration::ZERO, 0, 0, 0);
    for game in 0..games {
        let mut dice = Dice::stream(1, game);
        let mut battle = Battle::hunt(Grid::random(rules, &mut dice).unwrap()).unwrap();
        while battle.outcome().is_none() {
            let chart = battle.chart(Seat::First);
            if rules.board().len() <= 100 || chart.shots().len().is_multiple_of(8) {
                let (mut taken, odds) = time(chart);
                // A new record is timed again, in case it was the machine that paused.
                if taken > slowest {
                    taken = taken.min(time(chart).0);
                }
                (slowest, total, positions) = (slowest.max(taken), total + taken, positions + 1);
                exact += u32::from(odds.is_exact());
                unexplained += u32::from(!odds.is_explained());
            }
            let shots = computer.shoot(chart, battle.shots_due(), &mut dice);
            battle.fire(Seat::First, &shots).unwrap();
        }
    }
    println!(
        "{}, {games} games by {level}: slowest {slowest:.1?}, mean {:.2?}; of {positions} positions {exact} exact, \
         {unexplained} unexplained",
        rules.name(),
        total / positions
    );
}

/// Tries every position of every ship on 128-bit boards, and counts the layouts alone, with no odds for each cell.
fn plain_count(rules: &RuleSet) -> u64 {
    fn count(ships: &[Vec<u128>], taken: u128) -> u64 {
        let free = ships[0].iter().filter(|&&ship| ship & taken == 0);
        if ships.len() == 1 {
            free.count() as u64
        } else {
            free.map(|ship| count(&ships[1..], taken | ship)).sum()
        }
    }
    let bits = |cells: CellSet| {
        cells.iter().fold(0, |bits, cell| {
            bits | 1 << (cell.row() * 10 + cell.column())
        })
    };
    let berths = |size| {
        rules
            .positions(size)
            .map(|position| bits(CellSet::line(position, size)))
            .collect()
    };
    count(
        &rules
            .fleet()
            .map(|class| berths(class.size()))
            .collect::<Vec<_>>(),
        0,
    )
}
