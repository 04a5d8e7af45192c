//! One board, as a viewer is shown it.

use battleship_rules::{Cell, CellSet, Chart, Grid, Knowledge, RuleSet, Stock, Torpedo};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::ship::{PlacedShip, ShipStatus};
use super::wrecks::evident_wrecks;

/// What shots have shown of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// Not fired at.
    Water,
    /// Not fired at, and shown to be water by a no-touch rule.
    Empty,
    Miss,
    Hit,
    /// The shot that sank a ship or, where the ship can be seen, any cell of it.
    Sunk,
}

impl Mark {
    pub const ALL: [Self; 5] = [Self::Water, Self::Miss, Self::Hit, Self::Sunk, Self::Empty];

    /// Whether the cell can still be fired at.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Water | Self::Empty)
    }

    pub fn is_hit(self) -> bool {
        matches!(self, Self::Hit | Self::Sunk)
    }

    /// The character that stands for it in a message.
    fn code(self) -> char {
        match self {
            Self::Water => '~',
            Self::Empty => '.',
            Self::Miss => 'o',
            Self::Hit => 'x',
            Self::Sunk => '*',
        }
    }
}

/// The waters that one seat defends: the shots fired into them, and the fleet if the viewer may see it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Waters {
    /// A character for each cell, in reading order: `~` open, `.` known to be empty, `o` miss, `x` hit, `*` sunk.
    #[serde(with = "mark_codes")]
    #[ts(type = "string")]
    marks: Vec<Mark>,
    /// How many cells make a row.
    columns: usize,
    /// The cell last fired at.
    pub last: Option<Cell>,
    /// While the fleet is hidden, only the sunk ships that the rules show.
    pub ships: Vec<PlacedShip>,
    /// While the fleet is hidden, each sunk ship that only one group of hits can be.
    pub wrecks: Vec<PlacedShip>,
    /// The hits whose answers named a ship, each with the place of its class in the roster.
    pub named: Vec<(Cell, usize)>,
    pub roster: Vec<ShipStatus>,
    /// Whether ships that the roster has afloat may have sunk unannounced.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub silent: bool,
    /// What the attacker has left to fire, where the rules limit that.
    pub torpedoes_left: Option<usize>,
}

impl Waters {
    /// The waters that a chart's shots were fired into, with no ships afloat shown.
    pub fn of(chart: &Chart) -> Self {
        Self::new(chart, None, None)
    }

    pub fn new(chart: &Chart, fleet: Option<&Grid>, attacker: Option<Stock>) -> Self {
        let ships = match fleet {
            Some(fleet) => PlacedShip::list(fleet, chart.hits()),
            None => PlacedShip::wrecks(chart),
        };
        let known = Knowledge::from(chart);
        let wrecks = fleet.map_or_else(|| evident_wrecks(chart), |_| Vec::new());
        let mut sunk = known.sunk_cells();
        for ship in ships.iter().chain(&wrecks).filter(|ship| ship.sunk) {
            sunk |= ship.cells();
        }
        let rules = chart.rules();
        let name = |shot: &Torpedo| {
            let class = shot.answer().class()?;
            Some((
                shot.cell(),
                rules.fleet().position(|ship| ship.id() == class)?,
            ))
        };
        Self {
            wrecks,
            named: chart.shots().iter().filter_map(name).collect(),
            marks: marks(&known, sunk),
            columns: chart.rules().columns(),
            last: chart.shots().last().map(|shot| shot.cell()),
            ships,
            roster: ShipStatus::roster(chart, fleet),
            silent: fleet.is_none() && !rules.announces_sinkings() && chart.ships_afloat() > 0,
            torpedoes_left: attacker.map(|stock| stock.torpedoes().count()),
        }
    }

    /// The marks alone, of a position that is in no game here.
    pub fn known(known: &Knowledge) -> Self {
        Self {
            marks: marks(known, known.sunk_cells()),
            columns: known.rules().columns(),
            last: None,
            ships: Vec::new(),
            wrecks: Vec::new(),
            named: Vec::new(),
            roster: Vec::new(),
            silent: !known.rules().announces_sinkings(),
            torpedoes_left: None,
        }
    }

    /// The marks, as a message gives them.
    pub fn codes(&self) -> String {
        mark_codes::of(&self.marks)
    }

    /// Whether it has the shape of these rules' board.
    pub fn fits(&self, rules: &RuleSet) -> bool {
        self.columns == rules.columns() && self.marks.len() == rules.board().len()
    }

    /// The mark on a cell of the board.
    pub fn mark(&self, cell: Cell) -> Mark {
        let index = cell.row() * self.columns + cell.column();
        self.marks.get(index).copied().unwrap_or(Mark::Water)
    }

    pub fn ship_at(&self, cell: Cell) -> Option<&PlacedShip> {
        let mut ships = self.ships.iter().chain(&self.wrecks);
        ships.find(|ship| ship.cells().contains(cell))
    }

    /// The kind of ship on a cell, if it can be seen or an answer has named it.
    pub fn struck_at(&self, cell: Cell) -> Option<&ShipStatus> {
        let named = self.named.iter().find(|(named, _)| *named == cell);
        let slot = self
            .ship_at(cell)
            .map(|ship| ship.slot)
            .or(named.map(|&(_, slot)| slot))?;
        self.roster.get(slot)
    }

    pub fn afloat(&self) -> impl Iterator<Item = &ShipStatus> {
        self.roster.iter().filter(|ship| !ship.is_sunk())
    }

    pub fn shots(&self) -> usize {
        self.marks.iter().filter(|mark| !mark.is_open()).count()
    }

    pub fn hits(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_hit()).count()
    }

    /// The share of the shots that hit.
    pub fn accuracy(&self) -> f64 {
        self.hits() as f64 / self.shots().max(1) as f64
    }

    pub fn value_sunk(&self) -> u32 {
        let sunk = self.roster.iter().filter(|ship| ship.is_sunk());
        sunk.map(|ship| ship.value).sum()
    }
}

fn marks(known: &Knowledge, sunk: CellSet) -> Vec<Mark> {
    let empty = known.known_empty();
    let open = known.open();
    let mark = |cell| {
        if sunk.contains(cell) {
            Mark::Sunk
        } else if known.hits().contains(cell) {
            Mark::Hit
        } else if empty.contains(cell) {
            Mark::Empty
        } else if open.contains(cell) {
            Mark::Water
        } else {
            Mark::Miss
        }
    };
    let board = known.rules().board();
    let mut marks = Vec::with_capacity(board.len());
    marks.extend(board.iter().map(mark));
    marks
}

mod mark_codes {
    use serde::{Deserialize, Deserializer, Serializer, de};

    use super::Mark;

    pub fn serialize<S: Serializer>(marks: &[Mark], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&of(marks))
    }

    pub fn of(marks: &[Mark]) -> String {
        marks.iter().map(|mark| mark.code()).collect()
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Mark>, D::Error> {
        let mut marks = Vec::new();
        for code in String::deserialize(deserializer)?.chars() {
            let mark = Mark::ALL.into_iter().find(|mark| mark.code() == code);
            marks.push(mark.ok_or_else(|| de::Error::custom("a board has an unknown mark"))?);
        }
        Ok(marks)
    }
}
