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
    assert_eq!(
        camp.json("summary 1")["notes"],
        json!(["shirt #7 lost --at lunch"])
    );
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
    assert_eq!(
        import(&camp, &corrected, "--replace")["replaced"],
        json!([1])
    );
    assert_eq!(scores(&camp), json!([[19, 5]]));
    assert_eq!(import(&camp, &corrected, "")["skipped"], 1);
    import(&camp, GAME, "--replace");
    assert_eq!(scores(&camp), json!([[18, 5]]));
    says(
        import(&camp, &corrected, "")["remarks"][0]
            .as_str()
            .unwrap(),
        "corrected copy of session 1",
    );
    assert_eq!(scores(&camp), json!([[19, 5], [18, 5]]));

    let camp = imported("result pig Ana 104, Ben 67, Cy 12 --at 2026-07-06");
    import(
        &camp,
        "result pig Ana 104, Ben 76, Cy 12 --at 2026-07-06",
        "--replace",
    );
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
    for file in [
        other.to_owned(),
        GAME.replace("45", "46") + GAME,
        format!("{GAME}s\n{GAME}"),
    ] {
        let camp = imported(GAME);
        assert_eq!(
            import(&camp, &file, "--replace")["sessions"],
            json!([2]),
            "{file}"
        );
        assert_eq!(camp.json("status --session 1")["entries"], 6);
    }
}

#[test]
fn a_stores_own_transcript_adds_nothing() {
    let camp = Camp::after(
        "new pig Ana Ben; 36; auto; note Windy; result grid Ana Ben Cy --winner Cy; new pig Ana Gone; 23",
    );
    camp.ok("players remove Gone --yes");
    let file: String = (1..=3)
        .map(|id| camp.ok(&format!("log {id} --format transcript")))
        .collect();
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
    assert_eq!(
        terminal
            .shows("line 1 looks like a corrected copy")
            .asks("[y/N]")
            .enter("y")
            .finish(),
        0
    );
    assert_eq!(scores(&camp), json!([[19, 5]]));
}

#[test]
fn an_empty_file_is_not_taken_for_a_roster() {
    let camp = Camp::new();
    camp.write("empty.txt", "");
    says(
        &camp.fails(2, "import empty.txt"),
        "There are no games in the file",
    );
}
