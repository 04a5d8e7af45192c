//! What the fuzz targets in `examples` share.
//!
//! The targets are examples because `cargo install --git` refuses to choose between two packages with binaries.

mod host;
mod properties;

use std::sync::LazyLock;

use battleship_rules::RuleSet;

pub use host::FuzzedHost;
pub use properties::{assert_fit_to_show, assert_record_reads_back, read_record};

const HOUSE_RULES: [&str; 2] = [
    include_str!("../seeds/rule_file/smallest.toml"),
    include_str!("../seeds/rule_file/largest.toml"),
];

/// The built-in rule sets, the smallest board and the largest.
pub static RULE_SETS: LazyLock<Vec<RuleSet>> = LazyLock::new(|| {
    let mut rule_sets: Vec<RuleSet> = RuleSet::built_in().collect();
    for text in HOUSE_RULES {
        rule_sets.push(RuleSet::from_toml(text, "house").unwrap());
    }
    rule_sets
});
