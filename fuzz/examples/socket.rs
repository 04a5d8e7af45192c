//! Socket messages, sent in turn to one table from both of its seats.
//!
//! The input's first line chooses the rules with its first byte, and the computer as opponent with a `c`. Every other
//! line is a seat's number and a message, in which `$` stands for the current sequence number.
#![no_main]

use battleship_engine::Level;
use battleship_fuzz::{FuzzedHost, RULE_SETS, assert_fit_to_show, assert_record_reads_back};
use battleship_protocol::Request;
use battleship_protocol::wire::{Feed, Refused};
use battleship_rules::Seat;
use battleship_table::{Stage, StoredTable};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some((setup, lines)) = text.split_once('\n') else {
        return;
    };
    let choice = usize::from(text.as_bytes()[0]);
    let rules = &RULE_SETS[choice % RULE_SETS.len()];
    let is_against_computer = setup.contains('c') && rules.players() == 2;
    let mut host = FuzzedHost::new(rules, is_against_computer.then_some(Level::Easy));
    for line in lines.lines() {
        if let Some(message) = line.strip_prefix('1') {
            hear(&mut host, Seat::First, message);
        } else if let Some(message) = line.strip_prefix('2') {
            hear(&mut host, Seat::Second, message);
        }
        if host.is_called_off {
            return;
        }
    }
    check_storing(&host.table.stored());
    if host.table.stage() == Stage::Over {
        assert_record_reads_back(host.table.game());
    }
});

fn hear(host: &mut FuzzedHost, seat: Seat, message: &str) {
    let sequence = host.table.game().log().len();
    let message = message.replace('$', &sequence.to_string());
    let Ok(request) = serde_json::from_str::<Request>(&message) else {
        return;
    };
    let json = serde_json::to_string(&request).unwrap();
    assert_eq!(serde_json::from_str::<Request>(&json).unwrap(), request);
    if host.has_person(seat) {
        host.arrive(seat);
        answer(host, seat, request);
    }
}

fn answer(host: &mut FuzzedHost, seat: Seat, request: Request) {
    let is_secret = arranges_fleet(&request) && host.has_person(seat.other());
    let opponent_saw = is_secret.then(|| host.snapshot(seat.other()));
    if let Err(refusal) = host.send(seat, request) {
        return assert_fit_to_show(Refused::from(refusal));
    }
    if let Some(before) = opponent_saw {
        assert_eq!(host.snapshot(seat.other()), before, "placing is secret");
    }
    if !host.is_called_off && host.has_person(seat) {
        let state = Feed::default().state(host.snapshot(seat), jiff::Timestamp::UNIX_EPOCH);
        serde_json::to_string(&state).unwrap();
    }
}

fn arranges_fleet(request: &Request) -> bool {
    matches!(
        request,
        Request::Move { .. }
            | Request::Place { .. }
            | Request::Rotate { .. }
            | Request::Mirror { .. }
            | Request::Bend { .. }
            | Request::Remove { .. }
            | Request::Randomise { .. }
            | Request::Shuffle
    )
}

/// A league keeps a table as JSON.
fn check_storing(stored: &StoredTable) {
    let json = serde_json::to_string(stored).unwrap();
    assert_eq!(&serde_json::from_str::<StoredTable>(&json).unwrap(), stored);
}
