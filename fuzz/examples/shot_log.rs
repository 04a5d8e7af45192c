//! A shot log or any other position, from its bytes, under every rule set.
#![no_main]

use battleship_fuzz::{RULE_SETS, assert_fit_to_show};
use battleship_rules::{Knowledge, RuleSet, ShotLog, decode};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = match decode(bytes) {
        Ok(text) => text,
        Err(error) => return assert_fit_to_show(error),
    };
    for rules in RULE_SETS.iter() {
        match Knowledge::parse(&text, rules) {
            Ok(known) => assert!(known.sunk_cells().is_subset(known.hits())),
            Err(error) => assert_fit_to_show(&error),
        }
        match ShotLog::parse(&text, rules) {
            Ok(log) => check_round_trip(&log, rules),
            Err(error) => {
                assert_fit_to_show(&error);
                let lines = 1..=text.lines().count();
                assert!(lines.contains(&error.line().unwrap()));
            }
        }
    }
});

fn check_round_trip(log: &ShotLog, rules: &RuleSet) {
    let shots = log.chart().shots();
    assert_eq!(log.lines().len(), shots.len());
    let lines: Vec<String> = shots.iter().map(|shot| shot.notation(rules)).collect();
    let again = ShotLog::parse(&lines.join("\n"), rules).unwrap();
    assert_eq!(again.chart(), log.chart());
}
