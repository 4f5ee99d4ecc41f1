//! A round's results in one pass, a league's final, and what `olympics` explains.

use serde_json::{Value, json};

use super::events::{event, olympics_of, play_a_round};
use super::tables::strings;
use crate::camp::{Camp, pick, says};

fn seated(camp: &Camp, command: &str) -> Vec<Vec<String>> {
    pick(&camp.json(command), "players.name").as_array().unwrap().iter().map(strings).collect()
}

fn latest(camp: &Camp, key: &str) -> Value {
    pick(event(camp, 0)["rounds"].as_array().unwrap().last().unwrap(), &format!("tables.{key}"))
}

#[test]
fn a_pipe_gives_each_open_table_a_line_and_stops_at_a_refused_one() {
    let camp = olympics_of(&["pig --size 3"]);
    let tables = seated(&camp, "olympics next");
    let ran = camp.pipe("results", format!("5 104 60\n\n{}\n1 2\n", tables[2][1]));
    assert_eq!(ran.code, Some(2));
    says(&ran.err, "Line 4: Table 4: That needs 3 scores");
    assert_eq!(
        latest(&camp, "places"),
        json!([[3, 1, 2], [null, null, null], [null, 1, null], [null, null, null]])
    );
    says(&camp.ok("olympics"), "`results` to record tables 2 and 4");
    assert_eq!(pick(&camp.json("olympics"), "next.command"), json!(["resume 2", "resume 4"]));
    camp.fails(2, "result --table 5 1 2 3");
    camp.ok("result --table 4 7 8 101");
    let named = format!("{} 3, {} 2, {} 101\n", tables[1][2], tables[1][1], tables[1][0]);
    says(&camp.pipe("results", named).out, "Every table has finished");
    assert_eq!(latest(&camp, "places")[1], json!([1, 3, 2]));
    camp.fails(1, "results");
}

#[cfg(unix)]
#[test]
fn at_a_terminal_a_refused_line_is_asked_again_and_u_goes_back() {
    let camp = olympics_of(&["curling Ana Ben Cy Dee"]);
    let tables = seated(&camp, "olympics next");
    let mut terminal = crate::terminal::Terminal::open(&camp, "results");
    terminal
        .asks("Table 1>")
        .enter("Nobody")
        .shows("Nothing recorded")
        .asks("Table 1>")
        .enter(&tables[0][0]);
    terminal
        .asks("Table 2>")
        .enter("u")
        .asks("Table 1>")
        .enter(&tables[0][1])
        .asks("Table 2>")
        .enter("4 2")
        .finish();
    assert_eq!(latest(&camp, "places"), json!([[null, 1], [1, 2]]));
}

#[test]
fn a_shared_gold_can_be_played_for() {
    let camp = olympics_of(&["pig --rounds 1"]);
    play_a_round(&camp);
    says(&camp.ok("olympics"), "`olympics final Pig`");
    let leaders = event(&camp, 0)["gold"].take();
    assert_eq!(camp.json("olympics final")["events"][0]["gold"], json!([]));
    says(&camp.fails(1, "olympics final pig"), "already");
    play_a_round(&camp);
    let league = event(&camp, 0);
    assert_eq!(pick(&league, "rounds.final"), json!([false, true]));
    assert_eq!(json!([league["gold"][0], league["silver"][0], league["bronze"][0]]), leaders);
    says(&camp.ok("olympics --format html"), "Champion");
}

#[test]
fn a_child_who_went_home_is_dealt_no_more_and_keeps_a_medal() {
    let camp = olympics_of(&["pig Ana Ben Cy Dee --size 2 --knockout"]);
    play_a_round(&camp);
    camp.ok("players archive Ana");
    says(&camp.ok("olympics"), "in place of Ana");
    assert!(!seated(&camp, "olympics next")[0].contains(&"Ana".to_owned()));
    let finalist = seated(&camp, "status --all").remove(0).remove(0);
    says(&camp.ok(&format!("players archive {finalist}")), "`abandon --session 3`");
    camp.ok("abandon --session 3");
    let before = event(&camp, 0);
    assert_eq!(before["status"], "finished");
    camp.ok("players archive Ana Ben Cy Dee");
    assert_eq!(event(&camp, 0)["gold"], before["gold"]);
}

#[test]
fn a_reopened_table_a_withheld_medal_and_a_child_at_two_tables_are_explained() {
    let camp = olympics_of(&["pig --size 2 --rounds 1 --name Duels", "pig"]);
    play_a_round(&camp);
    says(&camp.ok("olympics"), "There is no silver or bronze");
    play_a_round(&camp);
    camp.ok("olympics next");
    camp.ok("undo --session 8");
    says(
        &camp.ok("olympics"),
        "Table 2 of round 1 has been reopened, and earns nothing until it is finished. Type `resume 8`",
    );

    let camp = olympics_of(&["pig"]);
    let tables = seated(&camp, "olympics next");
    says(
        &camp.ok(&format!("players merge {} {} --yes", tables[0][0], tables[1][0])),
        "two open tables",
    );
}

#[test]
fn a_small_cabin_is_named_and_a_cabins_award_is_on_its_certificates() {
    let camp = Camp::new();
    camp.each("players add Ana Ben Cy Dee --group Otters; players add Eli Fay --group Bears; olympics new Week; olympics add pig --size 6 --rounds 1; olympics next");
    camp.each("result Ana 104 Fay 90 Eli 80 Cy 1 Dee 2 Ben 3; olympics award Relay --gold Bears");
    let groups = camp.json("olympics")["groups"].take();
    assert_eq!(pick(&groups, "campers"), json!([2, 4]));
    assert_eq!(pick(&groups, "best_for_its_size"), json!([true, false]));
    let pages = camp.json("report --per-camper");
    assert_eq!(pick(&pages, "group_medals.event"), json!([[], [], [], [], ["Relay"], ["Relay"]]));
    assert_eq!(pick(&pages[4], "medals.event"), json!([]));
}
