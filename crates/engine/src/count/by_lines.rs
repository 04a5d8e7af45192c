//! The fast count, whose cost does not grow with the number of layouts.

use std::collections::BTreeMap;

use battleship_rules::CellSet;

use super::hidden;
use super::tally::{Count, Tally, choices};
use crate::cover::{KINDS, each_cover};
use crate::evidence::Evidence;
use crate::work::Work;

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

pub(super) fn by_lines(evidence: &Evidence, work: &mut Work) -> Option<Count> {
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
