//! The menus on a busy day: stacks of results, two Olympics, and long answers.

use serde_json::json;

use super::take;
use crate::camp::{Camp, pick};
use crate::terminal::Terminal;

fn first_screen(camp: &Camp) -> Vec<String> {
    let mut terminal = Terminal::open(camp, "");
    let screen = terminal.shows("Quit").screen();
    terminal.press("\x03").finish();
    let label = |line: &str| line[2..].split(" (").next().unwrap().trim().to_owned();
    screen.lines().skip(1).map(label).collect()
}

#[test]
fn no_line_of_the_first_menu_moves_when_a_game_is_open() {
    assert_eq!(first_screen(&Camp::new()), first_screen(&Camp::after("new pig Ana Ben")));
}

#[test]
fn each_result_of_a_stack_takes_its_line_and_enter() {
    let camp = Camp::new();
    camp.ok("players add Ana Ben Cy");
    let mut terminal = Terminal::open(&camp, "");
    take(&mut terminal, "Record results");
    take(&mut terminal, "Pig").asks("July 6:").enter("2026-07-06");
    terminal.asks("2026-07-06>").enter("Ana 104 Ben 67").shows("Ana wins");
    terminal.asks("2026-07-06>").enter("Ben 9 Ana - Cy 100").shows("cannot end on exactly 100");
    terminal.asks("Ben 9 Ana - Cy 100").enter("\x7f1").shows("Cy wins");
    terminal.asks("2026-07-06>").enter("Ana Ben").shows("Who won?").enter("ben");
    terminal.shows("Chosen (1)").enter("").shows("Ben wins");
    terminal.asks("2026-07-06>").enter("Cy 102 Ana 3").shows("Cy wins");
    terminal.asks("2026-07-06>").enter("u").asks("[y/N]").enter("y");
    terminal.asks("2026-07-06>").enter("").shows("> Record results").press("\x03").finish();
    let games = camp.json("history 2026-07-06");
    assert_eq!(pick(&games, "scores"), json!([[null, null], [9, null, 101], [104, 67]]));
}

#[test]
fn a_late_arrival_can_be_new_and_can_enter_an_earlier_olympics() {
    let camp = Camp::new();
    camp.each(
        "players add Ana Ben --group Otters; olympics new One; olympics add pig; olympics add curling; \
         olympics new Two; olympics add pig",
    );
    let mut terminal = Terminal::open(&camp, "");
    take(&mut terminal, "The Olympics").shows("The Olympics: Two");
    take(&mut terminal, "Start or switch");
    take(&mut terminal, "One: 0 of 2").shows("The Olympics: One");
    take(&mut terminal, "Enter a late arrival").asks("Players:").enter("Kim");
    terminal.asks("[Y/n]").enter("").shows("Chosen (1)").enter("");
    take(terminal.shows("Into which group?"), "Otters");
    take(&mut terminal, "Only Curling").shows("Entered in Curling: Kim").shows("Back");
    terminal.press("\x03").finish();
    assert_eq!(
        pick(&camp.json("olympics --olympics 1"), "events.entrants"),
        json!([["Ana", "Ben"], ["Ana", "Ben", "Kim"]])
    );
    assert_eq!(pick(&camp.json("olympics"), "events.entrants"), json!([["Ana", "Ben"]]));
}

#[test]
fn a_long_table_is_shown_a_page_at_a_time() {
    let camp = Camp::new();
    let names: Vec<String> = ('A'..='Z').map(|letter| format!("{letter}ay")).collect();
    camp.ok(&format!("players add {}", names.join(" ")));
    let mut terminal = Terminal::open(&camp, "");
    take(&mut terminal, "The roster");
    take(&mut terminal, "See who is here").asks("press Enter --").shows("Aay");
    assert!(!terminal.screen().contains("Zay"));
    terminal.enter("").shows("Zay").shows("What next?").press("\x03").finish();
}

#[test]
fn a_path_can_be_pasted_into_the_file_browser() {
    let camp = Camp::new();
    let office = Camp::new();
    office.write("week 2.csv", "Name,Cabin\nAna Silva,Otters\n");
    let mut terminal = Terminal::open(&camp, "");
    take(&mut terminal, "The roster");
    take(&mut terminal, "Load the office's list").asks("Find:");
    terminal.enter(&format!("'{}'", office.path("week 2.csv").display()));
    terminal.shows("Ana Silva").shows("Is that right?").press("\x03").finish();
}

#[test]
fn a_game_is_corrected_for_an_absent_child_and_for_its_day() {
    let camp = Camp::after("result pig Ana 104 Ben 0 Cy 12 --at 2026-07-06");
    let mut terminal = Terminal::open(&camp, "");
    take(&mut terminal, "Correct a game").asks("Find:").enter("");
    take(&mut terminal, "A child did not play").asks("Name:").enter("ben");
    terminal.shows("Chosen (1)").enter("").shows("After: Ana 104, Ben did not play, Cy 12");
    terminal.asks("[y/N]").enter("y").asks("Back");
    take(&mut terminal, "Change its day").asks("14:05:").enter("2026-07-07");
    terminal.shows("Before: July 6, 2026 After: July 7, 2026").asks("[y/N]").enter("y");
    terminal.asks("Back").press("\x03").finish();
    assert_eq!(camp.json("history 2026-07-07")[0]["scores"], json!([104, null, 12]));
}

#[test]
fn a_child_is_withdrawn_from_two_events_and_told_of_her_table() {
    let camp = Camp::new();
    camp.each(
        "players add Ana Ben Cy; olympics new One; olympics add pig; olympics add curling; \
         olympics add biathlon; olympics next",
    );
    let mut terminal = Terminal::sized(&camp, "", 60, 100);
    take(&mut terminal, "The Olympics");
    take(&mut terminal, "Withdraw a child").asks("Name:").enter("ana");
    terminal.shows("Chosen (1)").enter("");
    take(&mut terminal, "Several events").asks("Event:").enter("pig, biathlon");
    terminal.shows("Chosen (2)").enter("");
    terminal.shows("Choose \"Correct a game\" since Ana is withdrawn, and still at table 1 of Pig");
    terminal.shows("> Withdraw a child").press("\x03").finish();
    assert_eq!(pick(&camp.json("olympics"), "events.withdrawn"), json!([["Ana"], [], ["Ana"]]));
}

#[test]
fn an_open_game_can_lose_a_child_and_be_abandoned() {
    let camp = Camp::after("new pig Ana Ben Cy");
    let mut terminal = Terminal::open(&camp, "");
    take(&mut terminal, "Correct a game").asks("Find:").enter("");
    take(&mut terminal, "A child has left").asks("Name:").enter("cy").asks("Back");
    take(&mut terminal, "Abandon it").shows("Reopen it").press("\x03").finish();
    let game = camp.json("status");
    assert_eq!(pick(&game, "players.state"), json!(["in", "in", "left"]));
    assert_eq!(game["status"], "abandoned");
}
