//! Placing a fleet by typed commands.

use anyhow::Result;
use battleship_rules::{Chart, Dice, Direction, Grid, Name, Position, excerpt};

use super::console::{Console, command, is_help};
use super::readout;
use crate::present::marks::{Waters, label};
use crate::present::{list, plain, rules, story};

/// `private` is for two people at one keyboard: the fleet is shown only on request, and wiped afterwards.
pub fn place(
    console: &mut Console,
    name: &Name,
    grid: &mut Grid,
    private: bool,
    dice: &mut Dice,
) -> Result<()> {
    if private && console.interactive {
        console.ask(
            &format!("{name}, press Enter to see your fleet when nobody else is looking: "),
            "Press Enter.",
        )?;
    }
    let placed = edit(console, name, grid, dice);
    if private {
        console.wipe()?;
    }
    placed?;
    console.say(format!("{name}'s fleet is placed."))
}

fn edit(console: &mut Console, name: &Name, grid: &mut Grid, dice: &mut Dice) -> Result<()> {
    let (chart, mut draw) = (Chart::new(grid.rules()), true);
    loop {
        if draw {
            console.say_all(plain::board(
                &format!("{name}'s fleet"),
                &Waters::new(&chart, Some(grid)),
            ))?;
        }
        let line = console.read("Press Enter to accept this fleet, or type help to change it: ")?;
        let (word, rest) = command(&line);
        let missing: Vec<usize> = slots(grid)
            .filter(|&slot| grid.ship(slot).is_none())
            .collect();
        let reply = match word.as_str() {
            "" if missing.is_empty() => return Ok(()),
            "" => Err(format!(
                "a grid holds all {} ships to start: place the {}",
                slots(grid).count(),
                list(missing.iter().map(|&slot| story::ship_name(grid, slot)))
            )),
            _ if is_help(&line) => Ok(help(grid)),
            "list" | "ships" => Ok(slots(grid).map(|slot| describe(grid, slot)).collect()),
            "row" | "column" => {
                readout::line(&word, rest, &Waters::new(&chart, Some(grid))).map(|line| vec![line])
            }
            "random" if rest.is_empty() => Grid::random(grid.rules(), dice)
                .map_err(|e| e.to_string())
                .map(|random| {
                    *grid = random;
                    vec!["The whole fleet is shuffled.".to_owned()]
                }),
            _ => change(grid, &word, rest, dice).map(|slot| vec![describe(grid, slot)]),
        };
        draw = reply.is_ok() && !["row", "column"].contains(&word.as_str());
        match reply {
            Ok(lines) => console.say_all(lines)?,
            Err(cause) => console.refuse(cause)?,
        }
    }
}

fn slots(grid: &Grid) -> std::ops::Range<usize> {
    0..grid.rules().fleet().count()
}

/// Changes one ship, and gives its slot.
fn change(grid: &mut Grid, word: &str, rest: &str, dice: &mut Dice) -> Result<usize, String> {
    if !["place", "move", "rotate", "remove", "random"].contains(&word) {
        return Err(format!(
            "\"{}\" is not a command here: type help to list them",
            excerpt(word, 20)
        ));
    }
    // "Cruiser 2 3" may be the second Cruiser at cell 3 or a Cruiser at (2, 3), so each reading is tried.
    let words: Vec<&str> = rest.split_whitespace().collect();
    let readings = (1..=words.len())
        .rev()
        .filter_map(|n| Some((find_ship(grid, &words[..n].join(" "), word)?, &words[n..])));
    let mut refusal = None;
    for (slot, rest) in readings.collect::<Vec<_>>() {
        let class = grid.rules().fleet().nth(slot).map(|class| class.id());
        let changed = match (word, rest) {
            ("rotate", []) => grid.rotate_ship(slot).map(|()| slot),
            ("remove", []) => grid.remove_ship(slot).map(|_| slot),
            ("random", []) => grid.randomise_ship(slot, dice).map(|()| slot),
            ("place" | "move", _) => match (position(grid, slot, rest), class) {
                (Ok(position), Some(class)) if word == "place" && grid.ship(slot).is_none() => {
                    grid.add_ship(class, position)
                }
                (Ok(position), _) => grid.move_ship(slot, position).map(|()| slot),
                (Err(cause), _) => {
                    refusal.get_or_insert(cause);
                    continue;
                }
            },
            _ => continue,
        };
        return changed.map_err(|error| error.to_string());
    }
    Err(refusal.unwrap_or_else(|| {
        format!(
            "name just one of these ships: {}",
            list(slots(grid).map(|slot| story::ship_name(grid, slot)))
        )
    }))
}

/// A ship by its full name, or by its class's name or the start of it. Of several, `place` takes one not yet placed.
fn find_ship(grid: &Grid, text: &str, word: &str) -> Option<usize> {
    let (rules, start) = (grid.rules(), text.to_lowercase());
    let starting: Vec<_> = rules
        .classes()
        .iter()
        .filter(|class| class.name().key().starts_with(&start))
        .collect();
    let Some(class) = rules
        .find_class(text)
        .or(starting.first().copied().filter(|_| starting.len() == 1))
    else {
        return slots(grid).find(|&slot| story::ship_name(grid, slot).to_lowercase() == start);
    };
    let of_class = slots(grid)
        .zip(rules.fleet())
        .filter(|(_, other)| *other == class)
        .map(|(slot, _)| slot);
    of_class.min_by_key(|&slot| grid.ship(slot).is_some() == (word == "place"))
}

/// A cell and a direction. With no direction, the ship keeps its own.
fn position(grid: &Grid, slot: usize, words: &[&str]) -> Result<Position, String> {
    let cell = |words: &[&str]| {
        grid.rules()
            .coordinates()
            .parse(&words.join(" "), grid.rules())
    };
    let kept = grid
        .ship(slot)
        .map_or(Direction::Across, |ship| ship.position().direction);
    match (
        cell(words),
        words
            .split_last()
            .and_then(|(last, rest)| Some((Direction::from_word(last)?, rest))),
    ) {
        // "7 a" is a cell in every style, but where 7 is one too, it is that cell and a direction.
        (_, Some((direction, rest))) if cell(rest).is_ok() => {
            cell(rest).map(|at| Position { at, direction })
        }
        (Ok(at), _) => Ok(Position {
            at,
            direction: kept,
        }),
        (Err(_), Some((direction, rest))) => cell(rest).map(|at| Position { at, direction }),
        (Err(_), None)
            if words
                .split_last()
                .is_some_and(|(_, rest)| cell(rest).is_ok()) =>
        {
            return Err("a ship lies across or down".into());
        }
        (Err(error), None) => Err(error),
    }
    .map_err(|error| error.to_string())
}

fn describe(grid: &Grid, slot: usize) -> String {
    let name = story::ship_name(grid, slot);
    let Some(ship) = grid.ship(slot) else {
        return format!("{name} is not placed.");
    };
    let value = grid
        .rules()
        .torpedoes()
        .map(|_| format!(", worth {}", ship.value()))
        .unwrap_or_default();
    let Position { at, direction } = ship.position();
    format!(
        "{name} ({} long{value}) lies at {} {direction}.",
        ship.size(),
        label(grid.rules(), at)
    )
}

fn help(grid: &Grid) -> Vec<String> {
    let (ship, cell) = (story::ship_name(grid, 0), rules::example_cell(grid.rules()));
    vec![
        format!("place SHIP CELL across|down   as in: place {ship} {cell} down"),
        "move SHIP CELL                CELL is the ship's top or left cell".into(),
        "rotate SHIP, remove SHIP      the start of a name is enough".into(),
        "random, random SHIP           shuffle the fleet, or one ship".into(),
        "list, row R, column C         say where the ships are, in words".into(),
        "Enter accepts the fleet, and quit leaves.".into(),
    ]
}
