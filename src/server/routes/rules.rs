//! The routes with which a visitor makes rules of their own.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use battleship_rules::RuleSet;
use battleship_table::wire::{
    EditedRules, Refused, RulesChoice, RulesEdit, RulesSheet, check_playable,
};

use crate::server::asker::Asker;
use crate::server::rejection::Rejection;
use crate::server::site::Site;

/// It searches for nothing, and so needs no pool.
pub async fn edit(
    State(site): State<Arc<Site>>,
    body: Result<Json<RulesEdit>, JsonRejection>,
) -> Result<Json<EditedRules>, Rejection> {
    let Json(edit) = body?;
    Ok(Json(edit.apply(&site.rule_sets).map_err(Refused::invalid)?))
}

pub async fn check(
    State(site): State<Arc<Site>>,
    asker: Asker,
    body: Result<Json<RulesChoice>, JsonRejection>,
) -> Result<Json<RulesSheet>, Rejection> {
    let Json(choice) = body?;
    let rules = choice.among(&site.rule_sets).map_err(Refused::invalid)?;
    let rules = playable(&site, rules, asker).await?;
    Ok(Json(RulesSheet::new(&rules)))
}

/// If the rules are the visitor's own, the search for a layout waits its turn.
pub async fn playable(site: &Site, rules: RuleSet, asker: Asker) -> Result<RuleSet, Rejection> {
    if site.rule_sets.contains(&rules) {
        return Ok(rules);
    }
    let offered = site.rule_sets.clone();
    let pool = site.moves.under(&rules);
    let search = move |(): &()| check_playable(&rules, &offered).map(|()| rules);
    Ok(pool.run(asker, search).await??)
}
