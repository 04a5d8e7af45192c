//! Placing a fleet by typed commands.

mod ship_command;

use anyhow::Result;
use battleship_language::t;
use battleship_protocol::messages::names;
use battleship_protocol::messages::{anyone, placing, presence, rules};
use battleship_protocol::{Placing, Request, Snapshot};
use battleship_text::plain;

use super::console::readout::{self, Axis};
use super::console::{command, in_english, is_help};
use super::dialogue::Dialogue;
use super::site::waiting::Input;
use ship_command::ShipCommand;

/// One person places their fleet. On a shared screen it is shown only when they ask, and is wiped afterwards.
pub fn place(dialogue: &mut Dialogue, placing: Placing) -> Result<Snapshot> {
    let name = names::player(&placing.seating.you);
    let is_private = placing.seating.shared;
    if is_private && dialogue.console.interactive {
        let prompt = t!("line-private-prompt", name);
        dialogue.console.ask(&prompt, &t!("line-private-help"))?;
    }
    print_rules_and_pace(dialogue, &placing)?;
    let placed = FleetEditor { dialogue, placing }.edit();
    if is_private {
        dialogue.console.clear_screen()?;
    }
    let next = placed?;
    dialogue.console.say(t!("line-placed", name))?;
    Ok(next)
}

/// Waits for the opponent to join and place their fleet. Returns the next snapshot.
pub fn wait_for_opponent(dialogue: &mut Dialogue, placing: &Placing) -> Result<Snapshot> {
    print_link(dialogue, placing)?;
    let prompt = format!("{}…", placing::status(placing));
    loop {
        match dialogue.wait_for_opponent(&prompt, &placing.seating)? {
            Input::Snapshot(next) => return Ok(next),
            Input::Line(line) if in_english(&line) == "change" => {
                if let Some(next) = dialogue.request(Request::Unready)? {
                    return Ok(next);
                }
            }
            Input::Line(_) => dialogue.console.say(t!("line-waiting-help"))?,
        }
    }
}

fn print_rules_and_pace(dialogue: &mut Dialogue, placing: &Placing) -> Result<()> {
    if let Some(allowance) = placing.seating.allowance {
        let terms = t!(
            "line-terms",
            rules = names::rule_set(placing.rules().name()),
            pace = presence::pace(allowance)
        );
        dialogue.console.say(terms)?;
    }
    dialogue
        .console
        .say_all(placing.seating.with_anyone.then(anyone::terms))?;
    print_link(dialogue, placing)
}

fn print_link(dialogue: &mut Dialogue, placing: &Placing) -> Result<()> {
    let link = dialogue.client.invitation();
    match link {
        Some(link) if placing.seating.opponent.is_none() => {
            dialogue.console.say(presence::send_this_link(&link))
        }
        _ => Ok(()),
    }
}

struct FleetEditor<'a, 'host> {
    dialogue: &'a mut Dialogue<'host>,
    placing: Placing,
}

impl FleetEditor<'_, '_> {
    /// Runs commands until the fleet is accepted, and returns the snapshot after that.
    fn edit(mut self) -> Result<Snapshot> {
        self.show_fleet(Vec::new())?;
        if self.placing.can_reuse {
            self.dialogue.console.say(t!("line-offer-last"))?;
        }
        loop {
            let prompt = t!("line-accept-prompt");
            let line = match self.dialogue.read_input(&prompt, &self.placing.seating)? {
                Input::Line(line) => line,
                Input::Snapshot(Snapshot::Placing(changed)) if !changed.ready => {
                    self.placing = *changed;
                    continue;
                }
                Input::Snapshot(accepted_elsewhere) => return Ok(accepted_elsewhere),
            };
            if !line.is_empty() {
                self.run_command(&line)?;
            } else if let Some(next) = self.dialogue.request(Request::Ready)? {
                return Ok(next);
            }
        }
    }

    fn run_command(&mut self, line: &str) -> Result<()> {
        let (word, rest) = command(line);
        if is_help(line) {
            return self.show(self.help());
        }
        if let Some(axis) = Axis::named(&word) {
            let words = readout::line(axis, rest, self.placing.rules(), &self.placing.waters());
            return self.dialogue.console.say(words);
        }
        match word.as_str() {
            "list" | "ships" => self.show(self.ships()),
            "board" => self.draw(),
            "last" => {
                if self.change(Request::Reuse)? {
                    self.show_fleet(vec![t!("line-last-fleet")])?;
                }
                Ok(())
            }
            "leave" if self.dialogue.client.is_at_site() => {
                self.dialogue.request(Request::Leave)?;
                Ok(())
            }
            "random" if rest.is_empty() => {
                if self.change(Request::Shuffle)? {
                    self.show_fleet(vec![t!("line-shuffled")])?;
                }
                Ok(())
            }
            _ => match ship_command::parse(&self.placing, &word, rest) {
                Ok(command) => self.change_ship(command),
                Err(cause) => self.dialogue.console.refuse(cause),
            },
        }
    }

    fn change_ship(&mut self, ShipCommand { mut slot, request }: ShipCommand) -> Result<()> {
        if !self.change(request.clone())? {
            return Ok(());
        }
        // A ship that is put back on the board may take an earlier slot of its class.
        if let Request::Place { location, .. } = request
            && let Some(first) = location.cells(1).iter().next()
            && let Some(ship) = self.placing.ship_at(first)
        {
            slot = ship.slot;
        }
        self.show(vec![placing::ship(&self.placing, slot)])
    }

    /// Sends a request, and returns whether it was accepted.
    fn change(&mut self, request: Request) -> Result<bool> {
        let Some(Snapshot::Placing(changed)) = self.dialogue.request(request)? else {
            return Ok(false);
        };
        self.placing = *changed;
        Ok(true)
    }

    fn ships(&self) -> Vec<String> {
        let slots = 0..self.placing.rules().fleet().count();
        slots
            .map(|slot| placing::ship(&self.placing, slot))
            .collect()
    }

    /// Prints some lines and then, except in spoken mode, the board.
    fn show(&mut self, lines: Vec<String>) -> Result<()> {
        self.dialogue.console.say_all(lines)?;
        if self.dialogue.console.is_spoken() {
            Ok(())
        } else {
            self.draw()
        }
    }

    /// Like [`Self::show`], for a whole new fleet, which spoken mode lists ship by ship.
    fn show_fleet(&mut self, mut lines: Vec<String>) -> Result<()> {
        if self.dialogue.console.is_spoken() {
            lines.extend(self.ships());
        }
        self.show(lines)
    }

    fn draw(&mut self) -> Result<()> {
        let title = t!("fleet-of", name = names::player(&self.placing.seating.you));
        self.dialogue.console.say_all(plain::board(
            &title,
            self.placing.rules(),
            &self.placing.waters(),
        ))
    }

    fn help(&self) -> Vec<String> {
        let rules = self.placing.rules();
        let mut fleet = rules.fleet();
        let straight = fleet
            .clone()
            .position(|class| class.shapes().drawn().direction().is_some());
        let ship = names::ship_in(rules, straight.unwrap_or(0));
        let mut lines = vec![t!(
            "line-placing-help",
            ship,
            cell = rules::example_cell(rules)
        )];
        if let Some(class) = fleet.find(|class| !class.shapes().is_straight())
            && let Some(shape) = class
                .shapes()
                .all()
                .iter()
                .find(|shape| shape.direction().is_none())
        {
            let cells: Vec<String> = shape
                .cells()
                .map(|cell| rules::label(rules, cell))
                .collect();
            lines.push(t!(
                "line-shapes-help",
                ship = names::ship(class.name()),
                cells = cells.join(" ")
            ));
        }
        lines
    }
}
