//! Bare `scorepad`, through a real pseudo-terminal.

mod camp_day;

use serde_json::json;

use crate::camp::{Camp, pick};
use crate::terminal::{DOWN, Terminal, UP};

#[test]
fn someone_who_has_read_nothing_reaches_a_running_game() {
    let camp = Camp::new();
    let mut terminal = Terminal::open(&camp, "");
    terminal
        .shows("Start a new game")
        .enter("")
        .shows("Pig: 2 or more players; two dice")
        .enter("");
    terminal
        .asks("Players:")
        .enter("Ana")
        .shows("Pig needs 2 or more players")
        .asks("Players:")
        .enter("Ana, Mary Ann, 李明")
        .shows("Chosen (3)")
        .enter("");
    terminal
        .shows("Everyone rolls for it")
        .enter("")
        .shows("Start the game")
        .enter(&DOWN.repeat(2));
    terminal.asks("(20 to 1000):").enter("50").shows("First to 50").enter("");
    terminal.asks("Pig 1 · Ana (roll-off)>").enter("q").finish();
    let summary = camp.json("summary");
    assert_eq!(
        (pick(&summary, "players.name"), pick(&summary, "house_rules.target")),
        (json!(["Ana", "Mary Ann", "李明"]), json!("50"))
    );
}

#[test]
fn a_cabin_can_be_picked_for_a_full_game_of_curling() {
    let camp = Camp::new();
    camp.ok("players add Ana Ben Cy --group Otters");
    let mut terminal = Terminal::open(&camp, "");
    take(&mut terminal, "Start a new game");
    take(&mut terminal, "Curling");
    terminal
        .shows("All of Otters")
        .enter("otters")
        .shows("Chosen (3)")
        .enter("ana")
        .shows("Chosen (2): Ben, Cy")
        .enter("");
    terminal
        .shows("furthest north")
        .enter(DOWN)
        .shows("Full game: 10 ends")
        .enter(DOWN)
        .shows("Start the game")
        .enter("");
    terminal.shows("End 1 of 10").asks("Curling 1 · Cy (shot 1 of 5)>").enter("q").finish();
}

#[test]
fn the_menus_reach_summaries_and_resume_an_open_game() {
    let camp = Camp::after("new pig Ana Ben; 36; new pig Cy Dee; 45; s; end");
    let mut terminal = Terminal::open(&camp, "");
    terminal
        .shows("> Carry on with a game (Pig 1: Ana, Ben)")
        .enter(&DOWN.repeat(5))
        .shows("One game's summary")
        .enter("")
        .shows("Pig 2: Cy, Dee · Cy won")
        .enter("");
    terminal
        .shows("Banked 9 points")
        .shows("Back to the menu")
        .enter("")
        .shows("The record book")
        .enter(UP)
        .shows("> Look back at past games");
    take(&mut terminal, "Carry on with a game");
    terminal.asks("Pig 1 · Ana (9)>").enter("q").finish();
}

#[test]
fn ctrl_c_in_a_menu_leaves_the_cursor_showing() {
    let camp = Camp::new();
    assert_eq!(Terminal::open(&camp, "").shows("Quit").press("\x03").finish(), 130);
    assert!(camp.files().is_empty());
}

/// Moves to the item with these words, and takes it. First it turns any page that is in the way.
#[track_caller]
fn take<'a>(terminal: &'a mut Terminal, item: &str) -> &'a mut Terminal {
    let is_paused = |terminal: &Terminal| terminal.screen().trim_end().ends_with(" --");
    loop {
        terminal.wait(item, |terminal| keys_to(terminal, item).is_some() || is_paused(terminal));
        if let Some(keys) = keys_to(terminal, item) {
            return terminal.enter(&keys);
        }
        let page = terminal.screen();
        terminal.enter("").wait("another page", |terminal| terminal.screen() != page);
    }
}

/// The arrows that move the pointer to an item, once it is on the screen.
fn keys_to(terminal: &Terminal, item: &str) -> Option<String> {
    let screen = terminal.screen();
    let (above, below) = screen.rsplit_once("\n>")?;
    if let Some(steps) = below.lines().position(|line| line.contains(item)) {
        return Some(DOWN.repeat(steps));
    }
    let mut above = above.lines().rev().take_while(|line| line.starts_with("  "));
    Some(UP.repeat(1 + above.position(|line| line.contains(item))?))
}

#[test]
fn a_first_game_is_five_enters_away() {
    let camp = Camp::new();
    let mut terminal = Terminal::open(&camp, "");
    terminal.shows("Start a new game").enter("").shows("Which game?").enter("");
    terminal.asks("Players:").enter("Ana, Ben").shows("Everyone rolls").enter("");
    terminal.shows("Start the game").enter("");
    terminal
        .shows("The command for this: scorepad play pig Ana, Ben --roll-off")
        .asks("(roll-off)>")
        .enter("menu");
    take(terminal.shows("Carry on with a game"), "Quit").finish();
}

#[test]
fn a_first_games_names_typed_one_at_a_time_go_on_until_an_empty_line() {
    let camp = Camp::new();
    let mut terminal = Terminal::open(&camp, "");
    take(&mut terminal, "Start a new game");
    take(&mut terminal, "Pig");
    for (count, name) in (1..).zip(["Ana", "Ben", "Cy", "Dee"]) {
        terminal.asks("Players:").enter(name);
        terminal.shows(&format!("Chosen ({count})"));
    }
    terminal.enter("").shows("Everyone rolls").enter("");
    terminal.shows("Start the game").enter("");
    terminal.shows("scorepad play pig Ana, Ben, Cy, Dee");
}

#[test]
fn typing_narrows_the_roster_and_curling_asks_for_partners() {
    let camp = Camp::new();
    camp.ok("players add Ana Ben Cy Dee Quinn Dana");
    let mut terminal = Terminal::open(&camp, "");
    take(&mut terminal, "Start a new game");
    take(&mut terminal, "Curling");
    terminal
        .shows("Who is playing?")
        .enter("ana")
        .enter("q")
        .enter("b")
        .enter("cy")
        .shows("Chosen (4)")
        .enter("");
    take(&mut terminal, "Ana and Cy, against Quinn and Ben");
    terminal.shows("furthest north").enter("").shows("How long").enter("");
    take(&mut terminal, "Start the game").asks(")>").enter("q").finish();
    assert_eq!(pick(&camp.json("summary"), "players.name"), json!(["Ana", "Quinn", "Cy", "Ben"]));
}

#[test]
fn the_offices_list_is_previewed_before_it_is_loaded() {
    let camp = Camp::new();
    camp.write("week 1.csv", "Name,Cabin\nAna Silva,Otters\nЖеня Орлова,Foxes\n");
    let mut terminal = Terminal::open(&camp, "");
    take(&mut terminal, "The roster");
    take(&mut terminal, "Load the office's list").shows("week 1.csv").enter("");
    terminal.shows("Женя Орлова").shows("Is that right?");
    assert_eq!(camp.json("players"), json!([]));
    take(&mut terminal, "Yes, load it")
        .shows("2 campers added")
        .shows("Name the camp")
        .press("\x03")
        .finish();
    assert_eq!(pick(&camp.json("players"), "group"), json!(["Otters", "Foxes"]));
}

#[test]
fn a_result_that_cannot_be_is_asked_for_again() {
    let camp = Camp::after("new curling Ana Ben Cy Dee");
    let mut terminal = Terminal::open(&camp, "");
    take(&mut terminal, "Record results");
    take(&mut terminal, "A table that is open here").shows("Which table?").enter("");
    terminal.asks("Result>").enter("3").shows("That needs 2 scores").asks("Result> 3").enter(" 5");
    terminal.shows("Ben and Dee win").shows("Quit").press("\x03").finish();
    assert_eq!(camp.json("summary")["winners"], json!(["Ben", "Dee"]));
}

#[test]
fn a_damaged_file_can_be_restored_from_the_menus() {
    let camp = Camp::after("new pig Ana Ben; 36; s; end");
    std::fs::write(camp.store(), "not a store any more").unwrap();
    let mut terminal = Terminal::open(&camp, "");
    take(&mut terminal, "Backups");
    take(&mut terminal, "Restore from the safety copies").asks("[y/N]").enter("y");
    terminal.shows("scorepad restore").shows("Check the file").press("\x03").finish();
    assert_eq!(camp.json("summary 1")["winners"], json!(["Ana"]));
}

#[test]
fn a_list_of_cyrillic_names_rubs_out_nothing_above_it() {
    let camp = Camp::new();
    let mut terminal = Terminal::sized(&camp, "", 24, 50);
    terminal.shows("Start a new game").enter("").shows("Which game?").enter("");
    terminal
        .asks("Players:")
        .enter("Александра Константинопольская, Вячеслав Преображенский-Орлов");
    terminal.shows("Everyone rolls").press(&DOWN.repeat(2)).shows("> Вячеслав");
    assert!(terminal.screen().contains("Type the names"));
    terminal.press("\x03").finish();
}

#[test]
fn an_olympics_runs_from_its_title_to_its_medals() {
    let camp = Camp::new();
    camp.ok("players add Ana Ben --group Otters");
    let mut terminal = Terminal::open(&camp, "");
    take(&mut terminal, "The Olympics").asks("Week 3:").enter("Summer");
    for item in [
        "Pig: 2 or more",
        "Everyone at camp",
        "A knockout",
        "As usual",
        "Add the event",
        "Deal the next round",
        "At the laptop",
    ] {
        take(&mut terminal, item);
    }
    terminal.shows("Keep score with the big").enter(UP);
    take(&mut terminal, "Record the round's results").asks("Table 1>").enter("ben");
    terminal.shows("Gold: Ben").shows("The Olympics: Summer").press("\x03").finish();
    assert_eq!(pick(&camp.json("olympics"), "events.gold"), json!([["Ben"]]));
}

fn namesakes() -> Camp {
    let camp = Camp::new();
    camp.ok("players add Emma, Liam Walsh, Gus Reed --group Otters");
    camp.ok("players add 'Emma (Bears)', Liam Chen, Hannah, Mary Ann --group Bears");
    camp
}

#[test]
fn only_the_children_who_are_named_go_home() {
    let camp = namesakes();
    let mut terminal = Terminal::open(&camp, "");
    take(&mut terminal, "The roster");
    take(&mut terminal, "Children have gone home").asks("Name:");
    terminal.enter("liam walsh").shows("Chosen (1)").enter("mary ann").shows("Chosen (2)");
    terminal.enter("emma").shows("Which one is \"emma\"?").enter(" otters");
    terminal.shows("Chosen (3): Liam Walsh, Mary Ann, Emma").enter("");
    terminal.shows("Gone home").shows("Back").press("\x03").finish();
    assert_eq!(
        pick(&camp.json("players"), "name"),
        json!(["Emma (Bears)", "Gus Reed", "Hannah", "Liam Chen"])
    );
}

#[test]
fn an_unclear_name_keeps_the_rest_of_the_line() {
    let camp = namesakes();
    let mut terminal = Terminal::open(&camp, "");
    take(&mut terminal, "Start a new game").shows("Which game?").enter("");
    terminal.asks("Players:").enter("Liam Hannah Gus");
    take(&mut terminal, "3 children: Liam, Hannah and Gus").asks("its number:").enter("2");
    terminal.shows("Chosen (3): Liam Walsh, Hannah, Gus Reed").press("\x03").finish();
}

#[test]
fn a_pasted_column_arrives_whole_and_is_offered_the_olympics() {
    let camp = Camp::after("new pig Ana Ben; olympics new Summer; olympics add pig");
    let mut terminal = Terminal::open(&camp, "");
    take(&mut terminal, "The roster");
    take(&mut terminal, "Add children").asks("Their names:").press("Kim Larsen\r\nAnna\r\nAnn\r\n");
    terminal.shows("Chosen (3)").enter("").asks("Enter for none:").press("Foxes\rCamp Wrong\r");
    take(terminal.shows("Enter them in Summer too?"), "Yes");
    take(&mut terminal, "Every event that is for their cabin").shows("Entered in Pig");
    take(&mut terminal, "Name the camp").asks("The camp's name:").press("\x1b");
    terminal.asks("Back").press("\x03").finish();
    assert_eq!(
        pick(&camp.json("olympics"), "events.entrants"),
        json!([["Ana", "Ann", "Anna", "Ben", "Kim Larsen"]])
    );
    assert_eq!(camp.json("camp")["name"], json!(null));
}

#[test]
fn a_game_is_corrected_after_its_outcome_is_shown_before_and_after() {
    let camp = Camp::after("result pig Ana 104 Ben 67 Yara 12; new pig Cy Dee; 36");
    let mut terminal = Terminal::open(&camp, "");
    take(&mut terminal, "Correct a game").asks("Find:").enter("yara");
    take(&mut terminal, "Change a score")
        .asks("Name:")
        .enter("yara")
        .shows("Chosen (1)")
        .enter("")
        .asks("for Yara:")
        .enter("55");
    terminal.shows(
        "Before: Ana 104, Ben 67, Yara 12. Ana wins! After: Ana 104, Ben 67, Yara 55. Ana wins!",
    );
    assert_eq!(pick(&camp.json("summary 1"), "players.score"), json!([104, 67, 12]));
    terminal.asks("[y/N]").enter("y").asks("Back");
    take(&mut terminal, "Change a child").asks("Name:").enter("ben");
    terminal
        .shows("in place of Ben")
        .enter("dee")
        .shows("After: Ana 104, Dee 67")
        .asks("[y/N]")
        .enter("y")
        .asks("Back");
    take(&mut terminal, "Change the winner")
        .asks("Name:")
        .enter("dee")
        .shows("Chosen (1)")
        .enter("");
    terminal.shows("Dee wins!").asks("[y/N]").enter("").asks("Back").press("\x03").finish();
    let game = camp.json("summary 1");
    assert_eq!(
        (pick(&game, "players.name"), pick(&game, "players.score")),
        (json!(["Ana", "Dee", "Yara"]), json!([104, 67, 55]))
    );
    assert_eq!(camp.json("status")["entries"], 1);
}

#[test]
fn closing_the_window_or_ctrl_c_in_a_menu_renews_the_latest_copy() {
    let camp = Camp::new();
    let mut terminal = Terminal::open(&camp, "play pig Ana Ben --yes");
    terminal.asks(">").enter("36").shows("9").asks(">").close_the_window();
    assert_eq!(camp.json("summary 1 --db camp.db.latest.bak")["entries"], 1);

    camp.ok("camp Wildwood");
    let mut terminal = Terminal::open(&camp, "");
    take(&mut terminal, "Take back a change").shows("Wildwood").enter("").asks("[y/N]").enter("y");
    terminal.shows("To put it back").shows("Quit").press("\x03").finish();
    assert_eq!(camp.json("revert --list --db camp.db.latest.bak")[0]["command"], "revert");
}
