//! What the printed pages say: the certificate, the wall and a summary's story.

use serde_json::json;

use crate::camp::{Camp, pick, says};

#[test]
fn the_camps_name_heads_every_page() {
    let camp = Camp::after("result pig Ana 104, Ben 67");
    camp.ok("camp 'Camp <Wildwood>'");
    for (command, pages) in [
        ("summary", 1),
        ("report", 1),
        ("report --wall", 1),
        ("report --per-camper", 2),
        ("sheet biathlon", 2),
        ("rules pig", 1),
        ("history", 1),
        ("stats", 1),
        ("players", 1),
        ("log", 1),
        ("records", 1),
        ("games", 1),
        ("status", 1),
        ("status --all", 1),
        ("why", 1),
        ("odds", 1),
        ("olympics list", 1),
    ] {
        let page = camp.ok(&format!("{command} --format html"));
        assert_eq!(page.matches("Camp &lt;Wildwood&gt;").count(), pages, "{command}");
        assert!(["<script", "http", "url("].iter().all(|fetch| !page.contains(fetch)), "{command}");
    }
}

#[test]
fn the_rules_and_a_blank_need_no_store() {
    let camp = Camp::new();
    let print =
        || ["rules pig", "sheet pig", "sheet grid --format html"].map(|command| camp.ok(command));
    let with_none = print();
    assert!(camp.files().is_empty());
    camp.write("camp.db", "This is no database, though it is long enough to be taken for one.");
    assert_eq!(print(), with_none);
}

#[test]
fn a_child_known_only_from_results_gets_what_is_true_and_no_more() {
    let camp = Camp::after(
        "result pig Ana 104, Ben 67, Cy 0; result grid Dee, Eli, Cy --winner Dee; result skating Fay 19, Ana 12",
    );
    let wall = camp.json("report --wall");
    assert_eq!(pick(&wall, "campers.name"), json!(["Ana", "Ben", "Cy", "Dee", "Eli", "Fay"]));
    assert_eq!(
        pick(&camp.json("report --per-camper"), "moments.text"),
        json!([
            [
                "Scored 104 points to win a game of Pig",
                "Skated to a total of 12 to win a game of Speed Skating"
            ],
            ["Scored 67 points"],
            ["Played Pig and Grid Game"],
            ["Won a Grid Game"],
            ["Played Grid Game"],
            ["Played Speed Skating"]
        ])
    );
    let page = camp.ok("report --per-camper --player Cy");
    assert!(!page.contains(" 0") && !page.contains("won") && !page.contains("lost"), "{page}");
}

#[test]
fn the_wall_has_everyone_who_played_finished_or_not() {
    let camp = Camp::after("new pig Ben Ana; 36 45 s; new pig Cy Dee; new pig Eli Fay; abandon");
    let wall = camp.json("report --wall");
    assert_eq!(pick(&wall, "campers.name"), json!(["Ana", "Ben"]));
    assert_eq!(wall["games"], json!({"pig": 1}));
    says(&camp.ok("report --wall"), "Banked 18 points in one turn");
}

#[test]
fn a_summary_has_its_day_its_house_rules_and_its_story() {
    let camp = Camp::after(
        "new pig Ana Ben --rule target=30 --at 2026-07-06; 56 s; 56 45 s; 56 23 s; 23 s; 11; 56",
    );
    let summary = camp.ok("summary");
    for phrase in ["July 6, 2026", "House rules: First to 30.", "Ana was 3 points from winning"] {
        says(&summary, phrase);
    }
}

#[test]
fn what_nobody_timed_is_said_or_left_out() {
    let camp = Camp::after(
        "new pig Ana Ben --at 2026-07-06 10:00; 56 --at 10:01; s --at 10:02; end --at 10:12
         new tag Ana Ben Cy Dee --at 2026-07-06; go; ben; end",
    );
    says(&camp.ok("report --all"), "12 minutes of play, not counting 1 game that nobody timed.");
    let summary = camp.ok("summary");
    assert!(summary.contains("Tags") && !summary.contains("Time as IT"), "{summary}");
}

#[test]
fn a_certificate_has_the_medals_of_its_own_days() {
    let camp = Camp::new();
    camp.ok("result pig Ana 104 Ben 60 --at 2026-01-05T10:00");
    camp.play("olympics new Week 3; olympics add pig Ana Ben --knockout; olympics next; result Ben 101 Ana 7");
    let medals = |days: &str| pick(&camp.json(&format!("report --per-camper {days}"))[1], "medals");
    assert_eq!(medals("--all"), json!([{"olympics": "Week 3", "event": "Pig", "medal": "gold"}]));
    assert_eq!(medals("--on 2026-01-05"), json!([]));
}

#[test]
fn a_medal_alone_earns_a_certificate() {
    let camp = Camp::new();
    for command in ["players add Hal Ivy", "olympics new Week", "olympics award Sacks --gold Hal"] {
        camp.ok(command);
    }
    let page = camp.ok("report --per-camper --format html");
    says(&page, "who won 1 medal");
    says(&page, "Gold in Sacks");
    for absent in ["Ivy", "Games played", "0 games", "to remember"] {
        assert!(!page.contains(absent), "{absent}");
    }
}

#[test]
fn one_of_a_thing_is_not_in_a_row() {
    let camp = Camp::after("new tag Ana Ben Cy Dee Eli; go; tag Ben; end");
    let summary = camp.ok("summary").to_lowercase();
    says(&summary, "stayed free through 1 tag.");
}

#[cfg(unix)]
#[test]
fn only_a_terminal_is_asked_before_a_file_is_replaced() {
    let camp = Camp::after("new pig Ana Ben");
    camp.write("cabins.csv", "The office's");
    for (answer, is_kept) in [("", true), ("y", false)] {
        let mut terminal = crate::terminal::Terminal::open(&camp, "players -o cabins.csv");
        terminal.shows("Replace it?").asks("[y/N]").enter(answer).finish();
        assert_eq!(camp.read("cabins.csv") == b"The office's", is_kept);
    }
    camp.ok("players -o cabins.csv");
}

#[cfg(unix)]
#[test]
fn someone_at_the_terminal_is_asked_before_a_file_is_replaced_even_if_the_output_is_piped() {
    let camp = Camp::after("result pig Ana 104 Ben 67");
    for (answer, is_replaced) in [("", false), ("y", true)] {
        camp.write("games.csv", "precious");
        let mut terminal =
            crate::terminal::Terminal::in_a_shell(&camp, "\"$0\" history -o games.csv | cat");
        terminal.shows("Replace it? [y/N]").paste_and_end_input(&format!("{answer}\n")).finish();
        assert_eq!(camp.read("games.csv") != b"precious", is_replaced);
    }
}
