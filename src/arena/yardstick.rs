//! Two well-known shooters to measure others against.

use battleship_engine::Odds;
use battleship_rules::{Answer, Cell, CellSet, Chart, Dice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Yardstick {
    /// The textbook method: each ship's placements on their own, a hundredfold for each open hit that they cover.
    Density,
    /// The likeliest cell by the exact odds.
    Likeliest,
}

impl Yardstick {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "density" => Some(Self::Density),
            "likeliest" => Some(Self::Likeliest),
            _ => None,
        }
    }

    /// The heaviest cells, with ties broken at random.
    pub fn shoot(self, chart: &Chart, count: usize, dice: &mut Dice) -> Vec<Cell> {
        let mut weights = [0.0; 256];
        match self {
            Self::Density => weights = density(chart),
            Self::Likeliest => {
                Odds::of(chart).iter().for_each(|odds| {
                    chart
                        .open()
                        .iter()
                        .for_each(|c| weights[c.index()] = odds.at(c))
                });
            }
        }
        let mut cells: Vec<Cell> = chart.open().iter().collect();
        dice.shuffle(&mut cells);
        cells.sort_by(|a, b| weights[b.index()].total_cmp(&weights[a.index()]));
        cells.truncate(count);
        cells
    }
}

fn density(chart: &Chart) -> [f64; 256] {
    let rules = chart.rules();
    let lines = |size| {
        rules
            .positions(size)
            .map(move |position| CellSet::line(position, size))
    };
    // A sunk ship's cells are those that it has in every place where it could lie.
    let (mut hits, mut sunk) = (CellSet::EMPTY, CellSet::EMPTY);
    for shot in chart.shots().iter().filter(|shot| shot.answer().is_hit()) {
        hits.insert(shot.cell());
        if let Answer::Sunk(class) = shot.answer() {
            let places = lines(rules.class(class).size())
                .filter(|line| line.contains(shot.cell()) && line.is_subset(hits - sunk));
            sunk |= places.reduce(|all, line| all & line).unwrap_or_default();
        }
    }
    let free = (chart.open() - chart.known_empty()) | (hits - sunk);
    let mut weights = [0.0; 256];
    for class in rules.classes() {
        let afloat = chart.afloat(class.id()) as f64;
        for line in lines(class.size()).filter(|line| line.is_subset(free)) {
            let weight = (line & hits)
                .iter()
                .fold(afloat, |weight, _| weight * 100.0);
            line.iter().for_each(|cell| weights[cell.index()] += weight);
        }
    }
    weights
}
