//! Substitutes, swaps, late arrivals and corrected winners.

use serde_json::{Value, json};

use crate::camp::{Camp, pick, says, seated};
#[cfg(unix)]
use crate::terminal::Terminal;

fn camp_after(commands: &str) -> Camp {
    let camp = Camp::new();
    camp.each(commands);
    camp
}

fn event(camp: &Camp) -> Value {
    camp.json("olympics")["events"][0].take()
}

const A_FINAL: &str =
    "players add Kim; olympics new Week; olympics add pig Ana Ben --knockout; olympics next";

#[test]
fn a_guest_is_said_to_be_one_and_the_medal_is_explained() {
    let camp = camp_after(A_FINAL);
    says(&camp.ok("join Kim"), "Kim is a guest");
    says(&camp.ok("result Kim 104 Ana 50 Ben 0"), "Kim is a guest");
    assert_eq!(event(&camp)["gold"], json!(["Ana"]));
    says(&camp.ok("olympics"), "Kim won at table 1 of round 1 as a guest");
}

#[cfg(unix)]
#[test]
fn a_substitute_takes_the_seat_and_can_win_the_gold() {
    for typed in ["join Kim", "Kim joins"] {
        let camp = camp_after(A_FINAL);
        let mut terminal = Terminal::open(&camp, "play");
        terminal
            .asks(">")
            .enter(typed)
            .shows("in someone's place")
            .asks("its number:")
            .enter("Ben");
        terminal.shows("Ben's seat is now Kim's").asks(">").enter("result Kim 104 Ana 50");
        terminal.shows("Gold: Kim").asks(">").enter("q").finish();
    }
}

#[test]
fn two_children_at_tables_that_have_not_begun_are_swapped() {
    let camp = camp_after(
        "olympics new Week; olympics add pig Ana Ben Cy Dee Eli Fay --size 2; olympics next",
    );
    let [second, third] = [seated(&camp, 2), seated(&camp, 3)];
    camp.ok(&format!("reseat {} {}", second[0], third[1]));
    assert_eq!(seated(&camp, 2), [&*third[1], &*second[1]]);
    assert_eq!(seated(&camp, 3), [&*third[0], &*second[0]]);
    camp.ok("revert --yes");
    assert_eq!([seated(&camp, 2), seated(&camp, 3)], [second.clone(), third.clone()]);

    camp.ok("roll 3 4 --session 3");
    let said = camp.ok(&format!("reseat {} {} --session 2", second[0], third[1]));
    says(&said, "still has a seat at table 3");
    says(&camp.ok("olympics"), "twice");

    let first = seated(&camp, 1);
    camp.ok(&format!("reseat {} {}", first[0], first[1]));
    assert_eq!(seated(&camp, 1), [&*first[1], &*first[0]]);
}

#[test]
fn a_late_arrival_enters_only_what_is_for_her_cabin_or_for_everyone() {
    let camp = camp_after(
        "players add Ana Ben --group Otters; players add Cy Dee --group Foxes; olympics new Week; \
         olympics add pig; olympics add curling --knockout --group Otters; \
         olympics add skating --group Foxes; players add Kim --group Foxes; players add Lou --group Owls",
    );
    let has = |name: &str| -> Vec<bool> {
        let entrants: Vec<Vec<String>> =
            serde_json::from_value(pick(&camp.json("olympics"), "events.entrants")).unwrap();
        entrants.iter().map(|event| event.contains(&name.to_owned())).collect()
    };
    camp.each("olympics enter Kim; olympics enter Lou");
    assert_eq!(has("Kim"), [true, false, true]);
    assert_eq!(has("Lou"), [true, false, false]);
    says(&camp.fails(1, "olympics enter Lou"), "--event");
    camp.ok("olympics enter Lou --event curling");
    assert_eq!(has("Lou"), [true, true, false]);
}

/// The first seats of sessions 1 and 2 have won, and are dealt the final, which is session 3.
fn final_dealt() -> Camp {
    camp_after(
        "olympics new Week; olympics add curling Ana Ben Cy Dee --knockout; olympics next; \
         result --table 1 3 1; result --table 2 3 1; olympics next",
    )
}

#[test]
fn a_corrected_winner_is_pointed_out_at_once() {
    let camp = final_dealt();
    let [old, new] = &seated(&camp, 1)[..] else { panic!("a table of two") };
    let said = camp.ok(&format!("fix 1 --winner {new} --session 1"));
    says(&said, &format!("Round 2 of Curling has been dealt already, with {old}"));
    let reseat = format!("reseat {old} {new} --session 3");
    says(&said, &reseat);
    camp.ok(&reseat);
    assert_eq!(event(&camp)["corrections"], json!([]));

    camp.ok("skill 5 --session 3");
    says(&camp.ok(&format!("fix 1 --winner {old} --session 1")), "That round is not changed");
}

#[cfg(unix)]
#[test]
fn a_terminal_is_offered_the_seat_for_the_new_winner() {
    let camp = final_dealt();
    let new = seated(&camp, 1).remove(1);
    let mut terminal = Terminal::open(&camp, &format!("fix 1 --winner {new} --session 1"));
    terminal.shows("at table 1 of round 2?").asks("[Y/n]").enter("").finish();
    assert!(seated(&camp, 3).contains(&new));
}

#[cfg(unix)]
#[test]
fn the_seat_is_still_offered_when_another_table_is_recorded_after_it() {
    let camp = final_dealt();
    camp.each("undo --session 1; undo --session 2");
    let new = seated(&camp, 1).remove(1);
    let same = seated(&camp, 2).remove(0);
    let mut terminal = Terminal::open(&camp, "results --session 1");
    terminal.asks("Table 1>").enter(&new);
    terminal.asks("Table 2>").enter(&same);
    terminal.shows("at table 1 of round 2?").asks("[Y/n]").enter("").finish();
    assert!(seated(&camp, 3).contains(&new));
}

#[cfg(unix)]
#[test]
fn no_seat_is_offered_for_a_result_that_was_taken_back() {
    let camp = final_dealt();
    camp.each("undo --session 1; undo --session 2");
    let finalists = seated(&camp, 3);
    let loser = seated(&camp, 1).remove(1);
    let mut terminal = Terminal::open(&camp, "results --session 1");
    terminal.asks("Table 1>").enter(&loser);
    terminal.asks("Table 2>").enter("u");
    // It would not finish if it were waiting for an answer.
    assert_eq!(terminal.asks("Table 1>").enter("q").finish(), 0);
    assert_eq!(seated(&camp, 3), finalists);
}

#[test]
fn next_names_a_reopened_table_of_a_finished_event() {
    let camp = final_dealt();
    camp.each("result --table 1 3 1; undo --session 2");
    let next = &camp.json("olympics")["next"];
    assert_eq!(pick(next, "command"), json!(["resume 2"]));
    says(next[0]["purpose"].as_str().unwrap(), "table 2 of round 1 of Curling");
}

#[test]
fn next_passes_over_a_reopened_game_whose_table_was_given_up() {
    let camp = camp_after(
        "olympics new Week; olympics add curling Ana Ben Cy Dee --knockout; olympics next",
    );
    camp.each(&format!(
        "result --table 1 3 1; olympics withdraw {}; abandon --session 2; olympics next; \
         result --table 1 3 1; undo --session 2",
        seated(&camp, 2)[0]
    ));
    assert_eq!(camp.json("summary 2")["status"], "open");
    assert_eq!(pick(&camp.json("olympics")["next"], "command"), json!(["olympics --open"]));
}

fn finished_in_july() -> Camp {
    camp_after(
        "olympics new One; olympics add pig Ana Ben --rounds 1; olympics next; result --table 1 Ana; \
         redate 2026-07-06",
    )
}

#[cfg(unix)]
#[test]
fn a_terminal_is_asked_before_a_medal_joins_a_finished_olympics() {
    let camp = finished_in_july();
    let mut terminal = Terminal::open(&camp, "olympics award Sacks --gold Ben");
    terminal.shows("One finished on July 6, 2026").asks("[Y/n]").enter("y");
    terminal.asks("Week 3:").enter("Two").shows("Two: Sacks. Gold: Ben").finish();
    assert_eq!(pick(&camp.json("olympics list"), "events"), json!([1, 1]));
}

#[test]
fn a_script_is_told_which_olympics_a_medal_joined() {
    says(&finished_in_july().ok("olympics award Sacks --gold Ben"), "One: Sacks");
}

#[test]
fn the_wall_leaves_off_a_child_who_withdrew_before_playing() {
    let camp = camp_after(
        "players add Ana Ben Cy Zed --group Otters; olympics new Week; olympics add pig; \
         olympics withdraw Zed; olympics next; \
         result --table 1 104 20 10; olympics withdraw Cy; olympics end --yes",
    );
    let wall = camp.ok("olympics --format html");
    assert!(wall.contains("Cy") && !wall.contains("Zed"));
    says(&wall, "3 athletes");
    says(&wall, "3 campers");
    assert!(!wall.contains("<span class=\"rank\">"));
}

#[cfg(unix)]
#[test]
fn a_substitute_for_a_child_who_has_left_is_in_the_game() {
    let camp = camp_after(
        "players add Kim; olympics new Week; olympics add pig Ana Ben Cy --knockout; olympics next",
    );
    camp.ok(&format!("leave {}", seated(&camp, 1)[0]));
    let mut terminal = Terminal::open(&camp, "join Kim");
    terminal.asks("Type its number:").enter("1").shows("Kim plays in").finish();
    camp.ok("result --winner Kim");
    assert_eq!(event(&camp)["gold"], json!(["Kim"]));
}

#[test]
fn a_child_with_a_bye_cannot_take_a_seat_too() {
    let camp =
        camp_after("olympics new Week; olympics add curling Ana Ben Cy --knockout; olympics next");
    let bye = event(&camp)["rounds"][0]["byes"][0].take();
    let before = seated(&camp, 1);
    says(&camp.fails(1, &format!("reseat {} {}", before[0], bye.as_str().unwrap())), "has a bye");
    assert_eq!(seated(&camp, 1), before);
}

#[test]
fn advice_for_a_seat_that_was_left_names_its_session() {
    let camp = camp_after(
        "players add Kim; olympics new Week; olympics add pig Ana Ben Cy Dee Eli Fay --size 3; olympics next",
    );
    let old = seated(&camp, 2).remove(0);
    camp.ok(&format!("leave {old} --session 2"));
    says(&camp.ok(&format!("reseat {old} Kim")), "`join Kim --session 2`");
    says(&camp.fails(1, "result --table 2 --winner Kim"), "`join Kim --session 2`");
}
