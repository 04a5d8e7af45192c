//! The routes with which a visitor makes rules of their own.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use battleship_rules::{Name, RuleSet};
use battleship_table::house;
use battleship_table::wire::{Code, EditedRules, RulesChoice, RulesEdit, RulesSheet};

use crate::server::asker::Asker;
use crate::server::rejection::Rejection;
use crate::server::site::Site;

/// It searches for nothing, and so needs no pool.
pub async fn edit(
    State(site): State<Arc<Site>>,
    body: Result<Json<RulesEdit>, JsonRejection>,
) -> Result<Json<EditedRules>, Rejection> {
    let Json(edit) = body?;
    Ok(Json(edit.apply(&site.rule_sets).map_err(invalid)?))
}

pub async fn check(
    State(site): State<Arc<Site>>,
    asker: Asker,
    body: Result<Json<RulesChoice>, JsonRejection>,
) -> Result<Json<RulesSheet>, Rejection> {
    let Json(choice) = body?;
    let rules = playable(&site, &choice, asker).await?;
    Ok(Json(RulesSheet::new(&rules)))
}

/// The rules that a visitor asks for. If they are the visitor's own, the search for a layout waits its turn.
pub async fn playable(
    site: &Site,
    choice: &RulesChoice,
    asker: Asker,
) -> Result<RuleSet, Rejection> {
    let rules = choice.among(&site.rule_sets).map_err(invalid)?;
    if site.rule_sets.contains(&rules) {
        return Ok(rules);
    }
    let offered = site.rule_sets.iter();
    let taken: Vec<Name> = offered.map(|rules| rules.name().clone()).collect();
    house::check_name(rules.name(), &taken).map_err(invalid)?;
    let pool = site.moves.under(&rules);
    let search = move |(): &()| house::check_fits(&rules).map(|()| rules);
    pool.run(asker, search).await?.map_err(invalid)
}

fn invalid(cause: impl std::fmt::Display) -> Rejection {
    Rejection::new(Code::Invalid, cause)
}
