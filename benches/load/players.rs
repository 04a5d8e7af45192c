//! People who play at a human pace. A wait runs from when a shot was due, so falling behind counts.

use std::net::Ipv4Addr;
use std::ops::Range;
use std::time::Duration;

use battleship_rules::{Cell, CellSet, Dice, Position};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, sleep_until};

use crate::client::{Browser, Server, Socket, shot};

/// What a good player needs to sink a fleet.
const SHOTS_EACH: usize = 45;
/// The one who fires first wins.
pub const GAME_LENGTH: usize = 2 * SHOTS_EACH - 1;
const BETWEEN_SHOTS: Duration = Duration::from_secs(1);
/// Within the limit on a socket's messages.
const BETWEEN_HASTY_SHOTS: Duration = Duration::from_millis(20);

/// Each has an address of its own, so that the limits for an address can stay at their defaults.
pub fn browser(server: &Server, number: usize) -> Browser {
    let first = Ipv4Addr::new(127, 1, 0, 0).to_bits();
    Browser {
        source: Ipv4Addr::from_bits(first + number as u32).into(),
        ..server.browser()
    }
}

/// Two friends who play game after game.
pub struct Pair {
    browsers: [Browser; 2],
    game: GameInPlay,
    pub acknowledged: u32,
    pub waits: Vec<Duration>,
}

/// The one who fires first is in front.
struct GameInPlay {
    sockets: [Socket; 2],
    plans: [Vec<Cell>; 2],
    sequence: usize,
}

impl Pair {
    /// The pairs are spread evenly over the length of a game.
    pub async fn part_way(server: &Server, number: usize) -> Self {
        let mut browsers = [0, 1].map(|seat| browser(server, 2 * number + seat));
        let id = browsers[0].create(json!({"opponent": "friend"})).await;
        assert_eq!(browsers[1].accept(&id).await, 200);
        let mut pair = Self {
            game: GameInPlay::start(&browsers, &id).await,
            browsers,
            acknowledged: 0,
            waits: Vec::new(),
        };
        for _ in 0..number % GAME_LENGTH {
            pair.fire().await;
            sleep(BETWEEN_HASTY_SHOTS).await;
        }
        pair
    }

    pub async fn play(mut self, span: Range<Instant>) -> Self {
        let mut due = span.start;
        while due < span.end {
            sleep_until(due).await;
            self.fire().await;
            self.waits.push(due.elapsed());
            if self.game.sequence == GAME_LENGTH {
                let id = rematch(&mut self.game.sockets[0]).await;
                self.game = GameInPlay::start(&self.browsers, &id).await;
            }
            due += BETWEEN_SHOTS;
        }
        self
    }

    /// Returns once both have heard of the shot. They parse no JSON, which would take the server's share of the machine.
    async fn fire(&mut self) {
        let game = &mut self.game;
        let mover = game.sequence % 2;
        let cell = game.plans[mover][game.sequence / 2];
        let message = json!({"type": "fire", "sequence": game.sequence, "cells": [cell]});
        game.sockets[mover].send(message).await;
        game.sequence += 1;
        let acknowledgement = format!("\"sequence\":{},", game.sequence);
        for socket in &mut game.sockets {
            while !socket.text().await.unwrap().contains(&acknowledgement) {}
        }
        self.acknowledged += 1;
    }
}

impl GameInPlay {
    async fn start(browsers: &[Browser; 2], id: &str) -> Self {
        let mut sockets = [browsers[0].socket(id).await, browsers[1].socket(id).await];
        sockets[0].ask("ready").await;
        sockets[1].ask("ready").await;
        let states = [
            sockets[0].stage("playing").await,
            sockets[1].stage("playing").await,
        ];
        let mut plans = [plan_against(&states[1]), plan_against(&states[0])];
        if states[0]["due"] == 0 {
            sockets.reverse();
            plans.reverse();
        }
        Self {
            sockets,
            plans,
            sequence: 0,
        }
    }
}

/// Shots that sink the fleet in this state with the last of them.
fn plan_against(state: &Value) -> Vec<Cell> {
    let mut fleet = CellSet::default();
    for ship in state["own"]["ships"].as_array().unwrap() {
        let position = Position {
            at: serde_json::from_value(ship["at"].clone()).unwrap(),
            direction: serde_json::from_value(ship["direction"].clone()).unwrap(),
        };
        fleet |= CellSet::line(position, ship["size"].as_u64().unwrap() as usize);
    }
    let water = CellSet::rectangle(10, 10) - fleet;
    let mut plan: Vec<Cell> = water
        .iter()
        .take(SHOTS_EACH - fleet.len())
        .chain(fleet.iter())
        .collect();
    Dice::new(1).shuffle(&mut plan[..SHOTS_EACH - 1]);
    plan
}

pub async fn rematch(socket: &mut Socket) -> String {
    socket.ask("rematch").await;
    socket.message("rematch").await["id"]
        .as_str()
        .unwrap()
        .to_owned()
}

/// Gives the waits for the computer's answers.
pub async fn play_normal(mut browser: Browser, span: Range<Instant>) -> Vec<Duration> {
    let id = browser.create(json!({"opponent": "normal"})).await;
    let mut socket = browser.socket(&id).await;
    let mut state = socket.start().await;
    let mut waits = Vec::new();
    let mut due = span.start + BETWEEN_SHOTS;
    while due < span.end {
        sleep_until(due).await;
        socket
            .send(shot(state["sequence"].as_u64().unwrap() as usize))
            .await;
        state = socket
            .until(|state| state["due"] == 1 || state["stage"] == "over")
            .await;
        waits.push(due.elapsed());
        if state["stage"] == "over" {
            socket = browser.socket(&rematch(&mut socket).await).await;
            state = socket.start().await;
        }
        due += BETWEEN_SHOTS;
    }
    waits
}
