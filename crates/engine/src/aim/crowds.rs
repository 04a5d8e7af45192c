//! Correcting the hidden ships' chances for their clashes.

use super::claim::Claim;
use crate::geometry::indices;

/// Makes each hidden ship less likely where the other hidden ships are likely. Each kind comes with its ship count.
///
/// Two ships that overlap share one more cell than they share joins between cells. So the number of ships that a
/// position overlaps is the sum over its cells less the sum over its joins, and the same goes for expectations.
pub(super) fn thin_crowds(kinds: &mut [(usize, Vec<Claim>)], strength: f32) {
    if kinds.iter().map(|(ships, _)| ships).sum::<usize>() < 2 {
        return;
    }
    // For each direction, the ships on a cell that are not joined to the one before it; and then all those on it.
    let mut own = vec![[[0.0f32; 256]; 3]; kinds.len()];
    let mut all = [[0.0f32; 256]; 3];
    for ((_, claims), own) in kinds.iter().zip(&mut own) {
        for claim in claims {
            let direction = claim.position.direction;
            own[direction as usize][claim.position.at.index()] += claim.chance;
            for cell in indices(claim.position, claim.size) {
                own[direction.turned() as usize][cell] += claim.chance;
                own[2][cell] += claim.chance;
            }
        }
        all.as_flattened_mut()
            .iter_mut()
            .zip(own.as_flattened())
            .for_each(|(all, own)| *all += own);
    }
    for ((ships, claims), others) in kinds.iter_mut().zip(&mut own) {
        let one_ship = 1.0 / *ships as f32;
        others
            .as_flattened_mut()
            .iter_mut()
            .zip(all.as_flattened())
            .for_each(|(own, all)| *own = all - *own * one_ship);
        let (mut before, mut after) = (0.0, 0.0);
        for claim in claims.iter_mut() {
            let entering = &others[claim.position.direction as usize];
            let further: f32 = indices(claim.position, claim.size)
                .skip(1)
                .map(|cell| entering[cell])
                .sum();
            let clashes = strength * (others[2][claim.position.at.index()] + further).max(0.0);
            before += claim.chance;
            // Close to the exponential, whose rounding would differ between platforms.
            claim.chance /= 1.0 + clashes * (1.0 + clashes);
            after += claim.chance;
        }
        claims
            .iter_mut()
            .for_each(|claim| claim.chance *= before / after);
    }
}
