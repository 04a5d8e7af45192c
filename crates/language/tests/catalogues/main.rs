//! Checks of the catalogues under `locales`: against the source, against the English, and against their own grammar.
#![allow(clippy::unwrap_used)]

mod reading;
mod translations;
mod usage;

/// Fails with every fault at once, so that a translator can mend them in one go.
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
