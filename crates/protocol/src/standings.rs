//! Wins and points, which are derived from games.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use battleship_engine::Level;
use battleship_rules::{Name, RuleSet, Verdict};
use serde::{Deserialize, Serialize};

use crate::Glicko;

/// How some games went for one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct Score {
    pub won: u32,
    pub tied: u32,
    pub lost: u32,
}

impl Score {
    pub fn add(&mut self, verdict: Verdict, games: u32) {
        match verdict {
            Verdict::Won => self.won += games,
            Verdict::Tied => self.tied += games,
            Verdict::Lost => self.lost += games,
        }
    }

    fn absorb(&mut self, other: Self) {
        self.won += other.won;
        self.tied += other.tied;
        self.lost += other.lost;
    }

    pub fn games(self) -> u32 {
        self.won + self.tied + self.lost
    }

    pub fn points(self) -> u32 {
        self.won * Verdict::Won.points() + self.tied * Verdict::Tied.points()
    }
}

/// The games that one player has won, tied or lost against one kind of opponent.
pub struct Results {
    pub name: Name,
    pub against: Option<Level>,
    pub verdict: Verdict,
    pub games: u32,
    pub shots: u32,
    pub hits: u32,
    /// The shots of the shortest.
    pub fewest: u32,
    /// Their rating under these rules, if they have played anyone.
    pub rating: Option<Glicko>,
}

/// One player's results under one rule set.
#[derive(Clone, Debug)]
pub struct Standing {
    pub name: Name,
    pub score: Score,
    pub shots: u32,
    pub hits: u32,
    /// The fewest shots that have sunk a whole fleet, in a one-player game.
    pub fewest: Option<u32>,
    pub against: BTreeMap<Level, Score>,
    pub rating: Option<Glicko>,
}

impl Standing {
    pub fn new(name: Name) -> Self {
        Self {
            name,
            score: Score::default(),
            shots: 0,
            hits: 0,
            fewest: None,
            against: BTreeMap::new(),
            rating: None,
        }
    }

    pub fn wins(&self) -> u32 {
        self.score.won
    }

    pub fn points(&self) -> u32 {
        self.score.points()
    }

    /// The share of shots that hit.
    pub fn accuracy(&self) -> f64 {
        f64::from(self.hits) / f64::from(self.shots.max(1))
    }

    fn add(&mut self, results: &Results, rules: &RuleSet) {
        self.score.add(results.verdict, results.games);
        self.rating = results.rating;
        self.shots += results.shots;
        self.hits += results.hits;
        if let Some(level) = results.against {
            let score = self.against.entry(level).or_default();
            score.add(results.verdict, results.games);
        }
        if rules.players() == 1 && results.verdict == Verdict::Won {
            self.fewest = self.fewest.into_iter().chain([results.fewest]).min();
        }
    }

    /// Adds the results under another rule set.
    pub fn absorb(&mut self, other: &Self) {
        self.score.absorb(other.score);
        for (&level, &score) in &other.against {
            self.against.entry(level).or_default().absorb(score);
        }
        self.shots += other.shots;
        self.hits += other.hits;
        self.fewest = [self.fewest, other.fewest].into_iter().flatten().min();
    }
}

/// The standings under one rule set.
#[derive(Clone, Debug)]
pub struct Division {
    pub rules: RuleSet,
    /// The leader first.
    pub standings: Vec<Standing>,
}

impl Division {
    /// Ranks by fewest shots, then by points, then by the fewest games that it took to score them.
    pub fn of(rules: RuleSet, results: &[Results]) -> Self {
        let mut by_name = BTreeMap::new();
        for each in results {
            let standing = by_name.entry(each.name.as_str());
            let standing = standing.or_insert_with(|| Standing::new(each.name.clone()));
            standing.add(each, &rules);
        }
        let mut standings: Vec<Standing> = by_name.into_values().collect();
        standings.sort_by_key(|standing| {
            let fewest = standing.fewest.unwrap_or(u32::MAX);
            (fewest, Reverse(standing.points()), standing.score.games())
        });
        Self { rules, standings }
    }
}

/// Two people's games against each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rivalry {
    pub names: [Name; 2],
    /// The first one's.
    pub score: Score,
}
