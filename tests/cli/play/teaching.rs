//! `teach`, and the words that children use.

use serde_json::{Value, json};

use crate::camp::{Camp, pick, says};

fn texts(value: &Value) -> Vec<String> {
    serde_json::from_value(value.clone()).unwrap()
}

#[test]
fn each_lesson_is_short_and_its_sample_is_what_the_referee_says() {
    for game in Camp::new().games() {
        let camp = Camp::new();
        let lesson = camp.json(&format!("teach {game}"));
        assert!(camp.files().is_empty());
        let steps = texts(&lesson["steps"]);
        let words = [vec![lesson["aim"].to_string()], texts(&lesson["set_up"]), steps.clone()]
            .concat()
            .join(" ");
        assert!(
            words.split(' ').count() <= 150
                && !words.contains(['{', '[', '`'])
                && !words.contains("--"),
            "{words}"
        );
        assert!(
            (4..=6).contains(&steps.len())
                && steps.iter().all(|step| step.to_lowercase().contains("you"))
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
    assert_eq!(texts(&pick(&camp.json("teach pig"), "sample.entries.entry")).len(), 15);
    says(&camp.ok("teach curling"), "End 1 is over: 2 points for Ana and 1 point for Ben");
    says(&camp.ok("teach pig --rule target=50"), "first to reach 50");
    assert!(!camp.ok("teach biathlon --rule attacks=no").contains("may attack"));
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
