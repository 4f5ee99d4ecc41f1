//! The `olympics` commands.

use serde_json::{Value, json};

use super::tables::{seats, strings, three_cabins};
use crate::camp::{Camp, pick, says};

/// Three cabins, and an Olympics with these events.
pub fn olympics_of(events: &[&str]) -> Camp {
    let camp = three_cabins();
    camp.ok("olympics new Week 3");
    for event in events {
        camp.ok(&format!("olympics add {event}"));
    }
    camp
}

pub fn event(camp: &Camp, position: usize) -> Value {
    camp.json("olympics")["events"][position].clone()
}

/// Finishes a table of Pig with its players placed in alphabetical order.
pub fn finish(camp: &Camp, session: impl std::fmt::Display) -> String {
    let state = camp.json(&format!("status --session {session}"));
    let mut names = strings(&pick(&state, "players.name"));
    names.sort();
    let scores = names.iter().zip([104, 60, 30, 10]);
    let scores: Vec<String> = scores.map(|(name, score)| format!("{name} {score}")).collect();
    camp.ok(&format!("result --session {session} {}", scores.join(", ")))
}

pub fn play_a_round(camp: &Camp) {
    for state in camp.json("olympics next").as_array().unwrap() {
        finish(camp, &state["session"]);
    }
}

#[test]
fn a_league_gives_points_and_then_medals() {
    let camp = olympics_of(&["pig Ana Ben Eli Ivy --rounds 2"]);
    play_a_round(&camp);
    let league = event(&camp, 0);
    assert_eq!(pick(&league, "points.points"), json!([3, 2, 1, 1]));
    assert_eq!([&league["status"], &league["gold"]], [&json!("open"), &json!([])]);

    camp.ok("olympics next");
    says(&camp.fails(1, "olympics next"), "table 1");
    says(&finish(&camp, 2), "Pig is over. Gold: Ana. Silver: Ben.");
    let standings = camp.json("olympics");
    assert_eq!(pick(&standings, "groups.group"), json!(["Otters", "Bears", "Foxes"]));
    assert_eq!(pick(&standings, "groups.silver"), json!([1, 0, 0]));
    assert_eq!(pick(&standings, "campers.name"), json!(["Ana", "Ben", "Eli", "Ivy"]));
    // Two share third, and four medalists would be too many.
    assert_eq!(standings["events"][0]["bronze"], json!([]));
    says(&camp.fails(1, "olympics next"), "finished");

    camp.ok("undo --session 2");
    assert_eq!(event(&camp, 0)["status"], "open");
}

#[test]
fn a_knockout_says_when_a_correction_comes_too_late() {
    let camp = olympics_of(&["pig --group Otters --size 2 --knockout"]);
    play_a_round(&camp);
    let finalists = seats(&camp.json("olympics next")).concat();
    let first = strings(&event(&camp, 0)["rounds"][0]["tables"][0]["players"]);
    let loser = first.iter().max().unwrap();
    camp.ok("undo --session 1");
    let winner = first.iter().min().unwrap();
    camp.ok(&format!("result --session 1 {loser} 104, {winner} 60"));
    let text = camp.ok("olympics");
    says(&text, &format!("{loser} would have gone through"));
    says(&text, "olympics next --again");
    assert!(!finalists.contains(loser));

    assert!(seats(&camp.json("olympics next --again"))[0].contains(loser));
    camp.fails(2, "status --session 3");
    camp.ok("roll 2 3");
    camp.fails(1, "olympics next --again");
    finish(&camp, 4);
    assert_eq!(strings(&event(&camp, 0)["bronze"]).len(), 2);
}

#[test]
fn an_undecided_table_is_played_again_without_the_withdrawn() {
    let camp = olympics_of(&["grid Ana Ben Cy --rounds 2 --rule rows=4"]);
    camp.ok("olympics next");
    says(&camp.ok("olympics withdraw Cy"), "`leave Cy --session 1`");
    camp.ok("delete 1 --yes");
    let table = &event(&camp, 0)["rounds"][0]["tables"][0];
    assert_eq!([&table["session"], &table["status"]], [&json!(1), &json!("deleted")]);
    says(&camp.ok("olympics next"), "4 rows");
    assert_eq!(pick(&camp.json("status"), "players.name").as_array().unwrap().len(), 2);
    assert_eq!(pick(&event(&camp, 0), "rounds.tables.session"), json!([[2]]));

    says(&camp.ok("olympics withdraw Ben"), "`abandon --session 2`");
    camp.ok("olympics enter Kim Zed --group Bears --event grid");
    camp.ok("abandon");
    says(&camp.ok("olympics next"), "Ana gets a bye");
    assert_eq!(event(&camp, 0)["points"][0], json!({"name": "Ana", "points": 3, "rank": 1}));
}

#[test]
fn an_award_goes_to_children_or_groups_and_can_be_replaced() {
    let camp = olympics_of(&["pig"]);
    camp.ok("players add Max --group 'Cabin 3'");
    camp.ok("olympics award Sack race --gold Ana Cabin 3 --silver foxes");
    camp.ok("players move Ana --group Bears");
    let standings = camp.json("olympics");
    assert_eq!(standings["events"][1]["kind"], "award");
    assert_eq!(pick(&standings, "groups.group"), json!(["Cabin 3", "Otters", "Foxes", "Bears"]));
    assert_eq!(standings["campers"][1]["silver"], 0);

    camp.fails(2, "olympics award Relay --gold Zed --silver Zed");
    camp.fails(1, "olympics award pig --gold Ana");
    camp.ok("players add Bears");
    says(&camp.ok("olympics award sack RACE --gold Bears"), "group:Bears");
    let again = camp.json("olympics award 'sack race' --gold group:Bears");
    assert_eq!(pick(&again, "events.gold"), json!([[], ["Bears"]]));
    assert_eq!(again["campers"][0]["gold"], 0);
}

#[test]
fn ending_and_dropping_need_a_yes_and_keep_the_sessions() {
    let camp = olympics_of(&["pig Ana Ben Cy", "curling --knockout"]);
    play_a_round(&camp);
    camp.ok("olympics next");
    says(&camp.fails(1, "olympics end"), "End Pig and Curling now?");
    let ended = camp.json("olympics end --yes");
    assert_eq!(pick(&ended, "events.gold"), json!([["Ana"], []]));
    finish(&camp, 2);
    assert_eq!(pick(&event(&camp, 0), "points.points"), json!([3, 2, 1]));

    says(&camp.fails(1, "olympics drop pi"), "--yes");
    assert_eq!(pick(&camp.json("olympics drop pi --yes"), "events.name"), json!(["Curling"]));
    assert_eq!(pick(&camp.json("history"), "session"), json!([2, 1]));
}

#[test]
fn what_cannot_be_an_event_is_refused() {
    let camp = three_cabins();
    says(&camp.fails(1, "olympics"), "olympics new");
    camp.fails(1, "olympics add pig");
    camp.fails(2, "olympics new ' '");
    camp.fails(2, &format!("olympics new {}", "x".repeat(61)));
    camp.ok("olympics new Week 3");
    camp.ok("olympics add pig");
    says(&camp.fails(1, "olympics add pig"), "--name");
    camp.fails(1, "olympics add grid Ana");
    for flags in ["--name '\x1b[2J'", "--rounds 51", "--size 4", "--rule x=1", "--olympics 9"] {
        camp.fails(2, &format!("olympics add curling {flags}"));
    }
    assert_eq!(pick(&camp.json("olympics"), "events.name"), json!(["Pig"]));
    says(&camp.ok("olympics add tag --knockout"), "--knockout is ignored");
}

#[test]
fn an_older_olympics_is_reached_by_its_number() {
    let camp = olympics_of(&["pig Ana Ben"]);
    assert_eq!(camp.json("olympics new Week 4")["olympics"], 2);
    assert_eq!(pick(&camp.json("olympics list"), "title"), json!(["Week 3", "Week 4"]));
    says(&camp.ok("olympics --olympics 1"), "`olympics next --olympics 1`");
    camp.play("olympics next --olympics 1; 23; olympics add grid; olympics; status --all; 45");
    assert_eq!(camp.json("status")["entries"], 2);
}

#[test]
fn a_child_who_goes_home_is_not_entered_and_can_be_withdrawn_or_come_back() {
    let camp = olympics_of(&["pig Ana Ben Cy"]);
    camp.ok("players archive Ana");
    camp.ok("olympics add grid");
    assert_eq!(strings(&event(&camp, 1)["entrants"]).len(), 11);
    assert!(!camp.ok("olympics next").contains("Ana"));
    camp.each("olympics enter Ana --exact --event pig; players archive Ana; olympics withdraw Ana; players unarchive Ana");
    assert_eq!(event(&camp, 0)["withdrawn"], json!(["Ana"]));
}

#[test]
fn the_page_of_a_round_is_checked_first_and_changes_no_answer() {
    let camp = olympics_of(&["pig"]);
    for file in ["nowhere/round.html", "round.csv", "camp.db", "."] {
        camp.fails(2, &format!("olympics next -o {file}"));
    }
    assert_eq!(camp.json("history"), json!([]));
    let dealt = camp.json("olympics next -o round.html");
    assert_eq!(pick(&dealt, "session"), json!([1, 2, 3]));
    assert_eq!(pick(&camp.json("status --all"), "session"), json!([1, 2, 3]));
    let page = String::from_utf8(camp.read("round.html")).unwrap();
    assert!(page.contains("<html") && page.contains("result --event Pig --table 3"));
    camp.ok("olympics -o wall.html");
    assert!(String::from_utf8_lossy(&camp.read("wall.html")).contains("Otters"));
}

#[test]
fn withdrawing_the_child_who_is_it_says_how_to_hand_it_on() {
    let camp = olympics_of(&["tag"]);
    camp.ok("olympics next tag");
    let status = camp.json("status");
    let it = status["board"]["it"].as_str().unwrap();
    says(&camp.ok(&format!("olympics withdraw '{it}'")), "`it NAME`");
}

#[test]
fn a_winner_who_went_home_is_still_said_to_have_withdrawn_at_the_end() {
    let camp = Camp::new();
    camp.each("players add Ana Ben Cy Dee; olympics new K; olympics add curling --knockout");
    let dealt = super::tables::seats(&camp.json("olympics next"));
    camp.each(&format!("result --table 1 --winner {0}; result --table 2 --winner {1}; players archive {0}; olympics next; result --table 1 --winner {1}", dealt[0][0], dealt[1][0]));
    says(&camp.ok("olympics"), &format!("in place of {}", dealt[0][0]));
}

#[test]
fn a_league_that_ends_with_no_finished_round_is_promised_no_medals() {
    let camp = olympics_of(&["pig --rounds 1"]);
    camp.each("olympics next; olympics final");
    let said = camp.ok("olympics end pig --yes");
    says(&said, "There are no medals.");
    assert!(!said.contains("stand"), "{said}");
}
