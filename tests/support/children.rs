//! Children who play at random, knowing a game only by its JSON state.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::Value;

use crate::camp::Camp;

/// The games that `next_entry` knows how to play. A new game need not be one of them, so a test
/// that plays none out takes its games from `Camp::games`.
pub const GAMES: [&str; 6] = ["pig", "shadow-tag", "grid", "speed-skating", "curling", "biathlon"];

/// Gives the same numbers on every platform and with every version of rand, as snapshots need.
pub struct Luck(pub u64);

impl Luck {
    pub fn below(&mut self, bound: u64) -> u64 {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) % bound
    }

    fn faces(&mut self, dice: u64) -> String {
        (0..dice).map(|_| (1 + self.below(6)).to_string()).collect()
    }
}

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap_or_default()
}

/// A legal entry in the given state. `last` is the entry before it.
fn next_entry(state: &Value, last: &str, luck: &mut Luck) -> String {
    let board = &state["board"];
    let players = state["players"].as_array().unwrap();
    let seat = players.iter().position(|player| player["name"] == state["next"]["player"]).unwrap();
    let me = &players[seat];
    let rivals: Vec<&Value> =
        players.iter().filter(|player| *player != me && player["state"] != "out").collect();
    let rival = format!(
        "\"{}\"",
        rivals[luck.below(rivals.len() as u64) as usize]["name"].as_str().unwrap()
    );
    let expects = |verb: &str| state["next"]["expects"].as_array().unwrap().contains(&verb.into());
    let score = number(&me["score"]);
    let ski = number(&me["ski"]);
    let shoot = number(&me["shoot"]);
    match state["game"].as_str().unwrap() {
        "pig" if expects("stop") && number(&board["turn_points"]) > 10 + luck.below(15) => {
            "stop".to_owned()
        }
        "pig" => format!("roll {}", luck.faces(2)),
        "shadow-tag" if expects("go") => "go".to_owned(),
        "shadow-tag" if number(&state["entries"]) > 20 => "end".to_owned(),
        "shadow-tag" if luck.below(8) == 0 => "foul".to_owned(),
        "shadow-tag" => format!("tag {rival}"),
        "grid" if luck.below(7) == 0 => "throw miss".to_owned(),
        "grid" => {
            let mut aim = || {
                let column = char::from(b'A' + luck.below(number(&board["columns"])) as u8);
                format!("{column}{}", 1 + luck.below(number(&board["rows"])))
            };
            let throws = [aim(), aim(), aim()];
            format!(
                "throw {}",
                throws.iter().find(|square| board["boxes"][square].is_null()).unwrap_or(&throws[0])
            )
        }
        "speed-skating" if expects("give") => format!("give {rival}"),
        "speed-skating" if score > 8 + luck.below(5) => "pass".to_owned(),
        "speed-skating" => format!("roll {}", luck.faces(1)),
        "curling" if expects("keep") => {
            format!(
                "keep {}",
                last.chars().filter(|face| ('1'..='5').contains(face)).max().unwrap()
            )
        }
        "curling" if expects("shift") => {
            format!("shift {}", ["up", "down"][luck.below(2) as usize])
        }
        "curling" if expects("save") => format!("save {rival}"),
        "curling" if luck.below(4) == 0 => format!("power {}", luck.faces(1)),
        "curling" => format!("skill {}", luck.faces(number(&board["hands"][seat % 2]).min(2))),
        "biathlon" if expects("split") && me["ski"].is_null() => "split 3 5".to_owned(),
        "biathlon" if expects("split") => "split same".to_owned(),
        "biathlon" if expects("discard") => {
            let fives = last.rsplit(' ').next().unwrap().matches('5').count() as u64;
            format!("discard {} {}", fives.min(ski), fives.saturating_sub(ski))
        }
        "biathlon" if expects("attack") && luck.below(12) == 0 => {
            format!("attack {rival} {}", luck.faces(shoot))
        }
        "biathlon" => format!(
            "roll {}",
            luck.faces(if matches!(score, 16..=20 | 36..=40) { shoot } else { ski })
        ),
        game => panic!("the children have not been taught {game}"),
    }
}

/// Plays a whole game on 6 July, an entry every 11 seconds, and gives the state after each line.
pub fn play_out(camp: &Camp, game: &str, names: &[&str], seed: u64) -> Vec<Value> {
    play_out_on(camp, "2026-07-06", game, names, seed)
}

pub fn play_out_on(camp: &Camp, day: &str, game: &str, names: &[&str], seed: u64) -> Vec<Value> {
    let mut child = camp.command("play --json").stdin(Stdio::piped()).spawn().unwrap();
    let mut typing = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let anyway = if matches!(game, "grid" | "shadow-tag") { "--anyway" } else { "" };
    let mut line = format!("new {game} {} {anyway}", names.join(", "));
    let mut luck = Luck(seed);
    let mut states = Vec::new();
    loop {
        let seconds = 11 * states.len();
        writeln!(
            typing,
            "{line} --at {day}T{}:{:02}:{:02}",
            14 + seconds / 3600,
            seconds / 60 % 60,
            seconds % 60
        )
        .unwrap();
        let state: Value = serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap();
        assert!(state["error"].is_null(), "{line}: {state}");
        states.push(state.clone());
        if state["next"].is_null() {
            break;
        }
        line = next_entry(&state, &line, &mut luck);
    }
    drop(typing);
    assert!(child.wait().unwrap().success());
    states
}
