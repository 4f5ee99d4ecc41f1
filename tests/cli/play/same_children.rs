//! Who plays the next game, and what they are called.

use crate::camp::{Camp, says};
use crate::terminal::Terminal;

const DOWN: &str = "\x1b[B";

fn players(camp: &Camp) -> Vec<String> {
    let state = camp.json("status");
    let players = state["players"].as_array().unwrap().iter();
    players.map(|player| player["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_rematch_may_be_of_another_game() {
    let camp = Camp::after("new pig Ava, Mary Ann, Ben, Cy --rule target=50\nleave Cy");
    camp.ok("rematch speed skating");
    assert_eq!(camp.json("status")["game"], "speed-skating");
    assert_eq!(players(&camp), ["Ava", "Mary Ann", "Ben"]);
}

#[test]
fn children_who_do_not_suit_the_game_are_offered_tables() {
    let camp = Camp::after("new pig Ava Ben Cy Dee Eli Fay");
    let refusal = camp.fails(1, "rematch curling");
    says(&refusal, "Curling needs 2 or 4 players, and session 1 has 6.");
    says(&refusal, "tables curling Ava, Ben, Cy, Dee, Eli, Fay");

    let mut terminal = Terminal::open(&camp, "play curling");
    terminal
        .shows("Play Curling with the same children, Ava, Ben, Cy, Dee, Eli and Fay?")
        .enter("");
    terminal.shows("Deal them into tables?").enter("").asks("(shot 1 of 5)>").enter("q").finish();
    says(&camp.ok("status --session 4"), "Session 4: Curling");
}

#[test]
fn a_child_who_is_first_named_at_a_table_is_called_what_was_typed() {
    let camp = Camp::new();
    camp.ok("players add 'Dee Fox'");
    says(&camp.ok("new pig 'Mary Ann' Dee"), "Mary Ann to roll.");
    says(&camp.ok("skip --by mary"), "Dee to roll.");
    says(&camp.ok("check"), "All is well");
}

#[test]
fn the_picker_offers_each_reading_of_several_words() {
    let camp = Camp::new();
    camp.ok("players add 'Jack Turner' 'Ana Li'");
    let mut terminal = Terminal::open(&camp, "");
    terminal.shows("Start a new game").enter("").shows("Which game?").enter("");
    terminal.shows("Who is playing?").enter("Jack Turnor");
    terminal.shows("2 children: Jack and Turnor").shows("> Jack Turner").enter("");
    terminal.shows("Chosen (1): Jack Turner").enter("Tess Larsen");
    terminal.shows("> One new child, called Tess Larsen").enter("");
    terminal.shows("Chosen (2): Jack Turner, Tess Larsen").enter("");
    terminal.shows("roll-off").press(DOWN).enter("").shows("Ready?").enter("");
    terminal.asks("Jack>").enter("menu");

    terminal.shows("> Start a new game").enter("").shows("Which game?").enter("");
    terminal.shows("> The same children: Jack Turner and Tess Larsen").enter("");
    terminal.shows("roll-off").enter("").shows("Ready?").enter("");
    terminal.asks("(roll-off)>").enter("q").finish();
    assert_eq!(players(&camp), ["Jack Turner", "Tess Larsen"]);
}
