//! Placing ships, by hand and at random.

use std::collections::HashMap;

use battleship_rules::{Dice, Direction, Grid, Position, RuleSet};

use crate::common::{across, cell, rules, stacked};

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
    let mut grid = stacked(&rules(include_str!("../data/classic-apart.toml")));
    assert_eq!(
        grid.move_ship(4, across("A5")).unwrap_err().to_string(),
        "the Destroyer would overlap the Carrier"
    );
    let touching = grid.move_ship(4, across("B6")).unwrap_err();
    assert!(touching.to_string().contains("would touch the Carrier"));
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
    assert_eq!(position.at, cell("H1"));
    assert_eq!(position.direction, Direction::Down);
}

fn layout(grid: &Grid) -> Vec<Position> {
    grid.ships().iter().map(|ship| ship.position()).collect()
}

/// Every legal layout of a fleet, found by trying each position for each ship.
fn legal_layouts(rules: &RuleSet) -> Vec<Vec<Position>> {
    let mut grids = vec![Grid::new(rules)];
    for class in rules.fleet() {
        let mut fuller = Vec::new();
        for grid in &grids {
            for position in rules.positions(class.size()) {
                let mut grid = grid.clone();
                if grid.add_ship(class.id(), position).is_ok() {
                    fuller.push(grid);
                }
            }
        }
        grids = fuller;
    }
    grids.iter().map(layout).collect()
}

#[test]
fn random_fleets_are_uniform_by_a_chi_squared_test() {
    const DRAWS_PER_LAYOUT: usize = 200;
    const DEVIATIONS_ALLOWED: f64 = 3.5;

    let rules =
        rules("rows=4\ncolumns=4\ntouching=false\nships=[{name='A', size=3}, {name='B', size=2}]");
    let mut seen: HashMap<Vec<Position>, f64> = HashMap::new();
    for layout in legal_layouts(&rules) {
        seen.insert(layout, 0.0);
    }
    let mut dice = Dice::new(1);
    for _ in 0..DRAWS_PER_LAYOUT * seen.len() {
        let grid = Grid::random(&rules, &mut dice).unwrap();
        *seen.get_mut(&layout(&grid)).unwrap() += 1.0;
    }

    let expected = DRAWS_PER_LAYOUT as f64;
    let statistic: f64 = seen
        .values()
        .map(|count| (count - expected).powi(2) / expected)
        .sum();
    let freedom = seen.len() as f64 - 1.0;
    let deviation = (2.0 * freedom).sqrt();
    assert!(
        statistic < freedom + DEVIATIONS_ALLOWED * deviation,
        "{statistic} on {freedom} degrees of freedom"
    );
}

#[test]
fn dense_fleets_are_shuffled_into_legal_and_varied_layouts() {
    let packed = "ships=[{name='A', size=5, count=20}]";
    let tight = "touching=false\nships=[{name='A', size=4, count=6}, {name='B', size=2, count=9}]";
    for text in [include_str!("../data/crowded.toml"), packed, tight] {
        let rules = rules(text);
        let grids = [1, 2].map(|seed| Grid::random(&rules, &mut Dice::new(seed)).unwrap());
        assert_ne!(grids[0], grids[1]);
        for grid in grids {
            assert!(grid.is_complete());
            for ship in grid.ships() {
                assert_eq!(grid.check(ship.slot(), ship.position()), Ok(()));
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_fleet_on_every_platform() {
    let grid = Grid::random(&RuleSet::classic(), &mut Dice::new(2027)).unwrap();
    let ships: Vec<String> = layout(&grid)
        .iter()
        .map(|Position { at, direction }| format!("{at} {direction}"))
        .collect();
    assert_eq!(
        ships.join(", "),
        "E5 across, B1 across, H8 down, E2 down, C8 across"
    );
}
