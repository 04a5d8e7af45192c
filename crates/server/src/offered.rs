//! The rule sets that a server offers.

use anyhow::{Result, bail};
use battleship_language::t;
use battleship_rules::RuleSet;

/// Rules that the host gave in a file.
pub struct HouseRules {
    /// The file's name, safe to print.
    pub file: String,
    pub rules: RuleSet,
}

/// The built-in rule sets and then the host's, except that one with a built-in's name takes that one's place.
///
/// A game is asked for by name, in any letter case, so no two of these have names that match.
pub fn offered_rule_sets(house_rules: &[HouseRules]) -> Result<Vec<RuleSet>> {
    check_names_differ(house_rules)?;
    let mut offered: Vec<RuleSet> = RuleSet::built_in().collect();
    for HouseRules { rules, .. } in house_rules {
        match offered.iter_mut().find(|other| share_name(other, rules)) {
            Some(namesake) => *namesake = rules.clone(),
            None => offered.push(rules.clone()),
        }
    }
    Ok(offered)
}

/// The very same rules may be given twice, since nothing is lost by offering them once.
fn check_names_differ(house_rules: &[HouseRules]) -> Result<()> {
    for (index, later) in house_rules.iter().enumerate() {
        for earlier in &house_rules[..index] {
            if share_name(&earlier.rules, &later.rules) && earlier.rules != later.rules {
                bail!(t!(
                    "serve-same-name",
                    first = earlier.file,
                    second = later.file,
                    name = earlier.rules.name().as_str()
                ));
            }
        }
    }
    Ok(())
}

fn share_name(one: &RuleSet, other: &RuleSet) -> bool {
    one.name().matches(other.name().as_str())
}
