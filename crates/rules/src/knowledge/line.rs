//! A line of a position that has an answer in it: a shot, or a word and its cells.

use super::clue::{Fact, WhichShip};
use crate::cell::coordinates::Coordinates;
use crate::cell::list::read_cells;
use crate::cell::set::CellSet;
use crate::fleet::ship::ClassId;
use crate::notation::answer_word::AnswerWord;
use crate::notation::{LogError, no_such_ship, not_its_cells, unannounced_sinking};
use crate::rule_set::RuleSet;
use crate::text::message::message;
use crate::text::name::MAX_CHARACTERS;

/// What one line says.
pub(super) struct Statement {
    pub fact: Fact,
    pub cells: CellSet,
    /// The cells before the word, which were fired at in their turn. A line that starts with the word has none.
    pub shots: CellSet,
}

/// `None` if none of the fields is `miss`, `hit` or `sunk`.
pub(super) fn read_line(
    fields: &[&str],
    rules: &RuleSet,
    aliases: &[(String, ClassId)],
) -> Result<Option<Statement>, LogError> {
    let Some((before, word, after)) = AnswerWord::find(fields) else {
        return Ok(None);
    };
    let shots = cells_in(before, rules)?;
    let (ship, listed) = ship_and_cells(after, rules, aliases)?;
    let cells = shots | listed;

    let fact = match word {
        AnswerWord::Sunk if !rules.announces_sinkings() => return Err(unannounced_sinking()),
        AnswerWord::Sunk => sinking(ship, shots, listed, rules)?,
        _ if cells.is_empty() => {
            return Err(LogError::new(message!(
                "log-which-cells",
                "say which cells, as in miss A3 A5"
            )));
        }
        _ if !shots.is_empty() && !listed.is_empty() => {
            return Err(LogError::new(message!(
                "log-one-shot-a-line",
                "put each shot on a line of its own"
            )));
        }
        AnswerWord::Miss if ship != WhichShip::Any => {
            return Err(LogError::new(message!(
                "log-miss-names-no-ship",
                "a miss names no ship"
            )));
        }
        AnswerWord::Miss => Fact::Miss,
        AnswerWord::Hit => Fact::Hit(ship),
    };
    Ok(Some(Statement { fact, cells, shots }))
}

fn sinking(
    ship: WhichShip,
    shots: CellSet,
    listed: CellSet,
    rules: &RuleSet,
) -> Result<Fact, LogError> {
    let cells = shots | listed;
    if cells.is_empty() {
        return Ok(Fact::Unplaced(ship));
    }
    if shots.len() == 1 && listed.is_empty() {
        return Ok(Fact::SunkAt(ship));
    }
    let mut classes = rules.classes().iter().filter(|class| ship.admits(class));
    let is_one_ship = classes.clone().any(|class| class.shapes().can_cover(cells));
    match ship {
        _ if is_one_ship => Ok(Fact::Wreck(ship)),
        WhichShip::Any => Ok(Fact::Wreckage),
        WhichShip::OfSize(size) if classes.any(|class| !class.shapes().is_straight()) => {
            Err(LogError::new(message!(
                "log-no-such-shape",
                "no ship of size {size} has that shape",
                size
            )))
        }
        WhichShip::OfSize(size) => Err(LogError::new(message!(
            "log-not-that-size",
            "that ship lies on {size} cells in a line",
            size
        ))),
        WhichShip::Class(id) => Err(not_its_cells(rules.class(id))),
    }
}

/// One cell may be written as two fields, as in `B 7`.
fn cells_in(fields: &[&str], rules: &RuleSet) -> Result<CellSet, LogError> {
    match read_cells(fields, rules) {
        Ok(cells) => Ok(cells),
        Err(_) if fields.len() == 2 && read_cells(&fields[..1], rules).is_err() => {
            let cell = Coordinates::Letters.parse(&fields.join(" "), rules);
            cell.map(CellSet::from).map_err(LogError::of_cell)
        }
        Err(error) => Err(LogError::of_cell(error)),
    }
}

/// A ship, some cells, or a ship and then its cells. A name may itself end in what looks like a cell, so the longest
/// is taken.
fn ship_and_cells(
    fields: &[&str],
    rules: &RuleSet,
    aliases: &[(String, ClassId)],
) -> Result<(WhichShip, CellSet), LogError> {
    if let Some(class) = rules.find_class(&fields.join(" ")) {
        return Ok((WhichShip::Class(class.id()), CellSet::EMPTY));
    }
    let as_cells = cells_in(fields, rules);
    if let Ok(cells) = as_cells {
        return Ok((WhichShip::Any, cells));
    }
    for name_length in (1..=fields.len().min(MAX_CHARACTERS)).rev() {
        let (name, cells) = fields.split_at(name_length);
        if let Some(ship) = which_ship(&name.join(" "), rules, aliases)? {
            return Ok((ship, cells_in(cells, rules)?));
        }
    }
    if fields[0].contains(char::is_numeric) {
        return as_cells.map(|cells| (WhichShip::Any, cells));
    }
    Err(no_such_ship(&fields.join(" "), rules))
}

/// A name, an alias, the start of either, or a size.
fn which_ship(
    text: &str,
    rules: &RuleSet,
    aliases: &[(String, ClassId)],
) -> Result<Option<WhichShip>, LogError> {
    if let Some(class) = rules.find_class(text) {
        return Ok(Some(WhichShip::Class(class.id())));
    }
    if let Ok(size) = text.parse() {
        if !rules.classes().iter().any(|class| class.size() == size) {
            return Err(LogError::new(message!(
                "log-no-such-size",
                "no ship is {size} long",
                size
            )));
        }
        return Ok(Some(WhichShip::OfSize(size)));
    }
    let start = text.to_lowercase();
    let by_alias = |test: &dyn Fn(&str) -> bool| -> Vec<ClassId> {
        let passing = aliases
            .iter()
            .filter(|(alias, _)| test(&alias.to_lowercase()));
        passing.map(|&(_, id)| id).collect()
    };
    let classes = rules.classes().iter();
    let by_name = classes.filter(|class| class.name().key().starts_with(&start));
    let candidates = [
        by_alias(&|alias| alias == start),
        by_name.map(|class| class.id()).collect(),
        by_alias(&|alias| alias.starts_with(&start)),
    ];
    let Some([first, others @ ..]) = candidates
        .iter()
        .map(Vec::as_slice)
        .find(|ids| !ids.is_empty())
    else {
        return Ok(None);
    };
    match others.iter().find(|&other| other != first) {
        None => Ok(Some(WhichShip::Class(*first))),
        Some(&other) => Err(LogError::new(message!(
            "log-which-ship",
            "that could be the {ship} or the {other}: write more of the name",
            ship = rules.class(*first).name(),
            other = rules.class(other).name()
        ))),
    }
}
