//! Which try at a daily hunt counts, and what adds to a streak.

use battleship_protocol::{GameId, Origin};
use battleship_service::{DailyStanding, DailyTry};
use jiff::civil::Date;

fn date(day: i8) -> Date {
    Date::constant(2027, 1, day)
}

/// A try at a site that sank the fleet with no help.
fn won(number: u64, day: i8, started: &str) -> DailyTry {
    let started = format!("2027-01-{started}Z").parse().unwrap();
    DailyTry {
        id: GameId::from_bits(number),
        date: date(day),
        origin: Origin::Browser,
        started,
        ended: Some(started),
        assisted: false,
        sank: true,
        shots: 40,
        player: "Ada".parse().unwrap(),
        grandfathered: false,
    }
}

fn standing(tries: &[DailyTry], day: i8) -> DailyStanding {
    DailyStanding::of(tries, date(day), Origin::Browser)
}

fn streak(tries: &[DailyTry], day: i8) -> u32 {
    standing(tries, day).streak
}

#[test]
fn a_later_try_never_stands_in_for_the_first() {
    let first = || won(1, 5, "05T10:00");
    let helped = DailyTry {
        assisted: true,
        ..first()
    };
    let resigned = DailyTry {
        sank: false,
        ..first()
    };
    let unfinished = DailyTry {
        sank: false,
        ended: None,
        ..first()
    };
    for (first, counted, assisted) in [
        (helped, None, true),
        (resigned, Some(1), false),
        (unfinished, None, false),
    ] {
        let tries = [first, won(2, 5, "05T11:00")];
        assert_eq!(standing(&tries, 5).counted, counted.map(GameId::from_bits));
        assert_eq!(standing(&tries, 5).assisted, assisted);
        assert_eq!(streak(&tries, 5), 0);
    }
}

#[test]
fn at_a_site_only_a_hunt_begun_on_a_date_that_is_today_somewhere_adds_to_a_streak() {
    for (started, expected) in [
        ("04T09:59", 0),
        ("04T10:00", 1),
        ("06T11:59", 1),
        ("06T12:00", 0),
    ] {
        assert_eq!(streak(&[won(1, 5, started)], 5), expected, "{started}");
    }
    let mended_late = [
        won(1, 3, "03T12:00"),
        won(2, 5, "05T12:00"),
        won(3, 4, "05T13:00"),
    ];
    assert_eq!(streak(&mended_late, 5), 1);
}

#[test]
fn a_result_that_the_first_release_stored_stays() {
    let stored = |each| DailyTry {
        grandfathered: true,
        ..each
    };
    let helped = DailyTry {
        assisted: true,
        ..won(1, 5, "09T10:00")
    };
    let tries = [
        stored(helped),
        stored(won(2, 5, "09T11:00")),
        stored(won(3, 5, "09T12:00")),
    ];
    assert_eq!(standing(&tries, 5).counted, Some(GameId::from_bits(2)));
    assert_eq!(streak(&tries, 5), 1);
}
