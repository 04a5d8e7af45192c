//! Exact counts of the layouts that agree with the evidence. `docs/odds.md` explains the method.

mod hidden;
mod series;
mod split;
mod tally;

use std::collections::BTreeMap;

use battleship_rules::CellSet;

pub(crate) use self::tally::Count;
use self::tally::Tally;
use crate::cover::{KINDS, each_cover};
use crate::evidence::Evidence;
use crate::layouts::each_layout;
use crate::work::{Spent, Work};

/// Whether [`count`] can use the fast method, whose cost does not grow with the number of layouts.
pub(crate) fn is_fast(evidence: &Evidence) -> bool {
    let long_ships: usize = evidence
        .kinds
        .iter()
        .filter(|kind| kind.size > 1)
        .map(|kind| kind.count)
        .sum();
    evidence.touching && long_ships <= hidden::MOST_SHIPS
}

/// Gives `None` when the work runs out or the count overflows.
pub(crate) fn count(evidence: &Evidence, work: &mut Work) -> Option<Count> {
    let mut count = if is_fast(evidence) {
        by_lines(evidence, work)?
    } else {
        one_by_one(evidence, work).ok()?
    };
    // So far the ships of a kind have been alike. Those of different classes can be named in this many ways.
    let names = |kind: &crate::evidence::Kind| {
        choices(kind.count, kind.classes.iter().map(|class| class.1))
    };
    let namings = evidence
        .kinds
        .iter()
        .try_fold(1u128, |ways, kind| ways.checked_mul(names(kind)?))?;
    count.layouts = count.layouts.checked_mul(namings)?;
    count.water.iter_mut().for_each(|water| *water *= namings);
    Some(count)
}

/// The covers that leave the same ships hidden.
struct Group {
    /// The sizes of the hidden ships, but for those of size 1.
    sizes: Vec<usize>,
    /// The free cells that each cover leaves. When there are no sizes, the covers are tallied at once instead.
    boards: Vec<CellSet>,
    tally: Tally,
    /// How many cells are left once the ships of `sizes` are laid: the same for every cover and layout.
    spare: usize,
}

fn by_lines(evidence: &Evidence, work: &mut Work) -> Option<Count> {
    let kinds = |hidden: [u8; KINDS]| {
        evidence
            .kinds
            .iter()
            .zip(hidden)
            .map(|(kind, n)| (kind.size, usize::from(n)))
    };

    let mut groups: BTreeMap<[u8; KINDS], Group> = BTreeMap::new();
    let collected = each_cover(evidence, work, |cover, work| {
        let board = evidence.open - cover.taken;
        let group = groups.entry(cover.hidden).or_insert_with(|| {
            let sizes = kinds(cover.hidden)
                .filter(|&(size, _)| size > 1)
                .flat_map(|(size, n)| vec![size; n]);
            let sizes: Vec<usize> = sizes.collect();
            let spare = board.len().saturating_sub(sizes.iter().sum());
            Group {
                sizes,
                boards: Vec::new(),
                tally: Tally::NONE,
                spare,
            }
        });
        if group.sizes.is_empty() {
            group.tally.add(&cover.wounded, 1);
            group.tally.layouts += 1;
        } else {
            group.boards.push(board);
        }
        work.spend(hidden::cost(
            group.sizes.len(),
            group.spare + group.sizes.iter().sum::<usize>(),
        ))
    });
    collected.ok()?;

    let mut total = Count::NONE;
    for (
        hidden,
        Group {
            sizes,
            boards,
            tally,
            spare,
        },
    ) in groups
    {
        let count = if sizes.is_empty() {
            tally.count(evidence.open)
        } else {
            hidden::count(&sizes, &boards)
        };
        let swaps: u128 = kinds(hidden)
            .filter(|&(size, _)| size > 1)
            .flat_map(|(_, n)| 1..=n as u128)
            .product();
        // Ships of size 1 fit on any spare cell, so they only multiply the count.
        let boats = |cells| {
            choices(
                cells,
                kinds(hidden).filter(|&(size, _)| size == 1).map(|(_, n)| n),
            )
        };
        let (anywhere, sparing_one_cell) = (boats(spare)?, boats(spare.saturating_sub(1))?);
        total.layouts = total
            .layouts
            .checked_add((count.layouts / swaps).checked_mul(anywhere)?)?;
        total
            .water
            .iter_mut()
            .zip(count.water)
            .for_each(|(total, water)| *total += water / swaps * sparing_one_cell);
    }
    Some(total)
}

fn one_by_one(evidence: &Evidence, work: &mut Work) -> Result<Count, Spent> {
    let mut tally = Tally::NONE;
    each_cover(evidence, work, |cover, work| {
        let before = tally.layouts;
        each_layout(evidence, cover, work, |hidden| {
            tally.add(hidden, 1);
            tally.layouts += 1;
            Ok(())
        })?;
        tally.add(&cover.wounded, tally.layouts - before);
        Ok(())
    })?;
    Ok(tally.count(evidence.open))
}

/// The ways to pick separate groups of these sizes from so many things.
fn choices(things: usize, groups: impl Iterator<Item = usize>) -> Option<u128> {
    let places = groups.flat_map(|group| 1..=group as u128).enumerate();
    { places }.try_fold(1u128, |ways, (picked, place)| {
        Some(ways.checked_mul(things.saturating_sub(picked) as u128)? / place)
    })
}
