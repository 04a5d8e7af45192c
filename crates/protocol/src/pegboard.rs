//! A real board's pegs, as somebody copies them in for advice. Nothing is known of their order.

use battleship_language::{Phrase, phrase};
use battleship_rules::{
    Cell, CellSet, Knowledge, LogError, Name, Place, RuleSet, Spacing, TurnRule,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use ts_rs::TS;

use crate::messages::Explain;

/// The most shots that are advised together.
pub const LARGEST_SALVO: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pegboard {
    rules: RuleSet,
    /// One for each cell, in reading order.
    pegs: Vec<Peg>,
    /// For each cell that was a hit until a sunk peg was put in its ship, the index of that peg.
    sunk_by: Vec<Option<usize>>,
    /// For each class, how many of its ships have sunk somewhere among the hits.
    unplaced: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Peg {
    None,
    Miss,
    Hit,
    Sunk,
}

/// What a person can do to a pegboard.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum PegChange {
    /// Puts the next peg in a cell: a miss, a hit, a sunk ship, and then none again.
    Tap(Cell),
    /// Removes the peg in a cell.
    Erase(Cell),
    /// One more ship of the class with this index has sunk, or after the last, none has.
    Sink(usize),
}

/// A class whose ships can be called sunk without saying where they lay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct UnplacedSinkings {
    pub name: Name,
    pub sunk: usize,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain())]
pub struct NotABoard;

impl Explain for NotABoard {
    fn explain(&self) -> Phrase {
        phrase!("error-not-a-board")
    }
}

impl Peg {
    const ALL: [Self; 4] = [Self::None, Self::Miss, Self::Hit, Self::Sunk];

    /// Each is safe in a link, and at the end of one.
    fn code(self) -> char {
        match self {
            Self::None => '_',
            Self::Miss => 'o',
            Self::Hit => 'x',
            Self::Sunk => 's',
        }
    }

    fn drawn(self) -> char {
        match self {
            Self::None => '~',
            Self::Miss => '-',
            Self::Hit => 'x',
            Self::Sunk => '*',
        }
    }

    fn next(self, rules: &RuleSet) -> Self {
        match self {
            Self::None => Self::Miss,
            Self::Miss => Self::Hit,
            Self::Hit if rules.announces_sinkings() => Self::Sunk,
            Self::Hit | Self::Sunk => Self::None,
        }
    }
}

/// A board is stored as its rules and its code.
impl Serialize for Pegboard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.rules(), self.code()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Pegboard {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (rules, code) = <(RuleSet, String)>::deserialize(deserializer)?;
        Self::from_code(&rules, &code).map_err(de::Error::custom)
    }
}

impl Pegboard {
    pub fn new(rules: &RuleSet) -> Self {
        Self {
            rules: rules.clone(),
            pegs: vec![Peg::None; rules.board().len()],
            sunk_by: vec![None; rules.board().len()],
            unplaced: vec![0; rules.classes().len()],
        }
    }

    pub fn rules(&self) -> &RuleSet {
        &self.rules
    }

    /// The board as text, such as `sss_o-2-0by2-1by2`. Links and leagues keep it, so every released form must stay readable.
    ///
    /// The pegs come first, up to the last one. Each `-CLASS` is a ship that is sunk but not placed. Each `-HITbyPEG`
    /// gives the indexes of a hit and of the peg that sank it.
    pub fn code(&self) -> String {
        let pegs: String = self.pegs.iter().map(|peg| peg.code()).collect();
        let mut code = pegs.trim_end_matches(Peg::None.code()).to_owned();
        for (class, &sunk) in self.unplaced.iter().enumerate() {
            code += &format!("-{class}").repeat(sunk);
        }
        for (hit, peg) in self.sunk_by.iter().enumerate() {
            if let Some(peg) = peg {
                code += &format!("-{hit}by{peg}");
            }
        }
        code
    }

    pub fn from_code(rules: &RuleSet, code: &str) -> Result<Self, NotABoard> {
        let mut board = Self::new(rules);
        let mut parts = code.split('-');
        for (index, code) in parts.next().unwrap_or_default().chars().enumerate() {
            let peg = Peg::ALL.into_iter().find(|peg| peg.code() == code);
            *board.pegs.get_mut(index).ok_or(NotABoard)? = peg.ok_or(NotABoard)?;
        }
        let number = |text: &str| text.parse::<usize>().map_err(|_| NotABoard);
        for part in parts {
            match part.split_once("by") {
                Some((hit, peg)) => board.read_sunk_by(number(hit)?, number(peg)?)?,
                None => board.read_unplaced(number(part)?)?,
            }
        }
        Ok(board)
    }

    fn read_sunk_by(&mut self, hit: usize, peg: usize) -> Result<(), NotABoard> {
        let is_sunk = |index| self.pegs.get(index) == Some(&Peg::Sunk);
        if hit == peg || !is_sunk(hit) || !is_sunk(peg) {
            return Err(NotABoard);
        }
        // A peg that sank others was put in by hand, so nothing sank it.
        if self.sunk_by[peg].is_some() || self.sunk_by.contains(&Some(hit)) {
            return Err(NotABoard);
        }
        self.sunk_by[hit] = Some(peg);
        Ok(())
    }

    fn read_unplaced(&mut self, class: usize) -> Result<(), NotABoard> {
        let sunk = self.unplaced.get_mut(class).ok_or(NotABoard)?;
        *sunk += 1;
        if *sunk > self.rules.classes()[class].count() {
            return Err(NotABoard);
        }
        Ok(())
    }

    /// The position as `battleship odds` reads it.
    fn text(&self) -> String {
        let mut text = String::new();
        for row in self.pegs.chunks(self.rules.columns()) {
            text.extend(row.iter().map(|peg| peg.drawn()));
            text.push('\n');
        }
        for (class, &sunk) in self.rules.classes().iter().zip(&self.unplaced) {
            text += &format!("sunk {}\n", class.name()).repeat(sunk);
        }
        text
    }

    pub fn knowledge(&self) -> Result<Knowledge, LogError> {
        Knowledge::parse(&self.text(), &self.rules)
    }

    /// Empty where a sunk ship's cells are always known, and so can be marked, and where no sinking is.
    pub fn unplaced(&self) -> Vec<UnplacedSinkings> {
        if self.rules.spacing() != Spacing::MayTouch
            || self.rules.shows_wrecks()
            || !self.rules.announces_sinkings()
        {
            return Vec::new();
        }
        let classes = self.rules.classes().iter().zip(&self.unplaced);
        classes
            .map(|(class, &sunk)| UnplacedSinkings {
                name: class.name().clone(),
                sunk,
            })
            .collect()
    }

    pub fn change(&mut self, change: PegChange) {
        match change {
            PegChange::Tap(cell) => self.put(cell, self.peg(cell).next(&self.rules)),
            PegChange::Erase(cell) => self.put(cell, Peg::None),
            PegChange::Sink(index) => {
                if let Some(class) = self.rules.classes().get(index) {
                    self.unplaced[index] = (self.unplaced[index] + 1) % (class.count() + 1);
                }
            }
        }
    }

    /// A sunk peg also sinks the hits that it joins, if they make a line or a ship. Removing or replacing that peg turns exactly those
    /// cells back into hits. No other change affects a second cell.
    pub fn put(&mut self, cell: Cell, peg: Peg) {
        let Some(index) = self.index_of(cell) else {
            return;
        };
        if peg == Peg::Sunk {
            self.sink_joined(cell, index);
        } else {
            self.restore_hits_sunk_by(index);
        }
        self.sunk_by[index] = None;
        self.pegs[index] = peg;
    }

    fn sink_joined(&mut self, cell: Cell, index: usize) {
        for other in self.joined_hits(cell).iter() {
            if let Some(hit) = self.index_of(other).filter(|&hit| hit != index) {
                self.pegs[hit] = Peg::Sunk;
                self.sunk_by[hit] = Some(index);
            }
        }
    }

    fn restore_hits_sunk_by(&mut self, index: usize) {
        for (peg, sunk_by) in self.pegs.iter_mut().zip(&mut self.sunk_by) {
            if *sunk_by == Some(index) {
                *peg = Peg::Hit;
                *sunk_by = None;
            }
        }
    }

    /// The cell with all the hits that are joined to it, if they make a straight line or a ship's shape; otherwise no
    /// cells. Hits that meet only at a corner are taken as joined only if that makes such a shape.
    fn joined_hits(&self, cell: Cell) -> CellSet {
        let cells = self.rules.board().iter();
        let hits = cells.filter(|&other| self.peg(other) == Peg::Hit);
        let hits = hits.collect::<CellSet>() | cell.into();
        let is_sinkable = |&cells: &CellSet| {
            let mut classes = self.rules.classes().iter();
            Place::of(cells).and_then(Place::position).is_some()
                || classes.any(|class| class.shapes().can_cover(cells))
        };
        let groups = [Spacing::Apart, Spacing::Corners]
            .into_iter()
            .flat_map(|spacing| spacing.groups(hits));
        groups
            .filter(|group| group.contains(cell))
            .find(is_sinkable)
            .unwrap_or_default()
    }

    fn index_of(&self, cell: Cell) -> Option<usize> {
        let is_on_board = self.rules.board().contains(cell);
        is_on_board.then(|| cell.row() * self.rules.columns() + cell.column())
    }

    fn peg(&self, cell: Cell) -> Peg {
        self.index_of(cell)
            .map_or(Peg::None, |index| self.pegs[index])
    }
}

/// The shots to advise together: those `asked` for under salvo rules, or else a full salvo; and otherwise one.
pub fn shots_to_advise(rules: &RuleSet, asked: Option<usize>) -> usize {
    if rules.turn() != TurnRule::Salvo {
        return 1;
    }
    asked.unwrap_or(rules.full_salvo()).clamp(1, LARGEST_SALVO)
}
