//! Opening a new game, and answering an invitation to one.

use battleship_engine::Level;
use battleship_language::phrase;
use battleship_protocol::messages::play::second_player;
use battleship_protocol::wire::{Accept, Created, NewGame, Refused, Reply, check_playable};
use battleship_protocol::{GameError, GameId, Player};
use battleship_rules::{Dice, RuleSet};
use battleship_table::{Table, TableConfig, TableError};

use super::changes::Change;
use crate::error::{Error, Result};
use crate::session::{Event, Outcome, Place, Session};
use crate::store::Tables;

/// How many challenges can wait for one player's answer.
const MOST_CHALLENGES: usize = 10;

/// A new game whose fleets have yet to be dealt, which under dense rules can take a second.
#[derive(Clone)]
pub struct Opening {
    asked: NewGame,
    pub rules: RuleSet,
    level: Option<Level>,
    config: TableConfig,
    /// The offered rule sets, for `check_playable`. `None` if the rules have been checked already.
    to_check_beside: Option<Vec<RuleSet>>,
    /// A program that takes the second seat. Only a command line can name one.
    pub bot: Option<Player>,
}

/// A new table, with nobody at it yet.
pub struct Opened {
    asked: NewGame,
    bot: Option<Player>,
    table: Table,
}

impl Opening {
    pub fn is_with_anyone(&self) -> bool {
        self.asked.is_with_anyone()
    }

    /// Whether a table waits for somebody who asks for this.
    pub fn is_sought_at(&self, table: &Table) -> bool {
        let is_same_game = table.game().rules().identity() == self.rules.identity();
        table.is_seeking() && is_same_game && table.pace() == self.asked.pace.unwrap_or_default()
    }

    pub fn deal(self, id: GameId, dice: &mut Dice) -> Result<Opened> {
        if let Some(offered) = &self.to_check_beside {
            check_playable(&self.rules, offered)?;
        }
        let table = match self.asked.daily {
            Some(date) => Table::daily(id, date, self.config),
            None => Table::open(id, &self.rules, self.level, self.config, dice)?,
        };
        Ok(Opened {
            table: table
                .with_pace(self.asked.pace.unwrap_or_default())
                .with_anyone(self.asked.is_with_anyone()),
            asked: self.asked,
            bot: self.bot,
        })
    }
}

impl Session<'_> {
    pub(crate) fn opening(&self, asked: NewGame) -> Result<Opening> {
        let offered = &self.service.rule_sets;
        let rules = asked.rule_set(offered)?;
        if asked.is_with_anyone() {
            self.check_anyone_could_want(&asked, &rules)?;
        }
        // A terminal's rules have been checked as they were read, and a file may have a built-in's name.
        let is_checked = self.service.place == Place::Terminal;
        Ok(Opening {
            level: asked.level(&rules)?,
            config: self.service.config,
            to_check_beside: (!is_checked).then(|| offered.clone()),
            bot: None,
            rules,
            asked,
        })
    }

    fn check_anyone_could_want(&self, asked: &NewGame, rules: &RuleSet) -> Result<()> {
        let is_built_in = RuleSet::built_in().any(|built_in| built_in == *rules);
        let is_duel = rules.players() == 2 && asked.daily.is_none() && asked.challenge.is_none();
        if self.service.place == Place::Server && is_built_in && is_duel {
            return Ok(());
        }
        let cause = phrase!("error-anyone-needs");
        Err(Refused::invalid(cause).into())
    }

    /// Settles who is asking for a new game.
    pub fn identify_for(&mut self, opening: &Opening) -> Result<Player> {
        self.identify(
            opening.asked.play_as.as_deref(),
            opening.asked.name.as_deref(),
        )
    }

    /// Seats the user at a new table, with whomever they have named, and stores it.
    pub fn seat(&mut self, Opened { asked, bot, table }: Opened) -> Result<Reply> {
        let you = self.identify(asked.play_as.as_deref(), asked.name.as_deref())?;
        let mut table = table.sit(you.clone(), self.now)?.table;
        if let Some(bot) = bot.filter(|_| table.free_seat().is_some()) {
            table = table.sit(bot, self.now)?.table;
        } else if self.service.place.is_one_device() && table.free_seat().is_some() {
            let name = &asked.challenge.unwrap_or_else(second_player);
            table = table
                .sit(self.admit_at_device(name, &[you])?, self.now)?
                .table;
        } else if let Some(name) = &asked.challenge {
            table = table.challenging(self.challengeable(name, &you)?)?;
        }

        let id = table.game().id().clone();
        if self.service.place.stores_tables() {
            self.store.add_table(&table, self.now)?;
        } else {
            self.events.push(Event::Opened(Box::new(table)));
        }
        Ok(Reply::Game(Created { id }))
    }

    /// The member of this name, if a player may challenge them.
    fn challengeable(&self, name: &str, challenger: &Player) -> Result<Player> {
        let member = self.member(name)?;
        if !member.is_human() {
            return Err(GameError::NotHuman.into());
        }
        self.check_not_banned(&member)?;
        let mut waiting = self.tables_of(&member, Tables::Unstarted)?;
        waiting.retain(|table| table.is_challenge_to(&member));
        let name = member.name().clone();
        if waiting
            .iter()
            .any(|table| table.game().seat_of(challenger).is_some() && !member.is(challenger))
        {
            return Err(Error::AlreadyChallenged(name));
        }
        if waiting.len() >= MOST_CHALLENGES {
            return Err(Error::TooManyChallenges(name));
        }
        Ok(member)
    }

    /// Takes the free seat. A user who has a seat already keeps it.
    pub(crate) fn accept(&mut self, id: GameId, accept: &Accept) -> Result<Outcome> {
        let table = self.table(&id)?;
        let you = self.user.player.as_ref();
        if you.is_some_and(|you| table.game().seat_of(you).is_some()) {
            return Ok(Outcome::Reply(Reply::Game(Created { id })));
        }
        // The seat is checked first, so that nobody is asked for another name only to find no seat.
        if !table.is_invitation() {
            return Err(TableError::NoFreeSeat.into());
        }
        let you = self.identify(accept.play_as.as_deref(), accept.name.as_deref())?;
        Ok(Outcome::Change(id, Change::Sit(you)))
    }

    /// Turns down a challenge or a rematch. One that has been answered, or has gone, is left as it is.
    pub(crate) fn decline(&self, id: GameId) -> Result<Outcome> {
        let table = self.store.table(&id, self.service.config, self.now)?;
        let invited = table.and_then(|table| {
            let seat = table.game().seat_of(self.user.player.as_ref()?)?;
            (table.unanswered() == Some(seat)).then_some(seat)
        });
        Ok(match invited {
            Some(seat) => Outcome::Change(id, Change::Decline(seat)),
            None => Outcome::Reply(Reply::Game(Created { id })),
        })
    }
}
