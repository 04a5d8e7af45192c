//! The table's rules, one at a time.

use battleship_engine::Level;
use battleship_protocol::messages::play::Voice;
use battleship_protocol::messages::{ending, play};
use battleship_protocol::{Event, GameId, Player, Request, Snapshot, Viewer};
use battleship_rules::Seat::{First, Second};
use battleship_rules::{Direction, Position, Verdict};
use battleship_table::{Accepted, Action, Job, TableError};

use crate::common::{CLAIM_AFTER, TestHost, cell, rules};

fn friends() -> TestHost {
    TestHost::started(&rules("classic"), None, 1)
}

fn against_the_computer() -> TestHost {
    TestHost::started(&rules("classic"), Some(Level::Easy), 1)
}

#[test]
fn a_fleet_is_changed_only_while_it_is_not_ready_and_is_ready_only_when_whole() {
    let mut host = TestHost::new(&rules("russian"), None, 1);
    host.send(First, Request::Remove { ship: 2 }).unwrap();
    let refusal = host.send(First, Request::Ready).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "a grid holds all 10 ships to start: place the Cruiser 2"
    );
    host.send(First, Request::Randomise { ship: 2 }).unwrap();
    host.send(First, Request::Ready).unwrap();
    assert_eq!(
        host.send(First, Request::Shuffle),
        Err(TableError::AlreadyReady)
    );
    host.send(First, Request::Unready).unwrap();
    host.send(First, Request::Shuffle).unwrap();
}

#[test]
fn a_snapshot_foretells_whether_a_ship_fits() {
    let host = TestHost::new(&rules("russian"), None, 1);
    let placing = host.placing(First);
    for position in placing.rules().positions(2) {
        let request = Request::Move {
            ship: 1,
            location: position.into(),
        };
        let refusal = host
            .table
            .apply(Viewer::Seat(First), request, host.now)
            .err();
        assert_eq!(
            placing
                .check(1, position.into())
                .err()
                .map(TableError::from),
            refusal
        );
    }
}

#[test]
fn a_shared_screen_goes_from_one_placer_to_the_next_and_then_shows_no_ships() {
    let mut host = TestHost::new(&rules("classic"), None, 1);
    assert_eq!(host.table.one_screen(), Viewer::Shared);
    for seat in [First, Second] {
        let Snapshot::Placing(shown) = host.snapshot(Viewer::Shared) else {
            panic!("the game started early");
        };
        assert_eq!(shown.ships, host.placing(seat).ships);
        host.send_as(Viewer::Shared, Request::Ready).unwrap();
    }
    let ships_shown = |host: &TestHost| {
        let game = host.table.game().as_onlooker().unwrap();
        game.target.ships.len() + game.own.unwrap().ships.len()
    };
    host.fire("A1");
    host.fire("A1");
    assert_eq!(ships_shown(&host), 0);
    let resigner = host.table.game().turn().unwrap();
    host.send_as(Viewer::Shared, Request::Resign).unwrap();
    assert_eq!(
        host.firing(resigner).result.unwrap().verdict,
        Some(Verdict::Lost)
    );
    assert_eq!(ships_shown(&host), 10);
}

#[test]
fn a_guest_who_leaves_takes_their_fleet_and_the_score_with_them() {
    let mut host = TestHost::new(&rules("classic"), None, 1);
    host.table = host
        .table
        .with_earlier_wins(battleship_rules::BySeat([2, 1]));
    let seen = host.placing(Second).ships;
    host.send(Second, Request::Ready).unwrap();
    host.send(Second, Request::Leave).unwrap();
    assert_eq!(host.placing(First).seating.opponent, None);
    assert!(host.send(Second, Request::Ready).is_err());

    host.sit("Cy");
    let next = host.placing(Second);
    assert_ne!(next.ships, seen);
    assert!(!next.ready);
    assert_eq!(next.seating.wins, [0, 0]);
    assert_eq!(
        host.table.sit(Player::human("Di").unwrap(), host.now).err(),
        Some(TableError::NoFreeSeat)
    );

    assert!(!host.called_off);
    host.send(First, Request::Leave).unwrap();
    assert!(host.called_off);
}

#[test]
fn a_shot_sent_twice_is_fired_once_and_another_for_the_same_moment_is_stale() {
    let mut host = friends();
    let seat = host.table.game().turn().unwrap();
    let fire = |at| Request::Fire {
        sequence: 0,
        cells: vec![cell(at)],
    };
    host.send(seat, fire("A1")).unwrap();
    host.send(seat, fire("A1")).unwrap();
    assert_eq!(host.send(seat, fire("A2")), Err(TableError::Stale));
    assert_eq!(host.send(seat.other(), fire("A1")), Err(TableError::Stale));
    assert_eq!(host.firing(seat).log.len(), 1);
}

#[test]
fn only_the_first_hint_is_logged_and_it_makes_no_shot_stale() {
    let mut host = against_the_computer();
    let sequence = host.firing(First).sequence;
    host.send(First, Request::Hint).unwrap();
    host.send(First, Request::Hint).unwrap();
    let hints = host
        .table
        .game()
        .log()
        .iter()
        .filter(|entry| entry.action == Action::Hint);
    assert_eq!(hints.count(), 1);
    assert!(host.firing(First).assisted);

    let hint = host.hint.take().unwrap();
    assert_eq!(hint.sequence, host.firing(First).sequence);
    host.send(
        First,
        Request::Fire {
            sequence,
            cells: hint.advice.best,
        },
    )
    .unwrap();
}

#[test]
fn a_move_that_was_overtaken_by_an_undo_is_not_played() {
    let host = against_the_computer();
    let apply = |table: &battleship_table::Table, request| match table.apply(
        Viewer::Seat(First),
        request,
        host.now,
    ) {
        Ok(Accepted::Step(step)) => step,
        other => panic!("{other:?}"),
    };
    let sequence = host.firing(First).sequence;
    let fired = apply(
        &host.table,
        Request::Fire {
            sequence,
            cells: vec![cell("A1")],
        },
    );
    let Some(Job::Move(job)) = fired.job else {
        panic!("the computer is not thinking");
    };
    let undone = apply(
        &fired.table,
        Request::Undo {
            sequence: sequence + 1,
        },
    );
    assert_eq!(
        undone.table.play(job.run(&[]), host.now).err(),
        Some(TableError::Stale)
    );
    assert!(fired.table.play(job.run(&[]), host.now).is_ok());
}

#[test]
fn events_tell_what_happened_between_any_two_snapshots() {
    let mut host = against_the_computer();
    host.fire("A1");
    let earlier = host.firing(First);
    host.send(
        First,
        Request::Undo {
            sequence: earlier.sequence,
        },
    )
    .unwrap();
    host.fire("J9");
    let later = host.firing(First);
    let [.., own, reply] = &later.log[..] else {
        panic!("the computer has not replied");
    };
    assert_eq!(own.cell, cell("J9"));
    let expected = [
        Event::Undone { rounds: 2 },
        Event::Shot(own.clone()),
        Event::Shot(reply.clone()),
    ];
    assert_eq!(later.events_since(&earlier), expected);
    assert_eq!(later.events_since(&later), []);
}

#[test]
fn the_computer_is_never_away() {
    let mut host = against_the_computer();
    host.now += 2 * CLAIM_AFTER;
    assert_eq!(
        host.send(First, Request::Claim),
        Err(TableError::TooSoonToClaim)
    );
    assert!(host.firing(First).seating.opponent.unwrap().connected);
}

#[test]
fn a_rematch_is_set_up_once_and_carries_the_score() {
    let mut host = friends();
    assert_eq!(host.send(First, Request::Rematch), Err(TableError::NotOver));
    host.fire("A1");
    host.fire("A1");
    host.send(First, Request::Resign).unwrap();
    host.send(First, Request::Rematch).unwrap();
    let sequel = host.sequel.take().unwrap();
    host.send(Second, Request::Rematch).unwrap();
    assert!(host.sequel.is_none());
    assert_eq!(
        host.firing(Second).seating.rematch,
        Some(GameId::from_bits(2))
    );

    let wins = |seat| sequel.snapshot(Viewer::Seat(seat)).unwrap().seating().wins;
    assert_eq!(wins(First), [0, 1]);
    assert_eq!(wins(Second), [1, 0]);

    assert!(
        host.table
            .with_rematch_at(Some(&sequel))
            .rematch()
            .is_some()
    );
    assert!(host.table.with_rematch_at(None).rematch().is_none());
}

#[test]
fn values_are_spoken_of_only_where_they_can_decide_the_game() {
    for (players, is_valued) in [(1, false), (2, true)] {
        let rules = rules(&format!(
            "players={players}\ntorpedoes=9\nships=[{{name='Tug',size=2,value=7}}]"
        ));
        let firing = TestHost::started(&rules, None, 1).firing(First);
        assert_eq!(play::fleets(&firing)[0].contains("worth 7"), is_valued);
        assert_eq!(
            play::supplies(&rules, &firing.target)
                .unwrap()
                .contains("value sunk"),
            is_valued
        );
    }
}

#[test]
fn sentences_are_made_for_their_viewer() {
    let mut host = TestHost::new(
        &rules("turn='salvo'\ncoordinates='letters'\nships=[{name='Tug',size=2,count=2}]"),
        None,
        1,
    );
    for seat in [First, Second] {
        for ship in [0, 1] {
            host.send(seat, Request::Remove { ship }).unwrap();
        }
        for (ship, at) in [(0, "A1"), (1, "C1")] {
            let request = Request::Place {
                ship,
                location: Position {
                    at: cell(at),
                    direction: Direction::Across,
                }
                .into(),
            };
            host.send(seat, request).unwrap();
        }
        host.send(seat, Request::Ready).unwrap();
    }
    let opener = host.table.game().turn().unwrap();
    let name = host.firing(opener).seating.you;
    let status = |host: &TestHost, seat| ending::status(&host.firing(seat), Voice::Direct);
    assert_eq!(status(&host, opener), "Your turn: a salvo of 2");
    assert_eq!(
        status(&host, opener.other()),
        format!("{name}'s turn: a salvo of 2")
    );

    host.fire("J1 J2");
    host.fire("J1 J2");
    host.fire("A1 J3");
    host.fire("J3 J4");
    assert_eq!(
        play::news(&host.firing(opener)),
        format!(
            "You fired at A1: hit; J3: miss. {} fired at J3: miss; J4: miss.",
            host.firing(opener.other()).seating.you
        )
    );
}
