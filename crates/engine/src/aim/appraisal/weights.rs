//! The weight of each term, where ships may touch and where they may not. `examples/fit.rs` writes this file.

use super::loss::LossTerm;
use super::need::NeedTerm;

#[rustfmt::skip]
pub(in crate::aim) fn loss(term: LossTerm) -> [f32; 2] {
    match term {
        LossTerm::Cold                   => [-1.165, -0.305],
        LossTerm::VeryCold               => [ 0.119, -0.007],
        LossTerm::ColdForShortest        => [ 0.504,  0.354],
        LossTerm::VeryColdForShortest    => [-0.412, -0.244],
        LossTerm::Gap                    => [-0.162,  0.134],
        LossTerm::SmallGap               => [ 0.079, -0.414],
        LossTerm::GapInOpenWater         => [ 0.826,  0.486],
        LossTerm::ColdInOpenWater        => [ 1.645,  0.975],
        LossTerm::GapForLastShips        => [-0.240, -0.731],
        LossTerm::Waits                  => [-0.202, -0.175],
        LossTerm::WaitsForLastShips      => [ 0.390,  0.611],
        LossTerm::WrongSide              => [ 0.420,  0.725],
        LossTerm::FollowingGap           => [ 0.504,  0.216],
        LossTerm::FollowsIntoCold        => [-0.626, -0.841],
    }
}

#[rustfmt::skip]
pub(in crate::aim) fn need(term: NeedTerm) -> [f32; 2] {
    match term {
        NeedTerm::Search                 => [ 0.986,  0.782],
        NeedTerm::SearchForDomino        => [-0.021, -0.136],
        NeedTerm::SearchAmongHidden      => [-0.327, -0.571],
        NeedTerm::SearchAmongShips       => [-1.520, -1.147],
        NeedTerm::SearchAmongWounded     => [-0.001, -0.273],
        NeedTerm::SearchAmidDoubt        => [-2.227, -0.869],
        NeedTerm::HiddenCells            => [-0.288, -0.473],
        NeedTerm::WoundedShips           => [ 0.152,  0.040],
        NeedTerm::Doubt                  => [ 0.466,  0.411],
        NeedTerm::HiddenShips            => [ 1.326,  1.494],
    }
}
