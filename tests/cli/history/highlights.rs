//! Each highlight is held against the log.

use serde_json::{Value, json};

use crate::camp::{Camp, pick};
use crate::children::{GAMES, play_out};

/// The values of a log's entries that one child made with one verb.
fn made<'a>(
    log: &'a [Value],
    name: &'a Value,
    verb: &'a str,
) -> impl Iterator<Item = (usize, Vec<u64>)> + 'a {
    log.iter().enumerate().filter(move |(_, entry)| entry["player"] == *name).filter_map(
        move |(place, entry)| {
            let mut words = entry["entry"].as_str().unwrap().split(' ');
            (words.next() == Some(verb))
                .then(|| (place, words.filter_map(|word| word.parse().ok()).collect()))
        },
    )
}

/// A highlight's figure, worked out from the log and the states between its entries.
fn figure_from_the_log(kind: &str, seat: usize, log: &[Value], states: &[Value]) -> u64 {
    let name = &states[0]["players"][seat]["name"];
    let game = states[0]["game"].as_str().unwrap();
    let of = |state: &Value, seat: usize, key: &str| state["players"][seat][key].as_u64().unwrap();
    let score = |place: usize| of(&states[place], seat, "score");
    let gain = |place: usize| score(place + 1).saturating_sub(score(place));
    let mine = |verb| made(log, name, verb);
    let count = |verb| mine(verb).count() as u64;
    let percent = |part: u64, whole: u64| (100.0 * part as f64 / whole as f64).round() as u64;
    let longest = |steps: &mut dyn Iterator<Item = bool>| {
        steps.collect::<Vec<_>>().split(|good| !good).map(<[_]>::len).max().unwrap() as u64
    };
    let is_it = |place: usize| states[place]["board"]["it"] == *name;
    let at_range = |&(place, _): &(usize, Vec<u64>)| matches!(score(place), 16..=20 | 36..=40);
    let text = |place: usize| log[place]["entry"].as_str().unwrap();
    // A roll of Pig counts if it adds to the turn, or wins.
    let counted = |&(place, _): &(usize, Vec<u64>)| {
        gain(place) > 0 || states[place + 1]["board"]["turn_points"] != 0
    };
    match (game, kind) {
        ("pig", "biggest_turn") | ("biathlon", "longest_ski") => (0..log.len())
            .filter(|&place| game == "pig" || !at_range(&(place, vec![])))
            .map(gain)
            .max()
            .unwrap(),

        ("pig", "banks") => (0..log.len()).filter(|&place| gain(place) > 0).count() as u64,
        ("pig", "doubles") => {
            mine("roll").filter(counted).filter(|(_, faces)| faces[0] == faces[1]).count() as u64
        }
        ("pig", "best_roll") => {
            mine("roll").filter(counted).map(|(_, faces)| faces.iter().sum()).max().unwrap()
        }
        ("pig", "boldest_turn") => {
            let rolls_up_to = |end: usize| {
                (0..=end)
                    .rev()
                    .take_while(|&place| log[place]["player"] == *name)
                    .filter(|&place| text(place) != "stop")
                    .count()
            };
            (0..log.len()).filter(|&place| gain(place) > 0).map(rolls_up_to).max().unwrap() as u64
        }
        ("shadow-tag", "tags") => count("tag"),
        ("shadow-tag", "quickest_tag") => {
            let spell = |end: usize| (1..=end).rev().take_while(|&place| is_it(place)).count();
            11 * mine("tag").map(|(place, _)| spell(place)).min().unwrap() as u64
        }
        ("shadow-tag", "took_part") if (0..states.len()).all(|place| !is_it(place)) => 1,
        (_, "took_part") => log.iter().filter(|entry| entry["player"] == *name).count() as u64,
        ("shadow-tag", "longest_untagged") => {
            11 * longest(&mut (1..log.len()).map(|place| !is_it(place)))
        }
        ("shadow-tag", "tags_dodged") => longest(
            &mut (0..log.len())
                .filter(|&place| text(place).starts_with("tag"))
                .map(|place| !is_it(place) && !is_it(place + 1)),
        ),
        ("grid", "boxes") | ("speed-skating", "total") => score(log.len()),
        ("grid", "accuracy") => percent(score(log.len()), count("throw")),
        ("grid", "longest_run") => longest(&mut mine("throw").map(|(place, _)| gain(place) > 0)),
        ("grid", "second_throws") => mine("throw")
            .filter(|&(place, _)| gain(place) > 0 && states[place]["board"]["second_throw"] == true)
            .count() as u64,
        ("grid", "on_the_grid") => {
            let landed = mine("throw").filter(|&(place, _)| text(place) != "throw miss");
            percent(landed.count() as u64, count("throw"))
        }

        ("speed-skating", "dice_got") => (0..log.len())
            .filter(|&place| gain(place) > 0 && log[place]["player"] != *name)
            .count() as u64,

        ("curling", "power_hits") => count("shift"),
        ("curling", "ends_scored") => {
            (0..log.len()).filter(|&place| gain(place) > 0).count() as u64
        }
        ("curling", "fives") => {
            mine("skill").flat_map(|(_, faces)| faces).filter(|&face| face == 5).count() as u64
        }
        ("curling", "dice_placed") => {
            // These children always keep the highest value that they can.
            let kept = |faces: Vec<u64>| {
                faces
                    .iter()
                    .filter(|&face| Some(face) == faces.iter().filter(|&&face| face < 6).max())
                    .count() as u64
            };
            mine("skill").map(|(_, faces)| kept(faces)).sum::<u64>() + count("shift")
        }
        ("biathlon", "hits") => mine("roll").filter(at_range).map(|(place, _)| gain(place)).sum(),
        ("biathlon", "hit_rate") => {
            let shots: Vec<u64> =
                mine("roll").filter(at_range).flat_map(|(_, faces)| faces).collect();
            percent(shots.iter().filter(|&&face| face == 5).count() as u64, shots.len() as u64)
        }
        ("biathlon", "attacks_landed") => {
            let dice = |place: usize| {
                (0..4)
                    .map(|seat| of(&states[place], seat, "ski") + of(&states[place], seat, "shoot"))
                    .sum::<u64>()
            };
            mine("attack")
                .filter(|&(place, _)| {
                    dice(place + 1) < dice(place)
                        || states[place + 1]["next"]["expects"] == json!(["discard"])
                })
                .count() as u64
        }

        _ => panic!("{game} has a highlight, {kind}, that this test cannot work out"),
    }
}

#[test]
fn every_child_has_a_different_highlight_whose_figure_matches_the_log() {
    for (game, seed) in GAMES.into_iter().flat_map(|game| (10..14).map(move |seed| (game, seed))) {
        let camp = Camp::new();
        let names = ["Ana", "Ben", "Cy", "Dee"];
        let states = play_out(&camp, game, &names, seed);
        let log = camp.json("log");
        let highlights = camp.json("summary")["highlights"].take();
        assert_eq!(pick(&highlights, "name"), json!(names));
        for (seat, highlight) in highlights.as_array().unwrap().iter().enumerate() {
            let figure = figure_from_the_log(
                highlight["kind"].as_str().unwrap(),
                seat,
                log.as_array().unwrap(),
                &states,
            );
            assert_eq!(highlight["figure"], figure, "{game}, seed {seed}: {highlight}");
            let is_new = (0..seat).all(|other| highlights[other]["text"] != highlight["text"]);
            // Children with nothing to be proud of are all said to have joined in.
            assert!(is_new || highlight["text"] == "Joined in the game.", "{highlights}");
        }
    }
}

#[test]
fn a_title_goes_only_to_a_child_who_earned_it() {
    let camp = Camp::after("new pig Ana Ben; 12; 56; 56; s; 12; 11; 23; s; 56; s; end");
    assert!(!camp.ok("summary").contains("Steadiest"), "two turns are no feat");
    camp.play("new grid Ana Ben Cy --rule rows=1 --rule columns=2; m; a1; m; b1");
    assert!(!camp.json("summary")["highlights"][0]["text"].as_str().unwrap().contains("Sharpest"));
}

#[test]
fn what_did_not_happen_is_not_told() {
    for (lines, untrue) in [
        ("new skating Ana Ben; roll 6; pass; roll 6; roll 6", "behind"),
        (
            "new pig Ana Ben Cy; roll 6 5; stop; roll 2 3; stop; leave Ana; end",
            "Ana was in the lead",
        ),
        ("new pig Ana Ben; roll 6 5; stop; set Ana 5; roll 4 3; stop; end", "behind"),
        ("new pig Ana Ben; roll 6 5; stop; roll 6 5; 23; stop; end", "behind"),
        ("new pig Ana Ben; roll 1 1; roll 6 5; stop; end", "double"),
        ("new tag Ana Ben Cy Dee; it Ben; go; tag Cy; tag Dee; end", "Everyone had a turn"),
        ("new tag Ana Ben Cy Dee; go; tag Ben; leave Dee; end", "or Dee"),
        ("new tag Ana Ben Cy Dee; go; foul; tag Ben; end", "Fouls"),
    ] {
        let page = Camp::after(lines).ok("summary").replace('\n', " ");
        assert!(!page.contains(untrue), "{lines}: {page}");
    }
}

#[test]
fn a_record_is_a_real_one() {
    let camp = Camp::after("result pig Ana 104 Ben 60");
    camp.fails(1, "result pig Ben 1004 Ana 60");
    camp.fails(1, "result pig Ben 120 Ana 60 --at 2999-01-01");
    camp.play("result pig Ben 210 Ana 6 --rule target=200; new pig Ben Ana; set Ben 99; 65");
    camp.play("new tag Ana Ben Cy Dee --at 2026-07-06T10:00; go --at 10:00; tag Ben --at 10:01; end --at 15:00");
    assert_eq!(pick(&camp.json("records --game pig"), "figure"), json!([104]));
    assert_eq!(pick(&camp.json("records --game tag"), "figure"), json!([1, 60]));
    assert!(camp.ok("stats Ben").contains("210"));

    camp.ok("result pig Ben 120 Ana 60");
    camp.tamper("UPDATE changes SET entry = replace(entry, '120', '1004')");
    camp.ok("check --repair");
    assert_eq!(camp.json("summary")["standings"][0]["score"], 1004);
    assert_eq!(pick(&camp.json("records --game pig"), "figure"), json!([104]));
}
