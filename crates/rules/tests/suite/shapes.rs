//! Ships that are not straight.

use std::collections::{BTreeSet, HashMap};

use battleship_rules::{
    Answer, Battle, CellSet, Dice, Grid, Knowledge, Location, PlaceError, RuleSet, Seat, Shapes,
};

use crate::common::{across, cell, read_chart, rules};

fn cells(labels: &str) -> CellSet {
    labels.split(' ').map(cell).collect()
}

fn one_ship(fields: &str) -> RuleSet {
    rules(&format!("ships = [{{ name = 'Raft', {fields} }}]"))
}

fn placed(rules: &RuleSet, labels: &str) -> Grid {
    let mut grid = Grid::new(rules);
    grid.add_ship(rules.classes()[0].id(), cells(labels))
        .unwrap();
    grid
}

#[test]
fn free_ships_have_every_shape_whose_cells_join_by_sides() {
    let counts = (1..=5).map(|size| Shapes::free(size).unwrap().all().len());
    assert_eq!(Vec::from_iter(counts), [1, 2, 6, 19, 63]);
}

#[test]
fn a_drawing_is_the_same_game_however_it_is_turned_or_padded() {
    let identity = |fields| one_ship(fields).identity();
    let ell = identity("shape = ['#.', '#.', '##']");
    assert_eq!(identity("shape = ['.....', '.###.', '...#']"), ell);
    assert_eq!(identity("shape = [' #', ' #', '##'], size = 4"), ell);
    assert_ne!(identity("shape = ['##', '##']"), ell);
    assert_ne!(identity("shape = 'ANY', size = 4"), ell);
    assert_eq!(identity("shape = ['#', '#', '#']"), identity("size = 3"));
    assert_eq!(identity("shape = 'any', size = 2"), identity("size = 2"));
}

#[test]
fn a_bad_shape_is_refused_with_its_reason() {
    for (fields, cause) in [
        ("shape = ['#.#']", "shape is in pieces"),
        ("shape = ['######']", "shape is too large"),
        ("shape = ['####', '####', '###']", "shape is too large"),
        ("shape = ['...']", "shape has no cells"),
        ("shape = []", "shape has no cells"),
        (
            "shape = ['xx', 'x.']",
            "shape has \"x\": draw the ship with #",
        ),
        (
            "shape = ['##', '#.'], size = 4",
            "size is 4, and the shape's is 3",
        ),
        ("shape = 'any', size = 6", "for a size of up to 5, not 6"),
        ("shape = 'any'", "size is missing"),
        ("shape = 'T'", "expected \"any\", or a list of rows"),
        (
            "shape = ['#....', '#####']",
            "shape does not fit on the 4×4 board",
        ),
        (
            "shape = ['###', '#.#', '###'], count = 2",
            "no way was found to fit",
        ),
    ] {
        let text = format!("rows = 4\ncolumns = 4\nships = [{{ {fields} }}]");
        let error = RuleSet::from_toml(&text, "bad").unwrap_err().to_string();
        assert!(error.contains(cause), "{fields}: {error}");
    }
}

#[test]
fn a_ship_takes_only_its_own_shapes_and_keeps_to_the_board() {
    let rules = one_ship("shape = ['###', '.#.', '.#.']");
    let mut grid = placed(&rules, "A1 A2 A3 B2 C2");
    let wrong = PlaceError::WrongShape("Raft".parse().unwrap(), 5);
    assert_eq!(grid.move_ship(0, across("A1")), Err(wrong.clone()));
    assert_eq!(grid.move_ship(0, cells("A1 A2 A3 B2")), Err(wrong.clone()));
    assert_eq!(grid.move_ship(0, cells("A1 A2 A3 B1 C1")), Err(wrong));
    let error = grid.move_ship(0, cells("I1 I2 I3 J2 K2")).unwrap_err();
    assert_eq!(error.to_string(), "the Raft would run off the board");
    grid.move_ship(0, cells("D4 E4 E5 E6 F4")).unwrap();
}

#[test]
fn turning_mirroring_and_bending_reach_every_shape_even_in_a_corner() {
    let rules = one_ship("shape = 'any', size = 5");
    let mut grid = placed(&rules, "J6 J7 J8 J9 J10");
    let mut seen = BTreeSet::new();
    for _ in 0..12 {
        for _ in 0..2 {
            for _ in 0..4 {
                grid.rotate_ship(0).unwrap();
                seen.insert(grid.ships()[0].place().shape);
            }
            grid.mirror_ship(0).unwrap();
        }
        grid.bend_ship(0).unwrap();
    }
    assert_eq!(seen.len(), 63);
    let mut rigid = placed(&one_ship("shape = ['##', '#.']"), "A1 A2 B1");
    assert_eq!(
        rigid.bend_ship(0).unwrap_err().to_string(),
        "the Raft cannot be bent"
    );
}

#[test]
fn every_layout_of_shaped_ships_is_as_likely_as_any_other() {
    let rules = rules(
        "rows = 4\ncolumns = 4\ntouching = false\nships = [{ size = 3, shape = 'any' }, { shape = ['.#.', '#.#'] }]",
    );
    let mut dice = Dice::new(1);
    let mut times: HashMap<Vec<CellSet>, f64> = HashMap::new();
    let draws = 20_000;
    for _ in 0..draws {
        let fleet = Grid::random(&rules, &mut dice).unwrap();
        *times
            .entry(fleet.ships().iter().map(|ship| ship.cells()).collect())
            .or_default() += 1.0;
    }

    let places = |class: usize| {
        rules.classes()[class]
            .shapes()
            .places_within(rules.board())
            .map(|place| place.cells())
    };
    let apart_from = |ship: CellSet| {
        places(1)
            .filter(|other| !other.intersects(ship.halo()))
            .count()
    };
    let layouts: usize = places(0).map(apart_from).sum();
    assert_eq!(times.len(), layouts);
    let expected = f64::from(draws) / layouts as f64;
    let chi_squared: f64 = times
        .values()
        .map(|seen| (seen - expected).powi(2) / expected)
        .sum();
    assert!(chi_squared < layouts as f64 + 4.0 * (2.0 * layouts as f64).sqrt());
}

#[test]
fn a_hits_corners_are_water_only_if_its_ship_must_be_straight() {
    let empty = |name: &str, log: &str| {
        let rules = RuleSet::named(name).unwrap().with_plain_lettering();
        let by_chart = read_chart(&rules, log).unwrap().known_empty();
        assert_eq!(
            Knowledge::parse(log, &rules).unwrap().known_empty(),
            by_chart
        );
        by_chart
    };
    assert_eq!(empty("brazilian", "C3 hit Seaplane"), CellSet::EMPTY);
    assert_eq!(empty("brazilian", "C3 hit Carrier"), cells("B2 B4 D2 D4"));
    assert_eq!(empty("bent", "C3 hit"), CellSet::EMPTY);
    let seaplane = cells("A2 B1 B3");
    let sunk = empty(
        "brazilian",
        "A2 hit Seaplane\nB1 hit Seaplane\nB3 sunk Seaplane",
    );
    assert_eq!(sunk, seaplane.halo() - seaplane);
}

#[test]
fn a_shaped_wreck_is_shown_by_its_cells() {
    let rules = rules("wrecks = 'shown'\nships = [{ name = 'Raft', shape = ['.#.', '#.#'] }]");
    let ship = cells("I9 J8 J10");
    let mut battle = Battle::hunt(placed(&rules, "I9 J8 J10")).unwrap();
    for cell in ship.iter() {
        battle.fire(Seat::First, &[cell]).unwrap();
    }
    let sinking = battle.chart(Seat::First).shots()[2];
    assert_eq!(sinking.answer(), Answer::Sunk(rules.classes()[0].id()));
    assert_eq!(sinking.wreck_location(), Some(Location::Cells(ship)));
    assert_eq!(sinking.notation(&rules), "J10 sunk Raft I9 J8 J10");
    let error = Knowledge::parse("sunk Raft A1 A2 A3", &rules).unwrap_err();
    assert_eq!(error.cause(), "those cells are not a shape of the Raft");
}

#[test]
fn a_location_is_a_line_or_cells_in_json() {
    for (json, location) in [
        (
            r#"{"at":"B3","direction":"across"}"#,
            Location::Line(across("B3")),
        ),
        (r#"{"cells":["A1","B2"]}"#, Location::Cells(cells("A1 B2"))),
    ] {
        assert_eq!(serde_json::to_string(&location).unwrap(), json);
        assert_eq!(serde_json::from_str::<Location>(json).unwrap(), location);
    }
    assert!(serde_json::from_str::<Location>(r#"{"at":"B3"}"#).is_err());
}
