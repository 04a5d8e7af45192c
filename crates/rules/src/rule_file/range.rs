//! Checking that a number is in its range.

use std::ops::RangeInclusive;

use super::error::RulesError;
use crate::text::message::message;

pub(super) fn within(
    field: &str,
    value: i64,
    range: RangeInclusive<usize>,
) -> Result<usize, RulesError> {
    if let Ok(value) = usize::try_from(value)
        && range.contains(&value)
    {
        return Ok(value);
    }
    let (least, most) = range.into_inner();
    Err(RulesError::new(message!(
        "file-out-of-range",
        "{field} must be {least} to {most}, not {value}",
        field,
        least,
        most,
        value
    )))
}
