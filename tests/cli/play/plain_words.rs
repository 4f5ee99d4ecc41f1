//! Lines in plain words, at the prompt, in a pipe and in a transcript.

use serde_json::Value;

use serde_json::json;

use crate::camp::{Camp, pick, says};
use crate::terminal::Terminal;

/// Where the game stands, less what depends on the clock or on how it was typed.
fn position(camp: &Camp) -> Value {
    let mut state = camp.json("status --session 1");
    state["call"].take();
    state["entries"].take();
    for player in state["players"].as_array_mut().unwrap() {
        player["seconds_as_it"].take();
    }
    state
}

#[test]
fn each_line_means_what_its_entries_do_or_is_refused() {
    let cases = include_str!("plain_words.txt").lines();
    let mut start = Camp::new();
    for case in cases.filter(|case| !case.is_empty() && !case.starts_with('#')) {
        let Some((line, meaning)) = case.trim().split_once(" => ") else {
            start = Camp::after(&case.replace("; ", "\n"));
            continue;
        };
        let (typed, expected) = (start.copy(), start.copy());
        let ran = typed.pipe("play", line);
        match meaning.strip_prefix("refused:") {
            Some(words) => {
                assert_ne!(ran.code, Some(0), "{line}");
                says(&ran.err, words.trim());
            }
            None => expected.play(&meaning.replace("; ", "\n")),
        }
        assert_eq!(position(&typed), position(&expected), "{line}");
    }
}

#[test]
fn a_terminal_asks_which_of_two_meanings() {
    let camp = Camp::after("new tag Ava Ben Cleo Dev\ngo");
    let mut terminal = Terminal::open(&camp, "play");
    terminal.asks("(IT)>").enter("cleo is it").shows("it Cleo (Cleo takes over from Ava");
    terminal.shows("1. tag Cleo").enter("1").asks("Cleo (IT)>");
    terminal.enter("stop").shows("1. pause").enter("1").asks("(IT, type go)>").enter("q").finish();
    says(&camp.ok("log --format transcript"), "tag Cleo");
}

#[test]
fn a_terminal_asks_about_a_biathlon_number_that_may_be_faces() {
    let camp = Camp::after("new biathlon Ava Ben\nsplit 2 6\nsplit 7 1");
    let mut terminal = Terminal::open(&camp, "play");
    terminal.asks("(ski 2)>").enter("12").shows("2. roll total 12").enter("2");
    terminal.asks("(ski 7)>").enter("30").asks("Ava (ski 2)>").enter("skip").asks("Ben (shoot 1)>");
    terminal.enter("1").shows("2. roll hits 1").enter("1").shows("Ben shoots no 5s");
    terminal.enter("q").finish();
    assert_eq!(camp.json("status")["players"][0]["score"], 12);
}

#[test]
fn a_figure_after_a_stop_is_never_the_next_childs_roll() {
    // 7, 11 and 5 make 23.
    for lines in ["34 56 23; bank 23", "34 56 23; s 23", "34 56; 23 bank 23", "34 56 23 s 23"] {
        let status = Camp::after(&format!("new pig Ava Ben; {lines}")).json("status");
        assert_eq!(status["entries"], 4, "{lines}");
        assert_eq!(pick(&status, "players.score"), json!([23, 0]));
    }
    let camp = Camp::after("new pig Ava Ben; 34 56 23");
    says(&camp.pipe("play", "bank 24").err, "24 does not fit");
    says(&camp.pipe("play", "45 s 23").err, "did not expect \"23\"");
    assert_eq!(camp.json("status")["entries"], 3);
}

#[test]
fn a_terminal_asks_whether_u_is_up_or_undo() {
    let camp = Camp::after("new curling Ava Ben; s 4; p 4");
    let mut terminal = Terminal::open(&camp, "play");
    terminal.shows("q to leave").enter("u").shows("2. undo").enter("2").shows("Took back entry 2");
    terminal.enter("p 4").enter("u").enter("1").asks("Ava (shot 2 of 5)>").enter("q").finish();
    assert_eq!(pick(&camp.json("log"), "entry"), json!(["skill 4", "power 4", "shift up"]));
}

#[test]
fn a_transcript_takes_plain_words_and_the_shell_does_not() {
    let camp = Camp::new();
    camp.write(
        "game.txt",
        "new pig Ava Ben\nava rolled two sixes\nshe got 2 and 3\nbanks 17\neli joins",
    );
    camp.ok("import game.txt");
    camp.ok("resume 1");
    let players = &camp.json("status")["players"];
    assert_eq!((&players[0]["score"], &players[2]["name"]), (&17.into(), &"Eli".into()));

    camp.fails(2, "roll two sixes");
    says(&camp.fails(2, "bank"), "`stop` in Pig");
    says(&camp.fails(2, "stay"), "`pass` in Speed Skating");
    says(&camp.fails(2, "got Ben"), "`tag Ben` in Shadow Tag");
}

#[test]
fn the_screen_says_what_matters_now() {
    let camp = Camp::new();
    says(&camp.ok("new tag Ava Ben Cleo Dev"), "Nobody wins, so finish with `end`.");
    assert!(!camp.pipe("play", "?").out.contains("odds"));

    camp.ok("new pig Ava Ben");
    let help = camp.pipe("play", "?").out;
    says(&help, "Ava: 36");
    says(&help, "odds");

    camp.ok("new biathlon Ava Ben");
    says(&camp.ok("split 8 0"), "Ava will move one across at the next X");

    // Ava's 5 is the highest die, and her 4 the second highest.
    camp.play("new curling Ava Ben\nskill 5\nskill 3\nskill 4\nskip\nskip\nskip\nskip\nskip\nskip");
    let end = camp.ok("skip");
    says(&end, "End 1 is over Target 6 5 4 3 2 1 Ava · ● ● · · · Ben · · · ● · ·");
    says(&end, "Ava's 5 and 4 scored.");
    says(&camp.ok("skill 2"), "End 2 of 3");
}
