//! What one side has been told about the other's waters.

use super::torpedo::{Answer, Torpedo};
use crate::cell::Cell;
use crate::cell::set::CellSet;
use crate::fleet::ship::{ClassId, ShipClass};
use crate::fleet::spacing::Spacing;
use crate::rule_set::RuleSet;
use crate::rule_set::options::Naming;
use crate::text::name::Name;

/// One side's shots, in order, with their answers. It holds no fleet, so it is safe to show to anyone.
///
/// ```
/// use battleship_rules::{Answer, Chart, RuleSet, Torpedo};
///
/// let mut chart = Chart::new(&RuleSet::named("russian").unwrap());
/// chart.add_shot(Torpedo::new("C3".parse()?, Answer::Hit(None)))?;
/// assert!(chart.known_empty().contains("B2".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    rules: RuleSet,
    shots: Vec<Torpedo>,
    hits: CellSet,
    fired: CellSet,
    /// How many of the shots were answered as sinkings.
    sinkings: usize,
}

/// Why a shot cannot be fired, or cannot have had the answer given. Cells are labelled in the rules' style.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShotError {
    /// The cell is not on the board, of so many rows and columns.
    #[error("{0} is off the board, which has {1} rows and {2} columns")]
    OffBoard(Cell, usize, usize),
    /// The cell with this label has been fired at.
    #[error("{0} has already been fired at")]
    Repeated(String),
    /// The cell with this label is in a salvo twice.
    #[error("{0} is in the salvo twice")]
    Doubled(String),
    /// The answer names a class with no ship afloat.
    #[error("no {0} is left afloat")]
    NoneAfloat(Name),
    /// The answer names its ship where the rules do not, or the reverse, or the class is another rule set's.
    #[error("under these rules {who} names its ship", who = who_names(*.0))]
    Naming(Naming),
    /// The shot shows a wreck that it cannot have sunk.
    #[error("a sunk ship lies on the cell that sank it, and on cells that were hit before")]
    Wreck,
}

fn who_names(naming: Naming) -> &'static str {
    match naming {
        Naming::WhenSunk => "only a sinking",
        Naming::WhenHit => "every hit",
        Naming::Never => "no answer",
    }
}

impl Chart {
    /// A chart with no shots.
    pub fn new(rules: &RuleSet) -> Self {
        Self {
            rules: rules.clone(),
            shots: Vec::new(),
            hits: CellSet::EMPTY,
            fired: CellSet::EMPTY,
            sinkings: 0,
        }
    }

    /// The rules in play.
    pub fn rules(&self) -> &RuleSet {
        &self.rules
    }

    /// The shots, in order.
    pub fn shots(&self) -> &[Torpedo] {
        &self.shots
    }

    /// Checks that these cells could be fired at together.
    ///
    /// # Errors
    /// A cell is off the board, already fired at, or given twice.
    pub fn check(&self, cells: &[Cell]) -> Result<(), ShotError> {
        let rules = &self.rules;
        for (index, &cell) in cells.iter().enumerate() {
            if cell.row() >= rules.rows() || cell.column() >= rules.columns() {
                return Err(ShotError::OffBoard(cell, rules.rows(), rules.columns()));
            }
            if self.fired.contains(cell) {
                return Err(ShotError::Repeated(self.label(cell)));
            }
            if cells[..index].contains(&cell) {
                return Err(ShotError::Doubled(self.label(cell)));
            }
        }
        Ok(())
    }

    /// Adds a shot. This does not check that some fleet explains all the answers together, which the engine does.
    ///
    /// # Errors
    /// The cell cannot be fired at, or the rules do not allow the answer. A sinking may show its wreck or not,
    /// whatever the rules say.
    pub fn add_shot(&mut self, shot: Torpedo) -> Result<(), ShotError> {
        self.check(&[shot.cell()])?;
        self.check_answer(shot.answer())?;
        self.check_wreck(shot)?;
        self.fired.insert(shot.cell());
        if shot.answer().is_hit() {
            self.hits.insert(shot.cell());
        }
        self.sinkings += usize::from(matches!(shot.answer(), Answer::Sunk(_)));
        self.shots.push(shot);
        Ok(())
    }

    /// Takes back the last shot.
    pub fn remove_shot(&mut self) -> Option<Torpedo> {
        let shot = self.shots.pop()?;
        self.fired.remove(shot.cell());
        self.hits.remove(shot.cell());
        self.sinkings -= usize::from(matches!(shot.answer(), Answer::Sunk(_)));
        Some(shot)
    }

    /// The chart as it stood after its first `shots` shots.
    pub fn after(&self, shots: usize) -> Self {
        let mut earlier = self.clone();
        while earlier.shots.len() > shots {
            earlier.remove_shot();
        }
        earlier
    }

    /// The answer that a cell got, if it has been fired at.
    pub fn answer_at(&self, cell: Cell) -> Option<Answer> {
        self.shots
            .iter()
            .find(|shot| shot.cell() == cell)
            .map(|shot| shot.answer())
    }

    /// The cells where a ship was struck.
    pub fn hits(&self) -> CellSet {
        self.hits
    }

    /// The cells not yet fired at.
    pub fn open(&self) -> CellSet {
        self.rules.board() - self.fired
    }

    /// The class of each ship that was announced as sunk, in order.
    pub fn sunk(&self) -> impl Iterator<Item = ClassId> + Clone {
        self.shots.iter().filter_map(|shot| match shot.answer() {
            Answer::Sunk(class) => Some(class),
            Answer::Miss | Answer::Hit(_) => None,
        })
    }

    /// How many ships of a class are afloat, as far as the answers tell: 0 of a class that these rules do not have.
    pub fn afloat(&self, class: ClassId) -> usize {
        if self.has_silently_sunk_fleet() {
            return 0;
        }
        let in_fleet = self.rules.get_class(class).map_or(0, ShipClass::count);
        let sunk = self.sunk().filter(|&sunk| sunk == class).count();
        in_fleet - sunk
    }

    /// How many ships are afloat in all, as far as the answers tell.
    pub fn ships_afloat(&self) -> usize {
        if self.has_silently_sunk_fleet() {
            return 0;
        }
        let classes = self.rules.classes().iter();
        classes.map(ShipClass::count).sum::<usize>() - self.sinkings
    }

    /// The total value of the ships sunk, as far as the answers tell.
    pub fn value_sunk(&self) -> u32 {
        let sunk = |class: &ShipClass| (class.count - self.afloat(class.id)) as u32;
        let classes = self.rules.classes().iter();
        classes.map(|class| sunk(class) * class.value).sum()
    }

    /// Where sinkings are not announced, only the number of hits tells that all are sunk.
    fn has_silently_sunk_fleet(&self) -> bool {
        !self.rules.announces_sinkings() && self.hits.len() >= self.rules.fleet_cells()
    }

    /// The open cells that a rule against touching shows to be empty, such as those around a sunk ship.
    pub fn known_empty(&self) -> CellSet {
        let spacing = self.rules.spacing();
        if spacing == Spacing::MayTouch {
            return CellSet::EMPTY;
        }
        let shots = self.shots.iter();
        let sinkings = shots.filter(|shot| matches!(shot.answer(), Answer::Sunk(_)));
        let sunk = sinkings.map(|shot| shot.cell()).collect();
        spacing.water_around(self.hits, sunk, self.straight_hits()) & self.open()
    }

    /// The hits that cannot be on a shaped ship that is afloat.
    fn straight_hits(&self) -> CellSet {
        let mut straight = self.hits;
        for class in self.rules.classes() {
            if !class.shapes.is_straight() && self.afloat(class.id) > 0 {
                let could_be_on =
                    |shot: &&Torpedo| shot.answer().class().is_none_or(|id| id == class.id);
                let shots = self.shots.iter().filter(could_be_on);
                straight = straight - shots.map(|shot| shot.cell()).collect();
            }
        }
        straight
    }

    fn check_wreck(&self, shot: Torpedo) -> Result<(), ShotError> {
        let Some(location) = shot.wreck_location() else {
            return Ok(());
        };
        let Answer::Sunk(class) = shot.answer() else {
            return Err(ShotError::Wreck);
        };
        let shapes = &self.rules.class(class).shapes;
        let cells = location.cells(shapes.size());
        if !shapes.can_cover(cells) || cells - self.hits != shot.cell().into() {
            return Err(ShotError::Wreck);
        }
        Ok(())
    }

    fn check_answer(&self, answer: Answer) -> Result<(), ShotError> {
        let naming = self.rules.naming();
        if let Answer::Hit(class) = answer
            && class.is_some() != naming.names_every_hit()
        {
            return Err(ShotError::Naming(naming));
        }
        let Some(id) = answer.class() else {
            return Ok(());
        };
        let class = self
            .rules
            .get_class(id)
            .filter(|_| self.rules.announces_sinkings());
        let class = class.ok_or(ShotError::Naming(naming))?;
        if self.afloat(id) == 0 {
            return Err(ShotError::NoneAfloat(class.name.clone()));
        }
        Ok(())
    }

    fn label(&self, cell: Cell) -> String {
        self.rules.coordinates().label(cell, &self.rules)
    }
}
