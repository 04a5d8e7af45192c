//! The count that passes over the cells one by one. It is quick wherever ships leave each other little choice.

mod allowance;
mod images;
mod layer;
mod plan;
mod remainder;
mod row;

use self::allowance::Allowance;
use self::layer::{Layer, PackedLayer};
use self::plan::Plan;
use self::remainder::NOTHING;
use self::row::Row;
use super::memory::MemoryBudget;
use super::tally::Count;
use crate::evidence::Evidence;
use crate::work::{OutOfWork, Work};

/// So many rows at the end cost next to nothing, since few ships fit in them.
const CHEAP_ROWS: usize = 2;

/// What is kept of a row for the way back.
enum KeptRow {
    Whole(Row),
    /// The layer before it, from which it is swept again.
    Start(PackedLayer),
}

/// Returns `None` when the work or the memory would run out, or the count overflows.
pub(super) fn sweep(
    evidence: &Evidence,
    work: Work,
    memory: &'static MemoryBudget,
) -> Option<Count> {
    let plan = Plan::new(evidence)?;
    let first_needed = images::first_row_needed(&plan);
    let mut allowance = Allowance::new(work, memory);
    let (mut layer, kept) = go_forward(&plan, first_needed, &mut allowance, memory).ok()?;

    // From the last layer there is one way to finish with no ship left, and none otherwise.
    let mut layouts = 0;
    for (ways, &left) in layer.ways.iter_mut().zip(&layer.remainders) {
        let endings = u64::from(left == NOTHING);
        layouts += endings * std::mem::replace(ways, endings);
    }
    allowance.lift_limits();
    let mut chosen = vec![0; plan.choices.len()];
    for (kept_row, decisions) in kept.into_iter().zip(&plan.rows[first_needed..]).rev() {
        let row = match kept_row {
            KeptRow::Whole(row) => row,
            KeptRow::Start(start) => {
                let swept = Row::sweep(&plan, decisions.clone(), start.unpack(), &mut allowance);
                swept.ok()?.0
            }
        };
        layer = row.step_back(&plan, layer, &mut chosen);
    }

    let ships = images::ships_by_cell(&plan, &chosen, first_needed);
    let mut count = Count::NONE;
    count.layouts = layouts.into();
    for cell in evidence.open.iter() {
        count.water[cell.index()] = count.layouts - ships[cell.index()];
    }
    Some(count)
}

/// Returns the layer after the last row, and what is kept of each row from the first that the way back needs.
fn go_forward(
    plan: &Plan,
    first_needed: usize,
    allowance: &mut Allowance,
    memory: &MemoryBudget,
) -> Result<(Layer, Vec<KeptRow>), OutOfWork> {
    let mut kept = Vec::new();
    let mut layer = Layer::first(plan);
    for (index, decisions) in plan.rows.iter().enumerate() {
        let work_before = allowance.work.left();
        let (row, after) = Row::sweep(plan, decisions.clone(), layer, allowance)?;
        layer = after;
        let cost = work_before - allowance.work.left();
        if index >= first_needed {
            let (passes, bytes, kept_row) =
                if allowance.kept_bytes + row.bytes <= memory.whole_rows_bytes {
                    (1, row.bytes, KeptRow::Whole(row))
                } else {
                    let start = row.start().pack();
                    (2, start.bytes(), KeptRow::Start(start))
                };
            allowance.work.spend(passes * cost)?;
            allowance.kept_bytes += bytes;
            kept.push(kept_row);
        }
        // Rows seldom get cheaper before the last few, so one that costs too much shows early that all would.
        let costly_rows_left = plan.rows.len().saturating_sub(index + 1 + CHEAP_ROWS);
        if cost * costly_rows_left as u64 > allowance.work.left() {
            return Err(OutOfWork);
        }
    }
    Ok((layer, kept))
}
