//! Every way to explain the hits: the first step of counting, listing and surveying alike.

use std::iter::repeat_n;

use battleship_rules::{Cell, CellSet, Dice};

use crate::evidence::{Evidence, Kind};
use crate::geometry::Placement;
use crate::work::{OutOfWork, Work};

/// The most kinds of ship that a rule set can have.
pub(crate) const KINDS: usize = 20;

const WORK_PER_SHIP: u64 = 60;

/// A ship afloat, at one placement.
#[derive(Clone, Copy)]
pub(crate) struct PlacedShip {
    /// An index into [`Evidence::kinds`].
    pub kind: usize,
    pub placement: Placement,
}

/// A place for each ship that has been hit, such that every hit is covered. The other ships are *hidden*: they need
/// only keep to open water and out of each other's way.
pub(crate) struct Cover {
    pub wrecks: Vec<Placement>,
    /// The ships afloat that have been hit.
    pub wounded: Vec<PlacedShip>,
    /// How many ships of each kind are hidden.
    pub hidden: [u8; KINDS],
    /// The cells that the ships laid so far keep others off.
    pub taken: CellSet,
}

impl Cover {
    /// No ship laid yet.
    pub fn new(evidence: &Evidence) -> Self {
        let mut hidden = [0; KINDS];
        for (ships, kind) in hidden.iter_mut().zip(&evidence.kinds) {
            *ships = kind.count as u8;
        }
        Self {
            wrecks: Vec::new(),
            wounded: Vec::new(),
            hidden,
            taken: CellSet::EMPTY,
        }
    }

    /// Lays the sunk ships and then ships over the hits, each at a random legal placement. Returns the product of the
    /// numbers of placements that there were, which undoes the bias of drawing so; or `None` if some ship had none.
    pub fn draw(&mut self, evidence: &Evidence, dice: &mut Dice) -> Option<f64> {
        let mut weight = 1.0;
        for placements in &evidence.wrecks {
            let taken = self.taken;
            let free = placements
                .iter()
                .filter(|placement| !placement.cells.intersects(taken));
            let placement = *dice.pick(free.clone())?;
            weight *= free.count() as f64;
            self.taken |= evidence.zone(placement.cells);
            self.wrecks.push(placement);
        }
        while let Some(hit) = (evidence.hits - self.taken).iter().next() {
            let (ship, choices) = self.draw_over(hit, evidence, dice)?;
            weight *= choices as f64;
            self.hidden[ship.kind] -= 1;
            self.taken |= evidence.zone(ship.placement.cells);
            self.wounded.push(ship);
        }
        Some(weight)
    }

    /// One of the ways to lay a hidden ship over a hit, and how many there were.
    fn draw_over(
        &self,
        hit: Cell,
        evidence: &Evidence,
        dice: &mut Dice,
    ) -> Option<(PlacedShip, usize)> {
        let placements = |kind| evidence.wounded_placements(kind, hit, self.taken);
        let mut counts = [0; KINDS];
        // A large fleet has many kinds in a row that differ only in value, and so have the same placements.
        let mut counted: Option<(&Kind, usize)> = None;
        for (index, kind) in evidence.kinds.iter().enumerate() {
            if self.hidden[index] > 0 {
                counts[index] = match counted {
                    Some((other, count)) if other.lies_like(kind) => count,
                    _ => placements(kind).count(),
                };
                counted = Some((kind, counts[index]));
            }
        }
        let choices = counts.iter().sum();
        let mut nth = dice.below(choices);
        for (kind, count) in counts.into_iter().enumerate() {
            if nth < count {
                let placement = *placements(&evidence.kinds[kind]).nth(nth)?;
                return Some((PlacedShip { kind, placement }, choices));
            }
            nth -= count;
        }
        None
    }

    /// The placements of the ships that have been laid.
    pub fn placements(&self) -> impl Iterator<Item = Placement> {
        let wounded = self.wounded.iter().map(|ship| ship.placement);
        self.wrecks.iter().copied().chain(wounded)
    }

    /// The kind of each hidden ship, largest first.
    #[inline]
    pub fn hidden_ships(&self, evidence: &Evidence) -> impl Iterator<Item = usize> + Clone {
        (0..evidence.kinds.len()).flat_map(|kind| repeat_n(kind, self.hidden[kind].into()))
    }
}

/// Visits each cover once. Ships of one kind are not told apart.
pub(crate) fn each_cover(
    evidence: &Evidence,
    work: &mut Work,
    mut visit: impl FnMut(&Cover, &mut Work) -> Result<(), OutOfWork>,
) -> Result<(), OutOfWork> {
    extend(evidence, &mut Cover::new(evidence), work, &mut visit)
}

/// Lays the next sunk ship or, when all are laid, a ship over the first hit that is still bare.
fn extend(
    evidence: &Evidence,
    cover: &mut Cover,
    work: &mut Work,
    visit: &mut impl FnMut(&Cover, &mut Work) -> Result<(), OutOfWork>,
) -> Result<(), OutOfWork> {
    work.spend(WORK_PER_SHIP)?;
    let taken = cover.taken;
    if let Some(placements) = evidence.wrecks.get(cover.wrecks.len()) {
        for placement in placements
            .iter()
            .filter(|placement| !placement.cells.intersects(taken))
        {
            cover.taken = taken | evidence.zone(placement.cells);
            cover.wrecks.push(*placement);
            extend(evidence, cover, work, visit)?;
            cover.wrecks.pop();
        }
    } else if let Some(hit) = (evidence.hits - taken).iter().next() {
        for (index, kind) in evidence.kinds.iter().enumerate() {
            if cover.hidden[index] == 0 {
                continue;
            }
            work.spend(WORK_PER_SHIP)?;
            cover.hidden[index] -= 1;
            for &placement in evidence.wounded_placements(kind, hit, taken) {
                cover.taken = taken | evidence.zone(placement.cells);
                cover.wounded.push(PlacedShip {
                    kind: index,
                    placement,
                });
                extend(evidence, cover, work, visit)?;
                cover.wounded.pop();
            }
            cover.hidden[index] += 1;
        }
    } else {
        visit(cover, work)?;
    }
    cover.taken = taken;
    Ok(())
}
