//! The chances of single ships.

use battleship_rules::Position;

/// The chance that a ship of some kind lies at some position.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub position: Position,
    pub size: usize,
    pub value: u32,
    /// How many of its cells have not been hit.
    pub unhit: usize,
    pub chance: f32,
}

/// The two shortest sizes, of 2 or more, that are probably still hidden; and how many ships are hidden and wounded.
pub(super) fn census(claims: &[Claim]) -> ([usize; 2], f32, f32) {
    let (mut hidden, mut wounded) = ([0.0f32; 17], 0.0);
    for claim in claims {
        *if claim.unhit == claim.size {
            &mut hidden[claim.size]
        } else {
            &mut wounded
        } += claim.chance;
    }
    let mut sizes = (2..hidden.len()).filter(|&size| hidden[size] > 0.4);
    (
        [sizes.next().unwrap_or(0), sizes.next().unwrap_or(0)],
        hidden.iter().sum(),
        wounded,
    )
}
