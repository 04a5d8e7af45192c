//! Finding legal layouts: uniformly where that is affordable, and by a bounded search where the fleet is too dense.
//!
//! A layout here is a position for each slot of the fleet.

use std::cmp::Reverse;

use crate::{CellSet, Dice, Direction, Position, RuleSet};

/// Ships drawn before uniform drawing gives up. A fleet that fits once in a million draws nearly always gets through.
const DRAWS: usize = 12_000_000;
/// The search starts afresh this often, since a bad opening is cheaper to abandon than to refute.
const RESTARTS: usize = 600;
const STEPS_PER_RESTART: usize = 10_000;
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

/// Draws every ship and starts over on any clash, which makes every legal layout equally likely.
fn uniform(rules: &RuleSet, dice: &mut Dice) -> Option<Vec<Position>> {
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

fn search(rules: &RuleSet, dice: &mut Dice) -> Option<Vec<Position>> {
    let margin = usize::from(!rules.touching());
    let area = |size: usize| (size + margin) * (1 + margin);
    let needed: usize = rules.fleet().map(|class| area(class.size)).sum();
    let slack = ((rules.rows() + margin) * (rules.columns() + margin)).checked_sub(needed)?;
    let mut search = Search {
        rules,
        dice,
        waiting: Vec::new(),
        placed: Vec::new(),
        steps: 0,
    };
    for _ in 0..RESTARTS {
        search.waiting = rules.fleet().map(|class| class.size).enumerate().collect();
        search.steps = STEPS_PER_RESTART;
        if search.fill(rules.board(), slack) {
            search.placed.sort();
            return Some(
                search
                    .placed
                    .into_iter()
                    .map(|(_, position)| position)
                    .collect(),
            );
        }
    }
    None
}

/// Fills the board in reading order: the first free cell either starts a ship or stays water.
///
/// A ship that may not touch is, in effect, a block one cell longer and wider on a board one cell longer and wider.
/// The slack is the area that no block needs, and each cell left as water uses up one of it.
struct Search<'a> {
    rules: &'a RuleSet,
    dice: &'a mut Dice,
    /// The slot and size of each ship not yet placed.
    waiting: Vec<(usize, usize)>,
    placed: Vec<(usize, Position)>,
    steps: usize,
}

impl Search<'_> {
    fn fill(&mut self, free: CellSet, slack: usize) -> bool {
        if self.waiting.is_empty() {
            return true;
        }
        let (Some(at), 1..) = (free.iter().next(), self.steps) else {
            return false;
        };
        self.steps -= 1;
        let fits = |size| {
            Direction::BOTH
                .iter()
                .any(|&direction| !free.starts(size, direction).is_empty())
        };
        if !self
            .waiting
            .iter()
            .map(|&(_, size)| size)
            .max()
            .is_some_and(fits)
        {
            return false;
        }
        for (slot, size, direction) in self.choices() {
            let position = Position { at, direction };
            let cells = CellSet::line(position, size);
            if cells.len() < size || !cells.is_subset(free) {
                continue;
            }
            self.waiting.retain(|ship| ship.0 != slot);
            self.placed.push((slot, position));
            if self.fill(free - self.rules.zone(cells), slack) {
                return true;
            }
            self.placed.pop();
            self.waiting.push((slot, size));
        }
        slack > 0 && self.fill(free - at.into(), slack - 1)
    }

    /// One waiting ship of each size in each direction, in a random order that tends to put long ships first.
    fn choices(&mut self) -> Vec<(usize, usize, Direction)> {
        let mut choices = Vec::new();
        let mut sizes_seen = 0u32;
        for &(slot, size) in &self.waiting {
            if sizes_seen & 1 << size == 0 {
                sizes_seen |= 1 << size;
                choices.extend(
                    Direction::for_size(size)
                        .iter()
                        .map(|&direction| (slot, size, direction)),
                );
            }
        }
        choices.sort_by_cached_key(|&(_, size, _)| Reverse(self.dice.below(100 * size)));
        choices
    }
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
