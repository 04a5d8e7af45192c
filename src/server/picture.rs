//! What a browser is told. Once play has started, everything about the boards comes from its seat's `View`.

use std::time::Duration;

use battleship_rules::{Chart, Grid, RuleSet, Seat, Torpedo, Verdict};
use serde_json::{Value, json};

use super::address::{self, Address};
use super::hall::Scene;
use super::room::Room;
use crate::league::{Game, Stage};
use crate::present::marks::{Mark, Waters, label};
use crate::present::{review, rules, story};
use crate::table::{Hint, Table};

/// The board's shape and labels, and the rules in words.
pub fn rules(rules: &RuleSet) -> Value {
    let (style, cells) = (rules.coordinates(), rules.board().iter());
    json!({
        "name": rules.name(),
        "summary": rules::summary(rules),
        "explanation": rules::explanation(rules),
        "players": rules.players(),
        "valued": rules.torpedoes().is_some() && rules.players() == 2,
        "rows": (0..rules.rows()).map(|row| style.row_label(row, rules)).collect::<Vec<_>>(),
        "columns": (0..rules.columns()).map(|column| style.column_label(column)).collect::<Vec<_>>(),
        "cells": cells.clone().collect::<Vec<_>>(),
        "labels": cells.map(|cell| label(rules, cell)).collect::<Vec<_>>(),
    })
}

/// What never changes in a room.
pub fn welcome(game: &Game, address: &Address) -> Value {
    let invitation = (game.rules().players() == 2 && game.level().is_none()).then(|| {
        let url = format!("{}/g/{}", address.url, game.id());
        json!({ "qr": address::qr_rows(&url), "url": url, "local_only": address.is_local })
    });
    json!({ "type": "welcome", "rules": rules(game.rules()), "invitation": invitation })
}

pub fn hint(chart: &Chart, hint: &Hint) -> Value {
    json!({
        "type": "hint",
        "shots": chart.shots().len(),
        "odds": review::heat(chart.rules(), &hint.odds, review::rounded),
        "best": hint.cells,
        "exact": hint.odds.is_exact(),
        "words": format!("{} {}", story::advice(hint, chart), story::reason(hint).map_or_else(|| story::layouts(&hint.odds), String::from)),
    })
}

/// Draws one seat's states, and remembers the last so as not to repeat itself.
pub struct Painter {
    seat: Seat,
    claim_after: Duration,
    last: Value,
    /// The shots that the browser has log lines for.
    logged: Vec<(Seat, Torpedo)>,
}

impl Painter {
    pub fn new(seat: Seat, claim_after: Duration) -> Self {
        Self {
            seat,
            claim_after,
            last: Value::Null,
            logged: Vec::new(),
        }
    }

    /// The state, unless it is the same as the last and `always` is false. Saying nothing matters: a message for each
    /// change would tell of the other side's placing.
    pub fn state(&mut self, room: &Room, scene: &Scene, always: bool) -> Option<String> {
        let (game, seat) = (room.game(), self.seat);
        let opponent = game.player(seat.other()).map(|player| {
            let absence = scene.absence(seat.other()).filter(|_| player.is_human());
            let claim_in = absence
                .filter(|_| room.stage() == Stage::Playing)
                .map(|away| self.claim_after.saturating_sub(away));
            json!({
                "name": player.name(),
                "level": player.level().map(|level| level.name()),
                "connected": absence.is_none(),
                "ready": !player.is_human() || game.side(seat.other()).grid().is_some(),
                "claim_in": claim_in.map(|wait| wait.as_secs_f64().ceil()),
            })
        });
        let mut state = match room.table() {
            Some(table) => self.battle(table),
            None => json!({
                "stage": "placing",
                "ready": game.side(seat).grid().is_some(),
                "ships": room.drafts[seat].as_ref().map(|grid| ships(grid, None)),
            }),
        };
        let wins = room.wins();
        state["type"] = "state".into();
        state["you"] = story::name(game, seat).into();
        state["opponent"] = json!(opponent);
        state["wins"] = json!([wins[seat as usize], wins[seat.other() as usize]]);
        state["rematch"] = json!(room.rematch);
        // Only a digest is kept, since there is one of these for every socket.
        let digest = json!([
            &state["sequence"],
            &state["opponent"],
            &state["rematch"],
            &state["ready"],
            &state["ships"]
        ]);
        (std::mem::replace(&mut self.last, digest) != self.last || always)
            .then(|| state.to_string())
    }

    fn battle(&mut self, table: &Table) -> Value {
        let (game, seat, view) = (table.game(), self.seat, table.view(self.seat));
        let shots: Vec<(Seat, Torpedo)> = story::shots(view).collect();
        let kept = shots
            .iter()
            .zip(&self.logged)
            .take_while(|(now, then)| now == then)
            .count();
        let line = |&(seat, shot): &(Seat, Torpedo)| json!({ "text": story::shot(game, view.chart(seat), seat, shot), "outcome": shot.answer().word() });
        let log: Vec<Value> = shots[kept..].iter().map(line).collect();
        self.logged = shots;
        let side = |owner: Seat| {
            waters(
                &Waters::of(view, owner, false),
                story::supplies(view, owner.other()),
            )
        };
        let result = view.outcome().map(|outcome| {
            let verdict: Verdict = outcome.verdict(seat);
            json!({ "verdict": verdict, "lines": story::ending(table), "times": [game.start().map(|start| start.time), game.ended()] })
        });
        json!({
            "stage": if result.is_some() { "over" } else { "playing" },
            "sequence": table.sequence(),
            "status": story::turn(game, view),
            "due": if view.turn() == Some(seat) { view.shots_due() } else { 0 },
            "target": side(seat.other()),
            "own": view.fleet().map(|_| side(seat)),
            "log_from": kept,
            "log": log,
            "can_assist": game.allows_assistance(seat),
            "can_undo": game.allows_assistance(seat) && game.rounds_of(seat).next().is_some(),
            "assisted": game.is_assisted(),
            "result": result,
        })
    }
}

fn waters(waters: &Waters, supplies: Option<String>) -> Value {
    let mark = |cell| match waters.mark(cell) {
        Mark::Water | Mark::Ship => '~',
        Mark::Empty => '.',
        Mark::Miss => 'o',
        Mark::Hit => 'x',
        Mark::Sunk => '*',
    };
    json!({
        "marks": waters.rules().board().iter().map(mark).collect::<String>(),
        "last": waters.last_shot(),
        "ships": waters.fleet.map(|fleet| ships(fleet, Some(waters.chart))).unwrap_or_default(),
        "roster": waters.roster(),
        "supplies": supplies,
    })
}

/// In slot order.
fn ships(fleet: &Grid, shots: Option<&Chart>) -> Vec<Value> {
    let ship = |ship: &battleship_rules::Ship| {
        json!({
            "name": story::ship_name(fleet, ship.slot()),
            "size": ship.size(),
            "at": ship.position().at,
            "direction": ship.position().direction,
            "sunk": shots.is_some_and(|chart| ship.cells().is_subset(chart.hits())),
        })
    };
    fleet.ships().iter().map(ship).collect()
}
