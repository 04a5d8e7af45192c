//! A game record, from its bytes.
#![no_main]

use battleship_fuzz::{assert_fit_to_show, assert_record_reads_back, read_record};
use battleship_rules::decode;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = match decode(bytes) {
        Ok(text) => text,
        Err(error) => return assert_fit_to_show(error),
    };
    match read_record(&text) {
        Ok(game) => assert_record_reads_back(&game),
        Err(error) => {
            assert_fit_to_show(&error);
            let lines = 1..=text.lines().count().max(1);
            assert!(lines.contains(&error.line));
        }
    }
});
