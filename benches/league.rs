//! What a large league costs, beside an empty one, on the real binary: `cargo bench --bench league`.
#![allow(clippy::unwrap_used, clippy::panic)]

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/binary/program.rs"]
mod program;

use std::io::Write;
use std::time::{Duration, Instant};

use program::{Program, read_until, sweep};

const GAME: &str = "--name Ada --random-fleets --level";
/// More than `master` remembers, so that it has all the different games to learn from that it can use.
const PLAYED: u32 = 25;

fn main() {
    println!(
        "{:>7} {:>14} {:>14} {:>14} {:>14}",
        "games", "start", "start, master", "save a shot", "standings"
    );
    let mut first: Option<[Duration; 4]> = None;
    for games in [0, PLAYED, 10_000, 100_000] {
        let program = league_of(games);
        let times = [
            median(|| until_first_prompt(&program, "normal")),
            median(|| until_first_prompt(&program, "master")),
            median(|| shot(&program)),
            median(|| timed(|| drop(program.ok("standings", "")))),
        ];
        let base = *first.get_or_insert(times);
        let cell = |(time, base): (&Duration, Duration)| {
            format!(
                "{:>7.1} ms {:.1}x",
                time.as_secs_f64() * 1e3,
                time.div_duration_f64(base)
            )
        };
        println!(
            "{games:>7} {}",
            times.iter().zip(base).map(cell).collect::<String>()
        );
    }
}

/// Plays some games for real, and copies their rows, with every shot, up to the number wanted.
fn league_of(games: u32) -> Program {
    let program = Program::new();
    program.ok("players add Ada", "");
    for _ in 0..games.min(PLAYED) {
        program.ok(&format!("{GAME} normal"), format!("2\n{}", sweep(10, 1)));
    }
    let copies = format!(
        "CREATE TEMP TABLE copies AS WITH RECURSIVE n(new) AS (SELECT {PLAYED} + 1 UNION ALL SELECT new + 1 FROM n LIMIT {games})
             SELECT new, 1 + new % {PLAYED} AS old FROM n WHERE new <= {games};
         INSERT INTO games SELECT new, id || new, rules, origin, level, seed, seeded, first, fleet_1, fleet_2, started - new,
             ended - new, entries, shots, assisted FROM copies CROSS JOIN games ON number = old;
         INSERT INTO seats SELECT new, seat, player, family, against, ended - new, points, shots, hits, counted
             FROM copies CROSS JOIN seats ON game = old;
         INSERT INTO entries SELECT new, sequence, seat, action FROM copies CROSS JOIN entries ON game = old;"
    );
    program.sql().execute_batch(&copies).unwrap();
    program
}

fn timed(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

fn median(measure: impl Fn() -> Duration) -> Duration {
    let mut times: Vec<Duration> = (0..15).map(|_| measure()).collect();
    times.sort();
    times[times.len() / 2]
}

/// Starts a game, and gives the time from launch to the first prompt for a shot, and for a shot each way after that.
fn play(program: &Program, level: &str) -> (Duration, Duration) {
    let started = Instant::now();
    let mut child = program.spawn(&format!("{GAME} {level}"));
    let mut say = |line: &[u8]| {
        child.stdin.as_mut().unwrap().write_all(line).unwrap();
        read_until(&mut child, "100 to quit");
    };
    say(b"2\n");
    let times = (started.elapsed(), timed(|| say(b"44\n")));
    drop(child.stdin.take());
    child.wait().unwrap();
    times
}

fn until_first_prompt(program: &Program, level: &str) -> Duration {
    play(program, level).0
}

fn shot(program: &Program) -> Duration {
    play(program, "normal").1 / 2
}
