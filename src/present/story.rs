//! What happens in a game, as sentences.

use battleship_engine::Odds;
use battleship_rules::{Answer, Chart, Ending, Grid, Round, Seat, Torpedo, TurnRule, View};

use super::marks::{ShipStatus, Waters, label};
use super::{count, list, local_time, percent, thousands};
use crate::league::{Game, GameType};
use crate::table::{Hint, Table};

pub const ASSISTED: &str =
    "The game will count as assisted: it stays in your history but not in the standings.";
pub const SAVED: &str = "The game is saved: `battleship resume` continues it.";

pub fn resign(game: &Game, seat: Seat) -> String {
    format!("{}: resign, and lose this game?", name(game, seat))
}

/// What a seat is called. The hidden fleet of a one-player game has nobody in it.
pub fn name(game: &Game, seat: Seat) -> String {
    game.player(seat).map_or_else(
        || "The enemy".to_owned(),
        |player| player.name().to_string(),
    )
}

/// `Ada v Computer (hard)`.
pub fn pairing(game: &Game) -> String {
    versus(
        game.players().map(|player| player.name().as_str()),
        game.level().map(|level| level.name()),
    )
}

pub fn versus<'a>(names: impl Iterator<Item = &'a str>, level: Option<&str>) -> String {
    names.collect::<Vec<_>>().join(" v ")
        + &level.map(|level| format!(" ({level})")).unwrap_or_default()
}

/// `miss`, `hit`, `hit the Cruiser` or `sank the Cruiser`.
pub fn answer(chart: &Chart, answer: Answer) -> String {
    let ship = answer
        .class()
        .map(|class| format!(" the {}", chart.rules().class(class).name()))
        .unwrap_or_default();
    format!(
        "{}{ship}",
        if let Answer::Sunk(_) = answer {
            "sank"
        } else {
            answer.word()
        }
    )
}

pub fn shot(game: &Game, chart: &Chart, seat: Seat, shot: Torpedo) -> String {
    format!(
        "{} fired at {}: {}",
        name(game, seat),
        label(chart.rules(), shot.cell()),
        answer(chart, shot.answer())
    )
}

/// Every shot that stands, in order.
pub fn shots(view: &View) -> impl Iterator<Item = (Seat, Torpedo)> {
    view.rounds().iter().flat_map(|round| {
        round
            .torpedoes()
            .iter()
            .map(|&shot| (round.thrower(), shot))
    })
}

/// Each round, in a line.
pub fn rounds(game: &Game, view: &View) -> Vec<String> {
    let shot = |shot: &Torpedo| {
        format!(
            "{} {}",
            label(view.rules(), shot.cell()),
            answer(view.target(), shot.answer())
        )
    };
    let round = |(number, round): (usize, &Round)| {
        format!(
            "Round {number}, {}: {}.",
            name(game, round.thrower()),
            list(round.torpedoes().iter().map(shot))
        )
    };
    (1..).zip(view.rounds()).map(round).collect()
}

/// Whether the player whose turn it is has earned this shot with a hit.
pub fn fires_again(view: &View) -> bool {
    let earned = |round: &Round| {
        let hit = round
            .torpedoes()
            .last()
            .is_some_and(|shot| shot.answer().is_hit());
        let more = match view.rules().turn() {
            TurnRule::SecondOnHit => round.torpedoes().len() == 1,
            rule => rule == TurnRule::UntilMiss,
        };
        Some(round.thrower()) == view.turn() && hit && more
    };
    view.rules().players() == 2 && view.rounds().last().is_some_and(earned)
}

/// What a seat has to do, or is waiting for.
pub fn turn(game: &Game, view: &View) -> String {
    let Some(seat) = view.turn() else {
        return headline(game);
    };
    let whose = format!("{}'s turn", name(game, seat));
    match view.rules().turn() {
        _ if view.rules().players() == 1 => format!("Shot {}", view.target().shots().len() + 1),
        TurnRule::Salvo => format!("{whose}: a salvo of {}", view.shots_due()),
        _ if fires_again(view) => format!("{whose}: a hit earns another shot"),
        _ => whose,
    }
}

/// A seat's torpedoes and value sunk, where the rules have them.
pub fn supplies(view: &View, seat: Seat) -> Option<String> {
    let stock = view.stock(seat)?;
    let value = if view.rules().players() == 2 {
        format!(", value sunk {}", view.chart(seat).value_sunk())
    } else {
        String::new()
    };
    Some(format!("{} left{value}", count(stock.left(), "torpedo")))
}

/// `Carrier, 2 x Cruiser`.
pub fn afloat(chart: &Chart) -> String {
    let ships = chart
        .rules()
        .classes()
        .iter()
        .filter_map(|class| match chart.afloat(class.id()) {
            0 => None,
            1 => Some(class.name().to_string()),
            many => Some(format!("{many} x {}", class.name())),
        });
    if chart.ships_afloat() == 0 {
        "none".into()
    } else {
        list(ships)
    }
}

/// One fleet, ship by ship.
pub fn ships(game: &Game, owner: Seat, waters: &Waters) -> String {
    let ship = |ship: &ShipStatus| {
        let value = waters
            .rules()
            .torpedoes()
            .map(|_| format!(", worth {}", ship.value))
            .unwrap_or_default();
        let state = match ship.hits {
            _ if ship.is_sunk() => "sunk".into(),
            0 => "afloat".into(),
            hits => format!("afloat with {}", count(hits, "hit")),
        };
        format!("{} ({} long{value}) {state}", ship.name, ship.size)
    };
    format!(
        "{}'s ships: {}.",
        name(game, owner),
        list(waters.roster().iter().map(ship))
    )
}

/// A lone player's fewest shots.
pub fn best(shots: Option<u32>) -> String {
    format!(
        "Your best: {}.",
        shots.map_or("none yet".into(), |shots| count(shots as usize, "shot"))
    )
}

/// A ship's name, numbered if the fleet has several of its class.
pub fn ship_name(grid: &Grid, slot: usize) -> String {
    let Some(class) = grid.rules().fleet().nth(slot) else {
        return String::new();
    };
    let nth = grid
        .rules()
        .fleet()
        .take(slot + 1)
        .filter(|other| other.id() == class.id())
        .count();
    if class.count() > 1 {
        format!("{} {nth}", class.name())
    } else {
        class.name().to_string()
    }
}

/// The result in a few words.
pub fn headline(game: &Game) -> String {
    match (game.winner(), game.game_type()) {
        (Some(_), GameType::Solo) => "You sank the fleet!".into(),
        (None, GameType::Solo) => "The fleet got away.".into(),
        (Some(winner), _) => format!("{} wins!", winner.name()),
        (None, _) => "It's a tie!".into(),
    }
}

/// How a finished game was decided, and what it scores.
pub fn ending(table: &Table) -> Vec<String> {
    let (game, view) = (table.game(), table.view(Seat::First));
    let Some(outcome) = game.outcome() else {
        return Vec::new();
    };
    let winner = outcome.winner().unwrap_or(Seat::First);
    let (won, lost) = (view.chart(winner), view.chart(winner.other()));
    let mut lines = vec![match (outcome.ending(), game.game_type()) {
        (Ending::Resigned, _) => format!("{} resigned.", name(game, winner.other())),
        (Ending::OutOfTorpedoes, GameType::Solo) => "The torpedoes ran out.".into(),
        (Ending::OutOfTorpedoes, _) => {
            format!(
                "The torpedoes ran out. Value sunk: {} to {}.",
                won.value_sunk(),
                lost.value_sunk()
            )
        }
        _ => format!(
            "The whole fleet sank in {}, {} of them hits.",
            count(won.shots().len(), "shot"),
            percent(accuracy(won))
        ),
    }];
    if game.is_assisted() {
        lines.push("The game was assisted, so it is not in the standings.".into());
    } else if game.game_type() != GameType::Solo {
        let points = Seat::BOTH
            .map(|seat| format!("{} {}", name(game, seat), outcome.verdict(seat).points()));
        lines.push(format!("Points: {}.", list(points)));
    }
    lines
}

pub fn times(game: &Game) -> String {
    let time = |time: Option<_>| {
        time.map_or_else(|| "not yet".to_owned(), |time| local_time(time, "%F %T"))
    };
    format!(
        "Started {}, ended {}.",
        time(game.start().map(|start| start.time)),
        time(game.ended())
    )
}

pub fn accuracy(chart: &Chart) -> f64 {
    chart.hits().len() as f64 / chart.shots().len().max(1) as f64
}

/// What the odds rest on.
pub fn layouts(odds: &Odds) -> String {
    match odds.layouts() {
        Some(1) => "Exact: only 1 layout is possible.".into(),
        Some(layouts) => format!("Exact: {} layouts are possible.", thousands(layouts)),
        None if odds.is_explained() => "An estimate: there are too many layouts to count.".into(),
        None => "A rough estimate: the search cannot tell within its limit whether any fleet fits."
            .into(),
    }
}

/// Why the best shot is not the hottest cell, when it plainly is not.
pub fn reason(hint: &Hint) -> Option<&'static str> {
    let (best, likeliest) = (*hint.cells.first()?, hint.odds.likeliest()?);
    (hint.odds.at(best) < hint.odds.at(likeliest) - 0.02)
        .then_some("It is not the likeliest cell, but should shorten the hunt.")
}

/// `Best shot: B7 (21%).`
pub fn advice(hint: &Hint, chart: &Chart) -> String {
    let about = if hint.odds.is_exact() {
        ""
    } else {
        "estimated "
    };
    let shot = |&cell| {
        format!(
            "{} ({about}{})",
            label(chart.rules(), cell),
            percent(hint.odds.at(cell))
        )
    };
    match hint.cells.len() {
        0 => "Every ship is sunk.".into(),
        shots => format!(
            "Best {}: {}.",
            if shots > 1 { "salvo" } else { "shot" },
            list(hint.cells.iter().map(shot))
        ),
    }
}
