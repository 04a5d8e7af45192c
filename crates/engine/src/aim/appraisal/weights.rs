//! The weight of each term, where ships may touch and where they may not. `examples/fit.rs` writes this file.

use super::loss::LossTerm;
use super::need::NeedTerm;

#[rustfmt::skip]
pub(in crate::aim) fn loss(term: LossTerm) -> [f32; 2] {
    match term {
        LossTerm::Cold                   => [-0.818, -0.299],
        LossTerm::VeryCold               => [-0.084, -0.192],
        LossTerm::ColdForShortest        => [ 0.263, -0.244],
        LossTerm::VeryColdForShortest    => [-0.365, -0.439],
        LossTerm::Gap                    => [-0.161,  0.954],
        LossTerm::SmallGap               => [-0.014, -0.007],
        LossTerm::GapInOpenWater         => [ 0.658,  0.835],
        LossTerm::ColdInOpenWater        => [ 1.590,  0.510],
        LossTerm::GapForLastShips        => [-0.022,  0.087],
        LossTerm::Waits                  => [-0.119, -0.079],
        LossTerm::WaitsForLastShips      => [ 0.250,  0.457],
        LossTerm::WrongSide              => [ 0.236, -0.009],
        LossTerm::FollowingGap           => [ 0.517,  0.067],
        LossTerm::FollowsIntoCold        => [-0.252, -0.465],
    }
}

#[rustfmt::skip]
pub(in crate::aim) fn need(term: NeedTerm) -> [f32; 2] {
    match term {
        NeedTerm::Search                 => [ 1.002,  0.604],
        NeedTerm::SearchForDomino        => [-0.034, -0.080],
        NeedTerm::SearchAmongHidden      => [-1.088, -0.014],
        NeedTerm::SearchAmongShips       => [ 0.637, -0.710],
        NeedTerm::SearchAmongWounded     => [-0.303, -0.437],
        NeedTerm::SearchAmidDoubt        => [-1.771,  0.444],
        NeedTerm::HiddenCells            => [-0.157, -0.443],
        NeedTerm::WoundedShips           => [ 0.210,  0.047],
        NeedTerm::Doubt                  => [ 0.434,  0.438],
        NeedTerm::HiddenShips            => [ 1.076,  1.339],
    }
}
