//! Turning a record's parts into a game, by playing every line through the rules.

use battleship_rules::{Cell, Direction, Grid, RuleSet, Seat, ShotError, Torpedo, excerpt, fields};
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use sha2::{Digest, Sha256};

use super::read::{Line, Parts, RecordError};
use super::{number, result, write};
use crate::{Action, Berth, Entry, Game, GameId, Origin, Player};

pub(super) fn replay(parts: &Parts, now: Timestamp) -> Result<Game, RecordError> {
    let end = Line {
        number: parts.last_line,
        text: String::new(),
    };
    let rules = rules(parts, &end)?;
    let seeded = header(parts, "seeded", "yes or no", |text| {
        ["no", "yes"]
            .iter()
            .position(|w| w.eq_ignore_ascii_case(text))
    })?;
    let mut game = Game::new(
        GameId::from_bits(0),
        &rules,
        Origin::Record,
        0,
        seeded == Some(1),
    );

    let level = header(parts, "level", "a level, such as hard", |text| {
        text.parse().ok()
    })?;
    for line in ["player 1", "player 2"]
        .into_iter()
        .map_while(|key| parts.headers.get(key))
    {
        let computer = Player::computer(level.unwrap_or_default());
        let player = if computer.name().matches(&line.text) {
            Ok(computer)
        } else {
            Player::human(&line.text)
        };
        player
            .and_then(|player| game.add_player(player))
            .map_err(|error| line.error(error))?;
    }
    if game.players().len() < rules.players() {
        return Err(end.error(format!(
            "the record has no \"player {}\" line",
            game.players().len() + 1
        )));
    }
    for seat in Seat::BOTH {
        match (
            &parts.fleets[seat][..],
            seat == Seat::Second || rules.players() == 2,
        ) {
            ([], false) => {}
            ([], true) => {
                return Err(end.error(format!("the record has no \"fleet {}\"", number(seat))));
            }
            ([line, ..], false) => {
                return Err(line.error("a lone player has no fleet: the hidden one is fleet 2"));
            }
            (lines @ [.., last], true) => game
                .add_grid(seat, fleet(&rules, lines, last)?)
                .map_err(|e| last.error(e))?,
        }
    }

    let example = "a time, such as 2027-01-31T18:30:00Z";
    let (started, ended) = (
        header(parts, "started", example, time)?,
        header(parts, "ended", example, time)?,
    );
    let undated = started.or(ended).is_none();
    let started = started.or(ended).unwrap_or_default();
    if let Some(line) = parts.headers.get("ended").filter(|_| ended < Some(started)) {
        return Err(line.error("the game ends before it starts"));
    }
    let moves = parts
        .moves
        .iter()
        .map(|line| Ok((line, read_move(line, &rules)?)))
        .collect::<Result<Vec<_>, _>>()?;
    let first_shooter = moves
        .iter()
        .find(|(_, (_, step))| matches!(step, Move::Shot(_)))
        .map(|(_, (seat, _))| *seat);
    let first = header(parts, "first", "1 or 2", seat)?
        .or(first_shooter)
        .unwrap_or(Seat::First);
    game.start(first, started)
        .map_err(|error| end.error(error))?;
    play(&mut game, &moves, ended.unwrap_or(started))?;

    let outcome = game
        .outcome()
        .ok_or_else(|| end.error("the record ends before the game does"))?;
    if let Some(line) = parts
        .headers
        .get("result")
        .filter(|line| line.text.replace('½', "1/2") != result(outcome))
    {
        return Err(line.error(format!("the shots give the result {}", result(outcome))));
    }
    // A record with no id is known by its content, so that importing it twice adds it once.
    let digest = Sha256::digest(write(&game).unwrap_or_default());
    let by_content = GameId::from_bits(
        digest
            .iter()
            .fold(0, |bits, &byte| bits << 8 | u64::from(byte)),
    );
    game.id = header(
        parts,
        "id",
        "up to 64 letters, digits and dashes",
        GameId::parse,
    )?
    .unwrap_or(by_content);
    if undated {
        (game.started, game.ended) = (Some(now), Some(now));
    }
    Ok(game)
}

fn header<T>(
    parts: &Parts,
    key: &str,
    wanted: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, RecordError> {
    let read = |line: &Line| {
        read(&line.text).ok_or_else(|| line.error(format!("\"{key}\" must be {wanted}")))
    };
    parts.headers.get(key).map(read).transpose()
}

fn rules(parts: &Parts, end: &Line) -> Result<RuleSet, RecordError> {
    let named = parts.headers.get("rules");
    if parts.rule_file.is_empty() {
        let rules = header(
            parts,
            "rules",
            "a built-in rule set; give others in \"rule\" lines",
            RuleSet::named,
        )?;
        return rules.ok_or_else(|| end.error("the record has no \"rules\" line"));
    }
    RuleSet::from_toml(&parts.rule_file, named.map_or("custom", |line| &line.text)).map_err(
        |error| {
            let error = error.to_string();
            let placed = error
                .strip_prefix("line ")
                .and_then(|rest| rest.split_once(": "));
            let placed = placed
                .and_then(|(number, cause)| Some(RecordError(number.parse().ok()?, cause.into())));
            placed.unwrap_or_else(|| RecordError(parts.rule_file.lines().count(), error))
        },
    )
}

/// A time with no offset is local.
fn time(text: &str) -> Option<Timestamp> {
    let local = || {
        Some(
            text.parse::<DateTime>()
                .ok()?
                .to_zoned_datetime(TimeZone::system())
                .ok()?
                .timestamp(),
        )
    };
    Timestamp::from_second(text.parse().ok().or_else(local)?.as_second()).ok()
}

fn seat(text: &str) -> Option<Seat> {
    Seat::BOTH
        .into_iter()
        .find(|&seat| text.trim_end_matches('.').parse() == Ok(number(seat)))
}

fn fleet(rules: &RuleSet, lines: &[Line], last: &Line) -> Result<Grid, RecordError> {
    let mut grid = Grid::new(rules);
    for line in lines {
        let fields = fields(&line.text);
        // The cell is one field or two, and the ship's name is whatever stands before it.
        let berth = |cell_fields: usize| {
            let (direction, rest) = fields.split_last()?;
            let (ship, cell) = rest.split_at_checked(rest.len().checked_sub(cell_fields)?)?;
            Some(Berth {
                ship: ship.join(" "),
                at: cell.join(" ").parse().ok()?,
                direction: Direction::from_word(direction)?,
            })
        };
        let berth = berth(1).or_else(|| berth(2)).ok_or_else(|| {
            line.error(format!(
                "\"{}\" is not a ship: write its name, cell and direction, as in Carrier B3 across",
                excerpt(&line.text, 30)
            ))
        })?;
        berth.lay(&mut grid).map_err(|cause| line.error(cause))?;
    }
    crate::grid_of(rules, &crate::berths(&grid)).map_err(|cause| last.error(cause))
}

enum Move {
    Shot(Torpedo),
    Other(Action),
}

fn read_move(line: &Line, rules: &RuleSet) -> Result<(Seat, Move), RecordError> {
    let fields = fields(&line.text);
    let mover = fields
        .first()
        .and_then(|field| seat(field))
        .filter(|&seat| number(seat) <= rules.players());
    let mover = mover
        .ok_or_else(|| line.error("a shot starts with its player's number, as in 1 B3 miss"))?;
    let rest = fields[1..].join(" ");
    Ok(match Action::parse(&rest) {
        Some(action @ (Action::Hint | Action::Undo | Action::Resign)) => {
            (mover, Move::Other(action))
        }
        _ => (
            mover,
            Move::Shot(Torpedo::parse(&rest, rules).map_err(|error| line.error(error))?),
        ),
    })
}

fn play(
    game: &mut Game,
    mut moves: &[(&Line, (Seat, Move))],
    ended: Timestamp,
) -> Result<(), RecordError> {
    while let [(line, (seat, step)), ..] = moves {
        let seat = *seat;
        let act = |game: &mut Game, action| {
            game.act(Entry { seat, action }, ended)
                .map_err(|error| line.error(error))
        };
        if let Move::Other(action) = step {
            act(game, action.clone())?;
            moves = &moves[1..];
            continue;
        }
        let view = game.view(seat).map_err(|error| line.error(error))?;
        let own_shot = |(line, (mover, step)): &(&Line, (Seat, Move))| match step {
            Move::Shot(shot) if *mover == seat => Some((Line::clone(line), *shot)),
            _ => None,
        };
        let salvo: Vec<(Line, Torpedo)> = moves
            .iter()
            .map_while(own_shot)
            .take(view.shots_due().max(1))
            .collect();
        let mut cells: Vec<Cell> = Vec::new();
        for (line, shot) in salvo.iter().filter(|_| view.turn() == Some(seat)) {
            cells.push(shot.cell());
            view.target().check(&cells).map_err(|error| match error {
                // The rules' own message would label the cell in their style, and a record has letters.
                ShotError::Repeated(_) | ShotError::Doubled(_) => {
                    line.error(ShotError::Repeated(shot.cell().to_string()))
                }
                other => line.error(other),
            })?;
        }
        // A winning salvo's dropped shots are not recorded, so any open cells stand in for them.
        let spare = (view.target().open() - cells.iter().copied().collect()).iter();
        act(
            game,
            Action::Fire(
                cells
                    .into_iter()
                    .chain(spare)
                    .take(view.shots_due())
                    .collect(),
            ),
        )?;

        let thrown = game
            .rounds_of(seat)
            .flat_map(|round| round.torpedoes())
            .skip(view.target().shots().len());
        let thrown: Vec<Torpedo> = thrown.copied().collect();
        for (index, (line, written)) in salvo.iter().enumerate() {
            match thrown.get(index) {
                Some(shot) if shot == written => {}
                Some(shot) => {
                    return Err(line.error(format!(
                        "the fleet gives \"{}\", not the answer written",
                        shot.notation(game.rules())
                    )));
                }
                None => return Err(line.error("the game is over")),
            }
        }
        if thrown.len() > salvo.len() {
            return Err(line.error(format!(
                "this salvo needs {} shots, and has {}",
                view.shots_due(),
                salvo.len()
            )));
        }
        moves = &moves[salvo.len()..];
    }
    Ok(())
}
