//! Score sheets: filling one in from a game, and typing it back as it was written.

use serde_json::{Value, json};

use crate::camp::{Camp, pick, says};
use crate::children::{GAMES, play_out};

const NAMES: [&str; 6] = ["Ana", "Mary Ann", "Cy O'Neil", "Zoë", "Eli", "Fay"];

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn word(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// An entry as the sheet tells children to write it, and what joins it to the box that is open.
fn as_written(game: &str, entry: &str, is_opening: bool) -> (Option<&'static str>, String) {
    let (verb, rest) = entry.split_once(' ').unwrap_or((entry, ""));
    let rest = rest.replace('"', "");
    let digits: String = rest.chars().filter(char::is_ascii_digit).collect();
    match (game, verb) {
        ("pig", "roll") => (None, digits),
        (_, "stop") => (None, "s".to_owned()),
        (_, "pass") => (None, "p".to_owned()),
        (_, "foul") => (None, entry.to_owned()),
        (_, "throw") => (None, rest.replace("miss", "m").to_lowercase()),
        (_, "skill") => (None, format!("s {digits}")),
        (_, "power") => (None, format!("p {digits}")),
        (_, "keep") => (Some(" "), entry.to_owned()),
        (_, "give" | "shift") => (Some(" "), rest),
        (_, "split") if is_opening => (None, rest),
        (_, "save" | "split" | "discard") => (Some(" / "), rest),
        (_, "attack") => {
            let name =
                rest.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ' ');
            (None, format!("a {name} {digits}"))
        }
        _ => (None, rest),
    }
}

/// Each turn of a game that was played, as whose it was and what is written for it.
fn turns(camp: &Camp, game: &str, states: &[Value]) -> Vec<(String, String)> {
    let mut turns: Vec<(String, String)> = Vec::new();
    for (place, row) in list(&camp.json("log")).iter().enumerate() {
        let before = &states[place];
        let entry = word(&row["entry"]);
        if matches!(entry, "go" | "end") {
            continue;
        }
        let player = word(&before["next"]["player"]);
        let (mut joint, mut written) =
            as_written(game, entry, place < list(&before["players"]).len());
        if matches!(game, "pig" | "grid") && turns.last().is_some_and(|(last, _)| last == player) {
            joint = Some(" ");
        }
        if game == "biathlon" && entry.starts_with("roll") {
            let own = list(&before["players"]).iter().find(|each| each["name"] == player);
            let faces = written.chars().filter_map(|face| face.to_digit(10));
            written = match own.unwrap()["score"].as_u64().unwrap() {
                16..=20 | 36..=40 => format!("h {}", faces.filter(|&face| face == 5).count()),
                _ => format!("t {}", faces.sum::<u32>()),
            };
        }
        match joint {
            Some(joint) => turns.last_mut().unwrap().1 += &format!("{joint}{written}"),
            None => turns.push((player.to_owned(), written)),
        }
    }
    turns
}

/// Whose each box is, in the order in which they are typed back.
fn boxes(sheet: &Value) -> Vec<&str> {
    let mut owners = Vec::new();
    for table in list(&sheet["tables"]) {
        for row in list(&table["rows"]).iter().filter(|row| row["is_total"] == false) {
            let named =
                if list(&row["owners"]).is_empty() { &table["columns"] } else { &row["owners"] };
            owners.extend(list(named).iter().map(word));
        }
    }
    owners
}

/// Writes each turn in its player's next box. `None` if so many copies of the sheet run out.
fn filled_in(sheet: &Value, copies: usize, turns: &[(String, String)]) -> Option<Vec<String>> {
    let mut boxes = boxes(sheet).repeat(copies).into_iter();
    let mut written = Vec::new();
    for (player, turn) in turns {
        let owner = boxes.find(|&owner| owner == player || owner == "Who")?;
        // The name makes the referee refuse a turn that is in the wrong child's box.
        let is_checked = owner == player && !turn.contains('/');
        written.push(if is_checked { format!("{owner}: {turn}") } else { turn.clone() });
    }
    Some(written)
}

fn sheet_for(camp: &Camp, game: &str, names: &[&str]) -> Value {
    camp.json(&format!("sheet {game} {}", shlex::try_join(names.iter().copied()).unwrap()))
}

/// The sheet's `result` line without the program's name, and with these scores in its blanks.
fn result_line(sheet: &Value, scores: &Value) -> String {
    let mut line = word(&sheet["result_line"]).replace("scorepad ", "");
    for score in list(scores) {
        line = line.replacen("___", &score.to_string(), 1);
    }
    line
}

#[test]
fn every_sheet_types_back_as_it_was_written() {
    for (game, seed) in GAMES.into_iter().flat_map(|game| [(game, 1), (game, 2)]) {
        let grass = Camp::new();
        let desk = Camp::new();
        let names = &NAMES[..4];
        let sheet = sheet_for(&desk, game, names);
        let states = play_out(&grass, game, names, seed);
        let played = states.last().unwrap();
        // One game in ten runs on to a second sheet.
        let mut lines = filled_in(&sheet, 2, &turns(&grass, game, &states)).expect(game);
        if game == "shadow-tag" {
            lines = [vec!["go".to_owned()], lines, vec!["end".to_owned()]].concat();
        }
        let opening =
            word(&sheet["play_line"]).replace("scorepad ", "").replace("________", names[0]);
        let ran = desk.pipe(&opening, lines.join("\n"));
        assert_eq!(ran.code, Some(0), "{opening}\n{lines:#?}\n{}", ran.err);
        for key in ["status", "winners", "entries", "players.name", "players.score"] {
            // A choice that shares a line with its roll is one entry with it.
            if key != "entries" || matches!(game, "pig" | "grid" | "biathlon") {
                assert_eq!(pick(&desk.json("status"), key), pick(played, key), "{game} {key}");
            }
        }
        let result = desk.json(&result_line(&sheet, &pick(played, "players.score")));
        for key in ["status", "winners", "players.name"] {
            assert_eq!(pick(&result, key), pick(played, key), "{game} {key}");
        }
    }
}

#[test]
fn an_open_sessions_sheet_goes_on_from_where_it_stands() {
    let camp = Camp::after("new pig Ana Ben Cy --rule target=50; 36 s; new tag Ana Ben Cy Dee; go");
    let sheet = camp.json("sheet --session 1");
    assert_eq!(boxes(&sheet)[..4], ["Ben", "Cy", "Ana", "Ben"]);
    let page = camp.ok("sheet --session 1");
    for phrase in ["Session 1", "The first to 50", "Ana has 9", "scorepad result --session 1"] {
        says(&page, phrase);
    }
    assert!(!page.contains("--rule"), "{page}");
    assert_eq!(camp.json(&result_line(&camp.json("sheet"), &json!([])))["status"], "finished");
    assert_eq!(camp.json(&result_line(&sheet, &json!([52, 0, 9])))["winners"], json!(["Ben"]));
    says(&camp.fails(2, "sheet"), "is finished");
    says(&Camp::new().fails(2, "sheet"), "Name a game");
}

#[test]
fn house_rules_are_in_words_except_in_the_line_to_type() {
    let camp = Camp::new();
    let page = camp.ok("sheet tag A B C --rule tag-backs=no");
    let (children, counselor) = page.split_once("For the counselor").unwrap();
    says(children, "No tag-backs");
    assert!(!children.contains("--") && !children.contains('='), "{page}");
    says(counselor, "result shadow-tag A, B, C --rule tag-backs=no --anyway");
}

#[test]
#[ignore = "plays 1,000 games"]
fn nine_games_in_ten_fit_on_their_sheet() {
    for game in ["pig", "grid", "speed-skating", "biathlon"] {
        let mut fitted = 0;
        for players in 2..=6 {
            let camp = Camp::new();
            let sheet = sheet_for(&camp, game, &NAMES[..players]);
            for seed in 0..50 {
                let states = play_out(&camp, game, &NAMES[..players], seed);
                fitted += usize::from(filled_in(&sheet, 1, &turns(&camp, game, &states)).is_some());
            }
        }
        println!("{game}: {fitted} of 250");
        assert!(fitted >= 225, "{game}");
    }
}
