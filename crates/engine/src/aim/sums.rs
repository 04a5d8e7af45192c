//! Summing the chance of each position over the covers.

use battleship_rules::{CellSet, Direction, Position};

use super::case::Theory;
use crate::cover::{Cover, KINDS, each_cover};
use crate::evidence::Kind;
use crate::work::{Spent, Work};

const WORK_PER_KIND: u64 = 300;

type PerPosition = [[f64; 256]; 2];

#[inline]
pub(super) fn at(table: &mut PerPosition, position: Position) -> &mut f64 {
    &mut table[position.direction as usize][position.at.index()]
}

pub(super) struct Sums {
    pub total: f64,
    pub layouts: f64,
    pub by_kind: Vec<PerPosition>,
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
    pub fn add_theory(&mut self, theory: &Theory, work: &mut Work) -> Result<(), Spent> {
        let Theory {
            habit, evidence, ..
        } = theory;
        let room = |kind: &Kind| {
            let (starts, weights) = (
                starts(evidence.open, kind.size),
                &habit.weights(kind.size).0,
            );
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
            let weights = &habit.weights(kind.size).0;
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
            let (room, weights) = (&rooms[index], &habit.weights(kind.size).0);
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
            .for_each(|ship| *at(&mut self.by_kind[ship.kind], ship.berth.position) += chance);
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
