//! Exact counts of the layouts that agree with the evidence. `docs/odds.md` explains the method.

mod by_lines;
mod hidden;
mod lines;
mod series;
mod split;
mod tally;

use battleship_rules::Spacing;

use self::by_lines::by_lines;
pub(crate) use self::tally::Count;
use self::tally::{Tally, choices};
use crate::cover::each_cover;
use crate::evidence::Evidence;
use crate::layouts::each_layout;
use crate::work::{Spent, Work};

/// Whether [`count`] can use the fast method, whose cost does not grow with the number of layouts.
pub(crate) fn is_fast(evidence: &Evidence) -> bool {
    let long_kinds = evidence.kinds.iter().filter(|kind| kind.size > 1);
    let long_ships: usize = long_kinds.map(|kind| kind.count).sum();
    evidence.spacing == Spacing::MayTouch && long_ships <= hidden::MOST_SHIPS
}

/// Gives `None` when the work runs out or the count overflows.
pub(crate) fn count(evidence: &Evidence, work: &mut Work) -> Option<Count> {
    let mut count = if is_fast(evidence) {
        by_lines(evidence, work)?
    } else {
        one_by_one(evidence, work).ok()?
    };
    let namings = namings(evidence)?;
    count.layouts = count.layouts.checked_mul(namings)?;
    for water in &mut count.water {
        *water *= namings;
    }
    Some(count)
}

/// Both methods take the ships of a kind as alike. Those of different classes can be named in this many ways.
fn namings(evidence: &Evidence) -> Option<u128> {
    let mut ways: u128 = 1;
    for kind in &evidence.kinds {
        let classes = kind.classes.iter().map(|class| class.count);
        ways = ways.checked_mul(choices(kind.count, classes)?)?;
    }
    Some(ways)
}

fn one_by_one(evidence: &Evidence, work: &mut Work) -> Result<Count, Spent> {
    let mut tally = Tally::NONE;
    each_cover(evidence, work, |cover, work| {
        let before = tally.layouts;
        each_layout(evidence, cover, work, |hidden| tally.add_layout(hidden))?;
        tally.add_ships(&cover.wounded, tally.layouts - before);
        Ok(())
    })?;
    Ok(tally.count(evidence.open))
}
