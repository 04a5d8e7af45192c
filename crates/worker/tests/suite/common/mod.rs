//! A browser's store and its tabs, as the workers' scripts would run them.
#![allow(dead_code, reason = "the program's tests use only some of these")]

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use battleship_protocol::GameId;
use battleship_rules::Dice;
use battleship_service::Document;
use battleship_worker::{BrowserHost, Context, Effects, run_job};
use jiff::Timestamp;
use serde_json::{Value, json};

const FIRST_SECOND: i64 = 1_800_000_000;

#[derive(Default)]
pub struct Store {
    /// Every write, in order.
    pub documents: RefCell<Vec<Document>>,
    /// A second passes with each, and it seeds their dice.
    orders: Cell<u64>,
}

pub struct Tab {
    pub store: Rc<Store>,
    host: BrowserHost,
    loaded: usize,
    pub unreadable: Vec<String>,
    /// The latest state of its game.
    pub state: Value,
}

impl Tab {
    pub fn new() -> Self {
        Self::on(Vec::new())
    }

    pub fn on(documents: Vec<Document>) -> Self {
        Self::sharing(Rc::new(Store {
            documents: documents.into(),
            orders: Cell::default(),
        }))
    }

    pub fn another(&self) -> Self {
        Self::sharing(self.store.clone())
    }

    fn sharing(store: Rc<Store>) -> Self {
        Self {
            store,
            host: BrowserHost::default(),
            loaded: 0,
            unreadable: Vec::new(),
            state: Value::Null,
        }
    }

    pub fn order(&mut self, order: Value) -> Effects {
        let mut documents = self.store.documents.borrow_mut();
        for document in &documents[self.loaded..] {
            if self.host.load(document).is_err() {
                self.unreadable.push(document.key.clone());
            }
        }
        let number = self.store.orders.replace(self.store.orders.get() + 1);
        let context = Context {
            now: Timestamp::from_second(FIRST_SECOND + number as i64).unwrap(),
            dice: Dice::new(number),
            spare_id: GameId::from_bits(number),
        };
        let order = serde_json::from_value(order).unwrap();
        let effects = self.host.carry_out(order, context);
        documents.extend(effects.documents.iter().cloned());
        self.loaded = documents.len();
        let messages = effects.messages.iter().map(|message| json!(message));
        if let Some(state) = messages.rev().find(|message| message["type"] == "state") {
            self.state = state;
        }
        effects
    }

    /// The answer, with any job run, or the refusal's words.
    pub fn answer(&mut self, order: Value) -> Result<Value, String> {
        let effects = self.order(order);
        let (mut answer, mut refusal) = (effects.answer, effects.refusal);
        if let Some(job) = effects.job {
            let outcome = run_job(&job, &|_| ());
            if let Some(cached) = outcome.cached {
                self.order(json!({"type": "keep", "cached": cached}));
            }
            (answer, refusal) = (outcome.answer, outcome.refusal);
        }
        if effects.is_computers_turn {
            self.answer(json!({"type": "move"}))?;
        }
        match refusal {
            Some(refusal) => Err(refusal.message.to_string()),
            None => Ok(answer.map_or(Value::Null, |json| json.parse().unwrap())),
        }
    }

    pub fn post(&mut self, path: &str, body: Value) -> Result<Value, String> {
        self.answer(json!({"type": "route", "path": path, "body": body.to_string()}))
    }

    pub fn get(&mut self, path: &str) -> Value {
        self.answer(json!({"type": "route", "path": path})).unwrap()
    }

    pub fn play_as(&mut self, name: &str) {
        self.post("/you/switch", json!({"name": name})).unwrap();
    }

    pub fn sit(&mut self, id: &str) {
        self.answer(json!({"type": "sit", "id": id})).unwrap();
    }

    /// Opens a game, and sits down at it.
    pub fn open(&mut self, game: Value) -> String {
        let created = self.post("/games", game).unwrap();
        let id = created["id"].as_str().unwrap();
        self.sit(id);
        id.to_owned()
    }

    /// Opens a game, with the fleets that are dealt.
    pub fn start(&mut self, game: Value) -> String {
        let id = self.open(game);
        while self.state["stage"] == "placing" {
            self.ask("ready");
        }
        id
    }

    pub fn send(&mut self, request: Value) -> Result<Value, String> {
        self.answer(json!({"type": "request", "request": request, "seat": self.state["seat"]}))
    }

    pub fn ask(&mut self, kind: &str) -> Value {
        self.send(json!({"type": kind})).unwrap()
    }

    /// At the first open cells.
    pub fn next_shot(&self) -> Value {
        let target = &self.state["target"];
        let columns = target["columns"].as_u64().unwrap() as usize;
        let open = target["marks"].as_str().unwrap().match_indices(['~', '.']);
        let cells: Vec<_> = open
            .map(|(index, _)| battleship_rules::Cell::new(index / columns, index % columns))
            .take(self.state["due"].as_u64().unwrap() as usize)
            .collect();
        json!({"type": "fire", "sequence": self.state["sequence"], "cells": cells})
    }

    pub fn fire(&mut self, turns: usize) {
        for _ in 0..turns {
            self.send(self.next_shot()).unwrap();
        }
    }

    pub fn finish(&mut self) {
        while self.state["stage"] != "over" {
            self.fire(1);
        }
    }

    pub fn import(&mut self, text: &str) -> Result<Value, String> {
        self.answer(json!({"type": "import", "bytes": text.as_bytes(), "offset": 0}))
    }

    pub fn export(&mut self) -> Vec<String> {
        serde_json::from_value(self.answer(json!({"type": "export"})).unwrap()).unwrap()
    }

    /// Ada's games, of every kind that her standings, her progress and her daily hunts treat differently.
    pub fn with_a_past() -> Self {
        let mut tab = Self::new();
        tab.play_as("Ada");
        let finished = [
            json!({"rules": "solo"}),
            json!({"rules": "solo"}),
            json!({"rules": "torpedo", "opponent": "random"}),
            json!({"rules": "torpedo", "opponent": "hard"}),
            json!({"rules": {"name": "tiny", "rows": 5, "columns": 5, "ships": [3, 2]}, "challenge": "Bo"}),
            json!({"daily": "2027-01-14"}),
        ];
        for game in finished {
            tab.start(game);
            tab.finish();
        }
        for turns in [2, 12] {
            tab.start(json!({"opponent": "easy"}));
            tab.fire(turns);
            tab.ask("resign");
        }
        tab.start(json!({"daily": "2027-01-15"}));
        tab.ask("hint");
        tab.finish();
        for _ in 0..2 {
            tab.start(json!({"daily": "2027-01-15"}));
            tab.finish();
        }
        tab
    }
}
