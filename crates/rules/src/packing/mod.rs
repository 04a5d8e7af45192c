//! Finding legal layouts: uniformly where that is affordable, and by a bounded search where the fleet is too dense.
//!
//! A layout here is a position for each slot of the fleet.

mod search;
mod uniform;

use self::search::search;
use self::uniform::uniform;
use crate::cell::{Direction, Position};
use crate::cell_set::CellSet;
use crate::dice::Dice;
use crate::rule_set::RuleSet;

/// Random moves for each ship after a search, which would otherwise leave the fleet packed toward the top.
const STIRS: usize = 50;

pub(crate) fn random(rules: &RuleSet, dice: &mut Dice) -> Option<Vec<Position>> {
    uniform(rules, dice).or_else(|| {
        let mut layout = search(rules, dice).or_else(|| witness(rules))?;
        stir(rules, &mut layout, dice);
        Some(layout)
    })
}

/// The same layout every time, so that a rule set that passed this once can always be played.
pub(crate) fn witness(rules: &RuleSet) -> Option<Vec<Position>> {
    search(rules, &mut Dice::new(0))
}

fn stir(rules: &RuleSet, layout: &mut [Position], dice: &mut Dice) {
    let sizes: Vec<usize> = rules.fleet().map(|class| class.size).collect();
    for slot in (0..layout.len()).cycle().take(STIRS * layout.len()) {
        let others = (0..layout.len()).filter(|&other| other != slot);
        let taken = others.fold(CellSet::EMPTY, |taken, other| {
            taken | CellSet::line(layout[other], sizes[other])
        });
        layout[slot] = free_position(rules, sizes[slot], taken, dice).unwrap_or(layout[slot]);
    }
}

/// A random position for one ship among other ships that cover `taken`.
pub(crate) fn free_position(
    rules: &RuleSet,
    size: usize,
    taken: CellSet,
    dice: &mut Dice,
) -> Option<Position> {
    let free = rules.board() - rules.zone(taken);
    let starts = |&direction| {
        free.starts(size, direction)
            .iter()
            .map(move |at| Position { at, direction })
    };
    dice.pick(Direction::for_size(size).iter().flat_map(starts))
}
