//! What is said while a game is played.

use battleship_engine::Level;
use battleship_language::{Phrase, t};
use battleship_rules::{Name, RuleSet, Seat, TurnRule};

use super::names;
use super::rules::{label, labels, measures};
use super::text::list;
use crate::snapshot::{
    Firing, Mark, Seating, ShipStatus, Shot, ShotOutcome, Turn, Waters, values_matter,
};

/// Whoever shares a screen and gives no name.
pub fn second_player() -> String {
    t!("second-player")
}

/// In a turn of more shots than this, the misses are only counted.
const SHOTS_TOLD_IN_FULL: usize = 3;

/// How the viewer is spoken of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    /// `Ada's turn`.
    ByName,
    /// `Your turn`.
    Direct,
}

impl Voice {
    /// Where two people share a screen, neither is "you".
    pub fn of(seating: &Seating) -> Self {
        if seating.shared {
            Self::ByName
        } else {
            Self::Direct
        }
    }

    pub(super) fn addresses(self, seating: &Seating, seat: Seat) -> bool {
        self == Self::Direct && seat == seating.seat
    }

    /// What a seat is called, or `None` where it is "you".
    pub(super) fn name(self, seating: &Seating, seat: Seat) -> Option<String> {
        (!self.addresses(seating, seat)).then(|| name(seating, seat))
    }
}

/// What a seat is called.
pub fn name(seating: &Seating, seat: Seat) -> String {
    let name = seating.name(seat).map(names::player);
    name.unwrap_or_else(|| t!("the-enemy"))
}

/// `Ada v Computer (hard)`.
pub fn pairing(seating: &Seating) -> String {
    versus(seating.players().map(|(_, name)| name), seating.level())
}

pub(super) fn versus<'a>(players: impl Iterator<Item = &'a Name>, level: Option<Level>) -> String {
    let mut players: Vec<String> = players.map(names::player).collect();
    let pairing = match &players[..] {
        [first, second] => t!("versus", first, second),
        _ => players.pop().unwrap_or_default(),
    };
    match level {
        Some(level) => format!("{pairing} ({})", names::level(level)),
        None => pairing,
    }
}

/// Said before the first hint or undo.
pub fn assistance_warning(seating: &Seating) -> String {
    match seating.daily {
        Some(_) => t!("assistance-warning-daily"),
        None => t!("assistance-warning"),
    }
}

/// Asked in place of [`resign_question`] before a game's second shot.
pub fn call_off_question() -> String {
    t!("call-off-question")
}

pub fn resign_question(seating: &Seating, voice: Voice) -> String {
    match voice.name(seating, seating.seat) {
        _ if seating.daily.is_some() => t!("resign-question-daily"),
        Some(name) => t!("resign-question-by-name", name),
        None => t!("resign-question"),
    }
}

/// What to ask before a resignation is sent.
pub fn before_resigning(firing: &Firing, voice: Voice) -> String {
    if firing.resigning_calls_off {
        return call_off_question();
    }
    resign_question(&firing.seating, voice)
}

/// Who is to fire, and how.
pub fn turn(firing: &Firing, turn: Turn, voice: Voice) -> String {
    let seating = &firing.seating;
    if seating.is_solo() {
        return t!("turn-shot", number = firing.log.len() + 1);
    }
    let mut whose = match voice.name(seating, turn.seat) {
        None => t!("turn-yours"),
        Some(name) => t!("turn-theirs", name),
    };
    if turn.last {
        whose = t!("turn-last", whose);
    }
    if firing.rules().turn() == TurnRule::Salvo {
        t!("turn-salvo", whose, shots = turn.shots)
    } else if turn.earned && !turn.last {
        t!("turn-earned", whose)
    } else {
        whose
    }
}

pub fn mark(mark: Mark) -> String {
    match mark {
        Mark::Water => t!("mark-water"),
        Mark::Empty => t!("mark-empty"),
        Mark::Miss => t!("mark-miss"),
        Mark::Hit => t!("mark-hit"),
        Mark::Sunk => t!("mark-sunk"),
    }
}

/// `miss`, `hit`, `hit the Cruiser` or `sank the Cruiser`.
pub fn answer(shot: &Shot) -> String {
    match (shot.outcome, shot.ship.as_ref().map(names::ship)) {
        (ShotOutcome::Miss, _) => t!("answer-miss"),
        (ShotOutcome::Hit, None) => t!("answer-hit"),
        (ShotOutcome::Sunk, None) => t!("answer-sank"),
        (ShotOutcome::Hit, Some(ship)) => t!("answer-hit-ship", ship),
        (ShotOutcome::Sunk, Some(ship)) => t!("answer-sank-ship", ship),
    }
}

/// The labels of a sunk ship that a shot has shown.
enum Wreck {
    Ends(String, String),
    Cells(String),
}

impl Wreck {
    /// A ship of a single cell lay just where it was hit, so nothing is said of it.
    fn of(rules: &RuleSet, shot: &Shot) -> Option<Self> {
        match shot.wreck.as_deref()? {
            &[first, last] if first == last => None,
            &[first, last] => Some(Self::Ends(label(rules, first), label(rules, last))),
            cells => Some(Self::Cells(labels(rules, cells.iter().copied()))),
        }
    }
}

/// The answer, with the wreck if it was shown.
fn whole_answer(rules: &RuleSet, shot: &Shot) -> String {
    let answer = answer(shot);
    match Wreck::of(rules, shot) {
        Some(Wreck::Ends(first, last)) => t!("answer-with-wreck", answer, first, last),
        Some(Wreck::Cells(cells)) => t!("answer-with-cells", answer, cells),
        None => answer,
    }
}

/// The answer as the viewer knows it: a hit on their own fleet names its ship, whatever the shooter was told.
fn answer_for_viewer(firing: &Firing, shot: &Shot) -> String {
    let is_incoming = Voice::of(&firing.seating).addresses(&firing.seating, shot.seat.other());
    let own_ship = firing.own.as_ref().and_then(|own| own.ship_at(shot.cell));
    match own_ship
        .filter(|_| is_incoming)
        .map(|ship| names::ship(&ship.class))
    {
        Some(ship) if shot.outcome == ShotOutcome::Sunk => t!("answer-sank-yours", ship),
        Some(ship) => t!("answer-hit-yours", ship),
        None => whole_answer(firing.rules(), shot),
    }
}

/// `You fired at B3: miss`.
pub fn shot(firing: &Firing, shot: &Shot) -> String {
    shots(firing, std::slice::from_ref(shot))
}

/// One turn's shots, in a line.
pub fn shots(firing: &Firing, shots: &[Shot]) -> String {
    let Some(first) = shots.first() else {
        return String::new();
    };
    let shooter = Voice::of(&firing.seating).name(&firing.seating, first.seat);
    let cell = |shot: &Shot| label(firing.rules(), shot.cell);
    if shots.len() <= SHOTS_TOLD_IN_FULL {
        let described = |shot| {
            t!(
                "shot-answered",
                cell = cell(shot),
                answer = answer_for_viewer(firing, shot)
            )
        };
        let described: Vec<String> = shots.iter().map(described).collect();
        let shots = described.join("; ");
        return match shooter {
            None => t!("shots-yours", shots),
            Some(name) => t!("shots-theirs", name, shots),
        };
    }
    let hits = shots
        .iter()
        .filter(|shot| shot.outcome != ShotOutcome::Miss);
    let mut described: Vec<String> = hits
        .map(|shot| format!("{} {}", cell(shot), answer_for_viewer(firing, shot)))
        .collect();
    match shots.len() - described.len() {
        0 => {}
        _ if described.is_empty() => described.push(t!("salvo-all-missed")),
        misses => described.push(t!("salvo-missed", misses)),
    }
    let (shots, answers) = (shots.len(), list(described));
    match shooter {
        None => t!("salvo-yours", shots, answers),
        Some(name) => t!("salvo-theirs", name, shots, answers),
    }
}

/// A shot as it is called out across a table, a line at a time.
pub struct Call {
    /// `Ada fires at B3.`
    pub aim: String,
    pub answer: String,
    /// `Bo's Cruiser sinks`, where the rules name the ship.
    pub damage: Option<String>,
}

pub fn call(seating: &Seating, shot: &Shot) -> Call {
    let cell = label(&seating.rules, shot.cell);
    let owner = name(seating, shot.seat.other());
    let damage = |ship: Phrase| match Wreck::of(&seating.rules, shot) {
        Some(Wreck::Ends(first, last)) => t!("call-wreck", owner, ship, first, last),
        Some(Wreck::Cells(cells)) => t!("call-wreck-cells", owner, ship, cells),
        None if shot.outcome == ShotOutcome::Sunk => t!("call-sinks", owner, ship),
        None => t!("call-is-hit", owner, ship),
    };
    Call {
        aim: t!("call-aim", name = name(seating, shot.seat), cell),
        answer: match shot.outcome {
            ShotOutcome::Miss => t!("call-miss"),
            ShotOutcome::Hit => t!("call-hit"),
            ShotOutcome::Sunk => t!("call-sunk"),
        },
        damage: shot.ship.as_ref().map(names::ship).map(damage),
    }
}

/// Said while an undo is the last thing to have happened.
pub fn undone() -> String {
    t!("undone")
}

/// The last two turns, unless one has just been taken back.
pub fn news(firing: &Firing) -> String {
    if firing.undone {
        undone()
    } else {
        last_turns(firing)
    }
}

/// Before any shot, it says what to do.
pub fn last_turns(firing: &Firing) -> String {
    let rounds: Vec<&[Shot]> = firing.rounds().collect();
    let recent = &rounds[rounds.len().saturating_sub(firing.rules().players())..];
    let sentences: Vec<String> = recent
        .iter()
        .map(|round| format!("{}.", shots(firing, round)))
        .collect();
    match (firing.turn, firing.due()) {
        _ if !sentences.is_empty() => sentences.join(" "),
        (Some(turn), 0) => t!("news-first", name = name(&firing.seating, turn.seat)),
        (None, _) => t!("news-none"),
        (_, 1) => t!("news-choose-cell"),
        (_, due) => t!("news-choose-cells", due),
    }
}

/// Each round, in a line.
pub fn rounds(firing: &Firing) -> Vec<String> {
    let described = |shot: &Shot| {
        format!(
            "{} {}",
            label(firing.rules(), shot.cell),
            whole_answer(firing.rules(), shot)
        )
    };
    let mut lines = Vec::new();
    for shots in firing.rounds() {
        let Shot { round, seat, .. } = shots[0];
        let thrower = name(&firing.seating, seat);
        lines.push(t!(
            "round",
            round,
            thrower,
            shots = list(shots.iter().map(described))
        ));
    }
    lines
}

/// The torpedoes and the value sunk of whoever fires into these waters, where the rules have them.
pub fn supplies(rules: &RuleSet, waters: &Waters) -> Option<String> {
    let torpedoes = waters.torpedoes_left?;
    Some(if values_matter(rules) && !waters.silent {
        t!("supplies-valued", torpedoes, value = waters.value_sunk())
    } else {
        t!("supplies", torpedoes)
    })
}

/// The same for one shooter, saying whose they are, and short enough to stand under a board.
pub fn stock(firing: &Firing, shooter: Seat) -> Option<String> {
    let waters = firing.waters(shooter.other())?;
    let whose = match Voice::of(&firing.seating) {
        Voice::ByName => name(&firing.seating, shooter),
        Voice::Direct if shooter == firing.seating.seat => t!("stock-you"),
        Voice::Direct => t!("stock-enemy"),
    };
    let torpedoes = waters.torpedoes_left?;
    Some(if values_matter(firing.rules()) && !waters.silent {
        t!(
            "stock-valued",
            whose,
            torpedoes,
            value = waters.value_sunk()
        )
    } else {
        t!("stock", whose, torpedoes)
    })
}

/// `Afloat: Carrier, 2 x Cruiser.`
pub fn afloat(waters: &Waters) -> String {
    match ships_afloat(waters) {
        Some(ships) if waters.silent => t!("afloat-or-sunk", ships),
        Some(ships) => t!("afloat", ships),
        None => t!("afloat-none"),
    }
}

pub(super) fn ships_afloat(waters: &Waters) -> Option<String> {
    let ships: Vec<&ShipStatus> = waters.afloat().collect();
    let classes = ships.chunk_by(|one, next| one.name == next.name);
    (!ships.is_empty())
        .then(|| list(classes.map(|class| names::ships(&class[0].name, class.len()))))
}

/// Each fleet, ship by ship: the enemy's, and then the viewer's own.
pub fn fleets(firing: &Firing) -> Vec<String> {
    let seat = firing.seating.seat;
    let mut lines = Vec::new();
    for owner in [seat.other(), seat] {
        if let Some(waters) = firing.waters(owner) {
            let ships = waters.roster.iter().zip(firing.rules().fleet());
            let ships = ships.map(|(ship, class)| {
                ship_status(ship, measures(firing.rules(), class), waters.silent)
            });
            lines.push(t!(
                "fleet-ships",
                name = name(&firing.seating, owner),
                ships = list(ships)
            ));
        }
    }
    lines
}

fn ship_status(status: &ShipStatus, measures: String, is_silent: bool) -> String {
    let ship = names::ship(&status.name);
    match status.hits {
        _ if is_silent => format!("{ship} ({measures})"),
        _ if status.is_sunk() => t!("fleet-ship-sunk", ship, measures),
        0 => t!("fleet-ship-afloat", ship, measures),
        hits => t!("fleet-ship-hit", ship, measures, hits),
    }
}
