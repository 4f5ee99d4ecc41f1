//! A child, a game or an Olympics that two laptops each typed in.

use serde_json::{Value, json};

use super::sync_report::told;
use super::syncing::{agree, sync, sync_command};
use crate::camp::{Camp, pick, says};
#[cfg(unix)]
use crate::terminal::Terminal;

/// Two laptops that have never met, each after its own commands, and their stick.
fn apart(first: &str, second: &str) -> [Camp; 3] {
    let [one, other, stick] = [(); 3].map(|()| Camp::new());
    one.each(first);
    other.each(second);
    [one, other, stick]
}

/// Tests what the laptops agree on, whichever syncs first, and what `merge` makes of the same.
fn in_every_order(first: &str, second: &str, test: impl Fn(&Camp)) {
    for is_reversed in [false, true] {
        let [mut one, mut other, stick] = apart(first, second);
        if is_reversed {
            std::mem::swap(&mut one, &mut other);
        }
        let merging = other.copy();
        merging.ok(&format!("merge '{}'", one.store().display()));
        agree(&[&one, &other], &stick, first);
        [one, merging].iter().for_each(&test);
    }
}

fn roster(camp: &Camp) -> (Value, Value) {
    let players = camp.json("players");
    (pick(&players, "name"), pick(&players, "group"))
}

#[cfg(unix)]
const EMMA_OF_THE_OTTERS: &str = "players add 'Emma Lee' --group Otters";
#[cfg(unix)]
const EMMA_OF_THE_BEARS: &str = "players add 'Emma Lee' --group Bears";

#[cfg(unix)]
#[test]
fn one_name_in_two_cabins_stays_two_children_unless_the_counselor_says() {
    in_every_order(EMMA_OF_THE_OTTERS, EMMA_OF_THE_BEARS, |camp| {
        assert_eq!(roster(camp).1, json!(["Otters", "Bears"]));
    });
    let [one, other, stick] = apart(EMMA_OF_THE_OTTERS, EMMA_OF_THE_BEARS);
    sync(&one, &stick);
    assert_eq!(
        other.json(&(sync_command(&stick) + " --dry-run"))["doubts"].as_array().unwrap().len(),
        1
    );
    let mut terminal = Terminal::sized(&other, &sync_command(&stick), 50, 200);
    terminal.shows("the same child as").enter("y");
    terminal.shows("Which group").asks("Type its number:").enter("otters");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(roster(&other), (json!(["Emma Lee"]), json!(["Otters"])));
}

#[test]
fn a_move_or_a_mended_name_outlasts_the_other_laptops_later_copy_of_the_list() {
    let corrected = "players add Ana Sliva, Emma Lee --group Otters; \
                     players rename 'Ana Sliva' 'Ana Silva'; \
                     players move Emma --group Foxes; players move Emma --group Bears";
    let listed = "players add 'Ana Sliva' --group Otters; players add 'Emma Lee' --group Foxes";
    in_every_order(corrected, listed, |camp| {
        assert_eq!(roster(camp), (json!(["Ana Silva", "Emma Lee"]), json!(["Otters", "Bears"])));
    });
}

#[test]
fn a_duplicate_that_one_laptop_has_merged_does_not_come_back_from_the_other() {
    let list = "players add Dee Okafor, Deedee Okafor --group Bears";
    let merged = format!("{list}; players merge Deedee 'Dee Okafor' --yes");
    in_every_order(&merged, list, |camp| assert_eq!(roster(camp).0, json!(["Dee Okafor"])));
}

#[test]
fn a_name_that_is_mended_before_hearing_of_the_match_stands() {
    let list = "players add 'Ana Sliva' --group Otters";
    let [one, other, stick] = apart(list, list);
    sync(&one, &stick);
    one.ok("players rename 'Ana Sliva' 'Ana Silva'");
    agree(&[&other, &one], &stick, "");
    assert_eq!(roster(&other).0, json!(["Ana Silva"]));
}

#[test]
fn two_who_were_taken_for_one_child_are_parted_by_number_and_never_by_a_bare_revert() {
    let list = "players add Emma Lee, Ben Ito --group Otters";
    let [one, other, stick] = apart(list, &format!("{list}; camp Tall Pines"));
    sync(&one, &stick);
    says(
        &told(&other, &sync_command(&stick)),
        "each is now on the roster once: Ben Ito and Emma Lee.",
    );
    says(&other.ok("revert --yes"), "The camp's name");

    let changes = other.json("revert --list");
    let mut changes = changes.as_array().unwrap().iter();
    let emma = changes.find(|change| change["text"] == "Matched by name: Emma Lee.").unwrap();
    other.ok(&format!("revert {} --yes", emma["number"]));
    agree(&[&other, &one], &stick, "");
    assert_eq!(roster(&one).0, json!(["Ben Ito", "Emma Lee", "Emma Lee (Otters)"]));
}

#[test]
fn one_result_at_one_minute_is_one_game_with_both_laptops_notes_and_its_own_number() {
    let first = "result pig Ana 104 Ben 67 --at 2026-07-06T14:05; note Windy; note Close";
    let second = "result pig Ben 67 Ana 104 --at 2026-07-06T14:05; note Windy; note Hot";
    in_every_order(first, second, |camp| {
        assert_eq!(pick(&camp.json("history"), "session"), json!([1]));
        assert_eq!(camp.json("summary")["notes"], json!(["Windy", "Close", "Hot"]));
        assert_eq!(camp.run("check").err, "");
    });

    let [one, other, stick] = apart(first, second);
    sync(&one, &stick);
    let synced = sync(&other, &stick);
    assert_eq!((&synced["added"], &synced["sent"]), (&json!([]), &json!(0)));
    other.ok(&format!("revert {} --yes", other.json("revert --list")[0]["number"]));
    agree(&[&other, &one], &stick, "");
    assert_eq!(one.json("history").as_array().unwrap().len(), 2);
}

#[test]
fn either_laptop_can_correct_its_record_before_it_hears_that_the_two_are_one_game() {
    let game = "players add Cy; result pig Ana 104 Ben 67 --at 2026-07-06T14:05";
    for correction in ["fix 1 result Ana 104 Ben 20", "reseat Ana Cy", "redate 2026-07-05"] {
        for is_the_earlier in [true, false] {
            let [mut one, mut other, stick] = apart(game, game);
            if !is_the_earlier {
                std::mem::swap(&mut one, &mut other);
            }
            sync(&one, &stick);
            sync(&other, &stick);
            one.ok(&format!("{correction} --session 1"));
            let corrected = one.json("history");
            assert_eq!(sync(&one, &stick)["conflicts"], json!([]));
            let synced = sync(&other, &stick);
            assert_eq!((&synced["conflicts"], &synced["added"]), (&json!([]), &json!([])));
            assert_ne!(synced["learned"], json!([]));
            assert_eq!(
                [one.json("history"), other.json("history")],
                [corrected.clone(), corrected]
            );
        }
    }
}

#[test]
fn if_each_laptop_deletes_the_others_copy_of_a_game_one_stays() {
    let game = "result pig Ana 104 Ben 67 --at 2026-07-06";
    let [one, other, stick] = apart(game, game);
    agree(&[&one, &other], &stick, "");
    one.ok("delete 2 --yes");
    other.ok("delete 2 --yes");
    agree(&[&one, &other], &stick, "");
    assert_eq!(one.json("history").as_array().unwrap().len(), 1);
}

#[test]
fn an_event_that_both_added_is_pointed_out_by_the_name_that_it_shows() {
    let pig = "players add Ana, Ben; olympics new Week 3; olympics add pig";
    let [one, other, stick] = apart(pig, pig);
    sync(&one, &stick);
    says(&told(&other, &sync_command(&stick)), "added the event Pig, so one is now Pig 2.");
}

#[test]
fn one_result_on_one_day_or_two_at_one_minute_stay_and_are_pointed_out() {
    for rest in ["67 --at 2026-07-06", "67 --at 2026-07-06T14:06", "76 --at 2026-07-06T14:05"] {
        let [one, other, stick] = apart(
            "result pig Ana 104 Ben 67 --at 2026-07-06T14:05",
            &format!("result pig Ana 104 Ben {rest}"),
        );
        sync(&one, &stick);
        let said = told(&other, &sync_command(&stick));
        says(&said, "Both laptops may have typed in");
        says(&said, "`delete 2`");
        assert_eq!(other.json("history").as_array().unwrap().len(), 2);
    }
}

#[cfg(unix)]
#[test]
fn a_dated_transcript_imported_in_two_time_zones_is_one_game() {
    let [mut one, mut other, stick] = [(); 3].map(|()| Camp::new());
    one.set_time_zone("EST5");
    other.set_time_zone("PST8");
    for camp in [&one, &other] {
        camp.write("games.txt", "new pig Ana Ben --at 2026-07-06\n36\nnote Hot\n");
        camp.ok("import games.txt");
    }
    agree(&[&one, &other], &stick, "");
    assert_eq!(other.json("summary 1")["notes"], json!(["Hot"]));
    assert_eq!(other.json("import games.txt")["skipped"], 1);
    one.ok("revert --yes");
    agree(&[&one, &other], &stick, "");
    assert_eq!(pick(&other.json("history"), "session"), json!([1]));
}

#[cfg(unix)]
#[test]
fn an_olympics_that_both_started_is_one_with_the_events_of_both() {
    let start = "players add Ana, Ben; olympics new Week 3";
    let first = format!("{start}; olympics add pig; olympics award Relay --gold Ana");
    let second = format!("{start}; olympics add grid; olympics award relay --gold Ben");
    in_every_order(&first, &second, |camp| {
        assert_eq!(pick(&camp.json("olympics list"), "olympics"), json!([1]));
        assert_eq!(camp.json("olympics")["events"].as_array().unwrap().len(), 3);
    });

    let [one, other, stick] = apart(&first, &second);
    sync(&one, &stick);
    let mut terminal = Terminal::sized(&other, &sync_command(&stick), 50, 200);
    terminal.shows("1. On this laptop: gold for Ben").shows("2. On the stick: gold for Ana");
    terminal.asks("Type its number:").enter("2");
    assert_eq!(terminal.finish(), 0);
    // The first laptop has not heard yet that the two are one.
    one.ok("olympics add tag");
    agree(&[&one, &other], &stick, "");
    assert_eq!(pick(&other.json("olympics"), "events.gold"), json!([[], [], ["Ana"], []]));
}

#[test]
fn two_olympics_of_one_title_stay_two_if_they_began_days_apart() {
    let [one, other, stick] = apart("olympics new Week 3", "olympics new Week 3");
    one.tamper(
        "UPDATE facts SET value = json_set(value, '$.utc', (value ->> 'utc') - 4 * 86400), \
         checksum = NULL WHERE field = 'Olympics'",
    );
    agree(&[&one, &other], &stick, "");
    assert_eq!(one.json("olympics list").as_array().unwrap().len(), 2);
}
