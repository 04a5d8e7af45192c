//! What each cell of a board shows.

use battleship_rules::{Answer, Cell, CellSet, Chart, Grid, RuleSet, Seat, Ship, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Water,
    /// Shown to be water by a no-touch rule.
    Empty,
    Miss,
    Hit,
    /// The shot that sank a ship or, where the fleet can be seen, any cell of a sunk ship.
    Sunk,
    Ship,
}

impl Mark {
    /// Line mode's mark.
    pub fn ascii(self) -> char {
        match self {
            Self::Water => '~',
            Self::Empty => '.',
            Self::Miss => ' ',
            Self::Hit | Self::Sunk => 'O',
            Self::Ship => '#',
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Water => "not fired at",
            Self::Empty => "known to be empty",
            Self::Miss => "miss",
            Self::Hit => "hit",
            Self::Sunk => "sunk",
            Self::Ship => "ship",
        }
    }
}

/// One side's waters as somebody sees them: the shots fired into them, and the fleet if it may be shown.
#[derive(Clone)]
pub struct Waters<'a> {
    pub chart: &'a Chart,
    pub fleet: Option<&'a Grid>,
    empty: CellSet,
}

impl<'a> Waters<'a> {
    pub fn new(chart: &'a Chart, fleet: Option<&'a Grid>) -> Self {
        Self {
            chart,
            fleet,
            empty: chart.known_empty(),
        }
    }

    /// The waters that `owner` defends. On a `shared` screen no ships are shown until the end.
    pub fn of(view: &'a View, owner: Seat, shared: bool) -> Self {
        let fleet = if owner == view.seat() {
            view.fleet()
        } else {
            view.enemy_fleet()
        };
        Self::new(
            view.chart(owner.other()),
            fleet.filter(|_| !shared || view.outcome().is_some()),
        )
    }

    pub fn rules(&self) -> &'a RuleSet {
        self.chart.rules()
    }

    pub fn ship_at(&self, cell: Cell) -> Option<&'a Ship> {
        self.fleet?.ship_at(cell)
    }

    pub fn last_shot(&self) -> Option<Cell> {
        self.chart.shots().last().map(|shot| shot.cell())
    }

    pub fn mark(&self, cell: Cell) -> Mark {
        let answer = if self.chart.open().contains(cell) {
            None
        } else {
            self.chart.answer_at(cell)
        };
        match (answer, self.ship_at(cell)) {
            (Some(Answer::Miss), _) => Mark::Miss,
            (Some(Answer::Sunk(_)), _) => Mark::Sunk,
            (Some(_), Some(ship)) if ship.cells().is_subset(self.chart.hits()) => Mark::Sunk,
            (Some(_), _) => Mark::Hit,
            (None, Some(_)) => Mark::Ship,
            (None, None) if self.empty.contains(cell) => Mark::Empty,
            (None, None) => Mark::Water,
        }
    }

    /// Each ship of the fleet, with the damage that can be seen or that the answers have announced.
    pub fn roster(&self) -> Vec<ShipStatus> {
        let rules = self.rules();
        let mut roster = Vec::new();
        for class in rules.classes() {
            let sunk = class.count() - self.chart.afloat(class.id());
            let named = self
                .chart
                .shots()
                .iter()
                .filter(|shot| shot.answer().class() == Some(class.id()))
                .count();
            for nth in 0..class.count() {
                let hits = match self.fleet.and_then(|fleet| fleet.ship(roster.len())) {
                    Some(ship) => (ship.cells() & self.chart.hits()).len(),
                    None if nth < sunk => class.size(),
                    // With several afloat, a named hit could be on any of them.
                    None if class.count() - sunk == 1 => named.saturating_sub(sunk * class.size()),
                    None => 0,
                };
                roster.push(ShipStatus {
                    name: class.name().to_string(),
                    size: class.size(),
                    value: class.value(),
                    hits,
                });
            }
        }
        roster
    }
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct ShipStatus {
    pub name: String,
    pub size: usize,
    pub value: u32,
    pub hits: usize,
}

impl ShipStatus {
    pub fn is_sunk(&self) -> bool {
        self.hits >= self.size
    }
}

/// The cells of one row, left to right.
pub fn row_cells(rules: &RuleSet, row: usize) -> impl Iterator<Item = Cell> + use<> {
    (0..rules.columns()).filter_map(move |column| Cell::new(row, column))
}

/// A cell in the rules' style.
pub fn label(rules: &RuleSet, cell: Cell) -> String {
    rules.coordinates().label(cell, rules)
}
