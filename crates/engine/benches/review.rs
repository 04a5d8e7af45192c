//! Whether reviews are calibrated: `cargo bench -p battleship-engine --bench review -- [HUNTS] [RULES...]`.
//!
//! A shooter's mean `lost` should be its mean shots less the par, which leaves a mean `fortune` of zero. With `shots`
//! for an argument it instead checks single shots' losses, and the shots still needed, against rollouts by `hard`.
#![allow(clippy::unwrap_used)]

mod hunting;
mod shooters;

use std::time::Instant;

use battleship_engine::{Computer, Grade, Level, Reviewer};
use battleship_rules::{Battle, Dice, Grid, RuleSet, Seat};

use self::hunting::{Mean, hunt, in_parallel, rule_sets_asked_for};
use self::shooters::Shooter;

const HUNTS: u64 = 400;
const SEED: u64 = 2028;

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let hunts = arguments
        .iter()
        .find_map(|argument| argument.parse().ok())
        .unwrap_or(HUNTS);
    let usual = ["classic", "solo", "pigeon8"].map(|name| RuleSet::named(name).unwrap());
    for rules in rule_sets_asked_for(usual).iter().map(RuleSet::unlimited) {
        if arguments.iter().any(|argument| argument == "shots") {
            check_shots(&rules, hunts);
        } else {
            check_hunts(&rules, hunts);
        }
    }
}

fn check_hunts(rules: &RuleSet, hunts: u64) {
    let reviewer = Reviewer::new(rules);
    println!("{}, par {:.1}", rules.name(), reviewer.par());
    for shooter in Shooter::all(rules) {
        let reviews = in_parallel(SEED, hunts, |dice| {
            let battle = hunt(rules, dice, |chart, due, dice| {
                shooter.shoot(chart, due, dice)
            });
            let started = Instant::now();
            let review = reviewer.review(&battle.view(Seat::First), Seat::First, |_| ());
            let milliseconds = started.elapsed().as_secs_f64() * 1000.0;
            [
                review.shots().len() as f64 - review.par(),
                review.lost(),
                review.fortune(),
                review.skill().unwrap(),
                milliseconds,
            ]
        });
        let [over, lost, fortune, skill, time] =
            [0, 1, 2, 3, 4].map(|figure| Mean::of(reviews.iter().map(|each| each[figure])));
        println!(
            "  {:14} over par {over}, lost {lost}, fortune {fortune}, skill {skill}, ms {time}",
            shooter.name()
        );
    }
}

/// One shot, with what the review says of it and what `hard` then really needs.
struct Rollout {
    grade: Grade,
    lost: f64,
    really_lost: f64,
    need_error: f64,
}

fn check_shots(rules: &RuleSet, rollouts: u64) {
    let reviewer = Reviewer::new(rules);
    let hard = Computer::new(Level::Hard, rules);
    let finish = |mut battle: Battle, dice: &mut Dice| {
        while battle.outcome().is_none() {
            let shots = hard.shoot(battle.chart(Seat::First), battle.shots_due(), dice);
            battle.fire(Seat::First, &shots).unwrap();
        }
        battle.chart(Seat::First).shots().len() as f64
    };
    let shooters = Shooter::all(rules);
    let rollouts = in_parallel(SEED, rollouts, |dice| {
        let shooter = dice.pick(shooters.iter()).unwrap();
        let mut battle = Battle::hunt(Grid::random(rules, dice).unwrap()).unwrap();
        let mut before = battle.clone();
        for _ in 0..=dice.below(reviewer.par() as usize) {
            before = battle.clone();
            let shots = shooter.shoot(battle.chart(Seat::First), 1, dice);
            battle.fire(Seat::First, &shots).ok()?;
        }
        let review = reviewer.review(&battle.view(Seat::First), Seat::First, |_| ());
        let shot = review.shots().last()?;
        let without = finish(before, dice);
        Some(Rollout {
            grade: shot.grade(),
            lost: shot.lost(),
            really_lost: finish(battle, dice) - without,
            need_error: (review.shots().len() - 1) as f64 + shot.needed() - without,
        })
    });
    let rollouts: Vec<Rollout> = rollouts.into_iter().flatten().collect();
    let need_error = Mean::of(rollouts.iter().map(|rollout| rollout.need_error));
    println!(
        "{}: the shots needed are overstated by {need_error}",
        rules.name()
    );
    for grade in [
        Grade::Best,
        Grade::Good,
        Grade::Fair,
        Grade::Mistake,
        Grade::Wasted,
    ] {
        let graded = rollouts.iter().filter(|rollout| rollout.grade == grade);
        let lost = Mean::of(graded.clone().map(|rollout| rollout.lost));
        let really = Mean::of(graded.map(|rollout| rollout.really_lost));
        println!(
            "  {:8} said to lose {lost}, and lost {really}",
            format!("{grade:?}")
        );
    }
}
