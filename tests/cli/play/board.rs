//! The scoreboard, through a real pseudo-terminal.

use serde_json::json;

use crate::camp::{Camp, pick, says};
use crate::terminal::{Terminal, UP};

fn entries(camp: &Camp) -> serde_json::Value {
    pick(&camp.json("log"), "entry")
}

fn cells(terminal: &Terminal) -> impl Iterator<Item = &vt100::Cell> {
    let screen = terminal.emulator.screen();
    let (rows, columns) = screen.size();
    (0..rows.get())
        .flat_map(move |row| (0..columns.get()).filter_map(move |column| screen.cell(row, column)))
}

#[test]
fn a_whole_game_with_a_refusal_an_undo_a_win_and_a_rematch() {
    let camp = Camp::new();
    let mut terminal = Terminal::open(&camp, "play --board pig Ana Ben --rule target=21 --yes");
    terminal.shows("Pig · First to 21").shows("House rules: target=21.").asks("Pig 1 · Ana>");
    terminal.enter("44").shows("+8 makes 8").shows("Doubles! Ana must roll again.");
    terminal.enter("s").shows("(Pig rule 5). Nothing recorded.");
    terminal.enter("u").shows("Took back entry 1").asks("Ana>");
    assert!(!terminal.screen().contains("Nothing recorded"));
    terminal.enter("56").enter("46").shows("Ana wins!").shows("Play a rematch?");
    terminal.enter("y").asks("Pig 2 · Ben>").enter("q");
    assert_eq!(terminal.finish(), 0);
    assert!(terminal.screen().starts_with("Session 2 is saved."), "{}", terminal.screen());
}

#[test]
fn editing_history_and_completion_work_at_its_foot() {
    let camp = Camp::after("new tag Ana, 李明, Mary Ann, Max; go");
    let mut terminal = Terminal::open(&camp, "play --board");
    terminal.asks("Ana (IT)>").press("王芳\x7f\x7f李").asks("(IT)> 李").enter("");
    terminal.asks("李明 (IT)>").press("ta\tm\t").shows("Mary Ann Max").asks("tag Ma");
    terminal.press("r\t").asks("tag Mary Ann").enter("").asks("Mary Ann (IT)>");
    terminal.press(UP).press(UP).asks("(IT)> 李").enter("").asks("李明 (IT)>");
    assert_eq!(terminal.press("\x04").finish(), 0);
    assert_eq!(entries(&camp), json!(["go", "tag 李明", "tag Mary Ann", "tag 李明"]));
}

#[test]
fn a_long_paste_loses_no_line_and_hides_no_refusal() {
    let camp = Camp::after("new pig Ana Ben --rule target=1000");
    let mut terminal = Terminal::open(&camp, "play --board");
    let padded = format!("23{}\rs\n", " ".repeat(100));
    terminal.asks("Ana>").press(&format!("{}huh\r23\r", padded.repeat(20)));
    terminal.asks("Ana (5)>").shows("\"huh\" is not an entry");
    terminal.press("\x1b[200~24\n25\n\x1b[201~").asks("Ana (18)>");
    // A line typed ahead of a question is not taken for its answer.
    terminal.press("end\r26\r").asks("Ana (26)>");
    assert_eq!(terminal.press("\x03").finish(), 0);
    assert_eq!(camp.json("status")["entries"], 44);
}

#[test]
fn questions_are_asked_and_long_answers_paged() {
    let camp = Camp::after("new pig Ana Ben; 36; s");
    let mut terminal = Terminal::sized(&camp, "play --board", 12, 60);
    terminal.asks("Ben>").enter("join Cy").asks("[Y/n]").enter("").asks("Ben>");
    terminal.enter("abandon").asks("[y/N]").press("\x03").shows("The game goes on.");
    terminal.enter("rules pig").shows("more. Enter: next.").asks("Ben>");
    let first_page = terminal.screen();
    terminal.enter("").wait("another page", |now| now.screen() != first_page);
    terminal.press("\x1b[5~").wait("the first page", |now| now.screen() == first_page);
    terminal.press("\x1b").shows("First to 101");
    terminal
        .enter("rules pig")
        .shows("more. Enter: next.")
        .enter("23")
        .shows("First to 101")
        .asks("Ben (5)>");
    assert_eq!(entries(&camp), json!(["roll 3 6", "stop", "join Cy", "roll 2 3"]));
}

#[test]
fn the_clock_runs_and_a_resize_is_followed_while_the_prompt_waits() {
    let camp = Camp::after("new tag Ana Ben Cy Dev; go");
    let mut terminal = Terminal::open(&camp, "play --board");
    terminal.asks("Ana (IT)>").press("be").asks("> be");
    let before = terminal.screen();
    terminal.wait("the clock move", |now| now.screen() != before);
    for (rows, columns) in [(12, 40), (40, 130)] {
        terminal.resize(rows, columns).wait("the new size", |now| {
            let lines: Vec<String> = now.emulator.screen().rows(0, columns).collect();
            lines[0].trim_end().chars().count() == usize::from(columns) - 1
                && lines[0].contains("Session 1")
                && lines[usize::from(rows) - 1].trim_end().ends_with("(IT)> be")
        });
    }
    terminal.enter("n").asks("Ben (IT)>");
}

#[test]
fn each_game_is_shown_in_the_smallest_window() {
    for (game, phrases) in [
        (
            "new pig Ana Ben Cy Dev Eve Finn Gus; 56; s; 23",
            &["Ana 11 ■■■■·", "► Ben 0 □□·", "●"][..],
        ),
        ("new speed-skating Ana Ben Cy Dev Eve Finn Gus; 4; p", &["Ana 4", "√ Ben", "► Cy"]),
        (
            "new biathlon Ana Ben Cy Dev Eve Finn Gus; 5 3; 5 3; 5 3; 5 3; 5 3; 4 4; 6 2; t 20",
            &["Ana 16 ■", "■Xx"],
        ),
        (
            "new grid Ana Ben Cy; b1; a2",
            &["23 boxes left", "A B C D E", "1 · Ana · · ·", "2 Ben · · · ·"],
        ),
        ("new curling Ana Ben; s 55; skip", &["End 1 of 3", " 5 ", "► Ana"]),
        ("new tag Ana Ben Cy Dev", &["Tags made", "► Ana"]),
        ("new pig Ana Ben; result --winner Ben", &["* Ben"]),
    ] {
        let camp = Camp::after(game);
        let mut terminal = Terminal::sized(&camp, "board", 12, 40);
        for phrase in phrases {
            terminal.shows(phrase);
        }
        assert_eq!(terminal.press("q").finish(), 0);
        assert_eq!(terminal.screen(), "");
    }
}

#[test]
fn no_color_is_obeyed() {
    let is_colored = |cell: &vt100::Cell| {
        cell.fgcolor() != vt100::Color::Default || cell.bgcolor() != vt100::Color::Default
    };
    let mut camp = Camp::after("new pig Ana Ben; 36");
    assert!(cells(Terminal::open(&camp, "board").shows("roll again")).any(is_colored));
    camp.set("NO_COLOR", 1);
    for command in ["board", "play --board"] {
        let mut terminal = Terminal::open(&camp, command);
        assert!(!cells(terminal.shows("roll again")).any(is_colored));
    }
}

#[test]
fn the_board_follows_the_current_session_or_the_one_named() {
    let camp = Camp::new();
    let mut current = Terminal::open(&camp, "board");
    current.shows("There is no current session.");
    assert!(camp.files().is_empty());
    camp.play("new pig Ana Ben");
    let mut named = Terminal::open(&camp, "board --session 1");
    named.shows("Ana to roll.");
    camp.ok("roll 3 6");
    current.shows("Ana rolls 3-6");
    camp.play("new grid Cy Dev Eve");
    current.shows("Cy to throw.");
    camp.ok("stop --session 1");
    named.shows("Ana banks 9");
    camp.ok("delete 1 --yes");
    named.shows("There is no session 1.");
    assert_eq!(named.press("\x03").finish(), 0);
    assert_eq!(Terminal::open(&camp, "board --session 1").finish(), 2);
}

#[test]
fn the_board_outlasts_a_store_that_is_busy_missing_damaged_or_replaced() {
    let camp = Camp::after("new pig Ana Ben; 36");
    let other = Camp::after("new pig Ana Ben; 45");
    let mut terminal = Terminal::open(&camp, "board");
    terminal.shows("Ana rolls 3-6");
    std::fs::remove_file(camp.store()).unwrap();
    terminal.shows("There is no current session.");
    std::fs::write(camp.store(), "not a store").unwrap();
    terminal.wait("the fault", |now| !now.screen().contains("no current session"));
    std::fs::rename(other.store(), camp.store()).unwrap();
    terminal.shows("Ana rolls 4-5");
    let writer = rusqlite::Connection::open(camp.store()).unwrap();
    writer.execute_batch("PRAGMA busy_timeout = 5000; BEGIN EXCLUSIVE").unwrap();
    terminal.resize(12, 40).wait("the new size", |now| {
        now.screen().lines().next().is_some_and(|title| title.contains("Session 1"))
    });
    assert_eq!(terminal.press("q").finish(), 0);
}

#[test]
fn away_from_a_terminal_both_are_refused_and_nothing_is_stored() {
    let camp = Camp::new();
    for command in ["board", "play --board pig Ana Ben"] {
        says(&camp.fails(2, command), "needs a terminal");
    }
    assert!(camp.files().is_empty());
}

#[test]
fn tables_dealt_together_are_side_by_side_and_an_olympics_has_its_medals() {
    let camp = Camp::new();
    camp.ok("players add Ana Ben Cy Dee --group Otters");
    camp.play("olympics new Week 3; olympics add pig --size 2; olympics next");
    let mut tables = Terminal::open(&camp, "board");
    tables.shows("Table 1").shows("Table 2").press("q").finish();
    let mut medals = Terminal::open(&camp, "board --olympics");
    medals.shows("Week 3").shows("Pig, round 1").shows("Groups");
    camp.ok("olympics new Week 4");
    medals.shows("Week 4").press("q").finish();
}

/// Windows sends a release after each key, and a letter typed by its Alt code only as a release.
#[test]
fn a_release_is_no_key_unless_it_is_an_alt_code() {
    let camp = Camp::after("new pig Ana Ben");
    let mut terminal = Terminal::open(&camp, "play --board");
    terminal.asks("Ana>");
    let release = |letter: char| format!("\x1b[{};1:3u", u32::from(letter));
    let typed = |line: &str| {
        line.chars().map(|letter| format!("{letter}{}", release(letter))).collect::<String>()
    };
    terminal.press(&(typed("roll 9 9\rjoin Zoë Jos") + &release('é') + &typed("\r")));
    terminal.shows("Zoë José. Add as new?").shows("1 to 6");
    terminal.enter("y").shows("New on the roster").enter("q").finish();
    assert_eq!(pick(&camp.json("players"), "name")[2], "Zoë José");
}

/// On a French keyboard, a `2` is released as `é` if Shift is let go first.
#[test]
fn a_release_that_differs_from_its_press_types_nothing() {
    let camp = Camp::after("new pig Ana Ben");
    let mut terminal = Terminal::open(&camp, "play --board");
    terminal.asks("Ana>").press("3\x1b[51;1:3u2\x1b[233;1:3u\r");
    terminal.asks("Ana (5)>").enter("q").finish();
}
