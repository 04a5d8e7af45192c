//! Exact counts of the layouts that agree with the evidence. `docs/internals/odds.md` explains the method.

mod by_lines;
mod hidden;
mod lines;
pub(crate) mod memory;
mod series;
mod split;
mod sweep;
mod tally;

use battleship_rules::Spacing;

use self::by_lines::by_lines;
use self::sweep::sweep;
pub(crate) use self::tally::Count;
use self::tally::Tally;
use crate::cover::each_cover;
use crate::effort::Effort;
use crate::estimate::rough_count;
use crate::evidence::Evidence;
use crate::layouts::each_layout;
use crate::work::{OutOfWork, Work};

/// Roughly what enumerating one layout costs.
const WORK_PER_LAYOUT: f64 = 150.0;

/// The layouts of all the readings together. Returns `None` when the work runs out or the count overflows.
pub(crate) fn count(readings: &[Evidence], effort: Effort) -> Option<Count> {
    let mut total = Count::NONE;
    for evidence in readings {
        let share = |work: u64| work / readings.len() as u64;
        let mut count = None;
        if has_few_long_ships(evidence) {
            count = by_lines(evidence, &mut Work::new(share(effort.lines_work)));
        }
        if count.is_none() {
            count = sweep(
                evidence,
                Work::new(share(effort.sweep_work)),
                effort.sweep_memory,
            );
        }
        let work = share(effort.enumerating_work);
        if count.is_none() && rough_count(evidence) * WORK_PER_LAYOUT < work as f64 {
            count = one_by_one(evidence, &mut Work::new(work)).ok();
        }
        total.add_reading(&count?, evidence)?;
    }
    Some(total)
}

/// Whether the count by lines can be used, whose cost does not grow with the number of layouts.
fn has_few_long_ships(evidence: &Evidence) -> bool {
    let kinds = evidence.kinds.iter();
    let long_kinds = kinds.filter(|kind| kind.size() > 1 && kind.form.shapes.is_straight());
    let long_ships: usize = long_kinds.map(|kind| kind.count).sum();
    evidence.spacing == Spacing::MayTouch && long_ships <= hidden::MAX_SHIPS
}

fn one_by_one(evidence: &Evidence, work: &mut Work) -> Result<Count, OutOfWork> {
    let mut tally = Tally::NONE;
    each_cover(evidence, work, |cover, work| {
        let before = tally.layouts;
        each_layout(evidence, cover, work, |hidden| tally.add_layout(hidden))?;
        tally.add_ships(&cover.wounded, tally.layouts - before);
        Ok(())
    })?;
    Ok(tally.count(evidence.open))
}
