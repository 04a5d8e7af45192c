//! Plain enumeration of the hidden ships, for when few layouts remain.

use battleship_rules::{CellSet, Direction, Position};

use crate::cover::Cover;
use crate::evidence::Evidence;
use crate::geometry::Berth;
use crate::work::{Spent, Work};

const WORK_PER_SHIP: u64 = 25;

/// Visits each way to lay a cover's hidden ships, as each ship's kind and berth. Ships of one kind are not told apart.
pub(crate) fn each_layout(
    evidence: &Evidence,
    cover: &Cover,
    work: &mut Work,
    mut visit: impl FnMut(&[(usize, Berth)]) -> Result<(), Spent>,
) -> Result<(), Spent> {
    let kinds = (0..evidence.kinds.len())
        .flat_map(|kind| std::iter::repeat_n(kind, cover.hidden[kind].into()));
    let mut walk = Walk {
        evidence,
        kinds: kinds.collect(),
        laid: Vec::new(),
        work,
    };
    walk.lay(evidence.open - cover.taken, [evidence.open; 2], &mut visit)
}

struct Walk<'a> {
    evidence: &'a Evidence,
    kinds: Vec<usize>,
    laid: Vec<(usize, Berth)>,
    work: &'a mut Work,
}

impl Walk<'_> {
    /// `later` holds, for each direction, the starts that come after the last ship's. A ship of the same kind keeps
    /// to them, so that swapping the two is not counted again.
    fn lay(
        &mut self,
        free: CellSet,
        later: [CellSet; 2],
        visit: &mut impl FnMut(&[(usize, Berth)]) -> Result<(), Spent>,
    ) -> Result<(), Spent> {
        self.work.spend(WORK_PER_SHIP)?;
        let Some(&kind) = self.kinds.get(self.laid.len()) else {
            return visit(&self.laid);
        };
        let size = self.evidence.kinds[kind].size;
        let twin = self.laid.last().is_some_and(|last| last.0 == kind);
        let mut starts = Direction::BOTH
            .map(|d| free.starts(size, d) & if twin { later[d as usize] } else { free });
        for &direction in Direction::for_size(size) {
            for at in starts[direction as usize].iter() {
                starts[direction as usize].remove(at);
                let berth = Berth::new(Position { at, direction }, size);
                self.laid.push((kind, berth));
                self.lay(free - self.evidence.zone(berth.cells), starts, visit)?;
                self.laid.pop();
            }
        }
        Ok(())
    }
}
