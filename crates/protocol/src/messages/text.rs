//! Numbers, lists and times, as they stand in a sentence.

use std::fmt::Display;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::advice::whole_percent;

/// `1 shot`, `2 shots`.
pub fn count(number: usize, noun: &str) -> String {
    match (number, noun) {
        (1, _) => format!("1 {noun}"),
        (_, "torpedo") => format!("{number} torpedoes"),
        _ => format!("{number} {noun}s"),
    }
}

/// An error's message as a sentence.
pub fn sentence(message: impl Display) -> String {
    let message = message.to_string();
    let mut characters = message.chars();
    let mut sentence = String::new();
    if let Some(first) = characters.next() {
        sentence.extend(first.to_uppercase());
    }
    sentence.extend(characters);
    if !sentence.ends_with(['.', '!', '?']) {
        sentence.push('.');
    }
    sentence
}

/// A share from 0 to 1. It reads 0% or 100% only when that is exact.
pub fn percent(share: f64) -> String {
    if share > 0.0 && share < 0.005 {
        return "<1%".into();
    }
    format!("{}%", whole_percent(share))
}

/// `30,093,975,536`.
pub(super) fn thousands(number: u128) -> String {
    if number < 1000 {
        return number.to_string();
    }
    format!("{},{:03}", thousands(number / 1000), number % 1000)
}

pub fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(", ")
}

/// The `format` is as for `strftime`.
pub(super) fn local_time(time: Timestamp, zone: &TimeZone, format: &str) -> String {
    time.to_zoned_datetime(zone.clone())
        .strftime(format)
        .to_string()
}

/// To one decimal place, and never `-0.0`.
pub(super) fn tenths(number: f64) -> f64 {
    (number * 10.0).round() / 10.0 + 0.0
}
