//! `teach`, and the words that children use.

use serde_json::{Value, json};

use crate::camp::{Camp, pick, says};

fn texts(value: &Value) -> Vec<String> {
    serde_json::from_value(value.clone()).unwrap()
}

#[test]
fn each_lesson_takes_about_two_minutes_and_its_sample_is_what_the_referee_says() {
    for game in Camp::new().games() {
        let camp = Camp::new();
        let lesson = camp.json(&format!("teach {game}"));
        assert!(camp.files().is_empty());
        let steps = texts(&lesson["steps"]);
        let words = [vec![lesson["aim"].to_string()], texts(&lesson["set_up"]), steps.clone()]
            .concat()
            .join(" ");
        assert!(
            words.split(' ').count() <= 240
                && !words.contains(['{', '[', '`'])
                && !words.contains("--"),
            "{words}"
        );

        says(
            &camp.ok(&format!("new {game} {}", texts(&lesson["sample"]["players"]).join(" "))),
            &format!("`teach {game}`"),
        );
        let entries = pick(&lesson, "sample.entries.entry");
        assert!((4..=20).contains(&texts(&entries).len()));
        camp.play(&texts(&entries).join(";"));
        assert_eq!(pick(&camp.json("log"), "entry"), entries);
        let calls: Vec<_> = pick(&camp.json("log"), "call")
            .as_array()
            .unwrap()
            .iter()
            .map(|call| texts(call).join(" "))
            .collect();
        assert_eq!(json!(calls), pick(&lesson, "sample.entries.call"));
        assert!(!camp.ok("rematch").contains("teach"));
    }
}

#[test]
fn a_lesson_follows_the_house_rules() {
    let camp = Camp::new();
    for (lesson, said, unsaid) in [
        ("pig", "exactly 100", "stop on"),
        ("pig --rule target=50", "exactly 49", "100"),
        ("pig --rule doubles-win=yes", "you win at once", "must roll again"),
        ("pig --rule hundred=bank", "stop on exactly 100", "add up to exactly"),
        ("skating", "can be put out after passing", "safe"),
        ("skating --rule passed=safe", "Ana wins with 11", "put out"),
        ("curling", "go back in your hand", "Ends in this game"),
        ("curling --rule unkept=discard", "lost too", "back in your hand"),
        ("curling --rule ends=1", "After 1 end,", "3 ends"),
        ("grid --rule rows=1", "1 row and 5 columns", "lands in B2"),
        ("biathlon --rule attacks=no", "no attacks", "Ben attacks"),
    ] {
        let page = camp.ok(&format!("teach {lesson}"));
        says(&page, said);
        assert!(!page.replace('\n', " ").contains(unsaid), "{lesson}: {page}");
    }
}

#[test]
fn every_switch_changes_the_steps_and_the_sheet() {
    let camp = Camp::new();
    for (game, switches) in [
        ("pig", &["hundred=bank", "doubles-win=yes"][..]),
        ("tag", &["tag-backs=no"]),
        ("grid", &["miss=retry"]),
        ("skating", &["passed=safe"]),
        ("curling", &["turns=player", "unkept=discard", "second=value", "tie=extra"]),
        ("biathlon", &["attacks=no"]),
    ] {
        for (command, key) in [("teach", "steps"), ("sheet", "rules")] {
            let usual = camp.json(&format!("{command} {game}"))[key].take();
            for switch in switches {
                let changed = camp.json(&format!("{command} {game} --rule {switch}"))[key].take();
                assert!(changed != usual && !changed.to_string().contains(['{', '=']), "{switch}");
            }
        }
    }
}

#[test]
fn a_samples_story_is_what_the_rules_make_of_it() {
    for (lesson, scores) in [
        ("pig", json!([0, 13, 0])),
        ("grid", json!([2, 1, 0])),
        ("grid --rule miss=retry", json!([2, 1, 1])),
        ("skating", json!([16, 10, 4])),
        ("skating --rule passed=safe", json!([11, 10, 9])),
        ("curling", json!([2, 1])),
        ("curling --rule unkept=discard --rule second=value", json!([2, 1])),
        ("biathlon", json!([18, 10])),
    ] {
        let camp = Camp::new();
        let sample = camp.json(&format!("teach {lesson}"))["sample"].take();
        let entries = texts(&pick(&sample, "entries.entry")).join(";");
        camp.play(&format!("new {lesson} {};{entries}", texts(&sample["players"]).join(" ")));
        assert_eq!(pick(&camp.json("status"), "players.score"), scores, "{lesson}");
    }
}

#[test]
fn at_the_prompt_a_lesson_is_about_the_open_game_even_if_it_is_named() {
    let camp = Camp::after("new grid A B C D E F");
    says(&camp.pipe("play", "teach grid").out, "5 rows and 6 columns");
    says(&camp.pipe("play", "teach pig").out, "reach 101");
    camp.play("new pig Ana Ben --rule target=50");
    says(&camp.pipe("play", "teach pig").out, "reach 50");
}

#[test]
fn children_are_heard() {
    for (lines, entries) in [
        (
            "new pig Ana Ben; 45s; 4 and 5; bank; double 4s; 23; hold",
            "roll 4 5; stop; roll 4 5; stop; roll 4 4; roll 2 3; stop",
        ),
        ("new tag Ana Ben Cy Dee; start; got ben; pause; resume", "go; tag Ben; pause; go"),
        ("new grid Ana Ben Cy; missed; out; 3b", "throw miss; throw miss; throw B3"),
        (
            "new skating Ana Ben Mei; 3; me; 3 to ana; 5 me; stop",
            "roll 3; give Ana; roll 3 Ana; roll 5 Mei; pass",
        ),
        (
            "new biathlon Ana Ben; 5/3; split 4/4; t 20; t 4; 2 hits",
            "split 5 3; split 4 4; roll total 20; roll total 4; roll hits 2",
        ),
    ] {
        assert_eq!(texts(&pick(&Camp::after(lines).json("log"), "entry")).join("; "), entries);
    }
    let camp = Camp::after("new curling Ana Ben; s 4; p 4");
    says(&camp.pipe("play", "u").err, "`up` to move the dice, or `undo`");
    assert_eq!(camp.json("status")["entries"], 2);
}

#[test]
fn with_turns_for_each_player_an_end_of_teams_lasts_while_the_dice_do() {
    let camp = Camp::after(&format!(
        "new curling Ana Ben Cy Dee --rule turns=player;{}",
        "s 6;".repeat(15)
    ));
    assert_eq!(camp.json("status")["board"]["turns"], json!([8, 7]));
    assert_eq!(camp.json("skill 6")["board"]["end"], 2);
}
