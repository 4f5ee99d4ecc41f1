//! `history` and `stats`, against totals worked out here.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::camp::{Camp, pick, says};
use crate::children::{GAMES, play_out_on};

const CAMPERS: [&str; 6] = ["Ana", "Ben", "Cy", "Dee", "Eli", "Fay"];

/// Played and won for each name, counted from the final states of the games.
fn totals<'a>(finals: impl Iterator<Item = &'a Value>) -> BTreeMap<String, [u64; 2]> {
    let mut totals: BTreeMap<String, [u64; 2]> = BTreeMap::new();
    for state in finals {
        for name in pick(state, "players.name").as_array().unwrap() {
            let [played, won] = totals.entry(name.as_str().unwrap().to_owned()).or_default();
            *played += 1;
            *won += u64::from(state["winners"].as_array().unwrap().contains(name));
        }
    }
    totals
}

fn reported(camp: &Camp, filters: &str) -> BTreeMap<String, [u64; 2]> {
    let row = |row: &Value| {
        (
            row["name"].as_str().unwrap().to_owned(),
            ["played", "won"].map(|key| row[key].as_u64().unwrap()),
        )
    };
    camp.json(&format!("stats {filters}"))
        .as_array()
        .unwrap()
        .iter()
        .filter(|row| row["played"] != 0)
        .map(row)
        .collect()
}

#[test]
fn two_weeks_of_totals_hold_across_fix_undo_rename_and_a_change_of_time_zone() {
    let mut camp = Camp::new();
    let mut finals: Vec<Value> = (0..14)
        .map(|day| {
            let names: Vec<&str> =
                (0..4).map(|seat| CAMPERS[(day + seat * (1 + day % 2 * 4)) % 6]).collect();
            play_out_on(
                &camp,
                &format!("2026-07-{:02}", day + 1),
                GAMES[day % 6],
                &names,
                day as u64,
            )
            .pop()
            .unwrap()
        })
        .collect();
    assert_eq!(reported(&camp, ""), totals(finals.iter()));
    assert_eq!(
        reported(&camp, "--game curling"),
        totals(finals.iter().filter(|state| state["game"] == "curling"))
    );
    camp.set_time_zone("Pacific/Kiritimati");
    assert_eq!(
        reported(&camp, "--since 2026-07-03 --until 2026-07-09"),
        totals(finals[2..9].iter())
    );
    // Cut short after one throw, the third game has a different result.
    finals[2] = camp.json("fix 2 end --rewind --session 3");
    assert_eq!(finals[2]["entries"], 2);
    assert_eq!(reported(&camp, ""), totals(finals.iter()));
    camp.ok("undo --session 1");
    camp.ok("delete 2 --yes");
    camp.ok("players rename Ana Zoë");
    finals = serde_json::from_str(&json!(finals[2..]).to_string().replace("\"Ana\"", "\"Zoë\""))
        .unwrap();
    assert_eq!(reported(&camp, ""), totals(finals.iter()));
}

fn a_small_summer() -> Camp {
    let camp = Camp::new();
    camp.ok("players add Ana Ben --group Otters");
    camp.ok("players add Cy Dee Eli --group Bears");
    camp.play(
        "new pig Ana Ben --at 2026-07-06 10:00; 56; 46; s; end
         new curling Ana Cy Ben Dee --at 2026-07-07; set Ana 2; end
         new tag Ana Ben Cy Dee --at 2026-07-08; go; cy; end
         new pig Cy Ben Ana --at 2026-07-09 23:59; 23; s; 23; s; end
         new pig Cy Dee --at 2026-07-10; 23; s; abandon
         new grid Ana Cy Dee --at 2026-07-11",
    );
    camp
}

#[test]
fn ties_and_partners_win_and_shadow_tag_is_left_out_of_rates() {
    let camp = a_small_summer();
    let stats = camp.json("stats");
    assert_eq!(pick(&stats, "name"), json!(["Ana", "Ben", "Cy", "Dee", "Eli"]));
    assert_eq!(pick(&stats, "played"), json!([4, 4, 3, 2, 0]));
    assert_eq!(pick(&stats, "win_rate"), json!([0.667, 0.667, 0.5, 0.0, null]));
    assert_eq!(pick(&stats, "rank"), json!([1, 1, 3, 4, null]));
    says(&camp.ok("stats"), "Not won yet: Dee. Not played: Eli.");
}

#[test]
fn one_childs_record() {
    let ana = a_small_summer().json("stats ana");
    assert_eq!(
        (pick(&ana, "games.game"), &ana["games"][0]["bests"]["biggest_turn"]),
        (json!(["pig", "shadow-tag", "curling"]), &json!(21))
    );
    assert_eq!([&ana["current_streak"], &ana["longest_streak"]], [0, 2]);
    let opponents = json!([
        {"name": "Ben", "played": 2, "won": 1, "lost": 1, "shared": 0, "won_by_others": 0, "won_by_nobody": 0},
        {"name": "Cy", "played": 2, "won": 1, "lost": 1, "shared": 0, "won_by_others": 0, "won_by_nobody": 0},
        {"name": "Dee", "played": 1, "won": 1, "lost": 0, "shared": 0, "won_by_others": 0, "won_by_nobody": 0},
    ]);
    assert_eq!(ana["opponents"], opponents);
}

#[test]
fn history_is_newest_first_and_takes_every_filter() {
    let camp = a_small_summer();
    for (filters, sessions) in [
        ("", json!([6, 5, 4, 3, 2, 1])),
        ("--group otters --since 2026-07-09", json!([6, 4])),
        ("--player dee --game pig", json!([5])),
        ("--on 2026-07-09", json!([4])),
        ("--until July 7 2026", json!([2, 1])),
        ("--status open", json!([6])),
        ("--limit 2", json!([6, 5])),
    ] {
        assert_eq!(
            pick(&camp.json(&format!("history {filters}")), "session"),
            sessions,
            "{filters}"
        );
    }
    assert_eq!(pick(&camp.json("stats --group Bears"), "name"), json!(["Cy", "Dee", "Eli"]));
}

#[test]
fn text_shows_twenty_sessions_and_other_formats_show_all() {
    let camp = Camp::after(&"new pig Ana Ben;".repeat(23));
    says(&camp.ok("history"), "3 more");
    assert_eq!(
        [camp.ok("history"), camp.ok("history --all")].map(|text| text.matches("Pig").count()),
        [20, 23]
    );
    assert_eq!(camp.ok("history --format csv").lines().count(), 24);
}

#[test]
fn csv_opens_in_excel_and_holds_no_formula() {
    let camp = Camp::after("new pig =José(), @Ben \"B\"; 36; s; end; note +1 for effort");
    for command in ["history", "stats", "stats '=José()'", "players", "log"] {
        camp.ok(&format!("{command} -o out.csv"));
        let file = camp.read("out.csv");
        assert_eq!(
            file,
            [b"\xef\xbb\xbf", camp.ok(&format!("{command} --format csv")).as_bytes()].concat()
        );
        let cells: Vec<String> = csv::Reader::from_reader(&file[..])
            .records()
            .flat_map(|row| row.unwrap().deserialize::<Vec<String>>(None).unwrap())
            .collect();
        assert!(cells.iter().any(|cell| cell.starts_with("'=José()")), "{command}: {cells:?}");
        assert!(
            !cells.iter().any(|cell| cell.starts_with(['=', '+', '-', '@'])),
            "{command}: {cells:?}"
        );
    }
}

#[test]
fn places_are_kept_only_for_a_game_that_was_won() {
    let camp = Camp::after(
        "new pig Ana Ben Cy Dee; 23; s; 45; s; 36; s; set Dee 50; leave Dee; end
         new curling Ana Ben Cy Dee; set Ben 2; end
         new pig Ana Ben; end
         new tag Ana Ben Cy Dee; go; ben; end
         new pig Ana Ben; 23; s; abandon
         new pig Ana Ben; 23; s",
    );
    let none = json!([null, null]);
    assert_eq!(
        pick(&camp.json("history"), "places"),
        json!([none, none, [null, null, null, null], none, [3, 1, 3, 1], [3, 1, 1, null]])
    );
    assert_eq!(pick(&camp.json("summary 3"), "standings.rank"), json!([1, 1]));
    assert_eq!(pick(&camp.json("summary 6"), "standings.rank"), json!([1, 2]));
    says(&camp.ok("history --format csv"), "entries,seconds,places");
}
