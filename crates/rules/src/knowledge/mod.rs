//! All that can be known of a hidden fleet, whether or not the order of the shots is.

mod board;
mod clue;
mod headings;
mod line;
mod read;

pub use self::clue::{Clue, WhichShip};

use self::clue::Fact;
use crate::battle::chart::Chart;
use crate::battle::torpedo::{Answer, Torpedo};
use crate::cell::set::CellSet;
use crate::fleet::ship::ShipClass;
use crate::fleet::spacing::Spacing;
use crate::rule_set::RuleSet;

/// A position as somebody knows it: from a drawn board, from lists of cells, from shots in order, or from all three.
///
/// A fleet agrees with it if no ship is on a miss, every hit is covered, and the ships that lie wholly on hits are just
/// those of its [sinkings](Knowledge::sinkings) and its [wreckage](Knowledge::wreckage). Where the rules do not
/// [announce sinkings](RuleSet::announces_sinkings) it has neither, and any ship may lie wholly on hits.
///
/// ```
/// use battleship_rules::{Knowledge, RuleSet};
///
/// let known = Knowledge::parse("miss A3 A5\nhit C4 D4\nsunk Dest\nB3 hit", &RuleSet::classic())?;
/// assert_eq!(known.hits().len(), 3);
/// assert_eq!(known.sinkings()[0].within().len(), 2);
/// # Ok::<(), battleship_rules::LogError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knowledge {
    rules: RuleSet,
    clues: Vec<Clue>,
    misses: CellSet,
    hits: CellSet,
    wreckage: CellSet,
    sinkings: Vec<Sinking>,
}

/// One ship that is known to be sunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sinking {
    ship: WhichShip,
    on: CellSet,
    within: CellSet,
}

impl Sinking {
    /// What is known of the ship's class.
    pub fn ship(self) -> WhichShip {
        self.ship
    }

    /// The cells that the ship is known to lie on: the one that sank it, all of them, or none.
    pub fn on(self) -> CellSet {
        self.on
    }

    /// The hits that the ship lies wholly within. These are the same for all sunk ships that have no known cell.
    pub fn within(self) -> CellSet {
        self.within
    }
}

impl Knowledge {
    fn of_clues(rules: &RuleSet, clues: Vec<Clue>) -> Self {
        let mut known = Self {
            rules: rules.clone(),
            clues: Vec::new(),
            misses: CellSet::EMPTY,
            hits: CellSet::EMPTY,
            wreckage: CellSet::EMPTY,
            sinkings: Vec::new(),
        };
        // A hit with no place in the order may have come before any shot.
        let mut struck = CellSet::EMPTY;
        for clue in &clues {
            if matches!(clue.fact, Fact::Hit(_)) && !clue.is_in_order {
                struck |= clue.cells;
            }
        }
        let mut struck_before_unplaced = CellSet::EMPTY;
        for clue in &clues {
            let cells = clue.cells;
            let mut sinks = |ship, within| {
                known.sinkings.push(Sinking {
                    ship,
                    on: cells,
                    within,
                })
            };
            match clue.fact {
                Fact::Miss => known.misses |= cells,
                Fact::Hit(_) => struck |= cells,
                Fact::Wreckage => known.wreckage |= cells,
                Fact::SunkAt(ship) => sinks(ship, struck),
                Fact::Wreck(ship) => sinks(ship, cells),
                Fact::Unplaced(ship) => {
                    sinks(ship, CellSet::EMPTY);
                    struck_before_unplaced = struck;
                }
            }
            if clue.fact != Fact::Miss {
                known.hits |= cells;
            }
        }

        let sunk = known.sunk_cells();
        for sinking in &mut known.sinkings {
            if sinking.on.is_empty() {
                sinking.within = struck_before_unplaced;
            }
            sinking.within = (sinking.within - sunk) | sinking.on;
            known.wreckage = known.wreckage - sinking.on;
        }
        known.clues = clues;
        known
    }

    /// The rules in play.
    pub fn rules(&self) -> &RuleSet {
        &self.rules
    }

    /// The cells where a ship was struck, sunk or not.
    pub fn hits(&self) -> CellSet {
        self.hits
    }

    /// The cells not yet fired at.
    pub fn open(&self) -> CellSet {
        self.rules.board() - self.hits - self.misses
    }

    /// The hits that a ship of this class could be on: all but those that name another.
    pub fn hits_on(&self, class: &ShipClass) -> CellSet {
        let mut hits = self.hits;
        for clue in &self.clues {
            if let Fact::Hit(ship) = clue.fact
                && !ship.admits(class)
            {
                hits = hits - clue.cells;
            }
        }
        hits
    }

    /// The ships that are known, one by one, to be sunk.
    pub fn sinkings(&self) -> &[Sinking] {
        &self.sinkings
    }

    /// Cells that other sunk ships cover exactly, in any way that fits.
    pub fn wreckage(&self) -> CellSet {
        self.wreckage
    }

    /// The hits that are stated to be on sunk ships.
    pub fn sunk_cells(&self) -> CellSet {
        let mut cells = self.wreckage;
        for sinking in &self.sinkings {
            cells |= sinking.on;
        }
        cells
    }

    /// As [`Chart::known_empty`].
    pub fn known_empty(&self) -> CellSet {
        match self.rules.spacing() {
            Spacing::MayTouch => CellSet::EMPTY,
            spacing => {
                spacing.water_around(self.hits, self.sunk_cells(), self.straight_hits())
                    & self.open()
            }
        }
    }

    /// The hits that cannot be on a shaped ship that is afloat.
    fn straight_hits(&self) -> CellSet {
        let mut straight = self.hits;
        for class in self.rules.classes() {
            let named = WhichShip::Class(class.id());
            let sunk = self.sinkings.iter().filter(|sinking| sinking.ship == named);
            if !class.shapes().is_straight() && sunk.count() < class.count() {
                straight = straight - self.hits_on(class);
            }
        }
        straight
    }

    /// The clues that this knowledge was made from, in the order written. A chart gives one for each shot.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The chart of the shots that this was made from. `None` unless every clue is a shot, in order, with the answer
    /// that the rules give: a drawn board has no chart.
    pub fn chart(&self) -> Option<Chart> {
        let mut chart = Chart::new(&self.rules);
        for clue in &self.clues {
            let cell = (clue.cells & chart.open()).nth(0)?;
            let shot = match clue.fact {
                _ if !clue.is_in_order => return None,
                Fact::Miss => Torpedo::new(cell, Answer::Miss),
                Fact::Hit(WhichShip::Any) => Torpedo::new(cell, Answer::Hit(None)),
                Fact::Hit(WhichShip::Class(id)) => Torpedo::new(cell, Answer::Hit(Some(id))),
                Fact::SunkAt(WhichShip::Class(id)) => Torpedo::new(cell, Answer::Sunk(id)),
                Fact::Wreck(WhichShip::Class(id)) => {
                    Torpedo::new(cell, Answer::Sunk(id)).with_wreck(clue.cells)
                }
                _ => return None,
            };
            chart.add_shot(shot).ok()?;
        }
        Some(chart)
    }

    /// What would be known from only those clues whose indices pass a test.
    pub fn keeping(&self, mut is_kept: impl FnMut(usize) -> bool) -> Self {
        let mut clues = Vec::new();
        for (index, &clue) in self.clues.iter().enumerate() {
            if is_kept(index) {
                clues.push(clue);
            }
        }
        Self::of_clues(&self.rules, clues)
    }
}

impl From<&Chart> for Knowledge {
    fn from(chart: &Chart) -> Self {
        let mut clues = Vec::with_capacity(chart.shots().len());
        for shot in chart.shots() {
            let ship = shot
                .answer()
                .class()
                .map_or(WhichShip::Any, WhichShip::Class);
            let (fact, cells) = match (shot.answer(), shot.wreck_cells(chart.rules())) {
                (Answer::Miss, _) => (Fact::Miss, shot.cell().into()),
                (Answer::Hit(_), _) => (Fact::Hit(ship), shot.cell().into()),
                (Answer::Sunk(_), None) => (Fact::SunkAt(ship), shot.cell().into()),
                (Answer::Sunk(_), Some(wreck)) => (Fact::Wreck(ship), wreck),
            };
            clues.push(Clue {
                fact,
                cells,
                line: None,
                is_in_order: true,
            });
        }
        Self::of_clues(chart.rules(), clues)
    }
}
