//! Seeded randomness.

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};

/// The bits of a whole number that a double, and so any JSON reader, holds exactly.
const SEED_BITS: u32 = f64::MANTISSA_DIGITS;

/// A source of randomness that gives the same rolls for a seed on every platform.
#[derive(Debug)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Dice for this seed.
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, 0)
    }

    /// One of a seed's many streams. The rolls of one stream tell nothing about another's.
    pub fn stream(seed: u64, stream: u64) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(stream);
        Self(generator)
    }

    /// A seed for other dice. It is below 2^53, so that any JSON reader holds it exactly.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64() >> (u64::BITS - SEED_BITS)
    }

    /// A whole number from 0 up to but not including `bound`; 0 if `bound` is 0.
    ///
    /// A bound above `u32::MAX` counts as that.
    pub fn below(&mut self, bound: usize) -> usize {
        // Rolling 32 bits gives the same number whatever the width of the platform's `usize`.
        let bound = u32::try_from(bound).unwrap_or(u32::MAX);
        self.0.random_range(0..bound.max(1)) as usize
    }

    /// A number from 0 up to but not including 1.
    pub fn fraction(&mut self) -> f64 {
        self.0.random()
    }

    /// One of the items, each as likely as any other; `None` if there are none.
    pub fn pick<I: Iterator + Clone>(&mut self, mut items: I) -> Option<I::Item> {
        let count = items.clone().count();
        items.nth(self.below(count))
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }
}
