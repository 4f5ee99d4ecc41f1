//! The roster, and who a typed name means.

use serde_json::json;

use crate::camp::{Camp, pick, says};

fn two_cabins() -> Camp {
    let camp = Camp::new();
    camp.ok("players add Emma Lee, José Muñoz, Ben --group Otters");
    camp.ok("players add 'Emma Tan' Dee --group Bears");
    camp
}

#[test]
fn a_first_name_will_do_unless_it_fits_several() {
    let camp = two_cabins();
    says(&camp.fails(2, "new pig emma jose"), "could be Emma Lee or Emma Tan");
    let seated = |command| pick(&camp.json(command), "players.name");
    assert_eq!(seated("new pig emma jose --group bears"), json!(["Emma Tan", "José Muñoz"]));
    assert_eq!(seated("new pig --group OTTERS --without jo"), json!(["Ben", "Emma Lee"]));
    says(&camp.ok("new pig Benn Dee"), "If Benn is really Ben");
    says(&camp.fails(2, "new pig --group Foxes"), "The groups are Bears and Otters.");
}

#[test]
fn a_refused_command_adds_nobody() {
    let camp = two_cabins();
    camp.ok("new curling Ben Dee");
    camp.fails(1, "join Zed");
    camp.fails(1, "new grid Zed Yan");
    camp.fails(1, "players add Zed JOSE\u{301}\\ MUÑOZ");
    assert_eq!(camp.json("players").as_array().unwrap().len(), 5);
}

#[test]
fn a_rename_shows_in_old_games_and_a_move_changes_the_group() {
    let camp = two_cabins();
    camp.play("new pig Ben Dee; 36; s; end");
    camp.ok("players rename Ben Benedict");
    camp.ok("players move Benedict --group bears");
    says(&camp.ok("log"), "Benedict banks 9");
    assert_eq!(
        pick(&camp.json("players --group Bears"), "name"),
        json!(["Benedict", "Dee", "Emma Tan"])
    );
    says(&camp.fails(1, "players rename Dee benedict"), "players merge");
}

#[test]
fn two_names_can_be_one_child_unless_they_played_together() {
    let camp = Camp::after("new pig Ana Ben; 36; s; end; new pig Anna Ben; 45; s; end");
    says(&camp.fails(1, "players merge Ana Ben --yes"), "both played in session 1");
    camp.fails(1, "players merge Anna Ana");
    camp.ok("players merge Anna Ana --yes");
    assert_eq!(
        (pick(&camp.json("stats"), "name"), pick(&camp.json("stats"), "won")),
        (json!(["Ana", "Ben"]), json!([2, 0]))
    );
}

#[test]
fn a_removed_name_is_gone_from_the_file_and_the_games_stay_whole() {
    let camp = Camp::after(
        "new pig Ana Ben Wilhelmina; 36; s; end; note Wilhelmina's first game; note Rain",
    );
    camp.fails(1, "players remove Wilhelmina");
    let removal = camp.json("players remove Wilhelmina --yes");
    assert_eq!(removal["erased_notes"], json!([{"session": 1}]));
    assert_eq!((&removal["notes"], &removal["safety_copies"]), (&json!([]), &json!([])));
    assert_eq!(camp.json("summary")["notes"], json!(["Rain"]));
    assert!(!String::from_utf8_lossy(&camp.read("camp.db")).to_lowercase().contains("wilhelmina"));
    assert_eq!(pick(&camp.json("history"), "players"), json!([["Ana", "Ben", "Player 3"]]));
    assert_eq!(pick(&camp.json("stats"), "won"), json!([1, 0]));
    camp.ok("check");
}

#[test]
fn a_full_name_without_quotes_makes_no_extra_child() {
    let camp = two_cabins();
    assert_eq!(
        pick(&camp.json("new pig Emma Lee Jose Munoz and Ben"), "players.name"),
        json!(["Emma Lee", "José Muñoz", "Ben"])
    );
    assert_eq!(
        pick(&camp.json("new pig 李明，王芳 and \u{200b}Dee"), "players.name"),
        json!(["李明", "王芳", "Dee"])
    );
    assert_eq!(camp.json("players").as_array().unwrap().len(), 7);
}

#[test]
fn commas_keep_names_apart_and_a_fix_remarks_on_a_newcomer() {
    let camp = Camp::after("new pig Mary Ann, Ben; new pig Mary, Ann, Ben; 36");
    assert_eq!(pick(&camp.json("status"), "players.name"), json!(["Mary Ann", "Ann", "Ben"]));
    says(&camp.ok("fix 1 --insert join Benn"), "If Benn is really Ben");
}

#[test]
fn the_notes_that_name_a_removed_child_can_be_deleted_in_the_order_listed() {
    let camp = Camp::after("new pig Ana Ben; note Ana one; note Ana two; note Rain");
    for note in camp.json("players remove Ana --yes")["notes"].as_array().unwrap() {
        camp.play(&format!("note --delete {} # as listed", note["number"]));
    }
    assert_eq!(camp.json("summary")["notes"], json!(["Rain"]));
}
