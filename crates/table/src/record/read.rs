//! Turning a record into a game.

use battleship_engine::Level;
use battleship_language::phrase;
use battleship_protocol::{GameEnding, GameId, Origin, Player};
use battleship_rules::{CellSet, Direction, Grid, Position, RuleSet, Seat, excerpt, fields};
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use sha2::{Digest, Sha256};

use super::line::{RecordError, RecordLine};
use super::moves::Moves;
use super::notation::{parse_seat, result, seat_number};
use super::parts::{NumberedLine, Parts, numbered_lines, starts_record};
use super::write::write;
use crate::model::{Game, Placement, Start, check_complete, daily};
use crate::newer_rules::new_rules_in;

/// No ship's name has as many words as this.
const MOST_NAME_FIELDS: usize = 16;

/// When a game was played.
#[derive(Clone, Copy, Default)]
struct Dates {
    started: Timestamp,
    ended: Timestamp,
}

/// Reads a record, and replays every line through the rules.
///
/// A time with no offset is one in `zone`, and a record with no times is dated `now`.
pub fn read(text: &str, now: Timestamp, zone: &TimeZone) -> Result<Game, RecordError> {
    let lines = numbered_lines(text);
    if let Some((number, _)) = lines.iter().skip(1).find(|(_, line)| starts_record(line)) {
        let cause = phrase!("record-second");
        return Err(RecordError::new(*number, cause));
    }
    read_lines(&lines, now, zone)
}

/// As [`read`], for one record after another.
pub fn read_all(text: &str, now: Timestamp, zone: &TimeZone) -> Result<Vec<Game>, RecordError> {
    let lines = numbered_lines(text);
    if lines.is_empty() {
        return Ok(vec![read_lines(&lines, now, zone)?]);
    }
    let records = lines.chunk_by(|_, (_, next)| !starts_record(next));
    records.map(|lines| read_lines(lines, now, zone)).collect()
}

fn read_lines(
    lines: &[NumberedLine],
    now: Timestamp,
    zone: &TimeZone,
) -> Result<Game, RecordError> {
    let parts = Parts::of(lines)?;
    let rules = rules(&parts)?;
    let seeded = parts.header(
        "seeded",
        phrase!("record-wanted-yes-or-no"),
        parse_yes_or_no,
    )?;
    let date = parts.header("daily", phrase!("record-wanted-date"), |text| {
        text.parse().ok()
    })?;

    // Until its id is worked out, a game holds nothing but what the record says.
    let mut game = Game::new(GameId::from_bits(0), &rules, Origin::Record).with_daily(date);
    add_players(&mut game, &parts)?;
    add_fleets(&mut game, &parts)?;
    check_daily(&game, &parts)?;
    let dates = dates(&parts, zone)?;
    let moves = Moves::read(&parts.moves, &rules.with_plain_lettering())?;
    let first = parts.header("first", phrase!("record-wanted-seat"), parse_seat)?;
    let mut start = Start {
        time: dates.unwrap_or_default().started,
        first: first.or(moves.first_to_fire()).unwrap_or(Seat::First),
        seed: 0,
        seeded: seeded.unwrap_or(false),
    };
    game.begin(start)
        .map_err(|error| parts.error_at_end(error))?;
    moves.play(&mut game, dates.unwrap_or_default().ended)?;
    check_result(&game, &parts)?;

    let id = parts.header("id", phrase!("record-wanted-id"), GameId::parse)?;
    let id = id.unwrap_or_else(|| id_by_content(&game));
    let dates = dates.unwrap_or(Dates {
        started: now,
        ended: now,
    });
    start.time = dates.started;
    game.unstarted(id, &rules)
        .and_then(|unstarted| unstarted.replay(start, game.log(), Some(dates.ended)))
        .map_err(|error| parts.error_at_end(error))
}

fn rules(parts: &Parts) -> Result<RuleSet, RecordError> {
    let Some(last) = parts.rules.last() else {
        let wanted = phrase!("record-wanted-rules");
        let built_in = parts.header("rules", wanted, RuleSet::named)?;
        return built_in.ok_or_else(|| parts.error_at_end(phrase!("record-no-rules")));
    };
    let lines: Vec<&str> = parts.rules.iter().map(|line| line.text.as_str()).collect();
    let name = parts
        .headers
        .get("rules")
        .map_or("custom", |line| &line.text);
    RuleSet::from_toml(&lines.join("\n"), name).map_err(|error| {
        let at_fault = error.line().and_then(|number| parts.rules.get(number - 1));
        at_fault.unwrap_or(last).error(error.message().clone())
    })
}

fn add_players(game: &mut Game, parts: &Parts) -> Result<(), RecordError> {
    let parse_level = |text: &str| text.parse::<Level>().ok();
    let level = parts.header("level", phrase!("record-wanted-level"), parse_level)?;
    let parse_seats = |text: &str| fields(text).into_iter().map(parse_seat).collect();
    let bots: Vec<Seat> = parts
        .header("bots", phrase!("record-wanted-seats"), parse_seats)?
        .unwrap_or_default();
    for seat in Seat::BOTH {
        let key = format!("player {}", seat_number(seat));
        let Some(line) = parts.headers.get(key.as_str()) else {
            if seat_number(seat) <= game.rules().players() {
                return Err(parts.error_at_end(phrase!("record-no-line", key)));
            }
            continue;
        };
        let name = line.text.parse().map_err(|error| line.error(error))?;
        let player = if bots.contains(&seat) {
            Player::bot(name)
        } else {
            Player::named(name, level.unwrap_or_default())
        };
        game.add_player(seat, player)
            .map_err(|error| line.error(error))?;
    }
    Ok(())
}

fn add_fleets(game: &mut Game, parts: &Parts) -> Result<(), RecordError> {
    for seat in Seat::BOTH {
        let lines = &parts.fleets[seat];
        if seat == Seat::First && game.rules().players() == 1 {
            match lines.first() {
                Some(line) => {
                    return Err(line.error(phrase!("record-lone-fleet")));
                }
                None => continue,
            }
        }
        let Some(last) = lines.last() else {
            let number = seat_number(seat);
            return Err(parts.error_at_end(phrase!("record-no-fleet", number)));
        };
        let mut grid = Grid::new(game.rules());
        for line in lines {
            placement(line, game.rules())?
                .lay(&mut grid)
                .map_err(|error| line.error(error))?;
        }
        check_complete(&grid).map_err(|error| last.error(error))?;
        game.add_grid(seat, grid)
            .map_err(|error| last.error(error))?;
    }
    Ok(())
}

fn check_daily(game: &Game, parts: &Parts) -> Result<(), RecordError> {
    let Some(date) = game.daily() else {
        return Ok(());
    };
    let rules = daily::rules();
    let fleet = game.side(Seat::Second).grid().map(Placement::list);
    if game.rules().identity() != rules.identity()
        || fleet != Some(Placement::list(&daily::fleet(date, &rules)))
    {
        return Err(
            parts.headers["daily"].error(phrase!("record-not-the-daily", date = date.to_string()))
        );
    }
    Ok(())
}

/// A ship's name, and then either a cell and a direction, or all its cells.
fn placement(line: &RecordLine, rules: &RuleSet) -> Result<Placement, RecordError> {
    let fields = fields(&line.text);
    // The cell is one field or two.
    let in_line = |cell_fields: usize| {
        let (direction, rest) = fields.split_last()?;
        let (ship, cell) = rest.split_at(rest.len().checked_sub(cell_fields)?);
        let position = Position {
            at: cell.join(" ").parse().ok()?,
            direction: Direction::from_word(direction)?,
        };
        Some((ship.join(" "), position.into()))
    };
    // A name may itself end in what looks like a cell, so the longest is taken.
    let by_cells = |name_fields: usize| {
        let (ship, cells) = fields.split_at(name_fields);
        let class = rules.find_class(&ship.join(" "))?;
        let cells: Option<CellSet> = cells.iter().map(|cell| cell.parse().ok()).collect();
        let is_meant =
            |cells: &CellSet| cells.len() == class.size() || !class.shapes().is_straight();
        Some((class.name().to_string(), cells.filter(is_meant)?.into()))
    };
    let (ship, location) = in_line(1)
        .or_else(|| in_line(2))
        .or_else(|| {
            (1..fields.len().min(MOST_NAME_FIELDS))
                .rev()
                .find_map(by_cells)
        })
        .ok_or_else(|| line.error(phrase!("record-not-a-ship", text = excerpt(&line.text, 30))))?;
    Ok(Placement { ship, location })
}

/// Either time stands for the other if it is the only one.
fn dates(parts: &Parts, zone: &TimeZone) -> Result<Option<Dates>, RecordError> {
    let wanted = phrase!("record-wanted-time");
    let started = parts.header("started", wanted.clone(), |text| parse_time(text, zone))?;
    let ended = parts.header("ended", wanted, |text| parse_time(text, zone))?;
    let (Some(started), Some(ended)) = (started.or(ended), ended.or(started)) else {
        return Ok(None);
    };
    if ended < started {
        return Err(parts.headers["ended"].error(phrase!("record-ends-early")));
    }
    Ok(Some(Dates { started, ended }))
}

/// To the second, as a league keeps it.
fn parse_time(text: &str, zone: &TimeZone) -> Option<Timestamp> {
    let time = match text.parse::<Timestamp>() {
        Ok(time) => time,
        Err(_) => {
            let local: DateTime = text.parse().ok()?;
            local.to_zoned_datetime(zone.clone()).ok()?.timestamp()
        }
    };
    Timestamp::from_second(time.as_second()).ok()
}

fn parse_yes_or_no(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        "yes" => Some(true),
        "no" => Some(false),
        _ => None,
    }
}

fn check_result(game: &Game, parts: &Parts) -> Result<(), RecordError> {
    let Some(outcome) = game.outcome() else {
        return Err(parts.error_at_end(phrase!("record-cut-short")));
    };
    let played = result(outcome);
    match parts.headers.get("result") {
        Some(line) if line.text.replace('½', "1/2") != played => {
            Err(line.error(phrase!("record-wrong-result", played)))
        }
        _ => Ok(()),
    }
}

/// A record with no id is known by its content, so that importing it twice adds it once. Such ids are stored, so the
/// text that is hashed must never change: it names version 1, or 2 for a game that version 1 could not hold.
fn id_by_content(game: &Game) -> GameId {
    let rules = game.rules();
    let fits_version_1 = new_rules_in(rules).is_empty()
        && rules.with_plain_lettering() == *rules
        && game.daily().is_none()
        && game.bot_seat().is_none()
        && game.ending() != Some(GameEnding::Timeout);
    let version = if fits_version_1 { 1 } else { 2 };
    let record = write(game).unwrap_or_default();
    let (_, body) = record.split_once('\n').unwrap_or_default();
    let digest = Sha256::digest(format!("battleship record {version}\n{body}"));
    let last_bytes = digest.last_chunk().copied().unwrap_or_default();
    GameId::from_bits(u64::from_be_bytes(last_bytes))
}
