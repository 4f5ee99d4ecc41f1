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
fn a_game_that_was_changed_both_here_and_in_the_file_is_not_stored_unasked() {
    for later in [GAME.replace("45", "46"), format!("{GAME}s\n")] {
        let camp = imported(GAME);
        camp.ok("undo --session 1");
        camp.write("paper.txt", &later);
        for flags in ["", "--replace"] {
            says(&camp.fails(1, &format!("import paper.txt {flags}")), "has been changed here");
        }
        assert_eq!(import(&camp, &later, "--keep-both")["sessions"], json!([2]));
        assert_eq!(camp.json("status --session 1")["entries"], 5);
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_is_asked_once_which_of_two_changes_stands() {
    for (flags, choice, expected) in [("", "1", [[20, 5]]), ("--replace", "2", [[19, 5]])] {
        let camp = imported(GAME);
        camp.ok("fix 2 56 --session 1");
        camp.write("paper.txt", GAME.replace("45", "46"));
        let mut terminal =
            crate::terminal::Terminal::sized(&camp, &format!("import paper.txt {flags}"), 50, 200);
        terminal.shows("1. As it was changed here: Ana 20").shows("2. As the file has it: Ana 19");
        assert_eq!(terminal.asks("Type its number:").enter(choice).finish(), 0);
        assert_eq!(camp.json("import paper.txt")["skipped"], 1);
        assert_eq!(scores(&camp), json!(expected));
    }
}

#[test]
fn an_undated_game_from_a_file_of_the_same_name_in_another_folder_is_only_a_possible_copy() {
    let camp = Camp::new();
    for week in ["week1", "week2"] {
        std::fs::create_dir(camp.path(week)).unwrap();
        camp.write(&format!("{week}/monday.txt"), "result grid Ana Ben Cy --winner Ana\n");
    }
    camp.ok("import week1/monday.txt");
    says(&camp.fails(1, "import week2/monday.txt"), "may be a copy");
    assert_eq!(camp.json("import week2/monday.txt --keep-both")["sessions"], json!([2]));
    for file in ["week1/monday.txt", "week2/../week2/monday.txt"] {
        assert_eq!(camp.json(&format!("import {file}"))["skipped"], 1);
    }
}

fn names(camp: &Camp) -> Value {
    pick(&camp.json("players"), "name")
}

#[test]
fn a_misspelled_name_leaves_the_roster_with_its_last_game_and_comes_back_with_it() {
    let misspelled = format!("{}join Elli\n", GAME.replace("Ben", "Bne"));
    for (command, left) in [
        ("import paper.txt --replace", json!(["Ana", "Ben", "Eli"])),
        ("reseat Bne Ben --session 1", json!(["Ana", "Ben", "Elli"])),
        ("delete 1 --yes", json!([])),
    ] {
        let camp = imported(&misspelled);
        camp.write("paper.txt", format!("{GAME}join Eli\n"));
        says(&camp.ok(command), "Taken off the roster");
        assert_eq!(names(&camp), left, "{command}");
        camp.each("check; revert --yes; check");
        assert_eq!(names(&camp), json!(["Ana", "Bne", "Elli"]), "{command}");
    }
}

#[test]
fn a_near_copy_at_the_same_minute_is_asked_about_from_any_file() {
    let game = GAME.replace("07-06", "07-06T14:00");
    let camp = imported(&game);
    camp.write("by-mail.txt", game.replace("45", "46"));
    says(&camp.fails(1, "import by-mail.txt"), "may be a copy");
}

#[test]
fn a_corrected_joiner_is_a_corrected_game() {
    let camp = imported(&format!("{GAME}join Elli\n"));
    let corrected = format!("{GAME}join Eli\n");
    assert_eq!(import(&camp, &corrected, "--replace")["left_the_roster"], json!(["Elli"]));
    assert_eq!(import(&camp, &format!("{corrected}note Hot\n"), "")["replaced"], json!([]));
    assert_eq!(pick(&camp.json("history"), "players"), json!([["Ana", "Ben", "Eli"]]));
}

#[test]
fn a_child_who_left_with_a_game_and_is_typed_again_is_the_same_child() {
    for again in ["new pig Ana Ben", "players add Ana Ben"] {
        let camp = imported(GAME);
        camp.each(&format!("delete 1 --yes; {again}; check; revert 2 --yes; check"));
        assert_eq!(names(&camp), json!(["Ana", "Ben"]));
    }
}

#[test]
fn a_child_who_is_more_than_a_name_in_a_game_stays_when_it_is_deleted() {
    let camp = Camp::new();
    camp.write("list.txt", "Eli\n");
    camp.each(
        "players add Fay; new pig Ana Ben Cy Dee Eli Fay Gus; new pig Dee Fay; \
         players move Ana --group Otters; players nickname Ben Benny; players import list.txt; \
         olympics new Week 3; olympics award Relay --gold Cy",
    );
    assert_eq!(camp.json("delete 1 --yes")["left_the_roster"], json!(["Gus"]));
}

#[test]
fn tabs_part_names_and_a_colon_may_come_before_a_score() {
    for line in [
        "new pig Ana\tMary Ann\nresult Ana: 104, Mary Ann: 67",
        "new\tpig\tAna\t\tMary Ann\t--at 2026-07-06\t# hot\nresult Ana:104 Mary Ann:67",
        "result pig Ana\t104\tMary Ann\t67",
        "result pig Ana: 104, Mary Ann: 67 --at 2026-07-06 14:05",
    ] {
        let history = imported(line).json("history");
        assert_eq!(
            [&history[0]["players"], &history[0]["scores"]],
            [&json!(["Ana", "Mary Ann"]), &json!([104, 67])],
            "{line}"
        );
    }
    assert_eq!(names(&imported("new pig\tAna Ben")), json!(["Ana", "Ben"]));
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
