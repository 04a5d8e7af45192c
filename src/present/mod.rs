//! What every front end says and shows: the sentences, the marks on a board, and the plain-text layouts.

pub mod columns;
pub mod league;
pub mod marks;
pub mod plain;
pub mod review;
pub mod rules;
pub mod story;

use std::fmt::Display;

use jiff::Timestamp;
use jiff::tz::TimeZone;

/// `1 shot`, `2 shots`.
pub fn count(number: usize, noun: &str) -> String {
    let ending = match noun {
        _ if number == 1 => "",
        "torpedo" => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

/// An error's message as a sentence.
pub fn sentence(message: impl Display) -> String {
    let message = message.to_string();
    let mut characters = message.chars();
    let first: String = characters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .collect();
    format!(
        "{first}{}{}",
        characters.as_str(),
        if message.ends_with(['.', '!', '?']) {
            ""
        } else {
            "."
        }
    )
}

/// A share from 0 to 1. It reads 0% or 100% only when that is exact.
pub fn percent(share: f64) -> String {
    match (share * 100.0).round() {
        0.0 if share > 0.0 => "<1%".into(),
        100.0 if share < 1.0 => "99%".into(),
        whole => format!("{whole}%"),
    }
}

/// `30,093,975,536`.
pub fn thousands(number: u128) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", thousands(number / 1000), number % 1000)
    }
}

pub fn local_time(time: Timestamp, format: &str) -> String {
    time.to_zoned_datetime(TimeZone::system())
        .strftime(format)
        .to_string()
}

pub fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(", ")
}
