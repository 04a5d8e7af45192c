//! `battleship standings`.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use battleship_engine::Level;
use battleship_language::t;
use battleship_protocol::messages::league::{all_standings, no_standings};
use battleship_protocol::{Division, Score, Standing};
use battleship_rules::Name;
use battleship_service::divisions;
use battleship_text::columns;
use battleship_text::plain::{BOLD, paint};
use serde::Serialize;

use super::data::{DataFolder, session};
use super::io;

#[derive(clap::Args)]
pub struct StandingsArgs {
    #[arg(long, value_name = "R", help = t!("help-standings-rules"))]
    rules: Option<PathBuf>,
    #[arg(long, help = t!("help-json"))]
    json: bool,
}

/// One player's totals, with their results under each rule set.
#[derive(Serialize)]
struct PlayerJson {
    name: Name,
    #[serde(flatten)]
    total: StandingJson,
    by_rules: Vec<DivisionJson>,
}

#[derive(Serialize)]
struct DivisionJson {
    rules: Name,
    games: u32,
    #[serde(flatten)]
    standing: StandingJson,
}

#[derive(Serialize)]
struct StandingJson {
    #[serde(flatten)]
    score: Score,
    points: u32,
    accuracy: f64,
    fewest_shots: Option<u32>,
    against: BTreeMap<Level, Score>,
}

impl StandingsArgs {
    pub fn run(self, data: &DataFolder) -> Result<()> {
        let rules = self
            .rules
            .as_deref()
            .map(|name| data.rule_set(name))
            .transpose()?;
        let league = data.league_to_read()?;
        let divisions = divisions(&league, rules.as_ref())?;
        if self.json {
            return io::print_json(&by_player(&divisions));
        }
        if divisions.is_empty() {
            return io::print([no_standings()]);
        }
        let rivalries = match rules {
            Some(_) => Vec::new(),
            None => session(&league).rivalries()?,
        };
        let mut tables = Vec::new();
        for listing in all_standings(&divisions, &rivalries) {
            let rows = columns::lines(&listing).join("\n");
            tables.push(format!("{}\n{rows}", paint(BOLD, listing.title)));
        }
        io::print([tables.join("\n\n")])
    }
}

/// The most points first.
fn by_player(divisions: &[Division]) -> Vec<PlayerJson> {
    let mut by_name: BTreeMap<&str, (Standing, Vec<DivisionJson>)> = BTreeMap::new();
    for Division { rules, standings } in divisions {
        for standing in standings {
            // One-player games add only to accuracy and fewest shots.
            let mut scored = standing.clone();
            if rules.players() == 1 {
                scored.score = Score::default();
            }
            let newcomer = || (Standing::new(standing.name.clone()), Vec::new());
            let (total, by_rules) = by_name
                .entry(standing.name.as_str())
                .or_insert_with(newcomer);
            total.absorb(&scored);
            by_rules.push(DivisionJson {
                rules: rules.name().clone(),
                games: standing.score.games(),
                standing: StandingJson::new(scored),
            });
        }
    }
    let mut players = Vec::new();
    for (total, by_rules) in by_name.into_values() {
        players.push(PlayerJson {
            name: total.name.clone(),
            total: StandingJson::new(total),
            by_rules,
        });
    }
    players.sort_by_key(|player| Reverse(player.total.points));
    players
}

impl StandingJson {
    fn new(standing: Standing) -> Self {
        Self {
            score: standing.score,
            points: standing.points(),
            accuracy: standing.accuracy(),
            fewest_shots: standing.fewest,
            against: standing.against,
        }
    }
}
