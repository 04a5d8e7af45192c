//! Who may take a name, and who the user is.

use battleship_language::{Language, t};
use battleship_protocol::confusables::check_new_name;
use battleship_protocol::wire::You;
use battleship_protocol::{GameError, Player, PlayerId};
use battleship_rules::{Coordinates, Name, excerpt};
use battleship_table::Table;

use crate::error::{Error, Result};
use crate::games::seat_of;
use crate::session::{Event, Place, Session};
use crate::settings::Setting;
use crate::store::Tables;

/// How many other players one device can have been, at a server.
const MOST_OTHERS: usize = 11;
const MEMBERS_LISTED: u32 = 100;
const GUEST_NUMBERS: i128 = 1_000_000;

/// Members of the league.
impl Session<'_> {
    /// The member of this name, in any letter case.
    pub fn member(&self, name: &str) -> Result<Player> {
        let missing = || Error::NoSuchPlayer(excerpt(name, 30));
        let name: Name = name.parse().map_err(|_| missing())?;
        self.store.player_named(&name)?.ok_or_else(missing)
    }

    /// The member who has this person's name, or else the person as they are, if a newcomer may have that name.
    /// `beside` are those at the same table, who may not be members yet.
    pub fn admit(&self, person: &Player, beside: &[Player]) -> Result<Player> {
        // The name is checked before the lookup, or a player whom another program enrolled in between would clash.
        let as_a_newcomer = self.check_name(person, beside, None);
        match self.store.player_named(person.name())? {
            Some(member) => Ok(member),
            None => as_a_newcomer.map(|()| person.clone()),
        }
    }

    /// Refuses a name that is, or looks like, that of anyone but the member who is to have it.
    fn check_name(
        &self,
        person: &Player,
        beside: &[Player],
        taker: Option<PlayerId>,
    ) -> Result<()> {
        let mut others = self.store.players_like(person.name())?;
        others.retain(|other| other.id() != taker);
        // The table has its own error for one name in both seats.
        others.extend(beside.iter().filter(|other| !other.is(person)).cloned());
        Ok(check_new_name(person.name(), &names(&others))?)
    }

    pub fn add_player(&mut self, name: &str) -> Result<Player> {
        let person = Player::human(name)?;
        self.check_name(&person, &[], None)?;
        self.enrol(person)
    }

    /// Makes a person who has been admitted a member, if they are not one.
    pub(crate) fn enrol(&mut self, person: Player) -> Result<Player> {
        if person.id().is_some() {
            return Ok(person);
        }
        let id = self.store.add_player(person.name())?;
        let member = person.with_id(id);
        self.events.push(Event::Enrolled(member.clone()));
        Ok(member)
    }

    /// Admits somebody at this device by name, and enrols them where a seat needs a member.
    pub(crate) fn admit_at_device(&mut self, name: &str, beside: &[Player]) -> Result<Player> {
        let person = self.admit(&Player::human(name)?, beside)?;
        if self.service.place.stores_tables() {
            return self.enrol(person);
        }
        Ok(person)
    }

    pub fn rename_player(&mut self, member: &Player, new_name: &str) -> Result<Player> {
        let renamed = Player::human(new_name)?;
        let id = member.id().filter(|_| member.is_human());
        let id = id.ok_or(GameError::NotHuman)?;
        // A member may always change the letter case of their own name.
        if !member.name().matches(renamed.name().as_str()) {
            self.check_name(&renamed, &[], Some(id))?;
        }
        self.store.rename_player(id, renamed.name())?;
        if self.store.setting(Setting::Name)?.as_deref() == Some(member.name().as_str()) {
            self.store
                .set_setting(Setting::Name, renamed.name().as_str())?;
        }
        self.events.push(Event::Renamed);
        Ok(renamed.with_id(id))
    }

    /// Removes a player who has no games. At a server, that must be one of the device's others.
    pub fn remove_player(&mut self, name: &str) -> Result<Player> {
        let member = self.member(name)?;
        if !member.is_human() {
            return Err(Error::ComputerStays);
        }
        let is_users = self.service.place.is_one_device() || self.user.others.contains(&member);
        let id = member.id().filter(|_| is_users);
        let id = id.ok_or_else(|| Error::NoSuchPlayer(excerpt(name, 30)))?;
        self.check_unused(&member, id)?;
        self.store.remove_player(id)?;
        self.forget(name);
        self.user.player.take_if(|you| *you == member);
        Ok(member)
    }

    fn check_unused(&self, member: &Player, id: PlayerId) -> Result<()> {
        let name = member.name().clone();
        if let games @ 1.. = self.store.games_played(id)? {
            return Err(Error::HasGames { name, games });
        }
        if !self.tables_of(member, Tables::Unstarted)?.is_empty() {
            return Err(Error::Seated(name));
        }
        Ok(())
    }

    pub fn check_not_banned(&self, member: &Player) -> Result<()> {
        match member.id() {
            Some(id) if self.store.is_banned(id)? => Err(Error::Banned(member.name().clone())),
            _ => Ok(()),
        }
    }

    /// Renames a member to a dash and a number, which is the same in every language.
    pub fn make_anonymous(&mut self, member: &Player) -> Result<Player> {
        let mut number = member.id().map_or(0, |id| id.0);
        loop {
            match self.rename_player(member, &format!("— {number}")) {
                Err(Error::NameTaken(_)) => number += 1,
                renamed => return renamed,
            }
        }
    }

    /// Resigns some of a member's games, or calls them off if they have not started. Gives their tables as they then are.
    pub fn abandon_tables(&self, member: &Player, which: Tables) -> Result<Vec<Table>> {
        let mut tables = Vec::new();
        for table in self.tables_of(member, which)? {
            let step = table.abandon(seat_of(&table, member)?, self.now)?;
            self.store.save_step(&step, self.now)?;
            tables.push(step.table);
        }
        Ok(tables)
    }

    /// Some of those whom the user can challenge.
    pub(crate) fn members(&self) -> Result<Vec<Name>> {
        if self.service.place == Place::Terminal {
            let mut people = self.store.players()?;
            people.retain(Player::is_human);
            return Ok(names(&people));
        }
        let mut names = self.store.browser_players(MEMBERS_LISTED)?;
        let yours = self.user.player.as_ref().map(Player::name);
        names.retain(|name| Some(name) != yours);
        Ok(names)
    }
}

/// The user.
impl Session<'_> {
    pub fn you(&self) -> Result<You> {
        let others = self.others()?;
        let mut unused = others.clone();
        unused.retain(|other| {
            other
                .id()
                .is_some_and(|id| self.check_unused(other, id).is_ok())
        });
        let mut waiting = self.listed_tables(Tables::WithFriends)?;
        waiting.retain(|game| game.yours);
        let you = self.user.player.as_ref();
        Ok(You {
            id: you.and_then(You::id_of),
            name: you.map(|player| player.name().clone()),
            others: names(&others),
            unused: names(&unused),
            labels: self.labels()?,
            language: self.language()?,
            waiting,
        })
    }

    /// The other players whom the page offers to play as.
    fn others(&self) -> Result<Vec<Player>> {
        if self.service.place != Place::Browser {
            return Ok(self.user.others.clone());
        }
        let mut members = self.store.players()?;
        members.retain(|member| Some(member) != self.user.player.as_ref());
        Ok(members)
    }

    pub(crate) fn signed_in(&self) -> Result<Player> {
        self.user.player.clone().ok_or(Error::NotSignedIn)
    }

    /// The user's id, if they are a member. At a terminal they may have become one since they were admitted.
    pub(crate) fn user_id(&self) -> Result<Option<PlayerId>> {
        self.user
            .player
            .as_ref()
            .map_or(Ok(None), |player| self.id_of(player))
    }

    pub(crate) fn id_of(&self, player: &Player) -> Result<Option<PlayerId>> {
        match player.id() {
            Some(id) => Ok(Some(id)),
            None => Ok(self
                .store
                .player_named(player.name())?
                .and_then(|member| member.id())),
        }
    }

    /// Makes the user a player whom the device may be, or else a new one. Nobody is ever renamed by this.
    pub fn play_as(&mut self, name: &str) -> Result<()> {
        if self.service.place.is_one_device() {
            self.user.player = Some(self.admit_at_device(name, &[])?);
            return Ok(());
        }
        let wanted = Player::human(name)?;
        if self.user.player.as_ref().is_some_and(|you| you.is(&wanted)) {
            return Ok(());
        }
        let player = match self.user.others.iter().position(|other| other.is(&wanted)) {
            Some(index) => self.user.others.remove(index),
            None if self.user.others.len() >= MOST_OTHERS => return Err(Error::TooManyPlayers),
            None => self.add_player(name).map_err(|error| match error {
                Error::NameTaken(clash) => Error::NameTakenElsewhere(clash),
                error => error,
            })?,
        };
        self.user.others.extend(self.user.player.replace(player));
        Ok(())
    }

    /// Renames the user, or enrols them if they have no name yet.
    pub(crate) fn rename(&mut self, name: &str) -> Result<()> {
        let player = match self.user.player.clone() {
            Some(you) if you.name().as_str() == name.trim() => you,
            Some(you) => self.rename_player(&you, name)?,
            None => self.add_player(name)?,
        };
        self.user.player = Some(player);
        Ok(())
    }

    /// Settles who is taking a seat, given whom they asked to play as and any new name. A newcomer who gives neither is
    /// a guest.
    pub(crate) fn identify(&mut self, play_as: Option<&str>, name: Option<&str>) -> Result<Player> {
        if let Some(play_as) = play_as {
            self.play_as(play_as)?;
        }
        if let Some(name) = name.filter(|name| !name.trim().is_empty()) {
            self.rename(name)?;
        }
        if self.user.player.is_none() {
            self.user.player = Some(self.guest()?);
        }
        self.signed_in()
    }

    /// One device has one guest. At a server each has a number.
    fn guest(&mut self) -> Result<Player> {
        let guest = t!("guest");
        if self.service.place.is_one_device() {
            return self.admit_at_device(&guest, &[]);
        }
        let mut number = self.now.as_nanosecond() / 1000 % GUEST_NUMBERS;
        loop {
            match self.add_player(&format!("{guest} {number}")) {
                Err(Error::NameTaken(_)) => number += 1,
                added => return added,
            }
        }
    }

    /// The device can no longer go back to one of its other players.
    pub(crate) fn forget(&mut self, name: &str) {
        self.user.others.retain(|other| !other.name().matches(name));
    }

    /// How the user likes boards to be labelled, if they have said.
    pub fn labels(&self) -> Result<Option<Coordinates>> {
        match self.user_id()? {
            Some(id) => Ok(self.store.labels(id)?),
            None => Ok(None),
        }
    }

    pub fn set_labels(&mut self, style: Option<Coordinates>) -> Result<()> {
        Ok(self.store.set_labels(self.enrolled_id()?, style)?)
    }

    /// The language that the user has chosen, if they have.
    pub fn language(&self) -> Result<Option<Language>> {
        match self.user_id()? {
            Some(id) => Ok(self.store.language(id)?),
            None => Ok(None),
        }
    }

    pub fn set_language(&mut self, language: Option<Language>) -> Result<()> {
        Ok(self.store.set_language(self.enrolled_id()?, language)?)
    }

    /// At a terminal, the user may have a preference to keep before they have played.
    fn enrolled_id(&self) -> Result<PlayerId> {
        match self.user_id()? {
            Some(id) => Ok(id),
            None => Ok(self.store.add_player(self.signed_in()?.name())?),
        }
    }
}

fn names(players: &[Player]) -> Vec<Name> {
    players.iter().map(|player| player.name().clone()).collect()
}
