//! Placing ships, by hand and at random.
#![allow(clippy::unwrap_used)]

mod common;

use std::collections::HashMap;

use battleship_rules::{Dice, Direction, Grid, RuleSet};
use common::{across, rules, stacked};

#[test]
fn a_ship_may_lie_flush_against_the_edge_but_never_wraps() {
    for (text, flush, over) in [("columns=10", "J6", "A7"), ("columns=16", "A12", "A13")] {
        let rules = rules(&format!("{text}\nships=[{{name='Carrier', size=5}}]"));
        let mut grid = stacked(&rules);
        grid.move_ship(0, across(flush)).unwrap();
        let refusal = grid.move_ship(0, across(over)).unwrap_err();
        assert_eq!(
            refusal.to_string(),
            "the Carrier would run off the board: it is 5 long"
        );
        assert_eq!(grid.ships()[0].position(), across(flush));
    }
}

#[test]
fn a_grid_never_holds_more_than_the_fleet() {
    let rules = RuleSet::named("torpedo").unwrap();
    let mut grid = stacked(&rules);
    let refusal = grid
        .add_ship(rules.classes()[5].id(), across("J9"))
        .unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "the fleet has only 1 Patrol Boat, already placed: move or remove it instead"
    );
    grid.remove_ship(5).unwrap();
    assert_eq!(
        grid.remove_ship(5).unwrap_err().to_string(),
        "the Patrol Boat is not on the grid: place it first"
    );
    assert_eq!(
        grid.remove_ship(6).unwrap_err().to_string(),
        "there is no such ship: the fleet has 6"
    );
    assert_eq!(grid.ships().len(), 5);
}

#[test]
fn ships_never_overlap_and_touch_only_where_allowed() {
    let mut grid = stacked(&rules(include_str!("data/classic-apart.toml")));
    assert_eq!(
        grid.move_ship(4, across("A5")).unwrap_err().to_string(),
        "the Destroyer would overlap the Carrier"
    );
    assert!(
        grid.move_ship(4, across("B6"))
            .unwrap_err()
            .to_string()
            .contains("would touch the Carrier")
    );
    stacked(&RuleSet::classic())
        .move_ship(4, across("B6"))
        .unwrap();
}

#[test]
fn a_ship_on_the_bottom_row_turns_upward() {
    let mut grid = stacked(&rules("ships=[{name='Tug', size=3}]"));
    grid.move_ship(0, across("J1")).unwrap();
    grid.rotate_ship(0).unwrap();
    let position = grid.ships()[0].position();
    assert_eq!(
        (position.at.to_string(), position.direction),
        ("H1".into(), Direction::Down)
    );
}

#[test]
fn random_fleets_are_uniform_by_a_chi_squared_test() {
    let rules =
        rules("rows=4\ncolumns=4\ntouching=false\nships=[{name='A', size=3}, {name='B', size=2}]");
    let legal = |(a, b)| {
        let mut grid = Grid::new(&rules);
        grid.add_ship(rules.classes()[0].id(), a)
            .and_then(|_| grid.add_ship(rules.classes()[1].id(), b))
            .is_ok()
    };
    let layouts = rules
        .positions(3)
        .flat_map(|a| rules.positions(2).map(move |b| (a, b)))
        .filter(|&l| legal(l));
    let mut seen: HashMap<_, f64> = layouts.map(|layout| (layout, 0.0)).collect();
    let (mut dice, expected) = (Dice::new(1), 200.0);
    for _ in 0..200 * seen.len() {
        let grid = Grid::random(&rules, &mut dice).unwrap();
        *seen
            .get_mut(&(grid.ships()[0].position(), grid.ships()[1].position()))
            .unwrap() += 1.0;
    }
    let statistic: f64 = seen
        .values()
        .map(|count| (count - expected).powi(2) / expected)
        .sum();
    let freedom = seen.len() as f64 - 1.0;
    assert!(
        statistic < freedom + 3.5 * (2.0 * freedom).sqrt(),
        "{statistic} on {freedom} degrees of freedom"
    );
}

#[test]
fn dense_fleets_are_shuffled_into_legal_and_varied_layouts() {
    let packed = "ships=[{name='A', size=5, count=20}]";
    let tight = "touching=false\nships=[{name='A', size=4, count=6}, {name='B', size=2, count=9}]";
    for text in [include_str!("data/crowded.toml"), packed, tight] {
        let rules = rules(text);
        let grids = [1, 2].map(|seed| Grid::random(&rules, &mut Dice::new(seed)).unwrap());
        assert_ne!(grids[0], grids[1]);
        for grid in grids {
            assert!(grid.is_complete());
            assert!(
                grid.ships()
                    .iter()
                    .all(|ship| grid.check(ship.slot(), ship.position()).is_ok())
            );
        }
    }
}

#[test]
fn a_seed_gives_the_same_fleet_on_every_platform() {
    let grid = Grid::random(&RuleSet::classic(), &mut Dice::new(2027)).unwrap();
    let ships: Vec<_> = grid
        .ships()
        .iter()
        .map(|s| format!("{} {}", s.position().at, s.position().direction))
        .collect();
    assert_eq!(
        ships.join(", "),
        "E5 across, B1 across, H8 down, E2 down, C8 across"
    );
}
