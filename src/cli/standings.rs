//! `battleship standings`.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use serde_json::{Value, json};

use super::{Data, io};
use crate::league::{Division, Standing};
use crate::present::league::{NO_STANDINGS, accuracy, standings};
use crate::present::plain::{BOLD, paint};

#[derive(clap::Args)]
pub struct Standings {
    /// Only this rule set [default: each that has been played]
    #[arg(long, value_name = "R")]
    rules: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Standings {
    pub fn run(self, data: &Data) -> Result<()> {
        let rules = self.rules.as_deref().map(io::rule_set).transpose()?;
        let divisions = data.league()?.standings(rules.as_ref())?;
        if self.json {
            return io::print_json(&by_player(&divisions));
        }
        let table = |table: crate::present::columns::Columns| {
            format!(
                "{}\n{}",
                paint(BOLD, &table.title),
                table.lines().join("\n")
            )
        };
        let tables: Vec<String> = divisions.iter().map(standings).map(table).collect();
        io::print([if tables.is_empty() {
            NO_STANDINGS.into()
        } else {
            tables.join("\n\n")
        }])
    }
}

/// Each player's totals, with their results under each rule set. One-player games add only to accuracy and fewest shots.
fn by_player(divisions: &[Division]) -> Vec<Value> {
    let mut players: BTreeMap<&str, (Standing, Vec<Value>)> = BTreeMap::new();
    for Division { rules, standings } in divisions {
        for standing in standings {
            let scored = Standing {
                score: if rules.players() == 2 {
                    standing.score
                } else {
                    Default::default()
                },
                ..standing.clone()
            };
            let (total, by_rules) = players
                .entry(standing.name.as_str())
                .or_insert_with(|| (Standing::new(standing.name.clone()), Vec::new()));
            total.absorb(&scored);
            by_rules.push(with(
                json!({ "rules": rules.name(), "games": standing.score.games() }),
                &scored,
            ));
        }
    }
    let mut players: Vec<_> = players.into_iter().collect();
    players.sort_by_key(|(_, (total, _))| Reverse(total.score.points()));
    players
        .into_iter()
        .map(|(name, (total, by_rules))| {
            with(json!({ "name": name, "by_rules": by_rules }), &total)
        })
        .collect()
}

fn with(mut entry: Value, standing: &Standing) -> Value {
    let score = standing.score;
    for (field, value) in [
        ("won", score.won),
        ("tied", score.tied),
        ("lost", score.lost),
        ("points", score.points()),
    ] {
        entry[field] = value.into();
    }
    entry["accuracy"] = accuracy(standing).into();
    entry["fewest_shots"] = standing.fewest.into();
    entry["against"] = standing
        .against
        .iter()
        .map(|(level, score)| (level.name(), json!(score)))
        .collect();
    entry
}
