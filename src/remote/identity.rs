//! Who this terminal is on each site: the cookies that a browser would keep.

use std::collections::BTreeMap;

use anyhow::Result;

use super::link::SiteAddress;
use crate::league::{League, LeagueError, Setting};

fn all(league: &League) -> Result<BTreeMap<String, String>, LeagueError> {
    let json = league.setting(Setting::Sites)?;
    Ok(json
        .and_then(|json| serde_json::from_str(&json).ok())
        .unwrap_or_default())
}

pub fn recall(league: &League, site: &SiteAddress) -> Result<Option<String>> {
    Ok(all(league)?.remove(&site.to_string()))
}

pub fn remember(league: &League, site: &SiteAddress, secret: &str) -> Result<()> {
    // Another window may be signing in to another site.
    Ok(league.atomically(|| {
        let mut secrets = all(league)?;
        secrets.insert(site.to_string(), secret.to_owned());
        league.set_setting(Setting::Sites, &serde_json::json!(secrets).to_string())
    })?)
}
