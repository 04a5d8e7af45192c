//! What makes a cell a good shot, as numbers that the fitted weights combine.

use battleship_rules::{Cell, CellSet, Chart, Direction};

use super::claim::{Claim, Headcount};
use super::lattice::LatticeExcess;
use super::net::Net;
use super::survey::Survey;
use crate::geometry::{PerCell, Spacing, indices};

pub(super) const FEATURES: usize = 16;
/// A game's stages are eight of hunting, by whether a ship of size 2 is hidden and by how many ships are, and three of
/// finishing a wounded ship. There is one such family for most games, one for ships kept apart and one for small boards.
const FAMILY: usize = 11;
/// The three families, then six stages of playing for value: hunting and finishing, by the torpedoes left.
pub(super) const STAGES: usize = 3 * FAMILY + 6;
const SMALL_BOARD: usize = 64;

/// Cells below this share of the likeliest cell's chance are not considered.
const UNLIKELY: f32 = 0.3;

/// The cells worth considering in one position.
pub(super) struct Candidates {
    /// Which row of weights applies.
    pub stage: usize,
    pub cells: Vec<(Cell, [f32; FEATURES])>,
    /// The chance of a hit on each cell.
    pub chance: PerCell<f32>,
}

/// `torpedoes` is how many are left, when the game will be decided on value.
pub(super) fn candidates(
    survey: &Survey,
    chart: &Chart,
    open: CellSet,
    torpedoes: Option<usize>,
) -> Candidates {
    let claims = &survey.claims[..];
    let Headcount {
        shortest,
        next,
        hidden,
        wounded,
    } = Headcount::of(claims);
    let [shortest, next] = [shortest, next].map(|size| size.unwrap_or(0));
    let family = match () {
        () if survey.spacing == Spacing::Apart => 1,
        () if chart.rules().board().len() <= SMALL_BOARD => 2,
        () => 0,
    };
    let stage = match torpedoes {
        Some(left) => {
            3 * FAMILY
                + 3 * usize::from(wounded > 0.5)
                + usize::from(left <= 20)
                + usize::from(left <= 7)
        }
        None if wounded > 0.5 => {
            family * FAMILY
                + 8
                + if shortest == 0 {
                    0
                } else {
                    shortest.min(3) - 1
                }
        }
        None => {
            family * FAMILY + 4 * usize::from(shortest != 2) + ((hidden + 0.5) as usize).clamp(1, 4)
                - 1
        }
    };

    // The chance of striking: a wounded ship, the shortest hidden size, the next, any other.
    let mut struck = [[0.0f32; 256]; 4];
    let group = |claim: &Claim| match claim.size {
        size if claim.unhit < size => 0,
        size if size == shortest => 1,
        size if size == next => 2,
        _ => 3,
    };
    let (mut across, mut worth) = ([0.0f32; 256], [0.0f32; 256]);
    for claim in claims {
        let struck = &mut struck[group(claim)];
        let is_across = if claim.position.direction == Direction::Across {
            claim.chance
        } else {
            0.0
        };
        // With a limit, the value that each shot still needed would bring in; without, the chance of a sinking.
        let gain = claim.chance
            * match torpedoes {
                Some(left) if claim.unhit > left => 0.0,
                Some(_) => claim.value as f32 / claim.unhit as f32,
                None => f32::from(claim.unhit == 1),
            };
        for cell in indices(claim.position, claim.size) {
            struck[cell] += claim.chance;
            across[cell] += is_across;
            worth[cell] += gain;
        }
    }
    let cells: Vec<Cell> = open.iter().collect();
    let mut chance = [0.0f32; 256];
    cells.iter().for_each(|cell| {
        chance[cell.index()] = struck.iter().map(|group| group[cell.index()]).sum()
    });
    let most = |values: &PerCell<f32>| {
        cells
            .iter()
            .map(|cell| values[cell.index()])
            .fold(f32::MIN_POSITIVE, f32::max)
    };
    let likeliest = most(&chance);
    let most_worth = if torpedoes.is_some() {
        most(&worth)
    } else {
        likeliest
    };

    // A place is *neglected* as far as even its best cell is a poor shot, so that no later shot is likely to test it.
    // It is *shared* among those of its cells that one lattice of the shortest ship would fire at.
    let (mut neglected, mut shared) = ([[0.0f32; 256]; 2], [0.0f32; 256]);
    for claim in claims.iter().filter(|claim| claim.unhit == claim.size) {
        let cells = indices(claim.position, claim.size);
        let longer = usize::from(claim.size != shortest);
        let rival = cells
            .clone()
            .map(|cell| struck[group(claim)][cell])
            .fold(0.0, f32::max);
        let (period, neglect) = (shortest.max(1), claim.chance / rival);
        cells
            .clone()
            .for_each(|cell| neglected[longer][cell] += neglect);
        for offset in claim.size % period..if claim.size % period == 0 { 0 } else { period } {
            cells
                .clone()
                .skip(offset)
                .step_by(period)
                .for_each(|cell| shared[cell] += claim.chance);
        }
    }

    let mut smallest = CellSet::EMPTY;
    let [near, far] = [(shortest, 1), (next, 2)].map(|(size, group)| {
        if size == 0 {
            return [[0.0; 256]; 3];
        }
        let net = Net::new(claims, size);
        smallest |= net.smallest();
        let LatticeExcess { expected, worst } = LatticeExcess::new(size, &cells, &struck[group]);
        [net.cuts(), expected, worst]
    });

    let describe = |cell: Cell| {
        let i = cell.index();
        // A hit that could be on a ship either way costs more misses to follow up.
        let ambiguity = across[i] * (chance[i] - across[i]) / chance[i];
        let features = [
            struck[0][i] / likeliest,
            struck[1][i] / likeliest,
            struck[2][i] / likeliest,
            struck[3][i] / likeliest,
            worth[i] / most_worth,
            ambiguity / likeliest,
            shared[i] / likeliest,
            neglected[0][i],
            neglected[1][i],
            f32::from(smallest.contains(cell)),
            near[0][i],
            near[1][i],
            near[2][i],
            far[0][i],
            far[1][i],
            far[2][i],
        ];
        (cell, features)
    };
    let likely = |cell: &Cell| {
        chance[cell.index()] > UNLIKELY * likeliest
            || torpedoes.is_some() && worth[cell.index()] >= most_worth
    };
    Candidates {
        stage,
        cells: cells.iter().copied().filter(likely).map(describe).collect(),
        chance,
    }
}
