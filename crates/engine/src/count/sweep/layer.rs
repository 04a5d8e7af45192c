//! Partial layouts, merged by their fronts.

use std::ops::Range;

use super::plan::{Front, Plan};
use super::remainder::Remainder;

/// Some fronts, each with a number of ways for each remainder of the fleet that it can have.
#[derive(Clone, Default)]
pub(super) struct Layer {
    pub nodes: Vec<Node>,
    pub remainders: Vec<Remainder>,
    pub ways: Vec<u64>,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub front: Front,
    /// A bit for each group of which some remainder here has a ship.
    pub groups: u32,
    /// Where this node's entries end, and the next node's begin.
    pub end: u32,
}

impl Layer {
    /// The empty layout, before the first cell.
    pub fn first(plan: &Plan) -> Self {
        let whole = plan.remainders.whole;
        let node = Node {
            front: plan.ahead_of(0),
            groups: plan.remainders.groups[usize::from(whole)],
            end: 1,
        };
        Self {
            nodes: vec![node],
            remainders: vec![whole],
            ways: vec![1],
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..])
            + size_of_val(&self.remainders[..])
            + size_of_val(&self.ways[..])
    }

    #[inline]
    pub fn entries(&self, node: usize) -> Range<usize> {
        let start = node
            .checked_sub(1)
            .map_or(0, |before| self.nodes[before].end);
        start as usize..self.nodes[node].end as usize
    }

    pub fn shrink_to_fit(&mut self) {
        self.nodes.shrink_to_fit();
        self.remainders.shrink_to_fit();
        self.ways.shrink_to_fit();
    }

    pub fn pack(&self) -> PackedLayer {
        let mut entries = Vec::new();
        for (&remainder, &ways) in self.remainders.iter().zip(&self.ways) {
            for mut number in [u64::from(remainder), ways] {
                while number >= 0x80 {
                    entries.push(number as u8 | 0x80);
                    number >>= 7;
                }
                entries.push(number as u8);
            }
        }
        entries.shrink_to_fit();
        PackedLayer {
            nodes: self.nodes.clone(),
            entries,
        }
    }
}

/// A layer in about half the memory. Most of its numbers are small, so each takes only the bytes that it needs.
pub(super) struct PackedLayer {
    nodes: Vec<Node>,
    /// Each entry's remainder and then its ways, seven bits to a byte. The top bit says that more follow.
    entries: Vec<u8>,
}

impl PackedLayer {
    pub fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..]) + self.entries.len()
    }

    pub fn unpack(self) -> Layer {
        let count = self.nodes.last().map_or(0, |node| node.end as usize);
        let mut layer = Layer {
            nodes: self.nodes,
            remainders: Vec::with_capacity(count),
            ways: Vec::with_capacity(count),
        };
        let number = |bytes: &[u8]| {
            let highest_first = bytes.iter().rev();
            highest_first.fold(0, |number, &byte| number << 7 | u64::from(byte & 0x7f))
        };
        let mut numbers = self
            .entries
            .split_inclusive(|&byte| byte < 0x80)
            .map(number);
        while let (Some(remainder), Some(ways)) = (numbers.next(), numbers.next()) {
            layer.remainders.push(remainder as Remainder);
            layer.ways.push(ways);
        }
        layer
    }
}
