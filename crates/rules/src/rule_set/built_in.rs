//! The rule sets that come with the game.

use crate::rule_set::RuleSet;

struct BuiltInFile {
    name: &'static str,
    text: &'static str,
}

const CLASSIC: BuiltInFile = BuiltInFile {
    name: "classic",
    text: include_str!("../../rules/classic.toml"),
};

const BUILT_IN: [BuiltInFile; 12] = [
    CLASSIC,
    BuiltInFile {
        name: "torpedo",
        text: include_str!("../../rules/torpedo.toml"),
    },
    BuiltInFile {
        name: "solo",
        text: include_str!("../../rules/solo.toml"),
    },
    BuiltInFile {
        name: "hasbro",
        text: include_str!("../../rules/hasbro.toml"),
    },
    BuiltInFile {
        name: "salvo",
        text: include_str!("../../rules/salvo.toml"),
    },
    BuiltInFile {
        name: "russian",
        text: include_str!("../../rules/russian.toml"),
    },
    BuiltInFile {
        name: "german",
        text: include_str!("../../rules/german.toml"),
    },
    BuiltInFile {
        name: "pigeon8",
        text: include_str!("../../rules/pigeon8.toml"),
    },
    BuiltInFile {
        name: "pigeon9",
        text: include_str!("../../rules/pigeon9.toml"),
    },
    BuiltInFile {
        name: "portuguese",
        text: include_str!("../../rules/portuguese.toml"),
    },
    BuiltInFile {
        name: "brazilian",
        text: include_str!("../../rules/brazilian.toml"),
    },
    BuiltInFile {
        name: "bent",
        text: include_str!("../../rules/bent.toml"),
    },
];

impl BuiltInFile {
    #[expect(
        clippy::expect_used,
        reason = "the files are part of the crate, and a test reads each"
    )]
    fn rules(&self) -> RuleSet {
        RuleSet::read(self.text, self.name).expect("a built-in rule file is valid")
    }
}

impl RuleSet {
    /// The built-in rule sets, classic first.
    pub fn built_in() -> impl Iterator<Item = Self> {
        BUILT_IN.iter().map(BuiltInFile::rules)
    }

    /// The built-in rule set of this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        BUILT_IN
            .iter()
            .find(|file| file.name.eq_ignore_ascii_case(name.trim()))
            .map(BuiltInFile::rules)
    }

    /// The classic game.
    pub fn classic() -> Self {
        CLASSIC.rules()
    }
}
