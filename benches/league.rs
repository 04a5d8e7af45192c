//! What a large league costs, beside an empty one, on the real binary: `cargo bench --bench league`.
#![allow(clippy::unwrap_used, clippy::panic)]

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/binary/program.rs"]
mod program;

use std::io::Write;
use std::process::Child;
use std::time::{Duration, Instant};

use program::{Program, read_until, sweep};

const GAME: &str = "--name Ada --random-fleets --level";
/// More than `master` remembers, so that it has all the different games to learn from that it can use.
const PLAYED: u32 = 25;
/// How many times each thing is timed.
const SAMPLES: usize = 15;

fn main() {
    println!(
        "{:>7} {:>14} {:>14} {:>14} {:>14}",
        "games", "start", "start, master", "save a shot", "standings"
    );
    let when_empty = measure(&league_of(0));
    print_row(0, when_empty, when_empty);
    for games in [PLAYED, 10_000, 100_000] {
        print_row(games, measure(&league_of(games)), when_empty);
    }
}

/// A time for each column of the table.
type LeagueTimes = [Duration; 4];

fn measure(program: &Program) -> LeagueTimes {
    [
        median(|| play(program, "normal").until_first_prompt),
        median(|| play(program, "master").until_first_prompt),
        median(|| play(program, "normal").each_shot),
        median(|| standings(program)),
    ]
}

fn print_row(games: u32, times: LeagueTimes, when_empty: LeagueTimes) {
    print!("{games:>7} ");
    for (time, base) in times.into_iter().zip(when_empty) {
        let milliseconds = time.div_duration_f64(Duration::from_millis(1));
        let ratio = time.div_duration_f64(base);
        print!("{milliseconds:>7.1} ms {ratio:.1}x");
    }
    println!();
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

fn median(measure: impl Fn() -> Duration) -> Duration {
    let mut times: Vec<Duration> = (0..SAMPLES).map(|_| measure()).collect();
    times.sort();
    times[SAMPLES / 2]
}

fn standings(program: &Program) -> Duration {
    let started = Instant::now();
    program.ok("standings", "");
    started.elapsed()
}

struct OpeningTimes {
    until_first_prompt: Duration,
    each_shot: Duration,
}

/// Starts a game against the computer, and plays a shot each way.
fn play(program: &Program, level: &str) -> OpeningTimes {
    let launched = Instant::now();
    let mut child = program.spawn(&format!("{GAME} {level}"));
    answer_and_wait(&mut child, "2\n");
    let until_first_prompt = launched.elapsed();

    let aimed = Instant::now();
    answer_and_wait(&mut child, "44\n");
    let each_shot = aimed.elapsed() / 2;

    drop(child.stdin.take());
    child.wait().unwrap();
    OpeningTimes {
        until_first_prompt,
        each_shot,
    }
}

/// Types a line, and waits for the next prompt for a shot.
fn answer_and_wait(child: &mut Child, line: &str) {
    let stdin = child.stdin.as_mut().unwrap();
    stdin.write_all(line.as_bytes()).unwrap();
    read_until(child, "100 to quit");
}
