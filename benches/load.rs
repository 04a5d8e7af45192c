//! The real server under load, on loopback: `cargo bench --bench load`. It takes about three minutes, and needs Linux
//! and some 5,000 open files.
#![allow(clippy::unwrap_used, clippy::panic)]

#[path = "../tests/binary/client.rs"]
mod client;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/binary/program.rs"]
mod program;

use std::time::Duration;

use client::{Browser, Server, Socket, friends, shot};
use futures_util::{StreamExt, stream};
use program::Program;
use serde_json::json;
use tokio::time::{Instant, sleep_until};

/// No game can end this soon, since a fleet takes 17 hits.
const SECONDS: usize = 32;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    println!("games  master  shots/s  lost   median      p99    worst  peak memory");
    for (games, masters) in [(200, 0), (2000, 0), (200, 20), (2000, 20)] {
        run(games, masters).await;
    }
}

async fn run(games: usize, masters: usize) {
    let program = Program::new();
    let server = Server::start(
        &program,
        "--max-request-rate 100000 --max-games-per-hour 100000 --idle-seconds 300",
    );
    let tables: Vec<_> = stream::iter(0..games)
        .map(|_| friends(&server.address, "classic"))
        .buffer_unordered(32)
        .collect()
        .await;
    let start = Instant::now() + Duration::from_secs(1);
    let offset =
        |index: usize, of: usize| start + Duration::from_secs_f64(index as f64 / of as f64);
    let against_master: Vec<_> = (0..masters)
        .map(|n| tokio::spawn(play_master(server.browser(), offset(n, masters))))
        .collect();
    let spawn = |(n, (_, seats)): (usize, (String, [(Browser, Socket); 2]))| {
        tokio::spawn(play(seats.map(|(_, socket)| socket), offset(n, games)))
    };
    let mut waits = Vec::new();
    let mut still_connected = Vec::new();
    for game in tables
        .into_iter()
        .enumerate()
        .map(spawn)
        .collect::<Vec<_>>()
    {
        let (more, sockets) = game.await.unwrap();
        waits.extend(more);
        still_connected.push(sockets);
    }
    let rate = waits.len() as f64 / start.elapsed().as_secs_f64();
    for game in against_master {
        game.await.unwrap();
    }
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.child.id())).unwrap();
    let peak: f64 = status
        .split("VmHWM:")
        .nth(1)
        .unwrap()
        .split_whitespace()
        .next()
        .unwrap()
        .parse()
        .unwrap();

    // The server is killed, and every shot that it acknowledged must be in the file.
    drop(server);
    let sql = "SELECT count(*) FROM entries JOIN games ON number = game WHERE level IS NULL";
    let lost = waits.len() as i64
        - program
            .sql()
            .query_row(sql, [], |row| row.get::<_, i64>(0))
            .unwrap();
    waits.sort();
    let [median, p99, worst] =
        [0.5, 0.99, 1.0].map(|share| waits[((waits.len() - 1) as f64 * share) as usize]);
    println!(
        "{games:5} {masters:7} {rate:8.0} {lost:5} {median:8.1?} {p99:8.1?} {worst:8.1?} {:9.0} MB",
        peak / 1024.0
    );
}

/// Fires a shot a second. A shot's wait runs from when it was due until both players have it, so falling behind counts.
async fn play(mut sockets: [Socket; 2], start: Instant) -> (Vec<Duration>, [Socket; 2]) {
    let mut waits = Vec::new();
    for sequence in 0..SECONDS {
        let due = start + Duration::from_secs(sequence as u64);
        sleep_until(due).await;
        sockets[sequence % 2].send(shot(sequence)).await;
        let acknowledged = format!("\"sequence\":{},", sequence + 1);
        for socket in &mut sockets {
            while !socket.text().await.unwrap().contains(&acknowledged) {}
        }
        waits.push(due.elapsed());
    }
    (waits, sockets)
}

async fn play_master(mut browser: Browser, start: Instant) {
    let id = browser.create(json!({"opponent": "master"})).await;
    let mut socket = browser.socket(&id).await;
    let mut state = socket
        .send(json!({"type": "ready"}))
        .await
        .until(|state| state["due"] == 1)
        .await;
    for second in 0..SECONDS {
        sleep_until(start + Duration::from_secs(second as u64)).await;
        let mut fire = shot(2 * second);
        fire["sequence"] = state["sequence"].take();
        state = socket
            .send(fire)
            .await
            .until(|state| state["due"] == 1 || state["stage"] == "over")
            .await;
        if state["stage"] == "over" {
            break;
        }
    }
}
