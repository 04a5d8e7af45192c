//! Whole games over `/api/v1`, as the release played them.

use std::collections::HashMap;
use std::time::Duration;

use serde_json::Value;

use super::fixture;
use super::pattern::Ids;
use crate::client::{Browser, Server, Socket};

/// The league's invitations were made long ago, and a transcript is faster than a person.
const FLAGS: &str =
    "--invitation-seconds 4000000000 --max-message-rate 1000 --max-request-rate 1000";
const PATIENCE: Duration = Duration::from_secs(30);

/// The first turn is drawn at random, and went to the player who did not have it in the recording.
struct OtherPlayerStarts;

/// An open socket, with what has been heard on it.
struct Listener {
    socket: Socket,
    /// The outcome of each line of the log.
    log: Vec<String>,
    /// The recorded state, with every change so far.
    expected: Value,
}

impl Listener {
    /// The next message. A state is given the whole log, in the form that was recorded.
    async fn next(&mut self) -> Option<Value> {
        let text = tokio::time::timeout(PATIENCE, self.socket.text()).await;
        let mut message: Value = text.ok()??.parse().unwrap();
        if let Some(lines) = message["log"].as_array() {
            self.log
                .truncate(message["log_from"].as_u64().unwrap() as usize);
            for line in lines {
                assert!(line["text"].is_string());
                self.log.push(line["outcome"].as_str().unwrap().into());
            }
            message["log"] = self.log.join(" ").into();
        }
        Some(message)
    }

    fn in_full(&mut self, recorded: &Value) -> Value {
        match recorded["type"].as_str() {
            None => merge(&mut self.expected, recorded),
            Some("state") => self.expected = recorded.clone(),
            Some(_) => return recorded.clone(),
        }
        self.expected.clone()
    }

    /// Reads until each recorded message has come. Other states may come in between, but nothing else.
    async fn hear(
        &mut self,
        step: &Value,
        recorded: &[Value],
        ids: &mut Ids,
    ) -> Result<(), OtherPlayerStarts> {
        let mut awaited: Vec<Value> = recorded.iter().map(|each| self.in_full(each)).collect();
        let mut differences = Vec::new();
        while !awaited.is_empty() {
            let Some(message) = self.next().await else {
                panic!("not heard: {step}\nThe last message differs: {differences:?}");
            };
            let is_drawn = step["draws_first_turn"] == true && message["stage"] == "playing";
            if is_drawn && message["due"] != self.expected["due"] {
                return Err(OtherPlayerStarts);
            }
            differences = awaited
                .iter()
                .map(|each| ids.compare(each, &message))
                .collect();
            match differences.iter().position(Result::is_ok) {
                Some(index) => drop(awaited.remove(index)),
                None => assert_eq!(message["type"], "state", "{step}\n{differences:?}"),
            }
        }
        Ok(())
    }
}

fn merge(whole: &mut Value, change: &Value) {
    match change.as_object() {
        Some(fields) if whole.is_object() => {
            for (name, field) in fields {
                merge(&mut whole[name], field);
            }
        }
        _ => *whole = change.clone(),
    }
}

struct Playback {
    server: Server,
    ids: Ids,
    browsers: HashMap<String, Browser>,
    listeners: HashMap<String, Listener>,
}

impl Playback {
    async fn act(&mut self, name: &str, step: &Value) {
        let browser = self.browsers.entry(name.into()).or_insert_with(|| Browser {
            cookies: vec![fixture::cookie(name)],
            ..self.server.browser()
        });
        if let Some(path) = step["get"].as_str().or(step["post"].as_str()) {
            let answer = match step.get("body") {
                Some(body) => browser.post(&self.ids.fill(path), body.clone()).await,
                None => browser.get(&self.ids.fill(path)).await,
            };
            assert_eq!(answer.status, step["status"], "{step}");
            assert_eq!(
                self.ids.compare(&step["answer"], &answer.body),
                Ok(()),
                "{name} at {path}"
            );
        } else if let Some(game) = step["open"].as_str() {
            let listener = Listener {
                socket: browser.socket(&self.ids.0[game]).await,
                log: Vec::new(),
                expected: Value::Null,
            };
            self.listeners.insert(name.into(), listener);
        } else if let Some(message) = step.get("send") {
            let listener = self.listeners.get_mut(name).unwrap();
            listener.socket.send(message.clone()).await;
        } else {
            assert_eq!(step["close"], true);
            self.listeners.remove(name).unwrap();
        }
    }

    async fn step(&mut self, step: &Value) -> Result<(), OtherPlayerStarts> {
        if let Some(milliseconds) = step["wait_ms"].as_u64() {
            tokio::time::sleep(Duration::from_millis(milliseconds)).await;
        }
        if let Some(name) = step["by"].as_str() {
            self.act(name, step).await;
        }
        for (name, recorded) in step["heard"].as_object().into_iter().flatten() {
            let listener = self.listeners.get_mut(name).unwrap();
            listener
                .hear(step, recorded.as_array().unwrap(), &mut self.ids)
                .await?;
        }
        Ok(())
    }
}

async fn try_playback(steps: &[Value]) -> Result<(), OtherPlayerStarts> {
    let program = fixture::program();
    let flags = steps[0]["flags"].as_str().unwrap_or("");
    let mut playback = Playback {
        server: Server::start(&program, &format!("{FLAGS} {flags}")),
        ids: fixture::game_ids(),
        browsers: HashMap::new(),
        listeners: HashMap::new(),
    };
    for step in steps {
        playback.step(step).await?;
    }
    Ok(())
}

async fn play_back(transcript: &str) {
    let steps = fixture::json_lines(transcript);
    for _ in 0..40 {
        if try_playback(&steps).await.is_ok() {
            return;
        }
    }
    panic!("the first turn never went to the player who had it in {transcript}");
}

#[tokio::test]
async fn two_friends_play_from_the_invitation_to_the_rematch() {
    play_back("friends.jsonl").await;
}

#[tokio::test]
async fn torpedo_is_played_against_the_computer_with_hints_and_undo() {
    play_back("computer.jsonl").await;
}

#[tokio::test]
async fn a_lone_hunt_is_played_to_its_end() {
    play_back("solo.jsonl").await;
}

#[tokio::test]
async fn salvo_is_played_to_its_end() {
    play_back("salvo.jsonl").await;
}

#[tokio::test]
async fn a_game_is_claimed_from_a_friend_who_has_gone() {
    play_back("claim.jsonl").await;
}

#[tokio::test]
async fn browser_games_stored_at_every_stage_open_and_every_route_answers() {
    play_back("stages.jsonl").await;
}
