//! `import`, and `log --format transcript`.

use serde_json::{Value, json};

use crate::camp::{Camp, pick, says};
use crate::children::{GAMES, play_out};

const PAPER: &str = "# Monday\nnew tag Ana, Mary Ann, O'Neil, José --first ana --at \"2026-07-06 14:00\"\ngo\ntag O'Neil\nmary\nend\n\n\
                     new pig Ana \"Mary Ann\" --rule target=20\nAna: 3-6\ns\n";

fn assert_round_trip(camp: &Camp) {
    let other = Camp::new();
    other.write("game.txt", camp.ok("log --format transcript"));
    other.ok("import game.txt");
    assert_eq!(
        (other.json("summary 1"), other.json("log 1")),
        (camp.json("summary"), camp.json("log"))
    );
}

#[test]
fn every_game_comes_back_the_same() {
    for (seed, game) in (1..).zip(GAMES) {
        let camp = Camp::new();
        play_out(&camp, game, &["Mary Ann", "O'Neil", "李明", "Skip"], seed);
        assert_round_trip(&camp);
    }
}

#[test]
fn so_do_marks_notes_corrections_and_odd_names() {
    let camp = Camp::new();
    camp.ok("new pig 'Bob \"Rex\" Li' \"'Aukai\" 'Al -B' --roll-off --rule hundred=bank");
    camp.play("66; 12; 23; 45; fix 4 46; s; join Emma 2; leave bob; set emma 7; auto");
    camp.ok("note -- '\"Wow\" — #1 --json'");
    says(&camp.ok("log --format transcript"), "--auto");
    assert_round_trip(&camp);
}

#[test]
fn a_file_reads_the_same_from_notepad_word_or_a_phone() {
    let result = |bytes: Vec<u8>| {
        let camp = Camp::new();
        camp.write("paper.txt", bytes);
        camp.ok("import paper.txt");
        [1, 2].map(|id| camp.json(&format!("status --session {id}")))
    };
    let clean = result(PAPER.into());
    assert_eq!(pick(&json!(clean), "players.score"), json!([[0, 1, 1, 0], [9, 0]]));
    let word = PAPER
        .replace(" \"", " “")
        .replace('"', "”")
        .replace('\'', "’")
        .replace("--", "–")
        .replace("3-6", "3–6")
        .replace('\n', "\r\n");
    assert_eq!(
        result(format!("\u{feff}{word}").encode_utf16().flat_map(u16::to_le_bytes).collect()),
        clean
    );
    assert_eq!(result(encoding_rs::WINDOWS_1252.encode(&word).0.into()), clean);
    assert_eq!(
        result(
            format!(
                "\u{feff}{}",
                PAPER.replace("\nn", "\nN").replace("--", "—").replace(' ', "\u{a0}")
            )
            .into()
        ),
        clean
    );
}

#[test]
fn a_bad_line_is_reported_by_number_and_nothing_is_stored() {
    let camp = Camp::after("new pig Cy Dee");
    for (line, code, complaint) in [
        ("stop", 1, "Pig rule 6"),
        ("77", 2, "no 7"),
        ("undo", 2, "only `new`, `result`, `note` and the entries"),
    ] {
        camp.write("paper.txt", format!("{PAPER}{line}\nnew nonsense\n"));
        let message = camp.fails(code, "import paper.txt");
        says(&message, "Line 11");
        says(&message, complaint);
        assert_eq!(
            (pick(&camp.json("history"), "session"), pick(&camp.json("players"), "name")),
            (json!([1]), json!(["Cy", "Dee"]))
        );
    }
}

#[test]
fn a_growing_file_can_be_imported_each_day() {
    let camp = Camp::after("new pig Cy Dee");
    let counts = |report: Value| (report["imported"].clone(), report["skipped"].clone());
    camp.write("paper.txt", PAPER);
    assert_eq!(counts(camp.json("import paper.txt")), (json!(2), json!(0)));
    camp.write("paper.txt", format!("{PAPER}# Tuesday went just the same\n{PAPER}"));
    assert_eq!(counts(camp.json("import paper.txt")), (json!(2), json!(2)));
    assert_eq!(counts(camp.json("import paper.txt")), (json!(0), json!(4)));
    assert_eq!(counts(camp.json("import paper.txt --again")), (json!(4), json!(0)));
    assert_eq!(camp.json("status")["session"], 1);
    assert_eq!(pick(&camp.json("log 3"), "at"), json!([null, null]));
}

#[test]
fn a_long_import_shows_progress_only_at_a_terminal() {
    let camp = Camp::new();
    camp.write(
        "long.txt",
        format!("new pig Ana Ben\n{}", "roll 1 2 # and nothing came of it\n".repeat(9999)),
    );
    let ran = camp.run("import long.txt");
    assert_eq!((ran.code, ran.err.as_str()), (Some(0), ""));
    #[cfg(unix)]
    {
        let mut terminal = crate::terminal::Terminal::open(&camp, "import long.txt --again");
        assert_eq!(terminal.shows("Importing").finish(), 0);
        assert!(!terminal.screen().contains("Importing"));
    }
}

#[test]
fn each_kind_of_file_is_sent_to_its_own_command() {
    let camp = Camp::after("new pig Ana Ben");
    camp.write("roster.csv", "Name,Cabin\nAna Silva,Otters\n");
    camp.write("monday.txt", PAPER);
    camp.ok("backup sam.db");
    let doors = [("players import", "roster.csv"), ("import", "monday.txt"), ("merge", "sam.db")];
    for (right, file) in doors {
        for (wrong, _) in doors.iter().filter(|(command, _)| *command != right) {
            says(&camp.fails(2, &format!("{wrong} {file}")), &format!("`scorepad {right} {file}`"));
        }
    }
    camp.write("loose.txt", "roll 3 6\nstop\n");
    says(&camp.fails(2, "import loose.txt"), "before any game");
}
