//! Plain enumeration of the hidden ships, for when few layouts remain.

use battleship_rules::CellSet;

use crate::cover::{Cover, PlacedShip};
use crate::evidence::Evidence;
use crate::work::{OutOfWork, Work};

const WORK_PER_SHIP: u64 = 25;

/// Visits each way to lay a cover's hidden ships. Ships of one kind are not told apart.
pub(crate) fn each_layout(
    evidence: &Evidence,
    cover: &Cover,
    work: &mut Work,
    mut visit: impl FnMut(&[PlacedShip]),
) -> Result<(), OutOfWork> {
    let kinds: Vec<usize> = cover.hidden_ships(evidence).collect();
    each_layout_of(
        evidence,
        &kinds,
        evidence.open - cover.taken,
        work,
        |ships, _| {
            visit(ships);
            Ok(())
        },
    )
}

/// Visits each way to lay ships of these kinds on the `free` cells. Those of one kind must be listed together.
pub(crate) fn each_layout_of(
    evidence: &Evidence,
    kinds: &[usize],
    free: CellSet,
    work: &mut Work,
    mut visit: impl FnMut(&[PlacedShip], &mut Work) -> Result<(), OutOfWork>,
) -> Result<(), OutOfWork> {
    let mut enumerator = Enumerator {
        evidence,
        kinds,
        laid: Vec::new(),
        work,
    };
    enumerator.lay(free, &mut visit)
}

struct Enumerator<'a> {
    evidence: &'a Evidence,
    /// The kind of each ship to lay, in order.
    kinds: &'a [usize],
    laid: Vec<PlacedShip>,
    work: &'a mut Work,
}

impl Enumerator<'_> {
    fn lay(
        &mut self,
        free: CellSet,
        visit: &mut impl FnMut(&[PlacedShip], &mut Work) -> Result<(), OutOfWork>,
    ) -> Result<(), OutOfWork> {
        let Some(&kind) = self.kinds.get(self.laid.len()) else {
            self.work.spend(WORK_PER_SHIP)?;
            return visit(&self.laid, self.work);
        };
        let form = &self.evidence.kinds[kind].form;
        self.work.spend(WORK_PER_SHIP * form.work_factor())?;
        // A ship keeps to the places after its twin's, so that swapping the two is not counted again.
        let twin = self.laid.last().filter(|last| last.kind == kind);
        let after = twin.map(|twin| twin.placement.id);
        form.within(free)
            .filter(|&id| Some(id) > after)
            .try_for_each(|id| {
                let placement = form.placement(id);
                self.laid.push(PlacedShip { kind, placement });
                self.lay(free - self.evidence.zone(placement.cells), visit)?;
                self.laid.pop();
                Ok(())
            })
    }
}
