//! Baselines: simple shooters to measure other bots against.

use battleship_engine::Odds;
use battleship_rules::{Answer, Cell, CellSet, Chart, Dice, Place, ShipClass};

use super::placement_stats::PlacementStats;

/// How much heavier a placement is for each hit that it covers, by the textbook.
const HIT_FACTOR: f64 = 100.0;
/// The size of a table with an entry for each [`Cell::index`].
const CELL_INDICES: usize = 256;

type CellWeights = [f64; CELL_INDICES];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Baseline {
    /// The textbook method: each ship's placements on their own, a hundredfold for each open hit that they cover.
    Density,
    /// The likeliest cell by the exact odds.
    Likeliest,
    /// As density, with each placement weighted by how often `master` uses it for a stranger.
    Student,
    /// As the student, and also by how near `master` puts one ship to another.
    Scholar,
}

impl Baseline {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "density" => Some(Self::Density),
            "likeliest" => Some(Self::Likeliest),
            "student" => Some(Self::Student),
            "scholar" => Some(Self::Scholar),
            _ => None,
        }
    }

    pub fn needs_stats(self) -> bool {
        matches!(self, Self::Student | Self::Scholar)
    }

    /// The heaviest cells, with ties broken at random.
    pub fn shoot(
        self,
        chart: &Chart,
        count: usize,
        stats: Option<&PlacementStats>,
        dice: &mut Dice,
    ) -> Vec<Cell> {
        let wrecks = wrecks(chart);
        let weights = match (self, stats) {
            (Self::Likeliest, _) => exact_odds(chart),
            (Self::Student, Some(stats)) => density(chart, &wrecks, |place| stats.weight(place)),
            (Self::Scholar, Some(stats)) => density(chart, &wrecks, |place| {
                stats.weight(place) * stats.beside(place, &wrecks)
            }),
            (Self::Density, _) | (_, None) => density(chart, &wrecks, |_| 1.0),
        };
        let mut cells: Vec<Cell> = chart.open().iter().collect();
        dice.shuffle(&mut cells);
        cells.sort_by(|a, b| weights[b.index()].total_cmp(&weights[a.index()]));
        cells.truncate(count);
        cells
    }
}

/// Every weight is 0 if no fleet explains the chart.
fn exact_odds(chart: &Chart) -> CellWeights {
    let mut weights = [0.0; CELL_INDICES];
    if let Ok(odds) = Odds::of(chart) {
        for cell in chart.open().iter() {
            weights[cell.index()] = odds.at(cell);
        }
    }
    weights
}

fn density(chart: &Chart, wrecks: &[CellSet], weight_of: impl Fn(CellSet) -> f64) -> CellWeights {
    let rules = chart.rules();
    let open_hits = wrecks
        .iter()
        .fold(chart.hits(), |hits, &wreck| hits - wreck);
    let free = (chart.open() - chart.known_empty()) | open_hits;

    let mut weights = [0.0; CELL_INDICES];
    for class in rules.classes() {
        let afloat = chart.afloat(class.id()) as f64;
        for place in places_within(free, class) {
            let mut weight = afloat * weight_of(place);
            for _ in 0..(place & open_hits).len() {
                weight *= HIT_FACTOR;
            }
            for cell in place.iter() {
                weights[cell.index()] += weight;
            }
        }
    }
    weights
}

/// The cells that each sunk ship has in every place where it could lie.
fn wrecks(chart: &Chart) -> Vec<CellSet> {
    let mut wrecks = Vec::new();
    let rules = chart.rules();
    let mut hits = CellSet::EMPTY;
    let mut sunk = CellSet::EMPTY;
    for shot in chart.shots() {
        if shot.answer().is_hit() {
            hits.insert(shot.cell());
        }
        if let Answer::Sunk(class) = shot.answer() {
            let within = shot.wreck_cells(rules).unwrap_or(hits - sunk);
            let places = places_within(within, rules.class(class))
                .filter(|place| place.contains(shot.cell()));
            let wreck = places
                .reduce(|shared, place| shared & place)
                .unwrap_or_default();
            sunk |= wreck;
            wrecks.push(wreck);
        }
    }
    wrecks
}

/// The cells of each ship of a class that lies wholly within some cells.
fn places_within(cells: CellSet, class: &ShipClass) -> impl Iterator<Item = CellSet> {
    class.shapes().places_within(cells).map(Place::cells)
}
