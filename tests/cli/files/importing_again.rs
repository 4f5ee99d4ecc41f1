//! A file that has been added to or corrected does not double its games.

use serde_json::{Value, json};

use crate::camp::{Camp, pick, says};

const GAME: &str = "new pig Ana Ben --at 2026-07-06\n36\n45\ns\n23\ns\n24\n";

fn import(camp: &Camp, text: &str, flags: &str) -> Value {
    camp.write("paper.txt", text);
    let imported = camp.json(&format!("import paper.txt {flags}"));
    camp.ok("check");
    imported
}

fn imported(text: &str) -> Camp {
    let camp = Camp::new();
    import(&camp, text, "");
    camp
}

fn scores(camp: &Camp) -> Value {
    pick(&camp.json("history"), "scores")
}

#[test]
fn a_game_that_has_grown_updates_its_session() {
    let camp = imported(&format!("{GAME}auto\nskip\n"));
    let before = camp.json("log 1");
    let again = import(
        &camp,
        &format!("{GAME}auto\nskip\nset Ben 40.\u{2028}note shirt #7 lost --at lunch\n"),
        "",
    );
    assert_eq!(
        [&again["grown"], &again["imported"]],
        [&json!([{"session": 1, "earlier": 1}]), &json!(0)]
    );
    assert_eq!(camp.json("log 1")[6], before[6]);
    assert_eq!(scores(&camp)[0][1], 40);
    assert_eq!(camp.json("summary 1")["notes"], json!(["shirt #7 lost --at lunch"]));
}

#[test]
fn its_notes_follow_the_file_and_those_made_here_stay() {
    let camp = imported(&format!("{GAME}note Rian\nnote Silly\n"));
    camp.play("resume 1; note --delete 2; note Mine; fix 1 46");
    import(&camp, &format!("{GAME}note Rain\nnote Silly\n"), "");
    assert_eq!(camp.json("summary 1")["notes"], json!(["Mine", "Rain"]));
    assert_eq!(scores(&camp), json!([[19, 5]]));
}

#[test]
fn a_corrected_copy_replaces_its_session_only_when_told_to() {
    let corrected = GAME.replace("45", "46");
    let camp = imported(GAME);
    assert_eq!(import(&camp, &corrected, "--replace")["replaced"], json!([1]));
    assert_eq!(scores(&camp), json!([[19, 5]]));
    assert_eq!(import(&camp, &corrected, "")["skipped"], 1);
    import(&camp, GAME, "--replace");
    assert_eq!(scores(&camp), json!([[18, 5]]));
    camp.write("paper.txt", &corrected);
    says(&camp.fails(1, "import paper.txt"), "--replace if it is the same game, or --keep-both");
    assert_eq!(scores(&camp), json!([[18, 5]]));
    import(&camp, &corrected, "--keep-both");
    assert_eq!(scores(&camp), json!([[19, 5], [18, 5]]));

    let camp = imported("result pig Ana 104, Ben 67, Cy 12 --at 2026-07-06");
    import(&camp, "result pig Ana 104, Ben 76, Cy 12 --at 2026-07-06", "--replace");
    assert_eq!(scores(&camp), json!([[104, 76, 12]]));
    let swapped = "result pig Ana 76, Ben 104, Cy 12 --at 2026-07-06";
    import(&camp, swapped, "--replace");
    assert_eq!(scores(&camp), json!([[76, 104, 12]]));
}

#[test]
fn a_session_changed_here_is_never_written_over() {
    for later in [GAME.replace("45", "46"), format!("{GAME}s\n")] {
        let camp = imported(GAME);
        camp.ok("undo --session 1");
        assert_eq!(import(&camp, &later, "--replace")["sessions"], json!([2]));
        assert_eq!(camp.json("status --session 1")["entries"], 5);
    }
}

#[test]
fn two_games_with_the_same_new_line_stay_two() {
    let other = "new pig Ana Ben --at 2026-07-06\n12\n56\n55\n34\ns\n13\n";
    // A copy is no correction while the old version is still in the file, before it or after.
    for file in [other.to_owned(), GAME.replace("45", "46") + GAME, format!("{GAME}s\n{GAME}")] {
        let camp = imported(GAME);
        assert_eq!(import(&camp, &file, "--replace")["sessions"], json!([2]), "{file}");
        assert_eq!(camp.json("status --session 1")["entries"], 6);
    }
}

#[test]
fn a_stores_own_transcript_adds_nothing() {
    let camp = Camp::after(
        "new pig Ana Ben; 36; auto; note Windy; result grid Ana Ben Cy --winner Cy; new pig Ana Gone; 23",
    );
    camp.ok("players remove Gone --yes");
    let file: String =
        (1..=3).map(|id| camp.ok(&format!("log {id} --format transcript"))).collect();
    camp.ok("stop");
    let before = camp.json("history");
    assert_eq!(import(&camp, &file, "")["skipped"], 3);
    assert_eq!(camp.json("history"), before);
}

#[cfg(unix)]
#[test]
fn a_terminal_is_asked_about_a_corrected_copy() {
    let camp = imported(GAME);
    camp.write("paper.txt", GAME.replace("45", "46"));
    let mut terminal = crate::terminal::Terminal::open(&camp, "import paper.txt");
    assert_eq!(terminal.shows("line 1 may be a copy").asks("[y/N]").enter("y").finish(), 0);
    assert_eq!(scores(&camp), json!([[19, 5]]));
}

#[test]
fn an_empty_file_is_not_taken_for_a_roster() {
    let camp = Camp::new();
    camp.write("empty.txt", "");
    says(&camp.fails(2, "import empty.txt"), "There are no games in the file");
}

#[test]
fn a_near_copy_from_the_same_file_is_never_added_unasked() {
    let old = "result grid Ana Ben Cy --winner Ana --at 2026-07-06";
    for (from, to) in
        [("r Ana", "r Ben"), ("Cy", "Cyd"), ("07-06", "07-07"), ("Ana Ben", "Ben Ana")]
    {
        let camp = imported(old);
        let new = old.replace(from, to);
        camp.write("paper.txt", &new);
        says(&camp.fails(1, "import paper.txt"), "may be a copy of session 1");
        assert_eq!(import(&camp, &new, "--replace")["replaced"], json!([1]));
        assert_eq!(import(&camp, &new, "")["skipped"], 1);
        for key in ["players", "winners", "started"] {
            assert_eq!(
                pick(&camp.json("history"), key),
                pick(&imported(&new).json("history"), key),
                "{new}"
            );
        }
    }
}

#[test]
fn another_file_is_matched_only_by_a_day_or_by_asking() {
    let undated = "new pig Ana Ben\n36\n45\n";
    for (first, second, flags, wanted) in [
        (GAME, "NEW pig Ana, Ben --at 2026-07-06\nroll 3 6\n45 stop\n23 s\n24\n", "", Some(1)),
        (GAME, &GAME.replace("45", "46"), "--replace", Some(2)),
        (undated, undated, "", None),
        (undated, &format!("{undated}s\n"), "", None),
        (undated, &format!("{undated}s\n"), "--keep-both", Some(2)),
        (undated, &format!("{undated}s\n"), "--replace", Some(1)),
        ("result pig Ana 104, Ben 67", "result pig Ana 104, Ben 76", "--replace", Some(2)),
    ] {
        let camp = imported(first);
        camp.write("tuesday.txt", second);
        if wanted.is_some() {
            camp.ok(&format!("import tuesday.txt {flags}"));
            camp.ok("import tuesday.txt");
        } else {
            says(&camp.fails(1, "import tuesday.txt"), "--keep-both");
        }
        assert_eq!(camp.json("history").as_array().unwrap().len(), wanted.unwrap_or(1), "{second}");
    }
}

#[test]
fn the_transcript_of_an_imported_or_corrected_session_adds_nothing() {
    for (text, then) in [
        ("new pig Ana Ben\n36 45 s\n", "players rename Ana Anna"),
        ("result pig Ana 104, Ben 67", "players"),
        ("result curling Ana Ben --winner Ben --at 2026-07-06", "redate 2026-07-08 --session 1"),
        (GAME, "fix 2 46 --session 1"),
        (GAME, "reseat Ben Cy --session 1"),
    ] {
        let camp = imported(text);
        camp.ok(then);
        camp.ok("log 1 --format transcript -o own.txt");
        assert_eq!(camp.json("import own.txt")["skipped"], 1, "{text} {then}");
    }
}

#[test]
fn a_guessed_encoding_is_said_with_its_names() {
    let camp = Camp::new();
    camp.write("paper.txt", b"new pig Jos\xe9 Ben\n");
    says(&camp.ok("import paper.txt"), "windows-1252, which gives José");
}

#[test]
fn a_game_of_the_same_moment_is_asked_about_after_larger_changes() {
    let line = |players: &str| format!("result pig {players} --at '2026-07-06 14:00'");
    for players in ["Mia 50 Ana 104", "Ana 104 Mia 50 Cy 20"] {
        let camp = imported(&line("Ana 104 Mia 50"));
        camp.write("paper.txt", line(players));
        says(&camp.fails(1, "import paper.txt"), "--keep-both");
    }
    let camp = Camp::after(&line("Anna 104 Mia 50"));
    camp.each("log 1 --format transcript -o own.txt; players rename Anna Ana");
    says(&camp.fails(1, "import own.txt"), "--keep-both");
}

#[cfg(unix)]
#[test]
fn a_pasted_transcript_outlasts_a_question() {
    let camp = Camp::new();
    let game = "new pig Ana Ben\n36\n45\nstop\n";
    camp.write("monday.txt", game);
    camp.ok("import monday.txt");
    let mut terminal = crate::terminal::Terminal::open(&camp, "import -");
    terminal.paste_and_end_input(game).shows("may be a copy").asks("[y/N]").enter("n");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(camp.json("summary 2")["entries"], 3);
}
