//! Reading a typed command about one ship.

use battleship_language::{Phrase, t};
use battleship_protocol::messages::Explain;
use battleship_protocol::messages::list;
use battleship_protocol::messages::names;
use battleship_protocol::messages::rules::read_cell;
use battleship_protocol::{Placing, Request, ship_name};
use battleship_rules::{
    Cell, CellError, CellSet, Direction, Location, Place, PlaceError, Position, RuleSet, ShipClass,
    excerpt,
};

use crate::line::console::in_english;

pub struct ShipCommand {
    pub slot: usize,
    pub request: Request,
}

#[derive(Debug, thiserror::Error)]
pub enum CommandError {
    #[error("{}", t!("line-unknown-command", word = excerpt(.0, 20)))]
    Unknown(String),
    #[error("{}", t!("line-which-ship", ships = list(.0)))]
    WhichShip(Vec<Phrase>),
    #[error("{}", t!("line-which-direction"))]
    WhichDirection,
    #[error("{}", .0.explain())]
    Cell(CellError),
    #[error("{}", .0.explain())]
    Place(PlaceError),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verb {
    Place,
    Move,
    Rotate,
    Mirror,
    Bend,
    Remove,
    Randomise,
}

pub fn parse(placing: &Placing, word: &str, rest: &str) -> Result<ShipCommand, CommandError> {
    let verb = match word {
        "place" => Verb::Place,
        "move" => Verb::Move,
        "rotate" => Verb::Rotate,
        "mirror" => Verb::Mirror,
        "bend" => Verb::Bend,
        "remove" => Verb::Remove,
        "random" => Verb::Randomise,
        _ => return Err(CommandError::Unknown(word.into())),
    };
    // "Cruiser 2 3" may be the second Cruiser at cell 3 or a Cruiser at (2, 3), so each reading is tried.
    let words: Vec<&str> = rest.split_whitespace().collect();
    let mut first_error = None;
    for name_length in (1..=words.len()).rev() {
        let (name, after) = words.split_at(name_length);
        let Some(slot) = find_ship(placing, &name.join(" "), verb) else {
            continue;
        };
        match request(placing, verb, slot, after) {
            Ok(Some(request)) => return Ok(ShipCommand { slot, request }),
            Ok(None) => {}
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    let rules = placing.rules();
    let ships = (0..rules.fleet().count()).map(|slot| names::ship_in(rules, slot));
    Err(first_error.unwrap_or_else(|| CommandError::WhichShip(ships.collect())))
}

/// The request for a verb and a ship. Returns `None` if words follow a verb that takes no location.
fn request(
    placing: &Placing,
    verb: Verb,
    ship: usize,
    after: &[&str],
) -> Result<Option<Request>, CommandError> {
    let request = match verb {
        Verb::Place => Request::Place {
            ship,
            location: location(placing, ship, after)?,
        },
        Verb::Move => Request::Move {
            ship,
            location: location(placing, ship, after)?,
        },
        _ if !after.is_empty() => return Ok(None),
        Verb::Rotate => Request::Rotate { ship },
        Verb::Mirror => Request::Mirror { ship },
        Verb::Bend => Request::Bend { ship },
        Verb::Remove => Request::Remove { ship },
        Verb::Randomise => Request::Randomise { ship },
    };
    Ok(Some(request))
}

/// A ship by its numbered name, or by its class. Of several, `place` takes one that is off the board if it can, and
/// the other verbs one that is on it.
fn find_ship(placing: &Placing, text: &str, verb: Verb) -> Option<usize> {
    let rules = placing.rules();
    let Some(class) = find_class(rules, text) else {
        let mut slots = 0..rules.fleet().count();
        return slots.find(|&slot| {
            let names = [
                ship_name(rules, slot),
                names::ship_in(rules, slot).to_string(),
            ];
            names
                .iter()
                .any(|name| name.to_lowercase() == text.to_lowercase())
        });
    };
    let of_class = rules
        .fleet()
        .enumerate()
        .filter(|(_, other)| *other == class);
    let slots: Vec<usize> = of_class.map(|(slot, _)| slot).collect();
    let wants_placed = verb != Verb::Place;
    let suitable = slots
        .iter()
        .find(|&&slot| placing.ship(slot).is_some() == wants_placed);
    suitable.or(slots.first()).copied()
}

/// A class by its name as stored or as shown, or by a start that no other name has.
fn find_class<'a>(rules: &'a RuleSet, text: &str) -> Option<&'a ShipClass> {
    if let Some(class) = rules.find_class(text) {
        return Some(class);
    }
    let start = text.to_lowercase();
    let shown = |class: &ShipClass| names::ship(class.name()).to_string().to_lowercase();
    let only = |test: &dyn Fn(&ShipClass) -> bool| {
        let mut passing = rules.classes().iter().filter(|class| test(class));
        passing.next().filter(|_| passing.next().is_none())
    };
    only(&|class| shown(class) == start)
        .or_else(|| only(&|class| shown(class).starts_with(&start)))
        .or_else(|| only(&|class| class.name().key().starts_with(&start)))
}

/// All the ship's cells; or a cell and a direction; or one cell, at which the ship starts in the shape that it has.
fn location(placing: &Placing, slot: usize, words: &[&str]) -> Result<Location, CommandError> {
    let rules = placing.rules();
    let class = rules
        .fleet()
        .nth(slot)
        .ok_or(CommandError::WhichDirection)?;
    let cell = |words: &[&str]| read_cell(rules, &words.join(" "));
    let (last, before_last) = words.split_last().unwrap_or((&"", &[]));
    let listed = cells(rules, words);
    if let Some(cells) = listed.filter(|_| !class.shapes().is_straight())
        && class.shapes().can_cover(cells)
    {
        return Ok(cells.into());
    }

    // "7 a" is a cell in every style, but where 7 is one too, it is that cell and a direction.
    let typed_direction = Direction::from_word(&in_english(last));
    if let (Ok(at), Some(direction)) = (cell(before_last), typed_direction) {
        return Ok(Position { at, direction }.into());
    }
    match (cell(words), listed, cell(before_last)) {
        (Ok(first), _, _) => starting_at(first, placing, slot, class),
        (_, Some(cells), _) => Ok(cells.into()),
        (_, _, Ok(_)) => Err(CommandError::WhichDirection),
        (_, _, Err(error)) if typed_direction.is_some() => Err(CommandError::Cell(error)),
        (Err(error), _, _) => Err(CommandError::Cell(error)),
    }
}

/// Several cells, each written as one word or each as two.
fn cells(rules: &RuleSet, words: &[&str]) -> Option<CellSet> {
    let read = |length| {
        let cells = words
            .chunks(length)
            .map(|cell| read_cell(rules, cell.join(" ").trim_end_matches(',')).ok());
        cells.collect::<Option<CellSet>>()
    };
    read(1).or_else(|| read(2)).filter(|cells| cells.len() > 1)
}

fn starting_at(
    first: Cell,
    placing: &Placing,
    slot: usize,
    class: &ShipClass,
) -> Result<Location, CommandError> {
    let place = placing.ship(slot).and_then(|ship| ship.place());
    let shape = place.map_or(class.shapes().drawn(), |place| place.shape);
    let indent = shape.cells().next().map_or(0, Cell::column);
    let moved = first
        .offset(0, -(indent as isize))
        .map(|corner| shape.at(corner));
    let is_whole =
        |place: &Place| place.position().is_some() || place.cells().len() == class.size();
    let off_board = || CommandError::Place(PlaceError::ShapeOffBoard(class.name().clone()));
    moved
        .filter(is_whole)
        .map(Location::from)
        .ok_or_else(off_board)
}
