//! What other programs can rely on: JSON keys, exit codes, sessions and names.

use serde_json::{Value, json};

use crate::camp::{Camp, pick, says};

#[test]
fn the_state_has_its_documented_shape() {
    let mut state = Camp::after("new pig Ana Ben; 36; s; 44").json("status");
    assert!(state["call"].take().as_array().is_some_and(|call| !call.is_empty()));
    let expected = json!({
        "session": 1, "game": "pig", "status": "open", "ended_early": false, "entries": 3,
        "next": {"player": "Ben", "expects": ["roll"]},
        "players": [{"name": "Ana", "called": "Ana", "score": 9, "state": "in"}, {"name": "Ben", "called": "Ben", "score": 0, "state": "in"}],
        "winners": [], "board": {"turn_points": 8, "doubles": 1, "roll_off": false}, "call": null,
    });
    assert_eq!(state, expected);
}

#[test]
fn errors_have_a_kind_an_exit_code_and_a_hint() {
    let camp = Camp::after("new pig Ana Ben; 44");
    for (command, code, kind, rule) in [
        ("stop", 1, "refused", json!(5)),
        ("throw B3", 1, "refused", Value::Null),
        ("roll 3 4 --by Ben", 1, "refused", Value::Null),
        ("roll 7 1", 2, "input", Value::Null),
        ("leave Zed", 2, "input", Value::Null),
        ("status --session 9", 2, "input", Value::Null),
        ("rol 3 4", 2, "input", Value::Null),
        ("undo --nonsense", 2, "input", Value::Null),
        ("status --db .", 3, "store", Value::Null),
    ] {
        let ran = camp.run(&format!("{command} --json"));
        let error = serde_json::from_str::<Value>(&ran.out).unwrap()["error"].take();
        assert_eq!(
            (ran.code, &error["kind"], &error["rule"]),
            (Some(code), &json!(kind), &rule),
            "{command}"
        );
        assert!(error["message"].is_string() && error["hint"].is_string(), "{error}");
    }
    says(&camp.fails(1, "stop"), "must roll again (Pig rule 5). Nothing recorded.");
    camp.fails(2, "roll 3 4 --format csv");
    assert_eq!(camp.json("status")["entries"], 1);
}

#[test]
fn a_mistyped_command_or_game_gets_a_suggestion() {
    let camp = Camp::new();
    says(&camp.fails(2, "histroy"), "history");
    says(&camp.fails(2, "rules curlign"), "Did you mean curling?");
}

#[test]
fn a_game_goes_by_its_id_title_or_nickname() {
    let camp = Camp::new();
    for (typed, id) in [
        ("'Shadow Tag'", "shadow-tag"),
        ("speed skating", "speed-skating"),
        ("TAG", "shadow-tag"),
        ("biathalon", "biathlon"),
        ("Grid Game", "grid"),
    ] {
        let state = camp.json(&format!("new {typed} Ana Ben Cy Dee"));
        assert_eq!(
            (&state["game"], pick(&state, "players.name")),
            (&json!(id), json!(["Ana", "Ben", "Cy", "Dee"]))
        );
    }
}

#[test]
fn the_games_that_fit_a_head_count_are_those_that_start_with_it() {
    let camp = Camp::new();
    let mut starting = camp.games();
    starting.retain(|game| camp.run(&format!("new {game} Ana Ben Cy")).code == Some(0));
    assert_eq!(pick(&camp.json("games --players 3"), "id"), json!(starting));
    let for_three = ["pig", "grid", "speed-skating", "biathlon"];
    let not_for_three = ["shadow-tag", "curling"];
    starting.retain(|game| {
        for_three.contains(&game.as_str()) || not_for_three.contains(&game.as_str())
    });
    assert_eq!(starting, for_three);
}

#[test]
fn nothing_is_created_until_a_write_succeeds() {
    let camp = Camp::new();
    says(&camp.ok(""), "Welcome");
    assert_eq!(
        [camp.json("history"), camp.json("stats"), camp.json("players")],
        [json!([]), json!([]), json!([])]
    );
    camp.fails(1, "roll 3 4");
    camp.fails(1, "new pig Ana");
    assert!(camp.files().is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn the_store_is_in_the_data_folder_unless_another_is_named() {
    let mut camp = Camp::new();
    camp.set("SCOREPAD_DB", "");
    camp.set("XDG_DATA_HOME", camp.path("data").display());
    camp.ok("new pig Ana Ben");
    assert!(camp.path("data/scorepad/scorepad.db").is_file());
    camp.ok("new pig Ana Ben --db file:odd.db?mode=memory");
    assert!(camp.path("file:odd.db?mode=memory").is_file());
}

#[test]
fn another_session_can_be_named_without_switching_to_it() {
    let mut camp = Camp::after("new pig Ana Ben; new pig Cy Dee; end");
    assert_eq!(camp.json("resume")["session"], 1);
    camp.ok("resume 2");
    camp.set("SCOREPAD_SESSION", 1);
    says(&camp.ok("roll 3 4"), "Session 1");
    camp.set("SCOREPAD_SESSION", "");
    assert_eq!(camp.json("")["session"], 2);
}

#[test]
fn a_deleted_sessions_number_is_not_used_again() {
    let camp = Camp::after("new pig Ana Ben");
    says(&camp.fails(1, "delete 1"), "--yes");
    camp.ok("delete 1 --yes");
    camp.fails(1, "status");
    assert_eq!(camp.json("new pig Ana Ben")["session"], 2);
}

#[test]
fn a_rematch_keeps_the_rules_and_the_next_seat_starts() {
    let camp = Camp::after("new pig Ana Ben Cy --rule target=30 --roll-off; 12; 66; 23; end");
    assert_eq!(camp.json("rematch")["next"]["player"], "Cy");
    assert_eq!(camp.json("summary")["house_rules"]["target"], "30");
    camp.ok("leave Ana");
    let again = camp.json("rematch");
    assert_eq!(
        (pick(&again, "players.name"), pick(&again, "next.player")),
        (json!(["Ben", "Cy"]), json!("Ben"))
    );
}

#[test]
fn shuffling_seats_everyone_once_and_not_always_alike() {
    let camp = Camp::new();
    let names = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L"];
    let shuffled =
        || pick(&camp.json(&format!("new pig {} --shuffle", names.join(" "))), "players.name");
    let mut seats: Vec<String> = serde_json::from_value(shuffled()).unwrap();
    assert_ne!(json!(seats), shuffled());
    seats.sort();
    assert_eq!(seats, names);
}

#[test]
fn the_programs_rolls_are_fair_stored_and_marked() {
    let camp = Camp::new();
    camp.write(
        "rolls.txt",
        format!("new pig Ana Ben\n{}", "auto\nset Ana 0\nset Ben 0\n".repeat(3000)),
    );
    camp.ok("import rolls.txt");
    let log = camp.json("log 1");
    let mut counts = [0.0_f64; 6];
    for entry in log.as_array().unwrap() {
        let faces = entry["entry"].as_str().unwrap().strip_prefix("roll ");
        assert_eq!(entry["auto"], faces.is_some());
        faces
            .iter()
            .flat_map(|faces| faces.split(' '))
            .for_each(|face| counts[face.parse::<usize>().unwrap() - 1] += 1.0);
    }
    // Fair dice exceed 50, on five degrees of freedom, about once in a billion runs.
    assert!(
        counts.iter().map(|count| (count - 1000.0).powi(2) / 1000.0).sum::<f64>() < 50.0,
        "{counts:?}"
    );
    assert_eq!(camp.json("log 1"), log);
}

#[test]
fn a_pipe_stops_at_the_first_refused_line_and_keeps_those_before() {
    let camp = Camp::new();
    let ran = camp.pipe("play pig Ana Ben --json", "36\n\n# banked\nANA: Stop\nstop\n45\n");
    let lines: Vec<Value> =
        ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((ran.code, pick(&json!(lines[..3]), "entries")), (Some(1), json!([0, 1, 2])));
    assert_eq!((lines.len(), &lines[3]["error"]["line"]), (4, &json!(5)));
    assert_eq!(camp.json("status")["entries"], 2);
}

#[test]
fn every_shorthand_means_its_entry() {
    for (opening, short, full) in [
        (
            "tag Ana Ben, Skip, Emma T, 李明",
            "go; sk; et; 李; tag Skip",
            "go; tag Skip; tag Emma T; tag 李明; tag Skip",
        ),
        ("grid Ana Ben Cy", "b3; m; MISS", "throw B3; throw miss; throw miss"),
        ("skating Ana Ben", "4; 3 an; 1; be; p", "roll 4; roll 3 Ana; roll 1; give Ben; pass"),
        (
            "curling Ana Ben",
            "s 245; 5; p 5; down; s55; ben",
            "skill 2 4 5; keep 5; power 5; shift down; skill 5 5; save Ben",
        ),
        (
            "biathlon Ana Ben",
            "5 3; 44; 35261; t 9; a ben 562; shoot; t 4; h 3",
            "split 5 3; split 4 4; roll 3 5 2 6 1; roll total 9; attack Ben 5 6 2; discard 0 1; roll total 4; roll hits 3",
        ),
    ] {
        let camp = Camp::after(&format!("new {opening}; {short}"));
        assert_eq!(pick(&camp.json("log"), "entry"), json!(full.split("; ").collect::<Vec<_>>()));
    }
}

#[test]
fn a_closed_pipe_ends_quietly_with_the_entry_stored() {
    let camp = Camp::after("new pig Ana Ben");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let ran = camp.command("roll 3 4").stdout(writer).output().unwrap();
    assert_eq!((ran.status.code(), ran.stderr.len()), (Some(0), 0));
    assert_eq!(camp.json("status")["entries"], 1);
}

#[test]
fn a_refused_shot_and_keep_are_typed_again_together() {
    says(
        &Camp::after("new curling Ana Ben").fails(1, "skill 5 3 6 keep 6"),
        "`skill 5 3 6 keep 3`",
    );
}

#[test]
fn a_line_reads_its_flags_as_the_shell_does() {
    let camp = Camp::after("new pig Ana Ben; join Zed -y");
    assert_eq!(pick(&camp.json("players"), "name"), json!(["Ana", "Ben", "Zed"]));
    let ran = camp.pipe("play", "roll 3 4 --json=false");
    assert_eq!((ran.code, ran.out.as_str()), (Some(2), ""));
    says(&camp.fails(2, "players --group Foxes add Kim"), "--group cannot come before `add`");
}

#[test]
fn a_name_loses_only_to_a_command_that_the_prompt_has() {
    let lines = "new tag Ana Manuel Checkers Logan\ngo\nman\ncheck\n";
    let camp = Camp::after(&format!("{lines}log"));
    camp.write("paper.txt", lines);
    camp.ok("import paper.txt");
    for id in [1, 2] {
        assert_eq!(
            pick(&camp.json(&format!("log {id}")), "entry"),
            json!(["go", "tag Manuel", "tag Checkers"])
        );
    }
    says(&camp.pipe("play", "backup week.db").err, "not for the prompt");
}
