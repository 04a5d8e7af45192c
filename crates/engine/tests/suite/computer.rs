//! The computer's levels.

use std::collections::{BTreeMap, BTreeSet};

use battleship_engine::{Computer, Hiding, Level, Odds, fingerprint};
use battleship_rules::{Battle, Cell, Chart, Dice, Grid, RuleSet, Seat};

use crate::common::{along_the_rim, built_in, cell, chart, custom, hunt, random_fleet};

#[test]
fn every_level_finishes_every_rule_set_with_legal_shots() {
    let odd = [
        "rows=4\ncolumns=16\nturn='salvo'\ntouching=false\nships=[{name='A',size=9},{name='B',size=1,count=4}]",
        "rows=6\ncolumns=6\nturn='salvo'\nships=[{name='A',size=2,count=9},{name='B',size=3,count=4}]",
        "rows=4\ncolumns=4\ntorpedoes=3\nships=[{name='A',size=4,count=4,value=0}]",
        "rows=7\ncolumns=7\ntouching='corners'\nturn='salvo'\nshots=3\nships=[4,3,2,2,1]",
        "rows=7\ncolumns=7\nwrecks='shown'\nlast_turn=true\nlettered='columns'\nships=[4,3,3,2,2]",
        include_str!("../data/blocks.toml"),
        include_str!("../data/silent.toml"),
        "rows=6\ncolumns=6\nturn='salvo'\nnamed='never'\ntouching='corners'\nships=[{shape=['.#.','#.#'],shots=3},{size=5,shape='any'},1]",
    ];
    for rules in RuleSet::built_in().chain(odd.map(custom)) {
        for &level in Level::ALL {
            let mut computer = Computer::new(level, &rules);
            for seed in 0..3 {
                let fleet = computer.place(&mut Dice::new(seed)).unwrap();
                let battle = hunt(&computer, &fleet, seed);
                let chart = battle.chart(Seat::First);
                let fired = chart.shots().len();
                if chart.hits() == fleet.cells() {
                    assert_eq!(chart.ships_afloat(), 0);
                    assert!(rules.torpedoes().is_none_or(|limit| fired <= limit));
                } else {
                    assert_eq!(Some(fired), rules.torpedoes());
                }
                computer.learn(&fleet, chart);
            }
        }
    }
}

/// More luck than this, in standard deviations, comes to an honest shooter about once in 4,000 tries.
const HONEST_LUCK: f64 = 3.5;

/// How many standard deviations a shooter's hits lie above what the exact odds of its cells promised. Against uniform
/// fleets no skill can raise this: only knowing more than the chart can.
fn luck(shoot: impl Fn(&Chart, &Grid, &mut Dice) -> Cell) -> f64 {
    let rules = built_in("solo");
    let mut surplus = 0.0;
    let mut variance = 0.0;
    for seed in 0..150 {
        let fleet = random_fleet(&rules, seed);
        let mut battle = Battle::hunt(fleet.clone()).unwrap();
        let mut dice = Dice::new(seed);
        while battle.outcome().is_none() {
            let chart = battle.chart(Seat::First);
            let odds = Odds::of(chart).unwrap();
            assert!(odds.is_exact());
            let cell = shoot(chart, &fleet, &mut dice);
            let chance = odds.at(cell);
            surplus += f64::from(fleet.cells().contains(cell)) - chance;
            variance += chance * (1.0 - chance);
            battle.fire(Seat::First, &[cell]).unwrap();
        }
    }
    surplus / variance.sqrt()
}

#[test]
fn no_level_hits_more_often_than_its_odds_promise_as_a_cheat_does() {
    for &level in Level::ALL {
        let computer = Computer::new(level, &built_in("solo"));
        let honest = luck(|chart, _, dice| computer.shoot(chart, 1, dice)[0]);
        assert!(honest < HONEST_LUCK, "{level} had a luck of {honest}");
    }

    let hard = Computer::new(Level::Hard, &built_in("solo"));
    let peeking_at_one_shot_in_ten = luck(|chart, fleet, dice| {
        if dice.below(10) == 0 {
            dice.pick((fleet.cells() & chart.open()).iter()).unwrap()
        } else {
            hard.shoot(chart, 1, dice)[0]
        }
    });
    assert!(peeking_at_one_shot_in_ten > HONEST_LUCK);
}

#[test]
fn a_ship_beside_a_sunk_one_is_not_forgotten() {
    let rules = RuleSet::classic();
    let chart = chart(
        &rules,
        "E5 hit\nF5 hit\nD5 miss\nG5 miss\nE6 sunk Destroyer",
    );
    for &level in Level::ALL.iter().filter(|&&level| level != Level::Random) {
        let computer = Computer::new(level, &rules);
        for seed in 0..10 {
            let shot = computer.shoot(&chart, 1, &mut Dice::new(seed))[0];
            let follows_up = shot.row() == cell("F5").row() || shot == cell("E4");
            assert!(follows_up, "{level} fired at {shot}");
        }
    }
}

/// A change here changes how the computer plays. Make it on purpose, and put the arena's figures in the commit.
#[test]
fn each_level_plays_as_it_always_has() {
    let pinned: BTreeMap<Level, u32> =
        serde_json::from_str(include_str!("../data/fingerprints.json")).unwrap();
    let levels = Level::ALL.iter();
    let found: BTreeMap<Level, u32> = levels
        .map(|&level| (level, fingerprint(level).unwrap()))
        .collect();
    assert_eq!(found, pinned);
}

#[test]
fn hard_varies_its_opening() {
    let rules = RuleSet::classic();
    let hard = Computer::new(Level::Hard, &rules);
    let mut openings = BTreeSet::new();
    for seed in 0..40 {
        openings.extend(hard.shoot(&Chart::new(&rules), 1, &mut Dice::new(seed)));
    }
    assert!(openings.len() >= 4);
}

#[test]
fn only_master_remembers_a_fleet() {
    let rules = RuleSet::classic();
    let fleet = along_the_rim(&rules);
    for &level in Level::ALL {
        let mut computer = Computer::new(level, &rules);
        for _ in 0..2 {
            computer.learn(&fleet, &Chart::new(&rules));
        }
        let battle = hunt(&computer, &fleet, 1);
        let never_missed = battle.chart(Seat::First).shots().len() == fleet.cells().len();
        assert_eq!(never_missed, level == Level::Master, "{level}");
    }
}

#[test]
fn a_fleet_on_the_rim_is_better_hidden_than_a_random_one() {
    let rules = RuleSet::classic();
    let hiding = Hiding::new(&rules);
    let on_the_rim = hiding.shots(&along_the_rim(&rules)).unwrap();
    assert!(on_the_rim > hiding.typical().unwrap() + 3.0);
}

#[test]
fn master_hides_from_a_search_only_once_it_has_been_repeated() {
    let rules = RuleSet::classic();
    let fleet = random_fleet(&rules, 1);
    let search = |cells: Vec<Cell>| {
        let mut battle = Battle::hunt(fleet.clone()).unwrap();
        for cell in cells {
            battle.fire(Seat::First, &[cell]).unwrap();
        }
        battle.chart(Seat::First).clone()
    };
    let cells: Vec<Cell> = rules.board().iter().collect();
    let top = search(cells[..50].to_vec());
    let bottom = search(cells[50..].iter().rev().copied().collect());
    let share_below = |searches: &[&Chart]| {
        let mut master = Computer::new(Level::Master, &rules);
        for search in searches {
            master.learn(&fleet, search);
        }
        let mut dice = Dice::new(1);
        let fleets = (0..100).map(|_| master.place(&mut dice).unwrap().cells());
        let below = fleets
            .flat_map(|cells| cells.iter())
            .filter(|cell| cell.row() >= 5);
        below.count() as f64 / 1700.0
    };
    let for_a_stranger = share_below(&[]);
    assert!((for_a_stranger - 0.5).abs() < 0.1);
    assert_eq!(share_below(&[&top]), for_a_stranger);
    assert_eq!(share_below(&[&top, &bottom, &top, &bottom]), for_a_stranger);
    assert!(share_below(&[&top, &top, &top]) > 0.9);
}

#[test]
fn a_salvo_chosen_in_parts_is_the_salvo_chosen_whole() {
    let rules = built_in("salvo");
    let (computer, chart) = (Computer::new(Level::Hard, &rules), Chart::new(&rules));
    let mut dice = Dice::new(1);
    let mut salvo = computer.shoot(&chart, 2, &mut dice);
    salvo.extend(computer.add_to_salvo(&chart, &salvo, 3, &mut dice));
    assert_eq!(salvo, computer.shoot(&chart, 5, &mut Dice::new(1)));
}
