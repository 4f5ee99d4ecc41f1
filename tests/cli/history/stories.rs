//! Each game's story, from games that are short enough to work out by hand.

use crate::camp::Camp;

fn story(lines: &str) -> String {
    let sentences: Vec<String> =
        serde_json::from_value(Camp::after(lines).json("summary")["story"].take()).unwrap();
    sentences.join(" ")
}

#[test]
fn pig_tells_the_worst_luck_and_the_winning_turn() {
    let elevens = |count| "56 ".repeat(count);
    assert_eq!(
        story(&format!("new pig Ava Fay; {}s; {}s; 11; {}45", elevens(9), elevens(7), elevens(2))),
        "Ava was 2 points from winning when two 1s sent Ava's score back to 0. \
         Fay banked 31 in one last turn, and won with 108."
    );
    assert_eq!(
        story("new pig Ava Fay --rule target=30; 56 56 25; 56 56 s; 56 56 45"),
        "Ava landed on exactly 29, one short of winning, and that sent Ava's score back to 0. \
         In the end, Ava banked 31 in one last turn, and won with 31."
    );
    assert_eq!(
        story("new pig Ava Fay --rule target=30; 12; 12; 12; 23 s; 56 56 45"),
        "Before the last turn Ava was behind, 0 to 5. Ava banked 31 in one last turn, and won with 31."
    );
    assert_eq!(
        story("new pig Ava Fay; 56 56 s; 23 s; end"),
        "Ava banked 22 points in one turn, and nobody topped that. \
         When the game was stopped, Ava was in the lead (22 points)."
    );
}

#[test]
fn pig_tells_of_a_winner_who_lost_a_whole_bank() {
    let opening = "new pig Ava Fay --rule target=30; 56 56 s; 12; 11; 12;";
    assert_eq!(
        story(&format!("{opening} 56 56 24 s; 12; 23")),
        "Ava was 8 points from winning when two 1s sent Ava's score back to 0. \
         Ava started again from nothing, and climbed all the way back. \
         In the end, Ava began the last turn on 28, and won with 33."
    );
    assert!(
        story(&format!("{opening} 23 s; 12; 11; 12; 56 56 45"))
            .contains("Ava had to start again from nothing 2 times.")
    );
}

#[test]
fn pig_says_why_a_score_over_the_target_had_not_won() {
    assert_eq!(
        story("new pig Ava Fay --rule target=30; 56 56 55 11"),
        "Ava had reached 32, but had to roll again after a double, and two 1s sent Ava's score back to 0."
    );
}

#[test]
fn a_child_who_joins_shadow_tag_at_the_end_is_not_praised_for_getting_away() {
    let camp = Camp::after("new tag Ana Ben Cy Dee; go; tag Ben; tag Ana; tag Ben; join Eli; end");
    let summary = camp.json("summary");
    assert_eq!(summary["story"].as_array().unwrap().last().unwrap(), "Nobody caught Cy or Dee.");
    assert!(!camp.ok("report --per-camper Eli").contains("never caught"));
}

#[test]
fn the_steadiest_arm_lands_the_greatest_share_of_its_throws() {
    // Ben lands 5 of 6 and Cy lands 4 of 4. A throw into a taken box earns another.
    let camp = Camp::after(
        "new grid Ana Ben Cy; a1; a1; a1; b1; c1; a1; a1; d1; e1; a1; m; a1; a1; m; end",
    );
    let highlights = camp.json("summary")["highlights"].take();
    assert_eq!(highlights[2]["text"], "Steadiest arm: landed 4 of 4 throws on the grid.");
}

#[test]
fn grid_game_tells_the_last_box() {
    let opening = "new grid Ana Ben Cy --rule rows=1 --rule columns=3; a1; b1;";
    assert_eq!(
        story(&format!("{opening} m; m; m; m; c1")),
        "The last box stayed empty for 4 turns. \
         It all came down to the last box, C1, and Ana landed in it to win 2 to 1."
    );
    assert_eq!(
        story("new grid Ana Ben Cy --rule rows=1 --rule columns=3; a1; m; m; b1; m; m; m; c1"),
        "The last box stayed empty for 3 turns, until Ben landed in it. \
         Ana won with 2 boxes, 1 ahead of Ben."
    );
    assert_eq!(
        story(&format!("{opening} c1")),
        "Cy landed in the last box, C1, to draw level with Ana and Ben on 1 box."
    );
}

#[test]
fn skating_tells_the_die_that_put_someone_out_and_not_who_gave_it() {
    assert_eq!(
        story("new skating Ana Ben Cy; 6; 4; 2; 6; 4; 2; p; 5 ana; p; p"),
        "Ana had passed on 12 when a 5 made it 17, over the line, so Ana was out. Ben won with 8, ahead of Cy on 4."
    );
    assert_eq!(
        story("new skating Ana Ben; 6; 6; p; p"),
        "Nobody went over the line at 15. Ana and Ben finished level on 6."
    );
}

#[test]
fn curling_tells_the_deciding_end() {
    let end = |shots: &str| format!("{shots};{}", "skip;".repeat(8));
    let [first, second, third] = [end("s 5; s 4"), end("s 55; s 4"), end("s 5; s 4")];
    assert_eq!(
        story(&format!("new curling Ana Ben --rule ends=2; {first} {second}")),
        "Ana led 1 to 0 after end 1. The game was decided in end 2, when Ben's two 5s scored. \
         After 2 ends, Ben won 2 to 1."
    );
    assert_eq!(
        story(&format!("new curling Ana Ben; {first} {second} {third}")),
        "Ben led 2 to 1 after end 2. The sides drew level in end 3, when Ana's 5 scored. \
         After 3 ends it was 2 to 2, so both sides share the win."
    );
}

#[test]
fn biathlon_tells_an_attack_and_the_finish() {
    assert_eq!(
        story(
            "new biathlon Ana Ben; 3 5; 3 5; t 16; a ana 56666; shoot; h 4; t 3; h 1; same; t 3
             t 18; t 3; h 4; t 3; h 1; same; t 3; t 15"
        ),
        "An attack cost Ana 1 die on square 16. Ana reached End in 7 turns, 41 squares ahead of Ben."
    );
}

#[test]
fn a_game_that_went_on_unseen_has_no_story() {
    assert_eq!(story("new pig Ana Ben; 56 56 s; 56 45 s; result Ana 104"), "");
}
