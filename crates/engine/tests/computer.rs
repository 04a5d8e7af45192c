//! The computer's levels, and the review of them.
#![allow(clippy::unwrap_used)]

use battleship_engine::{Computer, Grade, Hiding, Level, Review};
use battleship_rules::{
    Answer, Battle, Cell, Chart, Dice, Direction, Grid, Position, RuleSet, Seat, ShotLog,
};

/// Hunts a fleet to the end, checking every shot on the way.
fn hunt(computer: &Computer, fleet: &Grid, seed: u64) -> Battle {
    let (mut battle, mut dice) = (Battle::hunt(fleet.clone()).unwrap(), Dice::new(seed));
    while battle.outcome().is_none() {
        let (chart, due) = (battle.chart(Seat::First), battle.shots_due());
        let cells = computer.shoot(chart, due, &mut dice);
        let forced = (chart.open() - chart.known_empty()).len() < due;
        assert!(forced || !cells.iter().any(|&cell| chart.known_empty().contains(cell)));
        battle.fire(Seat::First, &cells).unwrap();
    }
    battle
}

fn fleet(rules: &RuleSet, seed: u64) -> Grid {
    Grid::random(rules, &mut Dice::stream(seed, 1)).unwrap()
}

fn shots(battle: &Battle) -> Vec<Cell> {
    battle
        .chart(Seat::First)
        .shots()
        .iter()
        .map(|shot| shot.cell())
        .collect()
}

#[test]
fn every_level_finishes_every_rule_set_with_legal_shots() {
    let odd = [
        "rows=4\ncolumns=16\nturn='salvo'\ntouching=false\nships=[{name='A',size=9},{name='B',size=1,count=4}]",
        "rows=6\ncolumns=6\nturn='salvo'\nships=[{name='A',size=2,count=9},{name='B',size=3,count=4}]",
        "rows=4\ncolumns=4\ntorpedoes=3\nships=[{name='A',size=4,count=4,value=0}]",
    ];
    for rules in RuleSet::built_in().chain(odd.map(|text| RuleSet::from_toml(text, "odd").unwrap()))
    {
        for &level in Level::ALL {
            let mut computer = Computer::new(level, &rules);
            for seed in 0..3 {
                let fleet = computer.place(&mut Dice::new(seed)).unwrap();
                let battle = hunt(&computer, &fleet, seed);
                assert!(
                    rules.torpedoes().is_some() || battle.chart(Seat::First).ships_afloat() == 0
                );
                computer.learn(&fleet, battle.chart(Seat::First));
            }
        }
    }
}

#[test]
fn no_level_cheats() {
    let rules = RuleSet::classic();
    for (&level, seed) in Level::ALL
        .iter()
        .flat_map(|level| (0..4).map(move |seed| (level, seed)))
    {
        let (computer, one) = (Computer::new(level, &rules), fleet(&rules, seed));
        let mut other = one.clone();
        other.randomise_ship(4, &mut Dice::new(seed)).unwrap();
        let (a, b) = (hunt(&computer, &one, seed), hunt(&computer, &other, seed));
        let pairs = a
            .chart(Seat::First)
            .shots()
            .iter()
            .zip(b.chart(Seat::First).shots());
        let same_answers = pairs.take_while(|(a, b)| a.answer() == b.answer()).count();
        assert_eq!(
            shots(&a)[..=same_answers],
            shots(&b)[..=same_answers],
            "{level}"
        );
    }
}

#[test]
fn a_ship_beside_a_sunk_one_is_not_forgotten() {
    let rules = RuleSet::classic();
    let log = ShotLog::parse(
        "E5 hit\nF5 hit\nD5 miss\nG5 miss\nE6 sunk Destroyer",
        &rules,
    )
    .unwrap();
    for (&level, seed) in Level::ALL[1..]
        .iter()
        .flat_map(|level| (0..10).map(move |seed| (level, seed)))
    {
        let cell = Computer::new(level, &rules).shoot(log.chart(), 1, &mut Dice::new(seed))[0];
        assert!(
            cell.row() == 5 || cell.to_string() == "E4",
            "{level} fired at {cell}"
        );
    }
}

/// A change here changes how the computer plays. Make it on purpose, and put the arena's figures in the commit.
#[test]
fn each_level_plays_as_it_always_has() {
    let fingerprint = |&level| {
        let mut cells = Vec::new();
        for rules in RuleSet::built_in() {
            let mut computer = Computer::new(level, &rules);
            for seed in 0..3 {
                let battle = hunt(&computer, &fleet(&rules, seed), seed);
                cells.extend(
                    shots(&battle)
                        .into_iter()
                        .chain(computer.place(&mut Dice::new(seed)).unwrap().cells().iter()),
                );
                computer.learn(&fleet(&rules, seed), battle.chart(Seat::First));
            }
        }
        cells.iter().fold(0u32, |hash, cell| {
            hash.wrapping_mul(257).wrapping_add(cell.index() as u32)
        })
    };
    assert_eq!(
        Level::ALL.iter().map(fingerprint).collect::<Vec<_>>(),
        [247461900, 3979603630, 1061314793, 3850711589, 3413576262]
    );
}

#[test]
fn hard_varies_its_opening() {
    let rules = RuleSet::classic();
    let first = |seed| {
        Computer::new(Level::Hard, &rules).shoot(&Chart::new(&rules), 1, &mut Dice::new(seed))[0]
    };
    assert!(
        (0..40)
            .map(first)
            .collect::<std::collections::BTreeSet<_>>()
            .len()
            >= 4
    );
}

fn along_the_rim() -> Grid {
    let rules = RuleSet::classic();
    let mut grid = Grid::new(&rules);
    for (class, (at, direction)) in
        rules
            .fleet()
            .zip([("A1", 0), ("J7", 0), ("D10", 1), ("H1", 1), ("A9", 0)])
    {
        grid.add_ship(
            class.id(),
            Position {
                at: at.parse().unwrap(),
                direction: Direction::BOTH[direction],
            },
        )
        .unwrap();
    }
    grid
}

#[test]
fn only_master_remembers_a_fleet() {
    let fleet = along_the_rim();
    for (level, quick) in [(Level::Hard, false), (Level::Master, true)] {
        let mut computer = Computer::new(level, fleet.rules());
        (0..2).for_each(|_| computer.learn(&fleet, &Chart::new(fleet.rules())));
        let battle = hunt(&computer, &fleet, 1);
        assert_eq!(
            battle
                .chart(Seat::First)
                .shots()
                .iter()
                .all(|shot| shot.answer() != Answer::Miss),
            quick
        );
    }
}

#[test]
fn a_fleet_on_the_rim_is_better_hidden_than_a_random_one() {
    let hiding = Hiding::new(&RuleSet::classic());
    assert!(hiding.shots(&along_the_rim()).unwrap() > hiding.typical().unwrap() + 3.0);
}

#[test]
fn skill_ranks_the_levels_and_no_shot_of_hard_is_a_mistake() {
    let review = |rules: &RuleSet, level, seed| {
        Review::of(
            &hunt(&Computer::new(level, rules), &fleet(rules, seed), seed).view(Seat::First),
            Seat::First,
        )
    };
    let solo = RuleSet::named("solo").unwrap();
    let skills: Vec<f64> = Level::ALL
        .iter()
        .map(|&level| {
            (0..20)
                .map(|seed| review(&solo, level, seed).skill().unwrap())
                .sum()
        })
        .collect();
    assert!(
        skills[..4].is_sorted_by(|a, b| a < b) && skills[3] <= skills[4],
        "{skills:?}"
    );
    for rules in RuleSet::built_in() {
        assert!(
            review(&rules, Level::Hard, 1)
                .shots()
                .iter()
                .all(|shot| shot.grade() == Grade::Best),
            "{}",
            rules.name()
        );
    }
    let careless = review(&solo, Level::Random, 1);
    let wasted = careless
        .shots()
        .iter()
        .find(|shot| shot.grade() == Grade::Wasted)
        .unwrap();
    assert_eq!(
        (wasted.chance(), wasted.torpedo().answer()),
        (0.0, Answer::Miss)
    );
}
