//! Friends who are apart: the clock, leaving, challenges, and requests that come twice.

use std::time::Duration;

use battleship_protocol::messages::play::Voice;
use battleship_protocol::messages::{ending, league, presence};
use battleship_protocol::wire::{Feed, InvalidState, Message, Reader};
use battleship_protocol::{GameEnding, Pace, Player, Request, Snapshot, Viewer};
use battleship_rules::Seat::{self, First, Second};
use battleship_rules::Verdict;
use battleship_table::{Accepted, Stage, TableError, record};
use jiff::tz::TimeZone;
use serde_json::{Value, json};

use crate::common::{CLAIM_AFTER, TestHost, rules};

const SECOND: Duration = Duration::from_secs(1);

fn placing() -> TestHost {
    TestHost::new(&rules("classic"), None, 1)
}

/// A game that has started, and the seat that is to fire.
fn playing() -> (TestHost, Seat) {
    let host = TestHost::started(&rules("classic"), None, 1);
    let mover = host.table.game().turn().unwrap();
    (host, mover)
}

/// A game in which both have fired, and the seat that is to fire.
fn under_way() -> (TestHost, Seat) {
    let (mut host, mover) = playing();
    host.fire("A1");
    host.fire("A1");
    (host, mover)
}

#[track_caller]
fn assert_called_off(host: &TestHost) {
    let restored = host.restored();
    let game = restored.game();
    assert_eq!(game.ending(), Some(GameEnding::CalledOff));
    assert!(!game.is_counted());
    assert_eq!(league::result(&restored.summary()), "called off");
    for seat in host.people() {
        let firing = host.firing(seat);
        let result = firing.result.unwrap();
        assert_eq!((result.verdict, result.winner), (None, None));
        assert_eq!((result.points, firing.seating.wins), (None, [0, 0]));
    }
    let text = record::write(game).unwrap();
    assert!(text.contains("result: 0-0") && text.ends_with(" call off\n"));
    let read = record::read(&text, host.now, &TimeZone::UTC).unwrap();
    assert_eq!(read.outcome(), game.outcome());
}

#[test]
fn a_resignation_or_a_claim_before_the_second_shot_calls_the_game_off() {
    for shots in [0, 1] {
        for request in [Request::Resign, Request::Claim] {
            let (mut host, _) = playing();
            if shots == 1 {
                host.fire("A1");
            }
            host.now += CLAIM_AFTER;
            let waiter = host.table.game().turn().unwrap().other();
            assert!(host.firing(waiter).resigning_calls_off);
            host.send(waiter, request).unwrap();
            assert_called_off(&host);
        }
    }
    let (mut host, mover) = under_way();
    host.send(mover, Request::Resign).unwrap();
    assert_eq!(
        host.firing(mover)
            .result
            .unwrap()
            .points
            .unwrap()
            .iter()
            .sum::<u32>(),
        2
    );
}

#[test]
fn a_lone_hunt_that_is_given_up_at_once_is_called_off() {
    let mut host = TestHost::started(&rules("solo"), None, 1);
    host.send(First, Request::Resign).unwrap();
    assert_called_off(&host);
}

#[test]
fn nobody_loses_on_time_before_they_have_fired() {
    let mut host = TestHost::started(&rules("salvo"), None, 1);
    let opener = host.table.game().turn().unwrap();
    host.fire("A1 A2 A3 A4 A5");
    host.now += CLAIM_AFTER;
    assert!(host.firing(opener).seating.clock.unwrap().claim_calls_off);
    host.send(opener, Request::Claim).unwrap();
    assert_called_off(&host);
}

#[test]
fn only_the_player_to_move_runs_out_of_time_whoever_is_connected() {
    let (mut host, mover) = under_way();
    let waiter = mover.other();
    host.table = host.table.depart(waiter);
    host.now += CLAIM_AFTER - SECOND;
    assert_eq!(
        host.send(waiter, Request::Claim),
        Err(TableError::TooSoonToClaim)
    );
    host.now += SECOND;
    assert_eq!(
        host.send(mover, Request::Claim),
        Err(TableError::TooSoonToClaim)
    );

    host.arrive(mover);
    host.send(waiter, Request::Claim).unwrap();
    assert_eq!(
        host.firing(waiter).result.unwrap().verdict,
        Some(Verdict::Won)
    );
}

#[test]
fn a_late_move_is_played_and_starts_the_other_clock() {
    let (mut host, mover) = playing();
    host.now += 3 * CLAIM_AFTER;
    host.fire("A1");
    for seat in Seat::BOTH {
        let clock = host.firing(seat).seating.clock.unwrap();
        assert_eq!(clock.yours, seat != mover);
        assert_eq!(clock.seconds_left(host.now), 300);
        assert!(!clock.can_free);
    }
}

#[test]
fn a_game_that_ends_on_time_says_so_everywhere() {
    let (mut host, mover) = under_way();
    host.now += CLAIM_AFTER;
    host.send(mover.other(), Request::Claim).unwrap();

    let text = record::write(host.table.game()).unwrap();
    assert!(text.starts_with("battleship record 3") && text.ends_with(" timeout\n"));
    let read = record::read(&text, host.now, &TimeZone::UTC).unwrap();
    let ended = read.as_onlooker().unwrap();
    assert!(ending::headline(&ended, Voice::ByName).ends_with("wins on time!"));
    assert!(ending::lines(&ended, Voice::ByName)[0].ends_with("lost on time."));
    assert!(league::result(&host.restored().summary()).ends_with("won on time"));
}

#[test]
fn each_pace_has_its_allowance() {
    for (pace, words) in [
        (Pace::Minute, "1 minute a move"),
        (Pace::Usual, "5 minutes a move"),
        (Pace::Days, "3 days a move"),
    ] {
        let mut host = placing();
        host.table = host.table.with_pace(pace);
        host.send(First, Request::Ready).unwrap();
        assert_eq!(
            presence::pace(host.placing(Second).seating.allowance.unwrap()),
            words
        );
        assert_eq!(host.restored().pace(), pace);
    }
}

#[test]
fn a_placer_is_timed_only_while_the_other_is_ready_and_cannot_restart_that() {
    let mut host = placing();
    host.now += 2 * CLAIM_AFTER;
    assert_eq!(host.placing(First).seating.clock, None);
    host.send(First, Request::Ready).unwrap();
    host.now += CLAIM_AFTER - SECOND;
    for request in [Request::Shuffle, Request::Unready] {
        host.send(Second, request).unwrap();
    }
    assert_eq!(
        host.send(First, Request::Free),
        Err(TableError::TooSoonToClaim)
    );
    host.now += SECOND;
    assert!(
        host.send(First, Request::Claim).is_err(),
        "nothing has been played"
    );
    host.send(First, Request::Free).unwrap();
    assert_eq!(host.table.free_seat(), Some(Second));
}

#[test]
fn only_the_host_frees_a_seat_and_the_guest_is_left_word() {
    let mut waiters = Vec::new();
    for seed in 0..8 {
        let mut host = TestHost::started(&rules("classic"), None, seed);
        let waiter = host.table.game().turn().unwrap().other();
        waiters.push(waiter);
        let before = host.firing(waiter);
        host.now += CLAIM_AFTER;
        assert_eq!(before.seating.clock.unwrap().can_free, waiter == First);
        if waiter == Second {
            assert_eq!(host.send(Second, Request::Free), Err(TableError::HostsSeat));
            continue;
        }
        host.send(First, Request::Free).unwrap();

        assert_eq!(host.placing(First).ships, before.own.unwrap().ships);
        assert_eq!(host.restored().stage(), Stage::Placing);
        let [(guest, lost)] = &host.lost_seats[..] else {
            panic!("one player is told");
        };
        assert_eq!(guest.name().as_str(), "Bo");
        assert!(
            presence::lost_seat(lost)
                .starts_with("Your classic game with Ada is off: you ran out of time")
        );
        host.sit("Cy");
        assert_eq!(host.placing(Second).seating.parting, None);
        host.send(Second, Request::Ready).unwrap();
        assert_eq!(host.table.stage(), Stage::Playing);
    }
    assert!(waiters.contains(&First) && waiters.contains(&Second));
}

#[test]
fn word_is_left_for_whoever_loses_a_game_that_they_did_not_leave() {
    let told = |change: fn(&mut TestHost)| {
        let mut host = placing();
        change(&mut host);
        let players = host
            .lost_seats
            .iter()
            .map(|(player, _)| player.name().to_string());
        players.collect::<Vec<_>>()
    };
    assert_eq!(
        told(|host| host.send(First, Request::Leave).unwrap()),
        ["Bo"]
    );
    assert!(told(|host| host.send(Second, Request::Leave).unwrap()).is_empty());
    let expire = |host: &mut TestHost| {
        let step = host.table.expire().unwrap();
        host.settle(Accepted::Step(step)).unwrap();
    };
    assert_eq!(told(expire), ["Ada", "Bo"]);
}

#[test]
fn an_outage_is_given_back_once_and_never_more_than_the_whole_allowance() {
    let (mut host, mover) = playing();
    let left = |host: &TestHost| {
        host.firing(mover)
            .seating
            .clock
            .unwrap()
            .seconds_left(host.now)
    };
    host.now += 50 * SECOND;
    let began = host.now;
    for _ in 0..3 {
        host.now += 200 * SECOND;
        host.table = host.table.after_outage(began, host.now);
        assert_eq!(left(&host), 250);
    }

    let (mut host, _) = playing();
    host.now += 200 * SECOND;
    host.table = host.table.after_outage(host.now - 9000 * SECOND, host.now);
    assert_eq!(left(&host), 300);
}

#[test]
fn a_challenge_runs_no_clock_until_it_is_accepted() {
    let mut host = placing();
    host.send(Second, Request::Leave).unwrap();
    host.table = host
        .table
        .challenging(Player::human("Cy").unwrap())
        .unwrap();
    host.send(First, Request::Ready).unwrap();
    host.now += 2 * CLAIM_AFTER;
    assert_eq!(host.placing(First).seating.clock, None);
    host.arrive(Second);
    assert_eq!(
        host.placing(First)
            .seating
            .clock
            .unwrap()
            .seconds_left(host.now),
        300
    );
    assert_eq!(host.restored().unanswered(), None);
}

#[test]
fn a_request_that_comes_twice_is_carried_out_once_even_after_a_restart() {
    let mut host = placing();
    for ticket in [7, 8] {
        let accepted = host
            .table
            .apply_once(First, ticket, Request::Shuffle, host.now);
        host.settle(accepted.unwrap()).unwrap();
    }
    let again = |seat| {
        host.restored()
            .apply_once(seat, 7, Request::Shuffle, host.now)
            .unwrap()
    };
    assert!(matches!(again(First), Accepted::Step(step) if step.saves.is_empty()));
    assert!(matches!(again(Second), Accepted::Draw(_)));
}

/// What a client makes of a snapshot's message, once that has been tampered with.
fn read_back(host: &TestHost, tamper: impl Fn(&mut Value)) -> Result<Snapshot, InvalidState> {
    let snapshot = host.snapshot(Viewer::Seat(First));
    let Message::Welcome(welcome) = Message::welcome(snapshot.seating(), None) else {
        panic!("not a welcome");
    };
    let mut sent = json!(Feed::default().state(snapshot, host.now));
    tamper(&mut sent);
    let Message::State(state) = serde_json::from_value(sent).unwrap() else {
        panic!("not a state");
    };
    Reader::new(&welcome).snapshot(state, host.now)
}

#[test]
fn a_client_reads_back_the_snapshot_that_was_sent() {
    let mut host = placing();
    let steps: [fn(&mut TestHost); 5] = [
        |host| host.send(First, Request::Ready).unwrap(),
        |host| host.send(Second, Request::Ready).unwrap(),
        |host| host.fire("A1"),
        |host| host.send(First, Request::Resign).unwrap(),
        |host| host.send(Second, Request::Rematch).unwrap(),
    ];
    for step in steps {
        step(&mut host);
        assert_eq!(
            read_back(&host, |_| ()),
            Ok(host.snapshot(Viewer::Seat(First)))
        );
    }
}

#[test]
fn a_client_refuses_a_state_that_does_not_fit_the_rules() {
    let (mut host, _) = playing();
    host.fire("A1");
    for (field, value) in [
        ("/target/marks", json!("~")),
        ("/target/columns", json!(0)),
        ("/target/last", json!("P16")),
        ("/target/roster/0/hits", json!(1_u64 << 40)),
        ("/own/ships/0/name", json!("\u{1b}[2J")),
        ("/own/ships/0/size", json!(200)),
        ("/own/ships/0/at", json!("J10")),
        ("/own/ships/0/slot", json!(9)),
        ("/own", Value::Null),
        ("/turn", Value::Null),
        ("/shared", json!(true)),
        ("/turn/shots", json!(0)),
        ("/log_from", json!(5)),
        ("/log/0/cell", json!("K1")),
    ] {
        let read = read_back(&host, |sent| {
            *sent.pointer_mut(field).unwrap() = value.clone()
        });
        assert_eq!(read, Err(InvalidState), "{field}");
    }
}
