//! Reading a position from text.

use super::Knowledge;
use super::board::DrawnBoard;
use super::clue::{Clue, Fact, WhichShip};
use super::line::{Statement, read_line};
use crate::cell::list::write_cells;
use crate::cell::set::CellSet;
use crate::fleet::ship::ClassId;
use crate::fleet::spacing::Spacing;
use crate::notation::{LogError, unannounced_sinking};
use crate::rule_set::RuleSet;
use crate::spreadsheet::log_lines;
use crate::text::message::{Message, message};
use crate::text::{excerpt, fields};

/// How many characters of a refused line are quoted back.
const QUOTED: usize = 30;

impl Knowledge {
    /// Reads a drawn board, lines such as `miss A3 A5` or `sunk Destroyer`, and shots such as `B3 sunk`, in the rules'
    /// lettering. Only the shots are taken to be in order. Comments and blank lines are skipped. Shots under a row of
    /// headings, such as `cell,outcome,ship`, are read by those headings, and a title or any other column is ignored.
    ///
    /// # Errors
    /// The first line that cannot be read, or that plainly contradicts another. Whether any fleet explains all of them
    /// is a question for the engine.
    pub fn parse(text: &str, rules: &RuleSet) -> Result<Self, LogError> {
        Self::parse_with_aliases(text, rules, &[])
    }

    /// As [`Knowledge::parse`], where a ship may also go by other names, such as those of another language.
    ///
    /// # Errors
    /// As [`Knowledge::parse`].
    ///
    /// # Panics
    /// If an alias is for a class of a rule set with more classes.
    pub fn parse_with_aliases(
        text: &str,
        rules: &RuleSet,
        aliases: &[(String, ClassId)],
    ) -> Result<Self, LogError> {
        let mut board = DrawnBoard::default();
        let mut statements = Vec::new();
        for line in log_lines(text) {
            let text = line.text.map_err(LogError::new);
            match text
                .and_then(|text| read_any_line(&text, line.number, &mut board, rules, aliases))
            {
                Ok(Some(statement)) => statements.push((line.number, statement)),
                Ok(None) => {}
                Err(_) if line.may_be_title => {}
                Err(error) => return Err(error.on_line(line.number)),
            }
        }
        board.finish(rules)?;
        if !board.sunk.is_empty() && !rules.announces_sinkings() {
            return Err(unannounced_sinking());
        }

        let mut notes = ClueList {
            rules,
            clues: Vec::new(),
        };
        notes.add(Fact::Miss, board.misses, None, false);
        notes.add(Fact::Hit(WhichShip::Any), board.hits, None, false);
        notes.add(Fact::Wreckage, board.sunk, None, false);
        for (number, statement) in statements {
            notes
                .check(&statement)
                .map_err(|error| error.on_line(number))?;
            let is_in_order = !statement.shots.is_empty();
            notes.add(statement.fact, statement.cells, Some(number), is_in_order);
        }
        Ok(Self::of_clues(rules, notes.clues))
    }
}

/// Reads a statement, or adds the line to `board` if it is part of a drawn board.
fn read_any_line(
    line: &str,
    number: usize,
    board: &mut DrawnBoard,
    rules: &RuleSet,
    aliases: &[(String, ClassId)],
) -> Result<Option<Statement>, LogError> {
    let fields = fields(line);
    if let Some(statement) = read_line(&fields, rules, aliases)? {
        return Ok(Some(statement));
    }
    if fields.is_empty() || board.add_line(&fields.join(" "), number, rules)? {
        return Ok(None);
    }
    let example = rules.lettering().label(1, 2);
    Err(LogError::new(message!(
        "log-not-a-line",
        "\"{text}\" is not a shot or a row of a board: write a cell and miss, hit or sunk, as in {example} miss, \
         or draw with ~ - x and *",
        text = excerpt(line, QUOTED),
        example
    )))
}

struct ClueList<'a> {
    rules: &'a RuleSet,
    clues: Vec<Clue>,
}

impl ClueList<'_> {
    /// Each miss and hit is a clue of its own, and so is each stretch of wreckage. What is known already is left out.
    fn add(&mut self, fact: Fact, cells: CellSet, line: Option<usize>, is_in_order: bool) {
        let parts = match fact {
            Fact::Miss | Fact::Hit(_) => cells.iter().map(CellSet::from).collect(),
            Fact::Wreckage => joined_parts(cells, self.rules),
            Fact::SunkAt(_) | Fact::Wreck(_) | Fact::Unplaced(_) => vec![cells],
        };
        for cells in parts {
            let is_same = |clue: &Clue| clue.fact == fact && clue.cells == cells;
            if cells.is_empty() || !self.clues.iter().any(is_same) {
                self.clues.push(Clue {
                    fact,
                    cells,
                    line,
                    is_in_order,
                });
            }
        }
    }

    fn cells_where(&self, test: impl Fn(Fact) -> bool) -> CellSet {
        let mut cells = CellSet::EMPTY;
        for clue in self.clues.iter().filter(|clue| test(clue.fact)) {
            cells |= clue.cells;
        }
        cells
    }

    fn check(&self, statement: &Statement) -> Result<(), LogError> {
        let Statement { fact, cells, shots } = *statement;
        let refuse = |cells: CellSet, cause: fn(String) -> Message| match cells.iter().next() {
            Some(cell) => Err(LogError::new(cause(write_cells(cell.into(), self.rules)))),
            None => Ok(()),
        };
        // A whole ship may be called sunk once all of its cells have been hit.
        if shots.len() == 1 || matches!(fact, Fact::Miss | Fact::Hit(_)) {
            refuse(shots & self.cells_where(|_| true), |cell| {
                message!("log-repeated", "{cell} has already been fired at", cell)
            })?;
        }
        let is_miss = fact == Fact::Miss;
        let opposite = self.cells_where(|other| (other == Fact::Miss) != is_miss);
        refuse(cells & opposite, |cell| {
            message!(
                "log-miss-and-hit",
                "{cell} cannot be both a miss and a hit",
                cell
            )
        })?;

        let Some(ship) = ship_sunk(fact) else {
            return Ok(());
        };
        let sinkings = self.clues.iter().filter_map(|clue| ship_sunk(clue.fact));
        if let WhichShip::Class(id) = ship
            && sinkings.clone().filter(|&other| other == ship).count()
                == self.rules.class(id).count()
        {
            let ship = self.rules.class(id).name();
            return Err(LogError::new(message!(
                "log-none-afloat",
                "no {ship} is left afloat",
                ship
            )));
        }
        if sinkings.count() == self.rules.fleet().count() {
            return Err(LogError::new(message!(
                "log-all-sunk",
                "every ship is sunk already"
            )));
        }
        let on_other_wrecks = self.cells_where(|other| ship_sunk(other).is_some());
        refuse(cells & on_other_wrecks, |cell| {
            message!(
                "log-on-another-wreck",
                "{cell} is on another sunk ship",
                cell
            )
        })
    }
}

fn ship_sunk(fact: Fact) -> Option<WhichShip> {
    match fact {
        Fact::SunkAt(ship) | Fact::Wreck(ship) | Fact::Unplaced(ship) => Some(ship),
        Fact::Miss | Fact::Hit(_) | Fact::Wreckage => None,
    }
}

/// The groups of cells that no ship could lie across two of.
fn joined_parts(cells: CellSet, rules: &RuleSet) -> Vec<CellSet> {
    let mut classes = rules.classes().iter();
    if classes.any(|class| class.shapes().has_corner_joins()) {
        Spacing::Apart.groups(cells)
    } else {
        Spacing::Corners.groups(cells)
    }
}
