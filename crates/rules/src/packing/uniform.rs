//! Drawing a layout with no bias.

use std::cmp::Reverse;

use crate::cell::Position;
use crate::cell_set::CellSet;
use crate::dice::Dice;
use crate::rule_set::RuleSet;

/// Ships drawn before uniform drawing gives up. A fleet that fits once in a million draws nearly always gets through.
const DRAWS: usize = 12_000_000;

/// Draws every ship and starts over on any clash, which makes every legal layout equally likely.
pub(super) fn uniform(rules: &RuleSet, dice: &mut Dice) -> Option<Vec<Position>> {
    let berth = |position, size| {
        let cells = CellSet::line(position, size);
        (position, cells, rules.zone(cells))
    };
    let mut ships: Vec<(usize, usize)> =
        rules.fleet().map(|class| class.size).enumerate().collect();
    ships.sort_by_key(|&(_, size)| Reverse(size));
    let berths: Vec<Vec<_>> = ships
        .iter()
        .map(|&(_, size)| {
            rules
                .positions(size)
                .map(|position| berth(position, size))
                .collect()
        })
        .collect();
    let mut layout: Vec<Position> = berths.iter().map(|berths| berths[0].0).collect();
    let (mut placed, mut taken) = (0, CellSet::EMPTY);
    for _ in 0..DRAWS {
        let (position, cells, zone) = berths[placed][dice.below(berths[placed].len())];
        if cells.intersects(taken) {
            (placed, taken) = (0, CellSet::EMPTY);
            continue;
        }
        layout[ships[placed].0] = position;
        (placed, taken) = (placed + 1, taken | zone);
        if placed == ships.len() {
            return Some(layout);
        }
    }
    None
}
