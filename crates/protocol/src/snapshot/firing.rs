//! A snapshot from the start of play on.

use battleship_rules::{
    Answer, BattleError, Cell, Chart, Location, Name, RuleSet, Seat, ShotError, Torpedo, TurnRule,
    Verdict, View,
};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::seating::Seating;
use super::waters::Waters;
use crate::game::GameEnding;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Firing {
    #[serde(flatten)]
    pub seating: Seating,
    /// The number that the next action will have. A request made for another number is stale or doubled.
    pub sequence: usize,
    #[ts(type = "string")]
    pub started: Timestamp,
    /// `None` once the game is over.
    pub turn: Option<Turn>,
    /// The waters that the viewer fires into.
    #[serde(skip_serializing)]
    #[ts(skip)]
    pub target: Waters,
    /// A lone player has none.
    #[serde(skip_serializing)]
    #[ts(skip)]
    pub own: Option<Waters>,
    /// Every shot that stands, in order.
    #[serde(skip_serializing)]
    #[ts(skip)]
    pub log: Vec<Shot>,
    /// Whether this is a game in which the viewer may have hints and undo.
    pub can_assist: bool,
    /// Whether resigning now would call the game off, and not lose it.
    pub resigning_calls_off: bool,
    pub can_undo: bool,
    pub assisted: bool,
    /// Whether the last thing that happened was an undo.
    pub undone: bool,
    /// Whether a seed that a player chose keeps the game out of the standings.
    pub seeded: bool,
    /// Whether a bot plays, which also keeps the game out of the standings.
    pub has_bot: bool,
    #[serde(skip_serializing)]
    #[ts(skip)]
    pub result: Option<Conclusion>,
}

/// Who is to fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Turn {
    pub seat: Seat,
    /// How many cells they must choose.
    pub shots: usize,
    /// Whether a hit earned them this shot, ahead of an opponent.
    pub earned: bool,
    /// Whether their fleet is sunk, and this turn is their chance to draw level.
    pub last: bool,
}

/// A shot and its answer.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Shot {
    /// Whose shot it was.
    pub seat: Seat,
    /// The number of its round, from 1.
    pub round: usize,
    pub cell: Cell,
    pub outcome: ShotOutcome,
    /// The ship struck, where the rules name it.
    pub ship: Option<Name>,
    /// The two ends of the ship sunk, where the rules show it, or all its cells if it is not straight.
    pub wreck: Option<Vec<Cell>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum ShotOutcome {
    Miss,
    Hit,
    Sunk,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Conclusion {
    /// How it went for the viewer; none if it was called off.
    pub verdict: Option<Verdict>,
    /// None in a tie, or if it was called off. When a lone player loses it is the hidden fleet's seat.
    pub winner: Option<Seat>,
    pub ending: GameEnding,
    /// Whether the loser's time ran out.
    pub on_time: bool,
    /// What it scores, in seat order; none if it is a one-player game, or is left out of the standings.
    pub points: Option<[u32; 2]>,
    #[ts(type = "string")]
    pub ended: Timestamp,
}

impl Firing {
    pub fn rules(&self) -> &RuleSet {
        &self.seating.rules
    }

    /// How many cells the viewer must choose: none, unless it is their turn.
    pub fn due(&self) -> usize {
        match self.turn {
            Some(turn) if turn.seat == self.seating.seat => turn.shots,
            _ => 0,
        }
    }

    /// Whether a friend who is elsewhere waits for the viewer to fire, or to answer a rematch.
    pub fn awaits_viewer(&self) -> bool {
        self.seating.allowance.is_some() && (self.due() > 0 || self.seating.rematch_offered)
    }

    /// The waters that a seat defends.
    pub fn waters(&self, owner: Seat) -> Option<&Waters> {
        if owner == self.seating.seat {
            self.own.as_ref()
        } else {
            Some(&self.target)
        }
    }

    /// The shots of each round.
    pub fn rounds(&self) -> impl Iterator<Item = &[Shot]> {
        self.log.chunk_by(|one, next| one.round == next.round)
    }

    /// Says whether these cells could be all or part of what is due, for a front end that collects a salvo.
    pub fn check(&self, cells: &[Cell]) -> Result<(), BattleError> {
        Chart::new(self.rules()).check(cells)?;
        if let Some(&cell) = cells
            .iter()
            .find(|&&cell| !self.target.mark(cell).is_open())
        {
            let label = crate::messages::rules::label(self.rules(), cell);
            return Err(ShotError::Repeated(label).into());
        }
        if cells.len() > self.due() {
            return Err(BattleError::WrongCount(cells.len(), self.due()));
        }
        Ok(())
    }
}

impl Turn {
    pub fn of(view: &View) -> Option<Self> {
        let seat = view.turn()?;
        Some(Self {
            seat,
            shots: view.shots_due(),
            earned: is_earned(view, seat),
            last: view.is_last_turn(),
        })
    }
}

/// Having the turn twice running is not enough, since an opponent with no torpedoes is passed over.
fn is_earned(view: &View, seat: Seat) -> bool {
    let Some(round) = view.rounds().last().filter(|round| round.thrower() == seat) else {
        return false;
    };
    let ended_on_hit = round
        .torpedoes()
        .last()
        .is_some_and(|shot| shot.answer().is_hit());
    let goes_on = match view.rules().turn() {
        TurnRule::SecondOnHit => round.torpedoes().len() == 1,
        TurnRule::UntilMiss => true,
        TurnRule::Single | TurnRule::Salvo => false,
        _ => false,
    };
    view.rules().players() == 2 && ended_on_hit && goes_on
}

impl Shot {
    /// Both seats' shots, in order.
    pub fn log(view: &View) -> Vec<Self> {
        let mut log = Vec::with_capacity(view.rounds().len());
        for (number, round) in (1..).zip(view.rounds()) {
            for &torpedo in round.torpedoes() {
                log.push(Self::new(round.thrower(), number, torpedo, view.rules()));
            }
        }
        log
    }

    fn new(seat: Seat, round: usize, torpedo: Torpedo, rules: &RuleSet) -> Self {
        let class = torpedo.answer().class().map(|id| rules.class(id));
        Self {
            seat,
            round,
            cell: torpedo.cell(),
            outcome: match torpedo.answer() {
                Answer::Miss => ShotOutcome::Miss,
                Answer::Hit(_) => ShotOutcome::Hit,
                Answer::Sunk(_) => ShotOutcome::Sunk,
            },
            ship: class.map(|class| class.name().clone()),
            wreck: wreck_of(torpedo, rules),
        }
    }
}

fn wreck_of(torpedo: Torpedo, rules: &RuleSet) -> Option<Vec<Cell>> {
    let cells = torpedo.wreck_cells(rules)?.iter();
    Some(match torpedo.wreck_location()? {
        Location::Line(position) => vec![position.at, cells.last()?],
        Location::Cells(_) => cells.collect(),
    })
}
