//! Reading and writing one shot as a line of text.

pub(crate) mod answer_word;

use crate::battle::torpedo::{Answer, Torpedo};
use crate::cell::coordinates::Coordinates;
use crate::cell::list::{read_cells, write_cells};
use crate::cell::parse::CellError;
use crate::cell::set::CellSet;
use crate::fleet::ship::{ClassId, ShipClass};
use crate::rule_set::RuleSet;
use crate::spreadsheet::without_quotes;
use crate::text::message::{Message, message};
use crate::text::name::{MAX_CHARACTERS, Name};
use crate::text::{excerpt, fields};
use answer_word::AnswerWord;

/// How many characters of a refused line or ship's name are quoted back.
const QUOTED: usize = 30;

/// Why a shot, or a log of them, could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct LogError {
    line: Option<usize>,
    cause: Message,
}

impl LogError {
    /// The line at fault, from 1, when a whole log was being read.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The message without the line's number.
    pub fn cause(&self) -> &str {
        self.cause.as_str()
    }

    /// The same as data.
    pub fn message(&self) -> &Message {
        &self.cause
    }

    pub(crate) fn of_cell(error: CellError) -> Self {
        Self::new(error.message().clone())
    }

    pub(crate) fn new(cause: Message) -> Self {
        Self { line: None, cause }
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self {
            line: Some(line),
            ..self
        }
    }
}

impl Torpedo {
    /// Reads one line of a shot log: a lettered cell, `miss`, `hit` or `sunk`, and the ship where the rules name it.
    /// A sunk ship's cells may follow. Cells are in the rules' lettering.
    ///
    /// [`Knowledge::parse`](crate::Knowledge::parse) reads a whole log, with its comments and headings. To make a
    /// [`Chart`](crate::Chart), add the shots one by one:
    ///
    /// ```
    /// use battleship_rules::{Chart, RuleSet, Torpedo};
    ///
    /// let rules = RuleSet::classic();
    /// let mut chart = Chart::new(&rules);
    /// for line in "b7, MISS\nC3 hit\nC4 sunk destroyer".lines() {
    ///     chart.add_shot(Torpedo::parse(line, &rules)?)?;
    /// }
    /// assert_eq!(chart.ships_afloat(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// A part is missing or unknown.
    pub fn parse(line: &str, rules: &RuleSet) -> Result<Self, LogError> {
        let unquoted = without_quotes(line);
        let fields = fields(&unquoted);
        let Some((cell, word, rest)) = AnswerWord::find(&fields) else {
            let (text, example) = (excerpt(line, QUOTED), rules.lettering().label(1, 2));
            return Err(LogError::new(message!(
                "log-not-a-shot",
                "\"{text}\" is not a shot: write a cell and miss, hit or sunk, as in {example} miss",
                text,
                example
            )));
        };
        let cell = Coordinates::Letters
            .parse(&cell.join(" "), rules)
            .map_err(LogError::of_cell)?;
        if word == AnswerWord::Sunk
            && let Some((class, cells)) = ship_with_cells(rest, rules)?
        {
            return Ok(Self::new(cell, Answer::Sunk(class.id())).with_wreck(cells));
        }
        Ok(Self::new(cell, word.answer(&rest.join(" "), rules)?))
    }

    /// The shot as a line of a shot log, without the line's end.
    ///
    /// A ship of a class that these rules do not have goes unnamed.
    pub fn notation(self, rules: &RuleSet) -> String {
        let cell = Coordinates::Letters.label(self.cell(), rules);
        let mut line = format!("{cell} {}", self.answer().word());
        if let Some(class) = self.answer().class().and_then(|id| rules.get_class(id)) {
            line += &format!(" {}", class.name());
            if let Some(cells) = self.wreck_cells(rules) {
                line += &format!(" {}", write_cells(cells, rules));
            }
        }
        line
    }
}

/// A ship's name with its cells after it. A name may itself end in what looks like a cell, so the longest is taken.
fn ship_with_cells<'a>(
    fields: &[&str],
    rules: &'a RuleSet,
) -> Result<Option<(&'a ShipClass, CellSet)>, LogError> {
    if rules.find_class(&fields.join(" ")).is_some() {
        return Ok(None);
    }
    let mut first_error = None;
    for name_length in (1..fields.len().min(MAX_CHARACTERS)).rev() {
        let (name, cells) = fields.split_at(name_length);
        if let Some(class) = rules.find_class(&name.join(" ")) {
            match wreck_of(class, cells, rules) {
                Ok(cells) => return Ok(Some((class, cells))),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
    }
    first_error.map_or(Ok(None), Err)
}

fn wreck_of(class: &ShipClass, fields: &[&str], rules: &RuleSet) -> Result<CellSet, LogError> {
    let cells = read_cells(fields, rules).map_err(LogError::of_cell)?;
    if !class.shapes().can_cover(cells) {
        return Err(not_its_cells(class));
    }
    Ok(cells)
}

pub(crate) fn not_its_cells(class: &ShipClass) -> LogError {
    if !class.shapes().is_straight() {
        return LogError::new(message!(
            "log-not-its-shape",
            "those cells are not a shape of the {ship}",
            ship = class.name()
        ));
    }
    LogError::new(message!(
        "log-not-its-cells",
        "the {ship} lies on {size} cells in a line",
        ship = class.name(),
        size = class.size()
    ))
}

impl AnswerWord {
    /// The answer that this word gives with the ship's name after it, which may be empty.
    fn answer(self, ship: &str, rules: &RuleSet) -> Result<Answer, LogError> {
        match self {
            Self::Miss if ship.is_empty() => Ok(Answer::Miss),
            Self::Miss => Err(LogError::new(message!(
                "log-after-miss",
                "nothing follows \"miss\": start a comment with #"
            ))),
            Self::Hit if ship.is_empty() && !rules.naming().names_every_hit() => {
                Ok(Answer::Hit(None))
            }
            Self::Hit => Ok(Answer::Hit(Some(class_after("hit", ship, rules)?))),
            Self::Sunk => Ok(Answer::Sunk(class_after("sunk", ship, rules)?)),
        }
    }
}

/// The class of the ship that is named after a word.
fn class_after(word: &str, ship: &str, rules: &RuleSet) -> Result<ClassId, LogError> {
    if let Some(class) = rules.find_class(ship) {
        return Ok(class.id());
    }
    if ship.is_empty() {
        let ships = ship_names(rules);
        return Err(LogError::new(message!(
            "log-ship-needed",
            "\"{word}\" needs the ship's name: the ships are {ships}",
            word,
            ships
        )));
    }
    Err(no_such_ship(ship, rules))
}

pub(crate) fn unannounced_sinking() -> LogError {
    LogError::new(message!(
        "log-unannounced",
        "under these rules no ship is announced as sunk: mark its cells as hits"
    ))
}

pub(crate) fn no_such_ship(name: &str, rules: &RuleSet) -> LogError {
    LogError::new(message!(
        "log-no-such-ship",
        "there is no ship called \"{text}\": the ships are {ships}",
        text = excerpt(name, QUOTED),
        ships = ship_names(rules)
    ))
}

fn ship_names(rules: &RuleSet) -> Vec<Name> {
    let classes = rules.classes().iter();
    classes.map(|class| class.name().clone()).collect()
}
