//! Numbers, lists and times, as they stand in a sentence.

use std::fmt::Display;

use battleship_language::{Phrase, t};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::advice::whole_percent;

/// A clause, such as an error's, as a sentence.
pub fn sentence(clause: impl Display) -> String {
    Phrase::plain(clause).sentence().to_string()
}

/// A share from 0 to 1. It reads 0% or 100% only when that is exact.
pub fn percent(share: f64) -> String {
    if share > 0.0 && share < 0.005 {
        return t!("percent", number = "<1");
    }
    t!("percent", number = whole_percent(share))
}

/// `30,093,975,536`.
pub(super) fn thousands(number: u128) -> String {
    if number < 1000 {
        return number.to_string();
    }
    let sign = battleship_language::entry("thousands-sign").unwrap_or_default();
    format!("{}{sign}{:03}", thousands(number / 1000), number % 1000)
}

/// Items one after another, as under a heading. Within a sentence, a list is a `Phrase::List`.
pub fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(", ")
}

pub fn date(date: Date) -> String {
    let [month, day] = [date.month(), date.day()].map(|number| format!("{number:02}"));
    t!("date", year = format!("{:04}", date.year()), month, day)
}

pub(super) fn local_date(time: Timestamp, zone: &TimeZone) -> String {
    date(zone.to_datetime(time).date())
}

/// `18:30`. Every language here uses the 24-hour clock.
pub(super) fn time_of_day(time: Timestamp, zone: &TimeZone) -> String {
    let time = zone.to_datetime(time);
    format!("{:02}:{:02}", time.hour(), time.minute())
}

pub(super) fn to_the_minute(time: Timestamp, zone: &TimeZone) -> String {
    format!("{} {}", local_date(time, zone), time_of_day(time, zone))
}

pub(super) fn to_the_second(time: Timestamp, zone: &TimeZone) -> String {
    let second = zone.to_datetime(time).second();
    format!("{}:{second:02}", to_the_minute(time, zone))
}

/// To one decimal place, and never `-0.0`.
pub(super) fn tenths(number: f64) -> f64 {
    (number * 10.0).round() / 10.0 + 0.0
}
