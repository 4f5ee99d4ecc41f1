//! Whatever has happened, what `olympics` says to type next works, and leads to the end.
//! The mishaps are seeded and the deals are not, so every assertion holds for any deal.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::tables::strings;
use crate::camp::{Camp, pick};
use crate::children::{GAMES, Luck};

const NAMES: [&str; 9] =
    ["Ana", "Mary Ann", "O'Neil", "Emma (Bears)", "José", "Finn", "Gus", "李明", "Ivy"];
const MISHAPS: usize = 8;
const STEPS: usize = 80;

struct Week {
    camp: Camp,
    luck: Luck,
    /// Whom each session's result named.
    winners: HashMap<u64, Vec<String>>,
}

impl Week {
    fn any<'a, T>(&mut self, these: &'a [T]) -> &'a T {
        &these[self.luck.below(these.len() as u64) as usize]
    }

    /// One that does not apply now is refused, and that is all.
    fn have_a_mishap(&mut self) {
        let name = *self.any(&NAMES);
        let session = 1 + self.luck.below(6);
        let commands = [
            format!("olympics withdraw \"{name}\""),
            format!("olympics withdraw \"{name}\""),
            format!("olympics enter \"{name}\""),
            format!("players archive \"{name}\""),
            format!("players remove \"{name}\" --yes"),
            format!("abandon --session {session}"),
            format!("delete {session} --yes"),
            format!("undo --session {session}"),
            "olympics next --again".to_owned(),
        ];
        let command = self.any(&commands);
        let ran = self.camp.run(command);
        assert!(matches!(ran.code, Some(0..=2)), "{command}: {ran:?}");
    }

    /// Gives the table to one winner, or now and then to two.
    fn finish(&mut self, state: &Value) {
        let players = state["players"].as_array().unwrap().iter();
        let present: Vec<&Value> = players.filter(|player| player["state"] == "in").collect();
        let mut winners = Vec::new();
        for _ in 0..1 + self.luck.below(4) / 3 {
            winners.push(self.any(&present)["name"].as_str().unwrap().to_owned());
        }
        winners.dedup();
        if state["game"] == "shadow-tag" {
            self.camp.ok("end");
            return;
        }
        let flags = winners.iter().map(|name| format!("--winner \"{name}\""));
        let flags: Vec<String> = flags.collect();
        self.camp.ok(&format!("result {}", flags.join(" ")));
        self.winners.insert(state["session"].as_u64().unwrap(), winners);
    }

    fn follow_the_advice(&mut self) -> Value {
        for step in 0..STEPS {
            if step < MISHAPS && self.luck.below(3) > 0 {
                self.have_a_mishap();
            }
            let standings = self.camp.json("olympics");
            let command = standings["next"][0]["command"].as_str().unwrap();
            let event = &standings["events"][0];
            if event["status"] == "finished" {
                if command == "olympics --open" {
                    return event.clone();
                }
                // A mishap has reopened a table of an earlier round.
                assert!(resumes_an_open_table(command, event), "{command} in {event}");
            }
            let answer = self.camp.json(command);
            if command.starts_with("resume") {
                self.finish(&answer);
            }
        }
        panic!("it is stuck:\n{}", self.camp.ok("olympics"));
    }

    fn check(&self, event: &Value) {
        let mut points: HashMap<String, u64> = HashMap::new();
        for round in event["rounds"].as_array().unwrap() {
            let mut seated = HashSet::new();
            for bye in strings(&round["byes"]) {
                assert!(seated.insert(bye.clone()));
                *points.entry(bye).or_default() += 3;
            }
            for table in round["tables"].as_array().unwrap() {
                let players = strings(&table["players"]);
                let winners = table["session"].as_u64().and_then(|id| self.winners.get(&id));
                for (name, place) in players.iter().zip(table["places"].as_array().unwrap()) {
                    assert!(seated.insert(name.clone()), "{name} sits twice in {event}");
                    if table["decided"] == true {
                        let has_won = winners.is_some_and(|winners| winners.contains(name));
                        assert!(!has_won || place == 1, "{name} won in {table}");
                        *points.entry(name.clone()).or_default() += match place.as_u64() {
                            Some(1) => 3,
                            Some(2) if players.len() >= 3 => 2,
                            _ => 1,
                        };
                    }
                }
            }
        }
        for row in event["points"].as_array().unwrap() {
            let earned = points.get(row["name"].as_str().unwrap());
            assert_eq!(row["points"], *earned.unwrap_or(&0), "{event}");
        }
        let medalists = ["gold", "silver", "bronze"].map(|medal| strings(&pick(event, medal)));
        assert!(medalists.concat().iter().all(|child| points.contains_key(child)));
    }
}

fn resumes_an_open_table(command: &str, event: &Value) -> bool {
    let rounds = event["rounds"].as_array().unwrap();
    let mut tables = rounds.iter().flat_map(|round| round["tables"].as_array().unwrap());
    tables
        .any(|table| table["status"] == "open" && command == format!("resume {}", table["session"]))
}

#[test]
fn following_the_advice_finishes_every_event() {
    for (seed, game) in (1..=12).zip(GAMES.into_iter().cycle()) {
        println!("{game}, seed {seed}");
        let mut week = Week { camp: Camp::new(), luck: Luck(seed), winners: HashMap::new() };
        let names = NAMES[..2 + week.luck.below(8) as usize].join(", ");
        let format = if seed > 6 { "--knockout" } else { "--rounds 2" };
        week.camp.ok("olympics new Week 3");
        week.camp.ok(&format!("olympics add {game} \"{names}\" {format}"));
        let event = week.follow_the_advice();
        week.check(&event);
        week.camp.ok("check");
    }
}
