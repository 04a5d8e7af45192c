//! Where the sunk ships lie, as far as a glance at the board shows. The engine's other deductions are hints.

use battleship_rules::{Answer, CellSet, Chart, ClassId, Place};

use super::ship::{PlacedShip, ship_name};

/// A sinking, with each place among the hits that could be its ship's.
struct SunkShip {
    class: ClassId,
    places: Vec<Place>,
}

impl SunkShip {
    /// The cells that it has, whichever place it is in.
    fn certain(&self) -> CellSet {
        let places = self.places.iter().map(|place| place.cells());
        places
            .reduce(|common, cells| common & cells)
            .unwrap_or_default()
    }
}

/// The sunk ships that have only one place. Those of one class take its slots in the order that they sank.
pub(super) fn evident_wrecks(chart: &Chart) -> Vec<PlacedShip> {
    let mut sinkings = sinkings(chart);
    while rule_out_overlaps(&mut sinkings) {}

    let rules = chart.rules();
    let mut wrecks = Vec::new();
    for (slot, class) in rules.fleet().enumerate() {
        let earlier = rules
            .fleet()
            .take(slot)
            .filter(|other| other.id() == class.id());
        let mut of_class = sinkings
            .iter()
            .filter(|sinking| sinking.class == class.id());
        if let Some(sinking) = of_class.nth(earlier.count())
            && let [place] = sinking.places[..]
        {
            wrecks.push(PlacedShip {
                slot,
                name: ship_name(rules, slot),
                class: class.name().clone(),
                size: class.size(),
                value: class.value(),
                location: place.into(),
                sunk: true,
            });
        }
    }
    wrecks
}

fn sinkings(chart: &Chart) -> Vec<SunkShip> {
    let mut sinkings = Vec::new();
    for (index, shot) in chart.shots().iter().enumerate() {
        let Answer::Sunk(class) = shot.answer() else {
            continue;
        };
        let mut usable = CellSet::from(shot.cell());
        for earlier in &chart.shots()[..index] {
            if matches!(earlier.answer(), Answer::Hit(named) if named.is_none_or(|named| named == class))
            {
                usable.insert(earlier.cell());
            }
        }
        let shown = shot.wreck_cells(chart.rules());
        let places = chart
            .rules()
            .class(class)
            .shapes()
            .places_within(shown.unwrap_or(usable));
        sinkings.push(SunkShip {
            class,
            places: places
                .filter(|place| place.cells().contains(shot.cell()))
                .collect(),
        });
    }
    sinkings
}

/// Says whether any place was ruled out.
fn rule_out_overlaps(sinkings: &mut [SunkShip]) -> bool {
    let certain: Vec<CellSet> = sinkings.iter().map(SunkShip::certain).collect();
    let taken = certain
        .iter()
        .fold(CellSet::EMPTY, |all, &cells| all | cells);
    let mut has_changed = false;
    for (SunkShip { places, .. }, own) in sinkings.iter_mut().zip(certain) {
        let before = places.len();
        places.retain(|place| !place.cells().intersects(taken - own));
        has_changed |= places.len() < before;
    }
    has_changed
}
