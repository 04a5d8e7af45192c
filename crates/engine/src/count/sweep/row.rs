//! Sweeping one row, forward and back.
//!
//! A partial layout skips the cells that its ships have taken, so it has a node only at those where it has a choice.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::allowance::Allowance;
use super::layer::{Layer, Node};
use super::plan::{Front, Plan};
use super::remainder::Remainder;
use crate::work::OutOfWork;

/// The work of one pass, as measured.
const WORK_PER_STEP: u64 = 80;
const WORK_PER_ENTRY: u64 = 5;
/// A layer that is growing takes up to this many times its size.
const GROWTH: usize = 2;
/// The most nodes at one cell.
const MAX_FRONTS: usize = 100_000;

/// From a node, by one of the plan's choices, to a later node.
#[derive(Clone, Copy, Default)]
struct Step {
    from: u32,
    choice: u32,
}

/// Stands for the choice of a step that only brings a node into the row.
const ENTER: u32 = u32::MAX;

/// All the partial layouts of one row, and the steps between them.
pub(super) struct Row {
    /// The layer before the row, and then the nodes at each of its cells, in order.
    nodes: Vec<Layer>,
    /// The steps to each of those but the first, and then those to the layer after the row.
    steps: Vec<Arrivals>,
    /// The memory of all that.
    pub bytes: usize,
}

/// The steps to the nodes of one layer, in the order of those nodes.
#[derive(Default)]
struct Arrivals {
    steps: Vec<Step>,
    /// For each node, where its steps end and the next node's begin.
    ends: Vec<u32>,
}

/// A node is known by its layer in the row, and by its index within that in so many more bits.
const NODE_BITS: u32 = 24;

impl Step {
    #[inline]
    fn layer(self) -> usize {
        (self.from >> NODE_BITS) as usize
    }

    #[inline]
    fn node(self) -> usize {
        (self.from & ((1 << NODE_BITS) - 1)) as usize
    }

    #[inline]
    fn group(self, plan: &Plan) -> Option<usize> {
        plan.choices.get(self.choice as usize)?.group
    }
}

impl Arrivals {
    fn by_node(&self) -> impl Iterator<Item = &[Step]> {
        let starts = [0].iter().chain(&self.ends);
        let ranges = starts.zip(&self.ends);
        ranges.map(|(&start, &end)| &self.steps[start as usize..end as usize])
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.steps[..]) + size_of_val(&self.ends[..])
    }
}

impl Row {
    /// Sweeps a row's `decisions`, from the layer before them, and returns the layer after them too. A count that
    /// overflows is refused as one that is out of work.
    pub fn sweep(
        plan: &Plan,
        decisions: Range<usize>,
        before: Layer,
        allowance: &mut Allowance,
    ) -> Result<(Self, Layer), OutOfWork> {
        // The steps that wait at each decision, and at the end of the row.
        let mut waiting: Vec<Vec<Step>> = vec![Vec::new(); decisions.len() + 1];
        let stop_of = |front| plan.next_decision(front).min(decisions.end) - decisions.start;
        for (from, node) in (0..).zip(&before.nodes) {
            waiting[stop_of(node.front)].push(Step {
                from,
                choice: ENTER,
            });
        }
        let mut row = Self {
            bytes: before.bytes(),
            nodes: vec![before],
            steps: Vec::new(),
        };

        for (stop, index) in decisions.clone().enumerate() {
            let decision = &plan.decisions[index];
            let arriving = std::mem::take(&mut waiting[stop]);
            let layer = row.merge(plan, arriving, |front| front & decision.ahead, allowance)?;
            let first_node = (row.nodes.len() as u32) << NODE_BITS;
            for (from, node) in (first_node..).zip(&layer.nodes) {
                for number in decision.choices.clone() {
                    let choice = &plan.choices[number];
                    let has_ship = choice
                        .group
                        .is_none_or(|group| node.groups >> group & 1 == 1);
                    if has_ship && choice.cells.is_subset(node.front) {
                        let step = Step {
                            from,
                            choice: number as u32,
                        };
                        waiting[stop_of(node.front - choice.taken)].push(step);
                    }
                }
            }
            row.nodes.push(layer);
        }

        let ahead = plan.ahead_of(decisions.end);
        let arriving = waiting.pop().unwrap_or_default();
        let after = row.merge(
            plan,
            arriving,
            |front| plan.unmirrored(front & ahead),
            allowance,
        )?;
        Ok((row, after))
    }

    /// The layer before the row.
    pub fn start(&self) -> &Layer {
        &self.nodes[0]
    }

    /// The layer that some steps lead to. `simplified` gives the front that stands for all that are as good as one.
    fn merge(
        &mut self,
        plan: &Plan,
        steps: Vec<Step>,
        simplified: impl Fn(Front) -> Front,
        allowance: &mut Allowance,
    ) -> Result<Layer, OutOfWork> {
        allowance.work.spend(WORK_PER_STEP * steps.len() as u64)?;
        let mut fronts = Vec::new();
        let mut numbers = FxHashMap::with_capacity_and_hasher(steps.len() / 4, <_>::default());
        let mut targets = Vec::with_capacity(steps.len());
        let mut entries = 0;
        for step in &steps {
            let layer = &self.nodes[step.layer()];
            let taken = plan
                .choices
                .get(step.choice as usize)
                .map(|choice| choice.taken);
            let front = simplified(layer.nodes[step.node()].front - taken.unwrap_or_default());
            targets.push(*numbers.entry(front).or_insert_with(|| {
                fronts.push(front);
                fronts.len() as u32 - 1
            }));
            entries += layer.entries(step.node()).len();
            if fronts.len() > MAX_FRONTS {
                return Err(OutOfWork);
            }
        }
        drop(numbers);
        allowance.work.spend(WORK_PER_ENTRY * entries as u64)?;

        let sorted = by_target(steps, targets, fronts.len());
        let (layer, arrivals) = self.add_up(plan, &fronts, &sorted, allowance)?;
        if layer.ways.contains(&u64::MAX) {
            return Err(OutOfWork);
        }
        self.bytes += layer.bytes() + arrivals.bytes();
        self.steps.push(arrivals);
        Ok(layer)
    }

    /// Sums the ways that arrive at each front. Remainders that have no room there are dropped, and so are fronts
    /// that have none left.
    fn add_up(
        &self,
        plan: &Plan,
        fronts: &[Front],
        arrivals: &Arrivals,
        allowance: &mut Allowance,
    ) -> Result<(Layer, Arrivals), OutOfWork> {
        let remainders = &plan.remainders;
        let mut layer = Layer::default();
        let mut kept = Arrivals::default();
        kept.steps.reserve_exact(arrivals.steps.len());
        let mut sums = vec![0u64; remainders.len()];
        let mut reached: Vec<Remainder> = vec![0; remainders.len() + 1];
        for (&front, steps) in fronts.iter().zip(arrivals.by_node()) {
            let mut count = 0;
            for step in steps {
                let after = remainders.after(step.group(plan));
                let from = &self.nodes[step.layer()];
                let entries = from.entries(step.node());
                for (&remainder, &ways) in from.remainders[entries.clone()]
                    .iter()
                    .zip(&from.ways[entries])
                {
                    let left = after[usize::from(remainder)];
                    let sum = &mut sums[usize::from(left)];
                    // `left` is always written, and kept only if it is new, which avoids a branch.
                    reached[count] = left;
                    count += usize::from(*sum == 0);
                    *sum = sum.saturating_add(ways);
                }
            }

            let room = plan.room(front);
            let start = layer.ways.len();
            let mut groups = 0;
            for &left in &reached[..count] {
                let ways = std::mem::take(&mut sums[usize::from(left)]);
                if remainders.area[usize::from(left)] <= room {
                    layer.remainders.push(left);
                    layer.ways.push(ways);
                    groups |= remainders.groups[usize::from(left)];
                }
            }
            if layer.ways.len() > start {
                let end = layer.ways.len() as u32;
                layer.nodes.push(Node { front, groups, end });
                kept.steps.extend_from_slice(steps);
                kept.ends.push(kept.steps.len() as u32);
                allowance.hold(self.bytes + GROWTH * layer.bytes())?;
            }
        }
        layer.shrink_to_fit();
        Ok((layer, kept))
    }

    /// Takes the layer after the row, with the ways to finish from each entry in place of the ways to reach it, and
    /// returns the layer before the row in the same form. The layouts that make each choice are added to `chosen`.
    pub fn step_back(mut self, plan: &Plan, after: Layer, chosen: &mut [u64]) -> Layer {
        let mut endings: Vec<Vec<u64>> = vec![Vec::new(); self.nodes.len()];
        let mut by_remainder = vec![0; plan.remainders.len()];
        let mut later = after;
        while let Some(arrivals) = self.steps.pop() {
            for (node, steps) in arrivals.by_node().enumerate() {
                let entries = later.entries(node);
                for entry in entries.clone() {
                    by_remainder[usize::from(later.remainders[entry])] = later.ways[entry];
                }
                for step in steps {
                    let after = plan.remainders.after(step.group(plan));
                    let from = &self.nodes[step.layer()];
                    let own_endings = &mut endings[step.layer()];
                    if own_endings.is_empty() {
                        *own_endings = vec![0; from.ways.len()];
                    }
                    let entries = from.entries(step.node());
                    let ways = from.remainders[entries.clone()]
                        .iter()
                        .zip(&from.ways[entries.clone()]);
                    let mut layouts = 0;
                    for ((&remainder, &ways), own) in ways.zip(&mut own_endings[entries]) {
                        let ending = by_remainder[usize::from(after[usize::from(remainder)])];
                        *own += ending;
                        layouts += ways * ending;
                    }
                    if let Some(chosen) = chosen.get_mut(step.choice as usize) {
                        *chosen += layouts;
                    }
                }
                for &remainder in &later.remainders[entries] {
                    by_remainder[usize::from(remainder)] = 0;
                }
            }
            later = self.nodes.pop().unwrap_or_default();
            later.ways = endings.pop().unwrap_or_default();
            later.ways.resize(later.remainders.len(), 0);
        }
        later
    }
}

/// A counting sort of steps by the numbers of the nodes that they lead to.
fn by_target(steps: Vec<Step>, targets: Vec<u32>, nodes: usize) -> Arrivals {
    let mut places = vec![0u32; nodes];
    for &target in &targets {
        places[target as usize] += 1;
    }
    let mut total = 0;
    for place in &mut places {
        total += std::mem::replace(place, total);
    }
    let mut sorted = vec![Step::default(); steps.len()];
    for (step, target) in steps.into_iter().zip(targets) {
        let place = &mut places[target as usize];
        sorted[*place as usize] = step;
        *place += 1;
    }
    Arrivals {
        steps: sorted,
        ends: places,
    }
}
