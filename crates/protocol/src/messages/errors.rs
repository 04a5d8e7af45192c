//! Wording errors. The libraries' own messages are in English, so theirs are worded again here.

use std::error::Error;

use battleship_engine::{Impossible, Level, UnknownLevel};
use battleship_language::{Phrase, ToPhrase, phrase};
use battleship_rules::{
    BattleError, CellError, LogError, Message, MessageValue, NameError, Naming, PlaceError,
    RulesError, ShotError, TextError,
};

use super::names::ship;

/// The longest that a name can be, as the rules have it.
const LONGEST_NAME: usize = 24;

/// An error that can be worded in any language, as a clause.
pub trait Explain {
    fn explain(&self) -> Phrase;
}

/// Any error with its causes, in the current language.
pub fn describe(error: &(dyn Error + 'static)) -> String {
    fn as_a<E: Explain + Error + 'static>(error: &(dyn Error + 'static)) -> Option<Phrase> {
        Some(error.downcast_ref::<E>()?.explain())
    }
    let of_a_library = [
        as_a::<BattleError>,
        as_a::<CellError>,
        as_a::<LogError>,
        as_a::<NameError>,
        as_a::<PlaceError>,
        as_a::<RulesError>,
        as_a::<TextError>,
        as_a::<UnknownLevel>,
    ];
    let clause = |error: &(dyn Error + 'static)| {
        let explained = of_a_library.iter().find_map(|as_a| as_a(error));
        explained.map_or_else(|| error.to_string(), |phrase| phrase.to_string())
    };
    let chain = std::iter::successors(Some(error), |&error| error.source());
    chain.map(clause).collect::<Vec<_>>().join(": ")
}

pub fn on_line(line: Option<usize>, cause: Phrase) -> Phrase {
    match line {
        Some(line) => phrase!("error-on-line", line, cause),
        None => cause,
    }
}

impl Explain for Phrase {
    fn explain(&self) -> Phrase {
        self.clone()
    }
}

/// Only a program can send bad JSON, so the parser's own words will do.
impl Explain for serde_json::Error {
    fn explain(&self) -> Phrase {
        Phrase::plain(self)
    }
}

impl Explain for Message {
    fn explain(&self) -> Phrase {
        let argument = |(name, value): &(&'static str, MessageValue)| {
            let phrase = match value {
                MessageValue::Number(number) => number.to_phrase(),
                MessageValue::Text(text) => Phrase::plain(text),
                MessageValue::Ship(name) => ship(name),
                MessageValue::Ships(names) => Phrase::list(names.iter().map(ship)),
                MessageValue::BadName(error) => error.explain(),
                MessageValue::Message(message) => message.explain(),
                _ => Phrase::plain(value),
            };
            (*name, phrase)
        };
        Phrase::Message(self.code(), self.values().iter().map(argument).collect())
    }
}

impl Explain for CellError {
    fn explain(&self) -> Phrase {
        self.message().explain()
    }
}

impl Explain for LogError {
    fn explain(&self) -> Phrase {
        on_line(self.line(), self.message().explain())
    }
}

impl Explain for RulesError {
    fn explain(&self) -> Phrase {
        on_line(self.line(), self.message().explain())
    }
}

impl Explain for Impossible {
    fn explain(&self) -> Phrase {
        phrase!("impossible")
    }
}

impl Explain for UnknownLevel {
    fn explain(&self) -> Phrase {
        let levels = Phrase::list(Level::ALL.iter().map(|level| level.name()));
        phrase!("error-unknown-level", levels)
    }
}

impl Explain for NameError {
    fn explain(&self) -> Phrase {
        match self {
            Self::Empty => phrase!("error-name-empty"),
            Self::TooLong(length) => phrase!("error-name-too-long", most = LONGEST_NAME, length),
            Self::Control => phrase!("error-name-control"),
            _ => Phrase::plain(self),
        }
    }
}

impl Explain for TextError {
    fn explain(&self) -> Phrase {
        match self {
            Self::TooLarge => phrase!("error-file-too-large"),
            Self::NotText => phrase!("error-file-not-text"),
            Self::NotUnicode { line } => phrase!("error-file-not-unicode", line),
            _ => Phrase::plain(self),
        }
    }
}

impl Explain for PlaceError {
    fn explain(&self) -> Phrase {
        match self {
            Self::OffBoard(name, size) => phrase!("error-place-off-board", ship = ship(name), size),
            Self::ShapeOffBoard(name) => phrase!("error-place-shape-off-board", ship = ship(name)),
            Self::WrongShape(name, size) => {
                phrase!("error-place-wrong-shape", ship = ship(name), size)
            }
            Self::Rigid(name) => phrase!("error-place-rigid", ship = ship(name)),
            Self::Overlaps(name, other) => phrase!(
                "error-place-overlaps",
                ship = ship(name),
                other = ship(other)
            ),
            Self::Touches(name, other) => phrase!(
                "error-place-touches",
                ship = ship(name),
                other = ship(other)
            ),
            Self::Alongside(name, other) => phrase!(
                "error-place-alongside",
                ship = ship(name),
                other = ship(other)
            ),
            Self::ClassFull(name, count) => {
                phrase!("error-place-class-full", ship = ship(name), count)
            }
            Self::NotPlaced(name) => phrase!("error-place-not-placed", ship = ship(name)),
            Self::NoSuchShip(ships) => phrase!("error-place-no-such-ship", ships),
            Self::NoRoom(name) => phrase!("error-place-no-room", ship = ship(name)),
            Self::NoLayout => phrase!("error-place-no-layout"),
            _ => Phrase::plain(self),
        }
    }
}

impl Explain for ShotError {
    fn explain(&self) -> Phrase {
        match self {
            Self::OffBoard(cell, rows, columns) => phrase!(
                "error-shot-off-board",
                cell = cell.to_string(),
                rows,
                columns
            ),
            Self::Repeated(cell) => phrase!("log-repeated", cell),
            Self::Doubled(cell) => phrase!("error-shot-doubled", cell),
            Self::NoneAfloat(name) => phrase!("log-none-afloat", ship = ship(name)),
            Self::Naming(Naming::WhenHit) => phrase!("error-shot-unnamed"),
            Self::Naming(Naming::Never) => phrase!("error-shot-silent"),
            Self::Naming(_) => phrase!("error-shot-named"),
            Self::Wreck => phrase!("error-shot-wreck"),
            _ => Phrase::plain(self),
        }
    }
}

impl Explain for BattleError {
    #[allow(
        clippy::wildcard_enum_match_arm,
        reason = "only a program that calls the class model meets the rest"
    )]
    fn explain(&self) -> Phrase {
        match self {
            Self::Over => phrase!("error-game-over"),
            Self::OutOfTurn => phrase!("error-out-of-turn"),
            Self::WrongCount(given, due) => phrase!("error-wrong-count", given, due),
            Self::Shot(error) => error.explain(),
            Self::NothingToUndo => phrase!("error-nothing-to-undo"),
            _ => Phrase::plain(self),
        }
    }
}
