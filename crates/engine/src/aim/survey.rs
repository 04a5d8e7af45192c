//! Where each ship probably lies, in microseconds.
//!
//! The covers are enumerated exactly. The hidden ships of each are then taken as independent, and corrected to first
//! order for their clashes. That costs a small fraction of the exact count, which is what leaves time for self-play,
//! for several habits at once, and for looking ahead.

use battleship_rules::{Cell, CellSet, Direction, Position};

use super::case::{Case, Theory};
use crate::cover::{Cover, KINDS, each_cover};
use crate::evidence::{Kind, indices, positions};
use crate::learn::PerPosition;
use crate::work::{Spent, Work};

const WORK: u64 = 30_000_000;
const WORK_PER_KIND: u64 = 300;

/// The chance that a ship of some kind lies at some position.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub position: Position,
    pub size: usize,
    pub value: u32,
    /// How many of its cells have not been hit.
    pub unhit: usize,
    pub chance: f32,
}

pub(super) struct Survey {
    pub claims: Vec<Claim>,
    /// Whether the ships probably never touch.
    pub apart: bool,
    /// Roughly how many layouts remain.
    pub layouts: f64,
}

impl Survey {
    pub fn chance_at(&self, cell: Cell) -> f32 {
        let over = self
            .claims
            .iter()
            .filter(|claim| CellSet::line(claim.position, claim.size).contains(cell));
        over.map(|claim| claim.chance).sum()
    }
}

/// Gives `None` when there are too many covers, or none.
pub(super) fn survey(case: &Case) -> Option<Survey> {
    let (kinds, open) = (&case.evidence.kinds, case.evidence.open);
    let mut sums = Sums {
        total: 0.0,
        layouts: 0.0,
        by_kind: vec![[[0.0; 256]; 2]; kinds.len()],
    };
    let mut work = Work(WORK);
    let mut apart = 0.0;
    for theory in case.theories() {
        let before = sums.total;
        sums.add_theory(&theory, &mut work).ok()?;
        apart += if theory.habit.touching {
            0.0
        } else {
            sums.total - before
        };
    }
    let from_habits = sums.total;
    for &(chance, fleet) in &case.fleets {
        sums.total += chance;
        case.afloat(fleet)
            .for_each(|(kind, ship)| *at(&mut sums.by_kind[kind], ship.position()) += chance);
    }
    let (mut hidden, mut claims) = (Vec::new(), Vec::with_capacity(800));
    for (
        &Kind {
            size,
            value,
            allowed,
            count,
            ..
        },
        sums_of_kind,
    ) in kinds.iter().zip(&mut sums.by_kind)
    {
        let unhit_starts = Direction::BOTH.map(|direction| open.starts(size, direction));
        let mut of_kind = Vec::with_capacity(180);
        positions(allowed, size).for_each(|position| {
            let chance = (*at(sums_of_kind, position) / sums.total) as f32;
            let claim = |unhit| Claim {
                position,
                size,
                value,
                unhit,
                chance,
            };
            if chance > 0.0 && unhit_starts[position.direction as usize].contains(position.at) {
                of_kind.push(claim(size));
            } else if chance > 0.0 {
                claims.push(claim((CellSet::line(position, size) & open).len()));
            }
        });
        hidden.push((count, of_kind));
    }
    thin_crowds(&mut hidden, (from_habits / sums.total) as f32);
    claims.extend(hidden.into_iter().flat_map(|(_, of_kind)| of_kind));
    (!claims.is_empty()).then_some(Survey {
        claims,
        apart: apart > from_habits / 2.0,
        layouts: sums.layouts,
    })
}

/// Makes each hidden ship less likely where the other hidden ships are likely. Each kind comes with its ship count.
///
/// Two ships that overlap share one more cell than they share joins between cells. So the number of ships that a
/// position overlaps is the sum over its cells less the sum over its joins, and the same goes for expectations.
fn thin_crowds(kinds: &mut [(usize, Vec<Claim>)], strength: f32) {
    if kinds.iter().map(|(ships, _)| ships).sum::<usize>() < 2 {
        return;
    }
    // For each direction, the ships on a cell that are not joined to the one before it; and then all those on it.
    let mut own = vec![[[0.0f32; 256]; 3]; kinds.len()];
    let mut all = [[0.0f32; 256]; 3];
    for ((_, claims), own) in kinds.iter().zip(&mut own) {
        for claim in claims {
            let direction = claim.position.direction;
            own[direction as usize][claim.position.at.index()] += claim.chance;
            for cell in indices(claim.position, claim.size) {
                own[direction.turned() as usize][cell] += claim.chance;
                own[2][cell] += claim.chance;
            }
        }
        all.as_flattened_mut()
            .iter_mut()
            .zip(own.as_flattened())
            .for_each(|(all, own)| *all += own);
    }
    for ((ships, claims), others) in kinds.iter_mut().zip(&mut own) {
        let one_ship = 1.0 / *ships as f32;
        others
            .as_flattened_mut()
            .iter_mut()
            .zip(all.as_flattened())
            .for_each(|(own, all)| *own = all - *own * one_ship);
        let (mut before, mut after) = (0.0, 0.0);
        for claim in claims.iter_mut() {
            let entering = &others[claim.position.direction as usize];
            let further: f32 = indices(claim.position, claim.size)
                .skip(1)
                .map(|cell| entering[cell])
                .sum();
            let clashes = strength * (others[2][claim.position.at.index()] + further).max(0.0);
            before += claim.chance;
            // Close to the exponential, whose rounding would differ between platforms.
            claim.chance /= 1.0 + clashes * (1.0 + clashes);
            after += claim.chance;
        }
        claims
            .iter_mut()
            .for_each(|claim| claim.chance *= before / after);
    }
}

#[inline]
fn at(table: &mut PerPosition, position: Position) -> &mut f64 {
    &mut table[position.direction as usize][position.at.index()]
}

struct Sums {
    total: f64,
    layouts: f64,
    by_kind: Vec<PerPosition>,
}

/// Where a hidden ship of one kind could lie if no cover was in its way. A cover takes few of those places, so it is
/// quicker to credit them all at the end and to debit the few.
struct Room {
    starts: [CellSet; 2],
    berths: usize,
    weight: f64,
    credit: f64,
    debits: PerPosition,
    /// The starts that some cover has left free. The others get nothing, and not a rounding error.
    spared: [CellSet; 2],
}

fn starts(free: CellSet, size: usize) -> [CellSet; 2] {
    [
        free.starts(size, Direction::Across),
        if size > 1 {
            free.starts(size, Direction::Down)
        } else {
            CellSet::EMPTY
        },
    ]
}

#[inline]
fn each_start(starts: [CellSet; 2], mut visit: impl FnMut(usize, usize)) {
    (0..2).for_each(|direction| {
        starts[direction]
            .iter()
            .for_each(|start| visit(direction, start.index()))
    });
}

impl Sums {
    fn add_theory(&mut self, theory: &Theory, work: &mut Work) -> Result<(), Spent> {
        let Theory {
            habit, evidence, ..
        } = theory;
        let room = |kind: &Kind| {
            let (starts, weights) = (starts(evidence.open, kind.size), habit.weights(kind.size));
            let (mut berths, mut weight) = (0, 0.0);
            each_start(starts, |direction, start| {
                (berths, weight) = (berths + 1, weight + weights[direction][start])
            });
            Room {
                starts,
                berths,
                weight,
                credit: 0.0,
                debits: [[0.0; 256]; 2],
                spared: [CellSet::EMPTY; 2],
            }
        };
        let mut rooms: Vec<Room> = evidence.kinds.iter().map(room).collect();
        let mut layouts = 0.0;
        each_cover(evidence, work, |cover, work| {
            layouts += self.add_cover(theory, cover, &mut rooms);
            work.spend(WORK_PER_KIND * rooms.len() as u64)
        })?;
        self.layouts = self.layouts.max(layouts);
        for ((kind, room), sums) in evidence.kinds.iter().zip(&rooms).zip(&mut self.by_kind) {
            let weights = habit.weights(kind.size);
            each_start(room.spared, |direction, start| {
                sums[direction][start] +=
                    (room.credit - room.debits[direction][start]) * weights[direction][start];
            });
        }
        Ok(())
    }

    /// Gives roughly how many layouts the cover has.
    fn add_cover(&mut self, theory: &Theory, cover: &Cover, rooms: &mut [Room]) -> f64 {
        let Theory {
            habit, evidence, ..
        } = theory;
        let hidden = evidence
            .kinds
            .iter()
            .enumerate()
            .filter(|&(index, _)| cover.hidden[index] > 0);
        let sizes = hidden
            .clone()
            .flat_map(|(index, kind)| std::iter::repeat_n(kind.size, cover.hidden[index].into()));
        let mut layouts = habit.clearance_of(sizes);
        let mut chance = theory.chance_of(cover) * layouts;
        let left = |kind: &Kind| starts(evidence.open - cover.taken, kind.size);
        let lost = |room: &Room, left: [CellSet; 2]| {
            [0, 1].map(|direction| room.starts[direction] - left[direction])
        };
        let mut weight = [0.0; KINDS];
        for (index, kind) in hidden.clone() {
            let (room, weights) = (&rooms[index], habit.weights(kind.size));
            let (mut berths, mut remaining) = (room.berths, room.weight);
            each_start(lost(room, left(kind)), |d, start| {
                (berths, remaining) = (berths - 1, remaining - weights[d][start])
            });
            if berths == 0 || remaining <= 0.0 {
                return 0.0;
            }
            weight[index] = remaining;
            for twins in 1..=cover.hidden[index] {
                chance *= remaining;
                layouts *= berths as f64 / f64::from(twins);
            }
        }
        self.total += chance;
        cover
            .wounded
            .iter()
            .for_each(|(kind, berth)| *at(&mut self.by_kind[*kind], berth.position) += chance);
        for (index, kind) in hidden {
            let (room, left) = (&mut rooms[index], left(kind));
            let share = chance * f64::from(cover.hidden[index]) / weight[index];
            room.credit += share;
            room.spared = [0, 1].map(|direction| room.spared[direction] | left[direction]);
            each_start(lost(room, left), |direction, start| {
                room.debits[direction][start] += share
            });
        }
        layouts
    }
}

#[cfg(test)]
mod tests {
    use battleship_rules::{RuleSet, ShotLog};

    use super::*;
    use crate::learn::Belief;
    use crate::odds::Odds;

    #[test]
    fn the_survey_is_within_a_point_of_the_exact_odds() {
        let rules = RuleSet::classic();
        for log in [
            "",
            "D4 hit",
            "E5 miss\nF6 miss\nC3 hit\nC4 hit\nC5 sunk Cruiser\nH8 hit\nH7 miss",
        ] {
            let chart = ShotLog::parse(log, &rules).unwrap().chart().clone();
            let survey =
                survey(&Case::new(&chart, &Belief::neutral(&rules), CellSet::EMPTY)).unwrap();
            let odds = Odds::of(&chart).unwrap();
            for cell in chart.open().iter() {
                let chance = survey.chance_at(cell);
                assert!(
                    (f64::from(chance) - odds.at(cell)).abs() < 0.01,
                    "{cell} after {log:?}: {chance}"
                );
            }
        }
    }
}
