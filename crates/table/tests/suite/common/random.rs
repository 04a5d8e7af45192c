//! Random rule sets, and random requests at a table.

use battleship_engine::Level;
use battleship_protocol::{Request, Snapshot};
use battleship_rules::{Cell, Dice, Direction, Position, RuleSet};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// No random board is larger, and most are smaller, so that some cells are off it.
const SIDE: usize = 7;

const SHAPES: [&str; 6] = [
    "size=1",
    "size=2",
    "size=3",
    "size=3\nshape='any'",
    "shape=['.#.', '#.#']",
    "shape=['#.', '#.', '##']",
];

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

prop_compose! {
    fn rule_files()(
        players in 1..=2,
        (rows, columns) in (5..=SIDE, 5..=SIDE),
        touching in select(&["true", "'corners'", "false"][..]),
        named in select(&["when-sunk", "when-hit", "never"][..]),
        wrecks in select(&["hidden", "shown"][..]),
        turn in select(&["single", "second-on-hit", "until-miss", "salvo"][..]),
        shots in prop::option::of(1..5),
        last_turn: bool,
        torpedoes in prop::option::of(1..30),
        lettering in select(&["", "lettered='columns'", "letters='АБВГДЕЖ'"][..]),
        ships in prop::collection::vec((select(&SHAPES[..]), 1..3, 0..4, 1..3), 1..3),
    ) -> String {
        let mut text = format!("players={players}\nrows={rows}\ncolumns={columns}\ntouching={touching}\n");
        text += &format!("named='{named}'\nwrecks='{wrecks}'\nturn='{turn}'\n{lettering}\n");
        text += &format!("last_turn={}\n", last_turn && players == 2);
        if let Some(shots) = shots.filter(|_| turn == "salvo") {
            text += &format!("shots={shots}\n");
        }
        if let Some(limit) = torpedoes {
            text += &format!("torpedoes={limit}\n");
        }
        for (shape, count, value, ship_shots) in ships {
            text += &format!("[[ships]]\n{shape}\ncount={count}\nvalue={value}\n");
            if turn == "salvo" && shots.is_none() {
                text += &format!("shots={ship_shots}\n");
            }
        }
        text
    }
}

pub fn rule_sets() -> impl Strategy<Value = RuleSet> {
    rule_files().prop_filter_map("a legal file", |text| {
        RuleSet::from_toml(&text, "random").ok()
    })
}

/// `None` is a friend.
pub fn opponents() -> impl Strategy<Value = Option<Level>> {
    select(&[None, None, Some(Level::Random), Some(Level::Normal)][..])
}

fn any_cell(dice: &mut Dice) -> Cell {
    Cell::new(dice.below(SIDE), dice.below(SIDE)).unwrap()
}

/// A request that someone who sees this snapshot might send. Many are illegal, or for another stage.
pub fn request(snapshot: &Snapshot, dice: &mut Dice) -> Request {
    let is_muddled = dice.below(10) == 0;
    match snapshot {
        Snapshot::Placing(_) if is_muddled => firing_request(0, 1, dice),
        Snapshot::Placing(_) => placing_request(dice),
        Snapshot::Firing(_) if is_muddled => placing_request(dice),
        Snapshot::Firing(firing) => firing_request(firing.sequence, firing.due(), dice),
    }
}

fn placing_request(dice: &mut Dice) -> Request {
    let ship = dice.below(5);
    let at = any_cell(dice);
    let direction = Direction::BOTH[dice.below(2)];
    let location = Position { at, direction }.into();
    match dice.below(60) {
        0..8 => Request::Move { ship, location },
        8..16 => Request::Place { ship, location },
        16..20 => Request::Rotate { ship },
        20 => Request::Mirror { ship },
        21 => Request::Bend { ship },
        22..26 => Request::Remove { ship },
        26..32 => Request::Randomise { ship },
        32..38 => Request::Shuffle,
        38..44 => Request::Unready,
        44 => Request::Leave,
        _ => Request::Ready,
    }
}

fn firing_request(mut sequence: usize, mut shots: usize, dice: &mut Dice) -> Request {
    match dice.below(12) {
        0 => sequence = dice.below(sequence + 2),
        1 => shots = dice.below(4),
        _ => {}
    }
    match dice.below(400) {
        0 => Request::Resign,
        1..5 => Request::Hint,
        5..20 => Request::Undo { sequence },
        20..25 => Request::Claim,
        25..35 => Request::Rematch,
        _ => Request::Fire {
            sequence,
            cells: (0..shots).map(|_| any_cell(dice)).collect(),
        },
    }
}
