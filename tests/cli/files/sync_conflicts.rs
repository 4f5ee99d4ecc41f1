//! When two laptops have changed the same thing.

use serde_json::{Value, json};

use super::syncing::{agree, in_step_after, sync, sync_command};
#[cfg(unix)]
use crate::camp::pick;
use crate::camp::{Camp, says, seated};
#[cfg(unix)]
use crate::terminal::Terminal;

#[cfg(unix)]
const A_MONTH_AHEAD: &str =
    "UPDATE settings SET value = value + (30 * 86400000 << 16) WHERE name = 'stamp'";

#[cfg(unix)]
fn at_a_terminal(camp: &Camp, stick: &Camp) -> Terminal {
    Terminal::sized(camp, &sync_command(stick), 50, 200)
}

#[cfg(unix)]
fn choose(terminal: &mut Terminal, number: &str) {
    terminal.asks("Type its number:").enter(number);
}

fn conflicts(synced: &Value) -> Vec<String> {
    serde_json::from_value(synced["conflicts"].clone()).unwrap()
}

fn group_of_ana(camp: &Camp) -> Value {
    camp.json("players")[0]["group"].take()
}

#[cfg(unix)]
#[test]
fn either_of_two_results_for_one_table_can_be_chosen_and_no_other_laptop_is_asked() {
    for (choice, winner) in [("1", "Ben"), ("2", "Ana")] {
        let [one, other, stick] = in_step_after("new pig Ana Ben");
        one.ok("result Ana 104 Ben 67 --session 1");
        other.ok("result Ana 67 Ben 104 --session 1");
        sync(&one, &stick);

        let mut terminal = at_a_terminal(&other, &stick);
        terminal
            .shows("On this laptop: Ana 67, Ben 104, won by Ben")
            .shows("On the stick: Ana 104, Ben 67, won by Ana");
        choose(&mut terminal, choice);
        assert_eq!(terminal.finish(), 0);

        assert_eq!(at_a_terminal(&one, &stick).finish(), 0);
        agree(&[&one, &other], &stick, "");
        assert_eq!(one.json("summary 1")["winners"], json!([winner]));
        says(&one.ok("log 1 --undone"), "replaced by sync");
    }
}

#[test]
fn the_same_result_for_one_table_is_no_conflict() {
    let [one, other, stick] = in_step_after("new pig Ana Ben");
    one.ok("result Ana 104 Ben 67 --session 1");
    other.ok("result Ben 67 Ana 104 --session 1");
    sync(&one, &stick);
    assert_eq!(sync(&other, &stick)["conflicts"], json!([]));
}

#[test]
fn unasked_the_later_cabin_stands_and_both_are_in_the_answer() {
    let [one, other, stick] = in_step_after("players add Ana --group Otters");
    one.ok("players move Ana --group Bears");
    other.ok("players move Ana --group Foxes");
    sync(&one, &stick);
    let said = conflicts(&other.json(&sync_command(&stick)));
    assert_eq!(said.len(), 1);
    says(&said[0], "Ana's group");
    says(&said[0], "is kept: Foxes. Not kept: Bears.");
    assert_eq!(sync(&one, &stick)["conflicts"], json!([]));
    assert_eq!(group_of_ana(&one), "Foxes");
}

#[test]
fn a_change_that_was_made_after_hearing_of_another_is_no_conflict() {
    let one = Camp::new();
    one.each("players add Ana --group Otters; players move Ana --group Bears");
    let [other, stick] = [one.copy(), Camp::new()];
    one.ok("players move Ana --group Foxes");
    sync(&one, &stick);
    assert_eq!(sync(&other, &stick)["conflicts"], json!([]));
    other.ok("players move Ana --group Otters");
    assert_eq!(sync(&other, &stick)["conflicts"], json!([]));
    assert_eq!(sync(&one, &stick)["conflicts"], json!([]));
    assert_eq!(group_of_ana(&one), "Otters");
}

#[cfg(unix)]
#[test]
fn a_clock_that_is_ahead_is_pointed_out_and_wins_nothing_in_silence() {
    let [one, other, stick] = in_step_after("players add Ana --group Otters");
    one.tamper(A_MONTH_AHEAD);
    one.ok("players move Ana --group Bears");
    sync(&one, &stick);
    other.ok("players move Ana --group Foxes");

    let mut terminal = at_a_terminal(&other, &stick);
    terminal.shows("1. On this laptop: Foxes").shows("2. On the stick: Bears");
    choose(&mut terminal, "1");
    terminal.shows("more than a day ahead");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(sync(&one, &stick)["conflicts"], json!([]));
    assert_eq!([group_of_ana(&one), group_of_ana(&other)], ["Foxes"; 2]);
}

#[test]
fn two_cabins_are_a_conflict_even_if_each_laptop_knew_the_child_by_its_own_id() {
    let [one, other, stick] = [(); 3].map(|()| Camp::new());
    for camp in [&one, &other] {
        camp.ok("players add 'Ana Silva' --group Otters");
        sync(camp, &stick);
    }
    other.ok("players move Ana --group Bears");
    sync(&other, &stick);
    one.ok("players move Ana --group Foxes");
    says(&conflicts(&sync(&one, &stick))[0], "Ana Silva's group");
}

#[cfg(unix)]
#[test]
fn two_dates_seatings_or_names_are_each_a_conflict() {
    for (first, second, about) in [
        ("redate 2026-07-06 --session 1", "redate 2026-07-07 --session 1", "the date of"),
        ("reseat Ben Cy --session 1", "reseat Ben Dee --session 1", "who played in"),
        ("players rename Ben Benny", "players rename Ben Benjamin", "'s name"),
    ] {
        let [one, other, stick] = in_step_after("players add Cy, Dee; result pig Ana 104 Ben 67");
        one.ok(first);
        other.ok(second);
        sync(&one, &stick);
        let mut terminal = at_a_terminal(&other, &stick);
        choose(terminal.shows(about), "2");
        assert_eq!(terminal.finish(), 0);
        assert_eq!(other.json("history"), one.json("history"));
        agree(&[&one, &other], &stick, first);
    }
}

#[cfg(unix)]
#[test]
fn one_of_the_games_that_another_laptop_deleted_can_be_kept() {
    let [one, other, stick] = in_step_after("result pig Ana 104 Ben 67; result pig Cy 101 Dee 2");
    one.each("delete 1 --yes; delete 2 --yes; result pig Ana 1 Cy 105");
    sync(&one, &stick);

    let mut terminal = at_a_terminal(&other, &stick);
    choose(terminal.shows("2. Choose which to keep"), "2");
    choose(terminal.shows("deleted today's Pig with Ana and Ben (session 1)."), "1");
    choose(terminal.shows("deleted today's Pig with Cy and Dee (session 2)."), "2");
    assert_eq!(terminal.finish(), 0);
    agree(&[&one, &other], &stick, "");
    assert_eq!(pick(&one.json("history"), "players"), json!([["Ana", "Cy"], ["Cy", "Dee"]]));
}

#[cfg(unix)]
#[test]
fn a_prompt_whose_game_a_sync_has_replaced_shows_the_new_version() {
    let [one, other, stick] = in_step_after("new pig Ana Ben");
    one.ok("result Ana 104 Ben 67 --session 1");
    sync(&one, &stick);
    let mut prompt = Terminal::sized(&other, "play --session 1", 50, 200);
    prompt.asks(">").enter("36").shows("9").asks(">");
    sync(&other, &stick);
    prompt.enter("45").shows("A sync has put another laptop's version").shows("Ana wins");
    assert!(!prompt.screen().contains("restore"), "{}", prompt.screen());
}

#[test]
fn of_two_swaps_of_one_child_the_later_stands_and_everyone_has_one_seat() {
    let [one, other, stick] = in_step_after("tables pig Ana Ben Cy Dee Eli Fay --size 2");
    let seating = |camp: &Camp| [1, 2, 3].map(|session| seated(camp, session));
    let [first, second, third] = seating(&one);
    one.ok(&format!("reseat {} {}", first[0], second[0]));
    other.ok(&format!("reseat {} {}", first[0], third[0]));
    let later = seating(&other);
    sync(&other, &stick);
    assert_eq!(conflicts(&sync(&one, &stick)).len(), 1);
    agree(&[&one, &other], &stick, "");
    assert_eq!(seating(&one), later);
}

#[cfg(unix)]
#[test]
fn one_answer_settles_both_tables_of_a_swap() {
    let [swapper, scorer, stick] = in_step_after("tables pig Ana Ben Cy Dee --size 2");
    let dealt = [seated(&scorer, 1), seated(&scorer, 2)];
    swapper.ok(&format!("reseat {} {}", dealt[0][0], dealt[1][0]));
    scorer.each("result --table 1 104 67; result --table 2 104 67");
    sync(&swapper, &stick);
    let mut terminal = at_a_terminal(&scorer, &stick);
    choose(&mut terminal, "1");
    assert_eq!(terminal.finish(), 0);
    assert_eq!([seated(&scorer, 1), seated(&scorer, 2)], dealt);
}

#[cfg(unix)]
#[test]
fn a_swap_is_asked_about_if_the_other_laptop_has_played_at_that_table() {
    for (swapper_syncs_first, keeps_the_swap) in
        [(true, true), (true, false), (false, true), (false, false)]
    {
        let [swapper, scorer, stick] = in_step_after("tables pig Ana Ben Cy Dee --size 2");
        let mut tables = [seated(&swapper, 1), seated(&swapper, 2)];
        swapper.ok(&format!("reseat {} {}", tables[0][0], tables[1][0]));
        scorer.ok("result --table 1 104 67");
        let (first, second) =
            if swapper_syncs_first { (&swapper, &scorer) } else { (&scorer, &swapper) };
        sync(first, &stick);

        let mut terminal = at_a_terminal(second, &stick);
        terminal.shows("disagree about who sat where");
        let wants_the_stick = keeps_the_swap == swapper_syncs_first;
        choose(&mut terminal, if wants_the_stick { "2" } else { "1" });
        assert_eq!(terminal.finish(), 0);
        assert_eq!(at_a_terminal(first, &stick).finish(), 0);
        agree(&[first, second], &stick, "");

        if keeps_the_swap {
            let [one, other] = &mut tables;
            std::mem::swap(&mut one[0], &mut other[0]);
        }
        assert_eq!([seated(first, 1), seated(first, 2)], tables);
        assert_eq!(first.json("summary 1")["winners"], json!([tables[0][0]]));
    }
}

#[test]
fn a_child_who_is_corrected_in_a_game_that_had_begun_is_no_conflict() {
    let [one, other, stick] = in_step_after("players add Cy; new pig Ana Ben; roll 3 4");
    one.ok("reseat Ana Cy --session 1");
    other.ok("roll 2 4 --session 1");
    sync(&one, &stick);
    assert_eq!(sync(&other, &stick)["conflicts"], json!([]));
}

#[test]
fn two_swaps_of_different_children_both_stand_though_they_share_a_table() {
    let [one, other, stick] = in_step_after("tables pig Ana Ben Cy Dee Eli Fay --size 2");
    let [first, second, third] = [1, 2, 3].map(|session| seated(&one, session));
    one.each(&format!("reseat {} {}; result --table 1 104 67", first[0], second[0]));
    other.each(&format!("reseat {} {}; result --table 3 104 67", second[1], third[0]));
    sync(&one, &stick);
    assert_eq!(sync(&other, &stick)["conflicts"], json!([]));
    agree(&[&one, &other], &stick, "");
    assert_eq!(seated(&one, 1), [&*second[0], &*first[1]]);
    assert_eq!(seated(&one, 2), [&*first[0], &*third[0]]);
    assert_eq!(seated(&one, 3), [&*second[1], &*third[1]]);
}

#[test]
fn unasked_the_scores_stay_with_the_children_for_whom_they_were_typed() {
    let [swapper, scorer, stick] = in_step_after("tables pig Ana Ben Cy Dee --size 2");
    let dealt = [seated(&scorer, 1), seated(&scorer, 2)];
    scorer.ok("result --table 1 104 67");
    swapper.ok(&format!("reseat {} {}", dealt[0][0], dealt[1][0]));
    sync(&scorer, &stick);
    assert_eq!(conflicts(&sync(&swapper, &stick)).len(), 1);
    agree(&[&swapper, &scorer], &stick, "");
    assert_eq!([seated(&scorer, 1), seated(&scorer, 2)], dealt);
}
