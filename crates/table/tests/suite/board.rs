//! What a board shows, and how ships are moved on it.

use battleship_engine::Level;
use battleship_protocol::{Mark, Request, Waters};
use battleship_rules::Seat::{First, Second};
use battleship_rules::{Answer, Chart, Dice, RuleSet, Torpedo};

use crate::common::{TestHost, cell, rules};

/// Where each wreck is drawn, after some shots of classic.
fn wrecks(shots: &str) -> Vec<String> {
    let rules = rules("classic");
    let mut chart = Chart::new(&rules);
    for shot in shots.split(", ") {
        chart
            .add_shot(Torpedo::parse(shot, &rules).unwrap())
            .unwrap();
    }
    let wrecks = Waters::of(&chart).wrecks.into_iter();
    wrecks
        .map(|ship| {
            let position = ship.place().unwrap().position().unwrap();
            format!("{} {} {}", ship.name, position.at, position.direction)
        })
        .collect()
}

#[test]
fn a_sunk_ship_is_drawn_whole_once_only_one_line_of_hits_can_be_it() {
    assert_eq!(wrecks("A1 hit, A2 sunk Destroyer"), ["Destroyer A1 across"]);
    let in_doubt = "B1 hit, B3 hit, B2 sunk Destroyer";
    assert_eq!(wrecks(in_doubt), [""; 0]);
    assert_eq!(
        wrecks(&format!("{in_doubt}, C3 hit, D3 sunk Cruiser")),
        ["Cruiser B3 down", "Destroyer B1 across"]
    );
    assert_eq!(
        wrecks("B1 hit, B2 sunk Destroyer, B3 hit"),
        ["Destroyer B1 across"],
        "B3 came after"
    );
}

#[test]
fn a_wreck_is_never_drawn_where_its_ship_is_not() {
    let mut drawn = 0;
    for (seed, rules) in (0..).zip(RuleSet::built_in()) {
        let mut host = TestHost::started(&rules, Some(Level::Random), seed);
        let fleet = host.table.game().side(Second).grid().unwrap().clone();
        let mut dice = Dice::new(seed);
        while host.firing(First).result.is_none() {
            let firing = host.firing(First);
            for wreck in &firing.target.wrecks {
                let first = wreck.cells().nth(0).unwrap();
                let ship = fleet.ship_at(first).unwrap();
                assert_eq!((ship.cells(), ship.name()), (wreck.cells(), &wreck.class));
                assert_eq!(firing.target.mark(first), Mark::Sunk);
                drawn += 1;
            }
            let mut open = host.table.game().chart(First).unwrap().open();
            let mut cells = Vec::new();
            while cells.len() < firing.due() {
                let pool = if dice.below(2) == 0 && open.intersects(fleet.cells()) {
                    open & fleet.cells()
                } else {
                    open
                };
                cells.push(dice.pick(pool.iter()).unwrap());
                open.remove(cells[cells.len() - 1]);
            }
            host.send(
                First,
                Request::Fire {
                    sequence: firing.sequence,
                    cells,
                },
            )
            .unwrap();
        }
    }
    assert!(drawn > 100);
}

#[test]
fn ships_whose_names_start_alike_have_different_letters() {
    let rules = rules("hasbro");
    let cruiser = rules.classes()[2].id();
    let mut chart = Chart::new(&rules);
    chart
        .add_shot(Torpedo::new(cell("A1"), Answer::Hit(Some(cruiser))))
        .unwrap();
    let waters = Waters::of(&chart);
    assert_eq!(
        waters
            .roster
            .iter()
            .map(|ship| ship.letter)
            .collect::<String>(),
        "CBRSD"
    );
    assert_eq!(waters.struck_at(cell("A1")).unwrap().letter, 'R');
}

#[test]
fn turning_a_ship_twice_brings_it_back_wherever_it_lies() {
    for seed in 0..20 {
        let mut host = TestHost::new(&rules("classic"), None, seed);
        for ship in 0..5 {
            let before = host.placing(First);
            if host.send(First, Request::Rotate { ship }).is_ok() {
                assert_ne!(host.placing(First), before);
                host.send(First, Request::Rotate { ship }).unwrap();
            }
            assert_eq!(host.placing(First), before);
        }
    }
}
