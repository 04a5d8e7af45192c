//! Drawing the battle: the boards, the fleets' damage and the log.

use battleship_rules::{Answer, Seat, View};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, Padding, Paragraph, Widget, Wrap};

use super::battle::Battle;
use super::board::{self, Board, Geometry};
use super::theme::{self, Theme};
use crate::league::Action;
use crate::present::columns::{pad, width};
use crate::present::marks::{Mark, ShipStatus, Waters};
use crate::present::story;

/// The narrowest that a board's column gets, so that there is room for what stands under it.
const COLUMN: u16 = 39;
const LOG_ROWS: u16 = 12;

/// Gives where the board being aimed at is.
pub fn draw(battle: &Battle, area: Rect, buffer: &mut Buffer, theme: Theme) -> Geometry {
    let (game, view) = (
        battle.table.game(),
        battle.table.view(battle.table.audience()),
    );
    let (rules, shared) = (
        view.rules(),
        game.game_type().eq(&crate::league::GameType::TwoHumans),
    );
    let alone = rules.players() == 1;
    let room = Size::new(
        if alone {
            area.width - COLUMN
        } else {
            (area.width - 2) / 2
        },
        area.height,
    );
    let scale = board::scale(rules, room, if alone { 0 } else { 7 });
    let outer = board::outer(rules, scale);
    let column = outer.width.max(COLUMN);

    // Two people's boards keep their sides. Otherwise the enemy's waters are on the left.
    let owners = [Seat::Second, Seat::First]
        .into_iter()
        .take(rules.players());
    let waters: Vec<(Seat, Waters)> = owners
        .map(|owner| (owner, Waters::of(view, owner, shared)))
        .collect();
    let spare = if alone {
        outer.height.max(12) - 4
    } else {
        area.height.saturating_sub(outer.height)
    };
    let most_rows = if spare > 5 { spare - 4 } else { 1 };
    let rosters: Vec<Vec<Line>> = waters
        .iter()
        .map(|(_, waters)| {
            roster(
                waters,
                if alone { COLUMN } else { column } - 2,
                most_rows,
                theme,
            )
        })
        .collect();
    let roster_rows = rosters.iter().map(Vec::len).max().unwrap_or(0) as u16;

    let halves = |area, right| {
        Layout::horizontal([column, right].map(Constraint::Length))
            .spacing(2)
            .areas::<2>(area)
    };
    let (boards, roster_areas, log): ([Rect; 2], [Rect; 2], Rect) = if alone {
        let [left, right] = halves(
            theme::centred(area, column + COLUMN + 2, outer.height.max(12)),
            COLUMN,
        );
        let [ships, log] =
            Layout::vertical([Constraint::Length(roster_rows + 1), Constraint::Fill(1)])
                .areas(right);
        (
            [Rect {
                height: outer.height,
                ..left
            }; 2],
            [ships; 2],
            log,
        )
    } else {
        let area = theme::centred(area, 2 * column + 2, outer.height + roster_rows + LOG_ROWS);
        let rows = [
            Constraint::Length(outer.height),
            Constraint::Length(roster_rows),
            Constraint::Fill(1),
        ];
        let [boards, ships, log] = Layout::vertical(rows).areas(area);
        (halves(boards, column), halves(ships, column), log)
    };

    let mut target = Geometry::default();
    for (index, ((owner, waters), roster)) in waters.into_iter().zip(rosters).enumerate() {
        let shooter = owner.other();
        let aimed = view.turn().is_some() && shooter == view.seat();
        let mut board = Board {
            flash: battle.flash(shooter),
            ..Board::new(waters)
        };
        if aimed {
            (board.cursor, board.picked) = (Some(battle.cursors[shooter]), &battle.salvo);
            board.heat = battle
                .hint
                .as_ref()
                .map(|hint| (&hint.odds, &hint.cells[..]));
        }
        let title = match owner == view.seat() && !shared {
            true => "Your fleet".to_owned(),
            false if aimed && shared => format!("{} aims here", story::name(game, shooter)),
            false => format!("{}'s waters", story::name(game, owner)),
        };
        let estimate = board
            .heat
            .filter(|(odds, _)| !odds.is_exact())
            .map(|_| "the odds are an estimate".to_owned());
        let footer = estimate
            .or_else(|| story::supplies(view, shooter))
            .map(|text| format!(" {text} "))
            .unwrap_or_default();
        let block =
            theme::panel(title, aimed).title_bottom(Line::from(footer).centered().not_dim());
        let geometry = board.draw(block, boards[index], scale, buffer, theme);
        target = if aimed { geometry } else { target };
        let tight = roster
            .iter()
            .any(|line| line.width() >= usize::from(roster_areas[index].width));
        Text::from(roster).render(
            roster_areas[index].inner(ratatui::layout::Margin::new(u16::from(!tight), 0)),
            buffer,
        );
    }
    draw_log(battle, view, log, buffer);
    battle
        .asking
        .iter()
        .for_each(|action| draw_question(battle, action, area, buffer));
    target
}

/// The ships by name, in as few columns as fit the rows; or, when they do not fit, the sizes of those afloat.
fn roster(waters: &Waters, room: u16, most_rows: u16, theme: Theme) -> Vec<Line<'static>> {
    let (ships, valued) = (waters.roster(), waters.rules().torpedoes().is_some());
    let classes: Vec<&[ShipStatus]> = ships.chunk_by(|a, b| a.name == b.name).collect();
    let hull = |ship: &ShipStatus| -> [Span<'static>; 2] {
        let (mark, colour) = if ship.is_sunk() {
            (Mark::Sunk, theme::WRECK)
        } else {
            (Mark::Hit, theme::DANGER)
        };
        let run = |mark, cells: usize| theme.glyph(mark).to_string().repeat(cells);
        [
            run(mark, ship.hits).fg(colour),
            (run(Mark::Ship, ship.size - ship.hits.min(ship.size)) + " ").fg(theme::HULL),
        ]
    };
    let entry = |class: &[ShipStatus], name_width: usize| {
        let style = if class.iter().all(ShipStatus::is_sunk) {
            Style::new().dim().crossed_out()
        } else {
            Style::new()
        };
        let mut line = Line::from(vec![
            Span::styled(class[0].name.clone(), style),
            pad("", name_width + 1 - width(&class[0].name)).into(),
        ]);
        line.extend(
            class
                .iter()
                .flat_map(hull)
                .chain(valued.then(|| format!("{} ", class[0].value).dim())),
        );
        line
    };
    for rows in (1..=classes.len().min(most_rows.into())).rev() {
        let mut lines = vec![Line::default(); classes.len().div_ceil(classes.len().div_ceil(rows))];
        for column in classes.chunks(lines.len()) {
            let start = lines
                .iter()
                .map(Line::width)
                .max()
                .filter(|&start| start > 0)
                .map_or(0, |start| start + usize::from(!valued));
            let name_width = column
                .iter()
                .map(|class| width(&class[0].name))
                .max()
                .unwrap_or(0);
            for (line, class) in lines.iter_mut().zip(column) {
                line.push_span(" ".repeat(start - line.width()));
                line.extend(entry(class, name_width).spans);
            }
        }
        if lines
            .iter()
            .all(|line| line.width() <= usize::from(room) + 2)
        {
            return lines;
        }
    }
    let sizes = ships
        .iter()
        .filter(|ship| !ship.is_sunk())
        .map(|ship| ship.size.to_string())
        .collect::<Vec<_>>();
    let counted: Vec<String> = sizes
        .chunk_by(|a, b| a == b)
        .map(|same| format!("{}x{}", same.len(), same[0]))
        .collect();
    vec![
        format!(
            "{} of {} afloat: {}",
            sizes.len(),
            ships.len(),
            counted.join(" ")
        )
        .into(),
    ]
}

/// The latest shots, newest first; and at the end, the result above them.
fn draw_log(battle: &Battle, view: &View, area: Rect, buffer: &mut Buffer) {
    let game = battle.table.game();
    let line = |(seat, shot): (Seat, battleship_rules::Torpedo)| {
        let line = Line::from(story::shot(game, view.chart(seat), seat, shot));
        match shot.answer() {
            Answer::Miss => line,
            Answer::Hit(_) => line.fg(theme::DANGER),
            Answer::Sunk(_) => line.bold().fg(theme::WRECK),
        }
    };
    let mut shots: Vec<Line> = story::shots(view).map(line).collect();
    shots.reverse();
    let mut lines: Vec<Line> = story::ending(&battle.table)
        .into_iter()
        .map(|text| Line::from(text).bold())
        .collect();
    lines.extend(game.outcome().map(|_| story::times(game).into()));
    if area.height < 3 {
        let mut row = Line::default();
        for line in lines.into_iter().chain(shots) {
            if row.width() > 0 && row.width() + line.width() + 3 > area.width.into() {
                break;
            }
            row.extend(
                (row.width() > 0)
                    .then(|| " · ".dim())
                    .into_iter()
                    .chain([Span::styled(line.to_string(), line.style)]),
            );
        }
        return row.render(area, buffer);
    }
    lines.extend(shots);
    lines.extend(
        lines
            .is_empty()
            .then(|| Line::from("Aim with the arrows and press Enter to fire.").dim()),
    );
    let block = theme::panel(
        game.outcome()
            .map_or("Log".into(), |_| story::headline(game)),
        game.outcome().is_some(),
    );
    Paragraph::new(lines)
        .wrap(Wrap { trim: true })
        .block(block.padding(Padding::horizontal(1)))
        .render(area, buffer);
}

fn draw_question(battle: &Battle, action: &Action, area: Rect, buffer: &mut Buffer) {
    let (title, text) = match action {
        Action::Resign => (
            "Resign?",
            story::resign(battle.table.game(), battle.table.audience()),
        ),
        Action::Undo => ("Take back your last round?", story::ASSISTED.into()),
        _ => ("Show the heat map?", story::ASSISTED.into()),
    };
    let area = theme::centred(area, 56, 6);
    Clear.render(area, buffer);
    let block = theme::panel(title, true)
        .padding(Padding::uniform(1))
        .title_bottom(Line::from(" y yes · n no ").centered());
    Paragraph::new(text)
        .centered()
        .wrap(Wrap { trim: true })
        .block(block)
        .render(area, buffer);
}
