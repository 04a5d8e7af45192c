//! A real board's pegs, as somebody copies them in for advice. Nothing is known of their order.

use battleship_rules::{
    Cell, CellSet, Direction, Knowledge, LogError, Position, RuleSet, Spacing, TurnRule,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The most shots that are advised together.
pub const LARGEST_SALVO: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pegboard {
    rules: RuleSet,
    /// One for each cell, in reading order.
    pegs: Vec<Peg>,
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
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum PegChange {
    /// Puts the next peg in a cell: a miss, a hit, a sunk ship, and then none again.
    Tap(Cell),
    /// One more ship of the class with this index has sunk, or after the last, none has.
    Sink(usize),
}

/// A class whose ships can be called sunk without saying where they lay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct UnplacedSinkings {
    pub name: String,
    pub sunk: usize,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("that is not a board under these rules")]
pub struct NotABoard;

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

    fn next(self) -> Self {
        match self {
            Self::None => Self::Miss,
            Self::Miss => Self::Hit,
            Self::Hit => Self::Sunk,
            Self::Sunk => Self::None,
        }
    }
}

impl Pegboard {
    pub fn new(rules: &RuleSet) -> Self {
        Self {
            rules: rules.clone(),
            pegs: vec![Peg::None; rules.board().len()],
            unplaced: vec![0; rules.classes().len()],
        }
    }

    pub fn rules(&self) -> &RuleSet {
        &self.rules
    }

    /// The pegs up to the last, and then a dash and its class's index for each ship that is sunk but not placed. Links
    /// and leagues keep it, so its form never changes.
    pub fn code(&self) -> String {
        let pegs: String = self.pegs.iter().map(|peg| peg.code()).collect();
        let mut code = pegs.trim_end_matches(Peg::None.code()).to_owned();
        for (class, &sunk) in self.unplaced.iter().enumerate() {
            code += &format!("-{class}").repeat(sunk);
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
        for class in parts {
            let class: usize = class.parse().map_err(|_| NotABoard)?;
            let sunk = board.unplaced.get_mut(class).ok_or(NotABoard)?;
            *sunk += 1;
            if *sunk > rules.classes()[class].count() {
                return Err(NotABoard);
            }
        }
        Ok(board)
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

    /// Empty where a sunk ship's cells are always known, and so can be marked.
    pub fn unplaced(&self) -> Vec<UnplacedSinkings> {
        if self.rules.spacing() != Spacing::MayTouch || self.rules.shows_wrecks() {
            return Vec::new();
        }
        let classes = self.rules.classes().iter().zip(&self.unplaced);
        classes
            .map(|(class, &sunk)| UnplacedSinkings {
                name: class.name().to_string(),
                sunk,
            })
            .collect()
    }

    pub fn change(&mut self, change: PegChange) {
        match change {
            PegChange::Tap(cell) => self.put(cell, self.peg(cell).next()),
            PegChange::Sink(index) => {
                if let Some(class) = self.rules.classes().get(index) {
                    self.unplaced[index] = (self.unplaced[index] + 1) % (class.count() + 1);
                }
            }
        }
    }

    /// Sinking one cell of a lone line of hits sinks all of it. Where that line must be one ship, so does raising it.
    pub fn put(&mut self, cell: Cell, peg: Peg) {
        let is_one_ship = self.rules.spacing() != Spacing::MayTouch;
        if peg == Peg::Sunk {
            self.fill(self.line_through(cell, Peg::Hit), Peg::Sunk);
        } else if self.peg(cell) == Peg::Sunk && is_one_ship {
            self.fill(self.line_through(cell, Peg::Sunk), Peg::Hit);
        }
        self.fill(cell.into(), peg);
    }

    /// The cell with all such pegs that are joined to it, if they make a straight line; otherwise no cells.
    fn line_through(&self, cell: Cell, peg: Peg) -> CellSet {
        let alike = self
            .rules
            .board()
            .iter()
            .filter(|&other| self.peg(other) == peg);
        let alike = alike.collect::<CellSet>() | cell.into();
        let mut joined = CellSet::from(cell);
        for _ in 0..alike.len() {
            joined = Spacing::Corners.zone(joined) & alike;
        }
        let at = joined.iter().next().unwrap_or(cell);
        let lines = Direction::BOTH
            .map(|direction| CellSet::line(Position { at, direction }, joined.len()));
        if lines.contains(&joined) {
            joined
        } else {
            CellSet::EMPTY
        }
    }

    fn index_of(&self, cell: Cell) -> Option<usize> {
        let is_on_board = self.rules.board().contains(cell);
        is_on_board.then(|| cell.row() * self.rules.columns() + cell.column())
    }

    fn peg(&self, cell: Cell) -> Peg {
        self.index_of(cell)
            .map_or(Peg::None, |index| self.pegs[index])
    }

    fn fill(&mut self, cells: CellSet, peg: Peg) {
        for cell in cells.iter() {
            if let Some(index) = self.index_of(cell) {
                self.pegs[index] = peg;
            }
        }
    }
}

/// The shots to advise together: those `asked` for under salvo rules, or else a full salvo; and otherwise one.
pub fn shots_to_advise(rules: &RuleSet, asked: Option<usize>) -> usize {
    if rules.turn() != TurnRule::Salvo {
        return 1;
    }
    let full = rules.salvo_size().unwrap_or(rules.fleet().count());
    asked.unwrap_or(full).clamp(1, LARGEST_SALVO)
}
