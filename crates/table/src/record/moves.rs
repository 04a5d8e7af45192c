//! The lines under `shots`, and playing them through the rules.

use battleship_language::phrase;
use battleship_rules::{Cell, CellSet, RuleSet, Seat, ShotError, Torpedo, View, fields};
use jiff::Timestamp;

use super::line::{RecordError, RecordLine};
use super::notation::{parse_seat, seat_number};
use crate::model::{Action, Entry, Game};

pub(super) struct Moves<'a>(Vec<WrittenMove<'a>>);

struct WrittenMove<'a> {
    line: &'a RecordLine,
    seat: Seat,
    kind: MoveKind,
}

enum MoveKind {
    /// A shot, with the answer that it is said to have had. A salvo is several of these.
    Shot(Torpedo),
    Other(Action),
}

impl<'a> Moves<'a> {
    pub fn read(lines: &'a [RecordLine], rules: &RuleSet) -> Result<Self, RecordError> {
        let mut moves = Vec::new();
        for line in lines {
            moves.push(read_move(line, rules)?);
        }
        Ok(Self(moves))
    }

    pub fn first_to_fire(&self) -> Option<Seat> {
        let first_shot = self
            .0
            .iter()
            .find(|each| matches!(each.kind, MoveKind::Shot(_)))?;
        Some(first_shot.seat)
    }

    /// Plays every move, and checks each written answer against the fleets.
    pub fn play(&self, game: &mut Game, ended: Timestamp) -> Result<(), RecordError> {
        let mut rest = &self.0[..];
        while let Some(next) = rest.first() {
            let used = match &next.kind {
                MoveKind::Shot(_) => fire(game, next, rest, ended)?,
                MoveKind::Other(action) => {
                    next.act(game, action.clone(), ended)?;
                    1
                }
            };
            rest = &rest[used..];
        }
        Ok(())
    }
}

impl WrittenMove<'_> {
    fn act(
        &self,
        game: &mut Game,
        action: Action,
        ended: Timestamp,
    ) -> Result<Vec<Torpedo>, RecordError> {
        let entry = Entry {
            seat: self.seat,
            action,
        };
        game.act(entry, ended)
            .map_err(|error| self.line.error(error))
    }
}

fn read_move<'a>(line: &'a RecordLine, rules: &RuleSet) -> Result<WrittenMove<'a>, RecordError> {
    let fields = fields(&line.text);
    let seat = fields.first().and_then(|field| parse_seat(field));
    let Some(seat) = seat.filter(|&seat| seat_number(seat) <= rules.players()) else {
        return Err(line.error(phrase!("record-shot-needs-player")));
    };
    let rest = fields[1..].join(" ");
    let kind = match Action::parse(&rest) {
        Some(Action::Fire(_)) | None => {
            MoveKind::Shot(Torpedo::parse(&rest, rules).map_err(|error| line.error(error))?)
        }
        Some(action) => MoveKind::Other(action),
    };
    Ok(WrittenMove { line, seat, kind })
}

/// Fires the shot or the salvo that `moves` start with, which is `first`'s, and gives how many lines that was.
fn fire(
    game: &mut Game,
    first: &WrittenMove,
    moves: &[WrittenMove],
    ended: Timestamp,
) -> Result<usize, RecordError> {
    let view = game
        .view(first.seat)
        .map_err(|error| first.line.error(error))?;
    let mut salvo = Vec::new();
    for each in moves.iter().take(view.shots_due().max(1)) {
        match each.kind {
            MoveKind::Shot(shot) if each.seat == first.seat => salvo.push((each.line, shot)),
            MoveKind::Shot(_) | MoveKind::Other(_) => break,
        }
    }
    let thrown = first.act(game, Action::Fire(aim(&view, &salvo)?.into()), ended)?;

    for (index, (line, written)) in salvo.iter().enumerate() {
        let Some(actual) = thrown.get(index) else {
            return Err(line.error(phrase!("error-game-over")));
        };
        let has_true_wreck = written
            .wreck_location()
            .is_none_or(|wreck| Some(wreck) == actual.wreck_location());
        if actual.answer() != written.answer() || !has_true_wreck {
            let answer = actual.notation(&game.rules().with_plain_lettering());
            return Err(line.error(phrase!("record-wrong-answer", answer)));
        }
    }
    if thrown.len() > salvo.len() {
        let due = view.shots_due();
        return Err(first
            .line
            .error(phrase!("record-short-salvo", due, shots = salvo.len())));
    }
    Ok(salvo.len())
}

/// The cells that are due. Each is checked here, so that a refusal can name its line.
fn aim(view: &View, salvo: &[(&RecordLine, Torpedo)]) -> Result<Vec<Cell>, RecordError> {
    let mut cells = Vec::new();
    if view.turn() != Some(view.seat()) {
        return Ok(cells);
    }
    for (line, shot) in salvo {
        cells.push(shot.cell());
        if let Err(mut error) = view.target().check(&cells) {
            // The rules would label the cell in their own style, and a record has letters.
            if matches!(error, ShotError::Repeated(_) | ShotError::Doubled(_)) {
                error = ShotError::Repeated(shot.cell().to_string());
            }
            return Err(line.error(error));
        }
    }
    // A winning salvo's dropped shots are not recorded, so any open cells stand in for them.
    let chosen: CellSet = cells.iter().copied().collect();
    let spare = view.target().open() - chosen;
    cells.extend(spare.iter().take(view.shots_due() - cells.len()));
    Ok(cells)
}
