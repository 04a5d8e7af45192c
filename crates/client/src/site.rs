//! The client's calls that only a site has: signing in, and playing friends.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail};
use battleship_engine::Level;
use battleship_language::t;
use battleship_protocol::messages::names;
use battleship_protocol::wire::{
    About, Accept, Call, ChosenName, Code, Created, Invitation, NewGame, Route, RulesChoice, You,
};
use battleship_protocol::{GameId, Pace, Player, Request, Snapshot};
use battleship_rules::{Name, RuleSet};
use battleship_service::settings::{self, Setting};
use serde_json::Value;

use crate::remote::{RemoteHost, SiteAddress, not_a_site, understand};
use crate::{Client, LanguageSource, LocalOptions};

/// This terminal's cookie for each site, by the site's address.
type Cookies = BTreeMap<String, String>;

/// Signing in.
impl Client {
    /// A client of a site, which it asks whether it knows this terminal.
    pub fn at_site(folder: &Path, address: SiteAddress, languages: LanguageSource) -> Result<Self> {
        let mut client = Self::at_home(
            folder,
            LocalOptions {
                languages,
                ..LocalOptions::default()
            },
        )?;
        let cookies: Option<Cookies> = settings::read(client.home.saver.store(), Setting::Sites)?;
        let secret = cookies.and_then(|mut cookies| cookies.remove(&address.to_string()));
        client.site = Some(RemoteHost::new(address, secret)?);
        match client.ask::<You>(None, Call::You) {
            Err(refused) if refused.code == Code::Missing => bail!(not_a_site()),
            you => you?,
        };
        Ok(client)
    }

    fn remote(&mut self) -> Result<&mut RemoteHost> {
        self.site.as_mut().context("this is not a site")
    }

    pub fn site_address(&self) -> Option<String> {
        Some(self.site.as_ref()?.address().to_string())
    }

    pub fn is_at_site(&self) -> bool {
        self.site.is_some()
    }

    pub fn name_at_site(&self) -> Option<&Name> {
        self.site.as_ref()?.name()
    }

    /// Who is signed in, and where.
    pub fn whereabouts(&self) -> Result<String> {
        let site = self.site.as_ref().context("this is not a site")?;
        let name = site.name().context("nobody is signed in")?;
        Ok(t!(
            "site-whereabouts",
            name = name.as_str(),
            site = site.address().to_string()
        ))
    }

    /// Becomes a player that this terminal has been before, or else a new one.
    pub fn play_as(&mut self, name: &str) -> Result<()> {
        self.ask::<You>(None, Call::PlayAs(ChosenName { name: name.into() }))?;
        self.keep_cookie()
    }

    /// As [`Client::play_as`], by a link that admits newcomers.
    pub fn use_admission(&mut self, secret: &str, name: &str) -> Result<()> {
        let name = ChosenName { name: name.into() };
        self.remote()?
            .request(Route::post(format!("/admissions/{secret}"), &name))?;
        self.note_sign_in()
    }

    /// Takes a game's free seat as a newcomer, whom a site for friends only admits in no other way.
    pub fn accept_as(&mut self, id: &GameId, name: &str) -> Result<()> {
        let accept = Accept {
            play_as: Some(name.into()),
            name: None,
        };
        self.ask::<Created>(None, Call::Accept(id.clone(), accept))?;
        self.note_sign_in()
    }

    pub fn use_link(&mut self, secret: &str) -> Result<()> {
        self.remote()?
            .request(Route::post(format!("/links/{secret}"), &Value::Null))?;
        self.note_sign_in()
    }

    fn note_sign_in(&mut self) -> Result<()> {
        self.keep_cookie()?;
        self.ask::<You>(None, Call::You)?;
        Ok(())
    }

    fn keep_cookie(&mut self) -> Result<()> {
        let site = self.remote()?;
        let (address, secret) = (
            site.address().to_string(),
            site.secret().ok_or_else(not_a_site)?,
        );
        Ok(self.home.saver.write(move |store| {
            let mut cookies: Cookies = settings::read(store, Setting::Sites)?.unwrap_or_default();
            cookies.insert(address.clone(), secret.clone());
            settings::write(store, Setting::Sites, &cookies)
        })?)
    }

    /// Makes a link by which another device becomes this player, and explains it.
    pub fn add_device(&mut self) -> Result<[String; 2]> {
        let link: Invitation = understand(
            self.remote()?
                .request(Route::post("/you/link", &Value::Null))?,
        )?;
        let explanation = t!("site-device-link");
        Ok([explanation, link.url])
    }
}

/// Playing friends.
impl Client {
    /// Leaves any table. The answer is an [`Update::Games`](super::Update::Games) or a refusal, and more lists follow.
    pub fn watch_games(&mut self) {
        if let Some(site) = &mut self.site {
            site.watch_games();
        }
    }

    /// Opens a table for a friend: whoever follows its link, or a member who is challenged by name.
    pub fn invite(
        &mut self,
        rules: &RuleSet,
        pace: Pace,
        member: Option<&str>,
    ) -> Result<Snapshot> {
        if rules.players() == 1 {
            bail!(t!(
                "site-rules-for-one",
                rules = names::rule_set(rules.name())
            ));
        }
        let game = NewGame {
            rules: Some(RulesChoice::of(rules)),
            opponent: Some(NewGame::FRIEND.into()),
            pace: Some(pace),
            challenge: member.map(String::from),
            ..NewGame::default()
        };
        self.create(None, game)
    }

    /// Joins whoever waits under the same rules and pace, or else waits for the next.
    pub fn play_anyone(&mut self, rules: &RuleSet, pace: Pace) -> Result<Snapshot> {
        let game = NewGame {
            rules: Some(RulesChoice::of(rules)),
            opponent: Some(NewGame::ANYONE.into()),
            pace: Some(pace),
            ..NewGame::default()
        };
        self.create(None, game)
    }

    /// Stops waiting for anyone, and plays the computer under the same rules.
    pub fn play_computer_instead(&mut self, rules: &RuleSet) -> Result<Snapshot> {
        self.send(Request::Leave);
        self.open(rules, &[Player::computer(Level::default())])
    }

    /// The link to the table, if it is one for friends.
    pub fn invitation(&self) -> Option<String> {
        self.site.as_ref()?.invitation()
    }

    /// What a game's link leads to, if this terminal has a seat there or could take one.
    pub fn about(&mut self, id: &GameId) -> Result<About> {
        let about: About = self.ask(None, Call::About(id.clone()))?;
        if about.seated || about.open {
            return Ok(about);
        }
        if about.over {
            let site = self.remote()?.address();
            bail!(t!("site-game-over", site = site.to_string(), id));
        }
        bail!(t!("site-seats-taken"));
    }

    pub fn accept(&mut self, id: &GameId) -> Result<Snapshot> {
        let Created { id } = self.ask(None, Call::Accept(id.clone(), Accept::default()))?;
        self.resume(&id)
    }

    /// Turns down a challenge or a rematch.
    pub fn decline(&mut self, game: &GameId) -> Result<()> {
        self.ask::<Created>(None, Call::Decline(game.clone()))?;
        Ok(())
    }
}
