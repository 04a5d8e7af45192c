//! What is said while a game is played.

use battleship_engine::Level;
use battleship_rules::{Name, RuleSet, Seat, TurnRule};

use super::daily;
use super::rules::{label, measures};
use super::text::{count, list};
use crate::snapshot::{
    Firing, Mark, Seating, ShipStatus, Shot, ShotOutcome, Turn, Waters, values_matter,
};

/// Whoever shares a screen and gives no name.
pub const SECOND_PLAYER: &str = "Player 2";

/// Said as a game starts whose fleets came from a seed that a player chose.
pub const SEEDED_WARNING: &str = "This game is seeded, so its fleets can be known: it stays in your history but not in the standings.";

/// Said of a cell that is chosen again, where nothing was sent to be refused.
pub const ALREADY_FIRED_AT: &str = "That cell has already been fired at.";

/// Said of a cell that is aimed at, and that the rules show to be water.
pub const KNOWN_EMPTY: &str = "No ship can be there, since it would touch another.";

/// Said of one more cell than a salvo has.
pub const SALVO_IS_FULL: &str =
    "The salvo is full. Fire it, or choose one of its cells to drop it.";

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

    /// `You`, or `Ada`.
    pub(super) fn subject(self, seating: &Seating, seat: Seat) -> &str {
        if self.addresses(seating, seat) {
            "You"
        } else {
            name(seating, seat)
        }
    }

    /// `you`, or `Ada`.
    pub(super) fn object(self, seating: &Seating, seat: Seat) -> &str {
        if self.addresses(seating, seat) {
            "you"
        } else {
            name(seating, seat)
        }
    }
}

/// What a seat is called.
pub fn name(seating: &Seating, seat: Seat) -> &str {
    seating.name(seat).map_or("The enemy", Name::as_str)
}

/// `Ada v Computer (hard)`.
pub fn pairing(seating: &Seating) -> String {
    versus(seating.players().map(|(_, name)| name), seating.level())
}

pub(super) fn versus<'a>(names: impl Iterator<Item = &'a Name>, level: Option<Level>) -> String {
    let names: Vec<&str> = names.map(Name::as_str).collect();
    match level {
        Some(level) => format!("{} ({level})", names.join(" v ")),
        None => names.join(" v "),
    }
}

/// Said before the first hint or undo.
pub fn assistance_warning(seating: &Seating) -> &'static str {
    match seating.daily {
        Some(_) => daily::HELP_WARNING,
        None => {
            "The game will count as assisted: it stays in your history but not in the standings."
        }
    }
}

/// Asked in place of [`resign_question`] before a game's second shot.
pub const CALL_OFF_QUESTION: &str =
    "Call this game off? It has barely begun, so it will count for nobody.";

pub fn resign_question(seating: &Seating, voice: Voice) -> String {
    match voice {
        _ if seating.daily.is_some() => daily::RESIGN_QUESTION.into(),
        Voice::ByName => format!("{}: resign, and lose this game?", seating.you),
        Voice::Direct => "Resign, and lose this game?".into(),
    }
}

/// What to ask before a resignation is sent.
pub fn before_resigning(firing: &Firing, voice: Voice) -> String {
    if firing.resigning_calls_off {
        return CALL_OFF_QUESTION.into();
    }
    resign_question(&firing.seating, voice)
}

/// Who is to fire, and how.
pub fn turn(firing: &Firing, turn: Turn, voice: Voice) -> String {
    let seating = &firing.seating;
    if seating.is_solo() {
        return format!("Shot {}", firing.log.len() + 1);
    }
    let whose = if voice.addresses(seating, turn.seat) {
        "Your turn".to_owned()
    } else {
        format!("{}'s turn", name(seating, turn.seat))
    };
    let whose = if turn.last {
        format!("{whose}, the last, to draw level")
    } else {
        whose
    };
    if firing.rules().turn() == TurnRule::Salvo {
        format!("{whose}: a salvo of {}", turn.shots)
    } else if turn.earned && !turn.last {
        format!("{whose}: a hit earns another shot")
    } else {
        whose
    }
}

pub fn mark(mark: Mark) -> &'static str {
    match mark {
        Mark::Water => "not fired at",
        Mark::Empty => "known to be empty",
        Mark::Miss => "miss",
        Mark::Hit => "hit",
        Mark::Sunk => "sunk",
    }
}

/// `miss`, `hit`, `hit the Cruiser` or `sank the Cruiser`.
pub fn answer(shot: &Shot) -> String {
    let verb = match shot.outcome {
        ShotOutcome::Miss => "miss",
        ShotOutcome::Hit => "hit",
        ShotOutcome::Sunk => "sank",
    };
    match &shot.ship {
        Some(ship) => format!("{verb} the {ship}"),
        None => verb.into(),
    }
}

/// `B3 to B5`, where a shot has shown the ship that it sank. One of a single cell lay just where it was hit.
fn wreck(rules: &RuleSet, shot: &Shot) -> Option<String> {
    let [first, last] = shot.wreck.filter(|[first, last]| first != last)?;
    Some(format!("{} to {}", label(rules, first), label(rules, last)))
}

/// The answer, with the wreck if it was shown.
fn whole_answer(rules: &RuleSet, shot: &Shot) -> String {
    match wreck(rules, shot) {
        Some(cells) => format!("{} ({cells})", answer(shot)),
        None => answer(shot),
    }
}

/// The answer as the viewer knows it: a hit on their own fleet names its ship, whatever the shooter was told.
fn answer_for_viewer(firing: &Firing, shot: &Shot) -> String {
    let is_incoming = Voice::of(&firing.seating).addresses(&firing.seating, shot.seat.other());
    let own_ship = firing.own.as_ref().and_then(|own| own.ship_at(shot.cell));
    match own_ship.filter(|_| is_incoming) {
        Some(ship) if shot.outcome == ShotOutcome::Sunk => format!("sank your {}", ship.class),
        Some(ship) => format!("hit your {}", ship.class),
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
    let shooter = Voice::of(&firing.seating).subject(&firing.seating, first.seat);
    let cell = |shot: &Shot| label(firing.rules(), shot.cell);
    if shots.len() <= SHOTS_TOLD_IN_FULL {
        let described = |shot| format!("{}: {}", cell(shot), answer_for_viewer(firing, shot));
        let described: Vec<String> = shots.iter().map(described).collect();
        return format!("{shooter} fired at {}", described.join("; "));
    }
    let hits = shots
        .iter()
        .filter(|shot| shot.outcome != ShotOutcome::Miss);
    let mut described: Vec<String> = hits
        .map(|shot| format!("{} {}", cell(shot), answer_for_viewer(firing, shot)))
        .collect();
    match shots.len() - described.len() {
        0 => {}
        _ if described.is_empty() => described.push("all missed".into()),
        misses => described.push(format!("{misses} missed")),
    }
    format!(
        "{shooter} fired {}: {}",
        count(shots.len(), "shot"),
        list(described)
    )
}

/// A shot as it is called out across a table, a line at a time.
pub struct Call {
    /// `Ada fires at B3.`
    pub aim: String,
    pub answer: &'static str,
    /// `Bo's Cruiser sinks`, where the rules name the ship.
    pub damage: Option<String>,
}

pub fn call(seating: &Seating, shot: &Shot) -> Call {
    let cell = label(&seating.rules, shot.cell);
    let owner = name(seating, shot.seat.other());
    let fate = match wreck(&seating.rules, shot) {
        Some(cells) => format!("sinks: it lay from {cells}"),
        None if shot.outcome == ShotOutcome::Sunk => "sinks".into(),
        None => "is hit".into(),
    };
    Call {
        aim: format!("{} fires at {cell}.", name(seating, shot.seat)),
        answer: match shot.outcome {
            ShotOutcome::Miss => "Missed!",
            ShotOutcome::Hit | ShotOutcome::Sunk => "Successful hit!",
        },
        damage: shot
            .ship
            .as_ref()
            .map(|ship| format!("{owner}'s {ship} {fate}")),
    }
}

pub fn undone(rounds: usize) -> String {
    format!("Took back {}.", count(rounds, "round"))
}

/// Said while an undo is the last thing to have happened.
pub const UNDONE: &str = "You took back your last turn.";

/// The last two turns, unless one has just been taken back.
pub fn news(firing: &Firing) -> String {
    if firing.undone {
        UNDONE.into()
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
        (Some(turn), 0) => format!("{} fires first.", name(&firing.seating, turn.seat)),
        (None, _) => "No shot was fired.".into(),
        (_, 1) => "Choose a cell in the enemy's waters.".into(),
        (_, due) => format!("Choose {due} cells in the enemy's waters."),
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
        lines.push(format!(
            "Round {round}, {thrower}: {}.",
            list(shots.iter().map(described))
        ));
    }
    lines
}

/// The torpedoes and the value sunk of whoever fires into these waters, where the rules have them.
pub fn supplies(rules: &RuleSet, waters: &Waters) -> Option<String> {
    let torpedoes = count(waters.torpedoes_left?, "torpedo");
    Some(if values_matter(rules) {
        format!("{torpedoes} left, value sunk {}", waters.value_sunk())
    } else {
        format!("{torpedoes} left")
    })
}

/// The same for one shooter, saying whose they are, and short enough to stand under a board.
pub fn stock(firing: &Firing, shooter: Seat) -> Option<String> {
    let waters = firing.waters(shooter.other())?;
    let whose = match Voice::of(&firing.seating) {
        Voice::Direct if shooter != firing.seating.seat => "Enemy",
        voice @ (Voice::Direct | Voice::ByName) => voice.subject(&firing.seating, shooter),
    };
    let torpedoes = count(waters.torpedoes_left?, "torpedo");
    Some(if values_matter(firing.rules()) {
        format!("{whose}: {torpedoes}, value sunk {}", waters.value_sunk())
    } else {
        format!("{whose}: {torpedoes} left")
    })
}

/// `Afloat: Carrier, 2 x Cruiser.`
pub fn afloat(waters: &Waters) -> String {
    format!("Afloat: {}.", ships_afloat(waters))
}

pub(super) fn ships_afloat(waters: &Waters) -> String {
    let ships: Vec<&ShipStatus> = waters.afloat().collect();
    if ships.is_empty() {
        return "none".into();
    }
    let classes = ships
        .chunk_by(|one, next| one.name == next.name)
        .map(|class| match class.len() {
            1 => class[0].name.to_string(),
            many => format!("{many} x {}", class[0].name),
        });
    list(classes)
}

/// Each fleet, ship by ship: the enemy's, and then the viewer's own.
pub fn fleets(firing: &Firing) -> Vec<String> {
    let seat = firing.seating.seat;
    let mut lines = Vec::new();
    for owner in [seat.other(), seat] {
        if let Some(waters) = firing.waters(owner) {
            let ships = waters
                .roster
                .iter()
                .map(|ship| ship_status(firing.rules(), ship));
            lines.push(format!(
                "{}'s ships: {}.",
                name(&firing.seating, owner),
                list(ships)
            ));
        }
    }
    lines
}

fn ship_status(rules: &RuleSet, ship: &ShipStatus) -> String {
    let state = if ship.is_sunk() {
        "sunk".into()
    } else if ship.hits == 0 {
        "afloat".into()
    } else {
        format!("afloat with {}", count(ship.hits, "hit"))
    };
    format!(
        "{} ({}) {state}",
        ship.name,
        measures(rules, ship.size, ship.value)
    )
}
