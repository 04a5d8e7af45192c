//! What holds at every table, whatever both seats send.

use battleship_protocol::wire::Feed;
use battleship_protocol::{Request, Snapshot, Viewer};
use battleship_rules::{Dice, Seat};
use battleship_table::{Accepted, Placement, Stage, Table};
use proptest::prelude::*;

use crate::common::TestHost;
use crate::common::random::{opponents, request, rule_sets, seeded};

const REQUESTS: usize = 250;

/// Sends a random request from a random seat. A seat that has been left is taken again.
fn send_anything(host: &mut TestHost, dice: &mut Dice) -> (Seat, Request, bool) {
    let seat = dice.pick(host.people().into_iter()).unwrap();
    let request = request(&host.snapshot(Viewer::Seat(seat)), dice);
    let is_accepted = send_and_refill(host, seat, request.clone());
    (seat, request, is_accepted)
}

fn send_and_refill(host: &mut TestHost, seat: Seat, request: Request) -> bool {
    let is_accepted = host.send(seat, request).is_ok();
    if host.table.free_seat().is_some() {
        host.sit("Cy");
    }
    is_accepted
}

/// All that a table holds that outlasts a restart. Ships of one class are alike, so fleets are compared by name.
fn lasting(table: &Table) -> impl PartialEq + std::fmt::Debug + use<> {
    let game = table.game();
    let players: Vec<_> = game.players().cloned().collect();
    let fleets: Vec<_> = game
        .grids()
        .map(|(seat, grid)| (seat, Placement::list(grid)))
        .collect();
    let play = (
        game.start(),
        game.log().to_vec(),
        game.rounds().to_vec(),
        game.outcome(),
    );
    (table.stored(), players, fleets, play)
}

/// With everybody back at it, after a restart.
fn rejoined(table: &Table) -> Table {
    match table.arrive(Viewer::Shared, jiff::Timestamp::UNIX_EPOCH) {
        Accepted::Step(step) => step.table,
        Accepted::Draw(_) => panic!("the table was stored on the point of starting"),
    }
}

/// The text of the message that a client who had heard nothing would be sent.
fn on_the_wire(snapshot: &Snapshot) -> String {
    serde_json::to_string(&Feed::default().state(snapshot.clone(), jiff::Timestamp::UNIX_EPOCH))
        .unwrap()
}

proptest! {
    #![proptest_config(seeded(40))]

    /// The twin is sent only what was accepted, and has dice of its own: a refusal must not even use up a roll.
    #[test]
    fn a_refused_request_changes_nothing(rules in rule_sets(), level in opponents(), seed: u64) {
        let mut host = TestHost::new(&rules, level, seed);
        let mut twin = TestHost::new(&rules, level, seed);
        let mut dice = Dice::stream(seed, 1);
        for _ in 0..REQUESTS {
            let (seat, request, is_accepted) = send_anything(&mut host, &mut dice);
            if is_accepted {
                prop_assert!(send_and_refill(&mut twin, seat, request));
            }
            prop_assert_eq!(lasting(&host.table), lasting(&twin.table));
            prop_assert_eq!(lasting(&host.restored()), lasting(&twin.restored()));
            prop_assert_eq!(host.snapshot(Viewer::Seat(seat)), twin.snapshot(Viewer::Seat(seat)));
        }
    }

    #[test]
    fn replaying_what_was_saved_gives_the_same_table(rules in rule_sets(), level in opponents(), seed: u64) {
        let mut host = TestHost::new(&rules, level, seed);
        let mut dice = Dice::stream(seed, 1);
        for _ in 0..REQUESTS {
            send_anything(&mut host, &mut dice);
            let restored = rejoined(&host.restored());
            prop_assert_eq!(lasting(&restored), lasting(&host.table));
            if host.table.stage() != Stage::Placing {
                for viewer in host.people().into_iter().map(Viewer::Seat) {
                    prop_assert_eq!(restored.snapshot(viewer).unwrap(), host.snapshot(viewer));
                }
            }
        }
    }

    /// The two tables differ in where the second seat's ships lie, and in nothing else.
    #[test]
    fn hidden_fleets_that_answer_alike_give_equal_snapshots(rules in rule_sets(), seed: u64) {
        prop_assume!(rules.players() == 2);
        let mut hosts = [0, 1].map(|_| TestHost::new(&rules, None, seed));
        let fleet = |host: &TestHost| host.table.game().side(Seat::Second).grid().unwrap().clone();
        // Turning a ship rolls no dice, so both tables go on to draw the same first turn.
        let turned = hosts[1].send(Seat::Second, Request::Rotate { ship: 0 });
        prop_assume!(turned.is_ok() && fleet(&hosts[0]) != fleet(&hosts[1]));
        prop_assert_eq!(hosts[0].placing(Seat::First), hosts[1].placing(Seat::First));
        for host in &mut hosts {
            host.send(Seat::First, Request::Ready).unwrap();
            host.send(Seat::Second, Request::Ready).unwrap();
        }

        let mut dice = Dice::stream(seed, 1);
        let answers = |host: &TestHost| host.table.game().chart(Seat::First).unwrap().clone();
        while answers(&hosts[0]) == answers(&hosts[1]) && hosts[0].table.stage() == Stage::Playing {
            for viewer in [Viewer::Seat(Seat::First), Viewer::Shared] {
                let [one, other] = hosts.each_ref().map(|host| host.snapshot(viewer));
                prop_assert_eq!(on_the_wire(&one), on_the_wire(&other));
                prop_assert_eq!(one, other);
            }
            prop_assert_ne!(hosts[0].firing(Seat::Second), hosts[1].firing(Seat::Second), "its owner sees the fleet");
            let seat = Seat::BOTH[dice.below(2)];
            let request = request(&hosts[0].snapshot(Viewer::Seat(seat)), &mut dice);
            prop_assert_eq!(hosts[0].send(seat, request.clone()), hosts[1].send(seat, request));
        }
    }

    #[test]
    fn a_snapshot_promises_only_what_the_table_accepts(rules in rule_sets(), level in opponents(), seed: u64) {
        let mut host = TestHost::started(&rules, level, seed);
        let mut dice = Dice::stream(seed, 1);
        for _ in 0..REQUESTS {
            let (seat, request, _) = send_anything(&mut host, &mut dice);
            let firing = host.firing(seat);
            let sequence = firing.sequence;
            let accepts = |request| host.table.apply(Viewer::Seat(seat), request, host.now).is_ok();
            prop_assert_eq!(firing.can_undo, accepts(Request::Undo { sequence }));
            if let Request::Fire { cells, .. } = request {
                let is_whole = firing.check(&cells).is_ok() && !cells.is_empty() && cells.len() == firing.due();
                prop_assert_eq!(is_whole, accepts(Request::Fire { sequence, cells }));
            }
        }
    }
}

#[test]
fn random_requests_reach_every_stage_and_are_often_refused() {
    let mut stages = Vec::new();
    let mut refusals = 0;
    for seed in 0..10 {
        let mut host = TestHost::new(
            &crate::common::rules("rows=5\ncolumns=5\nships=[{name='Tug',size=2}]"),
            None,
            seed,
        );
        let mut dice = Dice::stream(seed, 1);
        for _ in 0..REQUESTS {
            let (.., is_accepted) = send_anything(&mut host, &mut dice);
            refusals += usize::from(!is_accepted && host.table.stage() != Stage::Over);
            stages.push(host.table.stage());
        }
    }
    for stage in [Stage::Placing, Stage::Playing, Stage::Over] {
        assert!(stages.contains(&stage), "{stage:?}");
    }
    assert!(refusals > 100, "{refusals}");
}
