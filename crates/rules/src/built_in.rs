//! The rule sets that come with the game.

use crate::rule_set::RuleSet;

const BUILT_IN: [(&str, &str); 6] = [
    ("classic", include_str!("../rules/classic.toml")),
    ("torpedo", include_str!("../rules/torpedo.toml")),
    ("solo", include_str!("../rules/solo.toml")),
    ("hasbro", include_str!("../rules/hasbro.toml")),
    ("salvo", include_str!("../rules/salvo.toml")),
    ("russian", include_str!("../rules/russian.toml")),
];

impl RuleSet {
    /// The built-in rule sets, classic first.
    pub fn built_in() -> impl Iterator<Item = Self> {
        BUILT_IN.iter().map(Self::embedded)
    }

    /// The built-in rule set of this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        BUILT_IN
            .iter()
            .find(|file| file.0.eq_ignore_ascii_case(name.trim()))
            .map(Self::embedded)
    }

    /// The classic game.
    pub fn classic() -> Self {
        Self::embedded(&BUILT_IN[0])
    }

    #[expect(
        clippy::expect_used,
        reason = "the files are part of the crate, and a test reads each"
    )]
    fn embedded((name, text): &(&str, &str)) -> Self {
        Self::read(text, name).expect("a built-in rule file is valid")
    }
}
